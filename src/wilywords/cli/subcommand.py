"""What all subcommands share: the layout of their help, and the wording of their usage errors."""

from collections.abc import Sequence
from typing import Any

import click

from wilywords.cli.help_layout import write_examples, write_flags
from wilywords.cli.usage_errors import explained, unquoted_value
from wilywords.messages import OptionError


class Subcommand(click.Command):
    """Each of its `examples` is what follows "wilywords NAME" on a command line."""

    def __init__(self, *args: Any, examples: Sequence[str], **details: Any) -> None:
        super().__init__(*args, **details)
        self.examples = [f"{self.name} {example}" for example in examples]

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            # click empties the list that it is given, so it gets a copy.
            rest = super().parse_args(ctx, list(args))
        except click.UsageError as error:
            raise OptionError(self.explain(error, ctx, args)) from None
        # With a theme there is no list, so the 3 of `--title Week 3` can't be meant as one.
        has_theme = ctx.params.get("theme") and not ctx.resilient_parsing
        if has_theme and (complaint := unquoted_value(ctx, args)):
            raise OptionError(complaint)
        return rest

    def explain(self, error: click.UsageError, ctx: click.Context, args: list[str]) -> str:
        return explained(error, ctx, args, f"wilywords {self.examples[0]}")

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        write_flags(formatter, ctx)

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        write_examples(formatter, self.examples)
