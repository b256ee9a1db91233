"""How one face covers a pixel, and how that pulls on its corners.

The CPU's kernels call these with `Lanes` of eight pixels. Positions are in pixels, from a pixel near the face.
"""

import math
from typing import Any

import numpy as np

from deep3dsketch.arrays import inlined
from deep3dsketch.render.simd import Lanes, least, most, where

CUTOFF = 1e-4  # a face that covers an outside pixel less than this is skipped
REACH = np.float32(math.log(1 / CUTOFF - 1))  # the same, as d²/sigma
OPAQUE = 1e-6  # clearness below this counts as none, so that hidden tiles cost nothing
FAR = np.float32(1e9)  # squares of larger coordinates would overflow float32
# Python's own floats would turn the arithmetic into float64.
ZERO, HALF, ONE = np.float32(0), np.float32(0.5), np.float32(1)
_TINY = np.float32(1e-12)

Point = tuple[Any, Any]
# Its direction, with the face on its left; how far the origin lies along it from its middle, and inward from it;
# minus and plus half its length; and what a step along it adds to the share of its end.
Edge = tuple[Any, Any, Any, Any, Any, Any, Any]
Face = tuple[Edge, Edge, Edge]


@inlined
def _run(start: Point, end: Point, stretch: Any) -> tuple[Any, Any, Any, Any]:
    """Direction, length and its inverse. Between equal points, all are 0."""
    x, y = end[0] - start[0] + stretch, end[1] - start[1]
    length = np.sqrt(x * x + y * y)
    inverse = where(length > _TINY, ONE / length, ZERO)
    return x * inverse, y * inverse, length, inverse


@inlined
def _edge(start: Point, run: tuple[Any, Any, Any, Any], winding: Any) -> Edge:
    x, y, half = run[0] * winding, run[1] * winding, run[2] * HALF
    along = where(run[3] > ZERO, -(x * start[0] + y * start[1]) - half * winding, FAR)  # no length, so never nearest
    return x, y, along, y * start[0] - x * start[1], -half, half, run[3] * winding


@inlined
def face_of(a: Point, b: Point, c: Point) -> Face:
    bc, ca = _run(b, c, ZERO), _run(c, a, ZERO)
    ab = _run(a, b, where(bc[3] + ca[3] > ZERO, ZERO, np.float32(1e-9)))  # a point still needs one edge
    # Unlike its area, the sines of its angles give even a needle's winding.
    turns = ab[0] * bc[1] - ab[1] * bc[0] + bc[0] * ca[1] - bc[1] * ca[0] + ca[0] * ab[1] - ca[1] * ab[0]
    winding = where(turns > ZERO, ONE, -ONE)
    return _edge(a, ab, winding), _edge(b, bc, winding), _edge(c, ca, winding)


@inlined
def _nearest_on(edge: Edge, x: Lanes, y: Lanes) -> tuple[Lanes, Lanes, Lanes, Lanes]:
    """Squared distance to the edge; the way from it, along and inward; and where on it that way starts."""
    along, inward = x * edge[0] + (y * edge[1] + edge[2]), y * edge[0] + (edge[3] - x * edge[1])
    foot = least(most(along, edge[4]), edge[5])
    beyond = along - foot
    return beyond * beyond + inward * inward, beyond, inward, foot


@inlined
def _signed(ab: Lanes, bc: Lanes, ca: Lanes) -> Lanes:
    # Inside, the depth is d itself. Unlike a test of sides, this cannot put a pixel inside a sliver by rounding.
    depth = most(least(least(ab[2], bc[2]), ca[2]), ZERO)
    return (depth + depth) * depth - least(least(ab[0], bc[0]), ca[0])


@inlined
def signed_square(face: Face, x: Lanes, y: Lanes) -> Lanes:
    """s * d²."""
    return _signed(_nearest_on(face[0], x, y), _nearest_on(face[1], x, y), _nearest_on(face[2], x, y))


@inlined
def slopes(face: Face, x: Lanes, y: Lanes) -> tuple[Lanes, Lanes, Lanes, Lanes, Lanes]:
    """s * d²; the way in x and y from the nearest edge; and the shares of corners a and b in where that starts."""
    ab, bc, ca = _nearest_on(face[0], x, y), _nearest_on(face[1], x, y), _nearest_on(face[2], x, y)
    is_bc, is_ca = bc[0] < ab[0], ca[0] < least(ab[0], bc[0])
    beyond, inward = where(is_ca, ca[1], where(is_bc, bc[1], ab[1])), where(is_ca, ca[2], where(is_bc, bc[2], ab[2]))
    run_x = where(is_ca, face[2][0], where(is_bc, face[1][0], face[0][0]))
    run_y = where(is_ca, face[2][1], where(is_bc, face[1][1], face[0][1]))
    of_b = ab[3] * face[0][6] + HALF
    return (
        _signed(ab, bc, ca),
        beyond * run_x - inward * run_y,
        beyond * run_y + inward * run_x,
        where(is_ca, ca[3] * face[2][6] + HALF, where(is_bc, ZERO, ONE - of_b)),
        where(is_ca, ZERO, where(is_bc, HALF - bc[3] * face[1][6], of_b)),
    )


@inlined
def odds_of(signed: Lanes, sharpness: Any) -> Lanes:
    """D / (1 - D) = exp(s * d² / sigma), as a short series raised to the 32nd power. It is 0 past the cut-off."""
    x = signed * (sharpness * np.float32(1 / 32))
    power = (ONE + x) + (x * x) * (HALF + x * (np.float32(1 / 6) + x * np.float32(1 / 24)))
    for _ in range(5):
        power = power * power
    return where(x > -REACH * np.float32(1 / 32), power, ZERO)
