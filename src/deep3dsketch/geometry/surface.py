"""Between surfaces and samples: a closed surface from values on a grid, and points on a surface."""

import numpy as np
import trimesh
from skimage.measure import marching_cubes

from deep3dsketch.arrays import Floats
from deep3dsketch.geometry.frame import Mesh


def lattice(shape: tuple[int, ...]) -> Floats:
    """Points (*shape, 3) from -1 to 1 along each axis."""
    return np.stack(np.meshgrid(*(np.linspace(-1, 1, n, dtype=np.float32) for n in shape), indexing="ij"), axis=-1)


def level_surface(values: Floats, half_sides: Floats) -> Mesh:
    """The outward-wound skin of where `values`, sampled at `lattice` times `half_sides`, are above 0.

    If none is, it is the skin of where they are highest.
    """
    values = values - min(float(values.max()) - 0.05, 0)
    # A value of exactly 0 would put several vertices on one grid point.
    padded = np.pad(np.where(np.abs(values) < 0.01, 0.01, values), 1, constant_values=-np.abs(values).max())
    vertices, faces, _, _ = marching_cubes(padded, 0, gradient_direction="ascent")
    return Mesh(
        (((vertices - 1) / (np.array(values.shape) - 1) * 2 - 1) * half_sides).astype(np.float32),
        faces.astype(np.int32),
    )


def points_on(mesh: Mesh, count: int) -> Floats:
    """Spread evenly by area, and the same every time."""
    points: Floats = trimesh.sample.sample_surface(trimesh.Trimesh(*mesh, process=False), count, seed=0)[0]
    return points
