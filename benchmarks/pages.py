"""Whether drawings keep their ink and their model on other pages, and how long reading takes.

python benchmarks/pages.py FOLDER_OF_SKETCHES [COUNT] [--ink-only]

The pages are made here with Pillow, and share no code with those that the reader learns from.
"""

import io
import sys
import time
from collections import defaultdict
from pathlib import Path

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps
from scipy import ndimage
from scipy.spatial import KDTree
from timing import print_table

from deep3dsketch import InputError
from deep3dsketch.evaluation.measures import f_score, outer_points
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.inference.pipeline import Generator
from deep3dsketch.sketch.framing import fitted
from deep3dsketch.sketch.polylines import homography_between
from deep3dsketch.sketch.read import read_drawing

SIDE = 512
NEAR = 4  # of the 256 units across a drawing
SAME_INK, SAME_SHAPE = 0.9, 0.7  # F-scores
COLOURS = np.array([(230, 60, 50), (250, 200, 40), (80, 170, 80), (70, 130, 220), (170, 110, 60), (240, 150, 190)])
TITLES = ["My drawing", "Homework 3", "by Sam, age 9", "SKETCH", "Idea no. 2"]


def ink_box(picture):
    return ImageOps.invert(picture.convert("L")).point(lambda level: level > 8).getbbox()


def cropped(picture, rng):
    return picture.crop(ink_box(picture))


def coloured_in(picture, rng, cover=1.0):
    labels, count = ndimage.label(np.asarray(picture.convert("L")) > 160)
    palette = rng.permutation(COLOURS)[rng.integers(3, size=count + 1)]
    palette[labels[0, 0]] = 255
    nearest = ndimage.distance_transform_edt(labels == 0, return_distances=False, return_indices=True)
    paint = 255 + (palette[labels[tuple(nearest)]] - 255) * np.atleast_3d(cover)
    return ImageChops.multiply(picture, Image.fromarray(paint.astype(np.uint8)))


def crayoned(picture, rng):
    streaks = ndimage.gaussian_filter(rng.standard_normal((SIDE, SIDE)), rng.permutation([0.8, 5]))
    return coloured_in(picture, rng, (0.7 + 0.5 * streaks / streaks.std()).clip(0, 1))


def on_a_page(picture):
    page = ImageOps.expand(picture, 128, "white")
    return page, ImageDraw.Draw(page), ink_box(page)


def titled(picture, rng):
    page, pen, (left, top, right, _) = on_a_page(picture)
    font = ImageFont.load_default(int(rng.integers(28, 56)))
    pen.text(((left + right) / 2, top - rng.uniform(15, 60)), rng.choice(TITLES), "black", font, "md")
    return page


def boxed(picture, rng):
    page, pen, box = on_a_page(picture)
    pen.rectangle((box + rng.uniform(30, 120) * np.array([-1, -1, 1, 1])).tolist(), None, "black", 3)
    return page


def grounded(picture, rng):
    page, pen, (left, _, right, bottom) = on_a_page(picture)
    x = np.linspace(left - rng.uniform(50, 130), right + rng.uniform(50, 130), 40)
    y = bottom - 2 + rng.uniform(0, 2) * np.sin(x / rng.uniform(30, 90))
    pen.line(np.stack([x, y], axis=1).ravel().tolist(), "black", 3, "curve")
    return page


