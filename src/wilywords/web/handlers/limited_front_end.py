"""The web app as the jobs see it: a front end that holds them to its limits."""

from collections.abc import Iterable

from wilywords.jobs.front_end import FrontEnd
from wilywords.messages import InputError, counted
from wilywords.web import limits


class WebFrontEnd(FrontEnd):
    def check_size(self, rows: int, cols: int, field: str) -> None:
        if max(rows, cols) > limits.SIDE:
            raise _over_limit(f"this grid is {rows}x{cols}", f"{limits.SIDE}x{limits.SIDE}", field)

    def check_count(self, count: int, noun: str, field: str, *, pool: bool = False) -> None:
        most_words = limits.POOL_WORDS if pool else limits.WORDS
        most = limits.BOOK_PUZZLES if noun == "puzzle" else most_words
        if count > most:
            raise _over_limit(f"there are {counted(count, noun)}", f"{most:,}", field)

    def check_matches(self, running_counts: Iterable[int]) -> None:
        for count in running_counts:
            if count > limits.MATCHES:
                what = f"these words occur {count:,} times or more"
                raise _over_limit(what, f"{limits.MATCHES:,}", "all")


def _over_limit(what: str, limit: str, field: str) -> InputError:
    return InputError(
        f"{what}, and the web app takes up to {limit}; the wilywords command has no such limit.",
        field=field,
    )
