"""Solids that follow no design: the field's own surface, and an outline blown up like a cushion."""

import numpy as np
from scipy import ndimage

from deep3dsketch.assembly.assembly import Assembly
from deep3dsketch.assembly.part import Part
from deep3dsketch.assembly.thickness import THINNEST
from deep3dsketch.fitting.observation import Observation
from deep3dsketch.geometry.offset import offset
from deep3dsketch.geometry.smoothing import filter_normals, filter_taubin
from deep3dsketch.geometry.surface import level_surface
from deep3dsketch.sketch.framing import framed
from deep3dsketch.weights.predictor import Prediction

_INFLATION_SIZE = 80
_TOLERANCE = 8e-4
_GAPS = 2, 4, 7  # pixels; an outline is closed across the smallest of these that holds it shut


def field_assembly(prediction: Prediction) -> Assembly:
    logits = ndimage.gaussian_filter(prediction.logits.clip(-4, 4), 0.6)
    # Nearly alike on its two sides is taken to mean alike; an L-shaped sofa is left as it is.
    full = logits > 0
    if (full & full[::-1]).sum() > 0.75 * full.sum():
        logits = (logits + logits[::-1]) / 2
    # The field learnt from voxels, which are fatter than their shape, and it is unsure of thin parts.
    logits = logits + 0.45 - 0.5 * ndimage.maximum_filter(logits, 5).clip(0)
    surface = filter_normals(filter_taubin(level_surface(logits, prediction.half_sides), rounds=3))
    return Assembly((Part("body", offset(surface, THINNEST / 2)),), (prediction.camera,), tolerance=_TOLERANCE)


def inflated_assembly(observation: Observation) -> Assembly:
    """The drawing stands in the plane z = 0, and each part is about as deep as it is wide."""
    strokes = np.pad(framed(observation.drawing.points, _INFLATION_SIZE, 0.011), 8)
    from_ink = ndimage.distance_transform_edt(strokes < 0.5)
    fillings = [ndimage.distance_transform_edt(ndimage.binary_fill_holes(from_ink <= gap)) > gap for gap in _GAPS]
    region = next(filling for filling in fillings if filling.sum() >= 0.75 * fillings[-1].sum())
    cover = ndimage.gaussian_filter(np.maximum(region, strokes).astype(np.float32), 0.7)
    # The square root of a solution to Poisson's equation is a hemisphere over a disc, and a tube over a strip.
    inside, squared = cover > 0.4, ndimage.distance_transform_edt(cover > 0.4) ** 2
    for _ in range(250):
        squared[1:-1, 1:-1] = (squared[2:, 1:-1] + squared[:-2, 1:-1] + squared[1:-1, 2:] + squared[1:-1, :-2] + 2) / 4
        squared *= inside
    squared = ndimage.gaussian_filter(squared, 0.8) + 6 * np.minimum(cover - 0.55, 0)
    half = int(np.sqrt(max(squared.max(), 1))) + 2
    values = squared[::-1].T[..., None] - np.arange(-half, half + 1) ** 2
    half_sides = (np.array(values.shape) - 1) / (_INFLATION_SIZE * observation.camera.magnification)
    body = Part("body", filter_taubin(level_surface(values, half_sides)), "inflated")
    return Assembly((body,), (observation.camera,), tolerance=_TOLERANCE)
