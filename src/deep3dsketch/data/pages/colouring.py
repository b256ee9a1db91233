"""Putting a figure on the canvas: in any pen, and filled with flat colour, crayon or hatching."""

import numpy as np
from scipy import ndimage

from deep3dsketch.arrays import Floats, Ints, Mask
from deep3dsketch.data.pages.canvas import Canvas, Lines, Pen, Role, between, colour_unlike, one_of, rotation, wobbly
from deep3dsketch.sketch.polylines import arc_lengths
from deep3dsketch.sketch.view import SPAN


def random_pen(canvas: Canvas, widest: float, by_hand: bool, unlike: list[Floats], zoom: float = 1) -> Pen:
    rng = canvas.rng
    width = between(rng, 0.8, 3.5) if rng.random() < 0.7 else between(rng, 0.4, 13)
    width = min(max(width * zoom, 0.25), widest)
    colour = colour_unlike(rng, [canvas.paper, *unlike], 0.3, dark=0.7)
    if not by_hand:
        return Pen(width, colour)
    strength = float(np.abs(colour - canvas.paper).max()) * min(width, 1.5)
    lightest = min(0.1 / strength, 1)  # any lighter could not be seen
    pressure = between(rng, min(2 * lightest, 1), 1) ** one_of(rng, 0, 0.5, 1)
    pressures = (pressure * np.exp(canvas.noise(between(rng, 15, 80)) * rng.uniform(0, 0.8))).clip(lightest, 1)
    grain = (1 + canvas.noise(rng.uniform(1, 2.5)) * rng.uniform(0, 0.35)).clip(0.1, 1)
    swell = 1 + canvas.noise(between(rng, 3, 40)) * rng.uniform(0, 0.2)
    return Pen(width, colour, pressures * grain, swell.clip(0.6, 1.4))


def draw_figure(canvas: Canvas, lines: Lines, layered: bool, by_hand: bool, ruling: list[Floats]) -> Pen:
    """Returns the pen, which a title or a ground line may share."""
    rng, extent = canvas.rng, np.ptp(np.concatenate(lines), axis=0)
    length = sum(arc_lengths(line)[-1] for line in lines) + 1
    widest = max(min(0.25 * (extent + 8).prod() / length, 0.05 * extent.max()), 0.6)
    style = rng.random()
    coloured = style < (0.75 if layered else 0.42)
    pen = random_pen(canvas, widest, by_hand and not (coloured and rng.random() < 0.7), ruling, extent.max() / SPAN)
    palette: list[Floats] = []
    for _ in range(one_of(rng, 1, 1, 2, 3, 4) + layered):
        palette.append(colour_unlike(rng, [canvas.paper, pen.colour, *palette], one_of(rng, 0.12, 0.25)))
    if coloured and not layered and rng.random() < 0.15:  # outlined in a darker shade of the fill
        pen = pen._replace(colour=palette[0] * 0.45) if palette[0].max() > 0.7 and canvas.paper.min() > 0.7 else pen
    if coloured:  # a faint pen would be lost in a fill
        pen = pen._replace(width=max(pen.width, 0.9), pressure=np.maximum(pen.pressure, 0.6))
    if layered:
        _draw_shapes(canvas, lines, pen, palette if coloured else [], outlined=not coloured or style < 0.35)
    elif style < 0.08:
        _draw_without_outlines(canvas, lines, pen, [pen.colour] if style < 0.025 else palette)
    else:
        distances = canvas.distances(lines)
        if coloured:
            _colour_in(canvas, distances, pen, palette)
        _draw_lines(canvas, lines, distances, pen, by_hand, palette if style > 0.92 else [])
        if rng.random() < 0.1:  # wheels and eyes, inked in
            labels, areas = _regions(distances, 1.0)
            small = (areas > 25) & (areas < 0.04 * extent.max() ** 2) & (rng.random(len(areas)) < 0.6)
            manner = "crayon" if by_hand and rng.random() < 0.5 else "flat"
            paint_area(canvas, _depths(small[labels], pen.width / 2 + 2), pen.colour, manner, pen, edge="figure")
    return pen


