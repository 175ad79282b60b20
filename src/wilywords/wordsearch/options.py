"""The option that the readers, the maker and the solver must all agree on."""

from dataclasses import dataclass

from wilywords.options import Group, Options, option


@dataclass(frozen=True, kw_only=True)
class LetterOptions(Options):
    digits: bool = option(
        False,
        bool,
        "Count digits as letters, as in H2O and 1969.",
        group=Group.WORDS,
        label="Digits are letters",
    )
