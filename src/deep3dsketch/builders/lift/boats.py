"""A boat that is drawn from the side: its own hull, and the sails, cabins, funnels and masts that stand on it."""

import numpy as np
import shapely
from scipy import ndimage

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.lift.canoes import lift_paddles
from deep3dsketch.builders.lift.facades import Facade, relief_on
from deep3dsketch.builders.lift.patches import SMALL, Patch, patch_of, tidied
from deep3dsketch.builders.lift.profiles import (
    ROD,
    attached,
    breadth,
    column,
    enclosed,
    ends_at,
    extent,
    fixed,
    placed,
    rods,
    share_in,
    slabs,
    ties,
    transposed,
    tube,
)
from deep3dsketch.builders.lift.scene import Detail, Scene
from deep3dsketch.builders.trace.figure import Figure
from deep3dsketch.builders.trace.subject import without_water
from deep3dsketch.builders.trace.tidying import between_corners, bow, is_wavy
from deep3dsketch.designs.primitives import loft
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.polygons import Shape, filled, grown, linework, opened, polygons, runs, smoothed
from deep3dsketch.sketch.polylines import arc_lengths, joined

_MOST_PIECES = 24
_SPAR = 7.5  # an area narrower than this is a mast or a boom
_GUNWALE = 4.5


def _porthole(patch: Patch, face: Shape, under: str) -> str | None:
    if patch.form == "free" or under or patch.size.max() > 1.6 * SMALL or patch.size.min() < 6:
        return None
    return "portholes" if patch.form == "oval" else "windows"


PORTHOLES = Facade(("hull",), "x", ("portholes",), _porthole, seams="none")
_SIDE = Facade(("hull", "cabin", "tower"), "x", (), _porthole)


def lift_boat(scene: Scene) -> list[Detail]:
    plane, names = scene.plane("x"), {part.name for part in scene.parts}
    stock, submerged, sailing = plane.outline(scene.named(("hull",))), "tower" in names, "sails" in names
    figure = without_water(scene.figure(plane))
    figure = enclosed(figure, plane.outline(scene.parts), 0.85) if sailing else enclosed(figure, stock)
    is_open = names <= {"hull", "thwarts"}
    if not (drawn := _hull_area(figure, stock, is_open=is_open, submerged=submerged)):
        return []
    if not sailing and figure.cells[0].area > 1.5 * drawn.area:  # that is the boat, and this the water under it
        return []
    half = float(np.abs(scene.vertices(("hull",))[:, 0]).max()) / plane.unit
    if submerged:
        outline = polygons(smoothed(drawn, 4, 14))[0]
        places, lows, highs = _sections(outline)
        hull = tube(places, (lows + highs) / 2, (highs - lows) / 2)
    else:
        outline = _keeled(tidied(drawn))
        hull = _open_hull(outline, half, plane.axes[0, 2], 0.6 * is_open)
    parts = [Part("hull", hull, "swept")]
    parts += [] if is_open else _topsides(figure, drawn, outline, half, sailing=sailing, submerged=submerged)
    if sailing and not any(part.name == "sails" for part in parts):
        return []
    parts = placed(plane, parts)
    hosts = [part for part in parts if part.name in _SIDE.hosts]
    face = shapely.union_all([outline, plane.outline(hosts[1:])])
    # Without perspective, which would move the marks as it did not move the outline.
    marks = relief_on(Scene(scene.seen, parts), _SIDE, plane, figure, face).build(hosts)
    paddles = lift_paddles(Scene(scene.seen, parts)) if is_open else []
    return [fixed(names | {"portholes"}, names, [*parts, *marks]), *paddles]


