"""Matches between a mesh and what it should lie on, and their robust loss."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from deep3dsketch.arrays import Floats, Ints, kernel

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

    def normal_equations(self, moves: Floats, weight: float) -> tuple[Floats, Floats]:
        """JᵀWJ (K, K) and JᵀWr (K,) for K unknowns, which move the vertices by (V, 2 or 3, K)."""
        arrays = self.barycentric, self.normal, self.residual, weight * self.robust_weight, moves
        return _summed(self.corners.astype(np.int32), *(np.ascontiguousarray(each, np.float32) for each in arrays))

    def in_scale(self, scale: Floats | float) -> Correspondences:
        """With lengths measured in `scale`. A larger one is softer close by, but holds on further away."""
        return self._replace(
            normal=self.normal / np.asarray(scale)[..., None],
            residual=self.residual / scale,
            distance=self.distance / scale,
        )


def joined(*groups: Correspondences) -> Correspondences:
    return Correspondences(*(np.concatenate(column) for column in zip(*groups, strict=True)))


@lru_cache(maxsize=512)
def subsample(count: int, most: int) -> Ints:
    """At most this many indices, in an order whose every beginning is evenly spread."""
    return np.argsort(np.arange(count) * _GOLDEN % 1)[:most]


@kernel
def _summed(
    corners: Ints, barycentric: Floats, normal: Floats, residual: Floats, weight: Floats, moves: Floats
) -> tuple[Floats, Floats]:
    """Not with BLAS, whose sums depend on the number of its threads."""
    count = moves.shape[2]
    hessian, gradient, row = np.zeros((count, count)), np.zeros(count), np.empty(count)
    for i in np.flatnonzero(weight):
        row[:] = 0
        for corner in range(3):
            for axis in range(normal.shape[1]):
                share, vertex = barycentric[i, corner] * normal[i, axis], corners[i, corner]
                for k in range(count):
                    row[k] += share * moves[vertex, axis, k]
        for j in range(count):
            weighted = weight[i] * row[j]
            gradient[j] += weighted * residual[i]
            for k in range(count):
                hessian[j, k] += weighted * row[k]
    return hessian, gradient
