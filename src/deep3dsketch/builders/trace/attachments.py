"""What sticks out of a turned thing, and the holes between the two."""

from dataclasses import replace

import numpy as np
import shapely

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.trace.figure import Figure
from deep3dsketch.builders.trace.profiles import Profile
from deep3dsketch.builders.trace.shaping import (
    appendages,
    beyond,
    moved,
    wire_parts,
    wire_radius,
)
from deep3dsketch.geometry.forms import inflate
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.polygons import Shape, filled, grown, polygons, roundness
from deep3dsketch.kinds import Kind


def attachments(figure: Figure, kind: Kind, silhouette: Shape, profile: Profile, ignored: Shape) -> list[Part]:
    """Handles, spouts, leaves and candles, as drawn."""
    name = "leaf" if "pot" in kind.traits else "handle" if kind.traits & {"handle", "bail"} else "side"
    section, top = profile.section.simplify(0.3), profile.heights[-1]
    parts = appendages(figure, silhouette, name, ignored, {"leaf": 0.5, "side": 0.7}.get(name, 1))
    wires = [wire for wire in beyond(figure.wires, silhouette) if not ignored.contains(shapely.LineString(wire))]
    wires = [_led_to(section, silhouette, wire) for wire in wires]
    if kind.traits >= {"smoke", "hollow"}:
        mouth = shapely.box(-0.8 * profile.radii[-1], top - 10, 0.8 * profile.radii[-1], 999)
        wires = [wire for wire in wires if not mouth.contains(shapely.Point(wire[wire[:, 1].argmin()]))]
        lowest = [part.mesh.vertices[part.mesh.vertices[:, 1].argmin(), :2] for part in parts]
        parts = [part for part, foot in zip(parts, lowest, strict=True) if not mouth.contains(shapely.Point(foot))]
    # What stood on the far side of a top seen from above comes down on to it.
    for index, part in enumerate(parts):
        foot = part.mesh.vertices[part.mesh.vertices[:, 1].argmin()]
        if silhouette.dwithin(shapely.Point(foot[:2]), 3):
            parts[index] = replace(part, mesh=moved(part.mesh, y=min(float(top - foot[1]) - 4, 0)))
    radius = max(wire_radius(figure), 5.5 if name == "handle" else 0)
    surface = shapely.union(section, figure.body.difference(grown(silhouette, 8)))
    return [*parts, *wire_parts(wires, surface, radius, name, overshoot=16)]


def feet(figure: Figure, profile: Profile, depth: float) -> tuple[list[Part], Shape]:
    """A foot drawn under each side stands at the front and at the back. Also the area that they were drawn in."""
    section, bottom = profile.section, figure.body.bounds[1]
    below = polygons(figure.body.difference(grown(section, 2)), 25)
    below = [piece for piece in below if piece.bounds[1] < min(bottom + 9, profile.heights[0] - 4)]
    below = [piece for piece in below if piece.bounds[3] < profile.heights[len(profile.heights) // 2]]
    if len({piece.centroid.x > 0 for piece in below}) < 2 or any(p.bounds[0] < 0 < p.bounds[2] for p in below):
        return [], shapely.Polygon()
    parts, core = [], grown(section, -4)
    for piece in below[:4]:
        x, y = shapely.get_coordinates(shapely.shortest_line(piece.centroid, core))[1]
        top = piece.intersection(grown(section, 8))
        shape = shapely.union(piece, shapely.union(top, shapely.Point(x, y).buffer(3)).convex_hull)
        shape = shapely.affinity.scale(shape, 1, (y - bottom) / (y - piece.bounds[1]), origin=(x, y))
        mesh, angle = inflate(grown(shape, 0.5)), 0.65
        shift = (np.cos(angle) - 1) * x, 0, np.sin(angle) * x * depth
        parts += [
            Part("foot", Mesh(mesh.vertices + np.multiply(shift, (1, 1, z)), mesh.faces), "inflated") for z in (1, -1)
        ]
    return parts, grown(shapely.union_all(below), 3)


def _led_to(section: Shape, silhouette: Shape, wire: Floats) -> Floats:
    """A wire that met the drawn outline is led on to the solid, whose rim is lower."""
    tips = shapely.points(wire[[0, -1]])
    first, last = shapely.get_coordinates(shapely.shortest_line(tips, section))[1::2, None]
    short = shapely.dwithin(silhouette, tips, 4) & ~shapely.dwithin(section, tips, 4)
    return np.concatenate([first[: int(short[0])], wire, last[: int(short[1])]])


def between_posts(figure: Figure) -> list[Shape]:
    """The tall spaces on either side of the axis."""
    _, bottom, _, top = figure.area.bounds
    tall = [cell for cell in figure.cells if np.ptp(cell.bounds[1::2]) > 0.5 * (top - bottom)]
    return [c for c in tall if c.area > 5 * c.length and min(-c.bounds[0], c.bounds[2]) < 8]


def handle_holes(figure: Figure, silhouette: Shape) -> list[Shape]:
    """The space within a handle drawn with two lines, or else within a handle drawn with one."""
    outer = [c for c in figure.cells if c.area > 50 and c.intersection(silhouette).area < 0.4 * c.area]
    rim = filled(figure.area).boundary
    if enclosed := [c for c in outer if c.intersection(grown(rim, 0.2)).length < 0.3 * c.length]:
        return [cell for cell in enclosed if cell.area > 0.3 * enclosed[0].area]
    loops = [c for c in outer if c.area > 0.85 * c.convex_hull.area and c.area > 5 * c.length]
    return sorted(loops, key=lambda cell: -roundness(cell))[:1]
