"""How one face covers a pixel, and how that pulls on its corners.

The CPU's kernels call these with `Lanes` of sixteen pixels. Positions are in pixels,
with pixel (row, column) centred at x = column, y = row.
"""

import math
from typing import Any

import numpy as np

from deep3dsketch.arrays import Floats, Ints, inlined
from deep3dsketch.render.simd import Lanes, where

CUTOFF = 1e-4  # a face that covers an outside pixel less than this is skipped
REACH = np.float32(math.log(1 / CUTOFF - 1))  # the same, as d²/sigma
OPAQUE = 1e-6  # clearness below this counts as none, so that hidden tiles cost nothing
FAR = np.float32(1e9)  # squares of larger coordinates would overflow float32
# Python's own floats would turn the arithmetic into float64.
ZERO, ONE = np.float32(0), np.float32(1)

Three = tuple[Any, Any, Any]
Edge = tuple[Any, Any, Any, Any, Any]  # start x and y, run in x and y, 1 / length²
Face = tuple[Edge, Edge, Edge, Any]  # and the sign of its area


@inlined
def _least(a: Lanes, b: Lanes) -> Lanes:
    return where(a < b, a, b)


@inlined
def _edge(ax: Any, ay: Any, bx: Any, by: Any) -> Edge:
    dx, dy = bx - ax, by - ay
    return ax, ay, dx, dy, ONE / (dx * dx + dy * dy + np.float32(1e-12))


@inlined
def corners_of(points: Floats, faces: Ints, f: int) -> tuple[Three, Three]:
    """A face's three x and its three y."""
    a, b, c = faces[f, 0], faces[f, 1], faces[f, 2]
    return (points[a, 0], points[b, 0], points[c, 0]), (points[a, 1], points[b, 1], points[c, 1])


@inlined
def face_of(xs: Three, ys: Three) -> Face:
    ab, bc, ca = _edge(xs[0], ys[0], xs[1], ys[1]), _edge(xs[1], ys[1], xs[2], ys[2]), _edge(xs[2], ys[2], xs[0], ys[0])
    one, other = ab[2] * bc[3], ab[3] * bc[2]
    # An area within rounding error has no inside, or pixels along the face's line could land in it.
    noise = np.float32(1e-6) * (abs(one) + abs(other))
    return ab, bc, ca, np.float32((one - other > noise) - (other - one > noise))


@inlined
def span_of(places: Three, reach: Any, shift: int, first: int, last: int) -> tuple[int, int]:
    """The runs of 2**shift pixels, within [first, last), that hold a pixel in reach of three coordinates."""
    a, b, c = places
    if not abs(a) + abs(b) + abs(c) < FAR:
        return 0, 0
    low, high = np.int64(math.ceil(min(a, b, c) - reach)), np.int64(math.floor(max(a, b, c) + reach))
    return max(int(low) >> shift, first), min((int(high) >> shift) + 1, last)


@inlined
def _nearest_on(edge: Edge, x: Lanes, y: Lanes) -> tuple[Lanes, Lanes, Lanes, Lanes, Lanes]:
    """Squared distance to the edge, the way from it in x and y, the share along it, and the pixel's side."""
    ax, ay, dx, dy, inverse_length = edge
    x, y = x - ax, y - ay
    along = x * (dx * inverse_length) + y * (dy * inverse_length)
    along = _least(where(along > ZERO, along, ZERO), ONE)
    away_x, away_y = x - along * dx, y - along * dy
    return away_x * away_x + away_y * away_y, away_x, away_y, along, y * dx - x * dy


@inlined
def _odds(ab: Lanes, bc: Lanes, ca: Lanes, winding: Any, sharpness: Any) -> tuple[Lanes, Lanes]:
    """exp(s * d² / sigma), as a short series raised to the 32nd power; and s / sigma."""
    inside = _least(_least(ab[4] * winding, bc[4] * winding), ca[4] * winding) > ZERO
    slope = where(inside, sharpness, -sharpness)
    logit = _least(_least(ab[0], bc[0]), ca[0]) * slope
    x = _least(where(logit > -REACH, logit, ZERO), np.float32(20)) * np.float32(1 / 32)
    power = ONE + x * (ONE + x * (np.float32(1 / 2) + x * (np.float32(1 / 6) + x * np.float32(1 / 24))))
    for _ in range(5):
        power = power * power
    return where(logit > -REACH, power, ZERO), slope


@inlined
def odds_at(face: Face, x: Lanes, y: Lanes, sharpness: Any) -> Lanes:
    """D / (1 - D), or 0 past the cut-off."""
    ab, bc, ca, winding = face
    return _odds(_nearest_on(ab, x, y), _nearest_on(bc, x, y), _nearest_on(ca, x, y), winding, sharpness)[0]


@inlined
def pull_at(face: Face, x: Lanes, y: Lanes, sharpness: Any, weight: Lanes) -> tuple[Lanes, Lanes, Lanes, Lanes]:
    """The pull in x and y, and the shares of it that corners a and b take; c takes the rest.

    `weight` is the loss's gradient at the pixel times its clearness, the product of 1 - D over all faces. The
    loss's gradient at a corner is -2 times its share of the pull.
    """
    ab, bc, ca = _nearest_on(face[0], x, y), _nearest_on(face[1], x, y), _nearest_on(face[2], x, y)
    odds, slope = _odds(ab, bc, ca, face[3], sharpness)
    strength = weight * slope * odds / (ONE + odds)
    is_bc, is_ca = bc[0] < ab[0], ca[0] < _least(ab[0], bc[0])
    return (
        strength * where(is_ca, ca[1], where(is_bc, bc[1], ab[1])),
        strength * where(is_ca, ca[2], where(is_bc, bc[2], ab[2])),
        where(is_ca, ca[3], where(is_bc, ZERO, ONE - ab[3])),
        where(is_ca, ZERO, where(is_bc, ONE - bc[3], ab[3])),
    )
