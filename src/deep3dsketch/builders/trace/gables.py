"""The house that everyone draws: a gable on two walls, seen square-on, perhaps with a chimney."""

from itertools import product
from typing import NamedTuple

import numpy as np
import shapely

from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.trace.figure import Figure
from deep3dsketch.builders.trace.marks import cutter, engraving
from deep3dsketch.builders.trace.roofs import building, roofed
from deep3dsketch.builders.trace.shaping import QUARTER_TURN, Shaped, behind, beyond, mapped, moved, wire_parts
from deep3dsketch.geometry.engraving import Engraving
from deep3dsketch.geometry.forms import extrude
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.polygons import Shape, filled, grown, opened, overlap, polygons, runs

_NEAR = 9.0  # how far the drawn outline may stray


class Gable(NamedTuple):
    walls: Shape  # a rectangle
    roof: Shape  # a triangle


def find_gable(figure: Figure, slack: float) -> Gable | None:
    """The rectangle and the triangle whose sides are nearest to the outline's, row by row. `slack` eases the tests."""
    if not (masses := polygons(grown(opened(filled(grown(figure.body, 4, sharp=True)), 7), -4), 5000)):
        return None
    _, bottom, _, top = masses[0].bounds
    slack *= masses[0].area > 0.92 * masses[0].convex_hull.area  # wings and towers are no wobble
    heights = np.linspace(bottom + 1, top - 1, 60)
    rows, starts, ends = runs(masses[0], heights)
    order = np.argsort(ends - starts)  # so that each row keeps its widest run
    lefts, rights = np.zeros((2, len(heights)))
    lefts[rows[order]], rights[rows[order]] = starts[order], ends[order]
    left, right = float(np.median(lefts[6:22])), float(np.median(rights[6:22]))
    width = right - left
    floor = int((rights - lefts > 0.8 * width).argmax())
    grid = product(heights[20:52:2], top + np.arange(-45, 20, 8), np.linspace(0.35, 0.65, 7), (0, 6, 14, 24, 36))
    eaves, apex, share, overhang = (
        np.array([trial for trial in grid if trial[1] > trial[0] + 0.2 * width]).reshape(-1, 4).T[..., None]
    )
    if floor > 8 or not len(eaves):
        return None
    rise, middle = (heights - eaves) / (apex - eaves), left + share * width
    misses = [
        np.abs(np.where(rise < 0, wall, eave + (middle - eave) * rise.clip(max=1)) - drawn)
        for wall, eave, drawn in ((left, left - overhang, lefts), (right, right + overhang, rights))
    ]
    across = np.where(rise < 0, 1, np.sin(np.arctan2(apex - eaves, width / 2 + overhang)))  # square to the slope
    agreed = np.mean([np.exp(-((miss * across / _NEAR) ** 2)) for miss in misses], axis=0) * (rise < 1)
    best = int(
        (agreed.sum(axis=1) - 0.1 * np.abs(apex[:, 0] - top).clip(max=12) - 8 * np.abs(share[:, 0] - 0.5)).argmax()
    )
    on_walls, on_roof = (rise[best] < 0) & (np.arange(len(heights)) >= floor), (rise[best] >= 0) & (rise[best] < 1)
    if not on_roof.any() or agreed[best, on_walls].mean() < 0.72 - slack or agreed[best, on_roof].mean() < 0.62 - slack:
        return None
    level, out = eaves[best, 0], overhang[best, 0]
    roof = shapely.Polygon([(left - out, level), (right + out, level), (middle[best, 0], apex[best, 0])])
    walls, peak = (
        shapely.box(left, max(heights[floor] - 2, bottom), right, level + 0.5),
        shapely.Point(roof.exterior.coords[2]),
    )
    fits = masses[0].exterior.dwithin(peak, 12) and overlap(shapely.union(walls, roof), masses[0]) > 0.87 - slack / 4
    return Gable(walls, roof) if fits else None


def gabled_house(figure: Figure, gable: Gable, depth: float) -> Shaped:
    """With its windows on all four walls, and its door at the front and the back."""
    left, bottom, right, eaves = gable.walls.bounds
    shape, thickness = shapely.union(*gable), depth * min(right - left, 1.2 * (gable.roof.bounds[3] - bottom))
    parts = roofed(shape, thickness)
    marks = engraving(figure, grown(shape, -2.5, sharp=True), panels=True)
    cuts = [cut] if (cut := cutter([parts[0].mesh], marks)) else []
    cuts += map(behind, cuts[:1])
    middle, narrowing = (left + right) / 2, min(thickness / (right - left), 1)
    panes = [pane for pane in marks.panels if bottom + 12 < pane.bounds[1] and pane.bounds[3] < eaves - 8]
    panes = [pane for pane in panes if pane.area > 0.99 * pane.envelope.area]
    panes = [shapely.transform(pane, lambda points: (points - (middle, 0)) * (narrowing, 1)) for pane in panes]
    wall = moved(extrude(shapely.box(-thickness, bottom, thickness, eaves), 20), (right - left) / 2 - 10)
    if cut := cutter([wall], Engraving([], panes, depth=marks.depth)):
        for side in (mapped(cut, QUARTER_TURN), mapped(cut, QUARTER_TURN.T)):
            cuts.append(Mesh(side.vertices + np.array([middle, 0, 0]), side.faces))
    parts += [Part("body", mesh, cut=True) for mesh in cuts]
    solid = grown(shape, 5)
    for piece in polygons(opened(figure.body.difference(solid), 2), 60)[:4]:
        start, low, end, high = piece.bounds
        if (
            low > eaves - 10
            and piece.distance(solid) < 4
            and (high - low > max(0.6 * (end - start), 12) or high > gable.roof.bounds[3])
        ):
            stack = (
                shapely.box(start, eaves, end, high + 7)
                if piece.area > 0.6 * piece.envelope.area
                else _spire(piece, eaves)
            )
            made = building(stack.difference(grown(shape, -8)), min(end - start, thickness - 2), is_tower=True)
            parts += [Part("chimney", part.mesh, "box") for part in made]
    crosses = [w for w in beyond(figure.wires, shape) if abs(w[:, 0].mean() - middle) < 20 and w[:, 1].min() > eaves]
    return Shaped([*parts, *wire_parts(crosses, shapely.union(shape, figure.body), 2.8, overshoot=12)])


def _spire(piece: Shape, level: float) -> Shape:
    """Led down into the roof."""
    start, low, end, high = piece.bounds
    left, _, right, top = piece.intersection(shapely.box(start, low, end, low + 0.45 * (high - low))).bounds
    return shapely.union(piece, shapely.box(left, level, right, top))
