"""Bringing views that were drawn at different scales, and that disagree a little, into one frame.

Each pair shares an axis. Their whole lengths along it give the scales, and then their level lines are matched, so that
a seat is at one height in both.
"""

from dataclasses import replace
from functools import partial
from itertools import combinations
from typing import NamedTuple

import numpy as np
import shapely

from deep3dsketch.arrays import Floats
from deep3dsketch.builders.views.projection import SHARED, VIEWS, Projection
from deep3dsketch.geometry.camera import View, camera_axes
from deep3dsketch.sketch.drawing import SIZE

_SLIP, _MISJUDGED = 4.0, 0.02  # the error of a drawn length: in the drawing's units, and as a share
_LEVEL, _SHORTEST, _SAME = 0.06, 4.0, 1.0  # a level line's slope and length; the gap between two that are one
_DRIFT = 0.04  # of an axis's length, between one level in two views
_UNSIDED = 0.6  # how well a line within a surface matches, against an edge that has the surface on the same side
_LEAST_MATCH = 0.1


class Levels(NamedTuple):
    """The lines that lie across an axis, in order along it."""

    places: Floats
    lengths: Floats  # as shares of the figure's breadth
    sides: Floats  # 1 if the surface ends there, -1 if it begins, and 0 if neither or both


def seen_from(projection: Projection, view: View) -> Projection:
    """A projection that is still as it was drawn, if that was from this view."""
    turn = (camera_axes(view).T @ camera_axes(VIEWS[projection.name]))[:2, :2].astype(float).round()
    symmetric = projection.symmetric if turn[0, 0] else projection.lying
    return replace(projection, figure=projection.figure.transformed(turn), view=view, symmetric=symmetric)


def proportions(projections: list[Projection]) -> tuple[Floats, float]:
    """The box's sides; and by what factor three views' proportions disagree, beyond a slip of the pen."""
    rows = np.array([np.eye(3)[one] - np.eye(3)[other] for one, other in (SHARED[p.name] for p in projections)])
    sizes = np.array([each.size for each in projections])
    ratios, errors = np.log(sizes[:, 0] / sizes[:, 1]), np.linalg.norm(_MISJUDGED + _SLIP / sizes, axis=1)
    logs = np.linalg.lstsq(rows / errors[:, None], ratios / errors)[0]
    return SIZE * np.exp(logs - logs.max()), float(np.exp(np.abs(rows @ logs - ratios).sum() - errors.sum()))


def boxed(projections: list[Projection]) -> list[Projection]:
    """Each centred, and stretched to the box that they agree on best."""
    sides, found = proportions(projections)[0], []
    for each in projections:
        zooms = sides[list(SHARED[each.name])] / each.size
        x, y = -zooms * np.reshape(each.figure.bounds, (2, 2)).mean(axis=0)
        figure = each.figure.transformed(np.diag(zooms), (x, y))
        figure = replace(figure, pen=figure.pen * float(zooms.min()))
        found.append(replace(each, figure=figure, zoom=float(zooms[each.size.argmax()])))
    return found


def levelled(projections: list[Projection]) -> list[Projection]:
    """Boxed projections, with each pair's matching levels moved to one place."""
    found = list(projections)
    for i, j in combinations(range(len(found)), 2):
        pair = found[i], found[j]
        (axis,) = set(SHARED[pair[0].name]) & set(SHARED[pair[1].name])
        columns = [SHARED[each.name].index(axis) for each in pair]
        half = pair[0].size[columns[0]] / 2
        places = _matched(levels(pair[0], columns[0]), levels(pair[1], columns[1]), 2 * _DRIFT * half + 1)
        places = np.array([(-half, -half), *places[(np.abs(places) < half - 0.5).all(axis=1)], (half, half)])
        # What was drawn larger is truer. But a top shows every height at once, so its levels are easily mismatched.
        agreed = np.average(places, axis=1, weights=[each.zoom**-2 * (each.name != "top") for each in pair])
        for index, column, own in zip((i, j), columns, places.T, strict=True):
            warp = partial(_stretched, column=column, before=own, after=agreed)
            found[index] = replace(found[index], figure=found[index].figure.warped(warp))
    return found


def _stretched(points: Floats, column: int, before: Floats, after: Floats) -> Floats:
    return np.asarray(points + np.outer(np.interp(points[:, column], before, after - before), np.eye(2)[column]))


def levels(projection: Projection, column: int) -> Levels:
    """Across the figure's x (0) or y (1)."""
    figure, along = projection.figure, np.eye(2)[column]
    ends = np.concatenate([np.stack([edge[:-1], edge[1:]], axis=1) for edge in figure.edges])
    rises, runs = np.abs(ends[:, 1] - ends[:, 0])[:, [column, 1 - column]].T
    level = (rises < _LEVEL * runs) & (runs * 2 > _SHORTEST)
    middles, runs = ends[level].mean(axis=1), runs[level]
    before, after = (shapely.contains_xy(figure.area, *(middles + step * along).T) for step in (-0.7, 0.7))
    order = middles[:, column].argsort()
    places, runs, sides = middles[order, column], runs[order], (before.astype(float) - after)[order]
    groups = (np.diff(places, prepend=places[:1]) > _SAME).cumsum()
    lengths, places, sides = (np.bincount(groups, runs * values) for values in (1, places, sides))
    long = lengths > _SHORTEST
    return Levels((places / lengths)[long], lengths[long] / projection.size[1 - column], (sides / lengths)[long])


def _matched(one: Levels, other: Levels, drift: float) -> Floats:
    """(N, 2) places, in the order of both: the best such matching, by dynamic programming."""
    gains = np.outer(one.lengths.clip(max=1), other.lengths.clip(max=1)) ** 0.25
    gains *= np.exp(-(((one.places[:, None] - other.places) / drift) ** 2) / 2)
    alike = np.outer(one.sides, other.sides)
    gains = gains * (_UNSIDED + alike * np.where(alike > 0, 1 - _UNSIDED, _UNSIDED)) - _LEAST_MATCH
    best = np.zeros(np.add(gains.shape, 1))
    for row, gain in enumerate(gains):
        best[row + 1, 1:] = np.maximum.accumulate(np.maximum(best[row, 1:], best[row, :-1] + gain))
    (i, j), pairs = gains.shape, []
    while i and j:
        if best[i, j] == best[i - 1, j]:
            i -= 1
        elif best[i, j] == best[i, j - 1]:
            j -= 1
        else:
            i, j = i - 1, j - 1
            pairs.append((one.places[i], other.places[j]))
    return np.reshape(pairs[::-1], (-1, 2))
