"""A solid from aligned views alone: their visual hull, as round as its kind is."""

from dataclasses import replace
from functools import cache, partial

import numpy as np

from deep3dsketch.assembly.assembly import Assembly
from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.trace.building import within_budget
from deep3dsketch.builders.views.engraving import compartments, grooves
from deep3dsketch.builders.views.projection import Projection, scaled, straightness_of, unit_of, visual_hull
from deep3dsketch.builders.views.protrusions import trimmings
from deep3dsketch.builders.views.rounding import Rounding
from deep3dsketch.builders.views.turning import turned_parts
from deep3dsketch.geometry.camera import Camera
from deep3dsketch.geometry.polygons import filled, is_ellipse
from deep3dsketch.geometry.simplify import by_quadrics
from deep3dsketch.geometry.solids import subtracted, to_mesh
from deep3dsketch.kinds import FORMS, Kind
from deep3dsketch.options import Measure, Values

_SQUARE = 0.1  # a roundness below which the exact hull is used
_ROW_BY_ROW = 4.0  # each level of a turned thing is round, whatever lies above and below it
_ELLIPSE = 0.08  # a top that differs from one by less is round
_ROUNDED_FACES = 9000


def freeform_assembly(
    projections: list[Projection], kind: Kind, form: str, knobs: Values, others: tuple[Camera, ...], *, shelved: bool
) -> Assembly:
    """The knobs are `form`, and `roundness` from square sections at 0 to ellipses at 1.

    `others` are the cameras of further drawings. What is `shelved` is open at the front.
    """
    unit, rounding = unit_of(projections), cache(partial(Rounding, projections))
    cameras = *(each.observation(unit).camera for each in projections), *others

    def build(changed: Values) -> Assembly:
        asked = {**knobs, **changed}
        chosen = str(asked["form"]) if asked.get("form") in FORMS else form
        stretch = _ROW_BY_ROW if chosen == "turned" else 1.0
        power = _usual_power(projections, kind, chosen)
        if len(projections) == 3 and "form" not in asked:
            is_oval = is_ellipse(filled(projections[2].silhouette), _ELLIPSE)
            if chosen != "turned" or not is_oval:
                power = (rounding(stretch).evident[1] if is_oval or chosen in ("round", "turned") else None) or np.inf
        roundness = float(asked.get("roundness", 2 / power))
        parts = turned_parts(projections, kind) if chosen == "turned" and roundness == 1 else None
        if not parts:
            if roundness < _SQUARE:
                body = Part("body", to_mesh(visual_hull(projections)), "extruded")
            else:
                fine = rounding(stretch).surface(2 / roundness)
                body = Part("body", by_quadrics(fine, min(len(fine.faces) // 2, _ROUNDED_FACES)) or fine, "inflated")
            trims, marked = trimmings(projections)
            if trims:
                body = replace(body, mesh=subtracted([body.mesh], trims))
            hollows = compartments(projections) if shelved and roundness < _SQUARE else []
            parts = [body, *(hollows or grooves(marked, [body.mesh], panels=chosen == "block"))]
        values: Values = {"form": chosen, "roundness": roundness}
        measures = {"roundness": Measure(roundness, "ratio", 0, 1)}
        assembly = Assembly(tuple(scaled(parts, unit)), cameras, values, {"form": list(FORMS)}, measures=measures)
        return within_budget(replace(assembly, rebuild=lambda more: build({**changed, **more})))

    return build({})


def _usual_power(projections: list[Projection], kind: Kind, form: str) -> float:
    """Of the superellipse that the sections are, where no third view shows that."""
    if form == "turned" or (form == "flat" and "blade" in kind.traits):
        return 2.0
    if form == "round":  # the more of its lines are straight, the squarer
        return float(np.interp(straightness_of(projections), (0.4, 0.75), (2.05, 3.4)))
    return 5.0 if kind.category == "car" and straightness_of(projections) < 0.55 else np.inf
