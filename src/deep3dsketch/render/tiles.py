"""Which tiles of 4x2 pixels a block of faces may cover.

A face has a dozen tiles or so, and a loop over so few is mostly mispredicted jumps and waiting. So the faces of a
block are set up together in a table, their tiles go into one list, and the kernels run down that list.
"""

from typing import Any

import numpy as np

from deep3dsketch.arrays import Floats, Ints, inlined
from deep3dsketch.render.coverage import FAR, ONE, ZERO, Edge, Face, face_of
from deep3dsketch.render.simd import COUNT, HEIGHT, WIDTH, Lanes, any_of, got, least, load, most, repeat, store, where

BLOCK = 32  # faces
_ENOUGH = 96  # tiles in the list, which then fit the processor's nearest cache
_SLACK = np.float32(0.01)  # pixels, for rounding
# The table has a row of BLOCK values for each of these. An edge has its own 7, and then 3 for `_bounds`.
_CORNERS, _LEFT, _TOP, _WIDTH, _FIRST, _LAST, _EDGES, _STRETCHES, _ROWS = 0, 6, 7, 8, 9, 10, 11, 41, 42
_AN_EDGE = 10
# A tile is one integer: from the lowest bits, its column and row in its face's box, the face, and its place in memory.
_ROW, _FACE, _PLACE, _MASK = 13, 26, 32, 2**13 - 1
_STRIPS = np.arange(COUNT, dtype=np.float32) * HEIGHT


