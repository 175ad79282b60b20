"""Reads the command line, and starts the classic game, the casual one or a list."""

from wilywords.cli.hangman.classic import WELCOME, play_classic
from wilywords.cli.hangman.flags import ClassicUsageError, parse


def play(args: list[str]) -> int:
    try:
        flags = parse(args)
    except ClassicUsageError as error:
        print(WELCOME, error, "Terminating program...", sep="\n")
        return 2
    if flags.list or flags.theme:
        from wilywords.cli.hangman.classroom import play_list

        return play_list(flags)
    if flags.casual:
        from wilywords.cli.hangman.casual import play_casually

        return play_casually(flags)
    return play_classic(flags)
