"""Telling the ground from the figure that stands on it. Where the two run together, the line is the figure's."""

from collections import defaultdict

import numpy as np

from deep3dsketch.arrays import Floats, Mask
from deep3dsketch.geometry.frame import bounds
from deep3dsketch.sketch.polylines import heading

_JUT = 0.08  # of the figure's size, by which the ground passes it on both sides
_FOOT = 0.15  # of the figure's height, within which the ground lies
_TALL, _INKED = 0.4, 0.5  # a line this tall for the figure's size, and this many pixels wide, is one of its sides
_GRASS = 0.06  # of the figure's size, that the ground may rise above its level
_OFF_THE_GROUND = 5.0  # pixels
_ON_THE_LINE, _HALF_SUSPECT = 3.0, 0.2  # pixels; a probability
_PER_INK, _LEAST_EVIDENCE = 4.0, 0.4


def along_a_baseline(edges: list[Floats], probability: Floats) -> Mask:
    """The edges of one straight, low line that runs from the drawing's leftmost point to its rightmost.

    The network often doubts only its ends, and takes the stretch between two legs for a part.
    """
    points = np.concatenate(edges)
    owners = np.repeat(np.arange(len(edges)), [len(edge) for edge in edges])
    tips = [points[:, 0].argmin(), points[:, 0].argmax()]
    (xs, ys), (low, high) = points[tips].T, bounds(points)
    along: Mask = np.bincount(owners, abs(np.interp(points[:, 0], xs, ys) - points[:, 1]) > _ON_THE_LINE) == 0
    is_low = ys.min() > high[1] - _FOOT * (high[1] - low[1])
    return along & bool(is_low and along[owners[tips]].all() and probability[owners[tips]].mean() > _HALF_SUSPECT)


def ground_among(edges: list[Floats], suspects: Mask, widths: Floats, ink: Floats, figure: Floats) -> Mask:
    """Which suspected edges are the ground.

    It takes their pens' widths, their ink for each pixel of length, and the points that are surely the figure's.
    """
    tall = _TALL * np.ptp(figure, axis=0).max()
    sides = suspects & (widths > _INKED) & np.array([np.ptp(edge[:, 1]) > tall for edge in edges])
    figure = np.concatenate([figure, *(edges[index] for index in np.flatnonzero(sides))])
    low, high = figure.min(axis=0), figure.max(axis=0)
    size = float((high - low).max())
    jut, foot = _JUT * size, high[1] - _FOOT * (high[1] - low[1])
    ground: Mask = suspects & ~sides
    for index in np.flatnonzero(ground):
        x, y = edges[index].T
        if ((y < low[1] - jut) & ((x < low[0] - jut) | (x > high[0] + jut))).any():  # a frame that was kept
            return np.zeros_like(ground)
        ground[index] = ((y > foot) | (x < low[0]) | (x > high[0])).mean() > 0.5
    if not ground.any():
        return ground
    x, y = np.concatenate([edges[index] for index in np.flatnonzero(ground)]).T
    if min(low[0] - x.min(), x.max() - high[0]) <= jut or y.max() <= high[1] - jut:
        return np.zeros_like(ground)
    ends = x < x.min() + jut / 2, x > x.max() - jut / 2
    span, levels = [x[end].mean() for end in ends], [np.percentile(y[end], 20) for end in ends]
    heights = np.array([(np.interp(edge[:, 0], span, levels) - edge[:, 1]).max() for edge in edges])
    between = np.array([span[0] < edge[:, 0].min() and edge[:, 0].max() < span[1] for edge in edges])
    bare_ink = max(np.median(ink[ground & ~between]), 1e-6)
    ground &= ~between | (heights < _GRASS * size)
    risen = ~ground | (between & (heights > _OFF_THE_GROUND))
    # A figure's own bottom line makes the ground look broader, and its sides curve into it.
    evidence = _merging(edges, risen) + _PER_INK * (ink / bare_ink - 1)
    ground &= ~between | (evidence < _LEAST_EVIDENCE)
    return ground


def _merging(edges: list[Floats], risen: Mask) -> Floats:
    """How straight on each edge runs into a `risen` one, as the sum of the cosines at its two ends."""
    ways: dict[complex, list[tuple[int, float]]] = defaultdict(list)
    for index in np.flatnonzero(risen):
        for line in (edges[index], edges[index][::-1]):
            ways[complex(*line[0])].append((int(index), heading(line).real))

    def onward(index: int, tip: Floats, side: int) -> float:
        return max((side * run for other, run in ways[complex(*tip)] if other != index), default=0)

    tips = (sorted((edge[0], edge[-1]), key=lambda tip: tip[0]) for edge in edges)
    return np.array([onward(index, left, -1) + onward(index, right, 1) for index, (left, right) in enumerate(tips)])
