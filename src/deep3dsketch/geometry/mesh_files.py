"""Reading other people's meshes."""

from pathlib import Path

import numpy as np
import trimesh

from deep3dsketch.errors import InputError, cause
from deep3dsketch.geometry.frame import Mesh, normalised

MESH_SUFFIXES = frozenset({".glb", ".gltf", ".obj", ".off", ".ply", ".stl"})
MAX_MESH_BYTES, MAX_TRIANGLES = 1_000_000_000, 10_000_000


def read_mesh(path: Path) -> Mesh:
    """All of a file's triangles as one normalised mesh, with repeated corners joined."""
    try:
        if path.stat().st_size > MAX_MESH_BYTES:
            raise InputError(f"larger than the limit of {MAX_MESH_BYTES // 10**6} MB")
        scene = trimesh.load_scene(path, process=False, skip_materials=True)
        # Counted before the scene is flattened, since a small file can place one mesh many times.
        placed = (scene.geometry[scene.graph[node][1]] for node in scene.graph.nodes_geometry)
        if sum(len(getattr(geometry, "faces", ())) for geometry in placed) > MAX_TRIANGLES:
            raise InputError(f"has more than the limit of {MAX_TRIANGLES:,} triangles")
        loaded = scene.to_mesh()
        corners = np.asarray(loaded.vertices)[np.asarray(loaded.faces, dtype=np.int64)]
    except InputError:
        raise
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
