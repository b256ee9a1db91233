"""One of the designs, fitted to aligned views and then cut to their outlines."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely
from scipy import ndimage

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.assembly import Assembly
from deep3dsketch.builders.design import Fitted, design_assembly
from deep3dsketch.builders.lift import Lifting, lift
from deep3dsketch.builders.lift.profiles import fixed
from deep3dsketch.builders.lift.scene import named
from deep3dsketch.builders.views.carving import carved
from deep3dsketch.builders.views.projection import VIEWS, Projection, scaled, sides_of, unit_of, visual_hull
from deep3dsketch.builders.views.reading import pierced_by_design
from deep3dsketch.fitting.objective import Objective
from deep3dsketch.fitting.observation import Observation
from deep3dsketch.geometry.polygons import filled
from deep3dsketch.geometry.solids import to_solid, united
from deep3dsketch.options import Values
from deep3dsketch.sketch.drawing import SIZE, Drawing, Stroke
from deep3dsketch.weights.predictor import Prediction

_MOST_LEGS, _SHINS = 7, (0.15, 0.25)  # and the shares of the height at which they are counted
_SEAMS = 8e-4  # of the longest side: parts that share a face of the hull leave slivers there
_WORST_MISFIT = 1.5


def objective_of(
    projections: list[Projection], predictions: Sequence[Prediction], free: Sequence[Observation]
) -> Objective:
    unit = unit_of(projections)
    observations = [*(_as_aligned(each).observation(unit) for each in projections), *free]
    return Objective.of(observations, fused(predictions, sides_of(projections) * unit))


def pierced(projections: list[Projection], fitted: Fitted | None) -> list[Projection]:
    """With their openings. A design that does not fit has no say in them."""
    design = None
    if fitted and fitted.fit.misfit < _WORST_MISFIT:
        design = to_solid(united([part.mesh for part in scaled(fitted.parts, 1 / unit_of(projections))]))
    return [pierced_by_design(each, design and each.shadow(design)) for each in projections]


def designed_assembly(
    projections: list[Projection], fitted: Fitted, changes: Values, *, insist: bool
) -> Assembly | None:
    """With the design's parts and knobs. None, unless told to `insist`, where the design does not fit."""
    (model, fit), unit = fitted, unit_of(projections)
    if not insist and fit.misfit > _WORST_MISFIT:
        return None
    design, views = fitted.parts, {each.name: each for each in projections}
    if model.category == "airplane":  # thin wings come out ragged when they are cut to outlines
        telling = views.get("top") or views["side"]
        lifting = lift(model.category, fit.knobs.values, design, _as_aligned(telling).observation(unit))
    else:
        parts = scaled(carved(projections, visual_hull(projections), scaled(design, 1 / unit)), unit)
        if not parts:
            return None
        names = list(dict.fromkeys(part.name for part in design))
        details = [fixed([name], [name], named(parts, [name])) for name in names]
        details.append(fixed([], names, [part for part in parts if part.name not in names]))
        lifting = Lifting(details=details, fitted=design, choices=fit.knobs.values, tolerance=_SEAMS)
    cameras = tuple(each.observation(unit).camera for each in projections)
    pose = fit.pose._replace(cameras=np.array([*map(np.hstack, cameras), *fit.pose.cameras[len(cameras) :]]))
    return design_assembly(model, pose, fit.knobs.values, changes, lifting)


def shows_far_legs(projections: list[Projection]) -> bool:
    """Beside the near ones, which the hull would multiply. Many in the side alone are a deckchair's or a rocker's."""

    def legs(projection: Projection, share: float) -> int:
        left, low, right, high = projection.silhouette.bounds
        level = shapely.LineString([(x, low + share * (high - low)) for x in (left - 1, right + 1)])
        return int(shapely.get_num_geometries(filled(projection.silhouette).intersection(level)))

    views = {each.name: each for each in projections}
    if not views.keys() >= {"front", "side"}:
        return False
    counts = ((legs(views["front"], share), legs(views["side"], share)) for share in _SHINS)
    return any(front > 2 and front * side > _MOST_LEGS for front, side in counts)


def fused(predictions: Sequence[Prediction], extents: Floats) -> Prediction:
    """What several views' predictions say together, of a shape with these extents."""
    first, knobs = predictions[0], {}
    for name in first.knobs:
        outputs, spreads = np.array([each.knobs[name] for each in predictions]).T
        weights = None if "=" in name else spreads**-2  # only a number has a spread
        knobs[name] = float(np.average(outputs, weights=weights)), float(spreads.min())
    reach, last = first.half_sides / first.extents, np.reshape(first.logits.shape, (3, 1, 1, 1)) - 1
    places = np.indices(first.logits.shape) * 2 / last - 1
    fields = [
        ndimage.map_coordinates(each.logits, (places * zooms[:, None, None, None] + 1) * last / 2, order=1, cval=-9)
        for each in predictions
        for zooms in [0.9999 * reach * each.extents / each.half_sides]
    ]
    logits = np.mean(np.clip(fields, -5, 5), axis=0)
    return replace(first, extents=extents, knobs=knobs, logits=logits, half_sides=reach * extents)


def _as_aligned(projection: Projection) -> Projection:
    """As if its tidied, aligned figure were what had been drawn."""
    drawing = Drawing.of([Stroke(edge * (1, -1), 1, (0, 0, 0)) for edge in projection.figure.edges])
    return replace(projection, drawing=drawing, view=VIEWS[projection.name], zoom=float(projection.size.max()) / SIZE)
