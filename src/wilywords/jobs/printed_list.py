"""The word list that is printed on the page of a scanned grid."""

from wilywords.photo.scan_result import Origin, PrintedList


class ListOnPage:
    """Reads the list at the first call, so that a user who gives a list never waits for it."""

    def __init__(self, origin: Origin) -> None:
        self._origin = origin
        self._read: PrintedList | None = None

    def __call__(self) -> PrintedList:
        if self._read is None:
            self._read = _list_in_picture(self._origin)
        return self._read


def _list_in_picture(origin: Origin) -> PrintedList:
    from wilywords.photo.page_picture import picture_of
    from wilywords.photo.word_list import LARGEST_SIDE, read_list

    return read_list(picture_of(origin.document, origin.page, LARGEST_SIDE), origin.reading)
