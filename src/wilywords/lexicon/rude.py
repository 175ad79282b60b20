"""Words that a puzzle must never spell by accident.

The lists in naughty/ are Shutterstock's (see naughty/LICENSE), by way of scripts/build-rude-words.
"""

from functools import cache
from pathlib import Path

from wilywords.letters import key_of, letters_of, plain_form
from wilywords.lexicon.languages import grid_letters

SHORTEST = 3
_FOLDER = Path(__file__).with_name("naughty")

# Model-written: mild words that a teacher minds, and slurs and languages that the lists lack.
_ADDITIONS = {
    "en": "arse bugger bloody bum chink crap damn dago douche dyke fart fck fuk gook hell hitler "
    "homo idiot jap kkk moron naked nazi pedo pee perv piss poo prick retard shag skank slag "
    "spaz stfu stupid tranny turd wop wtf",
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


@cache
def rude_words(language: str) -> frozenset[tuple[str, ...]]:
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
    return frozenset(letters for letters in spellings if len(letters) >= SHORTEST)
