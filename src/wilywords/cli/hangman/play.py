"""Reads the command line, and starts the classic game or the casual one."""

from wilywords.cli.hangman.classic import WELCOME, play_classic
from wilywords.cli.hangman.flags import ClassicUsageError, parse


def play(args: list[str]) -> int:
    try:
        flags = parse(args)
    except ClassicUsageError as error:
        print(WELCOME, error, "Terminating program...", sep="\n")
        return 2
    if flags.casual:
        from wilywords.cli.hangman.casual import play_casually

        return play_casually(flags)
    return play_classic(flags)