def _draw_lines(canvas: Canvas, lines: Lines, distances: Floats, pen: Pen, by_hand: bool, inks: list[Floats]) -> None:
    rng, starts = canvas.rng, np.cumsum([len(line) for line in lines])[:-1]
    for _ in range(one_of(rng, 0, 0, 1, 3) if by_hand and pen.width < 3 else 0):  # gone over again
        again = np.split(wobbly(np.concatenate(lines), rng.uniform(0.5, 1.5), 60, rng), starts)
        canvas.draw(again, pen._replace(pressure=pen.pressure * rng.uniform(0.3, 0.7)), "texture")
    if inks or rng.random() < 0.1:  # several pens
        pens = [pen, *(pen._replace(colour=ink, width=max(pen.width, 1.3)) for ink in inks)]
        pens += [] if inks else [pen._replace(width=max(pen.width * rng.uniform(0.3, 0.7), 0.8))]
        for index, other in enumerate(pens):
            canvas.draw(lines[index :: len(pens)], other, "figure")
    else:
        canvas.draw_at(distances, pen, "figure")


def _regions(distances: Floats, gap: float) -> tuple[Ints, Ints]:
    """Each pixel's region and each region's area, which is 0 for the lines and for what is not enclosed."""
    labels, _ = ndimage.label(distances > gap)
    areas = np.bincount(labels.ravel())
    areas[[0, *labels[0], *labels[-1], *labels[:, 0], *labels[:, -1]]] = 0
    return labels, areas


def _depths(mask: Mask, growth: float) -> Floats:
    """Roughly the signed distance to the edge of the mask, once that has grown."""
    grown = ndimage.maximum_filter(mask, 2 * round(growth) + 1)
    depths: Floats = np.arctanh(1.98 * ndimage.gaussian_filter(grown, 1.5, output=np.float32, radius=4) - 0.99) * 1.8
    return depths


def _shares(canvas: Canvas, distances: Floats, count: int, gap: float) -> list[Mask]:
    """The enclosed regions, dealt out to `count` colours. Some may be left bare."""
    labels, areas = _regions(distances, gap)
    dealt = canvas.rng.integers(count, size=len(areas))
    dealt[(areas == 0) | (canvas.rng.random(len(areas)) < one_of(canvas.rng, 0, 0, 0.3))] = -1
    return [(dealt == index)[labels] for index in range(count)]


def _colour_in(canvas: Canvas, distances: Floats, pen: Pen, palette: list[Floats]) -> None:
    rng, gap = canvas.rng, one_of(canvas.rng, 0.8, 0.8, 2)
    manner = one_of(rng, "flat", "flat", "crayon", "crayon", "hatching")
    for colour, mask in zip(palette, _shares(canvas, distances, len(palette), gap), strict=True):
        if not mask.any():
            continue
        depths = _depths(mask, gap)
        if manner == "crayon":  # short of the line here, and over it there
            depths = _depths(mask, gap + one_of(rng, 0, 0, 2, 3)) + canvas.noise(between(rng, 3, 20)) * rng.uniform(
                0, 1
            )
        paint_area(canvas, depths, colour, manner, pen)


