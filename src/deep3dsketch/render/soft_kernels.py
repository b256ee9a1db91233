"""The soft rasterizer's inner loops, over 4x4 tiles of pixels.

Positions are in pixels, with pixel (row, column) centred at x = column, y = row. What is stored for a pixel is
its clearness, the product of 1 - D over all faces, which is all that the backward pass needs:
d clearness / d logit = -clearness * D.
"""

import math
from typing import Any

import numpy as np

from deep3dsketch.arrays import Floats, Ints, inlined, kernel
from deep3dsketch.render.lanes import COUNT, Lanes, any_of, load, repeat, store, total, where

TILE = 4
CUTOFF = 1e-4  # a face that covers an outside pixel less than this is skipped
_REACH = math.log(1 / CUTOFF - 1)  # the same, as d²/sigma
_OPAQUE = 1e-6  # clearness below this counts as none, so that hidden tiles cost nothing
_FAR = 1e9  # in pixels; squares of larger coordinates would overflow float32
_TILE_X = np.tile(np.arange(TILE, dtype=np.float32), TILE)
_TILE_Y = np.repeat(np.arange(TILE, dtype=np.float32), TILE)

Edge = tuple[Any, Any, Any, Any, Any]  # start x and y, run in x and y, 1 / length²
Face = tuple[Edge, Edge, Edge, Any]  # and the sign of its area


@inlined
def _least(a: Lanes, b: Lanes) -> Lanes:
    return where(a < b, a, b)


@inlined
def _edge(ax: Any, ay: Any, bx: Any, by: Any) -> Edge:
    dx, dy = bx - ax, by - ay
    return ax, ay, dx, dy, np.float32(1) / (dx * dx + dy * dy + np.float32(1e-12))


@inlined
def _face(points: Floats, a: int, b: int, c: int) -> Face:
    ab = _edge(points[a, 0], points[a, 1], points[b, 0], points[b, 1])
    bc = _edge(points[b, 0], points[b, 1], points[c, 0], points[c, 1])
    ca = _edge(points[c, 0], points[c, 1], points[a, 0], points[a, 1])
    one, other = ab[2] * bc[3], ab[3] * bc[2]
    # An area within rounding error has no inside, or pixels along the face's line could land in it.
    noise = np.float32(1e-6) * (abs(one) + abs(other))
    return ab, bc, ca, np.float32((one - other > noise) - (other - one > noise))


@inlined
def _tile_span(a: Any, b: Any, c: Any, reach: Any, first: int, last: int) -> tuple[int, int]:
    """The tiles within [first, last) that hold a pixel in reach of three coordinates."""
    if not abs(a) + abs(b) + abs(c) < np.float32(_FAR):
        return 0, 0
    low, high = math.ceil(min(a, b, c) - reach), math.floor(max(a, b, c) + reach)
    return max(low >> 2, first), min((high >> 2) + 1, last)


@inlined
def _nearest_on(edge: Edge, x: Lanes, y: Lanes) -> tuple[Lanes, Lanes, Lanes, Lanes, Lanes]:
    """Squared distance to the edge, the way from it in x and y, the share along it, and the pixel's side."""
    ax, ay, dx, dy, inverse_length = edge
    x, y = x - ax, y - ay
    along = x * (dx * inverse_length) + y * (dy * inverse_length)
    along = _least(where(along > 0.0, along, 0.0), 1.0)
    away_x, away_y = x - along * dx, y - along * dy
    return away_x * away_x + away_y * away_y, away_x, away_y, along, y * dx - x * dy


@inlined
def _logit(ab: Lanes, bc: Lanes, ca: Lanes, winding: Any, sharpness: Any) -> tuple[Lanes, Lanes]:
    """s * d² / sigma, and s / sigma."""
    inside = _least(_least(ab[4] * winding, bc[4] * winding), ca[4] * winding) > 0.0
    slope = where(inside, sharpness, -sharpness)
    return _least(_least(ab[0], bc[0]), ca[0]) * slope, slope


@inlined
def _odds(logit: Lanes) -> Lanes:
    """D / (1 - D), that is exp(logit), as a short series raised to the 32nd power; 0 past the cut-off."""
    x = _least(where(logit > -_REACH, logit, 0.0), 20.0) * (1 / 32)
    power = 1.0 + x * (1.0 + x * (1 / 2 + x * (1 / 6 + x * (1 / 24))))
    for _ in range(5):
        power = power * power
    return where(logit > -_REACH, power, 0.0)


