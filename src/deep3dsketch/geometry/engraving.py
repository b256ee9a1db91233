"""Marks on a surface: V-shaped grooves, sunken panels and raised bosses."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely

from deep3dsketch.arrays import Floats, Mask
from deep3dsketch.geometry.polygons import Shape, grown, linework, rings, widest

_ON = 0.02  # how near a point is to what it lies on


@dataclass(frozen=True)
class Engraving:
    """Lengths suit a figure about 256 across."""

    lines: Sequence[Floats] = ()  # (N, 2) each; they meet only at their corners
    panels: Sequence[shapely.Polygon] = ()  # floors as deep as the grooves, whose sides slope as theirs do
    bosses: Sequence[shapely.Polygon] = ()  # convex, and raised as domes
    width: float = 3.4  # of a groove
    depth: float = 1.7
    spacing: float = 7.0  # the longest edge along a groove

    def __bool__(self) -> bool:
        return bool(self.lines or self.panels)

    @cached_property
    def _floor(self) -> Shape:
        floor = shapely.GeometryCollection([linework(self.lines), *self.panels])
        shapely.prepare(floor)
        return floor

    @cached_property
    def area(self) -> Shape:
        """What the grooves cover."""
        panels = [grown(panel, self.width / 2, sharp=True) for panel in self.panels]
        area = shapely.union_all([grown(linework(self.lines), self.width / 2), *panels])
        area = area.simplify(0.25)
        shapely.prepare(area)
        return area

    @property
    def middles(self) -> list[Floats]:
        lines = [*self.lines, *(ring for panel in self.panels for ring in rings(panel))]
        return [shapely.get_coordinates(shapely.LineString(line).segmentize(self.spacing)) for line in lines]

    @property
    def edges(self) -> list[Floats]:
        """The lines that a mesh needs edges along."""
        return [*self.middles, *rings(self.area.segmentize(self.spacing))]

    @cached_property
    def _domes(self) -> list[tuple[shapely.Polygon, Floats, float]]:
        return [(boss, shapely.get_coordinates(boss.centroid)[0], widest(boss)[1]) for boss in self.bosses]

    @property
    def points(self) -> Floats:
        """The further corners that the bosses need."""
        found: list[Floats] = [np.zeros((0, 2))]
        for boss, centre, radius in self._domes:
            if radius > self.width:
                ring = shapely.get_coordinates(boss.exterior.interpolate(np.arange(8) / 8, normalized=True))
                found.append(centre + (ring - centre) * 0.55 * (1 - self.width / 2 / radius))
            found.append(centre[None])
        return np.concatenate(found)

    def sunken(self, points: Floats) -> Mask:
        if not self:
            return np.zeros(len(points), dtype=bool)
        return np.asarray(shapely.dwithin(self._floor, shapely.points(points), _ON))

    def heights(self, points: Floats) -> Floats:
        """(N,) above the surface, at corners of a mesh that has the edges and points above."""
        heights = -self.depth * self.sunken(points)
        for boss, _, radius in self._domes:
            inside = np.flatnonzero(shapely.contains_xy(boss, *points.T))
            inward = (shapely.distance(boss.exterior, shapely.points(points[inside])) / radius).clip(0, 1)
            heights[inside] += min(0.55 * radius, 5) * inward * (2 - inward)
        return heights
