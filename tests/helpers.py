import io
from pathlib import Path

import numpy as np
import trimesh

from deep3dsketch.assembly.thickness import face_depths
from deep3dsketch.geometry.frame import Mesh, face_normals

EXAMPLES = Path(__file__).parent.parent / "examples"


def reloaded(contents, file_format):
    """As a slicer reads it: corners at one place are one vertex, whatever their normals."""
    mesh = trimesh.load_mesh(io.BytesIO(contents), file_type=file_format)
    return trimesh.Trimesh(mesh.vertices, mesh.faces)


def is_one_solid(mesh):
    return mesh.is_watertight and mesh.is_winding_consistent and mesh.volume > 0 and mesh.body_count == 1


def thin_share(mesh, least):
    vertices = mesh.vertices.astype(float) / np.ptp(mesh.vertices, axis=0).max()
    normals, areas = face_normals(Mesh(vertices, mesh.faces))
    return areas[face_depths(vertices, mesh.faces, normals, least) < least].sum() / areas.sum()
