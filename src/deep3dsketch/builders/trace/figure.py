"""A drawing as surface, holes, marks on the surface, and wires in the air. Here y runs up."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import shapely

from deep3dsketch.arrays import Floats, Mask
from deep3dsketch.builders.trace.tidying import rounded, squared, steadied, unrotated
from deep3dsketch.geometry.polygons import Shape, filled, grown, linework, polygons
from deep3dsketch.sketch.drawing import Drawing
from deep3dsketch.sketch.polylines import arc_lengths, joined, resampled
from deep3dsketch.sketch.topology import line_string, stroke_graph

PEN = 1.6  # how far the surface reaches beyond the middle of its outline
GRID = 1 / 64
_MOST_INK, _MOST_STROKES = 9000.0, 500  # a scribble's shorter strokes are left out


@dataclass(frozen=True, eq=False)
class Figure:
    cells: tuple[shapely.Polygon, ...]  # the areas between the lines that are surface, largest first
    edges: tuple[Floats, ...]  # the lines, cut where they meet
    dots: Floats  # (N, 2)
    pen: float = 0.0  # the usual width of its wires, as drawn

    @cached_property
    def area(self) -> Shape:
        """The cells together."""
        area = shapely.union_all(self.cells, grid_size=GRID) if self.cells else shapely.Polygon()
        area = filled(shapely.set_precision(area, 0), largest=12)
        shapely.prepare(area)
        return area

    @cached_property
    def body(self) -> Shape:
        """The area with its outline's width, and without cracks."""
        body = grown(grown(self.area, PEN + 0.7, sharp=True), -0.7, sharp=True).simplify(0.1)
        body = filled(body, largest=12)
        shapely.prepare(body)
        return body

    @cached_property
    def _middles(self) -> Shape:
        return shapely.line_interpolate_point(shapely.get_parts(linework(self.edges)), 0.5, normalized=True)

    @cached_property
    def _on_area(self) -> Mask:
        return np.asarray(shapely.dwithin(self.area, self._middles, 0.2))

    @cached_property
    def wires(self) -> list[Floats]:
        return joined([edge for edge, on in zip(self.edges, self._on_area, strict=True) if not on])

    @cached_property
    def marks(self) -> list[Floats]:
        if not self.cells:
            return []
        outline = self.area.boundary
        shapely.prepare(outline)
        inner = self._on_area & ~shapely.dwithin(outline, self._middles, 0.2)
        return [edge for edge, within in zip(self.edges, inner, strict=True) if within]

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, bottom, right and top."""
        every = np.concatenate(self.edges)
        (left, bottom), (right, top) = every.min(axis=0).tolist(), every.max(axis=0).tolist()
        return left, bottom, right, top

    def pierced(self, holes: Iterable[Shape]) -> Figure:
        """With these cells as holes."""
        gone = set(map(id, holes))
        return replace(self, cells=tuple(cell for cell in self.cells if id(cell) not in gone)) if gone else self

    def without(self, zone: Shape, *, keep_cells: bool = False) -> Figure:
        """Without the cells and lines whose middles lie in a zone."""
        shapely.prepare(zone)
        edges = tuple(
            e for e, gone in zip(self.edges, shapely.intersects(zone, self._middles), strict=True) if not gone
        )
        cells = tuple(cell for cell in self.cells if keep_cells or not zone.contains(cell.point_on_surface()))
        return replace(self, cells=cells, edges=edges) if edges else self

    def warped(self, warp: Callable[[Floats], Floats]) -> Figure:
        """By a smooth function of points (N, 2)."""
        cells = [piece for cell in self.cells for piece in polygons(shapely.transform(cell, warp).buffer(0))]
        return replace(self, cells=tuple(cells), edges=tuple(map(warp, self.edges)), dots=warp(self.dots))

    def transformed(self, matrix: Floats, shift: tuple[float, float] = (0, 0)) -> Figure:
        """Every point times a matrix (2, 2), and then shifted."""
        return self.warped(lambda points: points @ matrix + shift)


def read_figure(drawing: Drawing, *, rigid: bool, exact: bool, upright: bool, slack: float = 1.0) -> Figure:
    """Lines are straightened for what is `rigid`, and circles for what is `exact`. What is `upright` is set so.

    With less `slack`, a line must be nearer to level or upright to be made so.
    """
    strokes = sorted((stroke.points * (1, -1) for stroke in drawing.strokes), key=lambda line: -arc_lengths(line)[-1])
    strokes = strokes[:_MOST_STROKES]
    ink = np.cumsum([arc_lengths(line)[-1] for line in strokes])
    strokes = [_cut_short(line) for line, total in zip(strokes, [0, *ink], strict=False) if total < _MOST_INK]
    strokes = unrotated(strokes) if upright else strokes
    dots = np.array([line.mean(axis=0) for line in strokes if np.ptp(line, axis=0).max() < 3]).reshape(-1, 2)
    strokes = [
        rounded(line, 0.045 if rigid else 0.07 if exact else 0.025)
        for line in strokes
        if np.ptp(line, axis=0).max() >= 3
    ]
    if not strokes:  # only dots: join them
        strokes = [drawing.points[:: -(-len(drawing.points) // 30)] * (1.0, -1.0)]
    edges = [steadied(edge.points, rigid=rigid) for edge in stroke_graph(strokes).edges]
    noded = shapely.get_parts(shapely.union_all(linework(squared(edges, slack) if rigid else edges), grid_size=GRID))
    lines = [shapely.get_coordinates(line) for line in noded]
    cells = polygons(shapely.polygonize(noded), 0.5)
    figure = Figure(tuple(cells), tuple(lines), dots)
    if not figure.wires or max(stroke.width for stroke in drawing.strokes) < 2 * PEN + 2:
        return figure
    drawn = shapely.STRtree([line_string(stroke.points * (1, -1)) for stroke in drawing.strokes])
    owners = drawn.nearest(shapely.points(resampled(max(figure.wires, key=lambda w: arc_lengths(w)[-1]), 5)))
    return replace(figure, pen=float(np.median([drawing.strokes[owner].width for owner in owners])))


def _cut_short(line: Floats) -> Floats:
    return line[: max(int(np.searchsorted(arc_lengths(line), _MOST_INK)), 2)]
