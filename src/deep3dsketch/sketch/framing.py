"""The one way that ink is framed for a network, in training and in use.

Ink is a cloud of points (N, 2) along the middle of the strokes, x right and y down, in any unit. Drawing those
afresh removes the pen's width and the drawing's place and size on its page.
"""

import math

import numpy as np

from deep3dsketch.arrays import Floats, kernel
from deep3dsketch.geometry.frame import filling

FILL = 0.9  # the share of the picture that the longer side of the ink takes
PEN_RADIUS = 0.008  # as a share of the picture


def fitted(points: Floats, size: float, fill: float = FILL) -> Floats:
    """The points in the pixels of a square picture, centred by their bounding box."""
    centred, _ = filling(points.astype(np.float32), size * fill)
    return np.ascontiguousarray(centred + (size - 1) / 2, dtype=np.float32)


def picture_coordinates(pixels: Floats, size: int) -> Floats:
    """From pixels to the camera's coordinates, which run from -1 to 1 with y upward."""
    return ((2 * pixels + 1) / size - 1) * np.array([1, -1], dtype=np.float32)


def framed(points: Floats, size: int, pen_radius: float = PEN_RADIUS) -> Floats:
    """A (size, size) picture with 1 for ink and 0 for paper."""
    picture = np.zeros((size, size), dtype=np.float32)
    _stamp(fitted(points, size), pen_radius * size, picture)
    return picture


@kernel
def _stamp(points: Floats, radius: float, picture: Floats) -> None:
    size, rim = len(picture), radius + 0.5
    for i in range(len(points)):
        x, y = points[i, 0], points[i, 1]
        for row in range(max(math.ceil(y - rim), 0), min(math.floor(y + rim) + 1, size)):
            for column in range(max(math.ceil(x - rim), 0), min(math.floor(x + rim) + 1, size)):
                cover = min(rim - math.sqrt((column - x) ** 2 + (row - y) ** 2), 1.0)
                picture[row, column] = max(picture[row, column], cover)
