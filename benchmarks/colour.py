"""Whether a model has the colours that were drawn, and what it looks like from behind.

python benchmarks/colour.py FOLDER_OF_SKETCHES [COUNT] [GALLERY.png]

The page generator colours each drawing in: flat, with crayon or by hatching, on any paper, and a third of them as
photos. The model is then seen through its own camera, and each pixel compared with the colour that was put there.
A model that stays clay scores 0. On a line, either the pen's colour or a fill's beside it is right, since
outlines are left out on purpose.

The gallery shows the first 30 as drawn, from the front, and from behind on either side. A model looks intended from
behind if all of these hold:

1. Each part has a colour that the drawing gives to it, or to its counterpart.
2. No face shows, except the far eye of an animal that was drawn from its side.
3. There are no streaks or speckles, and no outline ink lies along the rim.
4. No patch of a colour lies where nothing in the drawing accounts for it.

The shape is not judged, nor the generator's taste.
"""

import sys
import time
from pathlib import Path

import numpy as np
from PIL import Image
from scipy import ndimage
from skimage.color import deltaE_ciede2000
from timing import print_table

from deep3dsketch import InputError
from deep3dsketch.data.pages.canvas import Canvas
from deep3dsketch.data.pages.colouring import draw_figure
from deep3dsketch.data.pages.photo import degraded, light, paper_colour
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.masks import nearest_where
from deep3dsketch.inference.pipeline import Generator
from deep3dsketch.render.hard import rasterise, surface_points
from deep3dsketch.render.panels import stacked
from deep3dsketch.render.shaded import shaded_picture
from deep3dsketch.sketch.pigments import lab
from deep3dsketch.sketch.polylines import transformed
from deep3dsketch.sketch.read import read_drawing

SIDE, MARGIN = 320, 32
SAME = 15  # CIEDE2000 between colours that count as one
NEAR = 10  # pixels beside a filled area where its colour is still the right one
SHOWN, PANEL = 30, 200
BARE = 1


class KnownCanvas(Canvas):
    """Keeps, for each pixel, the index in `colours` of its fill and of its line; 0 for none."""

    def __init__(self, paper, rng):
        super().__init__((SIDE, SIDE), paper, np.eye(3), rng)
        self.colours, self.manner = [paper, paper], "flat"
        self.fills, self.lines = np.zeros((2, SIDE, SIDE), dtype=int)

    def fill(self, depths, colour, edge, opacity=1.0, paint=1):
        super().fill(depths, colour, edge, opacity, paint)
        self.fills[depths > 0], self.lines[depths > 0] = len(self.colours), 0
        self.colours.append(colour)
        self.manner = "crayon or hatching" if np.min(opacity) < 0.35 else self.manner

    def draw_at(self, distances, pen, role):
        super().draw_at(distances, pen, role)
        self.lines[distances < pen.width / 2 + 1] = len(self.colours)
        self.colours.append(pen.colour)


def coloured_in(path, seed):
    """A page and its answers; None if the drawing encloses too little to be coloured in."""
    lines = [stroke.points for stroke in read_drawing(path).strokes]
    lines = [line + (SIDE - np.concatenate(lines).max(axis=0)) / 2 for line in lines]
    for attempt in range(12):
        rng = np.random.default_rng([seed, attempt])
        canvas, photo = KnownCanvas(paper_colour(rng), rng), rng.random() < 1 / 3
        pen = draw_figure(canvas, lines, layered=False, by_hand=photo, ruling=[])
        enclosed = ndimage.binary_fill_holes(canvas.lines + canvas.fills) & (canvas.lines == 0)
        foreign = np.array([colour is not pen.colour for colour in canvas.colours])[canvas.fills] & (canvas.fills > 0)
        if foreign.sum() > max(0.5 * enclosed.sum(), 5000):
            canvas.fills[enclosed & (canvas.fills == 0)] = BARE
            if photo:
                light(canvas)
            return degraded(canvas.pixels, photo, rng), canvas, photo
    return None


def right_share(result, drawing, canvas):
    """The share of the visible surface that is within SAME of the drawn colour."""
    if not result.colouring:
        return 0
    vertices, faces = np.asarray(result.mesh.vertices), np.asarray(result.mesh.faces)
    pixels = transformed(result.project(vertices), drawing.to_page)
    points, toward = ((pixels + 0.5) / SIDE * 2 - 1) * (1, -1), vertices @ result.camera.axes[:, 2]
    nearness = 10 + toward / np.ptp(toward)
    seen = rasterise(points, nearness, faces, SIDE).face
    found = result.colouring.at(surface_points(Mesh(vertices, faces), points, np.ones(len(points)), seen)).colours
    colours = 255 * np.array(canvas.colours)
    colours[:2] = 255 if canvas.paper.max() > 0.4 else colours[0]  # the paper's tint is to be taken out
    gaps = deltaE_ciede2000(lab(found.astype(float))[:, None], lab(colours)[None])
    fill_gaps, fills = nearest_where((canvas.fills > 0) & (canvas.lines == 0), canvas.fills)
    line_gaps, lines = nearest_where(canvas.lines > 0, canvas.lines)
    fills[fill_gaps > NEAR] = BARE
    right, on_line = [fills, np.where(line_gaps < np.maximum(fill_gaps, 0.5), lines, fills)], canvas.lines > 0
    for shift in ((3, 0), (-3, 0), (0, 3), (0, -3)):
        right.append(np.where(on_line, np.roll(fills, shift, (0, 1)), fills))
    own = np.min([gaps[np.arange(len(gaps)), each[seen >= 0]] for each in right], axis=0)
    return (own <= SAME).mean()


def strip(page, result):
    mesh, (elevation, azimuth) = Mesh(np.asarray(result.mesh.vertices), np.asarray(result.mesh.faces)), result.view
    views = (elevation, azimuth), (20, azimuth + 145), (20, azimuth - 130)
    pictures = [shaded_picture(mesh, view, PANEL, result.colouring) for view in views]
    return stacked([page.resize((PANEL, PANEL), Image.Resampling.LANCZOS), *pictures], columns=4)


def main(folder, wanted=100, gallery=None):
    paths, generator, rows, strips, seconds = sorted(Path(folder).rglob("*.png")), Generator(), [], [], []
    order = np.random.default_rng(0).permutation(len(paths))
    for seed, index in enumerate(order):
        if len(rows) == int(wanted):
            break
        if not (made := coloured_in(paths[index], seed)):
            continue
        page, canvas, photo = made
        try:
            result = generator(drawing := read_drawing(page))
        except InputError:
            rows.append((canvas.manner, photo, "refused", 0))
            continue
        began = time.process_time()
        result.to_bytes()
        seconds.append(time.process_time() - began)
        rows.append(
            (canvas.manner, photo, result.finish if result.colouring else "clay", right_share(result, drawing, canvas))
        )
        if gallery and len(strips) < SHOWN:
            strips.append(strip(page, result))
    groups = {"all": rows}
    for row in rows:
        for name in (row[0], "photo" if row[1] else "not a photo", row[2]):
            groups.setdefault(name, []).append(row)
    table = [
        [name, len(group), *(f"{middle([row[3] for row in group]):.1%}" for middle in (np.mean, np.median))]
        for name, group in groups.items()
    ]
    print_table(["Drawings", "Count", "Has the drawn colour: mean", "Median"], table)
    print(f"\nBaking and writing a GLB: {1000 * np.median(seconds):.0f} ms of processor time, at the median")
    if gallery:
        stacked(strips, columns=2).save(gallery)


if __name__ == "__main__":
    main(*sys.argv[1:])
