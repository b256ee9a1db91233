"""The soft rasterizer's inner loops on the CPU.

What is stored for a pixel is its clearness, the product of 1 - D over all faces, which is all that the backward
pass needs: d clearness / d logit = -clearness * D. A kernel works on a band of rows, from `first_row` on. The band's
`clearness` has a margin to the right and below, so that a tile may hang over its edge.

Distances and coverage have a loop each, because the processor overlaps the turns of a short loop better.
"""

import math
from typing import Any

import numpy as np

from deep3dsketch.arrays import Floats, Ints, inlined, kernel
from deep3dsketch.render.coverage import OPAQUE, REACH, odds_of, signed_square, slopes
from deep3dsketch.render.simd import COUNT, HEIGHT, got, load, put, repeat, store, total, where
from deep3dsketch.render.tiles import (
    BLOCK,
    face_at,
    keep_live,
    list_tiles,
    owner_of,
    pixels_of,
    place_of,
    set_up,
    workspace,
)

_LARGE = 24  # tiles of a face; a smaller one has few that are wholly hidden


@kernel
def forward(points: Floats, faces: Ints, sharpness: Any, first_row: int, clearness: Floats, picture: Floats) -> None:
    """Fill `clearness`, and the band's rows of `picture` (B, size, size)."""
    size, (_, tall, stride) = picture.shape[1], clearness.shape
    rows, reach = tall - HEIGHT + 1, np.float32(math.sqrt(REACH / sharpness))
    table, tiles, ramp = workspace(size)
    found = np.empty(len(tiles) * COUNT, np.float32)
    for item in range(len(points)):
        clear = clearness[item].reshape(-1)
        for place in range(len(clear)):
            clear[place] = 1
        for first in range(0, len(faces), BLOCK):
            block, start = faces[first : first + BLOCK], (0, 0)
            set_up(table, points[item], block, reach, size, (first_row, first_row + rows))
            while start[0] < len(block):
                count, start = list_tiles(table, len(block), start, -first_row * stride, stride, tiles)
                for i in range(count):
                    x, y = pixels_of(tiles[i], ramp, size)
                    put(found, i, signed_square(face_at(table, tiles[i]), x, y))
                for i in range(count):
                    put(found, i, 1.0 / (1.0 + odds_of(got(found, i), sharpness)))
                for i in range(count):
                    after = load(clear, place_of(tiles[i]), stride) * got(found, i)
                    store(clear, place_of(tiles[i]), stride, where(after > OPAQUE, after, 0.0))
        for row in range(rows):
            line, source = picture[item, first_row + row], clearness[item, row]
            for column in range(size):
                line[column] = np.float32(1) - source[column]


@kernel
def backward(
    points: Floats, faces: Ints, sharpness: Any, first_row: int, clearness: Floats, incoming: Floats
) -> Floats:
    """A band's share (B, V, 2) of the gradient with respect to `points`, from that with respect to the picture."""
    size, (_, tall, stride) = incoming.shape[1], clearness.shape
    rows, reach = tall - HEIGHT + 1, np.float32(math.sqrt(REACH / sharpness))
    table, tiles, ramp = workspace(size)
    found, sums = np.empty((len(tiles), 5, COUNT), np.float32), np.zeros(points.shape[1] * 2 * COUNT, np.float32)
    weights, gradient = np.zeros((tall, stride), np.float32), np.empty((len(points), points.shape[1] * 2), np.float32)
    for item in range(len(points)):
        for row in range(rows):
            line, source, target = incoming[item, first_row + row], clearness[item, row], weights[row]
            for column in range(size):
                target[column] = line[column] * source[column]
        for first in range(0, len(faces), BLOCK):
            block, start = faces[first : first + BLOCK], (0, 0)
            set_up(table, points[item], block, reach, size, (first_row, first_row + rows))
            while start[0] < len(block):
                begun = start[0]
                count, start = list_tiles(table, len(block), start, -first_row * stride, stride, tiles)
                if count > _LARGE * (start[0] - begun):
                    count = keep_live(tiles, count, weights, stride)
                for i in range(count):
                    x, y = pixels_of(tiles[i], ramp, size)
                    values = slopes(face_at(table, tiles[i]), x, y)
                    for k in range(5):
                        put(found, 5 * i + k, values[k])
                for i in range(count):
                    signed, weight = got(found, 5 * i), load(weights, place_of(tiles[i]), stride)
                    pull = weight / (1.0 + odds_of(signed, sharpness)) - weight
                    put(found, 5 * i, where(signed > 0.0, pull, 0.0 - pull))
                _share_out(found, tiles, count, block, sums)
        for i in range(gradient.shape[1]):
            gradient[item, i] = total(got(sums, i)) * (sharpness + sharpness)
            put(sums, i, repeat(0.0))
    return gradient.reshape(points.shape)


@inlined
def _share_out(found: Floats, tiles: Ints, count: int, block: Ints, sums: Floats) -> None:
    """Adds the tiles' pulls to their corners' `sums` in x and y. `found` has each pull's strength, and its `slopes`."""
    i = 0
    while i < count:
        f = owner_of(tiles[i])
        ax = ay = bx = by = all_x = all_y = repeat(0.0)
        while i < count and owner_of(tiles[np.uint64(i)]) == f:
            x, y = got(found, 5 * i) * got(found, 5 * i + 1), got(found, 5 * i) * got(found, 5 * i + 2)
            a, b = got(found, 5 * i + 3), got(found, 5 * i + 4)
            ax, ay, bx, by, all_x, all_y = ax + x * a, ay + y * a, bx + x * b, by + y * b, all_x + x, all_y + y
            i += 1
        pulls = ax, ay, bx, by, all_x - ax - bx, all_y - ay - by
        for k in range(6):
            place = 2 * int(block[f, k >> 1]) + (k & 1)
            put(sums, place, got(sums, place) + pulls[k])
