"""A building's skyline: pitched roofs, and the towers, spires and chimneys that rise from them."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.trace.nearness import Nearness
from deep3dsketch.builders.trace.shaping import moved
from deep3dsketch.geometry.forms import extrude
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.polygons import Shape, filled, grown, linework, mirrored, overlap, polygons, rings, runs
from deep3dsketch.geometry.solids import to_mesh, to_solid

ROOF = 2.9  # half its thickness
_EAVES = 7.0
_ROW = 2.0


class _Peak(NamedTuple):
    """What has been passed, on the way down from one or more summits."""

    left: float  # of its lowest row
    right: float
    top: float
    area: float
    towers: tuple[Shape, ...] = ()  # each as the thin strip along its base


def building(shape: Shape, thickness: float, *, is_tower: bool = False, eaves: float | None = None) -> list[Part]:
    """Walls and roofs from an elevation. Towers are as deep as they are wide, and several stand at front and back."""
    rest, towers = shape, []
    for base in _tower_bases(shape):
        above = polygons(shapely.clip_by_rect(shape, -9999, base.bounds[1], 9999, 9999).buffer(0))
        for tower in (piece for piece in above if piece.intersects(base) and piece.area > 40):
            rest = rest.difference(grown(tower, 0.05, sharp=True))
            towers.append((tower, base))
    rest = shapely.MultiPolygon(polygons(rest.simplify(0.2), 20))
    if rest.is_empty:
        return []
    parts = [Part("tower", _spire(rest, thickness), "box")] if is_tower else roofed(rest, thickness, eaves)
    left, _, right, _ = rest.bounds
    for tower, base in towers:
        start, level, end, _ = base.bounds
        width = min(max(end - start, 5), thickness - 1)
        root = shapely.box(start, level - 4 - 0.4 * width, end, level + 1).intersection(grown(shape, -0.2))
        own = building(shapely.union(tower, root), width, is_tower=True)
        outer = min(start - left, right - end) < 0.12 * (right - left) or tower.bounds[3] - level < 20
        paired = len(towers) > 1 and outer and thickness > 2.3 * width
        for z in (thickness - width - 0.6, width + 0.6 - thickness) if paired else (0,):
            parts += [Part("tower", moved(part.mesh, z / 2), "box") for part in own]
    return parts


def _tower_bases(shape: Shape) -> list[Shape]:
    """Where something narrow meets something much wider, scanning down from the top. Only the lowest of a stack."""
    left, bottom, right, top = shape.bounds
    heights = np.arange(top - 0.5, bottom + 0.22 * (top - bottom), -_ROW)
    rows, lefts, rights = runs(filled(shape), heights)
    peaks: list[_Peak] = []
    for row, height in enumerate(heights.tolist()):
        passed, peaks = peaks, []
        for start, end in zip(lefts[rows == row].tolist(), rights[rows == row].tolist(), strict=True):
            over = [peak for peak in passed if peak.left < end and peak.right > start]
            towers: list[Shape] = []
            for peak in over:
                wide, tall = peak.right - peak.left, peak.top - height
                gable = tall < 0.75 * wide and peak.area < 0.68 * wide * tall
                if end - start > 1.4 * wide + 5 and tall > 7 and wide < 0.55 * (right - left) and not gable:
                    towers.append(shapely.box(peak.left, height + _ROW, peak.right, height + _ROW + 1))
                else:
                    towers += peak.towers
            summit = max((peak.top for peak in over), default=height)
            peaks.append(_Peak(start, end, summit, sum(p.area for p in over) + (end - start) * _ROW, tuple(towers)))
    return list(dict.fromkeys(tower for peak in peaks for tower in peak.towers))


def _spire(shape: Shape, thickness: float) -> Mesh:
    """What is nearly symmetric has the same outline from the side."""
    middle = shape.centroid.x
    if overlap(shape, other := mirrored(shape, middle)) < 0.7 or shape.area < 0.6 * shape.convex_hull.area:
        return extrude(shape, thickness)
    side = shapely.union(shape, other).convex_hull.simplify(1.5)
    return _crossed(
        shape, thickness, shapely.transform(side, lambda points: points - (middle, 0)).buffer(0.3, quad_segs=1)
    )


def _crossed(front: Shape, thickness: float, side: Shape) -> Mesh:
    """The solid that has these two outlines."""
    return to_mesh(to_solid(extrude(front, thickness)) ^ to_solid(extrude(side, 2000)).rotate((0, 90, 0)))


def pavilion(shape: Shape, thickness: float) -> Mesh:
    """A tent: it slopes down from its top to the front and to the back."""
    _, bottom, _, top = shape.bounds
    return _crossed(shape, thickness + 9, _gable(thickness / 2, bottom - 1, bottom + 5, top))


def _gable(half: float, bottom: float, eaves: float, top: float) -> Shape:
    side = [(half, bottom), (half, eaves), (2, top + 1)]
    return shapely.Polygon([*side, *((-z, y) for z, y in side[::-1])])


def eaves_of(shape: Shape, marks: Sequence[Floats]) -> float | None:
    """The height of a line that runs right across the upper part of an elevation."""
    left, bottom, right, top = shape.bounds
    heights, places = np.arange(0.6 * bottom + 0.4 * top, 0.18 * bottom + 0.82 * top, 3), np.linspace(left, right, 24)
    level = [side for line in marks for side in pairwise(line) if (step := abs(side[1] - side[0]))[1] < 0.3 * step[0]]
    if not level or not len(heights):
        return None
    drawn = (Nearness(list(map(np.array, level))).distances(places + 1j * heights[:, None]) < 6).mean(axis=1)
    return float(heights[drawn.argmax()] + 3) if drawn.max() > 0.72 else None


def roofed(shape: Shape, thickness: float, eaves: float | None = None) -> list[Part]:
    """A gable gets slabs that overhang it. A level ridge above `eaves`, or between two slopes, is its long side."""
    pitches = _pitches(shape)
    left, bottom, right, top = shape.bounds
    rising, falling = ([p for p in pitches if sign * (p[0, 0] - p[1, 0]) > 0] for sign in (1, -1))
    if len(rising) == len(falling) == 1 and falling[0][0, 0] - rising[0][0, 0] > 0.25 * (right - left):
        eaves = (rising[0][1, 1] + falling[0][1, 1]) / 2
    elif shape.intersection(shapely.box(left, top - 14, right, top)).area < 4.5 * (right - left):  # no ridge
        eaves = None
    if eaves is not None and eaves > bottom + 15 and top - eaves > 15:
        walls = shape.intersection(shapely.box(left, bottom, right, eaves + 2))
        roof = shape.intersection(shapely.box(left, eaves - 1.5, right, top)).convex_hull
        end = _gable(thickness / 2 + _EAVES, eaves - 9, eaves + 3, top)
        pitched = _crossed(grown(roof, 0.4, sharp=True), 2 * thickness + 30, end)
        return [Part("body", extrude(walls, thickness), "box"), Part("roof", pitched, "box")]
    parts = [Part("body", extrude(shape, thickness), "box")]
    if pitches:
        longer = [np.array([high, low + (low - high) / np.hypot(*(low - high)) * 7]) for high, low in pitches]
        slabs = shapely.line_merge(linework(longer)).buffer(ROOF, cap_style="square", join_style="mitre", mitre_limit=2)
        parts.append(Part("roof", extrude(slabs.simplify(0.1), thickness + 2 * _EAVES), "box"))
    return parts


def has_pitched_roof(shape: Shape) -> bool:
    """Two slopes that face opposite ways, above upright walls."""
    pitches, (left, bottom, right, top) = _pitches(shape), shape.bounds
    high = [pitch for pitch in pitches if pitch[1, 1] > bottom + 0.25 * (top - bottom)]
    span = sum(np.ptp(pitch[:, 0]) for pitch in high)  # rounded corners have little
    return len({pitch[0, 0] > pitch[1, 0] for pitch in high}) == 2 and bool(span > 0.4 * (right - left))


def _pitches(shape: Shape) -> list[Floats]:
    """The long sloping sides that face the sky, each (2, 2) from its high end to its low one."""
    found = []
    for ring in rings(filled(shape).simplify(3)):
        for side in np.stack([ring[:-1], ring[1:]], axis=1):
            across, up = side[1] - side[0]
            if across < 0 and np.hypot(across, up) > 24 and 0.22 < abs(up / across) < 3.2:
                found.append(side if up < 0 else side[::-1])
    return found
