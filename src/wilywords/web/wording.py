"""Errors and notes as a page shows them: whole sentences that name controls, not flags."""

import re
from collections.abc import Iterable

# Advice that leans on a flag, and what to do in the web app instead.
_ADVICE = {
    "--encoding": "if letters look wrong, save the file as UTF-8 text",
    "--max-cells": "the wilywords command takes larger grids",
    "--font": "download the page that plays offline, which shows every alphabet",
    "--discover": "type or paste one",
    "--no-clues": "for more words instead, put each on a line of its own",
    "--clues": 'for clues instead, head the columns "Word" and "Clue"',
    "--by": 'the "Each puzzle is" setting chooses rows or columns',
}
_CONTROLS = {
    "--cover": '"Use every cell"',
    "--pick": '"Words to draw"',
    "--strip-accents": '"Drop accents"',
    "--large-print": '"Large print"',
    "--trim": "trim size",
}
_USERS_TEXT_OR_FLAG = re.compile(r'"[^"]*"|(?<![\w-])(--[a-z]+(?:-[a-z]+)*)(?![\w-])')
# No page has a control for this one, so an alternative that names it is left out.
_EFFORT = re.compile(r",? or [^,;.]*--effort[^,;]*?(?=[,;]|\.$)|, [^,;.]*--effort[^,;.]*(?=,)")
# The way to install an extra is a command, with flags that are to stay.
_COMMAND = re.compile(r"\bpip\b.*\binstall\b")


def for_page(message: str) -> str:
    if not _COMMAND.search(message):
        message = _EFFORT.sub("", message).replace("write .html", "download the web page")
        cause, _, advice = message.rpartition("; ")
        if cause and (flag := next((f for f in _flags(advice) if f in _ADVICE), None)):
            message = f"{cause}; {_ADVICE[flag]}."
        message = _USERS_TEXT_OR_FLAG.sub(_control, message)
    message = message.encode(errors="replace").decode()
    # A file's name keeps its case.
    return message if re.match(r"[\w-]+\.\w", message) else message[:1].upper() + message[1:]


def notes_for_page(notes: Iterable[str]) -> list[str]:
    return [for_page(note) for note in notes]


def _flags(text: str) -> list[str]:
    return [flag for flag in _USERS_TEXT_OR_FLAG.findall(text) if flag]


def _control(found: re.Match[str]) -> str:
    flag = found[1]
    return _CONTROLS.get(flag, flag[2:].replace("-", " ")) if flag else found[0]
