"""One random page, framed as the reader frames a real one: whole, trimmed to its marks, or close up."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from deep3dsketch.arrays import Floats, Pixels
from deep3dsketch.data.pages.canvas import (
    CLUTTER,
    DESK,
    FIGURE,
    PAINT,
    WIDTH,
    Canvas,
    Lines,
    Pen,
    between,
    colour_unlike,
    one_of,
    rotation,
)
from deep3dsketch.data.pages.clutter import Clutter, random_clutter
from deep3dsketch.data.pages.colouring import draw_figure, paint_area, random_pen
from deep3dsketch.data.pages.figures import Drawings, neighbour, random_figure
from deep3dsketch.data.pages.photo import degraded, lay_on_desk, light, paper_colour, rule
from deep3dsketch.sketch.maps import WIDTH_RANGE
from deep3dsketch.sketch.polylines import homography_between, transformed
from deep3dsketch.sketch.view import MARGIN, SPAN

_SIDES = np.array([160, 224, SPAN + 2 * MARGIN])  # few, so that pages can be batched


class Page(NamedTuple):
    """The answers run from 0 to 255, and mean what `sketch.maps` says of the network's outputs."""

    pixels: Pixels  # (H, W, 3)
    line: Pixels  # (H, W)
    coarse: Pixels  # (6, H / 2, W / 2): clutter, width, paint, desk, and the two parts of the offset


def random_page(drawings: Drawings, rng: Generator) -> Page:
    figure = random_figure(drawings, rng)
    figures, lines = [figure.lines], list(figure.lines)
    for _ in range(rng.choice(3, p=[0.8, 0.16, 0.04])):
        figures.append(neighbour(lines, drawings.pick(rng), rng))
        lines += figures[-1]
    clutter = random_clutter(lines, rng) if rng.random() < (0.5 if len(figures) == 1 else 0.25) else []
    alone = not clutter and len(figures) == 1
    framing = ("close", "trimmed", "whole")[rng.choice(3, p=[0.82, 0, 0.18] if alone else [0.27, 0.57, 0.16])]
    photographed = rng.random() < {"close": 0.35, "trimmed": 0.15, "whole": 0.88}[framing]
    on_desk = framing == "whole" and rng.random() < 0.55

    shown = figure.lines if framing == "close" else [*lines, *(line for item in clutter for line in item.lines)]
    low, high = np.concatenate(shown).min(axis=0), np.concatenate(shown).max(axis=0)
    scale = (
        SPAN / max((high - low).max(), 0.1) * (rng.uniform(0.96, 1) if rng.random() < 0.7 else rng.uniform(0.7, 1.05))
    )
    frame = (high - low) * scale
    if framing == "whole":
        frame = np.array([one_of(rng, 0.75, 0.75, 0.6, 1), 1])[:: one_of(rng, -1, 1)] * SPAN
        scale = float((frame / (high - low + 0.01)).min()) * rng.uniform(0.15, 0.98)
    size = _SIDES[np.searchsorted(_SIDES, frame + 2 * MARGIN - 1).clip(max=2)]
    slack = (frame - (high - low) * scale).clip(0) if framing == "whole" else 4
    shift = size / 2 - scale * (low + high) / 2 + rng.uniform(-0.5, 0.5, 2) * slack

    def placed(lines: Lines) -> Lines:
        return [line * scale + shift for line in lines]

    homography = _camera(size, frame, on_desk, rng) if photographed or on_desk else np.eye(3)
    paper = paper_colour(rng)
    canvas = Canvas((int(size[1]), int(size[0])), np.maximum(paper, 0.85) if on_desk else paper, homography, rng)
    ruled = canvas.paper.min() > 0.7 and rng.random() < (0.33 if photographed else 0.05)
    ruling = [rule(canvas, between(rng, 5, 20) if framing == "whole" else between(rng, 8, 45))] if ruled else []
    if rng.random() < (0.12 if framing == "whole" or ruled else 0.015):  # blank, or nothing but grain
        grain = canvas.noise(between(rng, 1, 4)) * one_of(rng, 0, 0, between(rng, 0.01, 0.5))
        canvas.pixels *= (1 - np.abs(grain))[..., None]
    else:
        clutter = [item._replace(lines=placed(item.lines), weight=item.weight * scale) for item in clutter]
        backdrop = [_draw_backdrop(canvas, item) for item in clutter if item.kind in ("grass", "sky")]
        by_hand = rng.random() < (0.75 if photographed else 0.12)
        pen = draw_figure(canvas, placed(lines), figure.layered, by_hand, ruling + backdrop)
        for item in clutter:
            _draw_clutter(canvas, item, pen, ruling)
    if on_desk:
        lay_on_desk(canvas, (size - frame) / 2, (size + frame) / 2)
    elif photographed and rng.random() < 0.15:  # the sheet's edge shows at a side
        lay_on_desk(canvas, (size - frame) / 2 - rng.uniform(-8, 70, 2), (size + frame) / 2 + rng.uniform(-8, 70, 2))
    if photographed:
        light(canvas)
    pixels = np.array(degraded(canvas.pixels, photographed, rng))
    if (framing == "whole" and not (on_desk and rng.random() < 0.25)) or rng.random() < 0.3:
        beyond = 0 if framing == "whole" else rng.choice([1, 4, 12, 99], (2, 2))
        _end_picture(
            pixels, canvas, np.array([size - frame, size + frame]) / 2 + np.array([[-1], [1]]) * beyond, photographed
        )
    return _page(pixels, canvas, [placed(each) for each in figures])


