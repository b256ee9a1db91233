"""Reading other people's meshes."""

from pathlib import Path

import numpy as np
import trimesh

from deep3dsketch.errors import InputError, cause
from deep3dsketch.geometry.frame import Mesh, normalised

MESH_SUFFIXES = frozenset({".glb", ".gltf", ".obj", ".off", ".ply", ".stl"})


def read_mesh(path: Path) -> Mesh:
    """All of a file's triangles as one normalised mesh, with repeated corners joined."""
    try:
        loaded = trimesh.load_scene(path, process=False, skip_materials=True).to_mesh()
        corners = np.asarray(loaded.vertices)[np.asarray(loaded.faces, dtype=np.int64)]
    except Exception as error:  # each of trimesh's parsers fails in its own way
        raise InputError(f"not a readable mesh ({cause(error)})") from error
    if not corners.size:
        raise InputError("has no triangles")
    if not np.isfinite(corners).all():
        raise InputError("has coordinates that are not finite numbers")
    if not trimesh.triangles.area(corners).any():
        raise InputError("has no surface area")
    vertices = normalised(corners.reshape(-1, 3))
    first, welded = trimesh.grouping.unique_rows(vertices, digits=5)
    return Mesh(vertices[first], welded.reshape(-1, 3).astype(np.int32))
