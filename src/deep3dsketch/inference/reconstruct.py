"""Choosing the builder that suits the weights and the drawing."""

import math

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.assembly import Assembly
from deep3dsketch.builders.design import best_fit, design_assembly, lifted_assembly
from deep3dsketch.builders.field import field_assembly
from deep3dsketch.builders.template import template_assembly
from deep3dsketch.builders.trace import trace
from deep3dsketch.categories import OTHER
from deep3dsketch.designs import DESIGNS
from deep3dsketch.errors import InputError
from deep3dsketch.fitting.config import DEFAULT_CONFIG
from deep3dsketch.fitting.objective import Objective
from deep3dsketch.fitting.observation import Observation
from deep3dsketch.geometry.camera import FRONT, View
from deep3dsketch.inference.reconstruction import Options, Reconstruction
from deep3dsketch.kinds import FORMS, KINDS, believed
from deep3dsketch.options import FINISHES
from deep3dsketch.sketch.drawing import Drawing
from deep3dsketch.weights.model import Model
from deep3dsketch.weights.predictor import Hypothesis, Predictor
from deep3dsketch.weights.relief import Relief

_DRAFT_SIDE, FIT_SIDE, _FREEFORM_SIDE = 10, 21, 37  # of the lattice on which the field is sampled
MOST_OTHERS = 3
_STRICTER = 0.62  # scales the misfit that is allowed, where the drawing may well be of something else
_SURE = 0.8  # the `paper` weights give most things outside their categories a lower probability than this
_SQUARE_ON = 18.0  # degrees from a front or side view, within which a tracing has all that the drawing shows


def check(model: Model, options: Options) -> None:
    names = model.description.categories
    if options.category is not None and options.category not in names:
        raise InputError(f"no category {options.category!r}; choose from {', '.join(names)}")
    if options.finish not in FINISHES:
        raise InputError(f"no finish {options.finish!r}; choose from {', '.join(FINISHES)}")
    if options.finish == "clean" and model.description.method != "field":
        raise InputError("the paper's networks have no clean finish; use the default weights")
    if (options.kind or options.form) and model.description.method != "field":
        raise InputError("the paper's networks take no kind or form; use the default weights")
    if options.form is not None and options.form not in FORMS:
        raise InputError(f"no form {options.form!r}; choose from {', '.join(FORMS)}")
    if options.form and options.finish == "clean":
        raise InputError("a form is for tracing, and cannot be combined with the clean finish")
    if options.kind and options.category not in (None, OTHER, KINDS[options.kind].category):
        raise InputError(f"kind {options.kind!r} is not in category {options.category!r}")


def reconstruct(model: Model, drawing: Drawing, options: Options) -> Reconstruction:
    if model.description.method != "field":
        return reconstruct_in_one_pass(model, drawing.points, options)
    predictor = Predictor(model, drawing.points)
    probabilities, category = predictor.probabilities, options.category
    if options.kind and not category:
        category = KINDS[options.kind].category
    if category and category not in probabilities:  # a kind that these weights have no category for
        assembly = _traced(drawing, FRONT, {options.kind or "": 1}, options, predictor.relief)
        return Reconstruction(
            assembly, OTHER, probabilities | {OTHER: 0}, assembly.cameras[0].view, "freeform", kind=options.kind
        )
    hypotheses = predictor.hypotheses(category, options.view)
    if options.finish == "clean" and not (hypotheses := [h for h in hypotheses if h.category in DESIGNS]):
        raise InputError(f"category {category!r} has no clean finish; use auto or freeform")
    best, clean = hypotheses[0], None
    if options.finish != "freeform" and not options.form and best.category in DESIGNS:
        fallback = next((h for h in hypotheses if h.category == OTHER and probabilities[OTHER] > 1 - _SURE), None)
        best, clean = _design(predictor, hypotheses, drawing, options, doubted=bool(fallback))
        best = best if clean else fallback or best
    kinds = {options.kind: 1.0} if options.kind else kinds_in(best.category, predictor.kinds)
    if best.category == OTHER and not category:  # a car that is traced still has wheels
        kinds = {name: share for name, share in predictor.kinds.items() if name in KINDS}
    if clean:
        assembly, view = clean, options.view or clean.cameras[0].view
    elif _is_for_the_field(best, options):
        assembly = field_assembly(predictor.predict_evenly(best, FIT_SIDE if options.draft else _FREEFORM_SIDE))
        view = best.view
    else:
        assembly = _traced(drawing, FRONT if best.category == OTHER else best.view, kinds, options, predictor.relief)
        view = (best.category != OTHER and options.view) or assembly.cameras[0].view
    chosen, *rest = ((h.category, FRONT if h.category == OTHER else h.view) for h in (best, *hypotheses))
    others = tuple(pair for pair in dict.fromkeys(rest) if pair != chosen)[:MOST_OTHERS]
    notes = _limits(probabilities, best.category, options)
    finish = "clean" if clean else "freeform"
    kind = max(kinds, key=kinds.__getitem__, default=None)
    return Reconstruction(assembly, best.category, probabilities, view, finish, others, notes, kind)


