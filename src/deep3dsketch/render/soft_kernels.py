"""The soft rasterizer's inner loops on the CPU, over 4x4 tiles of pixels.

What is stored for a pixel is its clearness, the product of 1 - D over all faces, which is all that the backward
pass needs: d clearness / d logit = -clearness * D.
"""

import math
from typing import Any

import numpy as np

from deep3dsketch.arrays import Floats, Ints, kernel
from deep3dsketch.render.coverage import OPAQUE, REACH, corners_of, face_of, odds_at, pull_at, span_of
from deep3dsketch.render.simd import COUNT, any_of, load, repeat, store, total, where

TILE = 4
_TILE_X = np.tile(np.arange(TILE, dtype=np.float32), TILE)
_TILE_Y = np.repeat(np.arange(TILE, dtype=np.float32), TILE)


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
    reach = np.float32(math.sqrt(REACH / sharpness))
    tile_x, tile_y = load(_TILE_X, 0), load(_TILE_Y, 0)
    for item in range(len(points)):
        corners, clear = points[item], clearness[item]
        for tile in range(first_row * tiles, last_row * tiles):
            store(clear, tile * COUNT, repeat(1.0))
        for f in range(len(faces)):
            xs, ys = corners_of(corners, faces, f)
            top, bottom = span_of(ys, reach, 2, first_row, last_row)
            left, right = span_of(xs, reach, 2, 0, tiles)
            face = face_of(xs, ys)
            for row in range(top, bottom):
                y = tile_y + row * TILE
                for column in range(left, right):
                    start = (row * tiles + column) * COUNT
                    before = load(clear, start)
                    if not any_of(before > 0.0):
                        continue
                    after = before / (1.0 + odds_at(face, tile_x + column * TILE, y, sharpness))
                    store(clear, start, where(after > OPAQUE, after, 0.0))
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
    reach = np.float32(math.sqrt(REACH / sharpness))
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
            xs, ys = corners_of(corners, faces, f)
            top, bottom = span_of(ys, reach, 2, first_row, last_row)
            left, right = span_of(xs, reach, 2, 0, tiles)
            face = face_of(xs, ys)
            ax = ay = bx = by = all_x = all_y = repeat(0.0)
            pulled = False
            for row in range(top, bottom):
                y = tile_y + row * TILE
                for column in range(left, right):
                    weight = load(weights, ((row - first_row) * tiles + column) * COUNT)
                    if not any_of(weight * weight > 0.0):
                        continue
                    pull_x, pull_y, share_a, share_b = pull_at(face, tile_x + column * TILE, y, sharpness, weight)
                    ax, ay = ax + pull_x * share_a, ay + pull_y * share_a
                    bx, by = bx + pull_x * share_b, by + pull_y * share_b
                    all_x, all_y = all_x + pull_x, all_y + pull_y
                    pulled = True
            if pulled:
                a, b, c = faces[f, 0], faces[f, 1], faces[f, 2]
                pulls[a, 0] -= 2 * total(ax)
                pulls[a, 1] -= 2 * total(ay)
                pulls[b, 0] -= 2 * total(bx)
                pulls[b, 1] -= 2 * total(by)
                pulls[c, 0] -= 2 * total(all_x - ax - bx)
                pulls[c, 1] -= 2 * total(all_y - ay - by)
