"""A picture that keeps the answers as it is drawn on, and the random textures and colours to draw with."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np
from numpy.random import Generator
from PIL import Image

from deep3dsketch.arrays import Floats, Ints, Mask, kernel
from deep3dsketch.sketch.polylines import transformed

FIGURE, CLUTTER, WIDTH, PAINT, DESK = range(5)  # the answers' channels; the first two peak along lines
_RIDGE = 0.8  # the standard deviation of such a peak, in pixels
_FAR = 99.0

type Lines = Sequence[Floats]
type Role = Literal["figure", "clutter", "texture"]  # a texture, such as ruling or hatching, is no line at all
_CHANNELS = {"figure": FIGURE, "clutter": CLUTTER, "texture": -1}


class Pen(NamedTuple):
    width: float
    colour: Floats  # (3,) from 0 to 1
    pressure: Floats | float = 1.0  # opacity, the same everywhere or for each pixel
    swell: Floats | float = 1.0  # a factor on the width, likewise


class Canvas:
    def __init__(self, shape: tuple[int, int], paper: Floats, homography: Floats, rng: Generator) -> None:
        """`homography` takes the coordinates of lines and polygons to pixels."""
        self.shape, self.paper, self.homography, self.rng = shape, paper, homography, rng
        self.pixels = np.tile(paper.astype(np.float32), (*shape, 1))
        self.answers = np.zeros((5, *shape), dtype=np.float32)

    def distances(self, lines: Lines, reach: float = 10) -> Floats:
        """From each pixel to the nearest line; right only within `reach`."""
        points = transformed(np.concatenate(lines), self.homography)
        return _distances(points, np.cumsum([0, *map(len, lines)]), reach, *self.shape)

    def depths(self, polygon: Floats) -> Floats:
        """The signed distance to a closed polygon's edge, positive inside."""
        distances = self.distances([polygon])
        return np.where(_inside(transformed(polygon, self.homography), *self.shape), distances, -distances)

    def draw(self, lines: Lines, pen: Pen, role: Role) -> None:
        if len(lines):
            self.draw_at(self.distances(lines, 0.75 * pen.width + 3), pen, role)

    def draw_at(self, distances: Floats, pen: Pen, role: Role) -> None:
        pressure, swell = self._each(pen.pressure), self._each(pen.swell)
        _draw(self.pixels, self.answers, distances, pen.width, pen.colour, pressure, swell, _CHANNELS[role])

    def fill(self, depths: Floats, colour: Floats, edge: Role, opacity: Floats | float = 1.0, paint: float = 1) -> None:
        """Cover what has a positive depth, hiding the lines beneath. `edge` says what its edge is."""
        _fill(self.pixels, self.answers, self._each(depths), colour, self._each(opacity), _CHANNELS[edge], paint)

    def noise(self, wavelength: float, stretch: float = 1) -> Floats:
        """Smooth, with a standard deviation near 1."""
        height, width = self.shape
        cells = self.rng.standard_normal((int(height / wavelength) + 2, int(width / wavelength / stretch) + 2), "f")
        return np.asarray(Image.fromarray(cells).resize((width, height), Image.Resampling.BICUBIC))

    def _each(self, values: Floats | float) -> Floats:
        return np.full(self.shape, values, dtype=np.float32)


def between(rng: Generator, low: float, high: float) -> float:
    """Log-uniform."""
    return math.exp(rng.uniform(math.log(low), math.log(high)))


def one_of[Option](rng: Generator, *options: Option) -> Option:
    return options[int(rng.integers(len(options)))]


def colour_unlike(rng: Generator, others: Sequence[Floats], contrast: float, dark: float = 0.0) -> Floats:
    """A colour that differs from all others by `contrast` if that can be. It is near black with the chance `dark`."""
    tries = rng.random((24, 3))
    greyness = rng.choice([0, 0, 0.5, 1], (24, 1))
    tries = (tries * 1.3 - 0.15).clip(0, 1) * (1 - greyness) + rng.random((24, 1)) * greyness
    if rng.random() < dark:
        tries[0] *= rng.choice([0, 0.15, 0.35])
    differences = np.abs(tries[:, None] - np.array(others))
    apart = (differences.max(axis=2) + differences.mean(axis=2)).min(axis=1) / 2
    colour: Floats = tries[np.minimum(apart, contrast).argmax()]
    return colour


def rotation(angle: float) -> Floats:
    return np.array([[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]])


def rectangle(low: Floats, high: Floats, radius: float = 0) -> Floats:
    """A closed polygon, with its corners rounded."""
    radius = min(radius, float(np.min(high - low)) / 2)
    corners = np.array(
        [high - radius, (low[0] + radius, high[1] - radius), low + radius, (high[0] - radius, low[1] + radius)]
    )
    angles = (np.arange(4)[:, None] + np.linspace(0, 1, 6 if radius else 1)) * np.pi / 2
    points = (corners[:, None] + radius * np.stack([np.cos(angles), np.sin(angles)], axis=2)).reshape(-1, 2)
    return np.concatenate([points, points[:1]])


