"""The visual hull with its corners rounded: each section across two views' shared axis is a superellipse.

Each silhouette is inflated, by Poisson's equation, and each of its rows is then scaled to reach the other's outline. So
both outlines are kept, and what is slender in one view, as a handle or a tail is, stays slender in depth.
"""

from functools import cached_property
from itertools import combinations

import numpy as np
import shapely
from scipy import ndimage
from scipy.spatial import KDTree

from deep3dsketch.arrays import Floats, Mask
from deep3dsketch.builders.views.projection import SHARED, Projection, sides_of
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.smoothing import filter_taubin
from deep3dsketch.geometry.surface import level_surface
from deep3dsketch.geometry.triangulation import triangulate

_CELLS, _FINEST = 450_000, 1.7  # of the lattice, and its least step
_MARGIN = 6.0
_RIM = 2.2  # half the least thickness
_POWERS = 2.0, 2.4, 3.0  # of a superellipse; if these are too round, the hull is left as it is
_COVERED = 0.965  # of a third view's silhouette


class Rounding:
    def __init__(self, projections: list[Projection], stretch: float = 1.0) -> None:
        """Upright silhouettes are inflated as if `stretch` times as tall, which makes their rows more independent."""
        self._projections, sides = projections, sides_of(projections) + 2 * _MARGIN
        self._step = max(float(sides.prod() / _CELLS) ** (1 / 3), _FINEST)
        self._places = [self._step * np.arange(-n, n + 1) for n in np.ceil(sides / 2 / self._step)]
        self._stretch = stretch
        self._maps = [self._sampled(each, 1 if each.name == "top" else stretch) for each in projections]

    @cached_property
    def evident(self) -> tuple[tuple[int, int], float | None]:
        """The pair to round between; and the lowest power that fills the third view, if there is one."""
        if len(self._projections) == 2:
            return (0, 1), None
        pairs = list(combinations(range(3), 2)) if self._stretch == 1 else [(0, 1)]
        for power in _POWERS:
            shares = [self._covered(pair, power) for pair in pairs]
            if max(shares) > _COVERED:
                return next(pair for pair, share in zip(pairs, shares, strict=True) if share > _COVERED), power
        return pairs[int(np.argmax(shares))], np.inf

    def surface(self, power: float) -> Mesh:
        half_sides = np.array([places[-1] for places in self._places])
        vertices, faces = level_surface(self._field(self.evident[0], power) / self._step, half_sides)
        return filter_taubin(Mesh(vertices * (1, 1, -1), faces[:, ::-1]), rounds=4)

    def _covered(self, pair: tuple[int, int], power: float) -> float:
        third = 3 - sum(pair)
        wanted: Mask = self._maps[third][0] > self._step / 2
        shadow = self._field(pair, power).max(axis=3 - sum(SHARED[self._projections[third].name]), keepdims=True) > 0
        return float(((shadow & wanted).sum() + 1) / (wanted.sum() + 1))

    def _field(self, pair: tuple[int, int], power: float) -> Floats:
        """On the lattice: about the distance to the surface, and positive inside."""
        one, other = (set(SHARED[self._projections[index].name]) for index in pair)
        terms, radii = [], []
        for index, (across,) in zip(pair, (one - other, other - one), strict=True):
            swell = self._maps[index][1]
            peaks = _peaks(swell, across).clip(_RIM**2 / 2)
            terms.append((1 - swell / peaks).clip(0, 9) ** (power / 2))
            radii.append(np.sqrt(2 * peaks))
        rim = (_RIM / np.minimum(*radii)) ** power
        field = ((1 + rim) ** (1 / power) - (terms[0] + terms[1]) ** (1 / power)) * np.sqrt(radii[0] * radii[1])
        for distances, _ in self._maps:
            field = np.minimum(field, distances)
        return np.asarray(field)

    def _sampled(self, projection: Projection, stretch: float) -> Floats:
        """(2, ...) on the lattice, one cell deep along the sight: the signed distance and Poisson's solution."""
        axes, shape = SHARED[projection.name], projection.silhouette
        grid = np.stack(np.meshgrid(*(self._places[axis] for axis in axes), indexing="ij"), axis=2)
        inside = shapely.contains_xy(shape, grid[..., 0], grid[..., 1])
        distances = KDTree(shapely.get_coordinates(shape.segmentize(0.5))).query(grid)[0]
        free = inside & (distances > 0.5)
        points = grid[free] * (1, stretch)
        sheet = triangulate(shapely.transform(shape.segmentize(self._step), lambda p: p * (1, stretch)), points=points)
        slopes = np.zeros(free.shape)
        slopes[free] = sheet.poisson()[KDTree(sheet.points).query(points)[1]] / distances[free]
        # Continued past the outline at the same slope, so that the surface does not snap to the lattice.
        slopes = slopes[tuple(ndimage.distance_transform_edt(~free, return_distances=False, return_indices=True))]
        maps = np.stack([np.ones_like(slopes), slopes]) * np.where(inside, distances, -distances)
        return np.expand_dims(maps, 3).transpose(0, *np.argsort([*axes, 3 - sum(axes)]) + 1).astype(np.float32)


def _peaks(values: Floats, axis: int) -> Floats:
    """Each row's greatest value, between its samples: a parabola's. The samples' own would ripple along a slope."""
    best = values.argmax(axis=axis, keepdims=True).clip(1, values.shape[axis] - 2)
    before, peak, after = (np.take_along_axis(values, best + step, axis) for step in (-1, 0, 1))
    return np.asarray(peak + (before - after) ** 2 / (8 * (2 * peak - before - after).clip(1e-3)) * (peak > 0))
