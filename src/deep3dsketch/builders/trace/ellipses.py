"""Undoing a view from above, in which the rim, the base, a brim and the hoops of a turned thing are ellipses."""

import numpy as np
import shapely
from scipy import ndimage

from deep3dsketch.builders.trace.figure import Figure
from deep3dsketch.builders.trace.marks import engraving
from deep3dsketch.builders.trace.profiles import Profile
from deep3dsketch.geometry.engraving import Engraving
from deep3dsketch.geometry.polygons import filled, grown, is_ellipse, linework
from deep3dsketch.sketch.polylines import joined

STEEPEST = 0.55  # the roundest ellipse that is undone, as its height over its width


def seen_level(profile: Profile, figure: Figure, *, hollow: bool) -> tuple[Profile, float]:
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
        # A band or a cap, seen from the side, is squarer, and does not sag in the middle.
        sags = cell.intersection(shapely.box(left, low, right, low + 0.15 * tall)).area < 0.6 * 0.15 * wide * tall
        middle = cell.intersection(shapely.box(-0.1 * wide, low, 0.1 * wide, low + 0.15 * tall))
        band = cell.area > 0.9 * wide * tall or not (hollow or (sags and middle.area))
        if spans and rests and on_top and not band and is_ellipse(cell, 0.3 if hollow else 0.2):
            rim, slant = top - (low + high) / 2, tall / wide
            break
    if hollow and not rim:
        upper = radii[::-1][: max(min(len(radii) // 3, int(0.45 * radii.max())), 2)]
        flattens = np.flatnonzero(
            (upper[4:] - upper[:-4] < 1.8) & (upper[:-4] > 0.8 * upper[: len(upper) * 2 // 3].max())
        )
        rim = float(flattens[0]) if len(flattens) else 0.0
        # With no near side of a rim drawn, a bulging top is only perspective.
        near_side = shapely.box(-0.2 * radii.max(), top - 3 * rim - 6, 0.2 * radii.max(), top)
        slant = rim / upper[int(rim)] * (rim > 6 and near_side.intersects(linework(figure.marks)))
    slant = min(slant, STEEPEST)
    rise = heights - heights[0]
    # The base's ellipse is as round as the rim's, unless it was drawn flat.
    within = np.flatnonzero((rise < 0.8 * slant * radii) & (np.gradient(radii) > 0.45) & (rise < 0.3 * rise[-1]))
    kept = (rise >= (rise[within[-1]] if len(within) else 0)) & (heights <= top - rim)
    return (Profile(heights[kept], radii[kept]), slant) if kept.sum() > 8 else (profile, 0.0)


def with_brim(drawn: Profile, profile: Profile, *, dished: bool) -> tuple[Profile, float, float] | None:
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
    return Profile(rows, np.append(foot, profile.radii[above])), heights[neck], min(middle / radius, STEEPEST)


def hoops_and_marks(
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
