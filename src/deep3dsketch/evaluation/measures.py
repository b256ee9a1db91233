"""How close a mesh is to the true shape, or to the drawing."""

import numpy as np
from numpy.typing import ArrayLike
from scipy import ndimage
from scipy.spatial import KDTree

from deep3dsketch.arrays import Floats, Mask
from deep3dsketch.geometry.camera import DISTANCE, camera_axes, project
from deep3dsketch.geometry.frame import Mesh, face_normals, filling, normalised
from deep3dsketch.geometry.surface import points_on
from deep3dsketch.geometry.voxels import grid_coordinates, voxelise
from deep3dsketch.render.hard import rasterise
from deep3dsketch.sketch.framing import fitted

F_SCORE_DISTANCE = 0.02
SURFACE_POINTS = 8000
_SKIN_RESOLUTION = 96
_STROKE_SIZE, _STROKE_PAGE, _STROKE_TOLERANCE = 120, 128, 3
_LINE_RASTER, _LINE_SIZE, _LINE_TOLERANCE = 384, 240, 5
_DEPTH_JUMP, _CREASE_COSINE = 0.02, np.cos(np.radians(35))


def voxels(mesh: Mesh) -> Mask:
    return voxelise(Mesh(normalised(mesh.vertices), mesh.faces))


def outer_points(mesh: Mesh) -> Floats:
    """Points spread evenly over the surface that can be reached from outside, leaving out inner walls."""
    mesh = Mesh(normalised(mesh.vertices), mesh.faces)
    points = points_on(mesh, 4 * SURFACE_POINTS)
    buried = ndimage.minimum_filter(voxelise(mesh, _SKIN_RESOLUTION), 3, mode="constant")
    cells = grid_coordinates(points, _SKIN_RESOLUTION).astype(int)
    outer: Floats = points[~buried[tuple(cells.T)]][:SURFACE_POINTS]
    return outer


def f_score(one: Floats, other: Floats) -> float:
    return _harmonic_mean(_share_near(one, other, F_SCORE_DISTANCE), _share_near(other, one, F_SCORE_DISTANCE))


def view_error(one: ArrayLike, other: ArrayLike) -> float:
    """The angle between two camera positions, in degrees."""
    return float(np.degrees(np.arccos(np.clip(camera_axes(one)[:, 2] @ camera_axes(other)[:, 2], -1, 1))))


def stroke_fit(ink: Floats, mesh: Mesh, view: ArrayLike) -> float:
    """Harmonic mean of the share of the outline that is near ink and the share of ink near the silhouette."""
    fill = _STROKE_SIZE / _STROKE_PAGE
    points, inverse_depth = project(normalised(mesh.vertices), camera_axes(view))
    points = (fitted(points, _STROKE_PAGE, fill) + 0.5) * 2 / _STROKE_PAGE - 1
    covered = rasterise(points, inverse_depth, mesh.faces, _STROKE_PAGE).face >= 0
    outline, inside = (np.argwhere(mask)[:, ::-1] for mask in (covered & ~ndimage.binary_erosion(covered), covered))
    ink = fitted(ink, _STROKE_PAGE, fill)
    return _harmonic_mean(_share_near(outline, ink, _STROKE_TOLERANCE), _share_near(ink, inside, _STROKE_TOLERANCE))


def line_fit(ink: Floats, mesh: Mesh, view: ArrayLike) -> float:
    """Harmonic mean of the share of the mesh's outlines and creases that is near ink, and of ink near those."""
    lines, ink = (filling(points, _LINE_SIZE)[0] for points in (_visible_lines(mesh, view), ink))
    return _harmonic_mean(_share_near(lines, ink, _LINE_TOLERANCE), _share_near(ink, lines, _LINE_TOLERANCE))


def _visible_lines(mesh: Mesh, view: ArrayLike) -> Floats:
    """Pixels (N, 2) where the depth jumps, or where normals two pixels apart differ sharply."""
    mesh = Mesh(normalised(mesh.vertices), mesh.faces)
    points, inverse_depth = project(mesh.vertices, camera_axes(view))
    face, planes = rasterise(points, inverse_depth, mesh.faces, _LINE_RASTER)
    rows, columns = np.nonzero(covered := face >= 0)
    plane, depth = planes[face[covered]], np.zeros(face.shape)
    depth[covered] = DISTANCE / (plane[:, 0] * columns + plane[:, 1] * rows + plane[:, 2])
    normals, marked = face_normals(mesh)[0][face], np.zeros_like(covered)
    for axis in range(2):
        marks, seen = marked.swapaxes(0, axis), covered.swapaxes(0, axis)
        deep, facing = depth.swapaxes(0, axis), normals.swapaxes(0, axis)
        marks[1:] |= np.abs(deep[1:] - deep[:-1]) > _DEPTH_JUMP
        marks[1:-1] |= seen[2:] & seen[:-2] & (np.vecdot(facing[2:], facing[:-2]) < _CREASE_COSINE)
    return np.argwhere(marked)[:, ::-1].astype(float) if marked.any() else np.zeros((1, 2))


def _share_near(points: ArrayLike, targets: ArrayLike, tolerance: float) -> float:
    distances, _ = KDTree(targets, balanced_tree=False).query(points, distance_upper_bound=tolerance)
    return float(np.isfinite(distances).sum() / max(len(distances), 1))


def _harmonic_mean(a: float, b: float) -> float:
    return 2 * a * b / (a + b) if a + b else 0.0
