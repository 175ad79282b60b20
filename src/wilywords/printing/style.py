"""How puzzles are to look, whatever the page."""

from dataclasses import dataclass

from wilywords.messages.catalogue import ENGLISH, Catalogue
from wilywords.printing.fonts.shaping import Fonts
from wilywords.printing.page import LARGE_PRINT, PLAIN, SMALLEST_TEXT, Ink


class CrampedError(Exception):
    """Something can't be laid out legibly. The caller knows the page, and the way out."""


@dataclass(frozen=True)
class Style:
    fonts: Fonts
    large_print: bool = False
    lowercase: bool = False
    catalogue: Catalogue = ENGLISH

    @property
    def smallest(self) -> float:
        return LARGE_PRINT if self.large_print else SMALLEST_TEXT

    @property
    def quiet(self) -> Ink:
        """The ink for text of second rank. Readers of large print need full contrast."""
        return PLAIN if self.large_print else Ink(grey=0.3)

    def size(self, wanted: float) -> float:
        """A type size, raised to the smallest that is allowed."""
        return max(wanted, self.smallest)

    def sizes(self, largest: float, smallest: float = 0.0) -> list[float]:
        """Type sizes to try, downwards in half points."""
        halves = range(int(2 * self.size(largest)), int(2 * self.size(smallest)) - 1, -1)
        return [half / 2 for half in halves]

    def cased(self, text: str, language: str) -> str:
        if not self.lowercase:
            return text
        if language in ("tr", "az"):
            text = text.replace("I", "ı")
        return text.replace("İ", "i").lower()
