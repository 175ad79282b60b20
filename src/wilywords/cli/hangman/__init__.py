"""`wilywords hangman`, and what `hint` and `analyse` share with it. A game starts in `play`."""


def __getattr__(name: str) -> object:
    """`command` serves only --help and shell completion, so a game never imports click."""
    if name != "command":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from wilywords.cli.hangman.help_text import command

    return command
