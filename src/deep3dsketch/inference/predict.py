"""From ink to a solid, with any kind of weights."""

from dataclasses import replace

from deep3dsketch.arrays import Floats
from deep3dsketch.categories import OTHER
from deep3dsketch.errors import InputError
from deep3dsketch.inference.modeller import predict_with_field
from deep3dsketch.inference.one_pass import predict_in_one_pass
from deep3dsketch.inference.prediction import Prediction, Wishes
from deep3dsketch.options import FINISHES
from deep3dsketch.weights.model import Model

_SURE = 0.8  # the `paper` weights give most things outside their categories a lower probability than this


def check(model: Model, wishes: Wishes) -> None:
    names = model.description.categories
    if wishes.category is not None and wishes.category not in names:
        raise InputError(f"no category {wishes.category!r}; choose from {', '.join(names)}")
    if wishes.finish not in FINISHES:
        raise InputError(f"no finish {wishes.finish!r}; choose from {', '.join(FINISHES)}")
    if wishes.finish == "clean" and model.description.method != "field":
        raise InputError("the paper's networks have no clean finish; use the default weights")


def predict(model: Model, ink: Floats, wishes: Wishes) -> Prediction:
    found = (predict_with_field if model.description.method == "field" else predict_in_one_pass)(model, ink, wishes)
    if wishes.category or OTHER in found.probabilities or found.probabilities[found.category] >= _SURE:
        return found
    note = f"these weights make only their {len(found.probabilities)} categories, and this may be none of them"
    return replace(found, notes=(f"{note}; the default weights make other things too",))