def _hull_area(figure: Figure, stock: Shape, *, is_open: bool, submerged: bool) -> Shape | None:
    """The largest drawn area in the design's hull, and its neighbours there that leave it as plain as it was."""
    zone = grown(stock, 6)
    cells = [filled(cell) for cell in figure.cells[:40]]
    cells = sorted((cell for cell in cells if share_in(zone, cell) > 0.55), key=lambda cell: -cell.area)
    if not cells:
        return None
    hull, rest = cells[0], cells[1:]
    if is_open:  # a paddle may cut it in two
        hull, rest = polygons(filled(grown(grown(shapely.union_all(cells), 6), -6)))[0], []
    for cell in rest * 2:
        if cell.intersects(hull) and not hull.covers(cell) and (union := filled(hull.union(cell))).area:
            sunk = cell.centroid.y < hull.centroid.y or extent(cell)[0] > 0.6 * extent(stock)[0]
            slack = 0.07 if sunk and not submerged else 0.01
            if union.geom_type == "Polygon" and _solidity(union) > _solidity(hull) - slack:
                hull = union
    pieces = polygons(opened(_without_humps(hull, 11 if submerged else 6 if is_open else 23), 2, sharp=True))
    if not pieces or extent(pieces[0])[0] < 0.6 * extent(stock)[0] or _solidity(pieces[0]) < 0.68:
        return None
    if breadth(pieces[0]) <= 11:
        return None
    return pieces[0] if submerged else _with_tips(pieces[0], figure.area if is_open else hull)


def _with_tips(hull: Shape, drawn: Shape) -> Shape:
    """With the sharp bow and stern that plain outlines lose."""
    left, _, right, _ = hull.bounds
    points = shapely.get_coordinates([hull, drawn.segmentize(2)])
    points = points[shapely.dwithin(hull, shapely.points(points), 16)]
    for way, end in ((-1, left), (1, right)):
        root = hull.intersection(shapely.box(end - 14, -999, end + 14, 999))
        tip = shapely.Point(points[(points @ (way, 0.5)).argmax()])
        if 1.5 < tip.distance(root) < 16:
            hull = hull.union(shapely.union(root, grown(tip, 1)).convex_hull)
    return filled(hull)


def _without_humps(hull: Shape, longest: int) -> Shape:
    """Without what stands out of it for less than so many fortieths of its length."""
    left, _, right, _ = hull.bounds
    places = np.linspace(left + 0.5, right - 0.5, 41)
    lows, highs = ends_at(transposed(hull), places)
    highs = ndimage.grey_opening(highs, longest, mode="nearest") + 3
    lows = ndimage.grey_closing(lows, 7, mode="nearest") - 3
    return hull.intersection(
        shapely.Polygon([*np.column_stack([places, lows]), *np.column_stack([places, highs])[::-1]]).buffer(0)
    )


def _solidity(shape: Shape) -> float:
    return float(shape.area / shape.convex_hull.area)


def _sections(outline: Shape) -> Floats:
    """(3, N): places along an outline, closer at its corners and ends, with its bottom and top at each."""
    left, _, right, _ = outline.bounds
    corners = shapely.get_coordinates(outline.simplify(0.6))[:, 0]
    places = np.concatenate([corners, (left + right + np.cos(np.linspace(0, np.pi, 17)) * (right - left)) / 2])
    places = np.unique(places.clip(left + 0.7, right - 0.7))
    places = places[np.diff(places, append=np.inf) > 1.2]
    lows, highs = ends_at(transposed(outline), places)
    return np.stack([places, np.minimum(lows, highs - 2 * ROD), highs])


def _keeled(outline: Shape) -> Shape:
    """With a convex underside, and enough of it flat to stand on."""
    left, low, right, high = outline.bounds
    lower = outline.intersection(shapely.box(left, low, right, outline.centroid.y)).convex_hull
    outline = polygons(filled(outline.union(lower)))[0]
    levels = low + np.linspace(0.5, 0.3 * (high - low), 12)
    rows, lefts, rights = runs(outline, levels)
    steady = rows[(lefts < outline.centroid.x - 22) & (rights > outline.centroid.x + 22)]
    return polygons(outline.intersection(shapely.box(left, levels[min(steady, default=-1)], right, high)))[0]


