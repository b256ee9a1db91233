"""Houses, crates and books: planar faces and square corners, from a front view or from a corner."""

import itertools

import numpy as np
import shapely

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.trace.figure import PEN, Figure
from deep3dsketch.builders.trace.marks import cutter, engraving
from deep3dsketch.builders.trace.perspective import Prism, best_view, find_prism
from deep3dsketch.builders.trace.roofs import building, roofed
from deep3dsketch.builders.trace.shaping import (
    Shaped,
    all_mapped,
    appendages,
    behind,
    beyond,
    moved,
    wire_parts,
    wire_radius,
)
from deep3dsketch.builders.trace.tidying import squared
from deep3dsketch.builders.trace.wheels import find_wheels, wheel_parts
from deep3dsketch.geometry.forms import extrude
from deep3dsketch.geometry.polygons import Shape, filled, grown, mirrored, opened, overlap, polygons, rings, widest
from deep3dsketch.kinds import Kind

_BEVEL = 1.2


def block_form(figure: Figure, kind: Kind, depth: float) -> Shaped:
    least_share = 0.68 if kind.traits & {"bail", "bow"} else 0.85
    left, _, right, _ = figure.bounds
    square_on = "roof" in kind.traits and overlap(figure.area, mirrored(figure.area, (left + right) / 2)) > 0.92
    may_be = figure.area.area > 2000 and "wheels" not in kind.traits and not square_on
    if may_be and (prism := find_prism(figure, least_share)):
        sides = [*np.ptp(shapely.get_coordinates(prism.front), axis=0), np.hypot(*prism.recession) * 1.5]
        if (kind.depth or 1) > 0.3 or min(sides) < 0.5 * max(sides):  # a book is no cube
            return _from_corner(figure, kind, prism, depth / (kind.depth or depth))
    return _from_front(figure, kind, depth)


def _from_front(figure: Figure, kind: Kind, depth: float) -> Shaped:
    left, bottom, right, top = figure.bounds
    span = max(min(right - left, top - bottom), 8)
    wheels = find_wheels(figure) if "wheels" in kind.traits else []
    whole = figure
    if wheels:
        figure = figure.without(shapely.union_all([grown(wheel.disc, 3) for wheel in wheels]), keep_cells=True)
    body = figure.body.difference(shapely.union_all([wheel.below for wheel in wheels])) if wheels else figure.body
    radius = widest(filled(body))[1] if not body.is_empty else 0
    thickness = max(depth * (span if "frame" in kind.traits else np.sqrt(2 * radius * span)), 9)
    main, extras = _masses(body, min(radius, 11) if "roof" in kind.traits else radius)
    parts = [] if main.is_empty else building(main, thickness) if "roof" in kind.traits else [_box(main, thickness)]
    for extra in extras:
        parts += _extra(extra, main, thickness, paired="stands" in kind.traits and depth > 0.55)
    if parts and (cut := cutter([part.mesh for part in parts], engraving(figure, body, panels=True))):
        parts += [Part("body", mesh, cut=True) for mesh in ([cut] if kind.symmetry == "front" else [cut, behind(cut)])]
    stout = wire_radius(figure) + 0.7
    under = [w for w in figure.wires if main.is_empty or w[:, 1].min() < main.bounds[1] - 5 or "frame" in kind.traits]
    paired = thickness > 6 * stout and "stands" in kind.traits and not main.is_empty
    for part in wire_parts(under, body, stout, "leg", overshoot=14):
        places = (thickness / 2 - 1.4 * stout, 1.4 * stout - thickness / 2) if paired else (0,)
        parts += [Part(part.name, moved(part.mesh, z), "swept") for z in places]
    parts += wire_parts(
        [wire for wire in figure.wires if not any(wire is leg for leg in under)], body, stout - 0.7, overshoot=17
    )
    return Shaped([*parts, *wheel_parts(wheels, thickness, whole)])


