"""What to say about a command line that doesn't parse: the likely slip, and how to put it right."""

from collections.abc import Iterable, Iterator, Sequence
from os.path import lexists
from typing import NamedTuple

import click

from wilywords.messages import listed, quoted

# A word processor turns "--" into one of the long dashes.
_DASHES = "-‐‑–—−"
# What people try first, and what it is called here.
_OTHER_NAMES = {
    "o": "out",
    "output": "out",
    "difficulty": "level",
    "copies": "versions",
    "lang": "language",
    "v": "version",
    "create": "make",
    "generate": "make",
    "new": "make",
    "print": "worksheet",
    "play": "hangman",
    "web": "serve",
}


class _Typed(NamedTuple):
    """A flag with the value that it took, if any, or else a plain argument with no `flag`."""

    flag: str
    value: str | None


def nearest(typed: str, names: Iterable[str]) -> str | None:
    """The flag or command that was probably meant: "--out" for "-o", "—out" or "--output"."""
    from difflib import get_close_matches

    by_word = {name.lstrip("-"): name for name in names}
    word = typed.lstrip(_DASHES).partition("=")[0].lower()
    if _OTHER_NAMES.get(word) in by_word:
        return by_word[_OTHER_NAMES[word]]
    return next((by_word[each] for each in get_close_matches(word, by_word, 1, 0.7)), None)


def flags_of(context: click.Context) -> dict[str, bool]:
    """Each spelling of the command's flags, and whether it takes a value."""
    return {
        name: not flag.is_flag
        for flag in context.command.get_params(context)
        if isinstance(flag, click.Option)
        for name in (*flag.opts, *flag.secondary_opts)
    }


def explained(
    error: click.UsageError, context: click.Context, args: Sequence[str], example: str
) -> str:
    """One line in place of click's, which often names a slip's effect and not the slip."""
    flags = flags_of(context)
    typed = list(_read(args, flags))
    for flag, value in typed:
        if flags.get(flag) and (value is None or value in flags):
            return f"{flag} needs a value; see '{context.command_path} --help'."
        if not flag and value and value[0] in _DASHES and (meant := nearest(value, flags)):
            return f"{quoted(value)} is not a flag; try {meant}."
    if isinstance(error, click.NoSuchOption):
        return f"{quoted(error.option_name)} is not a flag; see '{context.command_path} --help'."
    if isinstance(error, click.BadParameter) and error.param:
        is_flag = isinstance(error.param, click.Option)
        name = max(error.param.opts, key=len) if is_flag else error.param.human_readable_name
        if "|" in name:  # The usage line lists this argument's choices in place of its name.
            name = f"the {error.param.name}"
        if isinstance(error, click.MissingParameter):
            return f"{name} is missing; an example is: {example}"
        given = [value for flag, value in typed if flag in (error.param.opts if is_flag else [""])]
        if (wanted := _wanted(error.param.type)) and given:
            # Of a flag that is repeated, only the last counts.
            return f"{name} must be {wanted}, not {quoted(given[-1 if is_flag else 0] or '')}."
    if type(error) is click.UsageError:  # There are more arguments than the command takes.
        extra = [value or "" for flag, value in typed if not flag][-1:]
        return unquoted_value(context, args) or (
            f"there are too many arguments, such as {quoted(''.join(extra))}; "
            f"put quotes round a name that has spaces, or follow this example: {example}"
        )
    return f"{error.format_message()} See '{context.command_path} --help'."


def unquoted_value(context: click.Context, args: Sequence[str]) -> str | None:
    """The complaint for `--title Week 3`, where a value runs on into words that name no file."""
    flag, words = "", []
    for name, value in _read(args, flags_of(context)):
        if not name and flag and value and value != "-" and not lexists(value):
            words.append(value)
        elif len(words) > 1:
            break
        else:
            flag, words = (name, [value]) if name and value else ("", [])
    if len(words) < 2:
        return None
    whole = quoted(" ".join(words).strip("“”‘’"), 60)
    return f"{flag} takes one value; if that has spaces, put it in quotes: {flag} {whole}."


def _read(args: Sequence[str], flags: dict[str, bool]) -> Iterator[_Typed]:
    rest = iter(args)
    for arg in rest:
        name, joined, value = arg.partition("=")
        if arg == "--":
            yield _Typed(arg, None)
            yield from (_Typed("", each) for each in rest)
        elif name not in flags:
            yield _Typed("", arg)
        else:
            yield _Typed(name, value if joined else next(rest, None) if flags[name] else None)


def _wanted(kind: object) -> str | None:
    if isinstance(kind, click.Choice):
        return listed(list(kind.choices), last="or")
    return "a whole number" if kind is click.INT else "a number" if kind is click.FLOAT else None
