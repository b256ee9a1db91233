"""Voxel grids of normalised meshes, which may be open, self-intersecting or badly wound."""

import numpy as np
from scipy import ndimage

from deep3dsketch.arrays import Floats, Ints, Mask, inlined, kernel
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.vectors import Vector, corners, cross, dot, minus


def grid_coordinates(points: Floats, resolution: int) -> Floats:
    """A point lies in the cell that is the floor of these."""
    return points.astype(np.float64) * (resolution - 1) + resolution / 2


def voxelise(mesh: Mesh, resolution: int = 32) -> Mask:
    """Cells [x, y, z] that the surface touches, or that it shuts off from the border."""
    touched = np.zeros((resolution,) * 3, dtype=np.bool_)
    _mark_touched(grid_coordinates(mesh.vertices, resolution), mesh.faces.astype(np.int32), touched)
    # Only the box around the surface can hold a hollow.
    for box in ndimage.find_objects(touched.view(np.uint8)):
        empty, _ = ndimage.label(np.pad(~touched[box], 1, constant_values=True))
        touched[box] = empty[1:-1, 1:-1, 1:-1] != empty[0, 0, 0]
    return touched


def unpacked(bits: Ints) -> Mask:
    """The 32³ cells that `np.packbits` made these of."""
    return np.unpackbits(bits.astype(np.uint8)).reshape(32, 32, 32).astype(np.bool_)


def iou(one: Mask, other: Mask) -> float:
    return float((one & other).sum() / (one | other).sum())


@inlined
def _separates(axis: Vector, a: Vector, b: Vector, c: Vector) -> bool:
    """Whether the triangle and the unit cell around the origin are apart along `axis`."""
    reach = 0.5 * (abs(axis[0]) + abs(axis[1]) + abs(axis[2])) + 1e-9
    shadow = dot(axis, a), dot(axis, b), dot(axis, c)
    return min(shadow) > reach or max(shadow) < -reach


@inlined
def _touches(a: Vector, b: Vector, c: Vector) -> bool:
    """The separating-axis test, for a cell that is already within the triangle's bounding box."""
    edges = minus(b, a), minus(c, b), minus(a, c)
    if _separates(cross(edges[0], edges[1]), a, b, c):
        return False
    for edge in edges:
        for side in ((1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0)):
            if _separates(cross(edge, side), a, b, c):
                return False
    return True


@inlined
def _cells(a: float, b: float, c: float, resolution: int) -> range:
    return range(max(int(min(a, b, c)), 0), min(int(max(a, b, c)) + 1, resolution))


@kernel
def _mark_touched(points: Floats, faces: Ints, touched: Mask) -> None:
    resolution = len(touched)
    for face in range(len(faces)):
        a, b, c = corners(points, faces, face)
        for x in _cells(a[0], b[0], c[0], resolution):
            for y in _cells(a[1], b[1], c[1], resolution):
                for z in _cells(a[2], b[2], c[2], resolution):
                    if not touched[x, y, z]:
                        centre = x + 0.5, y + 0.5, z + 0.5
                        touched[x, y, z] = _touches(minus(a, centre), minus(b, centre), minus(c, centre))
