"""The letters that a player is offered."""

import unicodedata
from collections.abc import Iterable

from wilywords.chance import Chance
from wilywords.hangman.dictionary import ALPHABETS

# What a language adds to its basic alphabet. The first that has all of a list's letters is used.
_ADDITIONS = (
    "áéíñóúü",  # Spanish
    "äöüß",  # German
    "àâçéèêëîïôœùûü",  # French
    "àèéìòù",  # Italian
    "áàâãçéêíóôõú",  # Portuguese
    "åäæéöø",  # Danish, Norwegian and Swedish
    "âçğıöşü",  # Turkish
    "ąćęłńóśźż",  # Polish
    "áčďéěíňóřšťúůýž",  # Czech
    "áéíóöőúüű",  # Hungarian
    "ăâîșț",  # Romanian
    "āēīōū",  # Māori and Hawaiian
    "άέήίόύώϊϋΐ",  # Greek
    "ёґєії",  # Russian and Ukrainian
)
_ARABIC = frozenset("ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىي")
_FEWEST_KEYS = 26
_DECOYS_FOR_A_LETTER = 3
_NEARBY_CODES = 48


def keys_for(used: frozenset[str]) -> frozenset[str]:
    """These letters, among enough others that the keys give no word away.

    For "café", a keyboard of A to Z and É would tell a letter, so it gets Á, Í, Ñ and more too.
    """
    keys = frozenset().union(*(each for each in (*ALPHABETS, _ARABIC) if each & used))
    if not (others := used - keys):
        return keys
    if additions := next((each for each in _ADDITIONS if others.issubset(each)), None):
        return keys.union(additions)
    if len(others) >= _FEWEST_KEYS:
        return keys | others
    count = max(_DECOYS_FOR_A_LETTER * len(others), _FEWEST_KEYS - len(keys))
    return keys.union(others, _decoys(others, keys | others)[:count])


def in_order(letters: Iterable[str]) -> list[str]:
    """As a keyboard shows them, with é after e and ß after s."""
    return sorted(letters, key=lambda each: (unicodedata.normalize("NFD", each.upper()), each))


def _decoys(letters: frozenset[str], taken: frozenset[str]) -> list[str]:
    """Letters that stand near these in Unicode, and so look like keys of the same language."""
    nearby = {
        decoy
        for letter in letters
        for step in range(-_NEARBY_CODES, _NEARBY_CODES)
        if _is_alike(decoy := chr(ord(letter[0]) + step) + letter[1:], letter)
    }
    decoys = sorted(nearby - taken)
    Chance("decoys", *sorted(letters)).shuffle(decoys)
    return decoys


def _is_alike(decoy: str, letter: str) -> bool:
    """Whether both are letters of one case, and the decoy is no other form of a third letter."""
    return (
        unicodedata.category(decoy[0]) == unicodedata.category(letter[0])
        and unicodedata.is_normalized("NFKC", decoy)
        and decoy == decoy.casefold()
    )
