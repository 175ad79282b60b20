"""`hangman` as a click command, for --help and shell completion."""

import click

from wilywords.cli.hangman.dictionary_flags import word_options
from wilywords.cli.hangman.play import play
from wilywords.cli.options import FILE
from wilywords.hangman.options import HangmanOptions
from wilywords.options import declared
from wilywords.readers.options import ReadOptions

_OPTIONS = declared(HangmanOptions)
_READING = declared(ReadOptions)


class _SelfParsing(click.Command):
    """Its options are only described here; flags.py reads them."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if ctx.resilient_parsing:  # shell completion
            return super().parse_args(ctx, args)
        ctx.meta["hangman.args"] = args
        return super().parse_args(ctx, ["--help"] if "--help" in args else [])


@click.command("hangman", cls=_SelfParsing, epilog="Example: wilywords hangman -n 6 -g 10 -l")
@click.option("-n", metavar="N", help=_OPTIONS["length"].description)
@click.option("-g", metavar="N", help=_OPTIONS["guesses"].description)
@click.option("-s", is_flag=True, help="Show statistics.")
@click.option("-w", is_flag=True, help="Show the words that are left.")
@click.option("-l", is_flag=True, help="Show the letters guessed.")
@click.option("-p", is_flag=True, help="Show the patterns that the host chooses among.")
@click.option("-v", is_flag=True, help="Show all four.")
@click.option(
    "--casual",
    is_flag=True,
    help="Play for fun: common words, a random length, 8 misses, a gallows and hints.",
)
@click.option(
    "--host", type=click.Choice(_OPTIONS["host"].choices), help=_OPTIONS["host"].description
)
@click.option("--seed", metavar="N", help=_OPTIONS["seed"].description)
@word_options
@click.option(
    "--list",
    type=FILE,
    metavar="FILE",
    help="Play a word list's entries in turn, with their clues, against the honest host.",
)
@click.option("--theme", metavar="NAME", help="Play a ready-made theme in the same way.")
@click.option("--language", metavar="CODE", help="The theme's language.")
@click.option("--clues/--no-clues", default=None, help=_READING["clues"].description)
@click.option("--keep-title", is_flag=True, help=_READING["keep_title"].description)
@click.pass_context
def command(context: click.Context, /, **_: object) -> None:
    """Play hangman against a host that cheats.

    Without the long options, the output is that of the classic assignment, to the byte.
    """
    context.exit(play(context.meta["hangman.args"]))
