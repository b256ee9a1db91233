"""A shape as the picture's pixels see it: where it is, how thick, and how near its middle lies."""

import numpy as np

from deep3dsketch.arrays import Floats, Mask
from deep3dsketch.geometry.camera import DISTANCE, FOCAL_LENGTH, camera_axes, project_as_drawn
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.render.hard import rasterise


def relief(mesh: Mesh, view: Floats, placement: Floats, size: int) -> Floats:
    """(3, size, size): 1 on the shape; the distance from its nearest to its furthest surface; and their middle.

    Lengths are in the picture's units, in which it is 2 wide. The middle is measured toward the viewer.
    """
    axes = camera_axes(view)
    points = project_as_drawn(mesh.vertices, axes, placement)
    toward = mesh.vertices @ axes[:, 2] * (placement[0] * FOCAL_LENGTH / DISTANCE)
    covered, front = _nearest(points, toward, mesh, size)
    back = -_nearest(points, -toward, mesh, size)[1]
    return np.asarray(np.stack([covered, (front - back).clip(0), (front + back) / 2]) * covered, dtype=np.float32)


def _nearest(points: Floats, toward: Floats, mesh: Mesh, size: int) -> tuple[Mask, Floats]:
    lift = 1 - toward.min()  # the rasterizer draws only what is nearer than 0
    face, planes = rasterise(points, toward + lift, mesh.faces, size)
    covered = face >= 0
    rows, columns = np.nonzero(covered)
    across, down, base = planes[face[covered]].T
    depth = np.zeros((size, size), dtype=np.float32)
    depth[covered] = (across * columns + down * rows + base - lift).clip(toward.min(), toward.max())
    return covered, depth
