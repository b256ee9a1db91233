"""Fewer faces, still a solid."""

import fast_simplification
import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from deep3dsketch.errors import InputError
from deep3dsketch.geometry.frame import Mesh, bounds, face_normals, normalised
from deep3dsketch.geometry.offset import offset
from deep3dsketch.geometry.smoothing import filter_taubin
from deep3dsketch.geometry.solids import is_solid, one_solid, to_mesh, to_solid
from deep3dsketch.geometry.surface import level_surface, points_on
from deep3dsketch.geometry.voxels import voxelise

_FAITHFUL = 0.012  # an error, as a share of the diagonal, that is small enough to look no further
_RELUCTANCE = 1.3  # a swollen copy must be this many times closer, as it has lost the shape's proportions
_SWELLINGS = 0.8, 1.5, 2.5, 4.0  # in cells of a grid
_SLIMMINGS = 0.007, 0.014  # of the longest side
_CELLS, _MARGIN, _SAMPLES = 48, 6, 6000


def simplified(mesh: Mesh, max_faces: int) -> Mesh:
    """The closest of several attempts: quadrics suit rounded shapes, and a tolerance flat-sided ones.

    With very few faces both drop thin parts, so then a swollen copy is tried too: a stout leg is better than none.
    """
    if len(mesh.faces) <= max_faces:
        return mesh
    wanted, diagonal = points_on(mesh, _SAMPLES), float(np.linalg.norm(np.ptp(mesh.vertices, axis=0)))

    def error(attempt: Mesh) -> float:
        """The fourth power makes one lost part count for more than a slight shift all over."""
        points = points_on(attempt, _SAMPLES)
        gaps = np.concatenate([KDTree(points).query(wanted)[0], KDTree(wanted).query(points)[0]]) / diagonal
        return float(np.mean(gaps**4) ** 0.25)

    # Cutting corners shrinks a shape, and it is to keep its size.
    lighter = [_in_the_box_of(mesh, found) for way in (by_quadrics, _by_tolerance) if (found := way(mesh, max_faces))]
    attempts = [(error(found), found) for found in lighter]
    if not any(gap < _FAITHFUL for gap, _ in attempts):
        stout = (by_quadrics(copy, max_faces) for copy in _swollen(mesh))
        slimmer = (_in_the_box_of(mesh, slim) for found in stout if found for slim in _slimmed(found))
        attempts += [(_RELUCTANCE * error(found), found) for found in slimmer]
    if not attempts:
        raise InputError(f"this shape cannot stay a solid with only {max_faces} faces")
    return min(attempts, key=lambda pair: pair[0])[1]


def _swollen(mesh: Mesh) -> list[Mesh]:
    """Ever fatter copies, at another size and place."""
    full = np.pad(voxelise(Mesh(normalised(mesh.vertices), mesh.faces), _CELLS), _MARGIN)
    away = ndimage.distance_transform_edt(~full)
    return [one_solid([filter_taubin(level_surface(swelling - away, np.ones(3)))]) for swelling in _SWELLINGS]


def _slimmed(mesh: Mesh) -> list[Mesh]:
    """The mesh, and thinner copies in which no face has folded over."""
    normals, _ = face_normals(mesh)
    copies = (offset(mesh, -share) for share in _SLIMMINGS)
    return [mesh, *(copy for copy in copies if (face_normals(copy)[0] * normals).sum(axis=1).min() > 0)]


def _in_the_box_of(model: Mesh, mesh: Mesh) -> Mesh:
    (low, high), (own_low, own_high) = bounds(model.vertices), bounds(mesh.vertices)
    return Mesh(low + (mesh.vertices - own_low) * ((high - low) / (own_high - own_low)), mesh.faces)


def by_quadrics(mesh: Mesh, max_faces: int) -> Mesh | None:
    for share in (1, 0.95, 0.9, 0.8):
        count = int(share * max_faces)
        lighter = Mesh(*fast_simplification.simplify(mesh.vertices.astype(np.float64), mesh.faces, target_count=count))
        if is_solid(lighter):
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
