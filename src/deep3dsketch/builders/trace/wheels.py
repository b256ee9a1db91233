"""Wheels, which a side view shows once each."""

from typing import NamedTuple

import numpy as np
import shapely

from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.trace.figure import Figure
from deep3dsketch.builders.trace.marks import cutter, engraving
from deep3dsketch.builders.trace.shaping import behind, mapped
from deep3dsketch.builders.trace.tidying import circle_of
from deep3dsketch.geometry.forms import turn
from deep3dsketch.geometry.polygons import Shape, filled, grown, linework, rings
from deep3dsketch.geometry.solids import to_mesh, to_solid
from deep3dsketch.sketch.polylines import resampled

_LEAST_DRAWN = 0.58  # of a rim; the body's own rounded corners have less


class Wheel(NamedTuple):
    x: float
    y: float
    radius: float

    @property
    def disc(self) -> Shape:
        return shapely.Point(self.x, self.y).buffer(self.radius, quad_segs=6)

    @property
    def below(self) -> Shape:
        """What it takes from the body: all but its axle's height and above."""
        reach = 1.25 * self.radius + 4
        return shapely.box(self.x - reach, -9999, self.x + reach, self.y - 0.15 * self.radius).intersection(
            shapely.Point(self.x, self.y).buffer(reach + 2, quad_segs=6)
        )


def find_wheels(figure: Figure) -> list[Wheel]:
    """Circles fitted to the lowest bulges of the outline."""
    if not figure.cells:
        return []
    _, ground, _, top = figure.area.bounds
    found: list[Wheel] = []
    ink = linework(figure.edges)
    shapely.prepare(ink)
    for ring in rings(filled(figure.area)):
        points = resampled(ring)
        for lowest in np.argsort(points[:, 1])[: len(points) // 2 : 3]:
            x, y = points[lowest]
            if y > ground + 0.16 * (top - ground) or any(abs(x - wheel.x) < wheel.radius + 3 for wheel in found):
                continue
            for reach in (110, 75, 50, 34, 23, 15, 10):
                arc = points.take(np.arange(lowest - reach, lowest + reach + 1), axis=0, mode="wrap")
                (across, up), radius, error = circle_of(arc)
                if (
                    error < 0.065 * radius
                    and 4 < radius < min(reach / 0.95, 0.5 * (top - ground))
                    and up > y + 0.7 * radius
                ):
                    wheel = Wheel(across, up, radius + 1.5)
                    rim = shapely.points(shapely.get_coordinates(grown(wheel.disc, -1.5)))
                    if shapely.dwithin(ink, rim, 0.1 * radius + 1).mean() > _LEAST_DRAWN:
                        found.append(wheel)
                        break
    return found


def wheel_parts(wheels: list[Wheel], track: float, figure: Figure) -> list[Part]:
    """A pair on an axle for each, all on one ground. `track` is the body's thickness."""
    parts = []
    ground = min((wheel.y - wheel.radius for wheel in wheels), default=0)
    for wheel in wheels:
        radius, outer = wheel.radius, track / 2 + 2.5
        inner, hub, axle = max(outer - 0.3 * radius - 6, 1), 0.55 * radius, 0.3 * radius + 1
        half = [(axle, inner), (radius - 1.5, inner), (radius, inner + 1.5), (radius, outer - 1.5)]
        marks = engraving(figure, grown(wheel.disc, -0.12 * radius - 2))
        half += [(radius - 1.5, outer)]
        half += [(-1, outer)] if marks else [(hub, outer), (hub - 1, outer - 1.5), (-1, outer - 1.5)]
        profile = shapely.Polygon([*half, *((x, -y) for x, y in half[::-1])])
        mesh = mapped(turn(profile.buffer(0), 32), np.array([[1.0, 0, 0], [0, 0, 1], [0, -1, 0]]))
        solid = to_solid(mesh).translate((wheel.x, wheel.y, 0))
        if cut := cutter([to_mesh(solid)], marks):
            solid = solid - to_solid(cut) - to_solid(behind(cut))
        parts.append(Part("wheel", to_mesh(solid.translate((0, ground + radius - wheel.y, 0))), "turned"))
    return parts
