"""Fewer faces, still a solid."""

import fast_simplification
import numpy as np

from deep3dsketch.errors import InputError
from deep3dsketch.geometry.frame import Mesh, normalised
from deep3dsketch.geometry.solids import one_solid, to_mesh, to_solid
from deep3dsketch.geometry.voxels import iou, voxelise


def simplified(mesh: Mesh, max_faces: int) -> Mesh:
    """The closer of two attempts: one suits rounded shapes, the other flat-sided ones."""
    if len(mesh.faces) <= max_faces:
        return mesh
    attempts = [found for way in (_by_quadrics, _by_tolerance) if (found := way(mesh, max_faces))]
    if not attempts:
        raise InputError(f"this shape cannot stay a solid with only {max_faces} faces")
    wanted = voxelise(Mesh(normalised(mesh.vertices), mesh.faces))
    return max(attempts, key=lambda found: iou(voxelise(Mesh(normalised(found.vertices), found.faces)), wanted))


def _by_quadrics(mesh: Mesh, max_faces: int) -> Mesh | None:
    for share in (1, 0.95, 0.9, 0.8):
        count = int(share * max_faces)
        lighter = Mesh(*fast_simplification.simplify(mesh.vertices.astype(np.float64), mesh.faces, target_count=count))
        if to_solid(lighter).volume() > 0:
            mended = one_solid([lighter])  # where a neck was pinched through, this adds a strut and its faces
            return mended if len(mended.faces) <= max_faces else _by_tolerance(mended, max_faces)
    return None


def _by_tolerance(mesh: Mesh, max_faces: int) -> Mesh | None:
    solid, size = to_solid(mesh), float(np.ptp(mesh.vertices, axis=0).max())
    best, fine, coarse = None, size * 1e-5, size * 0.5
    for _ in range(10):
        tolerance = (fine * coarse) ** 0.5
        attempt = solid.simplify(tolerance)
        if attempt.volume() <= 0:
            coarse = tolerance
        elif attempt.num_tri() > max_faces or len((mended := one_solid([to_mesh(attempt)])).faces) > max_faces:
            fine = tolerance
        else:
            best, coarse = mended, tolerance
    return best
