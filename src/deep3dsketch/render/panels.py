"""A sketch beside its mesh, and sheets of those."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw

from deep3dsketch.arrays import Floats
from deep3dsketch.files import atomic_write
from deep3dsketch.geometry.camera import wrap_degrees
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.render.shaded import Colours, shaded_picture


def panels(ink: Floats, mesh: Mesh, view: ArrayLike, caption: str = "", colours: Colours | None = None) -> Image.Image:
    """Framed ink, the mesh as drawn, and the mesh from another side."""
    size, azimuth = len(ink), np.asarray(view)[1]
    # Turning toward the front shows more than turning away from it.
    other = 25, azimuth + (-55 if wrap_degrees(azimuth) > 0 else 55)
    strip = stacked([paper(ink), *(shaded_picture(mesh, each, size, colours) for each in (view, other))], columns=3)
    ImageDraw.Draw(strip).text((3, 1), caption, fill=(170, 40, 40))
    return strip


def paper(ink: Floats) -> Image.Image:
    return Image.fromarray((255 - 255 * ink).astype(np.uint8))


def stacked(pictures: Sequence[Image.Image], columns: int) -> Image.Image:
    """Pictures of one size, in rows."""
    width, height = pictures[0].size
    sheet = Image.new("RGB", (width * min(columns, len(pictures)), height * -(-len(pictures) // columns)), "white")
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (index % columns * width, index // columns * height))
    return sheet


def write_picture(path: Path, picture: Image.Image) -> None:
    with atomic_write(path) as stream:
        picture.save(stream, "PNG")
