"""Houses, crates and books: planar faces and square corners, from a front view or from a corner."""

from dataclasses import replace

import numpy as np
import shapely

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.trace.figure import Figure
from deep3dsketch.builders.trace.gables import find_gable, gabled_house
from deep3dsketch.builders.trace.marks import cutter, engraving
from deep3dsketch.builders.trace.perspective import from_corner, true_lengths
from deep3dsketch.builders.trace.roofs import building, eaves_of, pavilion
from deep3dsketch.builders.trace.round import lobes
from deep3dsketch.builders.trace.shaping import QUARTER_TURN, Shaped, behind, mapped, moved, wire_parts, wire_radius
from deep3dsketch.builders.trace.tidying import circle_of, squared, squareness, unrotated
from deep3dsketch.builders.trace.wheels import find_wheels, wheel_parts
from deep3dsketch.builders.trace.wireframes import (
    BOX,
    BOX_AT_EYE_LEVEL,
    HOUSE,
    SURE_FIT,
    TENT,
    Fitted,
    Wireframe,
    find_wireframe,
)
from deep3dsketch.geometry.forms import extrude
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.polygons import Shape, filled, grown, opened, polygons, rings, roundness, runs, widest
from deep3dsketch.kinds import Kind
from deep3dsketch.sketch.polylines import resampled

_BEVEL = 1.2
_UNKNOWN_FIT = 0.7  # of a wireframe, where the kind does not vouch for it
_LEAST_DISC = 9.0  # the radius of a lens, a lamp or a dial


def block_form(figure: Figure, kind: Kind, depth: float, *, insist: bool) -> Shaped | None:
    """None, unless told to `insist`, for a deep thing whose outline is neither a box's nor an elevation."""
    found = find_wireframe(figure, _wireframes(kind)) if figure.area.area > 2000 else None
    if (
        "roof" in kind.traits
        and not (found and _is_deep(found))
        and (gable := find_gable(figure, 0.18 if kind.name and not found else 0))
    ):
        return gabled_house(figure, gable, depth)
    if found and (kind.name or found.fit > _UNKNOWN_FIT):
        sides = true_lengths(found)[1][:3]
        if (kind.depth or 1) > 0.3 or sides.min() < 0.5 * sides.max():  # a book is no cube
            return from_corner(
                figure, kind, found, depth / (kind.depth if kind.form == "block" and kind.depth else 0.8)
            )
    if (
        insist
        or depth < 0.45
        or kind.traits & {"roof", "ridge", "frame"}
        or squareness(unrotated(rings(filled(figure.area)))) > 0.4
    ):
        return _from_front(figure, kind, depth)
    return None


def _is_deep(found: Fitted) -> bool:
    """The outline of a house from a corner can pass for a gable, but not with a long side drawn within it."""
    return bool(found.fit > SURE_FIT and abs(found.axes[2]) > 0.2 * abs(found.axes[0]))


def _wireframes(kind: Kind) -> list[Wireframe]:
    if kind.traits & {"wheels", "frame"}:
        return []
    if "ridge" in kind.traits:
        return [TENT, HOUSE]
    return [HOUSE] if kind.name and "roof" in kind.traits else [BOX, BOX_AT_EYE_LEVEL, *([] if kind.name else [HOUSE])]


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
    bow = _bow(body) if "bow" in kind.traits else shapely.Polygon()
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
    discs = _discs(figure, main) if kind.symmetry == "front" and not kind.traits & {"roof", "ridge"} else []
    for centre, size in discs:
        height = min(0.5 * size, 0.3 * thickness)
        disc = extrude(shapely.Point(centre).buffer(size - 0.5, quad_segs=8), height + 4, bevel=_BEVEL)
        parts.append(Part("disc", moved(disc, (thickness + height) / 2 - 2), "turned"))
    rims = shapely.union_all(
        [shapely.Point(centre).buffer(size).exterior.buffer(3 + 0.1 * size) for centre, size in discs]
    )
    marks = engraving(figure, body.difference(rims) if discs else body, panels=True)
    if parts and (cut := cutter([part.mesh for part in parts], marks)):
        cuts = [cut] if kind.symmetry == "front" else [cut, behind(cut)]
        if kind.symmetry == "both" and not kind.traits & {"roof", "ridge", "frame"}:
            cuts += _on_the_sides(figure, main, parts[0].mesh, thickness)
        parts += [Part("body", mesh, cut=True) for mesh in cuts]
    if not bow.is_empty:
        rooted = figure.body.intersection(shapely.union(bow, shapely.affinity.translate(bow, 0, -9)))
        parts += [replace(part, name="bow") for part in lobes(figure, opened(rooted, 1), kind, 1.2)]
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


def _bow(body: Shape) -> Shape:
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


def _discs(figure: Figure, main: Shape) -> list[tuple[Floats, float]]:
    """The centre and the radius of each of a few circles on a face, but not of those within another."""
    found: list[tuple[Floats, float]] = []
    room = grown(main, -2)
    for loop in sorted(map(filled, figure.cells[:30]), key=lambda loop: -loop.area):
        if loop.area > np.pi * _LEAST_DISC**2 and roundness(loop) > 0.88 and room.contains(loop):
            centre, radius, error = circle_of(resampled(rings(loop)[0], 3))
            if error < 0.09 * radius and all(np.hypot(*(centre - other)) > size for other, size in found):
                found.append((centre, radius))
    return found if len(found) < 7 else []


def _on_the_sides(figure: Figure, main: Shape, mesh: Mesh, thickness: float) -> list[Mesh]:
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
