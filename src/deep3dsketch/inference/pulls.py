"""How far a mesh is from the strokes and from the field, as springs that a least-squares step can follow."""

import math
from typing import NamedTuple

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from deep3dsketch.arrays import Floats, Ints
from deep3dsketch.geometry.frame import Mesh, face_normals
from deep3dsketch.geometry.nearest import nearest
from deep3dsketch.inference.evidence import Evidence
from deep3dsketch.render.hard import rasterise
from deep3dsketch.render.lines import edge_points
from deep3dsketch.sketch.framing import fitted, picture_coordinates

_RASTER = 128
_INK_POINTS, _MESH_POINTS, _FIELD_POINTS = 300, 450, 320
_DECORATION, _CLUTTER = 0.07, 0.25
_WITHIN_WEIGHT, _OUTSIDE_WEIGHT, _EXTREMES_WEIGHT = 0.9, 2.0, 1.2
_OUTSIDE_REACH, _EXTREMES_REACH = 1.6, 2.0
_COMPASS = np.array([(math.cos(i * math.pi / 4), math.sin(i * math.pi / 4)) for i in range(8)])
_GOLDEN = (math.sqrt(5) - 1) / 2
_TURN = 0.06  # a stroke across a line counts as this much further from it, twice over
_EMPTY = -1.5  # a logit; above it, there may be a thin part that the field is unsure of
_FIELD_MARGIN = 0.006  # the field learnt from voxels, which are fatter than their shape


class Pulls(NamedTuple):
    """Each spring holds a point, which is a blend of vertices, to a line or a plane."""

    corners: Ints  # (N, 3)
    blend: Floats  # (N, 3)
    normal: Floats  # (N, 2) in the picture or (N, 3) in space
    offset: Floats  # (N,): how far the point is along the normal from where it is wanted
    distance: Floats  # (N,): how poor the match is, all told
    weight: Floats  # (N,)


def _joined(*pulls: Pulls) -> Pulls:
    return Pulls(*(np.concatenate(column) for column in zip(*pulls, strict=True)))


def _longer(pulls: Pulls, factor: Floats) -> Pulls:
    """Springs that are softer close by, but hold on further away."""
    return pulls._replace(
        normal=pulls.normal / factor[:, None], offset=pulls.offset / factor, distance=pulls.distance / factor
    )


def _thinned(count: int, most: int) -> Ints:
    """At most this many indices, in an order whose every beginning is evenly spread."""
    return np.argsort(np.arange(count) * _GOLDEN % 1)[:most]


def _dot(a: Floats, b: Floats) -> Floats:
    products: Floats = np.einsum("ij,ij->i", a, b)
    return products


def _with_direction(points: Floats, angles: Floats) -> Floats:
    """Four coordinates, in which points are near only if their lines also run the same way."""
    return np.column_stack([points, _TURN * np.cos(2 * angles), _TURN * np.sin(2 * angles)])


def _normals(angles: Floats) -> Floats:
    return np.column_stack([-np.sin(angles), np.cos(angles)])


