"""Tracing the ridges of a map that peaks along the middle of each line, to a fraction of a pixel."""

import math

import numpy as np
from skimage.morphology import skeletonize

from deep3dsketch.arrays import Floats, Ints, Mask, kernel

_SPUR = 4  # a branch of at most this many pixels is thinning's doing, not the pen's
_KNOT = 3  # junctions this few pixels apart are one
_WINDOW = 1.2  # the standard deviation of the window in which a point moves to the ridge
_BORDER = 4
_ROWS, _COLUMNS = (0, 1, 0, -1, 1, 1, -1, -1), (1, 0, -1, 0, 1, -1, -1, 1)
_OPPOSITE = (2, 3, 0, 1, 6, 7, 4, 5)


def traced(heights: Floats, band: Mask) -> list[Floats]:
    """The edges of the ridges' graph within `band`, in pixels. Edges that meet end on the very same point."""
    skeleton = np.pad(skeletonize(band), _BORDER)
    for _ in range(2):
        _prune(skeleton, *_chains(skeleton))
    pixels, starts, degrees = _chains(skeleton)
    points = _on_ridge(pixels, np.pad(heights.astype(np.float32), _BORDER)) - _BORDER
    kept = _merge_knots(points, pixels, starts, degrees)
    _smooth(points, starts)
    return [points[starts[index] : starts[index + 1]] for index in np.flatnonzero(kept)]


@kernel
def _chains(skeleton: Mask) -> tuple[Ints, Ints, Ints]:
    """Runs of pixels (P, 2) between ends and junctions, where each starts (C + 1,), and its ends' degrees (C, 2)."""
    rows, columns = np.nonzero(skeleton)
    links, degree = np.zeros(skeleton.shape, np.uint8), np.zeros(skeleton.shape, np.uint8)
    for i in range(len(rows)):
        y, x = rows[i], columns[i]
        for way in range(8):
            down, across = _ROWS[way], _COLUMNS[way]
            # A diagonal counts only where no two straight steps lead the same way.
            if skeleton[y + down, x + across] and (way < 4 or not (skeleton[y + down, x] or skeleton[y, x + across])):
                links[y, x] |= 1 << way
                degree[y, x] += 1
    pixels, starts = np.empty((8 * len(rows), 2), np.int64), np.zeros(4 * len(rows) + 1, np.int64)
    degrees = np.zeros((4 * len(rows), 2), np.int64)
    used = count = 0
    for loops in (False, True):
        for i in range(len(rows)):
            lone = degree[rows[i], columns[i]] == 0 and not loops
            while lone or (links[rows[i], columns[i]] and (loops or degree[rows[i], columns[i]] != 2)):
                y, x, lone = rows[i], columns[i], False
                pixels[used, 0], pixels[used, 1], degrees[count, 0] = x, y, degree[y, x]
                used += 1
                while links[y, x] and (used == starts[count] + 1 or degree[y, x] == 2):
                    way = 0
                    while not links[y, x] >> way & 1:
                        way += 1
                    links[y, x] ^= 1 << way
                    y, x = y + _ROWS[way], x + _COLUMNS[way]
                    links[y, x] ^= 1 << _OPPOSITE[way]
                    pixels[used, 0], pixels[used, 1] = x, y
                    used += 1
                degrees[count, 1] = degree[y, x]
                count += 1
                starts[count] = used
    return pixels[:used], starts[: count + 1], degrees[:count]


@kernel
def _prune(skeleton: Mask, pixels: Ints, starts: Ints, degrees: Ints) -> None:
    for chain in range(len(degrees)):
        first, last, one, other = starts[chain], starts[chain + 1], degrees[chain, 0], degrees[chain, 1]
        if last - first <= _SPUR and min(one, other) == 1 and max(one, other) > 2:
            for i in range(first + (one > 2), last - (other > 2)):
                skeleton[pixels[i, 1], pixels[i, 0]] = False


@kernel
def _on_ridge(pixels: Ints, heights: Floats) -> Floats:
    """Mean shift."""
    points = np.empty((len(pixels), 2))
    for i in range(len(pixels)):
        x, y = float(pixels[i, 0]), float(pixels[i, 1])
        for _ in range(2):
            total, sum_x, sum_y = 1e-9, 1e-9 * x, 1e-9 * y
            for row in range(pixels[i, 1] - 2, pixels[i, 1] + 3):
                for column in range(pixels[i, 0] - 2, pixels[i, 0] + 3):
                    near = math.exp(-((column - x) ** 2 + (row - y) ** 2) / (2 * _WINDOW**2))
                    weight = heights[row, column] ** 2 * near
                    total, sum_x, sum_y = total + weight, sum_x + weight * column, sum_y + weight * row
            x, y = sum_x / total, sum_y / total
        points[i, 0], points[i, 1] = x, y
    return points


@kernel
def _merge_knots(points: Floats, pixels: Ints, starts: Ints, degrees: Ints) -> Mask:
    """Thinning turns a crossing into two junctions. Move their ends together, and say which chains are left."""
    kept = np.ones(len(degrees), np.bool_)
    tips = np.concatenate((starts[:-1], starts[1:] - 1))
    nodes = pixels[:, 0] * 65536 + pixels[:, 1]
    for chain in range(len(degrees)):
        first, last = starts[chain], starts[chain + 1] - 1
        if last - first <= _KNOT and min(degrees[chain, 0], degrees[chain, 1]) > 2:
            x, y = (points[first, 0] + points[last, 0]) / 2, (points[first, 1] + points[last, 1]) / 2
            if math.hypot(points[first, 0] - x, points[first, 1] - y) <= _KNOT / 2:
                kept[chain], one, other = False, nodes[first], nodes[last]
                for tip in tips:
                    if nodes[tip] == one or nodes[tip] == other:
                        nodes[tip], points[tip, 0], points[tip, 1] = one, x, y
    return kept


@kernel
def _smooth(points: Floats, starts: Ints) -> None:
    for chain in range(len(starts) - 1):
        for axis in range(2):
            before = points[starts[chain], axis]
            for i in range(starts[chain] + 1, starts[chain + 1] - 1):
                before, points[i, axis] = points[i, axis], (before + 2 * points[i, axis] + points[i + 1, axis]) / 4