def photographed(picture, rng, size=(1200, 1600)):
    """A sheet on a desk, seen 30° from square-on, in warm and uneven light."""
    sheet = Image.new("RGB", (700, 990), "white")
    sheet.paste(picture, (94, int(rng.integers(100, 380))))
    corners = np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * sheet.size
    tilt, turn = np.radians(30), np.exp(1j * rng.normal(0, 0.07))
    x, y = (corners - corners.mean(axis=0)).T
    seen = (x + 1j * y * np.cos(tilt)) * turn / (1250 - y * np.sin(tilt)) * rng.uniform(0.58, 0.68) * np.hypot(*size)
    warp = homography_between(np.stack([seen.real, seen.imag], axis=1) + np.divide(size, 2), corners).ravel()[:8]
    desk = tuple((np.array([150, 110, 75]) * rng.uniform(0.4, 1.1)).astype(int).tolist())
    photo = sheet.transform(size, Image.Transform.PERSPECTIVE, warp.tolist(), Image.Resampling.BILINEAR, fillcolor=desk)
    light = Image.fromarray((rng.uniform(0.65, 0.95, (3, 3, 1)) * (255, 245, 225)).astype(np.uint8))
    photo = ImageChops.multiply(photo.filter(ImageFilter.BoxBlur(0.7)), light.resize(size, Image.Resampling.BILINEAR))
    grain = Image.fromarray(rng.integers(0, 12, size[::-1], dtype=np.uint8)).convert("RGB")
    return saved(ImageChops.subtract(photo, grain), "JPEG")


PAGES = (cropped, coloured_in, crayoned, titled, boxed, grounded, photographed)


def saved(picture, file_format):
    picture.save(stream := io.BytesIO(), file_format, quality=85)
    return stream.getvalue()


def plain(path):
    return Image.open(path).convert("RGB").resize((SIDE, SIDE), Image.Resampling.BICUBIC)


def ink_score(one, other):
    one, other = fitted(one, 256, 1), fitted(other, 256, 1)
    shares = [(KDTree(a).query(b)[0] < NEAR).mean() for a, b in ((one, other), (other, one))]
    return 2 * np.prod(shares) / (sum(shares) or 1)


def model(generator, drawing):
    result = generator(drawing)
    return result.category, outer_points(Mesh(result.mesh.vertices, result.mesh.faces.astype(np.int32)))


def processor_ms(sketch):
    began = time.process_time()
    read_drawing(sketch)
    return 1000 * (time.process_time() - began)


def main(folder, count=200, generator=None):
    paths = sorted(Path(folder).rglob("*.png"))
    paths = [paths[index] for index in np.unique(np.linspace(0, len(paths) - 1, int(count)).astype(int))]
    found = defaultdict(list)
    for index, path in enumerate(paths):
        picture = plain(path)
        expected = read_drawing(picture)
        category, points = model(generator, expected) if generator else (None, None)
        for page in PAGES:
            kept = [False] * (3 if generator else 1)
            try:
                drawing = read_drawing(page(picture, np.random.default_rng(index)))
            except InputError:
                found[page.__name__].append(kept)
                continue
            kept[0] = ink_score(expected.points, drawing.points) >= SAME_INK
            if generator:
                same = np.array_equal(expected.points, drawing.points) and not drawing.paint
                new_category, new_points = (category, points) if same else model(generator, drawing)
                kept[1] = new_category == category
                kept[2] = kept[1] and f_score(points, new_points) >= SAME_SHAPE
            found[page.__name__].append(kept)
    rows = [[name.replace("_", " "), *(f"{share:.1%}" for share in np.mean(kept, 0))] for name, kept in found.items()]
    print_table([f"{len(paths)} drawings", "Same ink", "Same category", "And shape"][: len(rows[0])], rows)

    rng, some = np.random.default_rng(0), [plain(path) for path in paths[:: len(paths) // 8 + 1]]
    files = {
        "512 px PNG": [saved(picture, "PNG") for picture in some],
        "768 px PNG with a title": [saved(titled(picture, rng), "PNG") for picture in some],
        "12-megapixel photo at an angle": [photographed(picture, rng, (3000, 4000)) for picture in some],
    }
    rows = [[name, float(np.median([processor_ms(file) for file in each]))] for name, each in files.items()]
    print_table(["Reading", "Processor ms"], rows)


if __name__ == "__main__":
    arguments = [argument for argument in sys.argv[1:] if argument != "--ink-only"]
    main(*arguments, generator=None if "--ink-only" in sys.argv else Generator())
