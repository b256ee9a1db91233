"""From a drawing and what is known of its kind to an assembly."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

import numpy as np

from deep3dsketch.assembly.assembly import Assembly
from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.trace.block import block_form
from deep3dsketch.builders.trace.figure import Figure, read_figure
from deep3dsketch.builders.trace.flat import flat_form
from deep3dsketch.builders.trace.footing import footed
from deep3dsketch.builders.trace.marks import face_of
from deep3dsketch.builders.trace.round import round_form
from deep3dsketch.builders.trace.shaping import Shaped, all_mapped
from deep3dsketch.builders.trace.subject import levelled, with_holes, without_scenery
from deep3dsketch.builders.trace.tidying import straightness
from deep3dsketch.builders.trace.turned import turned_form
from deep3dsketch.fitting.observation import Observation
from deep3dsketch.geometry.camera import View, camera_axes, wrap_degrees
from deep3dsketch.geometry.frame import Mesh, bounds
from deep3dsketch.geometry.polygons import Shape, mirrored, overlap
from deep3dsketch.kinds import FORMS, Kind
from deep3dsketch.options import Values

_USUAL_DEPTHS = {"round": 0.9, "turned": 1.0, "flat": 0.15, "block": 0.8}
_THICKEST = 2.5  # what the thickness knob multiplies the depth by, at its end
_TOLERANCE = 1e-4
_UNKNOWN = Kind()


def trace(observations: Sequence[Observation], kind: Kind = _UNKNOWN, knobs: Values | None = None) -> Assembly:
    """The knobs are `form`, and `thickness`, which is as judged at 0.5.

    A camera that stands nearer to a side than to the front says which way the thing faces.
    """
    drawing, given = observations[0].drawing, knobs or {}

    @cache
    def figure_for(form: str) -> Figure:
        figure = read_figure(drawing, partial(_gap, kind, form), rigid=form == "block", exact=form != "round")
        figure = without_scenery(figure, kind)
        return with_holes(levelled(figure) if "stands" in kind.traits and form == "round" else figure, kind, None)

    def build(changed: Values) -> Assembly:
        # A design's knob may have the same name.
        knobs = {
            name: value
            for name, value in (*given.items(), *changed.items())
            if (name == "form" and value in FORMS) or (name == "thickness" and not isinstance(value, str))
        }
        wanted = str(knobs.get("form") or kind.form or "")
        thickness = float(knobs.get("thickness", 0.5))
        chosen = wanted or ("block" if straightness([s.points for s in drawing.strokes]) > 0.8 else "turned")
        stretch = _THICKEST ** (2 * thickness - 1)

        def depth(form: str) -> float:
            return float(stretch * (kind.depth if kind.depth and kind.form == form else _USUAL_DEPTHS[form]))

        shaped = None
        if chosen == "turned":
            least_fit = 0.05 if "form" in knobs else 0.8 if wanted else 0.95
            shaped = turned_form(figure_for(chosen), kind, max(depth(chosen), 0.5), least_fit)
            chosen = chosen if shaped else "round"
        figure = figure_for(chosen)
        known = kind._replace(symmetry="front") if chosen == "round" and _faces_us(figure, kind) else kind
        builder = {"round": round_form, "flat": flat_form, "block": block_form}
        shaped = shaped or builder[chosen](figure, known, depth(chosen))
        if "stands" in kind.traits:
            shaped = replace(shaped, parts=footed(shaped.parts, biped="biped" in kind.traits))
        parts, observation = _placed(shaped, figure, known, observations[0])
        values: Values = {"form": chosen, "thickness": thickness}
        return Assembly(parts, (observation.camera,), values, {"form": list(FORMS)}, build, _TOLERANCE)

    return build({})


def _gap(kind: Kind, form: str, area: Shape) -> float:
    """The share of an area's outline that may be missing."""
    if "open" in kind.traits:
        return 0.9 if form == "turned" else 0.6
    if kind.traits & {"wiry", "biped"} and area.area < 3000:  # between two legs, or two whiskers
        return 0.04
    return 0.08 if "wiry" in kind.traits else 0.16 if form == "round" else 0.25


def _placed(shaped: Shaped, figure: Figure, kind: Kind, seen: Observation) -> tuple[tuple[Part, ...], Observation]:
    """In the project's frame, with its front toward +Z, where a square-on camera sees it over the drawing."""
    quarter = 90 * round(seen.camera.view.azimuth / 90)
    if not quarter and kind.symmetry == "side":
        quarter = 90 if _faces_left(figure) else -90
    observation = Observation.square_on(
        seen.drawing, View(shaped.view.elevation, wrap_degrees(shaped.view.azimuth + quarter))
    )
    parts = all_mapped(shaped.parts, camera_axes((0, quarter)).T.astype(float).round() * observation.unit)
    every = np.concatenate([part.mesh.vertices for part in parts if not part.cut])
    left, bottom, right, top = figure.bounds
    here, there = np.mean(bounds(observation.project(every)), axis=0), ((left + right) / 2, -(bottom + top) / 2)
    shift = np.diff(observation.unproject(np.array([here, there])), axis=0)
    return tuple(replace(p, mesh=Mesh(p.mesh.vertices + shift, p.mesh.faces)) for p in parts), observation


def _faces_us(figure: Figure, kind: Kind) -> bool:
    """Whether what is usually drawn from its side was drawn from the front or from above."""
    if kind.symmetry != "side" or not figure.cells:
        return False
    left, bottom, right, top = figure.area.bounds
    middle, face = figure.area.centroid.x, face_of(figure)
    alike = overlap(figure.area, mirrored(figure.area, middle))
    if face and abs(face.centroid.x - middle) < 0.12 * (right - left):
        return alike > 0.62
    return (
        alike > (0.7 if "wings" in kind.traits else 0.8)
        and top - bottom > 0.8 * (right - left)
        and bool(kind.traits & {"wings", "quadruped"})
    )


def _faces_left(figure: Figure) -> bool:
    """An animal's head is at the end that has more detail, and is higher."""
    left, bottom, right, top = figure.bounds
    middles = np.array([*(mark.mean(axis=0) for mark in figure.marks), *figure.dots]).reshape(-1, 2)
    upper = middles[middles[:, 1] > bottom + 0.4 * (top - bottom), 0]
    return bool(not len(upper) or np.median(upper) < (left + right) / 2)
