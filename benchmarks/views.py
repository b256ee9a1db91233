"""How close a model from two or three square-on drawings is to the mesh that was drawn.

python benchmarks/views.py [--shapes FOLDER] [--things FOLDER] [--each 6] [--count 50] [-o GALLERY.png]

Both folders hold meshes as NAME/NAME.glb. Each view is drawn with its own wobble and gaps, at its own scale, and read
as a picture. Nothing else is told. Shapes are of the 13 categories, face +Z, and are averaged by category. Things have
no agreed front, so their telling side serves as one, and they are also made from that drawing alone.
"""

import argparse
import time
import zlib
from collections import defaultdict
from pathlib import Path

import numpy as np
from gallery import in_view, telling_side
from timing import print_table

from deep3dsketch.builders.views.projection import VIEWS
from deep3dsketch.data.pen import unsteady
from deep3dsketch.evaluation import measures
from deep3dsketch.evaluation.scoring import as_drawing
from deep3dsketch.geometry.frame import Mesh, normalised
from deep3dsketch.geometry.mesh_files import read_mesh
from deep3dsketch.geometry.voxels import iou
from deep3dsketch.inference.pipeline import Generator
from deep3dsketch.render.lines import line_points
from deep3dsketch.render.panels import paper, stacked
from deep3dsketch.render.shaded import shaded_picture
from deep3dsketch.sketch.framing import framed

SIZE, GAPS = 112, 0.03


def sample(paths, count):
    return sorted(paths, key=lambda path: zlib.crc32(path.name.encode()))[:count]


def drawn(path, mesh, names, distance):
    rng = np.random.default_rng(zlib.crc32(path.name.encode()))
    lines = {name: line_points(mesh, np.array(VIEWS[name], float), distance=distance) for name in names}
    return {name: as_drawing(unsteady(points, 1.0, rng, gaps=GAPS)) for name, points in lines.items()}


class Trials:
    def __init__(self, weights):
        self.generator, self.figures, self.pictures = Generator(weights=weights), defaultdict(list), []

    def score(self, truth, drawings, *, in_drawn_frame=False):
        began = time.process_time()
        result = self.generator(drawings)
        seconds, mesh = (
            time.process_time() - began,
            Mesh(np.asarray(result.mesh.vertices), np.asarray(result.mesh.faces)),
        )
        if len(drawings) > 1:
            self.figures["One solid"].append(result.mesh.is_volume and result.mesh.body_count == 1)
            self.figures["Wrongly said not to be one object"].append(any("one object" in n for n in result.notes))
            self.figures["CPU seconds"].append(seconds)
        if len(drawings) == 2:
            self.pictures += [paper(framed(each.points, SIZE, 0.008)) for each in drawings.values()]
            self.pictures += [
                shaded_picture(m, (25, azimuth), SIZE) for m, azimuth in ((truth, 35), (mesh, 35), (mesh, 205))
            ]
        return iou(measures.voxels(in_view(mesh, result.view) if in_drawn_frame else mesh), measures.voxels(truth))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--shapes", type=Path)
    parser.add_argument("--things", type=Path)
    parser.add_argument("--each", type=int, default=6, help="shapes of each category")
    parser.add_argument("--count", type=int, default=50, help="things")
    parser.add_argument("--distance", type=float, default=50, help="of the camera, in diagonals; 2 gives perspective")
    parser.add_argument("--weights", default="default")
    parser.add_argument("-o", "--output", type=Path, help="a gallery: the two drawings, the mesh, and the model twice")
    given = parser.parse_args()
    if not (given.shapes or given.things):
        parser.error("give --shapes, --things or both")
    trials = Trials(given.weights)
    if given.shapes:
        rows = []
        for folder in sorted(path for path in given.shapes.iterdir() if path.is_dir()):
            scores = []
            for path in sample(folder.glob("*.glb"), given.each):
                vertices, faces = read_mesh(path)
                three = drawn(path, truth := Mesh(normalised(vertices), faces), VIEWS, given.distance)
                scores.append(
                    [trials.score(truth, {"front": three["front"], "side": three["side"]}), trials.score(truth, three)]
                )
            rows.append([folder.name, len(scores), *np.mean(scores, axis=0)])
        mean = ["mean", sum(row[1] for row in rows), *np.mean([row[2:] for row in rows], axis=0)]
        print_table(["Category", "Shapes", "IoU, front and side", "With the top"], [*rows, mean])
    if given.things:
        scores = []
        for path in sample(given.things.glob("*/*.glb"), given.count):
            two = drawn(path, truth := telling_side(read_mesh(path)), ("front", "side"), given.distance)
            scores.append(
                [trials.score(truth, {"sketch": two["front"]}, in_drawn_frame=True), trials.score(truth, two)]
            )
        one, both = np.mean(scores, axis=0)
        print_table(["Things", "IoU, one view", "Two views", "Gain"], [[len(scores), one, both, both - one]])
    print_table(
        ["Of several views", "Models", "Mean"], [[k, len(v), float(np.mean(v))] for k, v in trials.figures.items()]
    )
    if given.output:
        stacked(trials.pictures, columns=15).save(given.output)


if __name__ == "__main__":
    main()
