"""Choosing the builder that suits the weights and the drawing."""

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.assembly import Assembly
from deep3dsketch.builders.design import best_fit, design_assembly
from deep3dsketch.builders.freeform import field_assembly, inflated_assembly
from deep3dsketch.builders.template import template_assembly
from deep3dsketch.categories import OTHER
from deep3dsketch.designs import DESIGNS
from deep3dsketch.errors import InputError
from deep3dsketch.fitting.config import DEFAULT_CONFIG
from deep3dsketch.fitting.objective import Objective
from deep3dsketch.fitting.observation import Observation
from deep3dsketch.geometry.camera import FRONT
from deep3dsketch.inference.reconstruction import Options, Reconstruction
from deep3dsketch.options import FINISHES
from deep3dsketch.sketch.drawing import Drawing
from deep3dsketch.weights.model import Model
from deep3dsketch.weights.predictor import Hypothesis, Predictor

_DRAFT_SIDE, _FIT_SIDE, _FREEFORM_SIDE = 10, 21, 37  # of the lattice on which the field is sampled
_MOST_OTHERS = 3
_SURE = 0.8  # the `paper` weights give most things outside their categories a lower probability than this


def check(model: Model, options: Options) -> None:
    names = model.description.categories
    if options.category is not None and options.category not in names:
        raise InputError(f"no category {options.category!r}; choose from {', '.join(names)}")
    if options.finish not in FINISHES:
        raise InputError(f"no finish {options.finish!r}; choose from {', '.join(FINISHES)}")
    if options.finish == "clean" and model.description.method != "field":
        raise InputError("the paper's networks have no clean finish; use the default weights")


def reconstruct(model: Model, drawing: Drawing, options: Options) -> Reconstruction:
    if model.description.method != "field":
        return reconstruct_in_one_pass(model, drawing.points, options)
    predictor = Predictor(model, drawing.points)
    hypotheses = predictor.hypotheses(options.category, options.view)
    if options.finish == "clean" and not (hypotheses := [h for h in hypotheses if h.category in DESIGNS]):
        raise InputError(f"category {options.category!r} has no clean finish; use auto or freeform")
    best, clean = hypotheses[0], None
    if options.finish != "freeform" and best.category in DESIGNS:
        best, clean = _design(predictor, hypotheses, drawing, options)
    assembly = clean or _freeform(predictor, best, drawing, options)
    view = (best.category != OTHER and options.view) or assembly.cameras[0].view
    chosen, *rest = ((h.category, FRONT if h.category == OTHER else h.view) for h in (best, *hypotheses))
    others = tuple(pair for pair in dict.fromkeys(rest) if pair != chosen)[:_MOST_OTHERS]
    notes = _limits(predictor.probabilities, best.category, options)
    finish = "clean" if clean else "freeform"
    return Reconstruction(assembly, best.category, predictor.probabilities, view, finish, others, notes)


def reconstruct_in_one_pass(model: Model, ink: Floats, options: Options) -> Reconstruction:
    """With the paper's network or one of its baselines, which need no more of a drawing than its ink."""
    assembly, probabilities = template_assembly(model, ink, options.category, options.view)
    category = options.category or max(probabilities, key=probabilities.__getitem__)
    notes = _limits(probabilities, category, options)
    return Reconstruction(assembly, category, probabilities, assembly.cameras[0].view, "freeform", notes=notes)


def _design(
    predictor: Predictor, hypotheses: list[Hypothesis], drawing: Drawing, options: Options
) -> tuple[Hypothesis, Assembly | None]:
    """The view that won, and the assembly unless the design does not explain the drawing."""
    first, config = hypotheses[0], DEFAULT_CONFIG.search

    def objective_of(hypothesis: Hypothesis) -> Objective:
        prediction = predictor.predict(hypothesis, _DRAFT_SIDE if options.draft else _FIT_SIDE)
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
    if not insisted and fit.misfit >= config.worst_misfit:
        return rivals[best], None
    return rivals[best], design_assembly(objectives[best].model, fit.pose, fit.knobs.values, options.knobs)


def _freeform(predictor: Predictor, hypothesis: Hypothesis, drawing: Drawing, options: Options) -> Assembly:
    if hypothesis.category == OTHER:
        return inflated_assembly(Observation.square_on(drawing))
    return field_assembly(predictor.predict_evenly(hypothesis, _FIT_SIDE if options.draft else _FREEFORM_SIDE))


def _limits(probabilities: dict[str, float], category: str, options: Options) -> tuple[str, ...]:
    if options.category or OTHER in probabilities or probabilities[category] >= _SURE:
        return ()
    note = f"these weights make only their {len(probabilities)} categories, and this may be none of them"
    return (f"{note}; the default weights make other things too",)
