"""`runout serve`."""

import sys
from contextlib import closing
from typing import Annotated

from typer import Option

from runout.cli import options
from runout.errors import import_extra, warn

EXAMPLES = options.examples("runout serve", "runout serve --port 0 --no-browser")

# A quick request gives up the GIL at each NumPy call, and waits this long to have it back.
_SWITCH_SECONDS = 0.0005


def command(
    port: Annotated[
        int, Option("--port", metavar="N", min=0, max=65535, help="0 lets the system pick one.")
    ] = 8752,
    no_browser: Annotated[bool, Option("--no-browser", help="Only print the address.")] = False,
    host: Annotated[
        str, Option("--host", metavar="ADDRESS", help="Listen here. There is no password.")
    ] = "127.0.0.1",
    allow_host: Annotated[
        list[str] | None,
        Option("--allow-host", metavar="NAME", help="Also answer to this name. May be repeated."),
    ] = None,
) -> None:
    """The web page and its HTTP API, on this machine."""
    for module in ("fastapi", "uvicorn"):
        import_extra(module, "web")
    from runout.web.server import Server

    sys.setswitchinterval(_SWITCH_SECONDS)
    with closing(Server(host, port, allow_host or ())) as server:
        if server.open_to_network:
            warn(f"anyone who can reach port {server.port} can use this server")
        print(f"runout is at {server.url} (Ctrl-C stops it)", flush=True)
        if not no_browser:
            _open_browser(server.url)
        server.wait()


def _open_browser(url: str) -> None:
    import webbrowser

    if not webbrowser.open(url):
        print("No browser was found: open that address in yours.", file=sys.stderr)
