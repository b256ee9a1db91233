"""Normals for smooth shading."""

import math

import numpy as np

from deep3dsketch.arrays import Floats, Ints, kernel
from deep3dsketch.geometry.frame import Mesh, face_normals
from deep3dsketch.geometry.vectors import dot, row

_CREASE_DEGREES = 35.0


def corner_normals(mesh: Mesh, creased: bool) -> Floats:
    """(F, 3, 3). Each corner takes the normals of the faces around it that are not across a crease, large ones most."""
    corners = mesh.faces.ravel()
    starts = np.concatenate([[0], np.bincount(corners).cumsum()])
    least = math.cos(math.radians(_CREASE_DEGREES)) if creased else -2.0
    return _blended(*face_normals(mesh), np.argsort(corners, kind="stable"), starts, least).reshape(-1, 3, 3)


@kernel
def _blended(normals: Floats, areas: Floats, corners: Ints, starts: Ints, least: float) -> Floats:
    """`corners` are in order of their vertices, and `starts` says where each vertex's begin."""
    found = np.empty((len(corners), 3))
    for vertex in range(len(starts) - 1):
        for i in range(starts[vertex], starts[vertex + 1]):
            own, x, y, z = corners[i] // 3, 0.0, 1e-30, 0.0
            for j in range(starts[vertex], starts[vertex + 1]):
                f = corners[j] // 3
                # A face without area has no normal of its own, and takes all its neighbours'.
                if areas[own] == 0 or dot(row(normals, own), row(normals, f)) > least:
                    x, y, z = x + areas[f] * normals[f, 0], y + areas[f] * normals[f, 1], z + areas[f] * normals[f, 2]
            length = math.sqrt(x * x + y * y + z * z)
            found[corners[i], 0], found[corners[i], 1], found[corners[i], 2] = x / length, y / length, z / length
    return found
