"""Pizzas, wheels and other discs, which are drawn as ellipses."""

from collections.abc import Callable

import numpy as np
import shapely
from scipy import ndimage

from deep3dsketch.arrays import Floats
from deep3dsketch.builders.trace.figure import Figure
from deep3dsketch.builders.trace.shaping import Shaped, all_mapped
from deep3dsketch.geometry.camera import View, camera_axes
from deep3dsketch.geometry.polygons import filled, is_ellipse


def as_disc(figure: Figure, build: Callable[[Figure], Shaped]) -> Shaped:
    """An ellipse is stretched to a circle before it is built. A wide one lies flat, and a tall one is turned aside."""
    if not figure.cells or not is_ellipse(filled(figure.area), 0.16):
        return build(figure)
    left, bottom, right, top = figure.area.bounds
    sides = np.array([right - left, top - bottom])
    if (aspect := sides.min() / sides.max()) < 0.25:
        return build(figure)
    parts = build(_trued(figure.transformed(np.diag(sides.max() / sides)))).parts
    if aspect > 0.78:
        return Shaped(parts)
    angle = round(float(np.degrees(np.arcsin(aspect))), 1)
    if sides[0] > sides[1]:
        return Shaped(all_mapped(parts, camera_axes((90, 0)).T.astype(float).round()), View(angle, 0))
    return Shaped(parts, View(0, 90 - angle))


def _trued(figure: Figure) -> Figure:
    """Each direction from its middle scaled, so that its outline is a circle."""
    area = filled(figure.area)
    centre = shapely.get_coordinates(area.centroid)[0]
    outline = (shapely.get_coordinates(area.convex_hull.segmentize(3)) - centre) @ (1, 1j)
    angles = np.linspace(-np.pi, np.pi, 120, endpoint=False)
    radii = np.interp(angles, np.angle(outline), np.abs(outline), period=2 * np.pi)
    scales = radii.mean() / ndimage.gaussian_filter1d(radii, 1, mode="wrap")

    def warp(points: Floats) -> Floats:
        turns = np.angle((points - centre) @ (1, 1j))
        return np.asarray(centre + (points - centre) * np.interp(turns, angles, scales, period=2 * np.pi)[:, None])

    return figure.warped(warp)
