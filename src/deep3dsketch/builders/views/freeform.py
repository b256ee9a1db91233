"""A solid from aligned views alone: their visual hull, as round as its kind is."""

from dataclasses import replace
from functools import cache

import numpy as np

from deep3dsketch.assembly.assembly import Assembly
from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.trace.building import within_budget
from deep3dsketch.builders.trace.footing import footed
from deep3dsketch.builders.views.engraving import grooves
from deep3dsketch.builders.views.projection import Projection, scaled, unit_of, visual_hull
from deep3dsketch.builders.views.rounding import Rounding
from deep3dsketch.builders.views.turning import turned_parts
from deep3dsketch.geometry.camera import Camera
from deep3dsketch.geometry.simplify import by_quadrics
from deep3dsketch.geometry.solids import to_mesh
from deep3dsketch.kinds import FORMS, Kind
from deep3dsketch.options import Measure, Values

_POWERS = {"turned": 2.0, "round": 2.4, "flat": np.inf, "block": np.inf}  # of each form's sections
_SQUARE = 0.1  # a roundness below which the exact hull is used
_ROUNDED_FACES = 9000


def freeform_assembly(
    projections: list[Projection], kind: Kind, form: str, knobs: Values, others: tuple[Camera, ...] = ()
) -> Assembly:
    """The knobs are `form`, and `roundness` from square sections at 0 to ellipses at 1."""
    unit, rounding = unit_of(projections), cache(lambda: Rounding(projections))
    cameras = *(each.observation(unit).camera for each in projections), *others

    def build(changed: Values) -> Assembly:
        asked = {**knobs, **changed}
        chosen = str(asked["form"]) if asked.get("form") in FORMS else form
        power = _POWERS[chosen]
        if len(projections) == 3 and np.isfinite(power) and "form" not in asked:
            power = rounding().evident[1]
        roundness = float(asked.get("roundness", 2 / power))
        parts = turned_parts(projections, kind) if chosen == "turned" and roundness == 1 else None
        if not parts:
            if roundness < _SQUARE:
                body = Part("body", to_mesh(visual_hull(projections)), "extruded")
            else:
                fine = rounding().surface(2 / roundness)
                body = Part("body", by_quadrics(fine, min(len(fine.faces) // 2, _ROUNDED_FACES)) or fine, "inflated")
            parts = [body, *grooves(projections, [body.mesh], panels=chosen == "block")]
            parts = footed(parts, kind) if "stands" in kind.traits and roundness >= _SQUARE else parts
        values, measures = {"form": chosen, "roundness": roundness}, {"roundness": Measure(roundness, "ratio", 0, 1)}
        assembly = Assembly(tuple(scaled(parts, unit)), cameras, values, {"form": list(FORMS)}, measures=measures)
        return within_budget(replace(assembly, rebuild=lambda more: build({**changed, **more})))

    return build({})
