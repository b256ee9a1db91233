"""What shares a page with the figure and is no part of it: writing, boxes, the ground and the sky."""

import string
from functools import cache
from typing import Literal, NamedTuple

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageDraw, ImageFont

from deep3dsketch.arrays import Floats
from deep3dsketch.data.pages.canvas import Lines, between, one_of, rectangle, rotation, wobbly
from deep3dsketch.data.pages.figures import centre_lines
from deep3dsketch.sketch.polylines import resampled

_EM = 48
_LETTERS = 3 * "etaoinshrlmcd" + string.ascii_lowercase


class Clutter(NamedTuple):
    """In the figure's coordinates."""

    kind: Literal["print", "ruled", "hand", "grass", "sky"]  # the last two are areas
    lines: Lines
    weight: float = 0.0  # the width of printed letters' strokes


def random_clutter(figure: Lines, rng: Generator) -> list[Clutter]:
    points = np.concatenate(figure)
    corner, extent, found = points.min(axis=0), np.ptp(points, axis=0), []
    for _ in range(rng.choice([0, 1, 2, 4], p=[0.5, 0.34, 0.1, 0.06])):
        found.append(_writing(points - corner, rng))
    if rng.random() < 0.42:
        found += _ground(extent, rng)
    if rng.random() < 0.36:
        found.append(_box(extent, rng))
    return [item._replace(lines=[line + corner for line in item.lines]) for item in found]


@cache
def _glyph(letter: str) -> tuple[Lines, float]:
    """Its centre lines and its advance, in ems."""
    font, picture = ImageFont.load_default(_EM), Image.new("L", (2 * _EM, 2 * _EM))
    ImageDraw.Draw(picture).text((8, 8), letter, 255, font)
    return [(line - 8) / _EM for line in centre_lines(np.asarray(picture) / 255)], font.getlength(letter) / _EM


def _text(rng: Generator, by_hand: bool, rows: int) -> list[Floats]:
    lines, capitals, spacing = [], rng.random() < 0.2, rng.uniform(0.95, 1.3)
    joined_up = by_hand and rng.random() < 0.25
    for row in range(rows):
        x = rng.normal(0, 0.3) * by_hand
        for word in range(rng.integers(1, 4)):
            letters = "".join(rng.choice(list(_LETTERS if rng.random() < 0.93 else string.digits), rng.integers(2, 8)))
            if joined_up:
                turn = np.arange(0, 2 * np.pi * len(letters), 0.4)
                heights = np.repeat(rng.choice([0.2, 0.2, 0.25, 0.45], len(letters)), 16)[: len(turn)]
                loops = np.stack(
                    [x + turn / 14 + rng.uniform(0.05, 0.2) * np.sin(turn), heights * (np.cos(turn) - 1)], 1
                )
                lines.append(wobbly(loops + np.array([0, 1 + 1.3 * row]), 0.06, 1.5, rng))
                x += 0.45 * len(letters) + 0.5
                continue
            for letter in letters.upper() if capitals else letters if word else letters.capitalize():
                glyph, advance = _glyph(letter)
                warp = np.eye(2) + rng.normal(0, 0.07, (2, 2)) * by_hand
                lines += [line @ warp + (x, 1.3 * row) for line in glyph]
                x += advance * spacing
            x += 0.4
    every = np.concatenate(lines)
    every = wobbly(every, 0.05, 2.0, rng) if by_hand else every
    every = every @ np.array([[rng.uniform(0.8, 1.2), 0], [one_of(rng, 0, 0, -0.25), 1]])
    return np.split(every, np.cumsum([len(line) for line in lines])[:-1])


