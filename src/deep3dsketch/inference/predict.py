"""From ink to a solid, with either kind of weights."""

from deep3dsketch.arrays import Floats
from deep3dsketch.errors import InputError
from deep3dsketch.inference.bent_sphere import predict_bent_sphere
from deep3dsketch.inference.modeller import predict_with_field
from deep3dsketch.inference.prediction import Prediction, Wishes
from deep3dsketch.options import FINISHES
from deep3dsketch.weights.model import Model


def check(model: Model, wishes: Wishes) -> None:
    names = model.description.categories
    if wishes.category is not None and wishes.category not in names:
        raise InputError(f"no category {wishes.category!r}; choose from {', '.join(names)}")
    if wishes.finish not in FINISHES:
        raise InputError(f"no finish {wishes.finish!r}; choose from {', '.join(FINISHES)}")
    if wishes.finish == "clean" and model.description.method == "paper":
        raise InputError("the paper's network has no clean finish; use the default weights")


def predict(model: Model, ink: Floats, wishes: Wishes) -> Prediction:
    return (predict_bent_sphere if model.description.method == "paper" else predict_with_field)(model, ink, wishes)