class Strokes:
    def __init__(self, ink: Floats, seen: Floats, inner_lines: float) -> None:
        """Ink well beyond the points `seen` of the expected shape is a cable, rays or waves, and is left out."""
        self._within_weight, self._decoration = inner_lines * _WITHIN_WEIGHT, inner_lines * _DECORATION
        points = picture_coordinates(fitted(ink, _RASTER), _RASTER)
        beyond = (points @ _COMPASS.T - (seen @ _COMPASS.T).max(axis=0)).max(axis=1)
        if beyond.max() > _CLUTTER and (beyond < _CLUTTER / 4).mean() > 0.6:
            points = points[beyond < _CLUTTER / 4]
        self._reaches = (points @ _COMPASS.T).max(axis=0)
        points = points[_thinned(len(points), 3 * _INK_POINTS)]
        _, around = KDTree(points).query(points, list(range(1, min(len(points), 9) + 1)))
        spread = points[around] - points[around].mean(axis=1, keepdims=True)
        x, y = spread[..., 0], spread[..., 1]
        self._angles = 0.5 * np.arctan2(2 * (x * y).sum(axis=1), (x * x - y * y).sum(axis=1))
        self._points = _with_direction(points, self._angles)
        self._pixels = ((points[:_INK_POINTS] * (1, -1) + 1) * _RASTER / 2).astype(int).clip(0, _RASTER - 1)

    def pulls(self, spots: Floats, nearness: Floats, faces: Ints) -> Pulls:
        """For vertices projected to `spots`. Lines go to the nearest ink, and ink draws the nearest line."""
        raster = rasterise(spots, nearness, faces, _RASTER)
        ends, along, outline = edge_points(raster, spots, faces)
        if not len(ends):  # nothing is in the picture; let the first face stand for it
            ends, along, outline = faces[:1, :2], np.zeros(1), np.ones(1, dtype=np.bool_)
        kept = _thinned(len(ends), 2000)
        ends, along, outline = ends[kept], along[kept], outline[kept]
        run = spots[ends[:, 1]] - spots[ends[:, 0]]
        angles = np.arctan2(run[:, 1], run[:, 0])
        lines = _with_direction(spots[ends[:, 0]] + along[:, None] * run, angles)

        def springs(line: Ints, ink: Ints, normal: Floats, distance: Floats, weight: Floats) -> Pulls:
            blend = np.column_stack([1 - along[line], along[line], np.zeros(len(line))])
            offset = _dot(lines[line, :2] - self._points[ink, :2], normal)
            return Pulls(ends[line][:, [0, 1, 1]], blend, normal, offset, distance, weight)

        some = np.arange(min(len(lines), _INK_POINTS))
        distance, ink = nearest(lines[some], self._points)
        # People leave out inner lines freely, but seldom the outline.
        weight = np.where(outline[some], 1.0, 0.3)
        to_ink = springs(some, ink, _normals(angles[some]), distance, weight / weight.sum())

        ink = np.arange(len(self._pixels))
        distance, line = nearest(self._points[ink], lines)
        normal = _normals(angles[line])
        # Ink within the silhouette may be decoration, so it lets go once it is off a line. Ink outside does not.
        within = raster.face[self._pixels[:, 1], self._pixels[:, 0]] >= 0
        away = lines[line, :2] - self._points[ink, :2]
        length = np.linalg.norm(away, axis=1, keepdims=True)
        normal = np.where(~within[:, None] & (length > 0.04), away / length.clip(1e-9), normal)
        weight = np.where(within, self._within_weight, _OUTSIDE_WEIGHT) / len(ink)
        let_go = within & (distance > self._decoration)
        to_lines = springs(line, ink, normal, np.where(let_go, self._decoration, distance), weight)
        to_lines = to_lines._replace(offset=to_lines.offset * ~let_go)
        return _joined(to_ink, _longer(to_lines, np.where(within, 1, _OUTSIDE_REACH)), self._extremes(spots))

    def _extremes(self, spots: Floats) -> Pulls:
        """The mesh should reach as far as the ink in each direction, whatever lines lie between."""
        reaches = spots @ _COMPASS.T
        corners, offset = reaches.argmax(axis=0), reaches.max(axis=0) - self._reaches
        weight = np.full(len(offset), _EXTREMES_WEIGHT / len(offset))
        pulls = Pulls(
            corners[:, None].repeat(3, 1), np.full((len(offset), 3), 1 / 3), _COMPASS, offset, abs(offset), weight
        )
        return _longer(pulls, np.full(len(offset), _EXTREMES_REACH))


class Field:
    def __init__(self, evidence: Evidence) -> None:
        vertices, faces = evidence.surface
        some = faces[_thinned(len(faces), 4 * _FIELD_POINTS)]
        self._normals, _ = face_normals(Mesh(vertices, some))
        self._points = vertices[some].mean(axis=1) - _FIELD_MARGIN * self._normals
        self._logits, self._reach = evidence.logits, evidence.reach

    def pulls(self, mesh: Mesh) -> Pulls:
        """What sticks out of the field is drawn in, and what the field has beyond the mesh draws it out.

        Nothing pulls on faces that are buried where parts overlap.
        """
        vertices, faces = mesh
        normals, areas = face_normals(mesh)
        totals = areas.cumsum()
        face = totals.searchsorted((np.arange(2 * _MESH_POINTS) + 0.5) * (totals[-1] / (2 * _MESH_POINTS)))
        corners, normals = faces[face], normals[face]
        points = (_BLENDS[:, None] @ vertices.take(corners, axis=0))[:, 0]

        some = slice(None, None, 2)
        cells = (points[some] / self._reach + 1) / 2 * (np.array(self._logits.shape) - 1)
        outside = ndimage.map_coordinates(self._logits, cells.T, order=1, cval=-9) < _EMPTY
        _, near = nearest(points[some], self._points)
        away = points[some] - self._points[near]
        offset = np.where(outside, _dot(away, self._normals[near]).clip(0), 0)
        inward = Pulls(
            corners[some],
            _BLENDS[some],
            self._normals[near],
            offset,
            offset,
            np.full(_MESH_POINTS, 1 / _MESH_POINTS),
        )

        wanted, facing = self._points[:_FIELD_POINTS], self._normals[:_FIELD_POINTS]
        # Matching normals too keeps the two sides of a thin plate apart.
        _, near = nearest(np.hstack([wanted, 0.025 * facing]), np.hstack([points, 0.025 * normals]))
        away = points[near] - wanted
        offset = _dot(away, normals[near])
        distance = np.maximum(np.abs(offset), np.linalg.norm(away, axis=1) - math.sqrt(2 * totals[-1] / len(points)))
        outward = Pulls(
            corners[near], _BLENDS[near], normals[near], offset, distance, np.full(len(near), 1 / len(near))
        )
        return _joined(inward, outward)


_BLENDS = np.random.default_rng(0).dirichlet(np.ones(3), 2 * _MESH_POINTS)
