"""Marks: the connected pieces of a view's lines."""

from typing import NamedTuple

import numpy as np
from scipy import ndimage
from scipy.sparse.csgraph import connected_components

from deep3dsketch.arrays import Floats, Ints, Mask

_CELL = 1.5  # pixels: lines in neighbouring cells touch


class Marks(NamedTuple):
    points: Floats  # (N, 2), about one a pixel
    owners: Ints  # (N,) each point's mark
    lengths: Ints  # (M,) in points
    lows: Floats  # (M, 2) the corners of their bounding boxes
    highs: Floats

    @classmethod
    def of(cls, points: Floats) -> Marks:
        columns, rows = (points.clip(0) // _CELL).astype(int).T
        cells = np.zeros((rows.max() + 1, columns.max() + 1), dtype=np.bool_)
        cells[rows, columns] = True
        labels, _ = ndimage.label(cells, np.ones((3, 3)))
        owners = labels[rows, columns] - 1
        lengths = np.bincount(owners)
        by_mark, firsts = points[owners.argsort(kind="stable")], lengths.cumsum() - lengths
        return cls(points, owners, lengths, np.minimum.reduceat(by_mark, firsts), np.maximum.reduceat(by_mark, firsts))

    @property
    def sizes(self) -> Floats:
        """The diagonals of their boxes."""
        sizes: Floats = np.linalg.norm(self.highs - self.lows, axis=1)
        return sizes

    def mean(self, values: Floats | Mask) -> Floats:
        """For each mark, of a value at each point."""
        return means(self.owners, values)

    def crowds(self, among: Mask, gap: float) -> Ints:
        """Numbers these marks, alike where their boxes lie within `gap` of each other."""
        lows, highs = self.lows[among], self.highs[among]
        gaps = np.linalg.norm(np.maximum(lows[:, None] - highs, lows - highs[:, None]).clip(0), axis=2)
        numbers: Ints = connected_components(gaps < gap)[1]
        return numbers


def means(groups: Ints, values: Floats | Mask) -> Floats:
    return np.bincount(groups, values) / np.bincount(groups)
