"""Morphology on pictures, for the places where SciPy's general routines took most of the time."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from deep3dsketch.arrays import Floats, Ints, Mask, kernel


def over_squares(extreme: np.ufunc, values: NDArray[Any], side: int) -> NDArray[Any]:
    """The `np.minimum` or `np.maximum` of the square around each pixel, whose side is odd. Beyond the edges is 0."""
    values, covered = np.pad(values, side // 2), 1
    while step := min(covered, side - covered):
        values = extreme(values[step:], values[:-step])
        values = extreme(values[:, step:], values[:, :-step])
        covered += step
    return values


def eroded(mask: Mask, reach: int) -> Mask:
    return over_squares(np.minimum, mask, 2 * reach + 1)


def dilated(mask: Mask, reach: int) -> Mask:
    return over_squares(np.maximum, mask, 2 * reach + 1)


def without_holes(mask: Mask) -> Mask:
    labels, _ = ndimage.label(~np.pad(mask, 1))
    return np.asarray(labels[1:-1, 1:-1] != labels[0, 0])


def nearest_where(known: Mask, values: NDArray[Any]) -> tuple[Floats, NDArray[Any]]:
    """For each pixel, the distance to the nearest that is known, and the value there."""
    distances, places = _feature_transform(np.ascontiguousarray(known))
    return distances, values.reshape(known.size, *values.shape[2:]).take(places, axis=0)


@kernel
def _feature_transform(known: Mask) -> tuple[Floats, Ints]:
    """After Felzenszwalb and Huttenlocher: the nearest in each column, then each row's lower envelope of parabolas."""
    height, width = known.shape
    rows = np.empty((height, width), np.int32)
    rows[0] = -(2**15)  # further than any pixel
    for y in range(height):
        for x in range(width):
            rows[y, x] = y if known[y, x] else rows[max(y - 1, 0), x]
    for y in range(height - 2, -1, -1):
        for x in range(width):
            rows[y, x] = rows[y + 1, x] if abs(rows[y + 1, x] - y) < y - rows[y, x] else rows[y, x]
    distances, places = np.empty((height, width)), np.empty((height, width), np.int64)
    columns, lifts = np.zeros(width, np.int64), np.empty(width, np.int64)
    for y in range(height):
        count = 0
        for x in range(width):
            if rows[y, x] < 0:
                continue
            lift = x * x + (rows[y, x] - y) ** 2
            while count > 1 and (lift - lifts[count - 1]) * (columns[count - 1] - columns[count - 2]) <= (
                lifts[count - 1] - lifts[count - 2]
            ) * (x - columns[count - 1]):
                count -= 1
            columns[count], lifts[count] = x, lift
            count += 1
        k = 0
        for x in range(width):
            while k + 1 < count and lifts[k + 1] - lifts[k] < 2 * x * (columns[k + 1] - columns[k]):
                k += 1
            column, row = columns[k], rows[y, columns[k]]
            distances[y, x], places[y, x] = np.sqrt((column - x) ** 2 + (row - y) ** 2), max(row, 0) * width + column
    return distances, places
