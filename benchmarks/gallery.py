"""Galleries of models for a folder of drawings, and their figures.

python benchmarks/gallery.py FOLDER -o OUT [--count 100] [--shown 100] [--seed 0] [--tell-kind]

A drawing's true kind is the start of its name, as in dog-12.png. FOLDER may instead hold meshes as KIND/NAME.glb: each
is then drawn with wobbly lines from its telling side, and compared with its model in that view's frame.

The first few of the sample are measured for thickness at 100 mm, and shown as drawn, from a corner and from behind.
docs/results.md has the rules by which they are judged.
"""

import argparse
import time
from collections import defaultdict
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw
from timing import print_table

from deep3dsketch.assembly.thickness import face_depths
from deep3dsketch.categories import OTHER
from deep3dsketch.data.pen import unsteady
from deep3dsketch.evaluation import measures
from deep3dsketch.evaluation.scoring import as_drawing
from deep3dsketch.geometry.camera import camera_axes
from deep3dsketch.geometry.frame import Mesh, normalised
from deep3dsketch.geometry.mesh_files import read_mesh
from deep3dsketch.geometry.voxels import iou
from deep3dsketch.inference.pipeline import Generator
from deep3dsketch.kinds import KINDS
from deep3dsketch.render.hard import hard_silhouette
from deep3dsketch.render.lines import line_points
from deep3dsketch.render.shaded import shaded_picture
from deep3dsketch.sketch.framing import framed
from deep3dsketch.sketch.read import read_drawing

SIZE, COLUMNS, ROWS = 112, 3, 8


def in_view(mesh, view):
    return Mesh(normalised(mesh.vertices @ camera_axes(view)), mesh.faces)


def telling_side(mesh):
    """The mesh turned to show its largest outline: from the front or the side, or from above if it lies flat."""
    views = [in_view(mesh, view) for view in ((0, 0), (0, 90), (90, 0))]
    areas = [hard_silhouette(turned, np.zeros(2), 100).sum() for turned in views]
    return views[np.argmax(np.multiply(areas, (1, 1, 0.3)))]


def from_telling_side(path, rng):
    truth = telling_side(read_mesh(path))
    return truth, as_drawing(unsteady(line_points(truth, np.zeros(2)), 1.0, rng))


def thin_share(mesh):
    """Of its area, what is under 1 mm thick at 100 mm, measured straight in from each face."""
    vertices = np.array(mesh.vertices) * 100 / mesh.extents.max()
    depths = face_depths(vertices, np.array(mesh.faces, dtype=np.int32), np.array(mesh.face_normals), 1.0)
    return mesh.area_faces[depths < 1].sum() / mesh.area


def row(result, mesh, label):
    picture = Image.new("RGB", (4 * SIZE, SIZE), "white")
    picture.paste(Image.fromarray((255 - 255 * framed(result.ink, SIZE, 0.008)).astype(np.uint8)))
    elevation, azimuth = result.view
    for column, view in enumerate([(elevation, azimuth), (25, azimuth + 50), (15, azimuth + 195)], 1):
        picture.paste(shaded_picture(mesh, view, SIZE), (column * SIZE, 0))
    ImageDraw.Draw(picture).text((1, 0), label, fill="red")
    return picture


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("-o", "--output", type=Path, help="a folder for the galleries; without it, only figures")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--shown", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--weights", default="default")
    parser.add_argument("--tell-kind", action="store_true")
    given = parser.parse_args()
    rng = np.random.default_rng(given.seed)
    paths = sorted(path for path in given.folder.rglob("*") if path.suffix in (".png", ".svg", ".jpg", ".glb"))
    figures, pictures, seconds = defaultdict(list), [], []
    for path in rng.permutation(paths)[: given.count]:
        truth, drawing = from_telling_side(path, rng) if path.suffix == ".glb" else (None, read_drawing(path))
        kind = path.parent.name if truth else path.stem.rpartition("-")[0]
        generator = Generator(weights=given.weights, kind=kind if given.tell_kind and kind in KINDS else None)
        began = time.process_time()
        result = generator(drawing)
        seconds.append(time.process_time() - began)
        mesh = Mesh(np.asarray(result.mesh.vertices), np.asarray(result.mesh.faces))
        figures["Given one of the 13 categories"].append(result.category != OTHER)
        figures["Built as a design"].append(result.finish == "clean")
        figures["Line fit"].append(measures.line_fit(result.ink, mesh, result.view))
        figures["One solid"].append(result.mesh.is_volume and result.mesh.body_count == 1)
        figures["At most 20,000 faces"].append(len(mesh.faces) <= 20_000)
        if kind in KINDS:
            figures["Kind right"].append(result.kind == kind)
            if KINDS[kind].traits & {"quadruped", "hollow", "roof"}:
                figures["Four-legged animals, vessels and buildings that stand"].append(result.stands)
        if truth:
            made = in_view(mesh, result.view)
            figures["IoU"].append(iou(measures.voxels(made), measures.voxels(truth)))
            figures["F-score"].append(measures.f_score(measures.outer_points(made), measures.outer_points(truth)))
        if len(pictures) < given.shown:
            figures["Share of the area under 1 mm"].append(thin := thin_share(result.mesh))
            figures["Under 1 mm on more than 1% of the area"].append(thin > 0.01)
            pictures.append(row(result, mesh, f"{path.stem}: {result.kind or result.category}"))
    for start in range(0, len(pictures) if given.output else 0, COLUMNS * ROWS):
        page = Image.new("RGB", (4 * SIZE * COLUMNS, SIZE * ROWS), "white")
        for index, picture in enumerate(pictures[start : start + COLUMNS * ROWS]):
            page.paste(picture, (index % COLUMNS * 4 * SIZE, index // COLUMNS * SIZE))
        given.output.mkdir(parents=True, exist_ok=True)
        page.save(given.output / f"gallery-{start // (COLUMNS * ROWS) + 1}.png")
    rows = [[name, len(values), float(np.mean(values))] for name, values in figures.items()]
    print_table(["Measure", "Drawings", "Mean"], [*rows, ["Median CPU seconds", len(seconds), np.median(seconds)]])


if __name__ == "__main__":
    main()
