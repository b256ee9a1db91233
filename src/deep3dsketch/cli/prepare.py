"""`deep3dsketch prepare`"""

import os
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from deep3dsketch.cli.terminal import printable, report_skip, tracked


def prepare(
    folder: Annotated[
        Path,
        typer.Argument(metavar="MESH_FOLDER", help="Holds a folder of meshes, or of drawings, for each category."),
    ],
    output: Annotated[str, typer.Option("--output", "-o", metavar="DATA", help="The file to write.")],
    up: Annotated[str, typer.Option(metavar="AXIS", help="The meshes' up axis: x, y, z, -x, -y or -z.")] = "y",
    front: Annotated[
        str | None, typer.Option(metavar="AXIS", help="The way they face. Default: z, or -y when z is up.")
    ] = None,
) -> None:
    """Pack meshes or drawings into a data set for `train` and `evaluate`."""
    from deep3dsketch.data import prepare as preparation
    from deep3dsketch.data.dataset import NAME_IN_FOLDER

    front = front or ("-y" if "z" in up.lower() else "z")
    data = preparation.prepare(folder, report_skip, up=up, front=front, track=tracked)
    data.save(Path(output, NAME_IN_FOLDER) if output.endswith(("/", os.sep)) else Path(output))
    counts = Counter(item.category for item in data.shapes or data.drawings)
    each = ", ".join(f"{name} {count}" for name, count in counts.items())
    print(printable(f"{output}: {counts.total()} {'shapes' if data.shapes else 'drawings'} ({each})"))
