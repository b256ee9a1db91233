"""How often a drawing gives the same model after a change that a person would not notice.

python benchmarks/steadiness.py FOLDER_OF_SKETCHES [COUNT [WEIGHTS]]

The same model has the same category, and an F-score of at least 0.85 against the plain drawing's mesh. The drawings
are taken from each subfolder in turn.
"""

import io
import sys
from collections import defaultdict
from itertools import chain, zip_longest
from pathlib import Path

import numpy as np
from PIL import Image, ImageFilter, ImageOps
from timing import print_table

from deep3dsketch import generate
from deep3dsketch.evaluation.measures import f_score, outer_points
from deep3dsketch.geometry.frame import Mesh

SAME = 0.85


def jpeg(picture):
    picture.save(file := io.BytesIO(), "JPEG", quality=75)
    return Image.open(file)


CHANGES = {
    "JPEG": jpeg,
    "twice the size": lambda picture: ImageOps.scale(picture, 2),
    "thicker pen": lambda picture: picture.filter(ImageFilter.MinFilter(3)),
    "1° tilt": lambda picture: picture.rotate(1, Image.Resampling.BICUBIC, expand=True, fillcolor=255),
}


def sample(folder, count):
    groups, rng = defaultdict(list), np.random.default_rng(0)
    for path in sorted(folder.rglob("*.png")):
        groups[path.parent].append(path)
    return [path for path in chain(*zip_longest(*map(rng.permutation, groups.values()))) if path][:count]


def model_of(picture, weights):
    result = generate(picture, weights=weights)
    choices = {name: result.knobs[name] for name in result.options}
    return result.category, choices, outer_points(Mesh(result.mesh.vertices, result.mesh.faces))


def main(folder, count=200, weights="default"):
    found = defaultdict(list)
    for path in sample(Path(folder), int(count)):
        picture = Image.open(path).convert("L")
        category, choices, points = model_of(picture, weights)
        for name, change in CHANGES.items():
            new_category, new_choices, new_points = model_of(change(picture), weights)
            alike, score = new_category == category, f_score(points, new_points)
            found[name].append([alike and score >= SAME, alike, alike and new_choices == choices, score])
    rows = []
    for name, figures in found.items():
        *shares, score = np.mean(figures, axis=0).tolist()
        rows.append([name, len(figures), *(f"{share:.1%}" for share in shares), score])
    print_table(["Change", "Drawings", "Same model", "Same category", "Same choices", "Mean F-score"], rows)


if __name__ == "__main__":
    main(*sys.argv[1:])
