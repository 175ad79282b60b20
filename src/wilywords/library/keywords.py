"""Showing a job's options as a function's keywords, in `help` and `inspect.signature`."""

import inspect
import textwrap
from collections.abc import Callable
from typing import Any, TypeVar

from wilywords.jobs.front_end import Progress
from wilywords.messages import OptionError
from wilywords.options import Options, declared

Function = TypeVar("Function", bound=Callable[..., Any])


def takes(options: type[Options]) -> Callable[[Function], Function]:
    """Spells a function's `**options` out, in its signature and at the end of its docstring."""

    def decorate(function: Function) -> Function:
        chosen = declared(options).values()
        signature = inspect.signature(function)
        own = [each for each in signature.parameters.values() if each.kind is not each.VAR_KEYWORD]
        added = [
            inspect.Parameter(each.name, inspect.Parameter.KEYWORD_ONLY, default=each.default)
            for each in chosen
        ]
        function.__signature__ = signature.replace(parameters=own + added)  # type: ignore[attr-defined]
        lines = [
            textwrap.fill(
                f"{each.name}{'=False' if each.default is True else ''}: {each.description}",
                width=96,
                initial_indent="  ",
                subsequent_indent="    ",
            )
            for each in chosen
        ]
        function.__doc__ = "\n".join([inspect.getdoc(function) or "", "", "Options:", *lines])
        return function

    return decorate


def checked_progress(progress: Progress | None) -> Progress | None:
    if progress is not None and not callable(progress):
        raise OptionError("progress must be a function of (done, total).", field="progress")
    return progress
