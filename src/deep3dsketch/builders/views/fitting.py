"""Fitting a design to aligned views."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy import ndimage

from deep3dsketch.arrays import Floats
from deep3dsketch.builders.views.projection import VIEWS, Projection, sides_of
from deep3dsketch.fitting.objective import Objective
from deep3dsketch.fitting.observation import Observation
from deep3dsketch.sketch.drawing import SIZE, Drawing, Stroke
from deep3dsketch.weights.predictor import Prediction


def unit_of(projections: list[Projection]) -> float:
    """The length in the model of one unit of the shared frame."""
    return float(1 / np.linalg.norm(sides_of(projections)))


def objective_of(projections: list[Projection], predictions: Sequence[Prediction], free: Sequence[Observation]) -> Objective:
    unit = unit_of(projections)
    observations = [_as_aligned(each).observation(unit) for each in projections]
    return Objective.of([*observations, *free], fused(predictions, sides_of(projections) * unit))


def fused(predictions: Sequence[Prediction], extents: Floats) -> Prediction:
    """What several views' predictions say together, of a shape with these extents."""
    first, knobs = predictions[0], {}
    for name in first.knobs:
        outputs, spreads = np.array([each.knobs[name] for each in predictions]).T
        weights = None if "=" in name else spreads**-2  # only a number has a spread
        knobs[name] = float(np.average(outputs, weights=weights)), float(spreads.min())
    reach, last = first.half_sides / first.extents, np.reshape(first.logits.shape, (3, 1, 1, 1)) - 1
    places = np.indices(first.logits.shape) * 2 / last - 1
    fields = [
        ndimage.map_coordinates(each.logits, (places * zooms[:, None, None, None] + 1) * last / 2, order=1, cval=-9)
        for each in predictions
        for zooms in [0.9999 * reach * each.extents / each.half_sides]
    ]
    logits = np.mean(np.clip(fields, -5, 5), axis=0)
    return replace(first, extents=extents, knobs=knobs, logits=logits, half_sides=reach * extents)


def _as_aligned(projection: Projection) -> Projection:
    """As if its tidied, aligned figure were what had been drawn."""
    drawing = Drawing.of([Stroke(edge * (1, -1), 1, (0, 0, 0)) for edge in projection.figure.edges])
    return replace(projection, drawing=drawing, view=VIEWS[projection.name], zoom=float(projection.size.max()) / SIZE)