def reconstruct_in_one_pass(model: Model, ink: Floats, options: Options) -> Reconstruction:
    """With the paper's network or one of its baselines, which need no more of a drawing than its ink."""
    assembly, probabilities = template_assembly(model, ink, options.category, options.view)
    category = options.category or max(probabilities, key=probabilities.__getitem__)
    notes = _limits(probabilities, category, options)
    return Reconstruction(assembly, category, probabilities, assembly.cameras[0].view, "freeform", notes=notes)


def _design(
    predictor: Predictor, hypotheses: list[Hypothesis], drawing: Drawing, options: Options, *, doubted: bool
) -> tuple[Hypothesis, Assembly | None]:
    """The view that won, and the assembly unless the design does not explain the drawing."""
    first, config = hypotheses[0], DEFAULT_CONFIG.search

    def objective_of(hypothesis: Hypothesis) -> Objective:
        prediction = predictor.predict(hypothesis, _DRAFT_SIDE if options.draft else FIT_SIDE)
        return Objective.of([Observation(drawing, prediction.camera)], prediction)

    if options.draft:
        objective = objective_of(first)
        return first, design_assembly(objective.model, objective.start, {}, options.knobs)
    # Only views compete: between categories, the more pliable design would win whatever was drawn.
    least = config.rival_view * first.probability
    rivals = [h for h in hypotheses if h.category == first.category and h.probability >= least]
    objectives = [objective_of(rival) for rival in rivals]
    best, fit = best_fit(objectives, [rival.probability for rival in rivals])
    insisted = options.finish == "clean" or options.knobs.keys() & fit.knobs.values.keys()
    if not insisted and fit.misfit >= config.worst_misfit * (_STRICTER if doubted else 1):
        return rivals[best], None
    return rivals[best], lifted_assembly(objectives[best].model, fit.pose, fit.knobs.values, drawing, options.knobs)


def kinds_in(category: str, probabilities: dict[str, float]) -> dict[str, float]:
    """Each kind's probability, given the category. Weights that know no kinds leave a category's equally likely."""
    names = [name for name, kind in KINDS.items() if kind.category == category]
    odds = {name: probabilities.get(name, float(category != OTHER)) for name in names}
    total = sum(odds.values())
    return {name: share / total for name, share in odds.items()} if total else {}


def _is_for_the_field(hypothesis: Hypothesis, options: Options) -> bool:
    """A tracing cannot give furniture seen from a corner its depth, and knows nothing of a user's own category.

    Where a design was tried and does not explain the drawing, though, the field is mostly a shapeless lump.
    """
    if options.form or hypothesis.category == OTHER:
        return False
    elevation, azimuth = hypothesis.view
    from_a_corner = max(abs(elevation), abs(math.remainder(azimuth, 90))) > _SQUARE_ON
    return hypothesis.category not in DESIGNS or (from_a_corner and options.finish == "freeform")


def _traced(drawing: Drawing, view: View, kinds: dict[str, float], options: Options, relief: Relief | None) -> Assembly:
    knobs = {"form": options.form or "", **options.knobs}
    return trace([Observation.square_on(drawing, view)], believed(kinds), knobs, relief)


def _limits(probabilities: dict[str, float], category: str, options: Options) -> tuple[str, ...]:
    if options.category or OTHER in probabilities or probabilities[category] >= _SURE:
        return ()
    note = f"these weights make only their {len(probabilities)} categories, and this may be none of them"
    return (f"{note}; the default weights make other things too",)
