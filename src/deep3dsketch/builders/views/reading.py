"""From each square-on drawing to its figure, and which of the areas between its lines are openings."""

from dataclasses import replace

import numpy as np
import shapely

from deep3dsketch.builders.trace.closing import closed
from deep3dsketch.builders.trace.figure import read_figure
from deep3dsketch.builders.trace.hints import Hints, spread_over
from deep3dsketch.builders.trace.subject import uncoloured, with_holes, without_scenery
from deep3dsketch.builders.views.projection import VIEWS, Projection
from deep3dsketch.builders.views.symmetry import symmetrised
from deep3dsketch.geometry.polygons import Shape, filled, grown, linework
from deep3dsketch.kinds import Kind
from deep3dsketch.sketch.drawing import Drawing
from deep3dsketch.weights.relief import Relief

_SYMMETRIC = {"front": 0.7, "side": 0.88, "top": 0.7}  # the share of the ink that must have a mirror image
_MOST_CELLS = 80
_NARROWEST = 4.0  # an area between two lines that are closer is a rail, and no gap
_DESIGNS_SAY, _SURFACE = 0.4, 0.55  # against the relief's; and the least that both must give to what is surface
_SMALLEST_LOOP, _LARGEST_LOOP = 60.0, 0.45  # an area, and a share of the area around it


def read_projection(name: str, drawing: Drawing, kind: Kind, relief: Relief | None, *, rigid: bool) -> Projection:
    """As it was drawn, with every enclosed area as surface."""
    even, symmetric = symmetrised(drawing, _SYMMETRIC[name])
    figure, hints = read_figure(even, rigid=rigid, exact=rigid, upright=False, slack=0.6), Hints(relief)
    figure = without_scenery(closed(figure, kind, "block" if rigid else "round", hints), kind)
    return Projection(name, drawing, figure, VIEWS[name], symmetric, hints)


def pierced_by_kind(projection: Projection, kind: Kind, form: str) -> Projection:
    """For a projection that is still as it was drawn."""
    return replace(projection, figure=with_holes(projection.figure, kind, form, projection.drawing, projection.hints))


def pierced_by_design(projection: Projection, shadow: Shape | None, *, loops: bool) -> Projection:
    """Where neither the relief nor a design's `shadow` has surface. With `loops`, a bare loop is an opening too."""
    figure, drawing = projection.figure, projection.drawing
    cells = [cell for cell in figure.cells[:_MOST_CELLS] if 2 * cell.area > _NARROWEST * cell.length]
    drawn = [shapely.transform(cell, lambda points: projection.in_drawing(points) * (1, -1)) for cell in cells]
    if drawing.paint:
        bare = set(map(id, uncoloured(drawn, drawing)))
        bare = {id(cell) for cell, there in zip(cells, drawn, strict=True) if id(there) in bare}
    holes = []
    for cell, there in zip(cells, drawn, strict=True):
        opinions, weights = [], []
        if relief := projection.hints.relief:
            opinions.append(relief.at(spread_over(_inner(there)))[0].mean())
            weights.append(1 - _DESIGNS_SAY)
        if shadow:
            opinions.append(_inner(cell).intersection(shadow).area / _inner(cell).area)
            weights.append(_DESIGNS_SAY)
        is_air = bool(opinions) and np.average(opinions, weights=weights) < _SURFACE
        if is_air or (loops and _is_bare_loop(cell, projection)):
            holes.append(cell)
    if drawing.paint and bare:
        holes = [cell for cell in cells if id(cell) in bare and (cell in holes or loops)]
    return replace(projection, figure=figure.pierced(holes))


def _inner(cell: Shape) -> Shape:
    inner = grown(cell, -min(4, cell.area / cell.length))
    return inner if inner.area else cell


def _is_bare_loop(cell: shapely.Polygon, projection: Projection) -> bool:
    """An island in a larger area, with nothing drawn in it."""
    figure, middle = projection.figure, cell.point_on_surface()
    if cell.interiors or cell.area < _SMALLEST_LOOP or grown(cell, -2).intersects(linework(figure.edges)):
        return False
    around = (other for other in figure.cells if other.interiors and other is not cell)
    return any(cell.area < _LARGEST_LOOP * filled(other).area and filled(other).contains(middle) for other in around)
