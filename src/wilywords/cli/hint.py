"""`wilywords hint`: the words that fit a board, and the best letter to try."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wilywords.cli import options
from wilywords.cli.hangman_help import load_words, word_options
from wilywords.messages import counted

if TYPE_CHECKING:
    from wilywords.hangman.advice import Hint


class _PatternCommand(click.Command):
    """Takes a pattern such as -o-ed or ----- for the argument that it is, not for an option."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        takes_value = {
            name: isinstance(option, click.Option) and not option.is_flag
            for option in self.get_params(ctx)
            for name in option.opts
            if name.startswith("-")
        }
        named, loose = [], []
        rest = iter(args)
        for arg in rest:
            if arg.partition("=")[0] not in takes_value:
                loose.append(arg)
            elif not takes_value.get(arg):
                named.append(arg)
            elif (value := next(rest, None)) is None:
                return super().parse_args(ctx, [*named, arg])
            else:
                named += [arg, value]
        if len(loose) > 1 and "--" in loose:  # alone, it is two blanks
            loose.remove("--")
        return super().parse_args(ctx, [*named, "--", *loose])


@click.command("hint", cls=_PatternCommand, epilog="Example: wilywords hint -o-ed --missed ast")
@click.argument("pattern")
@click.option("--missed", default="", metavar="LETTERS", help="The letters that missed.")
@word_options
@options.as_json
def command(
    pattern: str,
    missed: str,
    dictionary: Path | None,
    vocabulary: str | None,
    encoding: str | None,
    as_json: bool,
) -> None:
    """List the words that fit a hangman board, and the best letter to try.

    In PATTERN, a blank is any of _ . ? and -.
    """
    from wilywords.jobs.hangman import hint

    result = hint(pattern, missed=missed, dictionary=load_words(dictionary, vocabulary, encoding))
    if as_json:
        print(json.dumps(result.to_dict(), ensure_ascii=False))
        return
    fit = "fits" if len(result.words) == 1 else "fit"
    print("\n  ".join([f"{counted(len(result.words), 'word')} {fit}:", *result.words]))
    print(verdict(result))


def verdict(hint: "Hint") -> str:
    if hint.letter is None:
        return "No letter is hidden."
    if hint.at_least < hint.at_most:
        return f"Try {hint.letter}. A perfect host can force at least {_more(hint.at_least)}."
    if hint.at_most == 0:
        return f"Try {hint.letter}. With perfect play you need not miss again."
    return f"Try {hint.letter}. No letter is better: perfect play comes to {_more(hint.at_most)}."


def _more(misses: int) -> str:
    return f"{misses} more miss{'' if misses == 1 else 'es'}"
