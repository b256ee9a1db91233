"""Nearest neighbours among a thousand or two points, where trying all pairs beats building a tree."""

import numpy as np

from deep3dsketch.arrays import Floats, Ints, kernel

MOST_TARGETS = 2**13


def nearest(points: Floats, targets: Floats) -> tuple[Floats, Ints]:
    """For each of `points` (N, D), the distance to the nearest of `targets` (M, D), and its index."""
    if not 0 < len(targets) <= MOST_TARGETS:
        raise ValueError(f"needs from 1 to {MOST_TARGETS} targets")
    return _nearest(np.ascontiguousarray(points, np.float32), np.ascontiguousarray(targets.T, np.float32))


@kernel
def _nearest(points: Floats, axes: Floats) -> tuple[Floats, Ints]:
    count = axes.shape[1]
    distances, indices = np.empty(len(points), np.float32), np.empty(len(points), np.intp)
    squared = np.empty(count, np.float32)
    bits = squared.view(np.int32)
    for i in range(len(points)):
        squared[:] = 0
        for axis in range(len(axes)):
            row, at = axes[axis], points[i, axis]
            for j in range(count):
                squared[j] += (row[j] - at) * (row[j] - at)
        # Positive floats sort as their bits do, so with the index in the lowest bits one vectorised minimum finds it.
        best = np.int32(2**31 - 1)
        for j in range(count):
            best = min(best, np.int32(np.int32(bits[j] & -MOST_TARGETS) | np.int32(j)))
        indices[i] = best & (MOST_TARGETS - 1)
        distances[i] = np.sqrt(squared[indices[i]])
    return distances, indices
