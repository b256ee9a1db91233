"""From each square-on drawing to its figure, and which of the areas between its lines are openings."""

from dataclasses import replace

import numpy as np
import shapely

from deep3dsketch.builders.trace.closing import closed
from deep3dsketch.builders.trace.figure import Figure, read_figure
from deep3dsketch.builders.trace.hints import Hints, spread_over
from deep3dsketch.builders.trace.subject import levelled, uncoloured, with_holes, without_scenery
from deep3dsketch.builders.views.projection import VIEWS, Projection, visual_hull
from deep3dsketch.builders.views.symmetry import symmetrised
from deep3dsketch.geometry.polygons import Shape, filled, grown, linework, polygons
from deep3dsketch.kinds import Kind
from deep3dsketch.sketch.drawing import Drawing
from deep3dsketch.weights.relief import Relief

_SYMMETRIC = {"front": 0.7, "side": 0.88, "top": 0.7}  # the share of the ink that must have a mirror image
_MOST_CELLS = 80
_NARROWEST = 4.0  # an area between two lines that are closer is a rail, and no gap
_LIMB = 0.09  # of the figure's size: the widest that is surely a limb
_DESIGNS_SAY, _SURFACE = 0.4, 0.55  # against the relief's; and the least that both must give to what is surface
_FROM_ABOVE = 0.2  # likewise in a top view, which the network knows less, and where a wrong hole cuts right through
_THIN = 0.2  # of the length of a loop: the most that a wall with such an opening is thick
_SMALLEST_LOOP, _LARGEST_LOOP = 60.0, 0.45  # an area, and a share of the area around it


def read_projection(name: str, drawing: Drawing, kind: Kind, relief: Relief | None, *, rigid: bool) -> Projection:
    """As it was drawn, with every enclosed area as surface."""
    even, symmetric = symmetrised(drawing, _SYMMETRIC[name])
    lying = False
    if name == "top":
        across, lying = symmetrised(_transposed(even), _SYMMETRIC["side"])
        even = _transposed(across)
    figure, hints = read_figure(even, rigid=rigid, exact=rigid, upright=False, slack=0.6), Hints(relief)
    figure = without_scenery(closed(figure, kind, "block" if rigid else "round", hints), kind)
    stands = "stands" in kind.traits and name != "top"
    return Projection(
        name, drawing, levelled(figure) if stands else figure, VIEWS[name], symmetric, hints, stands, rigid, lying
    )


def _transposed(drawing: Drawing) -> Drawing:
    return replace(drawing, strokes=tuple(stroke._replace(points=stroke.points[:, ::-1]) for stroke in drawing.strokes))


def pierced_by_kind(projection: Projection, kind: Kind, form: str) -> Projection:
    """For a projection that is still as it was drawn."""
    if projection.name == "top" and not kind.traits & {"ring", "frame", "spokes"}:
        return pierced_by_design(projection, None)
    return replace(projection, figure=with_holes(projection.figure, kind, form, projection.drawing, projection.hints))


def pierced_by_design(projection: Projection, shadow: Shape | None) -> Projection:
    """Where the relief and a design's `shadow` see air, unless it was coloured in."""
    holes = []
    for cell, drawn in _bare_cells(projection):
        opinions, weights = [1.0], [1e-9]
        if relief := projection.hints.relief:
            opinions.append(relief.at(spread_over(_inner(drawn)))[0].mean())
            weights.append(1 - _DESIGNS_SAY)
        if shadow:
            opinions.append(_inner(cell).intersection(shadow).area / _inner(cell).area)
            weights.append(_DESIGNS_SAY)
        if np.average(opinions, weights=weights) < (_FROM_ABOVE if projection.name == "top" else _SURFACE):
            holes.append(cell)
    return replace(projection, figure=projection.figure.pierced(holes))


def pierced_at_loops(projections: list[Projection]) -> list[Projection]:
    """A loop with nothing in it is an opening, if the other views show that it is drawn on a thin wall."""
    hull, found = visual_hull(projections), []
    for each in projections:
        loops = [cell for cell, _ in _bare_cells(each) if _is_lone_loop(cell, each.figure)]
        holes = [loop for loop in loops if (each.prism(loop) ^ hull).volume() < _THIN * loop.area * loop.length]
        found.append(replace(each, figure=each.figure.pierced(holes)) if holes else each)
    return found


def _bare_cells(projection: Projection) -> list[tuple[shapely.Polygon, Shape]]:
    """Those that could be openings: wide, and not coloured in; and each as it lay in the drawing, with y upward."""
    cells = [cell for cell in projection.figure.cells[:_MOST_CELLS] if 2 * cell.area > _NARROWEST * cell.length]
    rim = grown(shapely.MultiLineString([piece.exterior for piece in polygons(projection.figure.area)]), 1)
    cells = [cell for cell in cells if not _is_limb(cell, rim, float(projection.size.max()))]
    drawn = [shapely.transform(cell, lambda points: projection.in_drawing(points) * (1, -1)) for cell in cells]
    bare = set(map(id, (projection.drawing.paint and uncoloured(drawn, projection.drawing)) or drawn))
    return [(cell, there) for cell, there in zip(cells, drawn, strict=True) if id(there) in bare]


def _is_limb(cell: shapely.Polygon, rim: Shape, size: float) -> bool:
    """A narrow area with the open air on both sides is a leg, and not the gap between two wires."""
    return bool(
        2 * cell.area < _LIMB * size * cell.length and rim.intersection(cell.exterior).length > 0.7 * cell.length
    )


def _inner(cell: Shape) -> Shape:
    inner = grown(cell, -min(4, cell.area / cell.length))
    return inner if inner.area else cell


def _is_lone_loop(cell: shapely.Polygon, figure: Figure) -> bool:
    """An island in a larger area, with nothing drawn in it."""
    if cell.interiors or cell.area < _SMALLEST_LOOP or grown(cell, -2).intersects(linework(figure.edges)):
        return False
    around = (filled(other) for other in figure.cells if other.interiors)
    return any(cell.area < _LARGEST_LOOP * area.area and area.contains(cell.point_on_surface()) for area in around)
