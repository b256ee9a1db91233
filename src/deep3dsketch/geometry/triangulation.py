"""Triangles over a plane shape, and Poisson's equation on them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pythoncdt
from scipy import sparse
from scipy.sparse.linalg import spsolve

from deep3dsketch.arrays import Floats, Ints, Mask
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.polygons import Shape, rings

_GRID = 1 / 256  # points closer than this are one


@dataclass(frozen=True)
class Sheet:
    points: Floats  # (V, 2)
    triangles: Ints  # (T, 3), anticlockwise
    rim: Ints  # (E, 2) the edges of the boundary, with the inside on their left

    @cached_property
    def on_rim(self) -> Mask:
        return np.bincount(self.rim.ravel(), minlength=len(self.points)) > 0

    @cached_property
    def _laplacian(self) -> tuple[sparse.csr_array, Floats]:
        """The cotangent Laplacian, and each point's Voronoi area. With these a paraboloid is solved exactly."""
        here, starts, ends = (np.roll(self.triangles, -shift, axis=1).ravel() for shift in range(3))
        plane = self.points @ (1, 1j)
        corner = np.conj(plane[starts] - plane[here]) * (plane[ends] - plane[here])
        halves = corner.real / np.maximum(corner.imag, 1e-3 * np.abs(corner)) / 2
        weights = sparse.coo_array((halves, (starts, ends)), shape=(len(plane),) * 2).tocsr()
        weights = (weights + weights.T).tocoo()
        weights.data = weights.data.clip(1e-6)  # a fixed edge need not be Delaunay
        areas = np.bincount(weights.row, weights.data * np.abs(plane[weights.row] - plane[weights.col]) ** 2 / 4)
        return (sparse.diags_array(weights.sum(axis=1)) - weights).tocsr(), areas

    def poisson(self, pinned: Mask | None = None) -> Floats:
        """(V,) the solution of Δu = -1 that is 0 on the rim and at the pinned points."""
        free = np.flatnonzero(~(self.on_rim if pinned is None else self.on_rim | pinned))
        values = np.zeros(len(self.points))
        if len(free):
            laplacian, areas = self._laplacian
            values[free] = spsolve(laplacian[free][:, free], areas[free], permc_spec="MMD_AT_PLUS_A")
        return values.clip(0)

    def solid(self, front: Floats, back: Floats) -> Mesh:
        """The solid between two heights (V,), of which `front` is everywhere the greater."""
        count, (starts, ends) = len(self.points), self.rim.T
        walls = np.stack([ends, starts, starts + count, ends, starts + count, ends + count], axis=1).reshape(-1, 3)
        vertices = np.column_stack([np.tile(self.points, (2, 1)), np.concatenate([front, back])])
        return Mesh(vertices, np.concatenate([self.triangles, self.triangles[:, ::-1] + count, walls]))


def triangulate(shape: Shape, lines: Sequence[Floats] = (), points: Floats | None = None) -> Sheet:
    """The constrained Delaunay triangulation of a shape, with edges along these lines and these further corners."""
    # An edge that is given twice is kept, but does not count as a boundary.
    chains = [*rings(shape), *lines, *lines]
    given = np.concatenate([*chains, np.zeros((0, 2)) if points is None else points])
    corners, index = np.unique(np.round(given / _GRID) @ (1, 1j), return_inverse=True)
    stops = np.cumsum([len(chain) for chain in chains])
    starts = np.setdiff1d(np.arange(stops[-1]), stops - 1)
    edges = np.stack([index[starts], index[starts + 1]], axis=1)
    mesher = pythoncdt.Triangulation(
        pythoncdt.VertexInsertionOrder.AUTO, pythoncdt.IntersectingConstraintEdges.TRY_RESOLVE, 1e-3
    )
    mesher.insert_vertices(np.stack([corners.real, corners.imag], axis=1))
    mesher.insert_edges(edges[edges[:, 0] != edges[:, 1]].astype(np.uintc))
    mesher.erase_outer_triangles_and_holes()
    vertices, found = mesher.vertices_array(), mesher.triangles_array()
    used, triangles = np.unique(found["vertices"], return_inverse=True)
    outer = found["neighbors"] == pythoncdt.NO_NEIGHBOR
    rim = np.stack([triangles[outer], np.roll(triangles, -1, axis=1)[outer]], axis=1)
    return Sheet(np.stack([vertices["x"], vertices["y"]], axis=1)[used] * _GRID, triangles, rim)
