"""Polylines: arrays (N, 2) of points, x right and y down. A closed one ends on its first point."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

import numpy as np

from deep3dsketch.arrays import Floats

_STRAIGHT_ON = -0.8  # the largest cosine between two lines at a junction that are one stroke
_HEADING_POINTS = 7

End = tuple[int, int]  # a line's index, and 0 for its start or 1 for its end


def arc_lengths(line: Floats) -> Floats:
    """(N,) the distance along the line to each point."""
    return np.concatenate([[0], np.hypot(*(line[1:] - line[:-1]).T).cumsum()])


def resampled(line: Floats, spacing: float = 1.0) -> Floats:
    """Evenly spaced points from end to end."""
    along = arc_lengths(line)
    places = np.linspace(0, along[-1], round(along[-1] / spacing) + 1)
    return np.stack([np.interp(places, along, line[:, 0]), np.interp(places, along, line[:, 1])], axis=1)


def normals_along(lines: Sequence[Floats]) -> Floats:
    """(N, 2) at each point of each line, with length 1, or 0 at a dot."""
    points, lengths = np.concatenate(lines), np.array([len(line) for line in lines])
    lasts = (lengths.cumsum() - 1).repeat(lengths)
    firsts, indices = lasts + 1 - lengths.repeat(lengths), np.arange(len(points))
    normals = (points[np.minimum(indices + 1, lasts)] - points[np.maximum(indices - 1, firsts)])[:, ::-1] * (1, -1)
    return np.asarray(normals / (np.linalg.norm(normals, axis=1, keepdims=True) + 1e-9))


def transformed(points: Floats, homography: Floats) -> Floats:
    moved: Floats = points @ homography[:, :-1].T + homography[:, -1]
    return moved[:, :-1] / moved[:, -1:]


def homography_between(source: Floats, target: Floats) -> Floats:
    """The one that takes four points (4, 2) to four others."""
    whole = np.column_stack([source, np.ones(4)])
    rows = np.block([[whole, 0 * whole, -source * target[:, :1]], [0 * whole, whole, -source * target[:, 1:]]])
    return np.append(np.linalg.solve(rows, target.T.ravel()), 1).reshape(3, 3)


def heading(line: Floats) -> complex:
    """The way in which it leaves its first point, with length 1."""
    way = complex(*line[:_HEADING_POINTS][-1]) - complex(*line[0])
    return way / (abs(way) or 1)


def joined(edges: Sequence[Floats]) -> list[Floats]:
    """Edges that share their ends as strokes, which run straight on through junctions as a pen does."""
    partners, unused, strokes = _partners(edges), set(range(len(edges))), []
    ends = [(index, side) for index in range(len(edges)) for side in (0, 1)]
    for first in sorted(ends, key=partners.__contains__):  # loose ends first; what is left is loops
        pieces: list[Floats] = []
        end: End | None = first
        while end and end[0] in unused:
            index, side = end
            unused.remove(index)
            pieces.append(edges[index][:: 1 - 2 * side][bool(pieces) :])
            end = partners.get((index, 1 - side))
        if pieces:
            strokes.append(np.concatenate(pieces))
    return strokes


def _partners(edges: Sequence[Floats]) -> dict[End, End]:
    meetings: dict[complex, dict[End, complex]] = defaultdict(dict)
    for index, edge in enumerate(edges):
        for side, line in enumerate((edge, edge[::-1])):
            meetings[complex(*line[0])][index, side] = heading(line)
    partners: dict[End, End] = {}
    for headings in meetings.values():
        pairs = sorted(((headings[a] * headings[b].conjugate()).real, a, b) for a, b in combinations(headings, 2))
        for cosine, a, b in pairs:
            if (cosine < _STRAIGHT_ON or len(headings) == 2) and a not in partners and b not in partners:
                partners[a], partners[b] = b, a
    return partners