@kernel
def forward(
    points: Floats,
    faces: Ints,
    sharpness: Any,
    first_row: int,
    last_row: int,
    clearness: Floats,
    picture: Floats,
) -> None:
    """Fill a band of tile rows in `clearness` (B, tiles, tiles, 16) and in `picture` (B, size, size)."""
    tiles = clearness.shape[1]
    reach = np.float32(math.sqrt(_REACH / sharpness))
    tile_x, tile_y = load(_TILE_X, 0), load(_TILE_Y, 0)
    for item in range(len(points)):
        corners, clear = points[item], clearness[item]
        for tile in range(first_row * tiles, last_row * tiles):
            store(clear, tile * COUNT, repeat(1.0))
        for f in range(len(faces)):
            a, b, c = faces[f, 0], faces[f, 1], faces[f, 2]
            top, bottom = _tile_span(corners[a, 1], corners[b, 1], corners[c, 1], reach, first_row, last_row)
            left, right = _tile_span(corners[a, 0], corners[b, 0], corners[c, 0], reach, 0, tiles)
            ab, bc, ca, winding = _face(corners, a, b, c)
            for row in range(top, bottom):
                y = tile_y + row * TILE
                for column in range(left, right):
                    start = (row * tiles + column) * COUNT
                    before = load(clear, start)
                    if not any_of(before > 0.0):
                        continue
                    x = tile_x + column * TILE
                    near = _nearest_on(ab, x, y), _nearest_on(bc, x, y), _nearest_on(ca, x, y)
                    logit, _ = _logit(near[0], near[1], near[2], winding, sharpness)
                    after = before / (1.0 + _odds(logit))
                    store(clear, start, where(after > _OPAQUE, after, 0.0))
        size = picture.shape[1]
        for row in range(first_row * TILE, min(last_row * TILE, size)):
            line, source = picture[item, row], clear[row >> 2]
            start = (row & 3) * TILE
            for tile in range(size >> 2):  # whole tiles have a fixed width, which the compiler unrolls
                for k in range(TILE):
                    line[np.uint64(tile * TILE + k)] = np.float32(1) - source[np.uint64(tile), np.uint64(start + k)]
            for column in range(size & -TILE, size):
                line[column] = 1 - source[column >> 2, start + (column & 3)]


@kernel
def backward(
    points: Floats,
    faces: Ints,
    sharpness: Any,
    first_row: int,
    last_row: int,
    clearness: Floats,
    picture_gradient: Floats,
    gradient: Floats,
) -> None:
    """Add a band's share of the gradient with respect to `points` to `gradient` (B, V, 2)."""
    tiles, size = clearness.shape[1], picture_gradient.shape[1]
    reach = np.float32(math.sqrt(_REACH / sharpness))
    tile_x, tile_y = load(_TILE_X, 0), load(_TILE_Y, 0)
    weights = np.zeros((last_row - first_row, tiles, COUNT), dtype=np.float32)
    for item in range(len(points)):
        corners, pulls = points[item], gradient[item]
        for row in range(first_row * TILE, min(last_row * TILE, size)):
            line, target = picture_gradient[item, row], weights[(row >> 2) - first_row]
            start = (row & 3) * TILE
            for tile in range(size >> 2):
                for k in range(TILE):
                    target[np.uint64(tile), np.uint64(start + k)] = line[np.uint64(tile * TILE + k)]
            for column in range(size & -TILE, size):
                target[column >> 2, start + (column & 3)] = line[column]
        clear = clearness[item, first_row:last_row]
        for start in range(0, weights.size, COUNT):
            store(weights, start, load(weights, start) * load(clear, start))
        for f in range(len(faces)):
            a, b, c = faces[f, 0], faces[f, 1], faces[f, 2]
            top, bottom = _tile_span(corners[a, 1], corners[b, 1], corners[c, 1], reach, first_row, last_row)
            left, right = _tile_span(corners[a, 0], corners[b, 0], corners[c, 0], reach, 0, tiles)
            ab, bc, ca, winding = _face(corners, a, b, c)
            ax = ay = bx = by = all_x = all_y = repeat(0.0)
            pulled = False
            for row in range(top, bottom):
                y = tile_y + row * TILE
                for column in range(left, right):
                    weight = load(weights, ((row - first_row) * tiles + column) * COUNT)
                    if not any_of(weight * weight > 0.0):
                        continue
                    x = tile_x + column * TILE
                    on_ab, on_bc, on_ca = _nearest_on(ab, x, y), _nearest_on(bc, x, y), _nearest_on(ca, x, y)
                    logit, slope = _logit(on_ab, on_bc, on_ca, winding, sharpness)
                    odds = _odds(logit)
                    strength = weight * slope * odds / (1.0 + odds)
                    is_bc, is_ca = on_bc[0] < on_ab[0], on_ca[0] < _least(on_ab[0], on_bc[0])
                    pull_x = strength * where(is_ca, on_ca[1], where(is_bc, on_bc[1], on_ab[1]))
                    pull_y = strength * where(is_ca, on_ca[2], where(is_bc, on_bc[2], on_ab[2]))
                    # The nearest edge's two ends share the pull; c takes what a and b leave.
                    share_a = where(is_ca, on_ca[3], where(is_bc, 0.0, 1.0 - on_ab[3]))
                    share_b = where(is_ca, 0.0, where(is_bc, 1.0 - on_bc[3], on_ab[3]))
                    ax, ay = ax + pull_x * share_a, ay + pull_y * share_a
                    bx, by = bx + pull_x * share_b, by + pull_y * share_b
                    all_x, all_y = all_x + pull_x, all_y + pull_y
                    pulled = True
            if pulled:
                pulls[a, 0] -= 2 * total(ax)
                pulls[a, 1] -= 2 * total(ay)
                pulls[b, 0] -= 2 * total(bx)
                pulls[b, 1] -= 2 * total(by)
                pulls[c, 0] -= 2 * total(all_x - ax - bx)
                pulls[c, 1] -= 2 * total(all_y - ay - by)
