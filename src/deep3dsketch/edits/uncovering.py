"""Colours for surfaces that lay buried in a part, until it was deleted or made smaller."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import trimesh
from scipy.spatial import KDTree

from deep3dsketch.arrays import Floats
from deep3dsketch.geometry.frame import Mesh, bounds, face_normals
from deep3dsketch.geometry.solids import to_solid

_SPACING, _MARGIN, _TURN = 1.5, 4.0, 8.0  # units; the last is what a normal's difference of 1 counts as
_MOST_SAMPLES = 4_000


@dataclass(frozen=True, eq=False)
class Uncovered:
    """Such a place looks like the nearest one on its part that was in sight and faces the same way."""

    mesh: Mesh
    gone: Mesh
    before: Mesh  # the whole model
    unit: float

    def __call__(self, points: Floats) -> Floats:
        if not self._table:
            return points
        (tree, sources), found = self._table, points.copy()
        margin = _MARGIN * self.unit
        near = np.flatnonzero(((points > tree.mins - margin) & (points < tree.maxes + margin)).all(axis=1))
        gaps, nearest = tree.query(points[near], distance_upper_bound=2 * margin)
        near, nearest = near[np.isfinite(gaps)], nearest[np.isfinite(gaps)]
        buried = np.isfinite(sources[nearest, 0])
        found[near[buried]] = sources[nearest[buried]]
        return found

    @cached_property
    def _table(self) -> tuple[KDTree, Floats] | None:
        """Places on the mesh near what has gone; and for each, where its colour comes from, or NaN for itself."""
        low, high = np.array(bounds(self.gone.vertices)) + np.array([[-3], [3]]) * _MARGIN * self.unit
        corners, (normals, areas) = self.mesh.vertices[self.mesh.faces], face_normals(self.mesh)
        areas = areas * ((corners.max(axis=1) > low) & (corners.min(axis=1) < high)).all(axis=1)
        if not (count := min(int(areas.sum() / (_SPACING * self.unit) ** 2), 5 * _MOST_SAMPLES)):
            return None
        surface = trimesh.Trimesh(*self.mesh, process=False)
        points, faces = trimesh.sample.sample_surface(surface, count, face_weight=areas, seed=0)
        kept = np.flatnonzero(((points > low) & (points < high)).all(axis=1))[:_MOST_SAMPLES]
        points, normals = points[kept], normals[faces[kept]]
        gone = to_solid(self.gone)
        gaps = np.array([hit.distance for hit in gone.nearest_point(points)]) / self.unit
        buried = (np.array(gone.winding_number(points)) > 0) | (gaps < _SPACING)
        clear = np.flatnonzero(~buried & (gaps > _MARGIN) & (gaps < 3 * _MARGIN))
        clear = clear[[hit.distance < 0.2 * self.unit for hit in to_solid(self.before).nearest_point(points[clear])]]
        if not buried.any() or not len(clear):
            return None
        keys, sources = np.hstack([points, normals * _TURN * self.unit]), np.full(points.shape, np.nan)
        sources[buried] = points[clear[KDTree(keys[clear]).query(keys[buried])[1]]]
        return KDTree(points), sources


def meets(one: Mesh, other: Mesh) -> bool:
    """Whether their boxes do."""
    (low, high), (other_low, other_high) = bounds(one.vertices), bounds(other.vertices)
    return bool((low <= other_high).all() and (high >= other_low).all())
