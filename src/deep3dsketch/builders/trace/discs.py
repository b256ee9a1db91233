"""Pizzas, wheels and other discs, which are drawn as ellipses."""

from collections.abc import Callable

import numpy as np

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
    parts = build(figure.transformed(np.diag(sides.max() / sides))).parts
    if aspect > 0.78:
        return Shaped(parts)
    angle = round(float(np.degrees(np.arcsin(aspect))), 1)
    if sides[0] > sides[1]:
        return Shaped(all_mapped(parts, camera_axes((90, 0)).T.astype(float).round()), View(angle, 0))
    return Shaped(parts, View(0, 90 - angle))
