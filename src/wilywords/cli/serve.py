"""`wilywords serve`."""

import click

from wilywords.cli.terminal import tell


@click.command("serve", epilog="Example: wilywords serve --port 8080")
@click.option(
    "--host",
    default="127.0.0.1",
    metavar="ADDRESS",
    help="Where to listen (default: 127.0.0.1, this machine only). 0.0.0.0 lets others in.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    metavar="N",
    help="The port (default: 8000). 0 takes any free one.",
)
@click.option("--no-open", is_flag=True, help="Don't open the browser.")
def command(host: str, port: int, no_open: bool) -> None:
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

    serve(host, port, ready)
