"""Scoring weights on shapes, which are drawn for the purpose, and on people's drawings."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.standing import stands
from deep3dsketch.data.dataset import LabelledInk, Shape
from deep3dsketch.data.pen import unsteady
from deep3dsketch.data.published import PicturedShape
from deep3dsketch.evaluation import measures
from deep3dsketch.geometry.camera import View, random_views
from deep3dsketch.geometry.voxels import iou
from deep3dsketch.inference.reconstruct import reconstruct, reconstruct_in_one_pass
from deep3dsketch.inference.reconstruction import Options, Reconstruction
from deep3dsketch.render.lines import line_points
from deep3dsketch.sketch.framing import framed
from deep3dsketch.sketch.read import Drawing, read_drawing
from deep3dsketch.weights.model import Model

Figures = dict[str, float]
Item = Shape | PicturedShape | LabelledInk

_GAPS = 0.03
_PICTURE_SIZE = 384


class Case(NamedTuple):
    category: str
    ink: Floats
    reconstruction: Reconstruction
    figures: Figures


def score(
    model: Model,
    item: Item,
    *,
    views: int,
    tell_category: bool,
    finish: str = "auto",
    unsteadiness: float | None = None,
    surfaces: bool = True,
) -> Iterator[Case]:
    """`surfaces` adds the F-score, where the shape has a mesh."""
    options = Options(item.category if tell_category else None, finish=finish)
    if isinstance(item, LabelledInk):
        found = _reconstructed(model, item.points, options)
        yield Case(item.category, item.points, found, _against_drawing(item.category, item.points, found))
        return
    true_voxels = measures.voxels(item.mesh) if isinstance(item, Shape) else item.cells()
    true_points = measures.outer_points(item.mesh) if surfaces and isinstance(item, Shape) else None
    for view, ink in islice(sketches_of(item, unsteadiness), views):
        found = _reconstructed(model, ink, options)
        told_the_view = _reconstructed(model, ink, replace(options, view=View(*view.tolist())))
        figures = {
            "iou_predicted_view": iou(measures.voxels(found.mesh), true_voxels),
            "iou_true_view": iou(measures.voxels(told_the_view.mesh), true_voxels),
            "view_error": measures.view_error(found.view, view),
        }
        if true_points is not None:
            figures["f_score"] = measures.f_score(measures.outer_points(found.mesh), true_points)
        yield Case(item.category, ink, found, figures | _against_drawing(item.category, ink, found))


def _reconstructed(model: Model, ink: Floats, options: Options) -> Reconstruction:
    if model.description.method == "field":
        return reconstruct(model, as_drawing(ink), options)
    return reconstruct_in_one_pass(model, ink, options)


def as_drawing(ink: Floats) -> Drawing:
    """Prepared ink is only points. Builders need strokes, so it is drawn, and read as a user's picture would be."""
    return read_drawing((255 - 255 * framed(ink, _PICTURE_SIZE, 0.005)).astype(np.uint8))


def sketches_of(shape: Shape | PicturedShape, unsteadiness: float | None = None) -> Iterator[tuple[Floats, Floats]]:
    """Views and their ink. By default a mesh is drawn with an unsteadiness of 1, and pictures are taken as they are."""
    # Seeded by the file's name, so that a shape is drawn alike whatever else is in the data.
    rng = np.random.default_rng(zlib.crc32(shape.name.rpartition("/")[2].encode(errors="replace")))
    if isinstance(shape, PicturedShape):
        for index, view in enumerate(shape.views):
            ink = shape.ink(index)
            yield view, unsteady(ink, unsteadiness, rng, gaps=_GAPS) if unsteadiness and not shape.by_hand else ink
        return
    amount = 1.0 if unsteadiness is None else unsteadiness
    while True:
        view = random_views(rng)
        yield view, unsteady(line_points(shape.mesh, view), amount, rng, gaps=_GAPS * amount)


def _against_drawing(category: str, ink: Floats, found: Reconstruction) -> Figures:
    return {
        "category_accuracy": float(found.category == category),
        "clean_finish": float(found.finish == "clean"),
        "stroke_fit": measures.stroke_fit(ink, found.mesh, found.view),
        "line_fit": measures.line_fit(ink, found.mesh, found.view),
        "stands": float(stands(found.mesh)),
    }


def summarise(cases: list[Case]) -> dict[str, Any]:
    """Means for each category, and the means of those."""
    names = sorted({case.category for case in cases})
    categories = {name: _means(case.figures for case in cases if case.category == name) for name in names}
    mean = _means(categories.values()) | {"sketches": len(cases)}
    for name, figures in categories.items():
        figures["sketches"] = sum(case.category == name for case in cases)
    return {"categories": categories, "mean": mean}


def _means(rows: Iterable[Figures]) -> Figures:
    columns = defaultdict(list)
    for row in rows:
        for name, value in row.items():
            columns[name].append(value)
    return {name: round(float(np.mean(values)), 4) for name, values in columns.items()}
