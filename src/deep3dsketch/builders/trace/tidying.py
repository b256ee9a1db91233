"""Lines as they were meant: without the hand's tremor, and straight, square or round where they nearly are."""

import itertools
from collections.abc import Sequence

import numpy as np
import shapely
from scipy import ndimage, sparse

from deep3dsketch.arrays import Floats, Ints
from deep3dsketch.geometry.polygons import linework
from deep3dsketch.sketch.polylines import arc_lengths, resampled

_TREMOR = 2.0  # the blur along a line
_CORNER = np.radians(38)
_SQUARE = np.tan(np.radians(10))  # a line this near to level or upright was meant to be


def corners(line: Floats, tolerance: float = 3.0) -> Ints:
    """The indices of a line's ends, and of the points where it turns sharply. Its points are a unit apart."""
    simple = shapely.get_coordinates(shapely.LineString(line).simplify(tolerance, preserve_topology=False))
    found = np.abs((simple[1:-1] @ (1, 1j))[:, None] - line @ (1, 1j)).argmin(axis=1)
    plane, reach = line @ (1, 1j), round(3 * tolerance)
    before, after = plane[(found - reach).clip(0)], plane[(found + reach).clip(max=len(line) - 1)]
    turns = np.abs(np.angle((after - plane[found]) * np.conj(plane[found] - before)))
    return np.unique([0, *found[turns > _CORNER], len(line) - 1])


def between_corners(line: Floats) -> list[Floats]:
    line = resampled(line)
    if len(line) < 10:
        return [line]
    cuts = corners(line)
    return [line[start : end + 1] for start, end in itertools.pairwise(cuts)]


def bow(line: Floats) -> float:
    """How far a line strays from the straight way between its ends."""
    plane = (line - line[0]) @ (1, 1j)
    if abs(plane[-1]) < 1:
        return float(np.abs(plane).max())
    return float(np.abs((plane * np.conj(plane[-1])).imag).max() / abs(plane[-1]))


def is_wavy(line: Floats) -> bool:
    """Water and smoke bend one way and then the other, again and again."""
    steps = np.diff(shapely.get_coordinates(shapely.LineString(line).simplify(1.3)) @ (1, 1j))
    turns = np.angle(steps[1:] * np.conj(steps[:-1]))
    return bool(np.count_nonzero(np.diff(np.sign(turns[np.abs(turns) > 0.35]))) > 2)


def _sides(lines: Sequence[Floats], tolerance: float) -> Floats:
    """The steps, as complex numbers, of the lines simplified."""
    simple = shapely.get_parts(linework(lines).simplify(tolerance, preserve_topology=False))
    return np.concatenate([np.zeros(1), *(np.diff(shapely.get_coordinates(line) @ (1, 1j)) for line in simple)])


def straightness(lines: Sequence[Floats]) -> float:
    """The share of the ink that runs in straight lines which are long, level or upright."""
    sides = _sides(lines, 2.5)
    lengths = np.abs(sides)
    straight = (lengths > 62) | ((lengths > 18) & (np.minimum(abs(sides.real), abs(sides.imag)) < 0.1 * lengths))
    return float(lengths[straight].sum() / (lengths.sum() + 1e-9))


def squareness(lines: Sequence[Floats]) -> float:
    """The share of the ink that runs nearly level or upright."""
    sides = _sides(lines, 4)
    return float(np.abs(sides) @ (np.cos(4 * np.angle(sides)) > 0.65) / (np.abs(sides).sum() + 1e-9))


def unrotated(lines: Sequence[Floats]) -> list[Floats]:
    """Lines that run square to one another on a tilted page, turned level about their middle."""
    sides = _sides(lines, 5)
    weights = np.abs(sides) ** 2
    agreement = weights @ np.exp(4j * np.angle(sides)) / (weights.sum() + 1e-9)
    if abs(agreement) < 0.72 or not 0.07 < abs(tilt := np.angle(agreement) / 4) < 0.6:
        return list(lines)
    centre, cos, sin = np.concatenate(lines).mean(axis=0), np.cos(tilt), np.sin(tilt)
    return [(line - centre) @ [[cos, -sin], [sin, cos]] + centre for line in lines]


def steadied(line: Floats, *, rigid: bool) -> Floats:
    """The same ends and corners, with smooth or straight lines between them."""
    if 1 < np.hypot(*(line[0] - line[-1])) < 9 and bow(line) < 0.6:
        return line[[0, -1]]
    pieces = []
    for piece in between_corners(line):
        if len(piece) < 3 or bow(piece) < (1.8 + 0.035 * len(piece) if rigid else 0.012 * len(piece)):
            pieces.append(piece[[0, -1]])
        else:
            margin = min(round(4 * _TREMOR), len(piece) - 1)
            # Mirrored through its ends, so that they stay where they are.
            padded = np.concatenate(
                [2 * piece[0] - piece[margin:0:-1], piece, 2 * piece[-1] - piece[-2 : -margin - 2 : -1]]
            )
            smooth = ndimage.gaussian_filter1d(padded, min(_TREMOR, len(piece) / 12), axis=0)[margin:-margin]
            pieces.append(shapely.get_coordinates(shapely.LineString(smooth).simplify(0.2)))
    return np.concatenate([*[line[:1], *(piece[1:] for piece in pieces)][:-1], pieces[-1][1:-1], line[-1:]])


def circle_of(line: Floats) -> tuple[Floats, float, float]:
    """The least-squares circle's centre and radius, and the RMS distance of the points from it."""
    solution = np.linalg.lstsq(np.column_stack([2 * line, np.ones(len(line))]), (line**2).sum(axis=1))[0]
    distances = np.hypot(*(line - solution[:2]).T)
    return solution[:2], float(distances.mean()), float(distances.std())


def rounded(line: Floats, slack: float) -> Floats:
    """A loop that is within `slack` of its radius from a circle becomes that circle."""
    length = arc_lengths(line)[-1]
    if length < 14 or np.hypot(*(line[0] - line[-1])) > 0.06 * length:
        return line
    points = resampled(line)
    centre, radius, error = circle_of(points)
    if error > min(slack * radius + 0.3, 3.5) or length > 2.3 * np.pi * radius:
        return line
    offsets = points - centre
    result: Floats = centre + offsets * (radius / np.hypot(*offsets.T).clip(1e-9))[:, None]
    return result


def squared(lines: Sequence[Floats], slack: float = 1.0) -> list[Floats]:
    """Nearly level and upright sides made exactly so. Lines that share a point still share it."""
    points, index = np.unique(np.concatenate(lines), axis=0, return_inverse=True)
    stops = np.cumsum([len(line) for line in lines])
    starts = np.setdiff1d(np.arange(stops[-1]), stops - 1)
    ends = np.stack([index[starts], index[starts + 1]])
    spans = np.abs(points[ends[0]] - points[ends[1]])
    for axis in range(2):
        along, across = spans[:, 1 - axis], spans[:, axis]
        tied = ends[:, (along > 9) & (across < slack * np.minimum(_SQUARE * along + 0.7, 14))]
        links = sparse.coo_array((np.ones(tied.shape[1]), tuple(tied)), shape=(len(points),) * 2)
        _, groups = sparse.csgraph.connected_components(links, directed=False)
        moves = (np.bincount(groups, points[:, axis]) / np.bincount(groups))[groups] - points[:, axis]
        gentle = np.bincount(groups, np.abs(moves) > 8 * slack) == 0  # otherwise it is a slope or a curve
        points[:, axis] += moves * gentle[groups]
    return np.split(points[index], stops[:-1])
