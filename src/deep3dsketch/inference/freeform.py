"""Solids that follow no design: the field's own surface, and an outline blown up like a cushion."""

import numpy as np
from scipy import ndimage

from deep3dsketch.arrays import Floats
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.ironing import ironed
from deep3dsketch.geometry.solids import one_solid, smoothed
from deep3dsketch.geometry.surface import level_surface
from deep3dsketch.geometry.thickness import coated
from deep3dsketch.inference.evidence import Evidence
from deep3dsketch.sketch.framing import FILL, framed

_INFLATION_SIZE = 80
_TOLERANCE = 8e-4
_GAPS = 2, 4, 7  # pixels; an outline is closed across the smallest of these that holds it shut


def field_solid(evidence: Evidence) -> Mesh:
    logits = ndimage.gaussian_filter(evidence.logits.clip(-4, 4), 0.6)
    # Nearly alike on its two sides is taken to mean alike; an L-shaped sofa is left as it is.
    full = logits > 0
    if (full & full[::-1]).sum() > 0.75 * full.sum():
        logits = (logits + logits[::-1]) / 2
    # The field learnt from voxels, which are fatter than their shape, and it is unsure of thin parts.
    logits = logits + 0.45 - 0.5 * ndimage.maximum_filter(logits, 5).clip(0)
    surface = ironed(smoothed(level_surface(logits, evidence.reach), rounds=3))
    return one_solid([coated(surface)], _TOLERANCE)


def inflated(ink: Floats) -> Mesh:
    """The drawing stands in the plane z = 0, and each part is about as deep as it is wide."""
    strokes = np.pad(framed(ink, _INFLATION_SIZE, 0.011), 8)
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
    reach = (np.array(values.shape) - 1) / (2 * FILL * _INFLATION_SIZE) * 0.7
    return one_solid([smoothed(level_surface(values, reach))], _TOLERANCE)
