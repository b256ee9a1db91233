"""The radius at each height of a figure that stands upright about x = 0."""

from typing import NamedTuple

import numpy as np
import shapely
from scipy import ndimage

from deep3dsketch.arrays import Floats
from deep3dsketch.builders.trace.figure import PEN, Figure
from deep3dsketch.geometry.polygons import Shape, filled, grown, opened, polygons, runs, widest
from deep3dsketch.kinds import Kind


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


def belly(figure: Figure) -> Shape:
    """The largest cell, without a spout or a handle that was drawn in one line with it."""
    cell = filled(figure.cells[0])
    return polygons(opened(cell, 0.7 * widest(cell)[1]))[0]


def core_of(figure: Figure, kind: Kind) -> Shape:
    """The cells that the axis runs through, if they are most of the figure, and those between them."""
    if "faceted" in kind.traits:
        return figure.body.convex_hull
    if "canopy" in kind.traits or ("brim" in kind.traits and "handle" not in kind.traits):
        # The two sides of a rim are often drawn at different heights.
        left, bottom, right, top = figure.body.bounds
        eaves = polygons(figure.body.difference(shapely.box(0.5 * left, -999, 0.5 * right, 999)), 100)[:2]
        if len(eaves) == 2 and eaves[0].centroid.x * eaves[1].centroid.x < 0:
            rim = shapely.MultiPolygon(eaves).convex_hull
            if "canopy" in kind.traits or rim.bounds[3] < 0.55 * bottom + 0.45 * top:
                return filled(shapely.union(figure.body, rim))
    if "spout" in kind.traits:
        left, _, right, _ = grown(bulk := belly(figure), PEN + 1).bounds
        lid_and_foot = shapely.box(0.75 * left, -999, 0.75 * right, 999)
        with_corners = grown(bulk, 0.12 * (right - left)).intersection(shapely.box(left, -999, right, 999))
        return filled(figure.body).intersection(shapely.union(with_corners, lid_and_foot))
    central = shapely.union_all([filled(cell) for cell in figure.cells if cell.bounds[0] < 0 < cell.bounds[2]])
    hatched = "domed" in kind.traits and len(figure.cells) > 12
    if central.area < 0.66 * figure.area.area or "pot" in kind.traits or hatched:
        return figure.body
    hull = central.convex_hull if "handle" in kind.traits else grown(central.convex_hull, 4)
    least = 0.8 if "handle" in kind.traits else 0.65
    between = [cell for cell in figure.cells if hull.intersection(cell).area > least * cell.area]
    if not kind.traits & {"handle", "bail", "posts"}:  # a balloon's outer gores lie along it, unlike a nozzle
        near, least_height = grown(central, 0.5), 0.25 * np.ptp(central.bounds[1::2])
        tall = [cell for cell in figure.cells[:12] if np.ptp(cell.bounds[1::2]) > least_height]
        outline = grown(figure.area.boundary, 0.2)
        between = [c for c in between if c in tall or c.boundary.intersection(outline).length < 0.48 * c.length]
        between += [cell for cell in tall if cell.boundary.intersection(near).length > 0.36 * cell.length]
    core = grown(grown(shapely.union_all([central, *between]), PEN + 2, sharp=True), -2, sharp=True)
    return filled(core).intersection(figure.body)


def profile_of(core: Shape, slack: float) -> Profile | None:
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


def without_stalks(profile: Profile, *, stands: bool) -> Profile:
    """A long thin end is left as drawn, since it wanders off the axis. What stands keeps its stem and foot."""
    thin, count = ndimage.label(profile.radii < min(10, 0.3 * float(profile.radii.max())))
    start, stop, volumes = 0, len(thin), (profile.radii**2).cumsum() / (profile.radii**2).sum()
    for rows in (np.flatnonzero(thin == label) for label in range(1, count + 1)):
        if len(rows) > 25 and volumes[rows[0]] > 0.9:
            stop = min(stop, rows[0])
        elif len(rows) > 25 and volumes[rows[-1]] < 0.1 and not stands:
            start = rows[-1]
    return Profile(profile.heights[start:stop], profile.radii[start:stop]) if stop - start > 9 else profile


def topping_row(figure: Figure, profile: Profile) -> int | None:
    """The row at which a vessel ends, if flowers, foam or fruit rise from it."""
    bottom, top = profile.heights[[0, -1]]
    neck = waist_row(profile)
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


def waist_row(profile: Profile) -> int:
    """The row at which a pot ends, and what grows from it begins."""
    radii = profile.radii
    share = radii / np.maximum.accumulate(radii)
    narrow = np.flatnonzero((share < 0.78) & (np.arange(len(radii)) > 30))
    end = int(narrow[0]) if len(narrow) else len(radii)
    while end < len(radii) and 0.3 < share[end] < share[end - 1] - 0.002:
        end += 1
    return end
