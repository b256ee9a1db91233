"""What is on a plain box: a bow, round things that stand out, and the marks of its sides."""

from dataclasses import replace

import numpy as np
import shapely

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.trace.figure import Figure
from deep3dsketch.builders.trace.marks import cutter, engraving
from deep3dsketch.builders.trace.round import lobes
from deep3dsketch.builders.trace.shaping import QUARTER_TURN, mapped, moved
from deep3dsketch.builders.trace.tidying import circle_of
from deep3dsketch.geometry.forms import extrude
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.polygons import Shape, filled, grown, opened, polygons, rings, roundness, runs
from deep3dsketch.kinds import Kind
from deep3dsketch.sketch.polylines import resampled

_LEAST_DISC = 9.0  # the radius of a lens, a lamp or a dial


def find_bow(body: Shape) -> Shape:
    """What lies above the highest row that is as wide as the box."""
    if body.is_empty:
        return body
    left, bottom, right, top = body.bounds
    heights = np.arange(bottom + 0.5, top)
    rows, lefts, rights = runs(filled(body), heights)
    widths = np.zeros(len(heights))
    np.maximum.at(widths, rows, rights - lefts)
    full = widths > 0.8 * np.median(widths[: len(widths) // 2 + 1])
    lid = heights[(~full & (heights > 0.65 * bottom + 0.35 * top)).argmax()]
    above = polygons(opened(body.intersection(shapely.box(left, lid, right, top)), 2), 100) if lid > heights[0] else []
    return body.intersection(shapely.box(left, lid, right, top)).intersection(grown(shapely.MultiPolygon(above), 3))


def bow_parts(figure: Figure, kind: Kind, bow: Shape) -> list[Part]:
    rooted = figure.body.intersection(shapely.union(bow, shapely.affinity.translate(bow, 0, -9)))
    return [replace(part, name="bow") for part in lobes(figure, opened(rooted, 1), kind, 1.2)]


def raised_discs(figure: Figure, main: Shape, thickness: float) -> tuple[list[Part], Shape]:
    """Lenses, lamps and dials; and the area of the lines that they replace."""
    parts, rims = [], shapely.Polygon()
    for centre, radius in _circles(figure, main):
        disc, height = shapely.Point(centre).buffer(radius, quad_segs=8), min(0.5 * radius, 0.3 * thickness)
        parts.append(
            Part("disc", moved(extrude(disc, height + 4, bevel=1.2), (thickness + height) / 2 - 2), "extruded")
        )
        rims = rims.union(grown(disc.exterior, 3 + 0.1 * radius))
    return parts, rims


def _circles(figure: Figure, main: Shape) -> list[tuple[Floats, float]]:
    """The centre and the radius of each of a few circles on a face, but not of those within another."""
    found: list[tuple[Floats, float]] = []
    room = grown(main, -2)
    for loop in sorted(map(filled, figure.cells[:30]), key=lambda loop: -loop.area):
        if loop.area > np.pi * _LEAST_DISC**2 and roundness(loop) > 0.88 and room.contains(loop):
            centre, radius, error = circle_of(resampled(rings(loop)[0], 3))
            if error < 0.09 * radius and all(np.hypot(*(centre - other)) > size for other, size in found):
                found.append((centre, radius))
    return found if len(found) < 7 else []


def side_marks(figure: Figure, main: Shape, mesh: Mesh, thickness: float) -> list[Mesh]:
    """What repeats the front's marks on the sides of a box that is about as deep as it is wide."""
    left, _, right, _ = main.bounds
    narrowing = thickness / (right - left)
    if not 0.45 < narrowing < 1.3 or main.area < 0.8 * main.envelope.area:
        return []
    matrix, shift = np.diag([narrowing, 1]), (-narrowing * (left + right) / 2, 0)
    wall = shapely.transform(main, lambda points: points @ matrix + shift)
    marks = engraving(figure.transformed(matrix, shift), grown(wall, -2), panels=True)
    turns = QUARTER_TURN, QUARTER_TURN.T
    return [mapped(cut, turn.T) for turn in turns if (cut := cutter([mapped(mesh, turn)], marks))]
