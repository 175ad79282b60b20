"""Showing a job's options as a function's keywords, in `help` and `inspect.signature`."""

import inspect
import textwrap
from collections.abc import Callable
from itertools import groupby
from typing import Any, TypeVar

from wilywords.jobs.front_end import Progress
from wilywords.messages import OptionError
from wilywords.options import Option, Options, in_help_order

Function = TypeVar("Function", bound=Callable[..., Any])


def takes(options: type[Options]) -> Callable[[Function], Function]:
    """Spells a function's `**options` out, in its signature and at the end of its docstring."""

    def decorate(function: Function) -> Function:
        chosen = in_help_order(options)
        signature = inspect.signature(function)
        # The types would bury the names under private ones. The docstring gives them in words.
        own = [
            each.replace(annotation=each.empty)
            for each in signature.parameters.values()
            if each.kind is not each.VAR_KEYWORD
        ]
        added = [
            inspect.Parameter(each.name, inspect.Parameter.KEYWORD_ONLY, default=each.default)
            for each in chosen
        ]
        function.__signature__ = signature.replace(parameters=own + added)  # type: ignore[attr-defined]
        lines = [inspect.getdoc(function) or ""]
        for group, members in groupby(chosen, lambda each: each.group):
            lines += ["", f"{group}:", *map(_described, members)]
        function.__doc__ = "\n".join(lines)
        return function

    return decorate


def _described(option: Option) -> str:
    # The help of a switch that is on by default says what turning it off does.
    name = f"{option.name}=False" if option.default is True else option.name
    return textwrap.fill(
        f"{name}: {option.description}", width=96, initial_indent="  ", subsequent_indent="    "
    )


def checked_progress(progress: Progress | None) -> Progress | None:
    if progress is not None and not callable(progress):
        raise OptionError("progress must be a function of (done, total).", field="progress")
    return progress
