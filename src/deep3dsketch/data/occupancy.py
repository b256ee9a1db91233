"""Points labelled inside or outside a shape, for training the field."""

import numpy as np

from deep3dsketch.arrays import Floats
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.voxels import grid_coordinates, voxelise

RESOLUTION = 64
_NEAR_SHARE = 0.55


class Occupancy:
    def __init__(self, mesh: Mesh) -> None:
        full = voxelise(mesh, RESOLUTION).ravel()
        rim = np.zeros_like(full)
        for stride in (1, RESOLUTION, RESOLUTION**2):
            rim[stride:] |= full[stride:] & ~full[:-stride]
            rim[:-stride] |= full[:-stride] & ~full[stride:]
        self._bits, self._rim = np.packbits(full, bitorder="little"), np.flatnonzero(rim).astype(np.int32)
        self._reach = np.abs(mesh.vertices).max(axis=0) * 1.2 + 0.06

    def sample(self, count: int, rng: np.random.Generator) -> tuple[Floats, Floats]:
        """Points (count, 3), about half of them near the surface, and 1 for each that is inside."""
        near = int(count * _NEAR_SHARE)
        cells = np.stack(np.unravel_index(rng.choice(self._rim, near), (RESOLUTION,) * 3), axis=1)
        scatter = rng.normal(size=(near, 3)) * rng.uniform(0.008, 0.045, (near, 1))
        anywhere = rng.uniform(-1, 1, (count - near, 3)) * self._reach
        points = np.concatenate([(cells + 0.5 - RESOLUTION / 2) / (RESOLUTION - 1) + scatter, anywhere])
        cells = grid_coordinates(points, RESOLUTION).astype(int).clip(0, RESOLUTION - 1)
        index = cells @ (RESOLUTION**2, RESOLUTION, 1)
        return points.astype(np.float32), ((self._bits[index >> 3] >> (index & 7)) & 1).astype(np.float32)
