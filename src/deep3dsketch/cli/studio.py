"""`deep3dsketch studio`"""

import click

from deep3dsketch.cli.parameters import weights_option
from deep3dsketch.cli.terminal import announce_compiling
from deep3dsketch.extras import needing


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="Default: 8765, or a free one.")
@click.option("--host", default="127.0.0.1", show_default=True, metavar="ADDRESS", help="0.0.0.0 lets your network in.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@weights_option
def studio(port: int | None, host: str, no_browser: bool, weights: str) -> None:
    """Draw in the browser and watch the model appear."""
    with needing("studio"):
        from deep3dsketch.studio.server import serve

    def announce(address: str) -> None:
        print(f"The studio is at {address} (Ctrl-C stops it)", flush=True)

    announce_compiling()
    serve(weights, host, port, open_browser=not no_browser, announce=announce)
