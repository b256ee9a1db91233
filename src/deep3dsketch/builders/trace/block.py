"""Houses, crates and books: planar faces and square corners, from a front view or from a corner."""

import numpy as np
import shapely

from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.trace.figure import Figure
from deep3dsketch.builders.trace.gables import find_gable, gabled_house
from deep3dsketch.builders.trace.marks import cutter, engraving
from deep3dsketch.builders.trace.perspective import from_corner, true_lengths
from deep3dsketch.builders.trace.roofs import building, eaves_of, pavilion
from deep3dsketch.builders.trace.shaping import Shaped, behind, moved, wire_parts, wire_radius
from deep3dsketch.builders.trace.tidying import squared, squareness, unrotated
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
from deep3dsketch.geometry.polygons import Shape, filled, grown, opened, polygons, rings, runs, widest
from deep3dsketch.kinds import Kind

_BEVEL = 1.2


def block_form(figure: Figure, kind: Kind, depth: float, *, insist: bool) -> Shaped | None:
    """None, unless told to `insist`, for a deep thing whose outline is neither a box's nor an elevation."""
    found = find_wireframe(figure, _wireframes(kind)) if figure.area.area > 2000 else None
    if (
        "roof" in kind.traits
        and not (found and _is_deep(found))
        and (gable := find_gable(figure, 0 if found else 0.18))
    ):
        return gabled_house(figure, gable, depth)
    if found:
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
    if parts and (cut := cutter([part.mesh for part in parts], engraving(figure, body, panels=True))):
        parts += [Part("body", mesh, cut=True) for mesh in ([cut] if kind.symmetry == "front" else [cut, behind(cut)])]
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
