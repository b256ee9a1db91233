"""The `deep3dsketch` command. Each command imports its machinery when it runs, so that `--help` is quick."""

import sys
import warnings
from typing import Annotated

import typer

from deep3dsketch.cli.evaluate import evaluate
from deep3dsketch.cli.generate import generate
from deep3dsketch.cli.prepare import prepare
from deep3dsketch.cli.studio import studio
from deep3dsketch.cli.tables import tables
from deep3dsketch.cli.terminal import complain
from deep3dsketch.cli.train import train
from deep3dsketch.errors import Deep3DSketchError, cause

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (generate, studio, prepare, train, evaluate, tables):
    app.command()(command)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(version("deep3dsketch"))
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Turn one free-hand sketch into a 3D model."""


def main() -> None:
    warnings.filterwarnings("ignore", module="PIL")  # about large pictures, for which we have our own limit
    try:
        app(prog_name="deep3dsketch")
    except Deep3DSketchError as error:
        complain(f"error: {error}")
        sys.exit(1)
    except (OSError, MemoryError) as error:  # a full disk under a library's own cache or log, say
        complain(f"error: {cause(error)}")
        sys.exit(1)