def _open_hull(outline: Shape, half: float, forward: float, hollow: float) -> Mesh:
    """Lofted through sections that reach from the drawn keel to the drawn sheer. `hollow` is a share of that."""
    places, lows, highs = _sections(outline)
    along = (places - places[0]) / (places[-1] - places[0])
    along = along if forward > 0 else 1 - along
    stern = 0.95 if hollow else 0.45
    plan = np.where(along > 0.45, 1 - ((along - 0.45) / 0.55) ** 2, 1 - stern * (1 - along / 0.45) ** 2)
    widths, depths = np.maximum(half * plan, ROD), highs - lows
    inner = np.maximum(widths - _GUNWALE, 0.4 * widths)
    clear = np.minimum(places - places[0], places[-1] - places) > _GUNWALE
    sunk = np.where(clear & (widths > 2 * _GUNWALE), (hollow * depths).clip(3.5).clip(max=depths - 5), 0).clip(-0.3)
    sunk[sunk <= 0] = -0.3  # the ends must be convex
    floor = inner * (1 - 0.45 * sunk / depths)
    across = np.stack([0.5 * widths, 0.78 * widths, 0.94 * widths, widths, inner, 0.95 * floor], axis=1)
    up = np.stack([lows, lows + 0.22 * depths, lows + 0.6 * depths, highs, highs + 0.1, highs - sunk], axis=1)
    across, up = np.hstack([across, -across[:, ::-1]]), np.hstack([up, up[:, ::-1]])
    return loft(np.stack([np.broadcast_to(places[:, None], up.shape), up, across], axis=2))


def _topsides(figure: Figure, drawn: Shape, hull: Shape, half: float, *, sailing: bool, submerged: bool) -> list[Part]:
    """Whatever hangs together with the hull, above its waterline."""
    left, low, right, _ = hull.bounds
    waterline = -np.inf if submerged else hull.centroid.y
    whole = [filled(cell) for cell in figure.cells[:60] if cell.area > 12 and cell.centroid.y > waterline]
    cells = [
        cell for cell in whole if share_in(drawn, cell) < 0.5 and (cell.area > 1.2 * cell.length or cell.length > 30)
    ]
    cells = [cell for cell in cells if not any(other is not cell and other.covers(cell) for other in cells)]
    # A cabin, a tower or a fin may have been drawn in one line with the hull.
    joint = shapely.union_all([cell for cell in figure.cells[:20] if share_in(drawn, cell) >= 0.5])
    cells += [
        piece
        for piece in polygons(joint.difference(grown(drawn, 1)), 110)
        if breadth(piece) > 5 and piece.centroid.y > waterline
    ]
    cells = cells[:_MOST_PIECES]
    wires = [wire for wire in figure.wires if sailing or not is_wavy(wire)]
    wires = [run for wire in wires for run in between_corners(wire) if run[:, 1].mean() > waterline]
    wires = [wire for wire in wires if _is_spar(wire, (left, right), sailing=sailing or submerged)]
    held = attached([*cells, *map(shapely.LineString, wires)], drawn, 14 if sailing else 9)
    cells, wires = [cells[i] for i in held if i < len(cells)], [wires[i - len(cells)] for i in held if i >= len(cells)]
    if sailing:
        air = [cell for cell in cells if _is_under_sail(cell, cells, drawn)]
        cells = [cell for cell in cells if not any(cell is other for other in air)]
        stays = linework(figure.edges).intersection(grown(shapely.union_all(air), 0.3)) if air else linework([])
        stays = stays.difference(grown(shapely.union_all([drawn, *cells]), 0.5))
        wires += joined([shapely.get_coordinates(line) for line in shapely.get_parts(stays) if line.length > 3])
    else:
        cells = [cell for cell in cells if submerged or not _is_smoke(cell, drawn)]
        held = attached([*cells, *map(shapely.LineString, wires)], drawn, 6)
        cells = [cells[i] for i in held if i < len(cells)]
    parts, shapes, standing = [], [], attached(cells, drawn, 6)
    for index, cell in enumerate(cells):
        shape = (
            cell
            if breadth(cell) < 3
            else tidied(cell)
            if sailing or submerged
            else patch_of(cell, 0.92, oval=False).polygon
        )
        shapes.append(
            shape := _rooted(
                grown(shape, max(0.4 if sailing else 1.1, ROD - breadth(cell) / 2) + 0.02 * index, sharp=True),
                hull,
                drawn,
                cell,
            )
        )
        (width, height), slender = extent(cell), breadth(cell) < _SPAR
        if sailing:
            name = "masts" if slender else "flag" if cell.area < 900 and cell.centroid.y > low + 150 else "sails"
            thickness = 8.5 if slender else 5.5
        elif index not in standing:
            name, thickness = "periscope" if submerged else "flag", 5.5
        elif submerged:
            fin = abs(cell.centroid.x - hull.centroid.x) > 0.33 * (right - left) or cell.centroid.y < hull.centroid.y
            name = "fins" if fin else "periscope" if slender else "tower"
            thickness = 6 if fin or slender else min(0.7 * width, 0.45 * extent(hull)[1])
        else:
            name = "masts" if slender and height > width else "funnels" if height > 1.15 * width else "cabin"
            room = 1.5 * half * (1 - (abs(cell.centroid.x - hull.centroid.x) + width / 2) ** 2 / 20000)
            thickness = min(max(room, 0.4 * half) * (1 - (cell.centroid.y - low) / 450), 1.05 * width + 2)
        thickness = max(thickness, 5.5) + 0.03 * index
        if name in ("funnels", "tower") and _solidity(cell) > 0.8:
            parts.append(column(name, shape, min(thickness / width, 1)))
        else:
            parts += slabs(name, shape, thickness, 0.29 * thickness if slender else 1.2)
    # Where the hull's own lines run on past its tips.
    wires = [
        wire
        for wire in wires
        if not shapely.dwithin(drawn, shapely.points(wire), 14).all()
        or submerged
        or np.ptp(wire[:, 0]) < np.ptp(wire[:, 1])
    ]
    name, deck = "periscope" if submerged else "masts", grown(hull, -5) or hull
    spars = [spar for spar in map(shapely.LineString, wires) if spar.length > 12]
    return [*parts, *rods(name, wires, shapely.union_all([deck, *shapes])), *ties(name, [*shapes, *spars], deck)]


