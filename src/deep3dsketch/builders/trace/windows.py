"""Windows as they were meant: rectangles, with straight bars."""

from collections.abc import Sequence
from itertools import pairwise, product

import numpy as np
import shapely

from deep3dsketch.arrays import Floats
from deep3dsketch.geometry.polygons import Shape, filled, grown, lines_of, linework, polygons, roundness

_LEAST_PANE = 8.0


def squared_windows(cells: Sequence[Shape], ink: Shape, largest: float) -> tuple[list[shapely.Polygon], Shape]:
    """The panes of each group of cells that is nearly a rectangle, and the area whose lines they replace."""
    panes, replaced = [], []
    for frame in polygons(filled(grown(shapely.union_all(cells), 0.3, sharp=True)), 100):
        left, bottom, right, top = frame.bounds
        fullness = frame.area / frame.envelope.area
        oval = shapely.affinity.scale(frame.envelope.centroid.buffer(0.52), right - left, top - bottom)
        if (
            frame.area > largest
            or fullness < 0.72
            or roundness(frame) > 0.88
            or frame.difference(oval).area < 0.025 * frame.area
        ):
            continue
        lines = [line for line in lines_of(ink.intersection(grown(frame, -3))) if np.ptp(line, axis=0).max() > 2]
        steps = np.abs(np.concatenate([np.zeros((1, 2)), *(np.diff(line, axis=0) for line in lines)]))
        if steps.min(axis=1).sum() > 0.27 * steps.max(axis=1).sum():  # a picture or a cross, not bars
            continue
        if lines and not linework(lines).dwithin(frame.exterior, 3.5):  # bars reach the frame
            continue
        inset = (1 - np.sqrt(fullness)) / 2 * np.array([right - left, top - bottom])
        low, high = inset + np.array([left, bottom]), np.array([right, top]) - inset
        across, up = (_bars(lines, axis, low, high) for axis in range(2))
        if (
            sum(np.abs(steps).max(axis=1))
            > 1.5 * ((len(across) - 2) * (high - low)[1] + (len(up) - 2) * (high - low)[0]) + 4
        ):
            continue
        panes += [shapely.box(x0, y0, x1, y1) for (x0, x1), (y0, y1) in product(pairwise(across), pairwise(up))]
        replaced.append(grown(frame.envelope, 3))
    return panes, shapely.union_all(replaced)


def _bars(lines: Sequence[Floats], axis: int, low: Floats, high: Floats) -> Floats:
    """Evenly spaced along an axis, with the frame: as many as lines cross the window that way."""
    length = sum(step[1 - axis] for line in lines for step in np.abs(np.diff(line, axis=0)) if step.argmin() == axis)
    count = min(round(length / max((high - low)[1 - axis] - 6, 4) + 0.1), int((high - low)[axis] / _LEAST_PANE) - 1)
    return np.linspace(low[axis], high[axis], max(count, 0) + 2)