def _writing(figure: Floats, rng: Generator) -> Clutter:
    """A title above or below, or a note at a side, perhaps with an arrow."""
    by_hand, side = rng.random() < 0.55, rng.choice(4, p=[0.4, 0.3, 0.15, 0.15])
    axis, sign, extent = int(side < 2), 1 if side % 2 else -1, figure.max(axis=0)
    lines = _text(rng, by_hand, one_of(rng, 1, 1, 1, 2) if axis else int(rng.integers(1, 5)))
    turn = rotation(rng.normal(0, one_of(rng, 0.04, 0.04, 0.6)) * by_hand)
    em = min(between(rng, 0.05, 0.24), 1.2 / np.ptp(np.concatenate(lines)[:, 0]))
    lines = [line @ turn * em for line in lines]
    low, high = np.concatenate(lines).min(axis=0), np.concatenate(lines).max(axis=0)
    middle, half = extent / 2 + rng.normal(0, 0.1 if axis else 0.25, 2), (high - low) / 2
    # As close as the figure's own shape allows, which may be within its bounding box.
    facing = figure[np.abs(figure[:, 1 - axis] - middle[1 - axis]) < half[1 - axis] + 0.03]
    edge = (sign * (facing if len(facing) else figure)[:, axis]).max()
    middle[axis] = sign * (edge + half[axis] + between(rng, 0.02, 0.3))
    lines = [line + middle - (low + high) / 2 for line in lines]
    if by_hand and rng.random() < 0.3:
        start = middle - np.eye(2)[axis] * sign * (half[axis] + 0.015)
        way = figure[np.linalg.norm(figure - start, axis=1).argmin()] - start
        barbs = [start + 0.92 * way - way @ rotation(a) * 0.04 / np.hypot(*way) for a in (-0.5, 0.5)]
        if np.hypot(*way) > 0.07:
            lines += [np.array([start, start + 0.92 * way]), np.array([barbs[0], start + 0.92 * way, barbs[1]])]
    elif by_hand and rng.random() < 0.2:  # a brace
        along = np.linspace(-1, 1, 41)[:, None]
        bulge = 0.02 * (np.exp(-8 * np.abs(along)) - along**6) - half[axis] - 0.02
        lines.append(middle + np.eye(2)[axis] * sign * bulge + np.eye(2)[1 - axis] * along * rng.uniform(0.1, 0.3))
    elif rng.random() < 0.15:
        lines.append(middle + half * np.array([[-1, 1], [rng.uniform(1, 2), 1]]) + (0, 0.1 * em))
    return Clutter("hand", lines) if by_hand else Clutter("print", lines, em * rng.uniform(0.06, 0.16))


def _ground(extent: Floats, rng: Generator) -> list[Clutter]:
    left, right = (between(rng, 0.07, 0.7) * np.exp(rng.normal(0, 0.3, 2))).tolist()
    x, level = (
        np.arange(-left, extent[0] + right, 0.008),
        extent[1] + one_of(rng, 0, 0, -0.015, 0.01) * rng.uniform(0, 2),
    )
    line, kind = np.stack([x, np.full(len(x), level)], axis=1), rng.random()
    if kind < 0.35:
        return [Clutter("ruled", [line])]
    line = wobbly(line, between(rng, 0.002, 0.012), between(rng, 0.4, 3), rng)
    line[:, 1] += level - np.interp(extent[0] / 2, x, line[:, 1])
    if kind < 0.72:
        return [Clutter("hand", [line])]
    if kind < 0.78 or kind > 0.95:  # blades
        line[:, 1] -= (
            np.abs(np.arange(len(x)) / rng.integers(2, 5) % 2 - 1)
            * rng.uniform(0.01, 0.05)
            * rng.uniform(0.6, 1, len(x))
        )
    if kind < 0.78:
        return [Clutter("hand", [line])]
    line[:, 1] -= one_of(rng, 0, 0, 0.3) * rng.random() * extent[1]  # a horizon, behind the figure
    depth = level + rng.uniform(0.06, 0.4)
    found = [Clutter("grass", [np.concatenate([line, [(x[-1], depth), (x[0], depth)], line[:1]])])]
    if rng.random() < 0.6:
        top = -rng.uniform(0.15, 0.4)
        sky = rectangle(np.array([x[0], top]), np.array([x[-1], one_of(rng, top / 2, level)]))
        found.insert(0, Clutter("sky", [sky]))
    return found


def _box(extent: Floats, rng: Generator) -> Clutter:
    margins = between(rng, 0.04, 0.4) * np.exp(rng.normal(0, one_of(rng, 0, 0.3), (2, 2)))
    margins += (extent.max() - extent) / 2 * one_of(rng, 0, 1, rng.random())
    box = resampled(rectangle(-margins[0], extent + margins[1], one_of(rng, 0, 0, 0, 0.06)), 0.004)
    kind = rng.random()
    if kind < 0.12:
        return Clutter("hand", [wobbly(box + rng.normal(0, 0.01, 2), 0.006, 1.5, rng)])
    if kind < 0.18:
        return Clutter("ruled", [box[start : start + 8] for start in range(0, len(box), 13)])
    return Clutter("ruled", [box])
