"""Texture coordinates by box projection: charts that do not overlap, at one scale, packed on shelves."""

import math
from typing import NamedTuple

import numpy as np
import trimesh
from scipy import sparse

from deep3dsketch.arrays import Floats, Ints, Mask, inlined, kernel
from deep3dsketch.geometry.closest import squared_distance
from deep3dsketch.geometry.frame import Mesh, face_normals

_PADDING = 2.5  # texels around each chart
_STEEPEST = 0.3  # the least cosine between a face's normal and its chart's direction
_SMOOTHINGS, _MOST_LAYERS = 6, 6
_DIRECTIONS = np.vstack([np.eye(3), -np.eye(3)])
_ACROSS = np.array([(0, 0, -1), (1, 0, 0), (1, 0, 0), (0, 0, 1), (1, 0, 0), (-1, 0, 0)])  # seen from each direction
_DOWN = np.cross(_ACROSS, _DIRECTIONS)


class Atlas(NamedTuple):
    corners: Floats  # (F, 3, 2) from 0 to 1, right and down
    owners: Ints  # (size, size) the face that each texel is on or beside, or -1
    triangles: Floats  # (F, 3, 3) on the mesh

    def points(self, texels: Ints) -> Floats:
        """(N, 3) on the mesh, for texels that have an owner and are numbered in reading order."""
        return _points(self.corners * len(self.owners), self.triangles, self.owners, texels.astype(np.int32))


def unwrapped(mesh: Mesh, size: int) -> Atlas:
    pairs = trimesh.graph.face_adjacency(mesh.faces)
    triangles, directions = mesh.vertices[mesh.faces].astype(float), _directions(mesh, pairs)
    flat = triangles @ np.stack([_ACROSS, _DOWN], axis=2)[directions]
    layers = np.zeros(len(triangles), dtype=int)
    for _ in range(_MOST_LAYERS):  # a chart that winds over itself gives the overlap to another
        joined = pairs[np.equal(*(directions + 6 * layers)[pairs].T)]
        charts = sparse.csgraph.connected_components(_graph(joined, len(flat)), directed=False)[1]
        corners = _packed(flat, charts, size)
        owners, overlapping = _rasterised(corners, charts, size)
        if not overlapping.any():
            break
        layers += overlapping
    _pad(corners, np.flatnonzero(np.bincount(joined.ravel(), minlength=len(flat)) < 3), owners)
    return Atlas(corners / size, owners, triangles)


def _graph(pairs: Ints, count: int) -> sparse.csr_array:
    return sparse.csr_array((np.ones(len(pairs)), pairs.T), (count, count))


def _directions(mesh: Mesh, pairs: Ints) -> Ints:
    """Of the six, the one that each face looks along. Small faces follow their surroundings, so charts are few."""
    normals, areas = face_normals(mesh)
    neighbours = _graph(pairs, len(areas))
    spread, smooth = 4 * sparse.eye_array(len(areas)) + neighbours + neighbours.T, normals * areas[:, None]
    for _ in range(_SMOOTHINGS):
        smooth = spread @ smooth
    own, wanted = normals @ _DIRECTIONS.T, smooth @ _DIRECTIONS.T
    return np.asarray(np.where((own > _STEEPEST) | ~own.any(axis=1, keepdims=True), wanted, -np.inf).argmax(axis=1))


def _packed(flat: Floats, charts: Ints, size: int) -> Floats:
    """The triangles (F, 3, 2) in texels, as large as fits."""
    lows, highs = np.full((charts.max() + 1, 2), np.inf), np.full((charts.max() + 1, 2), -np.inf)
    np.minimum.at(lows, charts, flat.min(axis=1))
    np.maximum.at(highs, charts, flat.max(axis=1))
    sides, flat = highs - lows, flat - lows[charts, None]
    tall = sides[:, 1] > sides[:, 0]
    flat[tall[charts]] = (flat[..., ::-1] * (1, -1) + sides[charts, None, :1] * (0, 1))[tall[charts]]  # laid down
    sides[tall] = sides[tall, ::-1]
    order = np.argsort(-sides[:, 1], kind="stable")
    padding = min(_PADDING, 0.3 * size / np.sqrt(len(sides)))
    scale = size / np.sqrt(sides.prod(axis=1).sum())
    while not np.isfinite(places := _shelved(sides * scale + 2 * padding, order, size)).all():
        scale *= 0.98
    return np.asarray(flat * scale + places[charts, None] + padding)


