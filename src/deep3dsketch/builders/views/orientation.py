"""Which way the side and the top were drawn, and whether the views can be one object."""

from itertools import product

import numpy as np
import shapely

from deep3dsketch.arrays import Floats
from deep3dsketch.builders.views.alignment import boxed, proportions, seen_from
from deep3dsketch.builders.views.projection import SHARED, Projection, visual_hull
from deep3dsketch.geometry.camera import View

# Costs, as negative log-probabilities.
_TURNS = {0: 0.0, 180: 1.0, 90: 2.0, -90: 2.5}  # of a top view, by its azimuth: it may lie as the side view does
_TURNED_ROUND = 1.0  # a side view that faces right
_OUT_OF_PROPORTION, _UNSEEN = 14.0, 40.0  # for each unit of the proportions' log, and for a whole silhouette
_ENDS_ALIKE = 1.2  # a side and a top are mostly stout at the same end
_TAPERED = 0.05  # of its length: how far a shape's centroid lies toward its stout end
_MOST_MISMATCH, _LEAST_SEEN = 1.3, 0.8


def oriented(projections: list[Projection], faces_left: float) -> list[Projection]:
    """`faces_left` is the log of the odds of that for the side view, by its looks alone."""
    choices = []
    for each in projections:
        costs = {each.view: 0.0}
        if each.name == "side" and not each.symmetric:
            costs[View(0, -90)] = _TURNED_ROUND + faces_left
        elif each.name == "top":
            costs = {View(90, azimuth): cost for azimuth, cost in _TURNS.items()}
            if len(projections) == 2:  # proportions cannot tell, but a shape's mirror line runs from front to back
                costs = {view: cost for view, cost in costs.items() if not view.azimuth % 180}
        choices.append([(cost, seen_from(each, view)) for view, cost in costs.items()])
    trials = []
    for trial in product(*choices):
        turned = [each for _, each in trial]
        mismatch = max(float(np.log(proportions(turned)[1])), 0)
        trials.append(
            (sum(cost for cost, _ in trial) + _OUT_OF_PROPORTION * mismatch - _ENDS_ALIKE * _likeness(turned), turned)
        )
    trials.sort(key=lambda trial: trial[0])
    least, best = np.inf, trials[0][1]
    for cost, turned in trials if len(projections) == 3 else ():  # any two outlines can be one object's
        if cost < least and (total := cost + _UNSEEN * (1 - _seen(boxed(turned))).sum()) < least:
            least, best = total, turned
    return best


def disagreements(drawn: list[Projection], aligned: list[Projection]) -> list[str]:
    """For the user."""
    if (mismatch := proportions(drawn)[1]) > _MOST_MISMATCH:
        return [f"the views cannot be one object: their proportions differ {mismatch:.1f} times, and were evened out"]
    return [
        f"the views cannot be one object: the others leave no room for {1 - share:.0%} of the {each.name} view"
        for each, share in zip(aligned, _seen(aligned), strict=True)
        if share < _LEAST_SEEN
    ]


def _likeness(projections: list[Projection]) -> float:
    """How alike the side and the top taper from front to back, from -1 to 1."""
    tapers = []
    for each in projections:
        if each.name != "front":
            along = SHARED[each.name].index(2)
            middle = np.mean(each.figure.bounds[along::2])
            centre = shapely.get_coordinates(each.silhouette.centroid)[0, along]
            tapers.append(np.tanh((centre - middle) / each.size[along] / _TAPERED))
    return float(np.prod(tapers)) if len(tapers) == 2 else 0.0


def _seen(projections: list[Projection]) -> Floats:
    """The share of each silhouette that the others leave room for."""
    hull = visual_hull(projections)
    return np.array([each.shadow(hull).area / each.silhouette.area for each in projections])
