"""What a route takes (`Handler`), and one request to it once that is checked (`Request`)."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from wilywords.options import Option, Options, declared
from wilywords.web import limits
from wilywords.web.handlers.fields import Field, check_names, from_json, json_kinds
from wilywords.web.handlers.limited_front_end import WebFrontEnd
from wilywords.web.handlers.option_naming import Controls
from wilywords.web.handlers.reply import Download, Json

# What the web app changes in the declarations of any job that has these options.
_AMENDMENTS: dict[str, Json] = {
    "effort": {
        "default": limits.USUAL_EFFORT,
        "most": limits.MOST_EFFORT,
        "help": "How long to search for a tight fit. The command's default is 1.",
    },
    "key": {"help": "Whether to add the answer keys."},
    "pick": {"most": limits.WORDS},
    "theme": {"multiline": True},  # A book's list of names can be longer than a line.
    "versions": {"default": limits.USUAL_VERSIONS, "most": limits.VERSIONS},
    "max_cells": {"default": limits.CELLS},
}
# No request may set these: the first is a limit, and the readers always guess the second.
_NEVER_FIELDS = ("max_cells", "encoding")


@dataclass(frozen=True)
class Handler:
    """One route. Its fields are its `own_fields`, and the `options` of its job."""

    answer: Callable[["Request"], Json | Download]
    description: str
    own_fields: Sequence[Field]
    options: type[Options] = Options
    # The job's options that make no sense on this route, and keep their defaults.
    without: Collection[str] = ()

    @cached_property
    def web_options(self) -> type[Options]:
        """The job's options, with the web app's defaults and limits."""
        names = declared(self.options).keys() & _AMENDMENTS.keys() - set(self.without)
        amendments = {name: _AMENDMENTS[name] for name in names}
        return type(self.options.__name__, (self.options,), {"amendments": amendments})

    @cached_property
    def declarations(self) -> dict[str, Option]:
        """Every field and option by name, whether or not a request may set it."""
        return {field.name: field for field in self.own_fields} | declared(self.web_options)

    @cached_property
    def fields(self) -> dict[str, Option]:
        """What a request may set, by name."""
        return {
            name: option
            for name, option in self.declarations.items()
            if json_kinds(option) and name not in (*_NEVER_FIELDS, *self.without)
        }


class Request:
    """A checked request. `request["words"]` is one of the route's own fields."""

    def __init__(
        self,
        handler: Handler,
        given: Json,
        controls: Controls,
        on_progress: Callable[[int, int], None] | None,
    ) -> None:
        check_names(given, handler.fields)
        values = {name: from_json(handler.fields[name], value) for name, value in given.items()}
        self._own = {
            field.name: field.checked(values.pop(field.name, None)) for field in handler.own_fields
        }
        self._controls = controls
        self.given = given
        self.front_end = WebFrontEnd(on_progress)
        # The options would refuse a large size by its cells, but the limit on a side is clearer.
        size = handler.fields["size"].checked(values["size"]) if "size" in values else None
        if isinstance(size, tuple):
            self.front_end.check_size(size[0], size[1], "size")
        self.options: Any = handler.web_options.checked(**values)

    def __getitem__(self, name: str) -> Any:
        return self._own[name]

    def sentence(self, message: str) -> str:
        return self._controls.sentence(message)

    @property
    def notes(self) -> list[str]:
        """The job's notes so far, as a page shows them."""
        return [self.sentence(note) for note in self.front_end.notes]

    @property
    def notes_with_remedies(self) -> list[Json]:
        """The same notes, each as its `text` and the `remedies` that a page can offer."""
        return [
            {"text": self.sentence(note), "remedies": self._controls.remedies(note)}
            for note in self.front_end.notes
        ]
