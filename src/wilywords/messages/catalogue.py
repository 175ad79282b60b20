"""The fixed sentences of sheets, books and the player, read from one file for each language.

A file in languages/ gives each sentence under a key, with `{placeholders}` for what varies. A
sentence that depends on `{count}` has a form for each of the language's CLDR plural categories,
and "plural_rules" holds CLDR's rule for each category but "other". player/catalogue.js reads the
same files. A sentence that a file lacks is said in English.
"""

import json
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

LANGUAGES_FOLDER = Path(__file__).parent / "languages"

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
# One condition of a CLDR plural rule, such as "i = 1" or "i % 100 != 12..14".
_CONDITION = re.compile(r"(\w)(?: % (\d+))? (!?=) ([\d.,]+)")


class Catalogue:
    """One language's sentences. `data` is the content of its file."""

    def __init__(self, data: dict[str, Any]) -> None:
        self.data = data
        self.language: str = data["language"]
        self.own_name: str = data["name"]
        self.text_direction: str = data["text_direction"]

    def say(self, key: str, *, count: int | None = None, **values: str | int) -> str:
        """A sentence with its placeholders filled: `say("book.page", page=4)` is "page 4"."""
        sentence = self.data["sentences"][key]
        if count is not None:
            values["count"] = f"{count:,}".replace(",", self.data["thousands_separator"])
            if isinstance(sentence, dict):
                sentence = sentence.get(self.plural_category(count), sentence["other"])
        return _PLACEHOLDER.sub(lambda found: str(values[found[1]]), sentence)

    def listed(self, items: Sequence[str]) -> str:
        """One or more items as the language lists them: "A, B and C"."""
        text, *rest = items
        for item in rest[:-1]:
            text = self.say("list.comma", items=text, next=item)
        return self.say("list.and", items=text, last=rest[-1]) if rest else text

    def plural_category(self, count: int) -> str:
        """Which plural form a number takes: "zero", "one", "two", "few", "many" or "other"."""
        rules: dict[str, str] = self.data["plural_rules"]
        return next((name for name, rule in rules.items() if _satisfies(count, rule)), "other")


def _satisfies(count: int, rule: str) -> bool:
    """Whether a whole number meets a CLDR rule, such as "i % 10 = 2..4 and i % 100 != 12..14"."""
    return any(
        all(_meets(count, *condition) for condition in _CONDITION.findall(alternative))
        for alternative in rule.split(" or ")
    )


def _meets(count: int, operand: str, modulus: str, relation: str, ranges: str) -> bool:
    # CLDR's other operands describe fractions and exponents, so they are 0 for a whole number.
    value = count if operand in ("n", "i") else 0
    if modulus:
        value %= int(modulus)
    bounds = (each.split("..") for each in ranges.split(","))
    is_listed = any(int(ends[0]) <= value <= int(ends[-1]) for ends in bounds)
    return is_listed == (relation == "=")


@cache
def wordings() -> tuple[str, ...]:
    """The codes of the languages that have a file, with English first."""
    codes = (path.stem for path in LANGUAGES_FOLDER.glob("*.json"))
    return tuple(sorted(codes, key=lambda code: (code != "en", code)))


@cache
def load_catalogue(language: str) -> Catalogue:
    """The catalogue for a language that has a file in languages/, such as "en"."""
    data = _file_of(language)
    if language != "en":
        data["sentences"] = ENGLISH.data["sentences"] | data["sentences"]
    return Catalogue(data)


@cache
def is_complete(language: str) -> bool:
    """Whether the language's own file has every sentence."""
    return bool(_file_of(language)["sentences"].keys() >= ENGLISH.data["sentences"].keys())


def _file_of(language: str) -> Any:
    return json.loads((LANGUAGES_FOLDER / f"{language}.json").read_bytes())


ENGLISH = load_catalogue("en")
