"""Matches between a mesh and what it should lie on, and their robust loss."""

import math
from typing import NamedTuple

import numpy as np
from scipy import sparse

from deep3dsketch.arrays import Floats, Ints

_GOLDEN = (math.sqrt(5) - 1) / 2


class Correspondences(NamedTuple):
    """Each holds a point of the mesh to a line in the picture, or to a plane in space. Lengths are in robust scales."""

    corners: Ints  # (N, 3): the point's vertices
    barycentric: Floats  # (N, 3)
    normal: Floats  # (N, 2) or (N, 3): the residual's gradient in the point
    residual: Floats  # (N,): the signed distance along the normal; 0 where the match does not pull
    distance: Floats  # (N,): how poor the match is, all told
    weight: Floats  # (N,)

    @property
    def loss(self) -> float:
        """Cauchy's, so that what no part explains does not bend the rest."""
        return float(self.weight @ np.log1p(self.distance**2))

    @property
    def robust_weight(self) -> Floats:
        """(N,) what reweights least squares into that loss."""
        return np.asarray(2 * self.weight / (1 + self.distance**2) * (self.residual != 0))

    def gradient(self, vertices: int) -> sparse.csr_array:
        """Of each residual in the coordinates of that many vertices: (N, vertices * 2 or 3)."""
        width = self.normal.shape[1]
        entries = (self.barycentric[:, :, None] * self.normal[:, None]).ravel()
        columns = (self.corners[:, :, None] * width + np.arange(width)).ravel()
        starts = np.arange(0, len(entries) + 1, 3 * width)
        return sparse.csr_array((entries, columns, starts), (len(self.residual), vertices * width))

    def in_scale(self, scale: Floats | float) -> Correspondences:
        """With lengths measured in `scale`. A larger one is softer close by, but holds on further away."""
        return self._replace(
            normal=self.normal / np.asarray(scale)[..., None],
            residual=self.residual / scale,
            distance=self.distance / scale,
        )


def joined(*groups: Correspondences) -> Correspondences:
    return Correspondences(*(np.concatenate(column) for column in zip(*groups, strict=True)))


def subsample(count: int, most: int) -> Ints:
    """At most this many indices, in an order whose every beginning is evenly spread."""
    return np.argsort(np.arange(count) * _GOLDEN % 1)[:most]
