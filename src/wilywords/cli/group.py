"""The list of subcommands, `--help`, `--version` and shell completion."""

import os
from importlib import import_module

import click

from wilywords import __version__
from wilywords.cli.help_layout import write_examples, write_sections
from wilywords.cli.usage_errors import nearest
from wilywords.messages import OptionError, quoted

_COMMANDS_BY_HEADING = {
    "The web app": ("serve",),
    "Word search": ("worksheet", "book", "make", "themes", "solve", "scan"),
    "Hangman": ("hangman", "hint", "analyse"),
    "Programming assignments": ("check",),
}
COMMANDS = tuple(name for names in _COMMANDS_BY_HEADING.values() for name in names)
_EXAMPLES = ("hangman --casual", "worksheet --theme farm --out farm.pdf", "worksheet --help")
_COMPLETION_VARIABLE = "_WILYWORDS_COMPLETE"


class _LazyGroup(click.Group):
    """Finds each subcommand as `command` in the module of its name."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return _load(cmd_name) if cmd_name in COMMANDS else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS and not ctx.resilient_parsing:
            meant = nearest(args[0], [*COMMANDS, "--version", "--help"]) or ", ".join(COMMANDS)
            raise OptionError(f"{quoted(args[0])} is not a command; try {meant}.")
        return super().resolve_command(ctx, args)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        sections = {
            heading: [(name, _load(name).get_short_help_str(formatter.width)) for name in names]
            for heading, names in _COMMANDS_BY_HEADING.items()
        }
        rows = (flag.get_help_record(ctx) for flag in self.get_params(ctx))
        write_sections(formatter, sections | {"Options": list(filter(None, rows))})

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        write_examples(formatter, _EXAMPLES)


def _load(name: str) -> click.Command:
    command: click.Command = import_module(f"wilywords.cli.{name}").command
    return command


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message="wilywords %(version)s")
def wilywords() -> None:
    """Play evil hangman; solve, make and print word searches."""


def run(args: list[str]) -> int:
    if _COMPLETION_VARIABLE in os.environ:
        wilywords.main(args, "wilywords", complete_var=_COMPLETION_VARIABLE)
    if args[:1] == ["help"]:
        args = [*args[1:2], "--help"]
    # click's own `main` is not used, since it reports errors, Ctrl-C and closed pipes its own way.
    try:
        # click empties the list that it is given, so it gets a copy.
        with wilywords.make_context("wilywords", list(args) or ["--help"]) as context:
            wilywords.invoke(context)
    except click.exceptions.Exit as stop:
        return stop.exit_code if args else 2
    except click.Abort:
        raise KeyboardInterrupt from None
    except click.UsageError as error:
        path = error.ctx.command_path if error.ctx else "wilywords"
        raise OptionError(f"{error.format_message()} See '{path} --help'.") from None
    return 0
