"""The list of subcommands, `--help`, `--version` and shell completion."""

import os
from importlib import import_module

import click

from wilywords import __version__
from wilywords.messages import OptionError, quoted

COMMANDS = (
    "hangman",
    "hint",
    "analyse",
    "check",
    "solve",
    "make",
    "worksheet",
    "book",
    "themes",
    "scan",
    "serve",
)
_COMPLETION_VARIABLE = "_WILYWORDS_COMPLETE"


class _LazyGroup(click.Group):
    """Finds each subcommand as `command` in the module of its name."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"wilywords.cli.{cmd_name}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS and not ctx.resilient_parsing:
            from difflib import get_close_matches

            likely = get_close_matches(args[0], COMMANDS, 1) or COMMANDS
            raise OptionError(f"{quoted(args[0])} is not a command; try {', '.join(likely)}.")
        return super().resolve_command(ctx, args)


@click.group(cls=_LazyGroup, epilog="Example: wilywords hangman --casual")
@click.version_option(__version__, message="wilywords %(version)s")
def wilywords() -> None:
    """Play evil hangman; solve, make and print word searches."""


def run(args: list[str]) -> int:
    if _COMPLETION_VARIABLE in os.environ:
        wilywords.main(args, "wilywords", complete_var=_COMPLETION_VARIABLE)
    # Not click's own `main`, which reports errors, Ctrl-C and closed pipes in its own way.
    try:
        with wilywords.make_context("wilywords", args or ["--help"]) as context:
            wilywords.invoke(context)
    except click.exceptions.Exit as stop:
        return stop.exit_code if args else 2
    except click.Abort:
        raise KeyboardInterrupt from None
    except click.UsageError as error:
        path = error.ctx.command_path if error.ctx else "wilywords"
        raise OptionError(f"{error.format_message()} See '{path} --help'.") from None
    return 0
