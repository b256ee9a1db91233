"""The pad: coordinates that stay put while a drawing grows. Strokes have their own, and a picture gets a square."""

import numpy as np

from deep3dsketch.arrays import Floats
from deep3dsketch.fitting.observation import Observation
from deep3dsketch.geometry.camera import projection_matrix
from deep3dsketch.sketch.drawing import SIZE, Drawing
from deep3dsketch.sketch.framing import FILL

PAD_SIDE = 1000


def to_pad(drawing: Drawing) -> Floats:
    """(3, 3) from the drawing's units."""
    if drawing.is_given:
        return drawing.to_page
    scale = PAD_SIDE * FILL / SIZE
    x, y = (PAD_SIDE - drawing.points.max(axis=0).astype(float) * scale) / 2
    return np.array([[scale, 0, x], [0, scale, y], [0, 0, 1]])


def onto_pad(seen: Observation) -> Floats:
    """(3, 4) from the assembly's frame."""
    return to_pad(seen.drawing) @ projection_matrix(seen.project, seen.camera)