def _masses(body: Shape, radius: float) -> tuple[Shape, list[shapely.Polygon]]:
    """The main mass, with what only just sticks out of it; and slender things, such as posts, funnels and legs."""
    if body.is_empty:
        return body, []
    lumps = polygons(opened(filled(body), 0.5 * radius, sharp=True))
    main = shapely.union_all([lump for lump in lumps if lump.area > 0.06 * lumps[0].area] or body).intersection(body)
    reach, extras = grown(main, 0.4, sharp=True), []
    for piece in polygons(body.difference(reach), 60)[:12]:
        far = shapely.distance(main, shapely.points(shapely.get_coordinates(piece))).max()
        root = piece.intersection(grown(main, 1.5))
        sideways = not root.is_empty and np.ptp(root.bounds[1::2]) > np.ptp(root.bounds[::2]) and far < 35
        if far > (8 if piece.centroid.y < main.bounds[1] else 15) and not sideways:
            extras.append(piece)
    rest = body.difference(grown(shapely.union_all(extras), 0.5, sharp=True)) if extras else body
    return shapely.MultiPolygon(polygons(opened(rest, 1.2, sharp=True), 20)), extras


def _extra(piece: shapely.Polygon, main: Shape, thickness: float, *, paired: bool) -> list[Part]:
    width = min(2 * widest(piece)[1] + 1, thickness - 1)
    root = grown(piece, 6, sharp=True).intersection(grown(main, 1.2, sharp=True))
    left, bottom, right, top = piece.bounds
    shape = shapely.union(piece, root.intersection(shapely.box(left, bottom - 9, right, top + 9)))
    shape = grown(shape, 0.3, sharp=True).simplify(0.4)
    if piece.centroid.y < main.bounds[1]:
        central = abs(piece.centroid.x - main.centroid.x) < 0.15 * np.ptp(main.bounds[::2])
        if paired and not central and thickness > 2.6 * width:
            leg = extrude(shape, width, bevel=_BEVEL)
            return [Part("leg", moved(leg, side * (thickness - width - 2) / 2), "box") for side in (1, -1)]
        return [Part("base", extrude(shape, width, bevel=_BEVEL), "box")]
    return [Part("top", extrude(shape, width, bevel=_BEVEL), "box")]


def _box(shape: Shape, thickness: float) -> Part:
    return Part("body", extrude(shape, thickness, bevel=_BEVEL), "box")


def _squared_face(face: Shape) -> Floats:
    """Four corners make a rectangle."""
    (ring,) = rings(face)
    if len(ring) != 5:
        return squared([ring], slack=2.5)[0]
    low, high = np.sort(ring[:4], axis=0).reshape(2, 2, 2).mean(axis=1)
    return rings(shapely.box(*low, *high))[0]


def _from_corner(figure: Figure, kind: Kind, prism: Prism, stretch: float) -> Shaped:
    """Built with its front level and its drawn recession as its depth, and then scaled to true lengths."""
    view, lengths = best_view(prism)
    level = np.array([[1, -prism.slope], [0, 1]])
    recession, thickness = prism.recession @ level, float(np.hypot(*prism.recession))
    figure = figure.transformed(level, tuple(-recession / 2))
    drawn = shapely.transform(prism.front, lambda points: points @ level - recession / 2)
    front = grown(shapely.Polygon(_squared_face(drawn) + recession / 2).convex_hull, PEN, sharp=True)
    parts = roofed(front, thickness) if "roof" in kind.traits else [_box(front, thickness)]
    meshes, slant = [part.mesh for part in parts], -recession / thickness
    corners = rings(drawn)[0]
    sides = [
        shapely.MultiPoint([a, b, a + recession, b + recession]).convex_hull for a, b in itertools.pairwise(corners)
    ]
    solid = shapely.union_all([drawn, *(side.buffer(0.1) for side in sides)])
    if cut := cutter(meshes, engraving(figure, grown(drawn, -2), panels=True), slant):
        parts += [Part("body", mesh, cut=True) for mesh in ([cut] if kind.symmetry == "front" else [cut, behind(cut)])]
    flanks = shapely.union_all([grown(side.difference(drawn), -4.5) for side in sides])
    if not flanks.is_empty and (cut := cutter(meshes, engraving(figure, flanks, panels=True), slant)):
        parts.append(Part("body", cut, cut=True))
    faces = [cell for cell in figure.cells if cell.intersection(solid).area > 0.45 * cell.area]
    faces = grown(shapely.union_all([solid, *faces]), 6)
    # What sticks out of the drawn box is set on the middle of the real one.
    extras = appendages(figure, solid, "top", faces) + wire_parts(beyond(figure.wires, faces), figure.body, 2.8)
    return Shaped(all_mapped(parts + extras, np.diag(lengths * (1, 1, stretch))), view)
