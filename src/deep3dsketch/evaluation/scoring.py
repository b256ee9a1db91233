"""Scoring weights on shapes, which are drawn for the purpose, and on people's drawings."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from deep3dsketch.arrays import Floats
from deep3dsketch.data.dataset import LabelledInk, Shape
from deep3dsketch.data.pen import unsteady
from deep3dsketch.data.published import PicturedShape
from deep3dsketch.evaluation import measures
from deep3dsketch.geometry.camera import View, random_views
from deep3dsketch.geometry.voxels import iou
from deep3dsketch.inference.predict import predict
from deep3dsketch.inference.prediction import Prediction, Wishes
from deep3dsketch.render.lines import line_points
from deep3dsketch.weights.model import Model

Figures = dict[str, float]
Item = Shape | PicturedShape | LabelledInk

_GAPS = 0.03


class Case(NamedTuple):
    category: str
    ink: Floats
    prediction: Prediction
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
    wishes = Wishes(item.category if tell_category else None, finish=finish)
    if isinstance(item, LabelledInk):
        prediction = predict(model, item.points, wishes)
        yield Case(item.category, item.points, prediction, _against_drawing(item.category, item.points, prediction))
        return
    true_voxels = measures.voxels(item.mesh) if isinstance(item, Shape) else item.cells()
    true_points = measures.outer_points(item.mesh) if surfaces and isinstance(item, Shape) else None
    for view, ink in islice(sketches_of(item, unsteadiness), views):
        prediction = predict(model, ink, wishes)
        told_the_view = predict(model, ink, replace(wishes, view=View(*view.tolist())))
        figures = {
            "iou_predicted_view": iou(measures.voxels(prediction.mesh), true_voxels),
            "iou_true_view": iou(measures.voxels(told_the_view.mesh), true_voxels),
            "view_error": measures.view_error(prediction.view, view),
        }
        if true_points is not None:
            figures["f_score"] = measures.f_score(measures.outer_points(prediction.mesh), true_points)
        yield Case(item.category, ink, prediction, figures | _against_drawing(item.category, ink, prediction))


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


def _against_drawing(category: str, ink: Floats, prediction: Prediction) -> Figures:
    return {
        "category_accuracy": float(prediction.category == category),
        "clean_finish": float(prediction.finish == "clean"),
        "stroke_fit": measures.stroke_fit(ink, prediction.mesh, prediction.view),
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
