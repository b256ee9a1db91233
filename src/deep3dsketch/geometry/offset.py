"""Moving a surface along its normals."""

import numpy as np
from trimesh.geometry import mean_vertex_normals

from deep3dsketch.geometry.frame import Mesh, face_normals


def offset(mesh: Mesh, share: float) -> Mesh:
    """Each vertex moved outward by this share of the longest side. A fine, smooth mesh stays smooth."""
    normals, areas = face_normals(mesh)
    outward = mean_vertex_normals(len(mesh.vertices), mesh.faces, normals * areas[:, None])
    return Mesh(mesh.vertices + outward * (share * np.ptp(mesh.vertices, axis=0).max()), mesh.faces)
