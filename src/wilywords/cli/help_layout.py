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


def write_flags(formatter: click.HelpFormatter, context: click.Context) -> None:
    groups: dict[str, list[tuple[str, str]]] = {group: [] for group in Group}
    for flag in context.command.params:
        if isinstance(flag, click.Option) and (row := flag.get_help_record(context)):
            groups[flag.group if isinstance(flag, Flag) else Group.COMMON].append(row)
    spellings = sorted(context.command.get_help_option_names(context), key=len)
    groups[Group.OTHER].append((", ".join(spellings), "Show this help."))
    write_sections(formatter, groups)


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
