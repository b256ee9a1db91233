"""Fairing a silhouette. Each wobble that is left in it would run across the whole solid as a ripple."""

from itertools import pairwise

import numpy as np
import shapely
from scipy import ndimage

from deep3dsketch.arrays import Floats
from deep3dsketch.builders.trace.tidying import bow, squared
from deep3dsketch.geometry.polygons import Shape, polygons, rings
from deep3dsketch.sketch.polylines import resampled

_WOBBLE, _BLUR = 1.3, 6.0
_BOW = 0.025  # of its length: on what is rigid, a side that bends less is straight
_CORNER, _ARM = np.radians(36), 3  # a corner turns this much between the points so far to either side


def faired(shape: Shape, *, rigid: bool) -> Shape:
    """With the same corners, and straight or smooth lines between them."""
    pieces = [
        shapely.Polygon(outer, holes)
        for piece in polygons(shape)
        for outer, *holes in [(_faired(ring, rigid) for ring in rings(piece))]
    ]
    return shapely.union_all(shapely.make_valid(pieces, method="structure", keep_collapsed=False))


def _faired(ring: Floats, rigid: bool) -> Floats:
    simple = shapely.get_coordinates(shapely.LinearRing(ring).simplify(_WOBBLE))[:-1] @ (1, 1j)
    points = shapely.get_coordinates(shapely.LinearRing(ring).segmentize(1))[:-1] @ (1, 1j)
    if len(points) < 10 * _ARM:
        return ring
    knots = np.unique(np.abs(simple[:, None] - points).argmin(axis=1))
    turns = np.abs(np.angle((np.roll(points, -_ARM) - points) * np.conj(points - np.roll(points, _ARM))))
    if not len(corners := knots[turns[knots] > _CORNER]):
        return ring
    points, knots = np.tile(points, 2).view(float).reshape(-1, 2), np.append(knots, knots + len(points))
    ends = [*corners, corners[0] + len(turns)]
    sides = [
        _smooth(side)
        if ((start < knots) & (knots < end)).any() and bow(side) > rigid * _BOW * len(side)
        else side[[0, -1]]
        for start, end in pairwise(ends)
        for side in [points[start : end + 1]]
    ]
    return squared([np.concatenate([*(side[:-1] for side in sides), sides[0][:1]])], slack=0.35)[0]


def _smooth(line: Floats) -> Floats:
    """Twicing keeps an arc from shrinking, and mirroring through the ends keeps those in place."""
    if len(line := resampled(line)) < 6:
        return line
    margin, blur = len(line) - 1, min(_BLUR, len(line) / 8)
    padded = np.pad(line, ((margin, margin), (0, 0)), mode="reflect", reflect_type="odd")
    once = ndimage.gaussian_filter1d(padded, blur, axis=0)
    twice = once + ndimage.gaussian_filter1d(padded - once, 2 * blur, axis=0)
    return np.asarray(shapely.LineString(twice[margin:-margin]).simplify(0.2).coords)
