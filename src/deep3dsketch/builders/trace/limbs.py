"""Legs, wings and ears, which a side view shows once or overlapping, and a model has on both sides."""

from typing import NamedTuple

import numpy as np
import shapely

from deep3dsketch.builders.trace.figure import PEN, Figure
from deep3dsketch.geometry.polygons import Shape, filled, grown, linework, opened, polygons, runs, widest

_LEG_WIRE = 3.8  # the radius of a leg drawn as one line


class Limb(NamedTuple):
    shape: Shape  # with its hidden root, which reaches into the body
    root: tuple[float, float]
    sides: tuple[int, ...]  # 1 toward the viewer, -1 away


class Limbs(NamedTuple):
    limbs: list[Limb]
    drawn: Shape  # what they replace


NONE = Limbs([], shapely.Polygon())


def find_legs(figure: Figure, pairs: int) -> Limbs:
    """What hangs from the torso to near the ground, as at most this many pairs, each stretched to the ground."""
    body = _without_large_head(filled(figure.body)) if pairs > 1 else filled(figure.body)
    centre, radius = widest(body)
    masses = polygons(opened(body, 0.58 * radius))
    if not masses or radius < 10:
        return NONE
    torso = min((mass for mass in masses if mass.area > 0.5 * masses[0].area), key=lambda mass: mass.centroid.y)
    torso = _above_belly(torso, radius) if pairs > 1 else torso
    head = filled(figure.body).difference(body)
    whole = shapely.union(figure.body, grown(linework(figure.wires), _LEG_WIRE)).difference(head)
    ground, core, skin = whole.bounds[1], grown(torso, -0.4 * radius), grown(torso, 4)
    highest_foot = ground + 0.1 * (whole.bounds[3] - ground) + 0.25 * max(torso.bounds[1] - ground, 0)
    found, belly = [], torso.bounds[1] - 3
    for piece in polygons(whole.difference(grown(torso, 2.5)), 25):
        root = piece.intersection(skin)
        if piece.bounds[1] > highest_foot or root.is_empty or root.bounds[1] > torso.centroid.y + 0.1 * radius:
            continue
        for lower in _forked(piece, figure) if root.centroid.y > piece.centroid.y else ():
            left, bottom, right, top = lower.bounds
            if (
                top - bottom > 7
                and right - left < 1.1 * (top - bottom) + 0.6 * radius
                and bottom < min(highest_foot, belly)
                and top < centre[1] + 0.35 * radius
            ):
                found.append((lower, piece))
    if pairs == 1:  # a bird's tail is not under it
        found = [leg for leg in found if abs(leg[0].centroid.x - torso.centroid.x) < 1.3 * radius + 10]
    found.sort(key=lambda leg: -leg[0].area)
    # A tail hangs beyond the legs, and from higher up.
    while len(found) > 2 * pairs or (len(found) == 3 and _hangs_high(found, centre[1])):
        found.remove(max(found, key=lambda leg: leg[0].bounds[3] + leg[0].bounds[1] - np.sqrt(leg[0].area)))
    lone = pairs > len(found) == 1 and abs(found[0][0].centroid.x - torso.centroid.x) > 0.4 * np.ptp(torso.bounds[::2])
    if not found or lone:
        return NONE
    lowers = sorted((lower for lower, _ in found), key=lambda lower: lower.centroid.x)
    ground, legs = min(lower.bounds[1] for lower in lowers), []
    split = int(np.diff([lower.centroid.x for lower in lowers]).argmax()) + 1 if pairs > 1 and len(lowers) > 1 else 0
    for group in (lowers[:2], lowers[2:]) if len(lowers) == 4 else (lowers[:split], lowers[split:]):
        for index, lower in enumerate(group):
            shape, hip = _with_thigh(lower, core, radius, whole)
            stretch = min((hip[1] - ground) / max(hip[1] - lower.bounds[1], 1), 1.6)
            shape = shapely.affinity.scale(shape, 1, stretch, origin=hip)
            legs.append(Limb(shape, hip, (1, -1) if len(group) == 1 else (1 - 2 * (index % 2),)))
    # Whatever else hung from the same place stays with the body.
    kept = [p for _, piece in found for p in polygons(piece.difference(grown(shapely.union_all(lowers), 1)), 150)]
    others = shapely.union_all([p for p in kept if p.bounds[1] < max(lower.centroid.y for lower in lowers)])
    drawn = grown(shapely.union_all([piece for _, piece in found]), 2.6).difference(torso)
    return Limbs(legs, drawn.difference(grown(others, 2.7)).union(grown(shapely.union_all(lowers), 0.2)))


