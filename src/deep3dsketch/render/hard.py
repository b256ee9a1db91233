"""Which face is nearest at each pixel: the base of silhouettes, line drawings and shaded pictures."""

import math
from typing import NamedTuple

import numpy as np

from deep3dsketch.arrays import Floats, Ints, kernel
from deep3dsketch.geometry.camera import camera_axes, project
from deep3dsketch.geometry.frame import Mesh


class Raster(NamedTuple):
    face: Ints  # (size, size), -1 where there is none
    planes: Floats  # (F, 3): a visible face's inverse_depth at a pixel is planes[f] · (column, row, 1)


def rasterise(points: Floats, inverse_depth: Floats, faces: Ints, size: int) -> Raster:
    """Points (V, 2) and inverse_depth (V,) as `project` gives them. Both sides of a face are drawn."""
    raster = Raster(np.full((size, size), -1, dtype=np.int32), np.empty((len(faces), 3), dtype=np.float32))
    _fill(
        np.ascontiguousarray(points, np.float32),
        inverse_depth.astype(np.float32),
        np.asarray(faces, np.int32),
        *raster,
    )
    return raster


def surface_points(mesh: Mesh, points: Floats, inverse_depth: Floats, face: Ints) -> Floats:
    """The place (N, 3) on the mesh that each covered pixel of a raster shows, in reading order."""
    rows, columns = np.nonzero(face >= 0)
    corners = mesh.faces[face[rows, columns]]
    offsets = (points @ (1, -1j))[corners] - ((2 * (columns + 1j * rows) + 1 + 1j) / len(face) - 1 - 1j)[:, None]
    weights = (np.abs((offsets[:, [1, 2, 0]] * offsets[:, [2, 0, 1]].conj()).imag) + 1e-15) * inverse_depth[corners]
    return np.asarray(np.einsum("nk,nki->ni", weights / weights.sum(axis=1, keepdims=True), mesh.vertices[corners]))


def hard_silhouette(mesh: Mesh, view: Floats, size: int) -> Floats:
    """The covered share of each pixel. Small pictures are sampled twice as finely, to keep thin parts."""
    points, inverse_depth = project(mesh.vertices, camera_axes(view))
    if size >= 100:
        return (rasterise(points, inverse_depth, mesh.faces, size).face >= 0).astype(np.float32)
    fine = (rasterise(points, inverse_depth, mesh.faces, 2 * size).face >= 0).astype(np.float32)
    rows = fine[0::2] + fine[1::2]
    return (rows[:, 0::2] + rows[:, 1::2]) / np.float32(4)


@kernel
def _fill(points: Floats, inverse_depth: Floats, faces: Ints, face: Ints, planes: Floats) -> None:
    size = len(face)
    nearest = np.zeros((size, size), dtype=np.float32)
    xs, ys = (points[:, 0] + 1) * (size / 2) - 0.5, (1 - points[:, 1]) * (size / 2) - 0.5
    for f in range(len(faces)):
        a, b, c = faces[f, 0], faces[f, 1], faces[f, 2]
        top, bottom = math.ceil(min(ys[a], ys[b], ys[c])), math.ceil(max(ys[a], ys[b], ys[c]))
        if top == bottom or math.ceil(min(xs[a], xs[b], xs[c])) > max(xs[a], xs[b], xs[c]):
            continue
        if ys[a] > ys[b]:
            a, b = b, a
        if ys[b] > ys[c]:
            b, c = c, b
        if ys[a] > ys[b]:
            a, b = b, a
        bx, by, cx, cy = xs[b] - xs[a], ys[b] - ys[a], xs[c] - xs[a], ys[c] - ys[a]
        area = bx * cy - by * cx
        if abs(area) < 1e-9:
            continue
        rise_b, rise_c = inverse_depth[b] - inverse_depth[a], inverse_depth[c] - inverse_depth[a]
        per_x, per_y = (rise_b * cy - rise_c * by) / area, (rise_c * bx - rise_b * cx) / area
        base = inverse_depth[a] - per_x * xs[a] - per_y * ys[a]
        planes[f, 0], planes[f, 1], planes[f, 2] = per_x, per_y, base
        long_slope, upper_slope, lower_slope = cx / cy, bx / by, (cx - bx) / (cy - by)
        for row in range(max(top, 0), min(bottom, size)):
            one = xs[a] + long_slope * (row - ys[a])
            other = xs[a] + upper_slope * (row - ys[a]) if row < ys[b] else xs[b] + lower_slope * (row - ys[b])
            left, right = max(math.ceil(min(one, other)), 0), min(math.ceil(max(one, other)), size)
            start, step = np.float32(base + per_y * row + per_x * left), np.float32(per_x)
            for offset in range(right - left):
                column = np.uint32(left + offset)
                near = start + step * np.float32(offset)
                if near > nearest[row, column]:
                    nearest[row, column], face[row, column] = near, f
