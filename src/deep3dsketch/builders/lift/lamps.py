"""An upright lamp: its drawn profile, turned."""

import numpy as np
import shapely
from scipy import ndimage

from deep3dsketch.arrays import Floats, Mask
from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.lift.profiles import enclosed, extent, fixed, placed, turned_profile
from deep3dsketch.builders.lift.scene import Detail, Plane, Scene
from deep3dsketch.builders.trace.figure import Figure
from deep3dsketch.designs.primitives import lathe
from deep3dsketch.geometry.camera import DISTANCE
from deep3dsketch.geometry.polygons import filled, grown, runs

_STEM = 2.6  # the least radius
_WALL = 4.0
_STEEP = 2.2  # a profile that widens faster than this is the arc of a rim, seen from above or below
_STEADY = 0.14  # the least radius of a base, against the lamp's height
_SIDES = 32
_LEAST_GAIN = -0.02


def lift_lamp(scene: Scene) -> list[Detail]:
    out = scene.toward * (1, 0, 1) / np.hypot(*scene.toward[::2])
    plane = Plane(np.array([np.cross((0, 1, 0), out), (0, 1, 0), out]), np.zeros(3), scene.seen.unit)
    figure = enclosed(scene.figure(plane), plane.outline(scene.parts))
    if not figure.cells or not (found := _half_widths(figure)):
        return []
    axis, heights, widths = found
    count = len(widths)
    rim = count // 2 + int(widths[count // 2 :].argmax())
    gentle = np.abs(np.gradient(ndimage.gaussian_filter1d(widths, 1.0))) < _STEEP
    necks = np.flatnonzero(((widths < 0.62 * widths[rim]) & gentle)[:rim])
    if not len(necks) or widths[rim] < 12 or necks[-1] < 0.2 * count:
        return []
    neck = max(int(necks[-1]) - 1, 0)
    shade, bottom = _shade(heights, widths, gentle, rim, neck)
    foot = int(np.argmax(widths[: neck // 3 + 1] > 0.93 * widths[: neck // 3 + 1].max()))
    # Seen from above, the base's rim is an ellipse, which the outline overstates at both ends.
    rising = (scene.toward[1] * DISTANCE - heights[0] * plane.unit) / DISTANCE
    bulge = float(np.clip(widths[foot] * rising, 0, foot + 1))
    rest = heights[foot : neck + 1]
    sunk = rest - bulge * np.sqrt((1 - (widths[foot : neck + 1] / widths[foot]) ** 2).clip(0))
    sunk = np.maximum.accumulate(np.interp(rest, rest[[0, -1]], [0, bulge]) + sunk)
    floor = min(heights[0] + bulge, rest[0])
    column = turned_profile(np.column_stack([sunk, widths[foot : neck + 1]]), _STEM)
    column = np.vstack([column, (max(shade[-1, 0], bottom) + 1, min(column[-1, 1], shade[-1, 1], 8))])
    least = _STEADY * (heights[-1] - heights[0]) * (0.7 if widths[foot] > 12 else 1)
    radius = max(column[0, 1], least)
    under = np.column_stack([heights + bulge, widths])[:foot]
    under = under[(under[:, 1] > least) & (under[:, 0] < rest[0] - 6)]  # a bowl's, not a rim's
    floor = min(under[0, 0] if len(under) else floor, rest[0] - _WALL)
    base = [*(turned_profile(under, _STEM) if len(under) > 3 else [(floor, radius)]), (rest[0] + 0.2, radius)]
    column = np.vstack([column[0] - (2, 0.3), column - (0, 0.2)])
    pieces = {"base": np.array(base), "stem": column, "shade": np.array(shade)}
    details = [
        fixed((name,), (name,), placed(plane, [Part(name, lathe(profile, "y", (axis, 0, 0), _SIDES), "turned")]))
        for name, profile in pieces.items()
    ]
    return details if scene.gain(details) > _LEAST_GAIN else []


def _half_widths(figure: Figure) -> tuple[float, Floats, Floats] | None:
    """The axis, and the heights and half-widths of the runs about it. None unless those are in line."""
    middle = figure.cells[0].centroid.x
    reach = 0.5 * extent(figure.cells[0])[0] + 6  # what is further out is a cable
    area = filled(grown(shapely.union_all([c for c in figure.cells if abs(c.centroid.x - middle) < reach]), 0.8))
    ink = np.concatenate(figure.edges)
    (_, low, _, top), bottom = area.bounds, ink[np.abs(ink[:, 0] - middle) < reach / 2, 1].min(initial=np.inf)
    heights = np.arange((low if low < bottom + 25 else bottom) + 0.5, top, 1.0)
    if len(heights) < 80:
        return None
    rows, lefts, rights = runs(area, heights)
    middles, halves = (lefts + rights) / 2, (rights - lefts) / 2
    slope, offset = np.polyfit(heights[rows], middles, 1, w=np.sqrt(halves))
    offsets = np.abs(middles - offset - slope * heights[rows])
    on_axis = offsets < halves + 8
    if abs(slope) > 0.16 or np.average(offsets > 0.25 * halves + 6, weights=halves) > 0.15:
        return None
    widths = np.full(len(heights), _STEM)
    np.maximum.at(widths, rows[on_axis], halves[on_axis])
    return float(offset + slope * heights.mean()), heights, ndimage.median_filter(widths, 3)


def _shade(heights: Floats, widths: Floats, gentle: Mask, rim: int, neck: int) -> tuple[Floats, float]:
    """Its profile (N, 2) of heights and radii, which ends where the stem holds it; and its lowest height."""
    profile = np.column_stack([heights, widths])
    top = rim + int(max(np.flatnonzero(gentle[rim:]), default=0))
    if top - rim < max(0.8 * (rim - neck), 10):  # a bowl or a globe
        outside = turned_profile(profile[neck : max(top, neck + 6) + 1], _STEM)
        return np.vstack([outside, outside[-1] * (1, 0.85), (outside[-1, 0] - 2, 0.7 * outside[-1, 1])])[::-1], 0
    start = neck + int(np.argmax(widths[neck:] > 0.95 * widths[rim]))
    if start - neck > 0.5 * widths[rim]:
        return turned_profile(profile[neck : top + 1], _STEM)[::-1], 0
    outside = turned_profile(profile[start : top + 1], _STEM, rigid=True)
    levels = np.linspace(outside[0, 0], outside[-1, 0] - _WALL, 7)
    radii = np.interp(levels, *outside.T)
    inside = np.column_stack([levels, np.minimum.accumulate(radii) - _WALL * np.hypot(1, np.gradient(radii, levels))])
    inside = inside[: max(int((inside[:, 1] > 2 * _STEM).sum()), 1)]
    return np.vstack([outside[::-1], inside.clip((-np.inf, _STEM))]), float(outside[0, 0])
