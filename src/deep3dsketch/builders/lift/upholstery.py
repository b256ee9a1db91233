"""Sofas and armchairs: the drawn back, arms and feet, made symmetric; and the drawn cushions and buttons."""

from typing import NamedTuple

import numpy as np
import shapely

from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.lift.facades import Facade, relief_on
from deep3dsketch.builders.lift.patches import SMALL, Patch
from deep3dsketch.builders.lift.profiles import (
    dividers,
    ends_at,
    extent,
    fixed,
    halfway,
    padded,
    part_by_part,
    placed,
    share_in,
    surrounded,
    symmetric,
    transposed,
)
from deep3dsketch.builders.lift.scene import Detail, Plane, Scene
from deep3dsketch.builders.trace.figure import Figure
from deep3dsketch.designs.primitives import both_sides, box, divided, lathe
from deep3dsketch.geometry.frame import Mesh, bounds
from deep3dsketch.geometry.polygons import Shape, filled, grown, mirrored, opened, overlap, polygons, smoothed

_NEAR_ENOUGH = 0.85  # the agreement at which the design's outlines are the drawn ones
_FRONTAL = 0.975  # the cosine of the azimuth, within which outlines are lifted
_SYMMETRIC = 0.8  # the overlap of the outline with its mirror image
_MIDDLE = 0.6  # of the width; an area that is mostly outside this is an arm
_SOFT = 6.0  # the radius of a cushion's edges
_SNAP = 13.0  # how far the seat may move to meet a drawn line
_LEAST_GAIN = -0.15  # rounded edges draw few lines
_MOST_CUSHIONS = 4
_UNEVEN = 0.36  # of a cushion's width: how far a seam may be from its place


def _button(patch: Patch, face: Shape, under: str) -> str | None:
    return "buttons" if patch.size.max() < 0.7 * SMALL and not under else None


_BUTTONS = Facade(("back",), "z", (), _button, seams="none")


class _Front(NamedTuple):
    """As seen from the front, about x = 0."""

    outline: Shape
    arm: Shape | None  # the one on the right
    floor: float  # of the body
    ground: float


def lift_upholstery(scene: Scene) -> list[Detail]:
    """A chair that was fitted with no `frame` is upholstered only if it is drawn with stout arms and a solid body."""
    if scene.toward[2] < 0.42 or not scene.named(("back",)) or scene.named(("chaise",)):
        return []
    is_soft, unit = bool(scene.named(("frame",))), scene.seen.unit
    plane = scene.plane("z", float(scene.vertices(("seat",))[:, 2].max()))
    (_, deck, _), (half, seat, _) = bounds(plane.local(scene.vertices(("seat",))))
    is_frontal = scene.toward[2] > _FRONTAL * np.hypot(*scene.toward[::2]) and scene.toward[1] < 0.42
    if not is_soft and not is_frontal:
        return []
    figure = scene.figure(plane)
    arms = plane.outline(scene.named(("arms",)))
    front = _front(figure, arms) if is_frontal and scene.agreement < _NEAR_ENOUGH else None
    if not is_soft and not (front and front.arm and seat - front.floor > 0.78 * (seat - front.ground)):
        return []
    rear = float(plane.local(scene.vertices(("frame", "seat")))[:, 2].min())
    thickness = float(np.clip(0.75 * np.ptp(scene.vertices(("back",))[:, 2]) / unit, -0.2 * rear, -0.4 * rear))
    behind, groups = plane.shifted(rear + thickness), dict[str, list[Mesh]]()
    if front:
        seat, deck = _levels(figure, front, seat)
        if front.outline.bounds[3] < seat + 3 * _SOFT:
            return []
        back = _back(scene, plane, behind, front, seat)
        if front.arm and is_soft and arms:
            front = front._replace(arm=_lowered(front.arm, arms.bounds[3], -rear * scene.toward[1]))
        half, groups = _inside(front, seat), _body(figure, front, deck, rear)
    else:
        back = behind.outline(scene.named(("back",))).convex_hull
    if back.bounds[3] < seat + 3 * _SOFT:
        return []
    count = _seats(scene, plane, figure, shapely.box(-half, deck, half, seat), rear + thickness)
    spans = divided(-half - 2, half + 2, count, -0.6)
    groups["seat"] = [box(span, (deck - _SOFT, seat), (rear + thickness / 2, 0), _SOFT) for span in spans]
    parts = {name: placed(plane, [Part(name, mesh) for mesh in meshes]) for name, meshes in groups.items()}
    parts["back"] = _cushioned(scene, behind, back, seat, thickness)
    if not front:  # the design's parts are as good, unless other seams or buttons were drawn
        parts = {name: group for name, group in parts.items() if 1 < len(group) != len(scene.named((name,)))}
        return [fixed((name,), (name,), group) for name, group in parts.items()]
    drawn, names = [part for group in parts.values() for part in group], {part.name for part in scene.parts}
    if is_soft:
        return part_by_part(scene.parts, drawn, "frame")
    return [fixed(names, names, drawn)] if Scene(scene.seen, drawn).agreement > scene.agreement + _LEAST_GAIN else []


