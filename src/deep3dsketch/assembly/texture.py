"""Baking a model's colours into a picture."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy import ndimage

from deep3dsketch.arrays import Floats, Ints, Pixels
from deep3dsketch.geometry.atlas import unwrapped
from deep3dsketch.geometry.frame import Mesh

SIDE = 1024
_BLOCK = 4  # texels; a drawn line is about as wide


class Texture(NamedTuple):
    uvs: Floats  # (F, 3, 2), right and up
    picture: Image.Image


def baked(mesh: Mesh, colours_at: Callable[[Floats], Pixels], background: Pixels) -> Texture:
    """Most of a model is plain. One texel in a block is looked up, and the others only where colours meet."""
    atlas = unwrapped(mesh, SIDE)

    def looked_up(texels: Ints) -> Ints:
        return colours_at(atlas.points(texels)) @ np.array([1, 2**8, 2**16], np.int32)

    blocks: Ints = np.arange(SIDE**2, dtype=np.int32).reshape(-1, _BLOCK, SIDE // _BLOCK, _BLOCK).swapaxes(1, 2)
    blocks = blocks.reshape(-1, _BLOCK**2)
    used = atlas.owners.ravel()[blocks] >= 0
    filled = np.flatnonzero(used.any(axis=1))
    # Staggered, so that no straight line slips between them.
    places = (filled + filled // (SIDE // _BLOCK)) % _BLOCK * (_BLOCK + 1)
    places = np.where(used[filled, places], places, used[filled].argmax(axis=1))
    coarse = np.full(len(blocks), -1, np.int32)
    coarse[filled] = looked_up(blocks[filled, places])
    grid = coarse.reshape(SIDE // _BLOCK, -1)
    mixed = ndimage.maximum_filter(grid, 3) > ndimage.minimum_filter(np.where(grid < 0, 2**24, grid), 3)
    # A small part may lie between the samples.
    columns, rows = (atlas.corners.mean(axis=1) * SIDE).astype(int).T
    odd = looked_up(rows * SIDE + columns) != grid[rows // _BLOCK, columns // _BLOCK]
    for down, across in np.ndindex(3, 3):
        mixed[tuple(((np.array([rows[odd], columns[odd]]).T // _BLOCK + (down, across) - 1) % len(grid)).T)] = True
    plain = np.where(grid < 0, background @ np.array([1, 2**8, 2**16]), grid).astype("<i4")
    packed = plain.repeat(_BLOCK, axis=0).repeat(_BLOCK, axis=1)
    texels = blocks[mixed.ravel()][used[mixed.ravel()]]
    packed.ravel()[texels] = looked_up(texels)
    picture = Image.frombytes("RGB", (SIDE, SIDE), packed.tobytes(), "raw", "RGBX")
    return Texture(atlas.corners * (1, -1) + (0, 1), picture)
