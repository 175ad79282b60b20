"""A message as data, so that each front end can name options in its own way.

    Message("ELEPHANT doesn't fit", Phrase("{} works", Setting("size", "8x8")))

The command says "ELEPHANT doesn't fit; --size 8x8 works.", the library says size="8x8", and a page
names its control and offers a button. A message that names no option can be a plain string.
"""

from collections.abc import Callable
from typing import NamedTuple, Self


class Setting(NamedTuple):
    """An option that a message mentions, and the value to give it if the message has one."""

    option: str
    value: str | int | float | bool | None = None


# How a front end writes a setting. It gives None if its users have no way to change that option.
Naming = Callable[[Setting], str | None]


def as_keyword(setting: Setting) -> str:
    """The library's naming: `size`, `size="8x8"`, `force=True`."""
    option, value = setting
    if option == "puzzle":  # The library has a function where the command has this flag.
        return "wilywords.load"
    if value is None:
        return f"`{option}`"
    return f'{option}="{value}"' if isinstance(value, str) else f"{option}={value}"


class Phrase:
    """Words with a `{}` for each of the `parts`. Users' text goes in a part, not in the template.

    `otherwise` is what to say where a front end lacks one of the options. Without it, a remedy
    that the user can't follow is left out.
    """

    def __init__(
        self, template: str, *parts: "str | Setting | Phrase", otherwise: str = ""
    ) -> None:
        self.template, self.parts, self.otherwise = template, parts, otherwise

    def worded(self, naming: Naming) -> str:
        """The phrase in a front end's words, or "" if it can't be said there."""
        words = [
            naming(part) if isinstance(part, Setting) else _phrased(part, naming)
            for part in self.parts
        ]
        return self.otherwise if None in words else self.template.format(*words)

    @property
    def settings(self) -> list[Setting]:
        """The settings that have a value, which a page can apply for the user."""
        return [part for part in self.parts if isinstance(part, Setting) and part.value is not None]


class Message(str):
    """A `cause`, the `remedies` to choose from, and the `place` in the user's input.

    It is also a string, in the library's words, since notes and errors are public as strings.
    """

    cause: str | Phrase
    remedies: tuple[str | Phrase, ...]
    place: str

    def __new__(cls, cause: str | Phrase, *remedies: str | Phrase, place: str = "") -> Self:
        message = super().__new__(cls, _sentence(cause, remedies, place, as_keyword))
        message.cause, message.remedies, message.place = cause, remedies, place
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str | Phrase, ...], dict[str, str]]:
        """Lets a message be pickled with its parts, as it is when it leaves a worker process."""
        return (self.cause, *self.remedies), {"place": self.place}


def worded(message: str | Exception, naming: Naming) -> str:
    """A note or an error in a front end's words."""
    message = message_of(message)
    if not isinstance(message, Message):
        return message
    return _sentence(message.cause, message.remedies, message.place, naming)


def placed(place: str, message: str | Exception) -> str:
    """The message with a place in front of it, such as "words.txt, line 3"."""
    message = message_of(message)
    if not isinstance(message, Message):
        return f"{place}: {message}"
    places = ": ".join(filter(None, [place, message.place]))
    return Message(message.cause, *message.remedies, place=places)


def message_of(said: str | Exception) -> str:
    """An error's message with its parts, which `str(error)` may lose."""
    if isinstance(said, str):
        return said
    return said.args[0] if said.args and isinstance(said.args[0], Message) else str(said)


def _phrased(phrase: str | Phrase, naming: Naming) -> str:
    return phrase.worded(naming) if isinstance(phrase, Phrase) else phrase


def _sentence(
    cause: str | Phrase, remedies: tuple[str | Phrase, ...], place: str, naming: Naming
) -> str:
    # A cause is never left out, so an option that the front end lacks goes by its plain name.
    text = _phrased(cause, lambda setting: naming(setting) or setting.option.replace("_", " "))
    ways = [way for remedy in remedies if (way := _phrased(remedy, naming))]
    if ways:
        text += "; " + ", or ".join(filter(None, [", ".join(ways[:-1]), ways[-1]]))
    return f"{place}: {text}." if place else f"{text}."