def _front(figure: Figure, stock_arms: Shape) -> _Front | None:
    whole, areas = surrounded(figure, 15)
    if not whole:
        return None
    left, _, right, _ = whole.bounds
    middle, half = (left + right) / 2, (right - left) / 2
    ink = np.concatenate(figure.edges)
    if overlap(whole, mirrored(whole, middle)) < _SYMMETRIC or right - left < 0.88 * np.ptp(ink[:, 0]):
        return None
    outline = symmetric(grown(whole, 1.2))
    floor = float(np.nanmedian(ends_at(transposed(outline), np.linspace(0, _MIDDLE * half, 9))[0]))
    top, ground = outline.bounds[3], float(ink[:, 1].min())
    if top - floor < 0.55 * (top - ground):
        return None
    zone = shapely.box(_MIDDLE * half, floor - 99, 999, top)
    areas = [shapely.affinity.translate(area, -middle) for area in areas[:24]]
    arms = []
    for cells in (areas, [mirrored(cell, 0) for cell in areas]):
        cells = [c for c in cells if share_in(zone, c) > 0.66 and floor < c.centroid.y < top - 0.2 * (top - floor)]
        arms += polygons(opened(grown(shapely.union_all(cells), 1), 4), 500)[:1]
    arms = [arm for arm in arms if arm.bounds[3] > floor + 0.4 * (top - floor)]
    if len(arms) == 2 and overlap(*arms) > 0.3:
        arm = halfway(*arms)
    elif arms:
        arm = arms[0]
    elif stock_arms.is_empty:
        return _Front(outline, None, floor, ground)
    else:  # in one line with the back or the base
        inner, _, _, high = stock_arms.intersection(shapely.box(0, -999, 999, 999)).bounds
        outer = outline.intersection(shapely.box(np.clip(inner, _MIDDLE * half, half - 14), floor, 999, high))
        if not (arms := polygons(opened(outer, 4), 200)):
            return None
        arm = arms[0]
    return _Front(outline, polygons(smoothed(arm, 4, 14))[0], floor, ground)


def _levels(figure: Figure, front: _Front, seat: float) -> tuple[float, float]:
    """The top and the bottom of the seat's cushions: the drawn lines that are near where those would be."""
    half = 0.4 * front.outline.bounds[2]
    zone = shapely.box(front.floor + 6, -half, front.outline.bounds[3], half)
    lines = dividers([edge[:, ::-1] for edge in figure.edges], zone, 4.0)

    def snapped(level: float, highest: float) -> float:
        near = [line for line in lines if abs(line - level) < _SNAP and line < highest]
        return min(near, key=lambda line: abs(line - level), default=level)

    seat = max(snapped(seat, np.inf), front.floor + 3 * _SOFT)
    return seat, snapped(seat - min(0.4 * (seat - front.floor), 22), seat - 9)


def _lowered(arm: Shape, stock: float, receding: float) -> Shape:
    """Toward the design's height. From above, its outline takes in its top, which may add `receding` to that."""
    _, low, _, high = arm.bounds
    drop = min(max(min(high - stock, 0.8 * receding), 0), 0.5 * (high - low))
    return shapely.affinity.scale(arm, 1, 1 - drop / (high - low), origin=(0, low))


def _inside(front: _Front, seat: float) -> float:
    """Half the width between the arms."""
    shape = front.arm or front.outline
    _, low, _, high = shape.bounds
    left, right = ends_at(shape, np.clip(seat - np.array([4.0, 10, 16]), low + 3, high - 3))
    return max(float(left.mean() if front.arm else right.mean() - 2), 3 * _SOFT)


