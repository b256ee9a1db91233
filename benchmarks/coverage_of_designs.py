"""How much of what artists model the designs can express: each is fitted with the true shape as its field.

python benchmarks/coverage_of_designs.py DATA WORST.png
"""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy import ndimage
from timing import print_table

from deep3dsketch.data.prepare import open_data
from deep3dsketch.designs import DESIGNS
from deep3dsketch.designs.primitives import gathered
from deep3dsketch.evaluation.measures import voxels
from deep3dsketch.geometry.camera import View
from deep3dsketch.geometry.voxels import iou, voxelise
from deep3dsketch.inference.evidence import Reading, Witness
from deep3dsketch.inference.fitting import Fitter
from deep3dsketch.render.lines import line_points
from deep3dsketch.render.panels import stacked
from deep3dsketch.render.shaded import shaded_picture
from deep3dsketch.weights.model import load_model

VIEW, SHAPES_A_CATEGORY, WORST_SHOWN = View(22, 40), 12, 4


def fitted_design(shape):
    ink = line_points(shape.mesh, np.array(VIEW))
    guess = Witness(load_model("default"), ink).evidence(Reading(shape.category, VIEW, 1), 5)
    truth = ndimage.gaussian_filter(voxelise(shape.mesh, 64) * 8.0 - 4, 0.4)
    fitter = Fitter(
        ink, replace(guess, logits=truth, reach=np.full(3, 0.5), extents=np.ptp(shape.mesh.vertices, axis=0))
    )
    return gathered(piece for pieces in fitter.finished(fitter.first_fit()).posed_parts().values() for piece in pieces)


def main():
    shapes, rows, pictures = open_data([Path(sys.argv[1])], print).shapes, [], []
    for category in DESIGNS:
        own = [shape for shape in shapes if shape.category == category]
        pairs = [
            (own[i].mesh, fitted_design(own[i]))
            for i in np.unique(np.linspace(0, len(own) - 1, SHAPES_A_CATEGORY).astype(int))
        ]
        scores = np.array([iou(*map(voxels, pair)) for pair in pairs])
        rows.append([category, float(scores.mean()), float(scores.min())])
        pictures += [
            shaded_picture(mesh, VIEW, 110) for index in scores.argsort()[:WORST_SHOWN] for mesh in pairs[index]
        ]
    print_table(["Category", "Mean IoU", "Worst"], [*rows, ["mean", float(np.mean([row[1] for row in rows])), ""]])
    stacked(pictures, 4 * WORST_SHOWN).save(sys.argv[2])


if __name__ == "__main__":
    main()
