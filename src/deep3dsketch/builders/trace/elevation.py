"""A block drawn square-on: its main mass extruded, and what sticks out of it no deeper than it is wide."""

import numpy as np
import shapely

from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.trace.figure import Figure
from deep3dsketch.builders.trace.marks import cutter, engraving
from deep3dsketch.builders.trace.roofs import building, eaves_of, pavilion
from deep3dsketch.builders.trace.shaping import Shaped, behind, moved, wire_parts, wire_radius
from deep3dsketch.builders.trace.tidying import squared
from deep3dsketch.builders.trace.trimmings import bow_parts, find_bow, raised_discs, side_marks
from deep3dsketch.builders.trace.wheels import find_wheels, wheel_parts
from deep3dsketch.geometry.forms import extrude
from deep3dsketch.geometry.polygons import Shape, filled, grown, opened, polygons, rings, runs, widest
from deep3dsketch.kinds import Kind

_BEVEL = 1.2


def from_front(figure: Figure, kind: Kind, depth: float) -> Shaped:
    left, bottom, right, top = figure.bounds
    span = max(min(right - left, top - bottom), 8)
    wheels = find_wheels(figure) if "wheels" in kind.traits else []
    whole = figure
    if wheels:
        figure = figure.without(shapely.union_all([grown(wheel.disc, 3) for wheel in wheels]), keep_cells=True)
    body = figure.body.difference(shapely.union_all([wheel.below for wheel in wheels])) if wheels else figure.body
    radius = widest(filled(body))[1] if not body.is_empty else 0
    thickness = max(depth * (span if "frame" in kind.traits else np.sqrt(2 * radius * span)), 9)
    bow = find_bow(body) if "bow" in kind.traits else shapely.Polygon()
    body = body.difference(bow)
    main, extras = _masses(body, min(radius, 11) if "roof" in kind.traits else radius)
    wires = figure.wires
    if main.is_empty:
        parts = []
    elif "roof" in kind.traits:
        main = _on_level_ground(main)
        parts = building(main, thickness, eaves=eaves_of(main, figure.marks))
        # Of all that sticks out, only a cross or a flag is no eave, path or fence.
        extras = [extra for extra in extras if extra.bounds[1] > main.centroid.y and np.ptp(extra.bounds[1::2]) > 14]
        wires = [w for w in wires if w[:, 1].min() > main.centroid.y and w[:, 1].max() > main.bounds[3] - 10]
    elif "ridge" in kind.traits:
        parts, wires = [Part("body", pavilion(_on_level_ground(main), thickness), "box")], []
    else:
        parts = [_box(main, thickness)]
    legs = sum(extra.centroid.y < main.bounds[1] for extra in extras)
    for extra in extras:
        parts += _extra(extra, main, thickness, paired=legs > 1 and "stands" in kind.traits and depth > 0.55)
    plain = not kind.traits & {"roof", "ridge", "frame"}
    discs, rims = (
        raised_discs(figure, main, thickness) if plain and kind.symmetry == "front" else ([], shapely.Polygon())
    )
    parts += discs
    if parts and (cut := cutter([part.mesh for part in parts], engraving(figure, body.difference(rims), panels=True))):
        cuts = [cut] if kind.symmetry == "front" else [cut, behind(cut)]
        cuts += side_marks(figure, main, parts[0].mesh, thickness) if plain and kind.symmetry == "both" else []
        parts += [Part("body", mesh, cut=True) for mesh in cuts]
    parts += bow_parts(figure, kind, bow)
    stout = wire_radius(figure) + 0.7
    under = [w for w in wires if main.is_empty or w[:, 1].min() < main.bounds[1] - 5 or "frame" in kind.traits]
    paired = thickness > 6 * stout and "stands" in kind.traits and not main.is_empty
    for part in wire_parts(under, body, stout, "leg", overshoot=14):
        places = (thickness / 2 - 1.4 * stout, 1.4 * stout - thickness / 2) if paired else (0,)
        parts += [Part(part.name, moved(part.mesh, z), "swept") for z in places]
    parts += wire_parts(
        [wire for wire in wires if not any(wire is leg for leg in under)], body, stout - 0.7, overshoot=17
    )
    return Shaped([*parts, *wheel_parts(wheels, thickness, whole)])


def _on_level_ground(main: Shape) -> Shape:
    """With plain walls, which go straight down to one level. A doorstep below them is left out."""
    left, bottom, right, top = main.bounds
    heights = np.arange(bottom + 0.5, top)
    rows, lefts, rights = runs(main, heights)
    widths = np.bincount(rows, rights - lefts, len(heights))
    level = heights[(widths > 0.7 * widths[: len(widths) // 3 + 1].max()).argmax()] + 2
    soles = polygons(main.intersection(shapely.box(left, level - 1, right, level + 0.06 * (top - bottom))))
    footings = [shapely.box(sole.bounds[0], level - 4, *sole.bounds[2:]) for sole in soles]
    plain = shapely.union_all([main.intersection(shapely.box(left, level, right, top)), *footings]).simplify(2.2)
    pieces = [shapely.Polygon(outer, holes) for piece in polygons(plain) for outer, *holes in [squared(rings(piece))]]
    return shapely.union_all([piece.buffer(0) for piece in pieces]) if pieces else main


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
        knob = far > 5 and piece.area > 0.4 * piece.envelope.area and np.ptp(piece.bounds[::2]) < min(6 * far, radius)
        if (far > (8 if piece.centroid.y < main.bounds[1] else 15) or (knob and radius > 20)) and not sideways:
            extras.append(piece)
    rest = body.difference(grown(shapely.union_all(extras), 0.5, sharp=True)) if extras else body
    return shapely.MultiPolygon(polygons(opened(rest, 1.2, sharp=True), 20)), extras


def _extra(piece: shapely.Polygon, main: Shape, thickness: float, *, paired: bool) -> list[Part]:
    squat = piece.area > 0.6 * piece.convex_hull.area and piece.centroid.y > main.centroid.y
    width = min(
        max(2 * widest(piece)[1] + 1, squat * min(np.ptp(piece.bounds[::2]), 4 * widest(piece)[1])), thickness - 1
    )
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
