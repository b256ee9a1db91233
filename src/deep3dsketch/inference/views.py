"""Choosing the builder for several drawings of one thing."""

import math
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from deep3dsketch.assembly.assembly import Assembly
from deep3dsketch.builders.design import Fitted, best_fit, lifted_assembly
from deep3dsketch.builders.trace.gauging import Gauge
from deep3dsketch.builders.trace.guessing import likeliest_form
from deep3dsketch.builders.trace.marks import eyes_of
from deep3dsketch.builders.trace.shaping import all_mapped
from deep3dsketch.builders.views import designed
from deep3dsketch.builders.views.alignment import boxed, levelled
from deep3dsketch.builders.views.freeform import freeform_assembly
from deep3dsketch.builders.views.orientation import disagreements, orientations, with_the_top_closed
from deep3dsketch.builders.views.projection import VIEWS, Projection, straightness_of
from deep3dsketch.builders.views.reading import pierced_at_loops, pierced_by_kind, read_projection
from deep3dsketch.categories import OTHER
from deep3dsketch.designs import DESIGNS
from deep3dsketch.designs.catalogue import variants
from deep3dsketch.errors import InputError
from deep3dsketch.fitting.config import DEFAULT_CONFIG
from deep3dsketch.fitting.objective import Objective
from deep3dsketch.fitting.observation import Observation
from deep3dsketch.geometry.camera import FRONT, View, camera_axes
from deep3dsketch.inference.reconstruct import FIT_SIDE, MOST_OTHERS, kinds_in, reconstruct
from deep3dsketch.inference.reconstruction import Options, Reconstruction
from deep3dsketch.kinds import FACED, KINDS, Kind, believed
from deep3dsketch.options import FREE_VIEW
from deep3dsketch.sketch.drawing import Drawing
from deep3dsketch.weights.model import Model
from deep3dsketch.weights.predictor import Hypothesis, Prediction, Predictor

_MOST_WAYS, _HABIT = 2, 0.1  # orientations that are fitted; and what their own costs count for against the fits
_FAR_LEGS = "the far legs seem to be drawn too, so the views were taken for perspectives"
_TOPS_SAY = 0.3  # the network has seen few things from above
_SURE, _SHELVED = 0.9, 0.6  # probabilities of a kind: to doubt the views, and to open a front into shelves
_BY_ITS_EYE = 5.0  # the log of the odds that an animal faces the end where its eye is
_STRAIGHT = 0.72  # a share of the ink: what has so many straight lines is not round, whatever it was taken for
_FRAMED = {"chair", "bench"}  # a loop on these may be an opening; in other categories it is a screen or a door
_LEGGED = {"bench", "chair", "table"}
_FURNITURE = {*_LEGGED, "sofa"}  # from one side, each may look like another
_BOXES = {"cabinet", "display", "loudspeaker", "telephone"}  # and anything may look like one of these
_AFLOAT = {"airplane", "watercraft", "rifle"}  # these have no feet to level
_FITTED = {"airplane", *_FURNITURE}  # the others' outlines say all that a design could
_FORMS = {"lamp": "turned", "watercraft": "round", "airplane": "round"}  # of categories; the others are blocks


def reconstruct_views(model: Model, drawings: Mapping[str, Drawing], options: Options) -> Reconstruction:
    """`drawings` are named "front", "side", "top" and, for a free view, "sketch"."""
    if list(drawings) == [FREE_VIEW]:
        return reconstruct(model, drawings[FREE_VIEW], options)
    if model.description.method != "field":
        raise InputError("the paper's networks take one free view; use the default weights")
    if options.view and FREE_VIEW not in drawings and any(angle % 90 for angle in options.view):
        raise InputError("a view is for a free sketch; the front, side and top have their own")
    ordered = {name: drawings[name] for name in (*VIEWS, FREE_VIEW) if name in drawings}
    views = _Views(model, ordered, options)
    if len(ordered) == 1:
        return views.from_one(model)
    if len(ordered) == 2 and FREE_VIEW in ordered:
        return views.in_perspective({}, []) or views.as_square_on()
    return views.from_outlines()