def paint_area(
    canvas: Canvas, depths: Floats, colour: Floats, manner: str, pen: Pen, paint: float = 1, edge: Role = "texture"
) -> None:
    rng = canvas.rng
    if manner == "flat":
        shading = one_of(rng, 0, 0, 0.2) * canvas.noise(between(rng, 15, 150))
        canvas.fill(depths, colour, edge, 1 - np.abs(shading).clip(0, 0.6), paint)
        return
    if manner == "hatching":
        spacing, colour = between(rng, 3, 11), pen.colour if rng.random() < 0.25 else colour
        spacing = min(spacing, 6) if colour is pen.colour else spacing
        width: float = min(between(rng, 0.5, 2), 0.4 * spacing, pen.width * (0.7 if colour is pen.colour else 1.5))
        angle, jitter = one_of(rng, -1, 1) * rng.uniform(0.4, 1.2), one_of(rng, 0, 0.12, 0.25)
        lines = _parallel(canvas, spacing, angle, jitter)
        lines += _parallel(canvas, spacing, angle + np.pi / 2, jitter) if rng.random() < 0.2 else []
        opacity = ((max(width, 1) + 1) / 2 - canvas.distances(lines, 2)).clip(0, 1) * min(width, 1)
    else:
        width, opacity = between(rng, 1.2, 7), np.full(canvas.shape, one_of(rng, 0, 0, 0.3), dtype=np.float32)
        angle = rng.uniform(0, np.pi)
        for _ in range(rng.integers(1, 4)):
            lines = _parallel(canvas, width * rng.uniform(0.9, 2), angle + rng.normal(0, 0.5), rng.uniform(0.3, 2))
            opacity += (
                (1 - opacity)
                * ((width + 1) / 2 - canvas.distances(lines, width / 2 + 1)).clip(0, 1)
                * rng.uniform(0.4, 1)
            )
        opacity *= (1 + canvas.noise(rng.uniform(1, 3)) * rng.uniform(0, 0.6)).clip(0, 1)
        if rng.random() < 0.5:  # wax that misses the paper's hollows, in streaks along the hand's way
            grain, streak = rng.uniform(1, 3.5), rng.uniform(1, 8)
            tooth = canvas.noise(grain, streak) if rng.random() < 0.5 else canvas.noise(grain * streak, 1 / streak)
            opacity = (0.5 + between(rng, 0.25, 3) * (tooth + rng.uniform(0, 1.2))).clip(0, 1)
    canvas.fill(depths, colour, edge, opacity, paint)


def _parallel(canvas: Canvas, spacing: float, angle: float, jitter: float) -> list[Floats]:
    """Lines all over the canvas."""
    reach, rng = 0.75 * max(canvas.shape), canvas.rng
    offsets = np.arange(-reach, reach, spacing)[:, None] + np.zeros(6)
    offsets += rng.normal(0, jitter * spacing, offsets.shape)
    points = np.stack([np.broadcast_to(np.linspace(-reach, reach, 6), offsets.shape), offsets], axis=2)
    return list(points @ rotation(angle) + np.array(canvas.shape[::-1]) / 2)


def _draw_without_outlines(canvas: Canvas, lines: Lines, pen: Pen, palette: list[Floats]) -> None:
    """Areas of colour, or one silhouette. Only the lines that enclose nothing are left."""
    distances = canvas.distances(lines)
    canvas.draw_at(distances, Pen(min(pen.width, 3), pen.colour), "figure")
    manner = "crayon" if canvas.rng.random() < 0.15 else "flat"
    for colour, mask in zip(palette, _shares(canvas, distances, len(palette), 1.5), strict=True):
        paint_area(canvas, _depths(mask, 4), colour, manner, pen, edge="figure")


def _draw_shapes(canvas: Canvas, lines: Lines, pen: Pen, palette: list[Floats], outlined: bool) -> None:
    rng = canvas.rng
    closed = [line for line in lines if np.allclose(line[0], line[-1])]
    canvas.draw([line for line in lines if not np.allclose(line[0], line[-1])], pen, "figure")
    if not outlined:  # shapes of one colour merge, so each colour is laid on once
        palette = [pen.colour] if rng.random() < 0.2 else [*palette, pen.colour]
        for colour, group in zip(palette, np.array_split(np.arange(len(closed)), len(palette)), strict=True):
            if len(group):
                depths = np.maximum.reduce([canvas.depths(closed[index]) for index in group])
                canvas.fill(depths, colour, "figure", 1 - one_of(rng, 0, 0, 0.15) * np.abs(canvas.noise(90)).clip(0, 2))
        return
    manner, hides = one_of(rng, "flat", "flat", "flat", "hatching"), rng.random() < 0.7
    for index, shape in enumerate(closed):
        depths = canvas.depths(shape)
        if index and np.ptp(shape, axis=0).max() < 22 and rng.random() < 0.5:  # an eye or a knob
            canvas.fill(depths + 1, pen.colour, "figure")
            continue
        if hides or palette:
            canvas.fill(depths, canvas.paper, "texture", paint=0)
        if palette and rng.random() < 0.85:
            paint_area(canvas, depths, palette[rng.integers(len(palette))], manner, pen)
        canvas.draw_at(np.abs(depths), pen, "figure")
