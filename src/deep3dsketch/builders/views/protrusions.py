"""What sticks out in one view and is drawn within the outline of another, as an arm, a chimney or a cabin is.

The hull would make it as deep as the whole thing. The inner outline says how deep it is.
"""

from dataclasses import replace
from itertools import permutations

import numpy as np
import shapely

from deep3dsketch.arrays import Floats
from deep3dsketch.builders.trace.figure import PEN
from deep3dsketch.builders.views.projection import FAR, SHARED, Projection
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.polygons import Shape, filled, grown, polygons
from deep3dsketch.geometry.solids import to_mesh

_MOST_CELLS, _SMALLEST, _LARGEST = 24, 120.0, 0.3  # of one view; an area, and a share of its surface
_STICKS_OUT, _WITHIN = 0.5, 0.1  # the shares of an area's edge that are the outline
_COVERED = 0.5  # of its width
_SLIP, _MISJUDGED = 3.0, 0.12  # how far the two may differ at either end: a length, and a share of theirs


def trimmings(projections: list[Projection]) -> tuple[list[Mesh], list[Projection]]:
    """The solids to take away; and the views without the lines that this explains, which are no marks."""
    cuts, explained = [], {each: each.figure for each in projections}
    for one, other in permutations(projections, 2):
        (axis,) = set(SHARED[one.name]) & set(SHARED[other.name])
        inner = [(cell, _span(cell, other, axis)) for cell, share in _cells(other) if share < _WITHIN]
        for cell, share in _cells(one) if inner else ():
            span = _span(cell, one, axis)
            slack = _SLIP + _MISJUDGED * (span[1] - span[0])
            twins = [twin for twin, ends in inner if np.abs(ends - span).max() < slack]
            if share < _STICKS_OUT or not twins or cell.area > _LARGEST * one.figure.area.area:
                continue
            rest = grown(one.figure.area.difference(grown(cell, 0.05)), PEN / 3, sharp=True)
            if not _runs_beside(rest, span, SHARED[one.name].index(axis)):  # then it alone makes the other outline
                continue
            if other.name == "top" and _is_covered(cell, rest):  # so the outline is that of what covers it
                continue
            # Drawn out along the shared axis, so that only its depth is taken from the twin.
            kept = shapely.union_all([_drawn_out(twin, SHARED[other.name].index(axis), slack) for twin in twins])
            cuts.append(to_mesh(one.prism(grown(cell, 2 * PEN, sharp=True).difference(rest)) - other.prism(kept)))
            explained[other] = explained[other].without(grown(shapely.union_all(twins), 0.2), keep_cells=True)
    return [cut for cut in cuts if len(cut.faces)], [replace(each, figure=figure) for each, figure in explained.items()]


def _cells(projection: Projection) -> list[tuple[Shape, float]]:
    """Its larger areas, each with the share of its edge that is the outline."""
    cells = [filled(cell) for cell in projection.figure.cells[:_MOST_CELLS] if cell.area > _SMALLEST]
    outline = grown(projection.figure.area.boundary, 0.2) if cells else shapely.Polygon()
    return [(cell, cell.boundary.intersection(outline).length / cell.length) for cell in cells]


def _span(area: Shape, projection: Projection, axis: int) -> Floats:
    return np.array(area.bounds[SHARED[projection.name].index(axis) :: 2])


def _runs_beside(rest: Shape, span: Floats, column: int) -> bool:
    if rest.is_empty:
        return False
    low, high = rest.bounds[column::2]
    return bool(low < span[0] + _SLIP and high > span[1] - _SLIP)


def _is_covered(cell: Shape, rest: Shape) -> bool:
    """Whether it is mostly hidden from above, as a lamp's foot is."""
    left, _, right, top = cell.bounds
    above = polygons(rest.intersection(shapely.box(left, top, right, FAR)))
    spans = [shapely.LineString([(x, 0) for x in piece.bounds[::2]]) for piece in above]
    return bool(shapely.union_all(spans).length > _COVERED * (right - left))


def _drawn_out(area: Shape, column: int, length: float) -> Shape:
    points, step = shapely.get_coordinates(area), (length + 2 * PEN) * np.eye(2)[column]
    return shapely.multipoints(np.concatenate([points - step, points + step])).convex_hull
