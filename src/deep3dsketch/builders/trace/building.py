"""From a drawing and what is known of its kind to an assembly."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

import numpy as np

from deep3dsketch.assembly.assembly import Assembly
from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.trace.bending import bent
from deep3dsketch.builders.trace.block import block_form
from deep3dsketch.builders.trace.closing import closed
from deep3dsketch.builders.trace.discs import as_disc
from deep3dsketch.builders.trace.figure import Figure, read_figure
from deep3dsketch.builders.trace.flat import flat_form
from deep3dsketch.builders.trace.footing import footed
from deep3dsketch.builders.trace.gauging import Gauge
from deep3dsketch.builders.trace.guessing import as_drawn, faces_left, likeliest_form
from deep3dsketch.builders.trace.hints import Hints
from deep3dsketch.builders.trace.round import round_form
from deep3dsketch.builders.trace.shaping import Shaped, all_mapped
from deep3dsketch.builders.trace.subject import levelled, with_holes, without_scenery, without_water
from deep3dsketch.builders.trace.turned import turned_form
from deep3dsketch.fitting.observation import Observation
from deep3dsketch.geometry.camera import View, camera_axes, wrap_degrees
from deep3dsketch.geometry.frame import Mesh, bounds
from deep3dsketch.kinds import FORMS, Kind
from deep3dsketch.options import Measure, Values
from deep3dsketch.weights.relief import Relief

_USUAL_DEPTHS = {"round": 0.95, "turned": 1.0, "flat": 0.15, "block": 0.8}
_RELIEF_SAY, _MOST_CHANGE = 0.6, 3.0  # the relief's share in a depth, halved if the kind is known; and its limit
_CURVED = {"band", "pan", "folded", "frame", "disc", "board"}  # the relief spans more than the thickness of these
_THICKEST, _THICKEST_TURNED = 2.5, 2.0  # what the thickness knob multiplies the depth by, at its end
MOST_FACES = 20_000
_TOLERANCE = 1e-4
_UNKNOWN = Kind()


def trace(
    observations: Sequence[Observation],
    kind: Kind = _UNKNOWN,
    knobs: Values | None = None,
    relief: Relief | None = None,
) -> Assembly:
    """The knobs are `form`, and `thickness`, which is as judged at 0.5.

    A camera that stands nearer to a side than to the front says which way the thing faces.
    """
    drawing, given = observations[0].drawing, knobs or {}
    hints = Hints(relief)

    @cache
    def subject(form: str) -> Figure:
        figure = read_figure(
            drawing, rigid=form == "block", exact=form != "round", upright=form == "block" and "stands" in kind.traits
        )
        figure = closed(without_water(figure) if "afloat" in kind.traits else figure, kind, form, hints)
        return with_holes(without_scenery(figure, kind), kind, form, drawing, hints)

    @cache
    def reading(form: str) -> tuple[Figure, Kind]:
        figure = subject("round" if form == "turned" and not kind.form else form)  # read once if it proves round
        known = as_drawn(kind, form, figure)
        return levelled(figure) if "stands" in known.traits and form == "round" else figure, known

    @cache
    def gauge(form: str) -> Gauge | None:
        return Gauge.of(reading(form)[0], relief)

    def build(changed: Values) -> Assembly:
        # A design's knob may have the same name.
        knobs = {
            name: value
            for name, value in (*given.items(), *changed.items())
            if (name == "form" and value in FORMS) or (name == "thickness" and not isinstance(value, str))
        }
        thickness = float(knobs.get("thickness", 0.5))
        first = kind.form or "round"
        chosen = str(knobs.get("form") or likeliest_form(kind, subject(first), None if kind.name else gauge(first)))

        def stretch(form: str) -> Measure:
            most = _THICKEST_TURNED if form == "turned" else _THICKEST
            return Measure(most ** (2 * thickness - 1), "ratio", 1 / most, most)

        def depth(form: str) -> float:
            usual = kind.depth if kind.depth and kind.form == form else _USUAL_DEPTHS[form]
            if form == "turned" or kind.traits & _CURVED or not (seen := gauge(form)):
                return stretch(form).value * usual
            change = np.clip(seen.depth(form) / usual, 1 / _MOST_CHANGE, _MOST_CHANGE)
            return float(stretch(form).value * usual * change ** (_RELIEF_SAY / 2 if kind.name else _RELIEF_SAY))

        shaped = None
        figure, known = reading(chosen)
        if chosen == "turned":
            least_fit = 0.05 if "form" in knobs else _least_fit(known)
            shaped = turned_form(figure, known, depth(chosen), least_fit)
        elif chosen == "block":
            insist = "form" in knobs or not kind.form
            shaped = block_form(figure, known, depth(chosen), stretch(chosen).value, insist=insist)
        if not shaped:
            chosen = "flat" if chosen == "flat" else "round"
            figure, known = reading(chosen)
            build_form = partial(flat_form if chosen == "flat" else round_form, kind=known, depth=depth(chosen))
            if chosen == "round" and "disc" not in known.traits and (seen := gauge(chosen)):
                build_form = partial(build_form, swelling=lambda points: seen.unevenness(points) ** _RELIEF_SAY)
            shaped = as_disc(figure, build_form) if "disc" in known.traits else build_form(figure)
            shaped = replace(shaped, parts=bent(shaped.parts, figure, known))
        if "stands" in known.traits:
            shaped = replace(shaped, parts=footed(shaped.parts, known))
        parts, observation = _placed(shaped, figure, known, observations[0])
        values: Values = {"form": chosen, "thickness": thickness}
        options, measures = {"form": list(FORMS)}, {"thickness": stretch(chosen)}
        return within_budget(Assembly(parts, (observation.camera,), values, options, build, measures=measures))

    return build({})


def within_budget(assembly: Assembly) -> Assembly:
    """With the finest tolerance that leaves at most MOST_FACES."""
    tolerance = _TOLERANCE
    while len((assembly := replace(assembly, tolerance=tolerance)).solid.faces) > MOST_FACES:
        tolerance *= 4
    return assembly


def _least_fit(kind: Kind) -> float:
    """How symmetric a drawing must be for it to be turned: the less, the surer the kind."""
    if kind.form == "turned" and kind.traits >= {"hollow", "handle"}:
        return 0.68
    return 0.8 if kind.name or "handle" in kind.traits else 0.88 if kind.form else 0.91


def _placed(shaped: Shaped, figure: Figure, kind: Kind, seen: Observation) -> tuple[tuple[Part, ...], Observation]:
    """In the project's frame, with its front toward +Z, where a square-on camera sees it over the drawing."""
    quarter = 90 * round(seen.camera.view.azimuth / 90)
    if not quarter and kind.symmetry == "side":
        quarter = 90 if faces_left(figure) else -90
    observation = Observation.square_on(
        seen.drawing, View(shaped.view.elevation, wrap_degrees(shaped.view.azimuth + quarter))
    )
    parts = all_mapped(shaped.parts, camera_axes((0, quarter)).T.astype(float).round() * observation.unit)
    every = np.concatenate([part.mesh.vertices for part in parts if not part.cut])
    left, bottom, right, top = figure.bounds
    here, there = np.mean(bounds(observation.project(every)), axis=0), ((left + right) / 2, -(bottom + top) / 2)
    shift = np.diff(observation.unproject(np.array([here, there])), axis=0)
    return tuple(replace(p, mesh=Mesh(p.mesh.vertices + shift, p.mesh.faces)) for p in parts), observation
