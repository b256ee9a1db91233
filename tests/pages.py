"""One clean drawing, and the ways that it reaches us."""

import io

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

# A chair with nothing symmetric about it, so that a turn or a mirroring shows.
STROKES = [
    [(30, 52), (27, 10), (57, 7), (59, 49)],
    [(30, 52), (59, 49), (77, 59), (46, 65), (30, 52)],
    [(46, 65), (45, 95)],
    [(77, 59), (78, 87)],
    [(30, 52), (29, 82)],
    [(28, 25), (58, 22)],
]


def drawn(page=(400, 400), at=(0, 0), size=400, pen=3, ink="black", paper="white", mode="RGB", on=None):
    picture = on or Image.new(mode, page, paper)
    for stroke in STROKES:
        points = [(at[0] + x * size / 100, at[1] + y * size / 100) for x, y in stroke]
        ImageDraw.Draw(picture).line(points, fill=ink, width=pen, joint="curve")
    return picture


def saved(picture, file_format, **options):
    stream = io.BytesIO()
    picture.save(stream, file_format, **options)
    return stream.getvalue()


def as_svg(attributes='xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"', extra=""):
    lines = "".join(f'<polyline points="{" ".join(f"{x},{y}" for x, y in stroke)}"/>' for stroke in STROKES)
    return f'<svg {attributes}>{extra}<g fill="none" stroke="black" stroke-width="0.7">{lines}</g></svg>'


def ruled(kind, rng, page=(900, 1200)):
    picture, step = Image.new("RGB", page, "white"), int(rng.integers(28, 50))
    pen, colour = ImageDraw.Draw(picture), [(150, 185, 230), (190, 190, 190)][rng.integers(2)]
    for place in range(step, max(page), step) if kind != "plain" else ():
        pen.line([(0, place), (page[0], place + 9)], fill=colour, width=2)
        if kind == "squared":
            pen.line([(place, 0), (place - 12, page[1])], fill=colour, width=2)
    if kind == "ruled":
        pen.line([(110, 0), (104, page[1])], fill=(225, 110, 120), width=2)
    return picture


def photographed(picture, rng):
    """Warm, uneven light, a hard shadow, blur, grain and JPEG."""
    y, x = np.mgrid[: picture.height, : picture.width].astype(np.float32) / max(picture.size)
    shadow = 1 - rng.uniform(0.2, 0.5) * np.clip((x + rng.uniform(-1, 1) * (y - 0.5) - 0.4) * 80, 0, 1)
    light = (rng.uniform(0.6, 0.95) - 0.2 * (y - rng.random()) ** 2) * shadow
    pixels = np.asarray(picture.filter(ImageFilter.GaussianBlur(0.9))) * light[..., None] * np.float32([1, 0.95, 0.85])
    pixels += rng.standard_normal(pixels.shape[:2], dtype=np.float32)[..., None] * rng.uniform(1, 6)
    return saved(Image.fromarray(pixels.clip(0, 255).astype(np.uint8)), "JPEG", quality=80)


def with_notes(picture, at, size=26):
    ImageDraw.Draw(picture).text(at, "oak seat\nfour legs\n45 cm high", fill="black", font=ImageFont.load_default(size))
    return picture
