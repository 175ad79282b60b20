"""Words that a puzzle must never spell by accident.

The lists in naughty/ are Shutterstock's (see naughty/LICENSE), by way of scripts/build-rude-words.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product
from pathlib import Path

from wilywords.letters import key_of, letters_of, plain_form
from wilywords.lexicon.languages import grid_letters

_SHORTEST = 3
# In these languages a character is a whole syllable, so most rude words have only two.
_SYLLABIC = ("ja", "ko", "zh")
# Look-alike spellings are listed only up to this length, as longer ones hardly arise by chance.
_LONGEST_DISGUISED = 4
# These Greek and Cyrillic capitals look like Latin ones.
_LOOKS_LIKE = dict(
    zip("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ" + "АВЕІЈКМНОРСТУХ", "ABEZHIKMNOPTYX" + "ABEIJKMHOPCTYX", strict=True)
)
_FOLDER = Path(__file__).with_name("naughty")

# Model-written: mild words that a teacher minds, and slurs and languages that the lists lack.
_ADDITIONS = {
    "en": "arse bugger bloody bum chink crap damn dago douche dyke fart fck fuc fuk gook hell "
    "hitler homo idiot jap kkk kys moron naked nazi nig pedo pee perv piss poo prick retard shag "
    "skank slag spaz stfu stupid tranny turd wog wop wtf",
    "de": "depp heil kack scheiß titte",
    "el": "αρχίδι βυζί γαμώ γαμήσου καριόλα κώλος μαλάκα μουνί πορνό πούστη πουτάνα πούτσα σεξ "
    "σκατά χέσε",
    "es": "culo joder pene polla puto teta",
    "fr": "fesse pipi sexe zizi",
    "he": "זונה זיון מניאק סקס שרמוטה חרא",
    "hi": "चूतिया मादरचोद बहनचोद भोसड़ी हरामी",
    "ru": "бля дура пизда сука хер хуе хуя",
    "uk": "бля гівно дупа курва лайно пизда секс срака сука хуй",
    "bg": "гъз курва лайно путка секс хуй",
    "sr": "говно јеби курац курва пичка секс срање",
    "ro": "căcat curvă futut muie pizdă pulă",
    "ja": "あほ アホ えろ エロ くそ クソ しね シネ 死ね ばか バカ 馬鹿 ぶす ブス でぶ "
    "うんこ ウンコ",
    "ko": "등신 바보 븅신 새끼 시발 시팔 씨바 존나 지랄 찐따",
    "zh": "傻瓜 去死 混蛋 滚蛋 王八",
}
# Model-written: names of groups that children use as taunts. Many are not rude in themselves, and
# like any word here they may be listed, but a pupil should not come upon one in the filler.
_TAUNTS = {
    "en": "abo arab gay gipsy gyp gypsy injun jew lesbo lez midget mong muslim negro paki pikey "
    "queer squaw tard yid",
    "de": "jude kanake lesbe neger schwul türke zigeuner",
    "es": "gitano judío marica moro sudaca",
    "fr": "arabe gitan juif nègre pédé",
    "it": "ebreo frocio zingaro",
    "nl": "jood mongool neger",
    "pl": "cygan gej pedał żyd",
    "pt": "bicha cigano judeu",
    "ru": "гей даун еврей жид негр хач цыган чурка",
    "uk": "гей даун єврей жид негр циган",
    "ja": "おかま オカマ ゲイ レズ 外人",
    "ko": "게이 깜둥이 레즈 쪽발이",
    "zh": "基佬 黑鬼 鬼子",
}


def rude_spellings(languages: Iterable[str], alphabet: list[str]) -> Iterator[tuple[str, ...]]:
    """The ways in which these letters spell a rude word, or look like one (SÉX, Greek ΝΑΖΙ)."""
    letters = set(alphabet)
    stand_for = {letter: [letter] for letter in alphabet}
    for letter in alphabet:
        if (look := _LOOKS_LIKE.get(letter, plain_form(letter))) != letter:
            stand_for.setdefault(look, []).append(letter)
    for language in languages:
        for word in _rude_words(language):
            if len(word) <= _LONGEST_DISGUISED:
                yield from product(*(stand_for.get(letter, ()) for letter in word))
            elif letters.issuperset(word):
                yield word


def rude_characters(languages: Iterable[str]) -> set[str]:
    """The characters that are a rude word all by themselves."""
    syllabic = (language for language in languages if language in _SYLLABIC)
    return {entry for language in syllabic for entry in _entries(language) if len(entry) == 1}


def is_rude(word: str, language: str) -> bool:
    """Whether a listed word is rude in itself, which the name of a group of people is not."""
    word = word.lower()
    return word in _entries(language) and word not in _TAUNTS.get(language, "").split()


@cache
def _entries(language: str) -> tuple[str, ...]:
    path = _FOLDER / f"{language}.txt"
    published = path.read_text("utf-8").splitlines() if path.exists() else []
    return *published, *_ADDITIONS.get(language, "").split(), *_TAUNTS.get(language, "").split()


@cache
def _rude_words(language: str) -> frozenset[tuple[str, ...]]:
    """Each rude word or phrase as the letters that would spell it, with and without its accents."""
    spellings = set()
    for entry in _entries(language):
        spellings.add(tuple(key_of(entry) if entry.isascii() else letters_of(entry)))
        if language == "tr" or not entry.isascii():
            letters = grid_letters(entry, language)
            spellings.add(tuple(letters))
            spellings.add(tuple(letters_of("".join(map(plain_form, letters)))))
    return frozenset(
        letters
        for letters in spellings
        if len(letters) >= _SHORTEST
        or (len(letters) == 2 and language in _SYLLABIC and not "".join(letters).isascii())
    )
