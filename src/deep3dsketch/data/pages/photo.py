"""Paper, the desk that it lies on, and what a camera or a file does to both."""

import io

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageFilter

from deep3dsketch.arrays import Floats
from deep3dsketch.data.pages.canvas import (
    DESK,
    Canvas,
    Pen,
    between,
    colour_unlike,
    one_of,
    rectangle,
    rotation,
    wobbly,
)


def paper_colour(rng: Generator) -> Floats:
    kind = rng.random()
    if kind < 0.55:
        return np.ones(3)
    if kind < 0.8:
        return 1 - rng.uniform(0, 0.12) * rng.uniform(0.3, 1.5, 3)
    if kind < 0.9:
        return rng.uniform(0.25, 1, 3)
    return rng.random(3) * one_of(rng, 0, 0, 0.25, 0.7)


def rule(canvas: Canvas, spacing: float) -> Floats:
    """Lines, squares or dots. Returns how dark they look."""
    rng, kind = canvas.rng, canvas.rng.random()
    tint = np.array([(0.3, 0.5, 0.9), (0.3,) * 3, (0.2,) * 3, (0.2, 0.6, 0.6), (0.4, 0.4, 0.7)])[rng.integers(5)]
    pen = Pen(min(between(rng, 0.5, 1.8), spacing / 7), tint, between(rng, 0.15, 0.9))
    places, along = np.arange(-150, 450, spacing) + rng.uniform(0, spacing), np.linspace(-150, 450, 13)
    lines = np.stack(np.meshgrid(along, places), axis=2)
    if kind < 0.5:
        lines = np.concatenate([lines, lines[..., ::-1]])
    elif kind < 0.58:
        lines, pen = np.stack(np.meshgrid(places, places), axis=2).reshape(-1, 1, 2), pen._replace(width=1.6)
    else:
        margin = np.stack([np.full(13, rng.uniform(-40, 90)), along], axis=1)
        canvas.draw([margin], pen._replace(colour=np.array([0.9, 0.3, 0.35])), "texture")
    bent = wobbly(lines.reshape(-1, 2), one_of(rng, 0, 0, 3, 6), 700, rng).reshape(lines.shape)
    canvas.draw(list(bent[..., ::-1] if rng.random() < 0.1 else bent), pen, "texture")
    look: Floats = canvas.paper + (tint - canvas.paper) * pen.pressure * min(pen.width, 1)
    return look


def lay_on_desk(canvas: Canvas, low: Floats, high: Floats) -> None:
    """All but this rectangle becomes the desk."""
    rng = canvas.rng
    outside = -canvas.depths(rectangle(low, high))
    colour = colour_unlike(rng, [canvas.paper], 0.15, dark=0.3) * rng.uniform(0.4, 1)
    colour = np.array([0.6, 0.42, 0.25]) * rng.uniform(0.4, 1.3) if rng.random() < 0.35 else colour
    canvas.fill(outside, colour, "texture", paint=0)
    if rng.random() < 0.6:
        grain = canvas.noise(between(rng, 1.5, 20), one_of(rng, 1, 15)) * rng.uniform(0, 0.3)
        canvas.fill(outside, colour * rng.uniform(0.2, 0.8), "texture", (0.3 + grain).clip(0, 1), paint=0)
    for _ in range(one_of(rng, 0, 0, 1, 3)):  # pencils and the like
        start = rng.uniform(0, 288, 2)
        thing = between(rng, 1, 9) - canvas.distances([np.array([start, start + rng.normal(0, 70, 2)])], 12)
        canvas.fill(np.minimum(thing, outside - 2), rng.random(3), "texture", paint=0)
    canvas.answers[DESK] = (outside + 0.5).clip(0, 1)


def light(canvas: Canvas) -> None:
    """Dim, tinted and uneven, with shadows and grain."""
    rng, (height, width) = canvas.rng, canvas.shape
    brightness = rng.uniform(0.5, 1.05) * (1 + canvas.noise(between(rng, 90, 400)) * rng.uniform(0, 0.12))
    if rng.random() < 0.3:  # dust
        specks = list(rng.uniform(0, 288, (rng.integers(1, 30), 1, 2)))
        canvas.draw(specks, Pen(between(rng, 0.6, 2), rng.random(3) / 2, between(rng, 0.1, 0.6)), "texture")
    y, x = np.ogrid[:height, :width]
    for _ in range(one_of(rng, 0, 1, 1, 2)):
        across, up = rotation(one_of(rng, rng.uniform(0, 7), rng.integers(4) * np.pi / 2) + rng.normal(0, 0.04))
        right, down = x - rng.uniform(0, width), y - rng.uniform(0, height)
        depth, kind = right * across[0] + down * across[1], rng.random()
        softness = between(rng, 1, 30)
        if kind < 0.4:  # the corner of a phone
            depth = np.minimum(depth, right * up[0] + down * up[1] + depth * rng.uniform(-0.7, 0.7))
        elif kind < 0.6:  # a hand
            depth, softness = depth + 25 * canvas.noise(70), softness + 3
        elif kind < 0.75:  # a fold, or a notebook's spine
            depth, softness = 4 - np.abs(depth) * np.where(depth > 0, 1, rng.uniform(1, 8)), softness + 12
        brightness = brightness * (1 - rng.uniform(0.1, 0.55) * (depth / softness / 2 + 0.5).clip(0, 1))
    brightness = brightness * (1 + canvas.noise(between(rng, 1, 5)) * between(rng, 0.002, 0.022))
    tint = 1 + rng.normal(0.03, 0.06) * np.array([0.6, 0, -1.4]) + rng.normal(0, 0.015, 3)
    canvas.pixels *= brightness.astype(np.float32)[..., None] * tint.astype(np.float32)


def degraded(pixels: Floats, photographed: bool, rng: Generator) -> Image.Image:
    """Blurred, enlarged, sharpened or compressed."""
    if photographed:
        pixels = pixels + rng.standard_normal((*pixels.shape[:2], 1), "f") * between(rng, 0.001, 0.015)
    picture = Image.fromarray((pixels.clip(0, 1) * 255 + 0.5).astype(np.uint8))
    size, kind = picture.size, rng.random()
    if kind < 0.3:  # it came small
        shrink = 1 + between(rng, 0.05, 1.7)
        width, height = (round(side / shrink) for side in size)
        picture = picture.resize((width, height), Image.Resampling.BOX if kind < 0.08 else Image.Resampling.BICUBIC)
    elif kind < 0.45:
        picture = picture.filter(ImageFilter.GaussianBlur(rng.uniform(0.3, 1)))
    elif kind < 0.55:
        picture = picture.filter(ImageFilter.UnsharpMask(rng.uniform(0.7, 2), int(rng.integers(30, 100)), 0))
    if not photographed and rng.random() < 0.06:  # with few shades, as a GIF or a fax has
        picture = picture.quantize(int(one_of(rng, 8, 16)), Image.Quantize.FASTOCTREE).convert("RGB")
    if rng.random() < 0.3:
        picture.save(stream := io.BytesIO(), "JPEG", quality=int(rng.integers(45, 96)))
        picture = Image.open(stream)
    return picture.resize(size, Image.Resampling.BICUBIC)
