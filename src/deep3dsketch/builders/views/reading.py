"""From each square-on drawing to its figure, and which of the areas between its lines are openings."""

from dataclasses import replace

import numpy as np
import shapely

from deep3dsketch.builders.trace.closing import closed
from deep3dsketch.builders.trace.figure import read_figure
from deep3dsketch.builders.trace.hints import Hints
from deep3dsketch.builders.trace.subject import with_holes, without_scenery
from deep3dsketch.builders.views.projection import VIEWS, Projection
from deep3dsketch.builders.views.symmetry import symmetrised
from deep3dsketch.geometry.polygons import Shape, grown
from deep3dsketch.kinds import Kind
from deep3dsketch.sketch.drawing import Drawing
from deep3dsketch.weights.relief import Relief

_SYMMETRIC = {"front": 0.7, "side": 0.88, "top": 0.7}  # the share of the ink that must have a mirror image


def read_projection(name: str, drawing: Drawing, kind: Kind, relief: Relief | None, *, rigid: bool) -> Projection:
    """As it was drawn, with every enclosed area as surface."""
    even, symmetric = symmetrised(drawing, _SYMMETRIC[name])
    figure, hints = read_figure(even, rigid=rigid, exact=rigid, upright=False), Hints(relief)
    figure = without_scenery(closed(figure, kind, "block" if rigid else "round", hints), kind)
    return Projection(name, drawing, figure, VIEWS[name], symmetric, hints)


def pierced_by_kind(projection: Projection, kind: Kind, form: str) -> Projection:
    """For a projection that is still as it was drawn."""
    return replace(projection, figure=with_holes(projection.figure, kind, form, projection.drawing, projection.hints))


def features(projection, cell, shadow):
    inner = grown(cell, -min(4, cell.area / cell.length))
    seen = np.nan
    if projection.hints.relief:
        from deep3dsketch.builders.trace.hints import _spread
        seen = projection.hints.relief.at(projection.in_drawing(_spread(inner if inner.area else cell) * (1, -1)))[0].mean()
    return seen, (inner.intersection(shadow).area + 1e-6) / (inner.area + 1e-6), 2 * cell.area / cell.length


def pierced_by_design(projection: Projection, shadow: Shape) -> Projection:
    holes = []
    for cell in projection.figure.cells[:80]:
        seen, cover, width = features(projection, cell, shadow)
        if width > 4 and 0.6 * seen + 0.4 * cover < 0.55:
            holes.append(cell)
    return replace(projection, figure=projection.figure.pierced(holes))
