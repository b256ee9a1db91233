"""The same sketches through each system, side by side."""

from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from deep3dsketch.data.dataset import Dataset, Shape
from deep3dsketch.data.pen import unsteady
from deep3dsketch.designs import DESIGNS, as_shape
from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.experiments.probes import WRONG_DEGREES, Decoded, HeldOutSketch, System, held_out_sketches
from deep3dsketch.files import atomic_write
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.voxel_meshing import voxel_solid
from deep3dsketch.render.lines import line_points
from deep3dsketch.render.panels import stacked
from deep3dsketch.render.shaded import shaded_picture
from deep3dsketch.sketch.framing import framed

_DRAWN_FROM = np.array([(20, 30), (15, -65)], dtype=np.float32)
_SEEN_FROM = 25, 55
_TOLD = {"predicted": "predicted view", "wrong": f"{WRONG_DEGREES} degrees wrong"}
_SIDE = 100
_SEED = 2**40  # no run has it


class Example(NamedTuple):
    sketch: HeldOutSketch
    truth: Mesh


def examples(category: str, test: Dataset) -> list[Example]:
    """New shapes from the category's design, which anyone may publish; without one, the first test shapes."""
    rng = np.random.default_rng(_SEED)
    if category in DESIGNS:
        pairs = [(as_shape(DESIGNS[category](Knobs(rng))), view) for view in _DRAWN_FROM]
        return [Example(HeldOutSketch(unsteady(line_points(mesh, view), 0.5, rng), view), mesh) for mesh, view in pairs]
    shapes = islice((shape for shape in test.all_shapes if shape.category == category), len(_DRAWN_FROM))
    return [
        Example(held_out_sketches([s], 1, 0.5)[0], s.mesh if isinstance(s, Shape) else voxel_solid(s.cells()))
        for s in shapes
    ]


def save_meshes(path: Path, system: System, shown: list[Example]) -> None:
    decoded = Decoded(system, [example.sketch for example in shown])
    arrays = {
        f"{part} {told} {index}": values
        for told in _TOLD.keys() & decoded.views.keys()
        for index, mesh in enumerate(decoded.meshes(decoded.views[told]))
        for part, values in mesh._asdict().items()
    }
    with atomic_write(path) as stream:
        np.savez_compressed(stream, allow_pickle=False, **arrays)


def sheet(shown: list[list[Example]], rows: dict[str, list[Path]]) -> Image.Image:
    """For each category its examples; and for each row's label, what `save_meshes` wrote for each category."""
    cells = [_label("Sketch, and\ntrue shape")]
    for sketch, truth in (example for examples in shown for example in examples):
        paper = Image.fromarray((255 - 255 * framed(sketch.ink, _SIDE, 0.006)).astype(np.uint8))
        cells += [paper, shaded_picture(truth, _SEEN_FROM, _SIDE)]
    columns = len(cells)
    for label, paths in rows.items():
        cells.append(_label(label))
        for path, examples in zip(paths, shown, strict=True):
            arrays = dict(np.load(path)) if path.is_file() else {}
            for key in (f"{told} {index}" for index in range(len(examples)) for told in _TOLD):
                parts = [arrays[f"{part} {key}"] for part in Mesh._fields if f"{part} {key}" in arrays]
                cells.append(shaded_picture(Mesh(*parts), _SEEN_FROM, _SIDE) if parts else _label(""))
    return stacked([*cells, _label("Told"), *map(_label, [*_TOLD.values()] * (columns // len(_TOLD)))], columns)


def _label(text: str) -> Image.Image:
    picture = Image.new("RGB", (_SIDE, _SIDE), "white")
    ImageDraw.Draw(picture).text((_SIDE / 2, _SIDE / 2), text, fill="black", anchor="mm", align="center", font_size=11)
    return picture