def _body(figure: Figure, front: _Front, deck: float, rear: float) -> dict[str, list[Mesh]]:
    """The frame, the arms and the feet. Arms that reach lower than the frame are its feet."""
    groups, floor = {}, front.floor
    half = float(np.nanmean(ends_at(front.outline, np.linspace(floor + 3, deck, 5))[1]))
    under = floor
    if arm := front.arm:
        low = arm.bounds[1]
        under = (low + front.ground) / 2 if low < floor - 8 else floor - 0.2
        level = max(low, under) + 0.3 * (arm.bounds[3] - max(low, under))
        left, right = ends_at(arm, np.array([level]))[:, 0]
        right = np.clip(half, left + 2 * _SOFT, max(right, left + 2 * _SOFT))
        arm = arm.intersection(shapely.box(0, under, 999, 999)).union(shapely.box(left, under, right, level))
        groups["arms"] = both_sides(*padded(filled(grown(grown(arm, _SOFT), -_SOFT)), (rear + 1, 1), _SOFT))
        half = (left + right) / 2
    groups["frame"] = [box((-half, half), (floor, deck), (rear + 2, -1.5), 0.5 * _SOFT)]
    if under > floor - 1 and front.ground < floor - 8:
        ink = np.concatenate([shapely.get_coordinates(shapely.LineString(e).segmentize(2)) for e in figure.edges])
        across = ink[ink[:, 1] < (under + front.ground) / 2, 0] - (ink[:, 0].min() + ink[:, 0].max()) / 2
        sides = [np.abs(side) for side in (across[across > 0], across[across <= 0]) if len(side)]
        radius = float(np.clip(min(np.ptp(side) for side in sides) / 2, 3, 9))
        x = float(np.clip(np.mean([np.median(side) for side in sides]), 0.6 * half, half - (0 if arm else radius)))
        profile = [(front.ground, 0.8 * radius), (floor + _SOFT, 1.1 * radius)]
        feet = [lathe(profile, "y", (x, 0, z), 12) for z in (rear + radius + _SOFT, -radius - _SOFT)]
        groups["legs"] = both_sides(*feet)
    return groups


def _back(scene: Scene, plane: Plane, behind: Plane, front: _Front, seat: float) -> Shape:
    """What shows above the arms, carried down to the floor."""
    top, widest = front.outline.bounds[3], front.outline.bounds[2] - 2
    level = max(front.arm.bounds[3] + 5, seat) if front.arm else (seat + top) / 2
    shown = front.outline
    if front.arm and level > top - 12:  # the arms are as high as the back
        level, reach = (seat + top) / 2, front.arm.centroid.x
        shown = shown.intersection(shapely.box(-reach, level, reach, top))
    shown = polygons(shown.intersection(shapely.box(-999, level, 999, top)))[0]
    shown = scene.carried(shown, plane, behind)
    left, low, right, _ = shown.bounds
    zoom = min(1, 2 * widest / (right - left))
    shown = shapely.transform(shown, lambda points: (points - ((left + right) / 2, 0)) * (zoom, 1))
    low += 0.15 * extent(shown)[1]
    half = float(np.ptp(ends_at(shown, np.array([low])))) / 2
    foot = min(half, float(np.nanmean(ends_at(front.outline, front.floor + np.array([5.0, 10]))[1])) - 2)
    lower = shapely.MultiPoint(
        [(-half, low + 1), (half, low + 1), (foot, front.floor + 1), (-foot, front.floor + 1)]
    ).convex_hull
    shown = shown.intersection(shapely.box(-999, low, 999, 999)).union(lower)
    return symmetric(polygons(opened(shown, _SOFT))[0])


def _seats(scene: Scene, plane: Plane, figure: Figure, face: Shape, rear: float) -> int:
    """From the seams on the cushions' front, or on their top."""
    left, _, right, seat = face.bounds
    count = _cushions(figure, face)
    if scene.toward[1] > 0.1:
        above = scene.plane("y", seat * plane.unit)
        near = -plane.origin[2] / plane.unit
        count = max(count, _cushions(scene.figure(above), shapely.box(left, near, right, near - rear)))
    return count


def _cushions(figure: Figure, face: Shape) -> int:
    left, _, right, _ = face.bounds
    seams = np.array([*dividers(figure.edges, face, 0.04 * (right - left)), left])
    misses = {
        count: np.abs(np.linspace(left, right, count + 1)[1:-1, None] - seams).min(axis=1).max(initial=0) * count
        for count in range(1, _MOST_CUSHIONS + 1)
    }
    return max(count for count, miss in misses.items() if miss < _UNEVEN * (right - left))


def _cushioned(scene: Scene, plane: Plane, back: Shape, seat: float, thickness: float) -> list[Part]:
    """The back, behind its face's plane, in as many cushions as were drawn and with their buttons."""
    figure, (left, low, right, top) = scene.figure(plane), back.bounds
    face = back.intersection(shapely.box(left, seat + 3, right, top))
    meshes = padded(back, (-thickness, 0), _SOFT)
    if (count := _cushions(figure, face)) > 1:
        meshes = padded(grown(back, -2.5), (-thickness, -0.3 * thickness), _SOFT)
        for start, end in divided(left - 0.3, right + 0.3, count, -0.6):
            cushion = opened(back.intersection(shapely.box(start, low + 1, end, top)), _SOFT)
            meshes += padded(cushion, (-0.8 * thickness, 0), _SOFT)
    parts = placed(plane, [Part("back", mesh) for mesh in meshes])
    if (room := grown(face, -_SOFT)).is_empty:
        return parts
    return [*parts, *relief_on(Scene(scene.seen, parts), _BUTTONS, plane, figure, room).build(parts)]
