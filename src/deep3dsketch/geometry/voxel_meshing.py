"""A mesh for a shape that is known only by its voxels."""

import numpy as np
from scipy import ndimage
from skimage.measure import marching_cubes

from deep3dsketch.arrays import Mask
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.solids import one_solid


def voxel_solid(cells: Mask) -> Mesh:
    """The reverse of `voxelise`, for the cells of a normalised shape: the solid is normalised and has those cells."""
    (box,) = ndimage.find_objects(cells.astype(np.uint8))
    # The skin runs a third of a cell inside, so that it touches no empty one.
    thirds = np.pad(cells[box].repeat(3, 0).repeat(3, 1).repeat(3, 2), 1)
    corners, faces, _, _ = marching_cubes(ndimage.minimum_filter(thirds, 3), 0.5, gradient_direction="ascent")
    corners = (corners - 0.5) / 3
    # How far the shape reaches into its outermost cells follows from its diagonal being 1.
    counts, shares = np.array(cells[box].shape), np.linspace(0.1, 0.95, 18)
    share = np.interp(len(cells) - 1, np.linalg.norm(counts - 2 + 2 * shares[:, None], axis=1), shares)
    for axis, count in enumerate(counts):
        if count > 1:
            knots = [1 / 3, 1, count - 1, count - 1 / 3], [1 - share, 1, count - 1, count - 1 + share]
            corners[:, axis] = np.interp(corners[:, axis], *knots)
    vertices = (corners + [side.start for side in box] - len(cells) / 2) / (len(cells) - 1)
    return one_solid([Mesh(vertices, faces)])
