"""Operations on closed meshes that keep them closed."""

import manifold3d
import numpy as np

from deep3dsketch.errors import InputError
from deep3dsketch.geometry.frame import Mesh


def to_mesh(solid: manifold3d.Manifold) -> Mesh:
    mesh = solid.to_mesh()
    return Mesh(np.array(mesh.vert_properties[:, :3], dtype=np.float32), np.array(mesh.tri_verts, dtype=np.int32))


def wound_outward(mesh: Mesh) -> Mesh:
    """Silhouettes cannot tell a surface from the same one inside out, so a network may give either."""
    a, b, c = mesh.vertices[mesh.faces.T]
    return mesh if (np.cross(a, b) * c).sum() > 0 else Mesh(mesh.vertices, mesh.faces[:, ::-1])


def simplified(mesh: Mesh, max_faces: int) -> Mesh:
    """The closest solid found with at most `max_faces` faces."""
    if len(mesh.faces) <= max_faces:
        return mesh
    solid = manifold3d.Manifold(manifold3d.Mesh(mesh.vertices.astype(np.float32), mesh.faces.astype(np.uint32)))
    size = float(np.ptp(mesh.vertices, axis=0).max())
    best, fine, coarse = None, size * 1e-5, size * 0.5
    for _ in range(12):
        tolerance = (fine * coarse) ** 0.5
        attempt = solid.simplify(tolerance)
        if attempt.num_tri() > max_faces:
            fine = tolerance
        else:
            best, coarse = attempt if attempt.volume() > 0 else best, tolerance
    if best is None:
        raise InputError(f"this shape cannot stay a solid with only {max_faces} faces")
    return to_mesh(best)
