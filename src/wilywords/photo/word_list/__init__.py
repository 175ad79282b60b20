"""Reading the word list that is printed round a grid in a picture."""

from wilywords.photo.filters import Bytes
from wilywords.photo.scan_result import GridReading, PrintedList


def read_list(picture: Bytes, reading: GridReading) -> PrintedList:
    """The list in the RGB picture in which this grid was found."""
    return PrintedList()
