"""Which way the side and the top were drawn, and whether the views can be one object."""

from dataclasses import replace
from itertools import product

import numpy as np
import shapely

from deep3dsketch.arrays import Floats
from deep3dsketch.builders.views.alignment import boxed, proportions, seen_from
from deep3dsketch.builders.views.projection import SHARED, Projection, visual_hull
from deep3dsketch.geometry.camera import View
from deep3dsketch.geometry.polygons import linework

# Costs, as negative log-probabilities.
_TURNS = {0: 0.0, 180: 1.4, 90: 2.0, -90: 2.5}  # of a top view, by its azimuth: it may lie as the side view does
_LYING = {0: 4.0, 180: 5.0, 90: 0.0, -90: 0.5}  # likewise, if its mirror line runs across the page
_OPPOSED = 2.0  # a top that lies as the side view does, but points the other way
_LIKELY = 4.0  # more than the likeliest
_TURNED_ROUND = 1.5  # a side view that faces right
_OUT_OF_PROPORTION, _UNSEEN = 14.0, 18.0  # for each unit of the proportions' log, and for a whole silhouette
_ENDS_ALIKE = 1.2  # a side and a top are mostly stout at the same end
_TAPERED = 0.05  # of its length: how far a shape's centroid lies toward its stout end
_GAPING, _STOUT = 0.3, 0.5  # shares of its convex hull that a figure fills
_MOST_MISMATCH, _LEAST_SEEN = 1.3, 0.8


def orientations(projections: list[Projection], faces_left: float) -> list[tuple[float, list[Projection]]]:
    """The likely ways that the views were turned, with their costs, likeliest first.

    `faces_left` is the log of the odds of that for the side view, by its looks alone.
    """
    views, trials = {each.name: each for each in projections}, []
    for trial in product(*(_choices(each, views, faces_left) for each in projections)):
        turned = [each for _, each in trial]
        cost = sum(cost for cost, _ in trial) + _OUT_OF_PROPORTION * max(float(np.log(proportions(turned)[1])), 0)
        cost += _OPPOSED * ({each.view.azimuth for each in turned} >= {90, -90})
        trials.append((cost - _ENDS_ALIKE * _likeness(turned), turned))
    trials.sort(key=lambda trial: trial[0])
    if len(projections) < 3:  # any two outlines can be one object's
        return [trial for trial in trials if trial[0] < trials[0][0] + _LIKELY]
    least, best = np.inf, trials[0][1]
    for cost, turned in trials:
        if cost < least and (total := cost + _UNSEEN * float((1 - _seen(boxed(turned))).sum())) < least:
            least, best = total, turned
    return [(least, best)]


def _choices(projection: Projection, views: dict[str, Projection], faces_left: float) -> list[tuple[float, Projection]]:
    costs = {projection.view: 0.0}
    if projection.name == "side" and not projection.symmetric:
        costs[View(0, -90)] = _TURNED_ROUND + faces_left
    elif projection.name == "top":
        # A thing's mirror line runs from front to back, unless its front view is lopsided.
        lying = projection.lying and not projection.symmetric and ("front" not in views or views["front"].symmetric)
        turns = _LYING if lying else _TURNS
        costs = {View(90, turn): cost for turn, cost in turns.items() if lying or len(views) > 2 or not turn % 180}
    return [(cost, seen_from(projection, view)) for view, cost in costs.items()]


def disagreements(drawn: list[Projection], aligned: list[Projection]) -> list[str]:
    """For the user."""
    if (mismatch := proportions(drawn)[1]) > _MOST_MISMATCH:
        return [f"the views cannot be one object: their proportions differ {mismatch:.1f} times, and were evened out"]
    return [
        f"the views cannot be one object: the others leave no room for {1 - share:.0%} of the {each.name} view"
        for each, share in zip(aligned, _seen(aligned), strict=True)
        if share < _LEAST_SEEN
    ]


def with_the_top_closed(projections: list[Projection]) -> list[Projection]:
    """A top whose outline gapes would be only wires, though the other two show a body. Its convex hull stands in."""
    *upright, top = projections
    if len(upright) < 2 or not (whole := linework(top.figure.edges).convex_hull).area:
        return projections
    is_stout = all(each.silhouette.area > _STOUT * each.silhouette.convex_hull.area for each in upright)
    if (
        is_stout
        and top.figure.area.area < _GAPING * whole.area
        and linework(top.figure.wires).length > whole.length / 2
    ):
        return [*upright, replace(top, figure=replace(top.figure, cells=(whole,)))]
    return projections


def _likeness(projections: list[Projection]) -> float:
    """How alike the side and the top taper, from -1 to 1. With a front too, the hull tells better."""
    tapers = []
    for each in projections:
        if each.name != "front":
            along = SHARED[each.name].index(2)
            middle = np.mean(each.figure.bounds[along::2])
            centre = shapely.get_coordinates(each.silhouette.centroid)[0, along]
            tapers.append(np.tanh((centre - middle) / each.size[along] / _TAPERED))
    return float(np.prod(tapers)) if len(tapers) == len(projections) else 0.0


def _seen(projections: list[Projection]) -> Floats:
    """The share of each silhouette that the others leave room for."""
    hull = visual_hull(projections)
    return np.array([each.shadow(hull).area / each.silhouette.area for each in projections])
