"""`deep3dsketch prepare`"""

import os
from collections import Counter
from pathlib import Path

import click

from deep3dsketch.cli.parameters import PATH
from deep3dsketch.cli.terminal import printable, report_skip, tracked


@click.command()
@click.argument("folder", type=PATH, metavar="MESH_FOLDER")
@click.option("--output", "-o", required=True, metavar="DATA", help="The file to write.")
@click.option("--up", default="y", show_default=True, metavar="AXIS", help="The meshes' up: x, y, z, -x, -y or -z.")
@click.option("--front", metavar="AXIS", help="The way they face. Default: z, or -y when z is up.")
def prepare(folder: Path, output: str, up: str, front: str | None) -> None:
    """Pack meshes or drawings for `train` and `evaluate`.

    MESH_FOLDER holds a folder of meshes, or of drawings, for each category.
    """
    from deep3dsketch.data import prepare as preparation
    from deep3dsketch.data.dataset import NAME_IN_FOLDER, check_replaceable

    target = Path(output, NAME_IN_FOLDER) if output.endswith(("/", os.sep)) else Path(output)
    check_replaceable(target)  # before the long work
    front = front or ("-y" if "z" in up.lower() else "z")
    data = preparation.prepare(folder, report_skip, up=up, front=front, track=tracked)
    data.save(target)
    counts = Counter(item.category for item in data.shapes or data.drawings)
    each = ", ".join(f"{name} {count}" for name, count in counts.items())
    print(printable(f"{output}: {counts.total()} {'shapes' if data.shapes else 'drawings'} ({each})"))
