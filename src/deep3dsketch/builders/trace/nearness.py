"""The nearest point of some lines, looked up on a grid."""

from collections.abc import Sequence

import numpy as np
from scipy import ndimage

from deep3dsketch.arrays import Floats
from deep3dsketch.sketch.polylines import resampled

_CELL, _MARGIN = 2.0, 24.0


class Nearness:
    """Points are complex numbers, in arrays of any shape."""

    def __init__(self, lines: Sequence[Floats]) -> None:
        points = np.concatenate([resampled(line, _CELL) for line in lines])
        self._corner = complex(*(points.min(axis=0) - _MARGIN))
        self._nearest = np.full(((np.ptp(points, axis=0) + 2 * _MARGIN) / _CELL).astype(int) + 1, np.nan, complex)
        self._nearest[self._cells(points @ (1, 1j))] = points @ (1, 1j)
        sources = ndimage.distance_transform_edt(np.isnan(self._nearest), return_distances=False, return_indices=True)
        self._nearest = self._nearest[*sources]

    def _cells(self, points: Floats) -> tuple[Floats, Floats]:
        places, (columns, rows) = (points - self._corner) / _CELL, self._nearest.shape
        return places.real.astype(int).clip(0, columns - 1), places.imag.astype(int).clip(0, rows - 1)

    def nearest(self, points: Floats) -> Floats:
        return np.asarray(self._nearest[self._cells(points)])

    def distances(self, points: Floats) -> Floats:
        return np.asarray(np.abs(self.nearest(points) - points))
