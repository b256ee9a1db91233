"""`deep3dsketch studio`"""

from typing import Annotated

import typer

from deep3dsketch.cli.terminal import WeightsOption, announce_compiling
from deep3dsketch.extras import needing


def studio(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help="Default: 8765, or a free one.")
    ] = None,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="0.0.0.0 lets your network in.")] = "127.0.0.1",
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
    weights: WeightsOption = "default",
) -> None:
    """Draw in the browser and watch the model appear."""
    with needing("studio"):
        from deep3dsketch.studio.server import serve

    def announce(address: str) -> None:
        print(f"The studio is at {address} (Ctrl-C stops it)", flush=True)

    announce_compiling()
    serve(weights, host, port, open_browser=not no_browser, announce=announce)