def ellipse(low: Floats, high: Floats) -> Floats:
    angles = np.linspace(0, 2 * np.pi, 49)
    points: Floats = (low + high) / 2 + (high - low) / 2 * np.stack([np.cos(angles), np.sin(angles)], axis=1)
    return points


def wobbly(points: Floats, amount: float, wavelength: float, rng: Generator) -> Floats:
    """Moved by a smooth random field, by about `amount`."""
    waves = np.sin(points @ rng.normal(0, 2 * np.pi / wavelength, (2, 6)) + rng.uniform(0, 7, 6))
    moved: Floats = points + waves @ rng.normal(0, 0.6 * amount, (6, 2))
    return moved


@kernel
def _distances(points: Floats, starts: Ints, reach: float, height: int, width: int) -> Floats:
    squares = np.full((height, width), _FAR**2, dtype=np.float32)
    for line in range(len(starts) - 1):
        for i in range(starts[line], starts[line + 1]):
            j = min(i + 1, starts[line + 1] - 1)
            x, y, across, down = points[i, 0], points[i, 1], points[j, 0] - points[i, 0], points[j, 1] - points[i, 1]
            inverse = 1 / (across * across + down * down + 1e-9)
            for row in range(max(int(y + min(down, 0) - reach), 0), min(int(y + max(down, 0) + reach) + 1, height)):
                # Only the part of the segment that comes within reach of this row.
                one, other = (row - reach - y) / (down + 1e-9), (row + reach - y) / (down + 1e-9)
                one, other = x + across * min(max(one, 0), 1), x + across * min(max(other, 0), 1)
                for column in range(max(int(min(one, other) - reach), 0), min(int(max(one, other) + reach) + 1, width)):
                    along = min(max(((column - x) * across + (row - y) * down) * inverse, 0), 1)
                    square = (column - x - along * across) ** 2 + (row - y - along * down) ** 2
                    squares[row, column] = min(squares[row, column], square)
    return np.sqrt(squares)


@kernel
def _inside(polygon: Floats, height: int, width: int) -> Mask:
    inside = np.zeros((height, width), dtype=np.bool_)
    for i in range(len(polygon) - 1):
        x, y, next_x, next_y = polygon[i, 0], polygon[i, 1], polygon[i + 1, 0], polygon[i + 1, 1]
        for row in range(max(math.ceil(min(y, next_y)), 0), min(math.ceil(max(y, next_y)), height)):
            for column in range(max(math.ceil(x + (row - y) * (next_x - x) / (next_y - y)), 0), width):
                inside[row, column] = not inside[row, column]
    return inside


@kernel
def _draw(
    pixels: Floats, answers: Floats, distances: Floats, width: float, colour: Floats, pressure: Floats, swell: Floats,
    channel: int,
) -> None:  # fmt: skip
    for y in range(distances.shape[0]):
        for x in range(distances.shape[1]):
            distance, here = distances[y, x], width * swell[y, x]
            if distance > here / 2 + 3:
                continue
            cover = min(max((max(here, 1) + 1) / 2 - distance, 0), 1) * min(here, 1) * pressure[y, x]
            for k in range(3):
                pixels[y, x, k] += cover * (colour[k] - pixels[y, x, k])
            if channel >= 0:
                peak = math.exp(-(distance**2) / (2 * _RIDGE**2))
                # A foot keeps its sole where the ground runs along it.
                for beneath in range(channel, CLUTTER + 1):
                    answers[beneath, y, x] *= 1 - min(max(here / 2 - distance, 0), 1)
                if peak > max(answers[FIGURE, y, x], answers[CLUTTER, y, x]):
                    answers[WIDTH, y, x] = here
                answers[channel, y, x] = max(answers[channel, y, x], peak)


@kernel
def _fill(
    pixels: Floats, answers: Floats, depths: Floats, colour: Floats, opacity: Floats, channel: int, paint: float
) -> None:
    for y in range(depths.shape[0]):
        for x in range(depths.shape[1]):
            if depths[y, x] < -2.4:
                continue
            cover = min(max(depths[y, x] + 0.5, 0), 1)
            for k in range(3):
                pixels[y, x, k] += cover * opacity[y, x] * (colour[k] - pixels[y, x, k])
            for beneath in (FIGURE, CLUTTER):
                answers[beneath, y, x] *= 1 - cover
            answers[PAINT, y, x] += cover * (paint - answers[PAINT, y, x])
            if channel >= 0 and depths[y, x] < 2.4:
                peak = math.exp(-(depths[y, x] ** 2) / (2 * _RIDGE**2))
                if peak > answers[channel, y, x]:
                    answers[channel, y, x], answers[WIDTH, y, x] = peak, 0