def _rooted(shape: Shape, hull: Shape, drawn: Shape, cell: Shape) -> Shape:
    """Let down through the deck, which lies below the drawn sheer."""
    if cell.distance(drawn) < 3:
        foot = shape.intersection(grown(drawn, 6, sharp=True))
        deep = shapely.union(foot, shapely.affinity.translate(foot, 0, -16)).convex_hull
        return filled(shape.union(deep.intersection(shapely.union(grown(hull, -1.5), foot.convex_hull))), 40)
    return shape


def _is_spar(wire: Floats, span: tuple[float, float], *, sailing: bool) -> bool:
    """Not a wave, a wisp of smoke or an overshoot."""
    length = arc_lengths(wire)[-1]
    if length < 3 or not span[0] - 25 < wire[:, 0].mean() < span[1] + 25:
        return False
    return bool(bow(wire) < (0.3 if sailing else 0.08) * length + 1)


def _is_under_sail(cell: Shape, cells: list[Shape], hull: Shape) -> bool:
    """The gap between a boom and the deck."""
    if breadth(cell) < _SPAR or cell.distance(hull) > 2:
        return False
    over = shapely.affinity.translate(cell, 0, 8)
    return any(other.area > 1.3 * cell.area and over.intersection(other).area > 3 * extent(cell)[0] for other in cells)


def _is_smoke(cell: Shape, hull: Shape) -> bool:
    """High up, and neither an oblong nor a leaning funnel."""
    is_puff = _solidity(cell) < 0.88 or extent(cell)[0] > 1.3 * extent(cell)[1]
    return bool(cell.distance(hull) > 25 and cell.area < 0.66 * cell.envelope.area and cell.area > 150 and is_puff)