@kernel
def _shelved(sides: Floats, order: Ints, size: int) -> Floats:
    """Each box's corner, on the first shelf with room; NaN if they do not fit."""
    places, tops, filled, shelves = np.full(sides.shape, np.nan), np.zeros(len(sides) + 1), np.zeros(len(sides)), 0
    for box in order:
        shelf = 0
        while shelf < shelves and filled[shelf] + sides[box, 0] > size:
            shelf += 1
        if shelf == shelves:
            shelves += 1
            tops[shelves] = tops[shelf] + sides[box, 1]
        if tops[shelves] > size or sides[box, 0] > size:
            break
        places[box, 0], places[box, 1] = filled[shelf], tops[shelf]
        filled[shelf] += sides[box, 0]
    return places


@kernel
def _rasterised(corners: Floats, charts: Ints, size: int) -> tuple[Ints, Mask]:
    """The face that each texel is on, or -1; and the faces that lie over an earlier one."""
    owners, overlapping = np.full((size, size), -1, np.int32), np.zeros(len(corners), np.bool_)
    for f in range(len(corners)):
        for y in range(max(int(corners[f, :, 1].min()), 0), min(int(corners[f, :, 1].max()) + 1, size)):
            left, right = _span(corners, f, y + 0.50029, 0.0)  # off the middle, so that no edge passes through it
            for x in range(max(math.ceil(left - 0.50013), 0), min(math.ceil(right - 0.50013), size)):
                if owners[y, x] < 0:
                    owners[y, x] = f
                elif charts[owners[y, x]] == charts[f]:
                    overlapping[f] = True
    return owners, overlapping


@inlined
def _span(corners: Floats, f: int, level: float, margin: float) -> tuple[float, float]:
    """From where to where a face lies within `margin` of a row; the wrong way round if it does not."""
    left, right = 1e6, -1e6
    for k in range(3):
        ax, ay, bx, by = corners[f, k, 0], corners[f, k, 1], corners[f, k - 1, 0], corners[f, k - 1, 1]
        if ay > by:
            ax, ay, bx, by = bx, by, ax, ay
        if ay <= level + margin and by > level - margin:
            slope = (bx - ax) / (by - ay + 1e-12)
            one, other = ax + slope * max(level - margin - ay, 0.0), bx - slope * max(by - level - margin, 0.0)
            left, right = min(left, one, other), max(right, one, other)
    return left, right


@kernel
def _pad(corners: Floats, rim: Ints, owners: Ints) -> None:
    """Gives each free texel that is near a chart to the nearest of the faces on its rim."""
    size = len(owners)
    gaps = np.where(owners < 0, np.float32(_PADDING**2), np.float32(0))
    for f in rim:
        a, b = (corners[f, 0, 0], corners[f, 0, 1], 0.0), (corners[f, 1, 0], corners[f, 1, 1], 0.0)
        c = corners[f, 2, 0], corners[f, 2, 1], 0.0
        top, bottom = min(a[1], b[1], c[1]) - _PADDING, max(a[1], b[1], c[1]) + _PADDING
        for y in range(max(round(top), 0), min(round(bottom), size)):
            left, right = _span(corners, f, y + 0.5, _PADDING)
            for x in range(max(round(left - _PADDING), 0), min(round(right + _PADDING), size)):
                if gaps[y, x] > 0:
                    gap = squared_distance((x + 0.5, y + 0.5, 0.0), a, b, c)
                    if gap < gaps[y, x]:
                        gaps[y, x], owners[y, x] = gap, f


@kernel
def _points(corners: Floats, triangles: Floats, owners: Ints, texels: Ints) -> Floats:
    points = np.empty((len(texels), 3))
    for i in range(len(texels)):
        y, x = divmod(texels[i], len(owners))
        f = owners[y, x]
        ax, ay = corners[f, 0, 0] - x - 0.5, corners[f, 0, 1] - y - 0.5
        bx, by = corners[f, 1, 0] - x - 0.5, corners[f, 1, 1] - y - 0.5
        cx, cy = corners[f, 2, 0] - x - 0.5, corners[f, 2, 1] - y - 0.5
        # A texel beside its face takes a place just inside it, and not one on the part next to it.
        least = 0.002 * abs((bx - ax) * (cy - ay) - (by - ay) * (cx - ax)) + 1e-12
        u, v, w = max(by * cx - bx * cy, least), max(cy * ax - cx * ay, least), max(ay * bx - ax * by, least)
        for axis in range(3):
            mixed = u * triangles[f, 0, axis] + v * triangles[f, 1, axis] + w * triangles[f, 2, axis]
            points[i, axis] = mixed / (u + v + w)
    return points
