"""A sketch through the paper's network."""

import numpy as np

from deep3dsketch.arrays import Floats
from deep3dsketch.geometry.camera import View
from deep3dsketch.geometry.frame import Mesh, wound_outward
from deep3dsketch.geometry.template import template_sphere
from deep3dsketch.inference.prediction import Prediction, Wishes
from deep3dsketch.sketch.framing import framed
from deep3dsketch.weights.model import Model


def predict_bent_sphere(model: Model, ink: Floats, wishes: Wishes) -> Prediction:
    names = model.description.categories
    outputs = model.run(
        framed(ink, model.description.input_size)[None],
        np.array(names.index(wishes.category) if wishes.category else -1, dtype=np.int64),
        np.array(wishes.view or (np.nan, np.nan), dtype=np.float32),
    )
    return Prediction(
        wound_outward(Mesh(outputs["vertices"], template_sphere().faces)),
        wishes.category or names[outputs["probabilities"].argmax()],
        dict(zip(names, outputs["probabilities"].tolist(), strict=True)),
        wishes.view or View(*(round(angle, 1) for angle in outputs["used_view"].tolist())),
        "freeform",
    )
