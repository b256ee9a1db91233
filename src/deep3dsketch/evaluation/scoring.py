"""Scoring weights on shapes, which are drawn for the purpose, and on people's drawings."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from deep3dsketch.arrays import Floats
from deep3dsketch.data.dataset import Drawing, Shape
from deep3dsketch.data.pen import unsteady
from deep3dsketch.evaluation import measures
from deep3dsketch.geometry.camera import View, random_views
from deep3dsketch.geometry.voxels import iou
from deep3dsketch.inference.predict import predict
from deep3dsketch.inference.prediction import Prediction, Wishes
from deep3dsketch.render.lines import line_points
from deep3dsketch.weights.model import Model

Figures = dict[str, float]


class Case(NamedTuple):
    category: str
    ink: Floats
    prediction: Prediction
    figures: Figures


def score(
    model: Model, item: Shape | Drawing, *, views: int, tell_category: bool, finish: str = "auto"
) -> Iterator[Case]:
    wishes = Wishes(item.category if tell_category else None, finish=finish)
    if isinstance(item, Drawing):
        prediction = predict(model, item.points, wishes)
        yield Case(item.category, item.points, prediction, _against_drawing(item.category, item.points, prediction))
        return
    # Seeded by the file's name, so that a shape is drawn alike whatever else is in the data.
    rng = np.random.default_rng(zlib.crc32(item.name.rpartition("/")[2].encode(errors="replace")))
    true_voxels, true_points = measures.voxels(item.mesh), measures.outer_points(item.mesh)
    for _ in range(views):
        view = random_views(rng)
        ink = unsteady(line_points(item.mesh, view), 1.0, rng, gaps=0.03)
        prediction = predict(model, ink, wishes)
        figures = {
            "iou_predicted_view": iou(measures.voxels(prediction.mesh), true_voxels),
            "iou_true_view": iou(
                measures.voxels(predict(model, ink, replace(wishes, view=View(*view.tolist()))).mesh), true_voxels
            ),
            "f_score": measures.f_score(measures.outer_points(prediction.mesh), true_points),
            "view_error": measures.view_error(prediction.view, view),
        }
        yield Case(item.category, ink, prediction, figures | _against_drawing(item.category, ink, prediction))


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