def _without_large_head(body: Shape) -> Shape:
    """A head or a mane that is wider than the trunk would pass for it. It is high up, and at one end."""
    (x, y), radius = widest(body)
    left, bottom, right, top = body.bounds
    rest = body.difference(shapely.Point(x, y).buffer(1.15 * radius))
    if abs(2 * x - left - right) < 0.35 * (right - left) or y < (bottom + top) / 2 or rest.area < 0.4 * body.area:
        return body
    slim, behind = 0.25 * radius < widest(rest)[1] < 0.8 * radius, abs(rest.centroid.x - x) > 1.2 * radius
    return rest if slim and behind and rest.centroid.y < y else body


def _above_belly(torso: Shape, radius: float) -> Shape:
    """Without legs that are stout enough to pass for part of it."""
    left, bottom, right, top = torso.bounds
    heights = np.arange(bottom + 0.5, top, 2)
    rows, lefts, rights = runs(torso, heights)
    belly = heights[rows[rights - lefts > 0.55 * (rights - lefts).max()].min()]
    if belly - bottom < 0.6 * radius or right - left < top - bottom:
        return torso
    return next(
        iter(polygons(opened(torso.intersection(shapely.box(left, belly - 2, right, top)), 0.4 * radius))), torso
    )


def _hangs_high(found: list[tuple[Shape, Shape]], level: float) -> bool:
    return any(lower.bounds[3] > level for lower, _ in found)


def _with_thigh(lower: Shape, core: Shape, radius: float, whole: Shape) -> tuple[Shape, tuple[float, float]]:
    left, bottom, right, top = lower.bounds
    crown = polygons(lower.intersection(shapely.box(left, top - max(9, 0.3 * (top - bottom)), right, top)))[0]
    # A broad leg meets a round body lower down than its top.
    crown = shapely.union(crown, lower.intersection(grown(core, 0.4 * radius + 7))).convex_hull
    x, y = shapely.get_coordinates(shapely.shortest_line(crown.centroid, core))[1].tolist()
    girth = min(1.15 * widest(lower)[1] + 1.5, 0.45 * radius)
    thigh = shapely.union(crown, shapely.Point(x, y + 0.1 * radius).buffer(girth, quad_segs=4)).convex_hull
    shape = shapely.union(lower, thigh.intersection(grown(whole, 2)))
    return polygons(grown(grown(shape, 2.5), -1.9))[0], (x, y)


def _forked(piece: shapely.Polygon, figure: Figure) -> list[shapely.Polygon]:
    """Legs that touch, or that join below the torso, taken apart."""
    left, bottom, right, top = piece.bounds
    height = top - bottom
    upright = [m for m in figure.marks if (span := np.ptp(m, axis=0))[1] > max(0.7 * span[0], 0.1 * height)]
    upright = [mark for mark in upright if shapely.contains_xy(piece, *mark.T).any()]
    ends = shapely.MultiPoint([mark[end] for mark in upright for end in (0, -1)])
    parted = piece.difference(grown(linework(upright), 0.3)).difference(grown(ends, PEN + 1.2))
    best = [piece]
    for share in (1, 0.85, 0.7, 0.55):
        below = polygons(parted.intersection(shapely.box(left, bottom, right, bottom + share * height)), 30)
        tall = [leg for leg in below if np.ptp(leg.bounds[1::2]) > 0.6 * share * height and leg.area > 1.3 * leg.length]
        if len(tall) > len(best) and share * height > 14:
            best = tall
    if len(best) == 3 and right - left < height:  # the gap between two legs, closed at the feet
        best = sorted(best, key=lambda leg: leg.centroid.x)[::2]
    return best


