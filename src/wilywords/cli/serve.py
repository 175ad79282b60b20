"""`wilywords serve`."""

import click

from wilywords.cli.options import flag
from wilywords.cli.subcommand import Subcommand
from wilywords.cli.terminal import tell
from wilywords.options import Group, Option

_PORT = Option(
    name="port",
    kind=int,
    default=8000,
    help="The port (default: {default}). 0 takes any free one.",
    group=Group.COMMON,
    least=0,
    most=65535,
)


@click.command("serve", cls=Subcommand, examples=["--port 8080", "--host 0.0.0.0 --no-open"])
@click.option(
    "--host",
    default="127.0.0.1",
    metavar="ADDRESS",
    help="Where to listen (default: 127.0.0.1, this machine only). 0.0.0.0 lets others in.",
)
@flag(_PORT)
@click.option("--no-open", is_flag=True, help="Don't open the browser.")
def command(host: str, port: int | None, no_open: bool) -> None:
    """Make, print, play and solve in the browser.

    The app needs no network, and runs until you press Ctrl-C.
    """
    import threading
    import webbrowser

    from wilywords.web.server.listening import serve

    def ready(address: str, shared: list[str]) -> None:
        print(address, flush=True)
        if shared:
            tell(f"Anyone on your network can use it, at {' or '.join(shared)}")
        tell("wilywords is running; press Ctrl-C to stop it.")
        if not no_open:
            # Some browsers return only when they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    serve(host, _PORT.checked(port), ready)
