"""A sketch through a network that gives the whole shape at once: the paper's, or one of its baselines."""

import numpy as np

from deep3dsketch.arrays import Floats
from deep3dsketch.geometry.blocks import voxel_solid
from deep3dsketch.geometry.camera import View
from deep3dsketch.geometry.frame import Mesh, wound_outward
from deep3dsketch.geometry.template import template_sphere
from deep3dsketch.geometry.voxels import unpacked
from deep3dsketch.inference.prediction import Prediction, Wishes
from deep3dsketch.sketch.framing import framed
from deep3dsketch.weights.model import Model


def predict_in_one_pass(model: Model, ink: Floats, wishes: Wishes) -> Prediction:
    names = model.description.categories
    outputs = model.run(
        framed(ink, model.description.input_size)[None],
        np.array(names.index(wishes.category) if wishes.category else -1, dtype=np.int64),
        np.array(wishes.view or (np.nan, np.nan), dtype=np.float32),
    )
    if "cells" in outputs:
        mesh = voxel_solid(unpacked(outputs["cells"].astype(np.uint8)))
    else:
        mesh = wound_outward(Mesh(outputs["vertices"], template_sphere().faces))
    return Prediction(
        mesh,
        wishes.category or names[outputs["probabilities"].argmax()],
        dict(zip(names, outputs["probabilities"].tolist(), strict=True)),
        wishes.view or View(*(round(angle, 1) for angle in outputs["used_view"].tolist())),
        "freeform",
    )