def find_wings(figure: Figure) -> Limbs:
    """Large cells that stand on the middle of the back."""
    left, bottom, right, top = figure.area.bounds
    sky, wings = figure.area.boundary, []
    for cell in figure.cells[:6]:
        middle, free = cell.centroid, cell.intersection(grown(sky, 0.2)).length / cell.length
        high = middle.y > figure.area.centroid.y + 0.1 * (top - bottom)
        central = abs(middle.x - (left + right) / 2) < 0.3 * (right - left)
        if high and central and free > 0.5 and 0.04 < cell.area / figure.area.area < 0.6:
            wings.append(cell)
    if not wings:
        return NONE
    drawn = grown(shapely.union_all([filled(wing) for wing in wings]), PEN + 1)
    rest = shapely.union_all([cell for cell in figure.cells if not drawn.contains(cell)])
    if rest.is_empty or (core := grown(rest, -4)).is_empty:
        return NONE
    sides = [(1, -1)] if len(wings) == 1 else [(1 - 2 * (index % 2),) for index in range(len(wings))]
    limbs = [_rooted(grown(filled(wing), PEN), core, side) for wing, side in zip(wings, sides, strict=True)]
    return Limbs(limbs, drawn.difference(grown(rest, PEN)))


def spread_wings(figure: Figure) -> Shape:
    """Seen from the front or from above: the large cells that lie well to each side of a body."""
    left, _, right, _ = figure.area.bounds
    middle, large = figure.area.centroid.x, [cell for cell in figure.cells if cell.area > 0.05 * figure.area.area]
    wings = [cell for cell in large if abs(cell.centroid.x - middle) > 0.18 * (right - left)]
    both = len({wing.centroid.x > middle for wing in wings}) == 2
    whole = shapely.union_all([filled(wing) for wing in wings]) if both else shapely.Polygon()
    return whole if whole.area < 0.9 * figure.area.area else shapely.Polygon()


def find_ears(figure: Figure, eye: Shape) -> Limbs:
    """One or two slender things that stand up from the head."""
    body = filled(figure.body)
    near = body.intersection(eye.buffer(45))
    if near.is_empty or (radius := widest(near)[1]) < 9:
        return NONE
    head, ears = opened(body, 0.62 * radius), []
    for piece in polygons(body.difference(grown(head, 1.5)), 40):
        root = piece.intersection(grown(head, 3))
        if root.is_empty or root.distance(eye) > 1.7 * radius or root.centroid.y < eye.y or piece.intersects(eye):
            continue
        across, up = piece.centroid.x - root.centroid.x, piece.centroid.y - root.centroid.y
        if up > max(4, 0.4 * abs(across)) and piece.area > 0.7 * piece.convex_hull.area and root.geom_type == "Polygon":
            ears.append(piece)
    if not 0 < len(ears) < 3 or (core := grown(head, -0.35 * radius)).is_empty:
        return NONE
    sides = [(1, -1)] if len(ears) == 1 else [(1,), (-1,)]
    limbs = [_rooted(ear, core, side) for ear, side in zip(ears, sides, strict=True)]
    return Limbs(limbs, grown(shapely.union_all(ears), 1.6).difference(head))


def _rooted(piece: Shape, core: Shape, sides: tuple[int, ...]) -> Limb:
    x, y = shapely.get_coordinates(shapely.shortest_line(piece, core))[1].tolist()
    root = shapely.Point(x, y)
    stalk = shapely.union(piece.intersection(root.buffer(piece.distance(root) + 7)), root.buffer(4)).convex_hull
    return Limb(polygons(grown(shapely.union(piece, stalk), 0.3))[0], (x, y), sides)
