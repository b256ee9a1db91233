"""Nearest neighbours among a thousand or two points, where trying all pairs beats building a tree."""

import numpy as np

from deep3dsketch.arrays import Floats, Ints, kernel

MOST_TARGETS = 2**13


def nearest(points: Floats, targets: Floats) -> tuple[Floats, Ints]:
    """For each of `points` (N, D), the distance to the nearest of `targets` (M, D), and its index."""
    if not 0 < len(targets) <= MOST_TARGETS:
        raise ValueError(f"needs from 1 to {MOST_TARGETS} targets")
    axes = tuple(np.ascontiguousarray(targets.T, np.float32))  # a tuple's length is compiled in
    indices = _nearest(np.ascontiguousarray(points, np.float32), axes)
    away = points - targets[indices]
    return np.sqrt(np.vecdot(away, away)), indices


@kernel
def _nearest(points: Floats, axes: tuple[Floats, ...]) -> Ints:
    indices = np.empty(len(points), np.intp)
    for i in range(len(points)):
        best = np.int32(2**31 - 1)
        for j in range(len(axes[0])):
            squared = np.float32(0)
            for axis in range(len(axes)):
                squared += (axes[axis][j] - points[i, axis]) * (axes[axis][j] - points[i, axis])
            # Positive floats sort as their bits do, so one vectorised minimum finds the index in the lowest bits.
            best = min(best, np.int32(np.int32(np.float32(squared).view(np.int32) & -MOST_TARGETS) | np.int32(j)))
        indices[i] = best & (MOST_TARGETS - 1)
    return indices
