"""The note on entries that have the same letters, which the maker and the solver both merge."""

from collections.abc import Iterable

from wilywords.messages import named_in_full, quoted


def differ_only_in_case(dropped: str, kept: str) -> bool:
    return dropped.casefold() == kept.casefold()


def notes_on_merging(pairs: Iterable[tuple[str, str]]) -> tuple[str, ...]:
    """One note for all the pairs of a dropped and a kept spelling, or none if there are none."""
    names = dict.fromkeys(_named(dropped, kept) for dropped, kept in pairs)
    return (f"duplicates are merged: {named_in_full(names)}.",) if names else ()


def _named(dropped: str, kept: str) -> str:
    if differ_only_in_case(dropped, kept):
        return quoted(kept)
    # Nobody would take "R2" and "R3" for duplicates, so the reason is given.
    reason = " (the same letters)" if any(map(str.isdigit, dropped + kept)) else ""
    return f"{quoted(dropped)} into {quoted(kept)}{reason}"