class _Views:
    def __init__(self, model: Model, drawings: dict[str, Drawing], options: Options) -> None:
        self._drawings, self._options = drawings, options
        self._predictors = {name: Predictor(model, drawing.points) for name, drawing in drawings.items()}
        self._probabilities = self._pooled({name: each.probabilities for name, each in self._predictors.items()})
        kinds = self._pooled({name: each.kinds for name, each in self._predictors.items()})
        category = options.category or (KINDS[options.kind].category if options.kind else None)
        among = [name for name in self._probabilities if options.finish != "clean" or name in DESIGNS]
        self._category = category or max(among, key=self._probabilities.__getitem__)
        if options.finish == "clean" and self._category not in DESIGNS.keys() & self._probabilities.keys():
            raise InputError(f"category {self._category!r} has no clean finish; use auto or freeform")
        if self._category not in self._probabilities:  # a kind that these weights have no category for
            self._category, self._probabilities = OTHER, self._probabilities | {OTHER: 0}
        self._kinds = {options.kind: 1.0} if options.kind else kinds_in(self._category, kinds)
        self._is_designed = self._category in DESIGNS and options.finish != "freeform" and not options.form

    def from_one(self, model: Model) -> Reconstruction:
        ((name, drawing),) = self._drawings.items()
        view = self._view_of(name)
        found = reconstruct(model, drawing, replace(self._options, view=view))
        if not found.assembly.options.get("form") or found.finish == "clean":
            return replace(found, drawings=self._drawings)
        if name == "side" and abs(found.assembly.cameras[0].view.azimuth) == 90:  # the tracing knows its own head
            return replace(found, drawings=self._drawings)
        assembly = _turned(found.assembly, view)
        return replace(found, assembly=assembly, view=assembly.cameras[0].view, drawings=self._drawings)

    def in_perspective(self, views: Mapping[str, View], notes: list[str]) -> Reconstruction | None:
        """A design, fitted through the cameras that the network predicts. None if it does not explain the drawings."""
        if not self._is_designed:
            return None
        predictions, options = [self._predicted(name, views.get(name)) for name in self._drawings], self._options
        drawings = list(self._drawings.values())
        observations = [Observation(drawing, each.camera) for drawing, each in zip(drawings, predictions, strict=True)]
        predictions = [each for name, each in zip(self._drawings, predictions, strict=True) if name != "top"]
        extents = np.exp(np.log([each.extents for each in predictions]).mean(axis=0))
        objective = Objective.of(observations, designed.fused(predictions, extents / np.linalg.norm(extents)))
        _, fit = best_fit([objective], [1])
        if options.finish != "clean" and fit.misfit > DEFAULT_CONFIG.search.worst_misfit:
            return None
        assembly = lifted_assembly(objective.model, fit.pose, fit.knobs.values, drawings[0], options.knobs)
        return self._reconstruction(assembly, "clean", notes)

    def as_square_on(self) -> Reconstruction:
        """With the free view taken for the upright one that is missing."""
        name = "side" if "front" in self._drawings else "front"
        renamed = {name if key == FREE_VIEW else key: value for key, value in self._drawings.items()}
        own, self._drawings = self._drawings, renamed
        self._predictors[name] = self._predictors.pop(FREE_VIEW)
        found = self.from_outlines()
        return replace(found, drawings=own, notes=(f"the free view was taken for the {name}", *found.notes))

    def from_outlines(self) -> Reconstruction:
        options, category = self._options, self._category
        kind, form, drawn = self._read()
        side = next((each for each in drawn if each.name == "side"), None)
        costs, ways = zip(*orientations(drawn, self._faces_left(side, kind)), strict=True)
        drawn, free, fitted, assembly = ways[0], [], None, None
        aligned = levelled(boxed(drawn))
        knobs = (
            {name for each in variants(category) for name in each.values}
            if options.knobs and self._is_designed
            else set()
        )
        insist = options.finish == "clean" or bool(options.knobs.keys() & knobs)
        if FREE_VIEW in self._drawings:
            free = [Observation(self._drawings[FREE_VIEW], self._predicted(FREE_VIEW).camera)]
        if self._is_designed and (insist or (category in _FITTED and not options.draft)):
            # The network knows which way a side faces, but not a top: there the design decides.
            count = _MOST_WAYS if "top" in self._drawings else 1
            rivals = [aligned, *(levelled(boxed(way)) for way in ways[1:count])]
            objectives = [designed.objective_of(rival, self._predictions(rival), free) for rival in rivals]
            best, fit = best_fit(objectives, [math.exp(-_HABIT * cost) for cost in costs[:count]])
            drawn, aligned, fitted = ways[best], rivals[best], Fitted(objectives[best].model, fit)
        if category in DESIGNS:
            aligned = designed.pierced(aligned, fitted)
        if category in _FRAMED or not (category in DESIGNS or kind.traits & FACED or kind.form == form == "block"):
            aligned = pierced_at_loops(aligned)
        aligned = with_the_top_closed(aligned)
        if fitted:
            assembly = designed.designed_assembly(aligned, fitted, options.knobs, insist=insist)
        notes = disagreements(drawn, aligned) or self._strangers()
        views = {each.name: each.view for each in aligned}
        if (
            assembly
            and category in _LEGGED
            and designed.shows_far_legs(aligned)
            and (found := self.in_perspective(views, [*notes, _FAR_LEGS]))
        ):
            return found
        if assembly:
            return self._reconstruction(assembly, "clean", notes)
        asked = {"form": options.form, **options.knobs} if options.form else options.knobs
        cameras, shelved = tuple(each.camera for each in free), self._kinds.get("bookshelf", 0) > _SHELVED
        assembly = freeform_assembly(aligned, kind, form, asked, cameras, shelved=shelved)
        return self._reconstruction(assembly, "freeform", notes)

    def _read(self) -> tuple[Kind, str, list[Projection]]:
        """What is believed of the thing, its form, and its square-on views as they were drawn."""
        options, category = self._options, self._category

        def read(kind: Kind, *, rigid: bool) -> list[Projection]:
            return [
                read_projection(name, drawing, kind, self._predictors[name].relief, rigid=rigid)
                for name, drawing in self._drawings.items()
                if name in VIEWS
            ]

        if category in DESIGNS:
            kind = Kind(category=category, traits=frozenset() if category in _AFLOAT else frozenset({"stands"}))
            form = options.form or _FORMS.get(category, "block")
            return kind, form, read(kind, rigid=form != "round")
        kind = believed(self._kinds)
        drawn = read(kind, rigid=(rigid := (options.form or kind.form) == "block"))
        main = max(drawn, key=lambda each: (each.name != "top", each.size[0] / each.size[1]))
        gauge = None if kind.name else Gauge.of(main.figure, main.hints.relief)
        form = options.form or likeliest_form(kind, main.figure, gauge)
        if form == "round" and straightness_of(drawn) > _STRAIGHT and not (options.form or options.kind):
            self._kinds = self._kinds if kind.name else {}  # a guess that its form belies is no name to give it
            kind, form = Kind(traits=kind.traits & {"stands"}), "block"
        if rigid != (form == "block"):
            drawn = read(kind, rigid=not rigid)
        return kind, form, [pierced_by_kind(each, kind, form) for each in drawn]

    def _reconstruction(self, assembly: Assembly, finish: str, notes: list[str]) -> Reconstruction:
        kind = max(self._kinds, key=self._kinds.__getitem__, default=None)
        view, probabilities = assembly.cameras[0].view, self._probabilities
        _, *others = self._drawings.items()  # a result has the first one's notes already
        notes = [*(f"the {name} view: {note}" for name, drawing in others for note in drawing.notes), *notes]
        rivals = sorted(probabilities.keys() - {self._category}, key=lambda name: (-probabilities[name], name))
        free = self._predictors.get(FREE_VIEW)
        readings = tuple(
            (name, free.hypotheses(name, None)[0].view if free else FRONT)
            for name in rivals[:MOST_OTHERS]
            if probabilities[name]
        )
        return Reconstruction(
            assembly, self._category, probabilities, view, finish, readings, tuple(notes), kind, self._drawings
        )

    def _pooled(self, opinions: dict[str, dict[str, float]]) -> dict[str, float]:
        """The views' mean opinion. One that is narrow or unsure counts for less: head-on, a fish looks like little."""
        weights = [
            max(each.values(), default=1) * (_TOPS_SAY if name == "top" else math.sqrt((size[0] + 1) / (size[1] + 1)))
            for name, each in opinions.items()
            for size in [self._drawings[name].points.max(axis=0)]
        ]
        means = np.average([list(each.values()) for each in opinions.values()], axis=0, weights=weights)
        return dict(zip(next(iter(opinions.values())), means.tolist(), strict=True))

    def _predictions(self, projections: list[Projection]) -> list[Prediction]:
        views = {each.name: each.view for each in projections}
        return [self._predicted(name, views.get(name)) for name in self._drawings if name != "top"]

    def _predicted(self, name: str, view: View | None = None) -> Prediction:
        predictor = self._predictors[name]
        category = self._category if self._category in predictor.probabilities else next(iter(predictor.probabilities))
        if name == FREE_VIEW:
            return predictor.predict(predictor.hypotheses(category, self._options.view)[0], FIT_SIDE)
        return predictor.predict(Hypothesis(category, view or self._view_of(name), 1), FIT_SIDE)

    def _view_of(self, name: str) -> View:
        return View(0, -90) if name == "side" and self._faces_left(None, Kind()) < -1 else VIEWS[name]

    def _faces_left(self, side: Projection | None, kind: Kind) -> float:
        """The log of the odds that the side view does."""
        if "side" in self._drawings and self._category in DESIGNS:
            guesses = self._predictors["side"].hypotheses(self._category, None)
            sides = np.array([math.sin(math.radians(each.view.azimuth)) for each in guesses])
            shares = np.array([each.probability for each in guesses]) / guesses[0].probability
            return math.log((shares @ sides.clip(0) + 0.05) / (shares @ (-sides).clip(0) + 0.05))
        if side and kind.symmetry == "side" and (eyes := eyes_of(side.figure)):
            left, _, right, _ = side.figure.bounds
            return _BY_ITS_EYE * float(left + right - 2 * eyes[0].centroid.x) / (right - left)
        return 0.0

    def _strangers(self) -> list[str]:
        """A note if two views are surely of unlike things."""
        sure = {}
        for name, predictor in self._predictors.items():
            named = [*predictor.probabilities.items(), *predictor.kinds.items()]
            if name != "top" and (best := next((k for k, share in named if share > _SURE and k != OTHER), None)):
                sure[name] = best
        categories = {KINDS[key].category if key in KINDS else key for key in sure.values()} - _BOXES
        if self._options.kind or self._options.category or len(categories) < 2 or categories <= _FURNITURE:
            return []
        return [f"the views may not be one object: {', '.join(f'the {n} looks like {k}' for n, k in sure.items())}"]


def _turned(assembly: Assembly, view: View) -> Assembly:
    """A tracing, turned so that its drawn side faces this view."""
    camera, rebuild = assembly.cameras[0], assembly.rebuild
    quarter = 90 * round(camera.view.azimuth / 90)
    if view.elevation:
        turn, seen = camera.axes @ camera_axes(view).T, view
    else:
        turn = camera_axes((0, quarter)) @ camera_axes(view).T
        seen = View(camera.view.elevation, camera.view.azimuth - quarter + view.azimuth)
    return replace(
        assembly,
        parts=tuple(all_mapped(assembly.parts, turn.astype(float).round(6))),
        cameras=(camera._replace(view=seen),),
        rebuild=rebuild and (lambda knobs: _turned(rebuild(knobs), view)),
    )
