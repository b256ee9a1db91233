"""A sketch through the default network, to the finish that suits it."""

import math
from itertools import chain

from deep3dsketch.arrays import Floats
from deep3dsketch.categories import OTHER
from deep3dsketch.designs import DESIGNS
from deep3dsketch.errors import InputError
from deep3dsketch.geometry.camera import View
from deep3dsketch.geometry.solids import one_solid
from deep3dsketch.geometry.thickness import thickened
from deep3dsketch.inference.evidence import Reading, Witness
from deep3dsketch.inference.fitting import Fit, Fitter
from deep3dsketch.inference.freeform import field_solid, inflated
from deep3dsketch.inference.prediction import Prediction, Wishes
from deep3dsketch.weights.model import Model

_DRAFT_SIDE, _FIT_SIDE, _FREEFORM_SIDE = 10, 21, 37  # of the lattice on which the field is sampled
_RIVAL = 0.25  # a second view is fitted too if it is this likely, against the first
_TRUST = 20  # in the network's odds between views, against the costs of their fits
_WORST_MISFIT = 2.4  # against the strokes and the field, on average
_MOST_OTHERS = 3


def predict_with_field(model: Model, ink: Floats, wishes: Wishes) -> Prediction:
    witness = Witness(model, ink)
    readings = witness.readings(wishes.category, wishes.view)
    if wishes.finish == "clean" and not (readings := [r for r in readings if r.category in DESIGNS]):
        raise InputError(f"category {wishes.category!r} has no clean finish; use auto or freeform")
    best = readings[0]

    def others(category: str, view: View) -> tuple[tuple[str, View], ...]:
        rest = [(r.category, View(0, 0) if r.category == OTHER else r.view) for r in readings]
        return tuple(pair for pair in dict.fromkeys(rest) if pair != (category, view))[:_MOST_OTHERS]

    if best.category == OTHER:
        return Prediction(
            inflated(ink), OTHER, witness.probabilities, View(0, 0), "freeform", others(OTHER, View(0, 0))
        )
    if wishes.finish != "freeform" and best.category in DESIGNS:
        best, fitter, fit = _fitted(witness, readings, ink, draft=wishes.draft)
        adjusted = wishes.knobs.keys() & fit.knobs.values.keys()
        if wishes.finish == "clean" or adjusted or wishes.draft or sum(fit.misfit) / 2 < _WORST_MISFIT:
            fit = fitter.changed(fit, wishes.knobs) if wishes.knobs else fit
            parts = thickened(fit.posed_parts())
            solid, view = one_solid(list(chain(*parts.values()))), wishes.view or fit.view
            rest = others(best.category, best.view)
            return Prediction(solid, best.category, witness.probabilities, view, "clean", rest, fit.knobs, parts)
    solid = field_solid(witness.even_evidence(best, _FIT_SIDE if wishes.draft else _FREEFORM_SIDE))
    rest = others(best.category, best.view)
    return Prediction(solid, best.category, witness.probabilities, best.view, "freeform", rest)


def _fitted(witness: Witness, readings: list[Reading], ink: Floats, *, draft: bool) -> tuple[Reading, Fitter, Fit]:
    """The view from which the design explains the sketch best."""
    best = readings[0]
    if draft:
        fitter = Fitter(ink, witness.evidence(best, _DRAFT_SIDE))
        return best, fitter, fitter.guess()
    tried = []
    # Only views compete: between categories, the more pliable design would win whatever was drawn.
    for reading in readings:
        if reading.category == best.category and reading.probability >= _RIVAL * best.probability:
            fitter = Fitter(ink, witness.evidence(reading, _FIT_SIDE))
            tried.append((reading, fitter, fitter.first_fit()))
    best, fitter, fit = min(tried, key=lambda t: t[2].cost - _TRUST * math.log(t[0].probability + 1e-30))
    return best, fitter, fitter.finished(fit)
