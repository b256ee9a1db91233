"""Bottles, barrels and cups: truly round about an axis, with whatever sticks out left as drawn."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
import shapely
from scipy import ndimage

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.trace.axis import find_axis
from deep3dsketch.builders.trace.bending import spread
from deep3dsketch.builders.trace.figure import PEN, Figure
from deep3dsketch.builders.trace.marks import cutter, engraving, face_of
from deep3dsketch.builders.trace.shaping import (
    Shaped,
    all_mapped,
    appendages,
    beyond,
    mapped,
    moved,
    wire_parts,
    wire_radius,
)
from deep3dsketch.geometry.camera import View
from deep3dsketch.geometry.engraving import Engraving
from deep3dsketch.geometry.forms import turn
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.polygons import Shape, filled, grown, is_ellipse, opened, polygons, roundness, runs
from deep3dsketch.kinds import Kind
from deep3dsketch.sketch.polylines import joined

_WALL = 6.0
_STEEPEST = 0.55  # the roundest ellipse that is undone, as its height over its width


class Profile(NamedTuple):
    heights: Floats  # (N,) rising, a unit apart
    radii: Floats

    def at(self, height: float) -> float:
        return float(np.interp(height, self.heights, self.radii))

    def up_to(self, rows: int) -> Profile:
        return Profile(self.heights[:rows], self.radii[:rows])

    @property
    def section(self) -> Shape:
        side = np.column_stack([self.radii, self.heights])
        return shapely.Polygon(np.concatenate([side, side[::-1] * (-1, 1)]))


def turned_form(figure: Figure, kind: Kind, depth: float, least_fit: float) -> Shaped | None:
    """None if less than `least_fit` of the figure is symmetric about an axis."""
    if figure.area.area < 300:
        return None
    most_lean = 0.9 if kind.name and "handle" not in kind.traits else 0.15  # a handle can pass for the other side
    axis = find_axis(figure, lengthwise="tilted" in kind.traits, most_lean=most_lean)
    figure = axis.upright(figure)
    if "posts" in kind.traits:
        figure = figure.pierced(_between_posts(figure))
    core = _core(figure, kind)
    if (
        not (drawn := _profile(core, 45 if kind.traits & {"canopy", "faceted", "domed"} else 12))
        or drawn.radii.max() < 11
    ):
        return None
    topping = _topping(figure, drawn) if "foam" in kind.traits else _waist(drawn) if "pot" in kind.traits else None
    drawn = _without_stalks(drawn, stands="stands" in kind.traits) if topping is None else drawn.up_to(topping)
    silhouette, widest = drawn.section, float(drawn.radii.max())
    if "handle" in kind.traits:
        figure = figure.pierced(_handle_holes(figure, silhouette))
        core = core.intersection(figure.body)
    # Against the core in the rows that are turned, and against all of the figure.
    rows = core.intersection(shapely.box(-999, drawn.heights[0], 999, drawn.heights[-1]))
    fits = silhouette.intersection(rows).area / (rows.area + 1), silhouette.area / (figure.body.area + 1)
    if min(fits[0], fits[1] + (0.6 if topping else 0.25 if kind.form or "handle" in kind.traits else 0)) < least_fit:
        return None
    hollow = "hollow" in kind.traits and not topping
    profile, slant = (
        (drawn, 0.0) if topping or kind.traits & {"domed", "canopy"} else _seen_level(drawn, figure, hollow=hollow)
    )
    if not hollow:  # what rises from a lid is no part of the body
        lid = profile.heights[-1] + slant * profile.radii[-1] + 3
        silhouette = drawn.up_to(int(np.searchsorted(drawn.heights, lid))).section
        core = core.intersection(shapely.box(-999, -999, 999, lid + 2)) if lid < drawn.heights[-1] - 9 else core
    elif "brim" in kind.traits:  # a cup has no neck: that is what a sloping rim leaves
        upper = profile.radii[::-1][: len(profile.radii) // 3]
        profile = profile.up_to(len(profile.radii) - int((upper > 0.86 * upper.max()).argmax()))
    neck = drawn.heights[0]
    if "brim" in kind.traits and (brimmed := _with_brim(drawn, profile, dished=hollow)):
        profile, neck, slant = brimmed[0], brimmed[1], slant or brimmed[2]
    hoops, marks = _hoops(figure, drawn, profile, slant, neck)
    section = profile.section.simplify(5 if "faceted" in kind.traits else 0.3)
    grooves = [shapely.Point(r, y).buffer(1.9, quad_segs=1) for y in hoops if (r := profile.at(y)) > 6]
    sides = 8 if "faceted" in kind.traits else 48 if widest > 35 else 28
    body = turn(section.difference(shapely.union_all(grooves)) if grooves else section, sides)
    parts = [Part("body", body, "turned")]
    if "faceted" not in kind.traits and (cut := cutter([body], marks, np.array([0, -slant]))):
        parts.append(Part("body", cut, cut=True))
        if kind.symmetry != "front" and (kind.name or not face_of(figure)):
            parts.append(Part("body", mapped(cut, np.diag([-1.0, 1.0, -1.0])), cut=True))
    squash = np.diag([1, 1, depth])
    parts = all_mapped(parts, squash)
    # Neither a wobble of the core's own outline nor its lopsided bulk is a part.
    bulk = core if kind.traits & {"faceted", "canopy"} else grown(opened(core, 0.24 * widest), 0.12 * widest + 2)
    ignored = [core.intersection(grown(silhouette, 10 + 0.16 * widest))]
    ignored += [] if topping else [bulk.intersection(grown(rows.envelope, 12))]
    ignored += [shapely.box(-999, -999, 999, neck - 4)] if neck > drawn.heights[0] else []
    attached = _attachments(figure, kind, silhouette, profile, shapely.union_all(ignored))
    parts += spread(attached, figure, silhouette) if "pot" in kind.traits else attached
    if hollow and (cavity := _cavity(profile, sides, _WALL / min(depth, 1))):
        parts.append(Part("body", mapped(cavity, squash), "turned", cut=True))
    upright = np.diag([1, 1 / np.sqrt(1 - slant**2), 1])
    if "stands" not in kind.traits and (abs(axis.lean) > 0.15 or "tilted" in kind.traits):
        upright = upright @ axis.rotation
    return Shaped(all_mapped(parts, upright), View(round(float(np.degrees(np.arcsin(slant))), 1), 0))


def _attachments(figure: Figure, kind: Kind, silhouette: Shape, profile: Profile, ignored: Shape) -> list[Part]:
    """Handles, spouts, leaves and candles, as drawn."""
    name = "leaf" if "pot" in kind.traits else "handle" if kind.traits & {"handle", "bail"} else "side"
    section, top = profile.section.simplify(0.3), profile.heights[-1]
    parts = appendages(figure, silhouette, name, ignored, {"leaf": 0.5, "side": 0.7}.get(name, 1))
    wires = [wire for wire in beyond(figure.wires, silhouette) if not shapely.contains_xy(ignored, *wire.T).all()]
    wires = [_led_to(section, silhouette, wire) for wire in wires]
    if kind.traits >= {"smoke", "hollow"}:
        mouth = shapely.box(-0.8 * profile.radii[-1], top - 10, 0.8 * profile.radii[-1], 999)
        wires = [wire for wire in wires if not mouth.contains(shapely.Point(wire[wire[:, 1].argmin()]))]
        lowest = [part.mesh.vertices[part.mesh.vertices[:, 1].argmin(), :2] for part in parts]
        parts = [part for part, foot in zip(parts, lowest, strict=True) if not mouth.contains(shapely.Point(foot))]
    # What stood on the far side of a top seen from above comes down on to it.
    drops = [max(float(part.mesh.vertices[:, 1].min() - top) + 4, 0) for part in parts]
    parts = [replace(part, mesh=moved(part.mesh, y=-drop)) for part, drop in zip(parts, drops, strict=True)]
    radius = max(wire_radius(figure), 5.5 if name == "handle" else 0)
    surface = shapely.union(section, figure.body.difference(grown(silhouette, 8)))
    return [*parts, *wire_parts(wires, surface, radius, name, overshoot=16)]


def _led_to(section: Shape, silhouette: Shape, wire: Floats) -> Floats:
    """A wire that met the drawn outline is led on to the solid, whose rim is lower."""
    tips = shapely.points(wire[[0, -1]])
    first, last = shapely.get_coordinates(shapely.shortest_line(tips, section))[1::2, None]
    short = shapely.dwithin(silhouette, tips, 4) & ~shapely.dwithin(section, tips, 4)
    return np.concatenate([first[: int(short[0])], wire, last[: int(short[1])]])


def _between_posts(figure: Figure) -> list[Shape]:
    """The tall spaces on either side of the axis."""
    _, bottom, _, top = figure.area.bounds
    tall = [cell for cell in figure.cells if np.ptp(cell.bounds[1::2]) > 0.5 * (top - bottom)]
    return [c for c in tall if c.area > 5 * c.length and min(-c.bounds[0], c.bounds[2]) < 8]


def _core(figure: Figure, kind: Kind) -> Shape:
    """The cells that the axis runs through, if they are most of the figure, and those between them."""
    if "faceted" in kind.traits:
        return figure.body.convex_hull
    if "canopy" in kind.traits:
        left, _, right, _ = figure.body.bounds
        eaves = polygons(figure.body.difference(shapely.box(0.5 * left, -999, 0.5 * right, 999)), 100)[:2]
        if len(eaves) == 2 and eaves[0].centroid.x * eaves[1].centroid.x < 0:
            return filled(shapely.union(figure.body, shapely.MultiPolygon(eaves).convex_hull))
    central = shapely.union_all([filled(cell) for cell in figure.cells if cell.bounds[0] < 0 < cell.bounds[2]])
    if central.area < 0.66 * figure.area.area or "pot" in kind.traits:
        return figure.body
    hull = central.convex_hull if "handle" in kind.traits else grown(central.convex_hull, 4)
    least = 0.8 if "handle" in kind.traits else 0.65
    between = [cell for cell in figure.cells if hull.intersection(cell).area > least * cell.area]
    core = grown(grown(shapely.union_all([central, *between]), PEN + 2, sharp=True), -2, sharp=True)
    return filled(core).intersection(figure.body)


def _profile(core: Shape, slack: float) -> Profile | None:
    """`slack` is by how much its two sides may differ, before the further is taken for a handle."""
    heights = np.arange(core.bounds[1] + 0.3, core.bounds[3])
    rows, lefts, rights = runs(core, heights)
    # A stem may wander off the axis. Where a row has several runs, the one nearest to it is written last.
    misses = np.maximum(lefts, -rights)
    taken = np.flatnonzero(misses < np.where(rights - lefts < 24, 7, 1))
    taken = taken[np.argsort(-misses[taken])]
    near, far = np.zeros((2, len(heights)))
    near[rows[taken]], far[rows[taken]] = np.sort([-lefts[taken], rights[taken]], axis=0)
    far[ndimage.binary_closing(far > 0, np.ones(9)) & (far <= 0)] = 6  # a pinch
    extra = (far - near) / 2 * np.exp(-(((far - near) / (slack + 0.15 * near.clip(0))) ** 2))
    extra = ndimage.grey_opening(extra, 21)  # without a ridge at the handle's root
    slender = np.exp(-(((near + far) / 34) ** 4))
    radii = near + slender * (far - near) / 2 + (1 - slender) * extra
    stretches, count = ndimage.label(far > 0)
    if not count:
        return None
    kept = stretches == np.bincount(stretches, radii.clip(0) * (stretches > 0)).argmax()
    if kept.sum() < 10 or not far[kept].all():
        return None
    # A top or bottom that slopes ends on one side first.
    ends = np.exp(-((np.minimum(np.arange(kept.sum()), np.arange(kept.sum())[::-1]) / 9) ** 2))
    radii = (ends * (near + far)[kept] / 2 + (1 - ends) * radii[kept]).clip(2)
    # Smoothed where the side is steep, which leaves shoulders and poles as they are.
    for blur, tolerance in ((4, 2), (9, 1.5), (4, 1)):
        smooth = ndimage.gaussian_filter1d(radii, blur, mode="nearest")
        trust = ndimage.gaussian_filter1d(np.exp(-(((smooth - radii) / tolerance) ** 2)), blur / 3, mode="nearest")
        radii = trust * smooth + (1 - trust) * radii
    return Profile(heights[kept], radii)


def _without_stalks(profile: Profile, *, stands: bool) -> Profile:
    """A long thin end is left as drawn, since it wanders off the axis. What stands keeps its stem and foot."""
    thin, count = ndimage.label(profile.radii < min(10, 0.3 * float(profile.radii.max())))
    start, stop, volumes = 0, len(thin), (profile.radii**2).cumsum() / (profile.radii**2).sum()
    for rows in (np.flatnonzero(thin == label) for label in range(1, count + 1)):
        if len(rows) > 25 and volumes[rows[0]] > 0.9:
            stop = min(stop, rows[0])
        elif len(rows) > 25 and volumes[rows[-1]] < 0.1 and not stands:
            start = rows[-1]
    return Profile(profile.heights[start:stop], profile.radii[start:stop]) if stop - start > 9 else profile


def _topping(figure: Figure, profile: Profile) -> int | None:
    """The row at which a vessel ends, if flowers, foam or fruit rise from it."""
    bottom, top = profile.heights[[0, -1]]
    neck = _waist(profile)
    if 0.35 < neck / len(profile.radii) < 0.8 and sum(cell.bounds[1] > bottom + neck for cell in figure.cells) > 5:
        return neck
    for cell in map(filled, figure.cells[:4]):
        left, low, right, high = cell.bounds
        heaped = high > top - 5 and high - low > 0.33 * (right - left) and low > bottom + 0.35 * (top - bottom)
        if (
            heaped
            and left < 0 < right
            and right - left > profile.radii.max()
            and cell.length > 1.13 * cell.convex_hull.length
        ):
            return max(int(low + 0.3 * (high - low) - bottom), 10)
    return None


def _waist(profile: Profile) -> int:
    """The row at which a pot ends, and what grows from it begins."""
    radii = profile.radii
    share = radii / np.maximum.accumulate(radii)
    narrow = np.flatnonzero((share < 0.78) & (np.arange(len(radii)) > 30))
    end = int(narrow[0]) if len(narrow) else len(radii)
    while end < len(radii) and 0.3 < share[end] < share[end - 1] - 0.002:
        end += 1
    return end


def _handle_holes(figure: Figure, silhouette: Shape) -> list[Shape]:
    """The space within a handle drawn with two lines, or else within a handle drawn with one."""
    outer = [c for c in figure.cells if c.area > 50 and c.intersection(silhouette).area < 0.4 * c.area]
    rim = filled(figure.area).boundary
    if enclosed := [c for c in outer if c.intersection(grown(rim, 0.2)).length < 0.3 * c.length]:
        return [cell for cell in enclosed if cell.area > 0.3 * enclosed[0].area]
    loops = [c for c in outer if c.area > 0.85 * c.convex_hull.area and c.area > 5 * c.length]
    return sorted(loops, key=lambda cell: -roundness(cell))[:1]


def _seen_level(profile: Profile, figure: Figure, *, hollow: bool) -> tuple[Profile, float]:
    """Without the halves of the ellipses at its ends, and the height of those ellipses over their width."""
    heights, radii = profile
    top, rim, slant = heights[-1], 0.0, 0.0
    for cell in map(filled, figure.cells[:12]):
        left, low, right, high = cell.bounds
        wide, tall = right - left, high - low
        spans = wide > 1.6 * profile.at((low + high) / 2) and abs(left + right) < 0.25 * wide
        # Unlike a dome or a cap, a lid has a body as wide as itself below it.
        rests = hollow or (tall < 0.55 * wide and 0.8 * wide < 2 * profile.at(low - 9) < 1.3 * wide)
        # Candles and steam may rise from it, but a lone knob is on a dome.
        rises = high < top - 14 and wide > radii.max() and radii[heights > high + 6].max() < 0.2 * wide
        on_top = (rises or high > top - (8 if hollow else 3) - 0.1 * tall) and tall < min(
            0.7 * wide, 0.72 * (top - heights[0])
        )
        if spans and rests and on_top and is_ellipse(cell, 0.3 if hollow else 0.2):
            rim, slant = top - (low + high) / 2, tall / wide
            break
    if hollow and not rim:
        upper = radii[::-1][: max(min(len(radii) // 3, int(0.45 * radii.max())), 2)]
        flattens = np.flatnonzero(
            (upper[4:] - upper[:-4] < 1.8) & (upper[:-4] > 0.8 * upper[: len(upper) * 2 // 3].max())
        )
        rim = float(flattens[0]) if len(flattens) else 0.0
        slant = rim / upper[int(rim)] * (rim > 6)
    slant = min(slant, _STEEPEST)
    rise = heights - heights[0]
    # The base's ellipse is as round as the rim's, unless it was drawn flat.
    within = np.flatnonzero((rise < 0.8 * slant * radii) & (np.gradient(radii) > 0.45) & (rise < 0.3 * rise[-1]))
    kept = (rise >= (rise[within[-1]] if len(within) else 0)) & (heights <= top - rim)
    return (Profile(heights[kept], radii[kept]), slant) if kept.sum() > 8 else (profile, 0.0)


def _with_brim(drawn: Profile, profile: Profile, *, dished: bool) -> tuple[Profile, float, float] | None:
    """A wide ellipse at the foot, such as a saucer, made thin. Also the height at which it ended, and its slant."""
    heights, radii = drawn
    largest = np.maximum.accumulate(radii)
    steep = ndimage.maximum_filter1d(np.abs(np.gradient(radii)), 7, origin=-3) < 0.75
    necks = np.flatnonzero((radii < 0.82 * largest - 3) & steep)
    if not len(necks) or heights[neck := necks[0]] > profile.heights[-1] - 10:
        return None
    radius = float(largest[neck])
    middle = float(np.flatnonzero(radii[:neck] > 0.97 * radius).mean())
    if not (5 < middle < 0.75 * radius and neck < 2.8 * middle + 8):
        return None
    level, above = heights[0] + middle, profile.heights >= heights[neck]
    hidden = np.arange(level + 1, heights[neck] - 0.5)
    taper = np.clip((drawn.at(heights[neck] + 12) - radii[neck]) / 12, 0, 0.4 * radii[neck] / (neck - middle + 1))
    shares = [0.6, 0.68, 0.76, 0.83, 0.9, 0.95, 0.99, 1, 1] if dished else [0.98, 1, 1, 1, 1, 1, 0.98]
    foot = np.concatenate([radius * np.array(shares), (radii[neck] - taper * (heights[neck] - hidden)).clip(4)])
    rows = np.concatenate([level + np.arange(1 - len(shares), 1), hidden, profile.heights[above]])
    return Profile(rows, np.append(foot, profile.radii[above])), heights[neck], min(middle / radius, _STEEPEST)


def _hoops(
    figure: Figure, drawn: Profile, profile: Profile, slant: float, neck: float
) -> tuple[list[float], Engraving]:
    """The heights of the lines that run all the way round, and the other marks. Those below the neck are left out."""
    hoops: list[float] = []
    rest = []
    low, high = max(profile.heights[0], neck), profile.heights[-1]
    for line in joined(figure.marks):
        (x0, y0), (x1, y1) = sorted(line[[0, -1]].tolist())
        level = (y0 + y1) / 2
        across = x0 < -0.72 * drawn.at(y0) and x1 > 0.72 * drawn.at(y1) and abs(y1 - y0) < 0.2 * (x1 - x0) + 2
        if not across or np.ptp(line[:, 1]) > (0.2 + slant / 2) * (x1 - x0) + 2:
            rest.append(line)
        elif low + 5 < level < high - 5 - 8 * (slant > 0) and all(abs(level - other) > 5 for other in hoops):
            hoops.append(level)
    top = profile.radii[-1]
    mouth = shapely.transform(shapely.Point(0, 0).buffer(1), lambda p: p * (top + 6, slant * top + 5) + (0, high))
    side = grown(
        shapely.clip_by_rect(drawn.section, -999, neck, 999, 999).buffer(0), -0.04 * float(profile.radii.max())
    )
    side = side.difference(shapely.union(mouth, shapely.box(-999, high, 999, 999))) if slant else side
    return hoops, engraving(figure, side, lines=rest)


def _cavity(profile: Profile, sides: int, wall: float) -> Mesh | None:
    heights, radii = profile
    above = Profile(np.append(heights, heights[-1] + 3 * wall), np.append(radii, radii[-1]))
    spaces = polygons(opened(grown(above.section.simplify(0.3), -wall), 5))
    top = heights[-1]
    if not (open_spaces := [space for space in spaces if space.bounds[3] > top > space.bounds[1]]):
        return None
    space = open_spaces[0].intersection(shapely.box(-999, -9999, 999, top + 1))
    return turn(space.simplify(0.3), sides)
