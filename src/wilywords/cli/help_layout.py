"""How `--help` is laid out: the flags under headings, the common ones first, and then examples."""

from collections.abc import Mapping, Sequence
from typing import Any

import click

from wilywords.options import Group

# A longer flag gets a line of its own, so that the text beside the others stays wide.
_FLAG_COLUMNS = 22


class Flag(click.Option):
    """A flag that knows its heading. A plain `click.Option` counts as a common one."""

    def __init__(self, *args: Any, group: Group, **details: Any) -> None:
        super().__init__(*args, **details)
        self.group = group


class Subcommand(click.Command):
    """Each of its `examples` is what follows "wilywords NAME" on a command line."""

    def __init__(self, *args: Any, examples: Sequence[str], **details: Any) -> None:
        super().__init__(*args, **details)
        self.examples = examples

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        groups: dict[str, list[tuple[str, str]]] = {group: [] for group in Group}
        for flag in self.params:
            if isinstance(flag, click.Option) and (row := flag.get_help_record(ctx)):
                groups[flag.group if isinstance(flag, Flag) else Group.COMMON].append(row)
        groups[Group.OTHER].append(
            (", ".join(sorted(self.get_help_option_names(ctx), key=len)), "Show this help.")
        )
        write_sections(formatter, groups)

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        write_examples(formatter, [f"{self.name} {example}" for example in self.examples])


def write_sections(
    formatter: click.HelpFormatter, sections: Mapping[str, Sequence[tuple[str, str]]]
) -> None:
    """Each heading that has rows, with the names padded alike so that all the texts line up."""
    widths = [len(name) for rows in sections.values() for name, _ in rows]
    width = max(each for each in widths if each <= _FLAG_COLUMNS)
    for heading, rows in sections.items():
        if rows:
            with formatter.section(heading):
                formatter.write_dl([(name.ljust(width), text) for name, text in rows], width)


def write_examples(formatter: click.HelpFormatter, examples: Sequence[str]) -> None:
    # These are never wrapped, so that each can be copied as one command.
    with formatter.section("Examples"):
        for example in examples:
            formatter.write(f"  wilywords {example}\n")
