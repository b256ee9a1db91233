"""Mesh denoising."""

import numpy as np
from scipy import sparse

from deep3dsketch.arrays import Floats, Ints, kernel
from deep3dsketch.geometry.frame import Mesh, face_normals
from deep3dsketch.geometry.vectors import corners, dot, minus, row

_ALIKE = 0.82  # the cosine below which two faces are on different sides of an edge


def filter_taubin(mesh: Mesh, rounds: int = 6) -> Mesh:
    """Taubin's smoothing (1995), which takes out a grid's steps without shrinking thin parts."""
    vertices, (starts, ends) = mesh.vertices, (mesh.faces.ravel(), np.roll(mesh.faces, 1, axis=1).ravel())
    to_mean = sparse.csr_array((1 / np.bincount(starts)[starts], (starts, ends)), (len(vertices),) * 2)
    for factor in (0.6, -0.62) * rounds:
        vertices = vertices + factor * (to_mean @ vertices - vertices)
    return Mesh(vertices, mesh.faces)


def filter_normals(mesh: Mesh, rounds: int = 14) -> Mesh:
    """Normal filtering (Sun et al., 2007), which flattens lumps and sharpens edges.

    Each face's normal is averaged with the like normals around it, and the vertices then follow the normals.
    """
    vertices: Floats = mesh.vertices.astype(np.float64)
    faces = np.ascontiguousarray(mesh.faces, dtype=np.int32)
    normals, areas = face_normals(mesh)
    around = np.argsort(faces.ravel(), kind="stable") // 3  # the faces at each vertex, one vertex after another
    starts = np.concatenate([[0], np.bincount(faces.ravel()).cumsum()])
    for _ in range(rounds):
        normals = _averaged(normals, areas, faces, around, starts)
    for _ in range(rounds):
        vertices = _toward_planes(vertices, faces, normals, starts)
    return Mesh(vertices, faces)


@kernel
def _averaged(normals: Floats, areas: Floats, faces: Ints, around: Ints, starts: Ints) -> Floats:
    result = np.empty_like(normals)
    for f in range(len(faces)):
        own, x, y, z = row(normals, f), 0.0, 0.0, 0.0
        for corner in range(3):
            for slot in range(starts[faces[f, corner]], starts[faces[f, corner] + 1]):
                other = row(normals, around[slot])
                weight = areas[around[slot]] * max(dot(own, other) - _ALIKE, 0.0) ** 2
                x, y, z = x + weight * other[0], y + weight * other[1], z + weight * other[2]
        length = np.sqrt(x * x + y * y + z * z) + 1e-300
        result[f, 0], result[f, 1], result[f, 2] = x / length, y / length, z / length
    return result


@kernel
def _toward_planes(vertices: Floats, faces: Ints, normals: Floats, starts: Ints) -> Floats:
    moved = vertices.copy()
    for f in range(len(faces)):
        (a, b, c), normal = corners(vertices, faces, f), row(normals, f)
        middle = (a[0] + b[0] + c[0]) / 3, (a[1] + b[1] + c[1]) / 3, (a[2] + b[2] + c[2]) / 3
        for corner in range(3):
            vertex = faces[f, corner]
            way = dot(minus(middle, row(vertices, vertex)), normal) / (starts[vertex + 1] - starts[vertex])
            for axis in range(3):
                moved[vertex, axis] += way * normal[axis]
    return moved
