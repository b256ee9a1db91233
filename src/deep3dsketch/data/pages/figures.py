"""What a page shows: people's drawings, and clip art. Each is lines whose bounding box starts at 0 and is 1 across."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from skimage.measure import approximate_polygon

from deep3dsketch.arrays import Floats
from deep3dsketch.data.dataset import LabelledInk
from deep3dsketch.data.pages.canvas import Lines, between, ellipse, one_of, rectangle, rotation, wobbly
from deep3dsketch.sketch.framing import framed
from deep3dsketch.sketch.polylines import joined, resampled
from deep3dsketch.sketch.ridges import traced

_TRACE_SIZE, _TRACE_PEN = 320, 0.004


class Figure(NamedTuple):
    lines: Lines
    layered: bool = False  # each closed line is a shape that hides those before it


class Drawings:
    """People's drawings, traced as they are asked for."""

    def __init__(self, drawings: Sequence[LabelledInk]) -> None:
        counts = Counter(drawing.category for drawing in drawings)
        weights = np.array([counts[drawing.category] ** -0.3 for drawing in drawings])  # favours small categories
        self._drawings, self._shares = drawings, (weights / weights.sum()).cumsum()

    def pick(self, rng: Generator) -> Lines:
        points = self._drawings[int(self._shares[:-1].searchsorted(rng.random()))].points
        warp = rotation(rng.normal(0, 0.04)) * np.exp(rng.normal(0, 0.07, 2)) * [one_of(rng, -1, 1), 1]
        lines = _normalised(centre_lines(framed(points @ warp, _TRACE_SIZE, _TRACE_PEN))).lines
        return _normalised([_ruled(line) for line in lines]).lines if rng.random() < 0.13 else lines


def centre_lines(ink: Floats) -> list[Floats]:
    """Of a clean line drawing, with 1 for ink and 0 for paper."""
    return joined(traced(ink, ink > 0.42 * ink.max()))


def random_figure(drawings: Drawings, rng: Generator) -> Figure:
    kind = rng.random()
    if kind < 0.13:
        return _normalised(_clip_art(rng), layered=True)
    if kind < 0.19:
        return _normalised(_panel(rng), layered=True)
    return Figure(drawings.pick(rng))


def neighbour(taken: Lines, lines: Lines, rng: Generator) -> Lines:
    """The lines of another drawing, moved beside, above or below those that are there."""
    scale = between(rng, 0.6, 1.2) if rng.random() < 0.75 else between(rng, 0.25, 0.6)
    there, extent = np.concatenate(taken), np.concatenate(lines).max(axis=0) * scale
    low, high, axis = there.min(axis=0), there.max(axis=0), rng.integers(2)
    corner, gap = (low + high - extent) / 2 + rng.normal(0, one_of(rng, 0.05, 0.3), 2), between(rng, 0.03, 0.45)
    corner[axis] = high[axis] + gap if rng.random() < 0.5 else low[axis] - gap - extent[axis]
    return [line * scale + corner for line in lines]


def _normalised(lines: Lines, layered: bool = False) -> Figure:
    every = np.concatenate(lines)
    corner, size = every.min(axis=0), np.ptp(every, axis=0).max() or 1
    return Figure([(line - corner) / size for line in lines], layered)


def _ruled(line: Floats) -> Floats:
    """As a drawing program has it: straight pieces, exactly level or upright where they nearly are."""
    corners: Floats = approximate_polygon(line, 0.025).copy()
    for i in range(1, len(corners)):
        step = np.abs(corners[i] - corners[i - 1])
        corners[i] = np.where(step < 0.2 * step.max(), corners[i - 1], corners[i])
    return corners


def _clip_art(rng: Generator) -> Lines:
    """Shapes that overlap, with limbs and dots."""
    lines: list[Floats] = []
    anchors = [np.zeros(2)]
    for index in range(rng.integers(1, 11)):
        half = np.array([between(rng, 0.1, 1), between(rng, 0.1, 1)]) * (0.5 if index else 1) + 0.1 * (not index)
        kind = rng.random()
        if kind < 0.3:
            shape = ellipse(-half, half if rng.random() < 0.6 else 2 * half.min() - half)
        elif kind < 0.6:
            shape = rectangle(-half, half, one_of(rng, 0, 0, 0.05, 1))
        elif kind < 0.75:
            corners = ellipse(-half, half)[np.sort(rng.choice(8, rng.integers(3, 6), replace=False)) * 6]
            shape = np.concatenate([corners, corners[:1]])
        elif kind < 0.88 or not index:
            shape = wobbly(resampled(rectangle(-half, half, 1), 0.03), 0.08, 2.0, rng)
        else:
            shape = wobbly(np.linspace(0, rng.normal(0, 0.5, 2), 20), one_of(rng, 0, 0.1), 2.0, rng)
        shape = shape @ rotation(one_of(rng, 0, 0, rng.uniform(0, 7))) + anchors[rng.integers(len(anchors))]
        anchors += list(rng.choice(shape, 3) * rng.uniform(0.7, 1))
        lines.append(shape)
    for _ in range(one_of(rng, 0, 1, 2, 4)):
        middle, radius = one_of(rng, *lines[0]) * rng.uniform(0, 0.7), between(rng, 0.025, 0.12)
        lines.append(ellipse(middle - radius, middle + radius))
    return lines


def _panel(rng: Generator) -> Lines:
    """A box with things in it that is the figure itself: a cabinet, a television, a door, a die."""
    size = np.array([rng.uniform(0.45, 1), 1])[:: one_of(rng, -1, 1)]
    lines = [rectangle(np.zeros(2), size, one_of(rng, 0, 0, 0.06))]
    margin = rng.uniform(0.03, 0.12)
    cuts = [np.linspace(0, 1, count + 1) ** between(rng, 0.4, 1.5) for count in rng.choice([1, 1, 2, 2, 3, 4], 2)]
    xs, ys = (margin / 2 + cut * (side - margin) for cut, side in zip(cuts, size, strict=True))
    for row in range(len(ys) - 1):
        round_ones, knobs = rng.random() < 0.3, rng.random() < 0.6
        for column in range(len(xs) - 1):
            low, high = np.array([xs[column], ys[row]]), np.array([xs[column + 1], ys[row + 1]])
            middle, half = (low + high) / 2, np.maximum((high - low - margin) / 2, 0.015)
            half = np.full(2, half.min()) if round_ones else half
            lines.append((ellipse if round_ones else rectangle)(middle - half, middle + half))
            if knobs and half.min() > 0.05:
                small = half * 0.4 if round_ones else np.array([one_of(rng, 0.015, half[0] / 3), 0.015])
                lines.append(rectangle(middle - small, middle + small, 1))
    return lines
