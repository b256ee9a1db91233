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
from deep3dsketch.evaluation.measures import voxels
from deep3dsketch.evaluation.scoring import as_drawing
from deep3dsketch.fitting.objective import Objective
from deep3dsketch.fitting.observation import Observation
from deep3dsketch.fitting.search import finished, first_fit
from deep3dsketch.geometry.camera import View
from deep3dsketch.geometry.voxels import iou, voxelise
from deep3dsketch.render.lines import line_points
from deep3dsketch.render.panels import stacked
from deep3dsketch.render.shaded import shaded_picture
from deep3dsketch.weights.model import load_model
from deep3dsketch.weights.predictor import Hypothesis, Predictor

VIEW, SHAPES_A_CATEGORY, WORST_SHOWN = View(22, 40), 12, 4


def fitted_design(shape):
    drawing = as_drawing(line_points(shape.mesh, np.array(VIEW)))
    guess = Predictor(load_model("default"), drawing.points).predict(Hypothesis(shape.category, VIEW, 1), 5)
    truth = ndimage.gaussian_filter(voxelise(shape.mesh, 64) * 8.0 - 4, 0.4)
    told = replace(guess, logits=truth, half_sides=np.full(3, 0.5), extents=np.ptp(shape.mesh.vertices, axis=0))
    objective = Objective.of([Observation(drawing, guess.camera)], told)
    fit = finished(objective, first_fit(objective))
    return fit.shape.mesh._replace(vertices=fit.pose.apply(fit.shape.mesh.vertices))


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
