"""The field's own surface, which knows a category's depth where an outline does not show it."""

from scipy import ndimage

from deep3dsketch.assembly.assembly import Assembly
from deep3dsketch.assembly.part import Part
from deep3dsketch.assembly.thickness import THINNEST
from deep3dsketch.geometry.offset import offset
from deep3dsketch.geometry.smoothing import filter_normals, filter_taubin
from deep3dsketch.geometry.surface import level_surface
from deep3dsketch.weights.predictor import Prediction

_TOLERANCE = 8e-4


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
