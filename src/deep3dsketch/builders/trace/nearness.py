"""The nearest point of some lines, looked up on a grid."""

from collections.abc import Sequence

import numpy as np
from scipy import ndimage

from deep3dsketch.arrays import Complexes, Floats, Ints
from deep3dsketch.sketch.polylines import resampled

_CELL, _MARGIN = 2.0, 24.0


class Nearness:
    """Points come in arrays of any shape."""

    def __init__(self, lines: Sequence[Floats]) -> None:
        chains = [resampled(line, _CELL) @ (1, 1j) for line in lines]
        self._points = points = np.concatenate(chains)
        self._directions = np.angle(np.concatenate([np.gradient(c) if len(c) > 1 else c for c in chains]))
        self._corner = complex(points.real.min() - _MARGIN, points.imag.min() - _MARGIN)
        self._index = np.full([int((np.ptp(axis) + 2 * _MARGIN) / _CELL) for axis in (points.real, points.imag)], -1)
        self._index[self._cells(points)] = np.arange(len(points))
        sources = ndimage.distance_transform_edt(self._index < 0, return_distances=False, return_indices=True)
        self._index = self._index[*sources]

    def _cells(self, points: Complexes) -> tuple[Ints, Ints]:
        places, (columns, rows) = (points - self._corner) / _CELL, self._index.shape
        return places.real.astype(int).clip(0, columns - 1), places.imag.astype(int).clip(0, rows - 1)

    def nearest(self, points: Complexes) -> Complexes:
        return np.asarray(self._points[self._index[self._cells(points)]])

    def distances(self, points: Complexes) -> Floats:
        return np.asarray(np.abs(self.nearest(points) - points))

    def directions(self, points: Complexes) -> Floats:
        """The angle at which the nearest line runs."""
        return np.asarray(self._directions[self._index[self._cells(points)]])
