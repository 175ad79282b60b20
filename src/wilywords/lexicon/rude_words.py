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


@cache
def _rude_words(language: str) -> frozenset[tuple[str, ...]]:
    """Each rude word or phrase as the letters that would spell it, with and without its accents."""
    path = _FOLDER / f"{language}.txt"
    entries = path.read_text("utf-8").splitlines() if path.exists() else []
    spellings = set()
    for entry in (*entries, *_ADDITIONS.get(language, "").split()):
        spellings.add(tuple(key_of(entry) if entry.isascii() else letters_of(entry)))
        if language == "tr" or not entry.isascii():
            letters = grid_letters(entry, language)
            spellings.add(tuple(letters))
            spellings.add(tuple(letters_of("".join(map(plain_form, letters)))))
    return frozenset(letters for letters in spellings if len(letters) >= _SHORTEST)