def _page(pixels: Pixels, canvas: Canvas, figures: list[Lines]) -> Page:
    answers, (height, width) = canvas.answers, canvas.shape
    line = np.maximum(answers[FIGURE], answers[CLUTTER])
    weight = _halved(line) + 1e-6
    clutter = _halved(line * (answers[CLUTTER] > 1.5 * answers[FIGURE])) / weight
    pen = _halved(line * np.log1p(answers[WIDTH])) / weight / WIDTH_RANGE
    seen = [transformed(np.concatenate(lines), canvas.homography) for lines in figures]
    centres = np.array([points.min(axis=0) + points.max(axis=0) for points in seen]) / 2
    owners = np.argmin([canvas.distances(lines, 5)[::2, ::2] for lines in figures], axis=0)
    offsets = centres[owners].transpose(2, 0, 1) - np.mgrid[0.5:height:2, 0.5:width:2][::-1]
    coarse = np.stack([clutter, pen, _halved(answers[PAINT]), _halved(answers[DESK]), *(offsets / SPAN / 2 + 0.5)])
    return Page(pixels, *((values.clip(0, 1) * 255 + 0.5).astype(np.uint8) for values in (line, coarse)))


def _halved(values: Floats) -> Floats:
    return (values[::2, ::2] + values[1::2, ::2] + values[::2, 1::2] + values[1::2, 1::2]) / 4


def _camera(size: Floats, frame: Floats, on_desk: bool, rng: Generator) -> Floats:
    """A slight turn; for a sheet on a desk, perspective too."""
    corners = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * frame / 2
    seen = corners @ rotation(rng.normal(0, 0.1 if on_desk else 0.025))
    if on_desk:
        tilt = rng.uniform(-0.7, 0.7, 2) * rng.choice([0.15, 1], 2)
        seen = seen * np.cos(tilt) / (1 + seen @ np.sin(tilt)[:, None] / rng.uniform(250, 500))
        seen = seen * rng.uniform(0.6, 1.08) * (frame / np.ptp(seen, axis=0)).min()
        seen -= (seen.min(axis=0) + seen.max(axis=0)) / 2 + rng.normal(0, 4, 2)
    return homography_between(corners + size / 2, seen + size / 2)


def _draw_backdrop(canvas: Canvas, item: Clutter) -> Floats:
    rng = canvas.rng
    usual = np.array((0.35, 0.7, 0.25) if item.kind == "grass" else (0.55, 0.78, 0.95)) + rng.normal(0, 0.1, 3)
    colour = usual.clip(0, 1) if rng.random() < 0.8 else colour_unlike(rng, [canvas.paper], 0.2)
    depths = canvas.depths(item.lines[0])
    if rng.random() < 0.6:
        canvas.fill(depths, colour, "clutter", paint=0)
    else:
        paint_area(canvas, depths, colour, "crayon", Pen(1, colour), paint=0)
    return colour


def _draw_clutter(canvas: Canvas, item: Clutter, pen: Pen, ruling: list[Floats]) -> None:
    rng = canvas.rng
    if item.kind in ("grass", "sky"):
        return
    if item.kind == "print":
        pen = Pen(max(item.weight, 0.7), colour_unlike(rng, [canvas.paper], 0.4, dark=0.8))
    elif rng.random() < 0.5:
        pen = random_pen(canvas, 4, False, ruling)
    canvas.draw(
        item.lines,
        pen._replace(width=min(pen.width, 2.5)) if item.kind == "hand" and len(item.lines) > 1 else pen,
        "clutter",
    )


def _end_picture(pixels: Pixels, canvas: Canvas, box: Floats, photographed: bool) -> None:
    """Beyond a picture's edge, the reader puts its commonest colour."""
    (left, top), (right, bottom) = box.round().astype(int).clip(0).tolist()
    beyond = np.ones(canvas.shape, dtype=np.bool_)
    beyond[top : bottom + 1, left : right + 1] = False
    pixels[beyond] = np.median(pixels[~beyond][::37], axis=0) if photographed else (canvas.paper * 255).round()
    canvas.answers[:, beyond] = 0
