"""The project's frame: right-handed, +Y up, the object's front toward +Z."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from deep3dsketch.arrays import Floats, Ints, kernel
from deep3dsketch.errors import InputError
from deep3dsketch.geometry.vectors import corners, cross, dot, minus

_AXES = {sign + name: value * np.eye(3)[i] for i, name in enumerate("xyz") for sign, value in (("+", 1), ("-", -1))}


class Mesh(NamedTuple):
    vertices: Floats  # (V, 3)
    faces: Ints  # (F, 3)


def bounds(points: Floats) -> tuple[Floats, Floats]:
    """The lowest and highest of each coordinate."""
    axes = np.ascontiguousarray(points.T)  # NumPy reduces long rows far faster than columns
    return axes.min(axis=1), axes.max(axis=1)


def filling(points: Floats, side: float) -> tuple[Floats, float]:
    """The points centred, with their bounding box's longest side made `side`; and the zoom that this took."""
    low, high = bounds(points)
    zoom = side / max(float((high - low).max()), 1e-6)
    return (points - (low + high) / 2) * zoom, zoom


def affine(linear: Floats, shift: Floats) -> Floats:
    """The matrix (4, 4) that takes a column x to linear · x + shift."""
    return np.vstack([np.column_stack([linear, shift]), (0, 0, 0, 1)])


def normalised(vertices: Floats) -> Floats:
    """Centre the bounding box and make its diagonal 1."""
    low, high = bounds(vertices)
    result: Floats = ((vertices - (low + high) / 2) / np.linalg.norm(high - low)).astype(np.float32)
    return result


def face_normals(mesh: Mesh) -> tuple[Floats, Floats]:
    """Each face's unit normal, or zeros if it has no area; and its area."""
    return _face_normals(np.ascontiguousarray(mesh.vertices, np.float64), np.ascontiguousarray(mesh.faces, np.int32))


@kernel
def _face_normals(vertices: Floats, faces: Ints) -> tuple[Floats, Floats]:
    normals, areas = np.empty((len(faces), 3)), np.empty(len(faces))
    for f in range(len(faces)):
        a, b, c = corners(vertices, faces, f)
        normal = cross(minus(b, a), minus(c, a))
        length = np.sqrt(dot(normal, normal))
        areas[f] = length / 2
        for axis in range(3):
            normals[f, axis] = normal[axis] / (length + 1e-300)
    return normals, areas


def wound_outward(mesh: Mesh) -> Mesh:
    """A closed mesh, turned right side out if it was inside out."""
    return (
        mesh
        if _volume(np.asarray(mesh.vertices, np.float64), mesh.faces) > 0
        else Mesh(mesh.vertices, mesh.faces[:, ::-1])
    )


@kernel
def _volume(vertices: Floats, faces: Ints) -> float:
    volume = 0.0
    for f in range(len(faces)):
        a, b, c = corners(vertices, faces, f)
        volume += dot(cross(a, b), c) / 6
    return volume


def grounded(vertices: Floats, whole: Floats, longest_side: float) -> Floats:
    """Move vertices as `whole` must move to have this size and stand on the plane y = 0, over the origin."""
    low, high = bounds(whole.astype(np.float64))
    foot = (low + high) / 2
    foot[1] = low[1]
    result: Floats = (vertices - foot) * (longest_side / (high - low).max())
    return result


def rotation_from(up: str, front: str) -> Floats:
    """The matrix that takes row vectors into our frame from one with these axes, such as "z" and "-y"."""
    try:
        y, z = (_AXES[axis.lower().rjust(2, "+")] for axis in (up, front))
    except KeyError:
        raise InputError("an axis is one of x, y, z, -x, -y and -z") from None
    if y @ z:
        raise InputError(f"up ({up}) and front ({front}) must be different axes")
    return np.stack([np.cross(y, z), y, z], axis=1)


def concatenated(meshes: Sequence[Mesh]) -> Mesh:
    starts = np.cumsum([0, *(len(mesh.vertices) for mesh in meshes)])
    faces = np.concatenate([mesh.faces + start for mesh, start in zip(meshes, starts, strict=False)])
    return Mesh(np.concatenate([mesh.vertices for mesh in meshes]), faces)
