"""What click knows of `hangman`, and the options that `hint` and `analyse` share with it."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from wilywords.cli import options
from wilywords.cli.terminal import show_notes
from wilywords.lexicon.vocabulary import VOCABULARIES

if TYPE_CHECKING:
    from wilywords.hangman.dictionary import Dictionary

Command = TypeVar("Command", bound=Callable[..., Any])


def word_options(command: Command) -> Command:
    """Adds --dictionary, --vocabulary and --encoding."""
    dictionary = click.option(
        "--dictionary", type=options.FILE, metavar="FILE", help="Your own words, one to a line."
    )
    vocabulary = click.option(
        "--vocabulary",
        type=click.Choice(VOCABULARIES),
        help="Built-in words (default: dictionary.txt if this folder has one, else full).",
    )
    return dictionary(vocabulary(options.encoding(command)))


def load_words(path: Path | None, vocabulary: str | None, encoding: str | None) -> "Dictionary":
    """The words that those options choose, with a note if they came from a file unasked."""
    from wilywords.cli.hangman_flags import ASSIGNMENT_DICTIONARY, chosen_dictionary

    words = chosen_dictionary(path, vocabulary, encoding)
    if path is None and words.name == str(ASSIGNMENT_DICTIONARY):
        show_notes([f"using {words.name} from this folder; --vocabulary overrules this."])
    show_notes(words.notes)
    return words


class _SelfParsing(click.Command):
    """Its options are only described here; `hangman_flags` reads them."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if ctx.resilient_parsing:  # shell completion
            return super().parse_args(ctx, args)
        ctx.meta["hangman.args"] = args
        return super().parse_args(ctx, ["--help"] if "--help" in args else [])


@click.command("hangman", cls=_SelfParsing, epilog="Example: wilywords hangman -n 6 -g 10 -l")
@click.option("-n", metavar="N", help="The word's length, 2 to 29 (default: 5).")
@click.option("-g", metavar="N", help="The misses allowed (default: 26).")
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
    "--host",
    type=click.Choice(["greedy", "ruthless", "honest"]),
    help="Keep the most words (the default), think ahead, or stick to one word.",
)
@click.option("--seed", metavar="N", help="Repeat the honest host's word and a random length.")
@word_options
@click.pass_context
def command(context: click.Context, /, **_: object) -> None:
    """Play hangman against a host that cheats.

    Without the long options, the output is that of the classic assignment, to the byte.
    """
    from wilywords.cli.hangman import play

    context.exit(play(context.meta["hangman.args"]))
