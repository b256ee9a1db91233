"""The axis about which a drawing's lines mirror each other best. It may lean, and its rungs may slope."""

from itertools import product
from typing import NamedTuple

import numpy as np
import shapely

from deep3dsketch.arrays import Floats
from deep3dsketch.builders.trace.figure import Figure
from deep3dsketch.builders.trace.nearness import Nearness
from deep3dsketch.geometry.polygons import filled, rings
from deep3dsketch.sketch.polylines import resampled

_TOLERANCE = 9.0  # how far from a line a mirrored point may fall


class Axis(NamedTuple):
    lean: float  # radians, anticlockwise from upright
    skew: float  # how much further the rungs are turned
    point: Floats  # (2,) on it

    def upright(self, figure: Figure) -> Figure:
        """With the axis along x = 0, and level rungs."""
        rung, along = np.exp(1j * (self.lean + self.skew)), 1j * np.exp(1j * self.lean)
        matrix = np.linalg.inv([[rung.real, rung.imag], [along.real, along.imag]])
        return figure.transformed(matrix, tuple(-self.point @ matrix))

    @property
    def rotation(self) -> Floats:
        """(3, 3) that leans an upright solid as it was drawn."""
        cos, sin = np.cos(self.lean), np.sin(self.lean)
        return np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]])


def find_axis(figure: Figure, *, lengthwise: bool = False, most_lean: float = 0.9) -> Axis:
    """Near upright unless a lean is far better. `lengthwise` looks only along the figure's length."""
    whole = filled(figure.area)
    outlines = [resampled(ring, 5) @ (1, 1j) for ring in rings(whole)]
    lines = [*outlines, *(resampled(ring, 9) @ (1, 1j) for cell in figure.cells[:2] for ring in rings(cell))]
    points, tangents = np.concatenate([line[1:] for line in lines]), np.concatenate([np.diff(line) for line in lines])
    nearness = Nearness([ring for cell in (whole, *figure.cells[:4]) for ring in rings(cell)])
    centre = complex(*shapely.get_coordinates(whole.centroid)[0])
    usual = float(np.angle(((points - centre) ** 2).sum()) % (2 * np.pi) / 2 - np.pi / 2) if lengthwise else 0.0

    def best(trials: Floats) -> Floats:
        lean, skew, offset = trials.T[..., None]
        normal, rung = np.exp(1j * lean), np.exp(1j * (lean + skew))
        across = ((points - centre) * np.conj(normal)).real - offset
        misses = nearness.distances(points - 2 * across / np.cos(skew) * rung)
        # A line along the rungs, or on the axis, mirrors itself wherever the axis is.
        weights = (0.3 * np.abs(tangents) + np.abs((tangents * np.conj(normal)).imag)) * (np.abs(across) / 12).clip(
            0, 1
        )
        agreed = (weights / (1 + (misses / _TOLERANCE) ** 4 + misses / 30)).sum(axis=1) / (weights.sum(axis=1) + 1e-9)
        doubt = 0.3 * np.abs(lean - usual).clip(max=0.4) + 0.25 * np.abs(skew) + 0.001 * np.abs(offset)
        return np.asarray(trials[(agreed - doubt[:, 0]).argmax()])

    leans = usual + (np.zeros(1) if lengthwise else np.arange(-most_lean, most_lean + 0.01, 0.15))
    found = best(np.array(list(product(leans, [0], np.arange(-40, 41, 5)))))
    for steps in ((0.05, 0.08, 2.5), (0.02, 0.03, 1)):
        found = best(found + np.array(list(product(range(-2, 3), repeat=3))) * steps)
    lean, skew, offset = found.tolist()
    point = centre + offset * np.exp(1j * lean)
    return Axis(lean, skew, np.array([point.real, point.imag]))