@inlined
def workspace(size: int) -> tuple[Floats, Ints, Floats]:
    """The table, the list, and the ramp that `pixels_of` reads."""
    ramp = np.empty((size + WIDTH) * (WIDTH + 1), np.float32)
    for i in range(len(ramp)):
        ramp[i] = i if i < size + WIDTH else (i - size - WIDTH) // WIDTH
    return np.zeros(_ROWS * BLOCK, np.float32), np.empty(_ENOUGH + COUNT * (size // WIDTH + 5), np.int64), ramp


@inlined
def _at(row: int, f: int) -> Any:
    return np.uint64(row * BLOCK + f)  # unsigned, or Numba would allow for counting from the end


@inlined
def _span(a: Any, b: Any, c: Any, reach: Any, size: Any) -> tuple[Any, Any]:
    """The first pixel in reach of three coordinates, and how many are."""
    low = least(most(np.ceil(least(least(a, b), c) - reach), ZERO), size)
    high = least(np.floor(most(most(a, b), c) + reach) + ONE, size)
    return low, where(abs(a) + abs(b) + abs(c) < FAR, high - low, ZERO)


@inlined
def _put_edge(table: Floats, row: int, f: int, edge: Edge, reach: Any) -> None:
    table[_at(row, f)], table[_at(row + 1, f)], table[_at(row + 2, f)], table[_at(row + 3, f)] = edge[:4]
    table[_at(row + 4, f)], table[_at(row + 5, f)], table[_at(row + 6, f)] = edge[4:]
    # The column at which a strip of tiles comes within reach of the edge's line, as a function of the strip's row.
    inverse = where(abs(edge[1]) > _SLACK, ONE / edge[1], ZERO)
    bound = (edge[3] + reach + _SLACK + most(edge[0], ZERO) * np.float32(HEIGHT - 1)) * inverse
    table[_at(row + 7, f)] = edge[0] * inverse
    table[_at(row + 8, f)] = where(inverse < ZERO, bound, -FAR)
    table[_at(row + 9, f)] = where(inverse > ZERO, bound, FAR)


@inlined
def set_up(table: Floats, points: Floats, faces: Ints, reach: Any, size: int, rows: tuple[int, int]) -> None:
    """For up to BLOCK faces, and a band of the picture's rows."""
    for f in range(len(faces)):
        for k in range(3):
            table[_at(2 * k, f)], table[_at(2 * k + 1, f)] = points[faces[f, k], 0], points[faces[f, k], 1]
    for f in range(BLOCK):
        ax, bx, cx = table[_at(0, f)], table[_at(2, f)], table[_at(4, f)]
        ay, by, cy = table[_at(1, f)], table[_at(3, f)], table[_at(5, f)]
        x, width = _span(ax, bx, cx, reach, np.float32(size))
        y, height = _span(ay, by, cy, reach, np.float32(size))
        table[_at(_LEFT, f)], table[_at(_TOP, f)], table[_at(_WIDTH, f)] = x, y, width
        table[_at(_FIRST, f)] = most(np.float32(rows[0]) - y, ZERO)
        table[_at(_LAST, f)] = where(width > ZERO, least(np.float32(rows[1]) - y, height), ZERO)
        ab, bc, ca = face_of((ax - x, ay - y), (bx - x, by - y), (cx - x, cy - y))
        _put_edge(table, _EDGES, f, ab, reach)
        _put_edge(table, _EDGES + _AN_EDGE, f, bc, reach)
        _put_edge(table, _EDGES + 2 * _AN_EDGE, f, ca, reach)


@inlined
def _bounds(table: Floats, f: int, y: Lanes) -> tuple[Lanes, Lanes]:
    """The first and the last column of the strips at `y` that may be in a face's reach."""
    low, high = repeat(0.0), repeat(table[_at(_WIDTH, f)] - ONE)
    for row in range(_EDGES + 7, _STRETCHES, _AN_EDGE):
        slope = table[_at(row, f)]
        low, high = most(y * slope + table[_at(row + 1, f)], low), least(y * slope + table[_at(row + 2, f)], high)
    return least(low, np.float32(_MASK)), most(high, -ONE)


@inlined
def list_tiles(
    table: Floats, faces: int, start: tuple[int, int], origin: int, stride: int, tiles: Ints
) -> tuple[int, tuple[int, int]]:
    """From a face and a row of it on. Gives how many were listed, and where to go on.

    `origin` is the place in memory of the picture's first pixel, and `stride` that from row to row.
    """
    (f, row), count = start, 0
    while f < faces and count < _ENOUGH:
        row, last = max(row, int(table[_at(_FIRST, f)])), int(table[_at(_LAST, f)])
        low, high = _bounds(table, f, got(_STRIPS, 0) + row)
        store(table, _STRETCHES * BLOCK, WIDTH, low + (ONE - _SLACK))
        store(table, _STRETCHES * BLOCK + COUNT, WIDTH, high + ONE)
        place = origin + (int(table[_at(_TOP, f)]) + row) * stride + int(table[_at(_LEFT, f)])
        key, across = (place << _PLACE) + (f << _FACE) + (row << _ROW), (1 << _PLACE) + 1
        for strip in range(min((last - row + HEIGHT - 1) >> 1, COUNT)):
            column = int(table[_at(_STRETCHES, strip)])
            wanted = max((int(table[_at(_STRETCHES, COUNT + strip)]) - column + WIDTH - 1) >> 2, 0)
            tile = key + column * across
            for k in range(4):  # wanted or not, which spares most strips a jump
                tiles[np.uint64(count + k)] = tile + k * WIDTH * across
            if wanted > 4:
                for k in range(4, wanted):
                    tiles[np.uint64(count + k)] = tile + k * WIDTH * across
            key, count = key + HEIGHT * ((stride << _PLACE) + (1 << _ROW)), count + wanted
        row += COUNT * HEIGHT
        f, row = (f, row) if row < last else (f + 1, 0)
    return count, (f, row)


@inlined
def keep_live(tiles: Ints, count: int, values: Floats, stride: int) -> int:
    """Drops the tiles whose values are all 0, and gives how many are left."""
    kept = 0
    for i in range(count):
        tile = tiles[np.uint64(i)]
        here = load(values, place_of(tile), stride)
        tiles[np.uint64(kept)] = tile
        kept += any_of(here != 0.0)
    return kept


@inlined
def place_of(tile: int) -> int:
    return tile >> _PLACE


@inlined
def owner_of(tile: int) -> int:
    """Its face, within the block."""
    return (tile >> _FACE) & (BLOCK - 1)


@inlined
def _edge_at(table: Floats, row: int, f: int) -> Edge:
    return (
        table[_at(row, f)], table[_at(row + 1, f)], table[_at(row + 2, f)], table[_at(row + 3, f)],
        table[_at(row + 4, f)], table[_at(row + 5, f)], table[_at(row + 6, f)],
    )  # fmt: skip


@inlined
def face_at(table: Floats, tile: int) -> Face:
    f = owner_of(tile)
    return _edge_at(table, _EDGES, f), _edge_at(table, _EDGES + _AN_EDGE, f), _edge_at(table, _EDGES + 2 * _AN_EDGE, f)


@inlined
def pixels_of(tile: int, ramp: Floats, size: int) -> tuple[Lanes, Lanes]:
    """Their x and y in the face's box. Reading them is quicker than converting them."""
    return load(ramp, tile & _MASK, 0), load(ramp, size + WIDTH + ((tile >> _ROW) & _MASK) * WIDTH, WIDTH)
