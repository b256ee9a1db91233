"""The `deep3dsketch` command. Each command imports its machinery when it runs, so that `--help` is quick."""

import io
import sys

import click

from deep3dsketch.cli.evaluate import evaluate
from deep3dsketch.cli.generate import generate
from deep3dsketch.cli.prepare import prepare
from deep3dsketch.cli.studio import studio
from deep3dsketch.cli.tables import tables
from deep3dsketch.cli.terminal import complain, silence_pillow
from deep3dsketch.cli.train import train
from deep3dsketch.errors import Deep3DSketchError, cause


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            ctx.exit(130)  # as a shell expects; Click's own 1 would look like a bad input


@click.group(cls=_Commands, commands=[generate, studio, prepare, train, evaluate, tables])
@click.version_option(package_name="deep3dsketch", message="%(version)s", help="Print the version.")
def app() -> None:
    """Turn one free-hand sketch into a 3D model."""


def main() -> None:
    silence_pillow()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a code page may lack a file name's letters
            stream.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="deep3dsketch")
    except Deep3DSketchError as error:
        complain(f"error: {error}")
        sys.exit(error.exit_status)
    except (OSError, MemoryError) as error:  # a full disk under a library's own cache or log, say
        complain(f"error: {cause(error)}")
        sys.exit(1)
