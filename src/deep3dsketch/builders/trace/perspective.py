"""Recognising a box or a house that is drawn from a corner: a front face, swept back along one direction."""

from itertools import product
from typing import NamedTuple

import numpy as np
import shapely
from scipy import ndimage

from deep3dsketch.arrays import Floats
from deep3dsketch.builders.trace.figure import Figure
from deep3dsketch.geometry.camera import View, camera_axes
from deep3dsketch.geometry.polygons import Shape, filled, linework, opened, polygons, rings

_CELL = 3.0  # of the grid on which areas are compared
_LEAST_FIT = 0.58
_DRAWN_WITHIN, _LEAST_DRAWN = 9.0, 0.76


class Prism(NamedTuple):
    front: Shape  # as drawn
    recession: Floats  # (2,) from a corner of the front to the same corner of the back
    slope: float  # of the front's level edges


def find_prism(figure: Figure, least_share: float) -> Prism | None:
    """The recession for which the cells divide best into a front and the sides that it sweeps.

    The prism must account for `least_share` of the figure.
    """
    if len(figure.cells) < 2:
        return None
    left, bottom, right, top = figure.area.bounds
    xs, ys = np.meshgrid(np.arange(left, right, _CELL) + 1, np.arange(bottom, top, _CELL) + 1, indexing="ij")
    labels = np.zeros(xs.size, dtype=int)
    cell, point = shapely.STRtree(shapely.points(xs.ravel(), ys.ravel())).query(figure.cells, "contains")
    labels[point] = cell + 1
    labels = labels.reshape(xs.shape)
    inside, sizes = labels > 0, np.bincount(labels.ravel(), minlength=len(figure.cells) + 1)
    best, found = _LEAST_FIT, None
    for recession in _recessions(figure):
        ahead = inside & ndimage.shift(inside, -recession / _CELL, order=0)
        ahead &= ndimage.shift(inside, -recession / _CELL / 2, order=0)
        chosen = np.bincount(labels[ahead], minlength=len(sizes)) > 0.55 * sizes
        front = chosen[labels] & inside
        if not 0.17 < front.sum() / max(int(inside.sum()), 1) < 0.95:
            continue
        sides, expected = inside & ~front, inside & ~ahead
        swept = np.any(
            [ndimage.shift(front, step * recession / _CELL, order=0) for step in np.linspace(0, 1, 5)], axis=0
        )
        fit = min((sides & expected).sum() / (sides | expected).sum(), (swept & sides).sum() / sides.sum())
        fit *= (front & ahead).sum() / (front | ahead).sum() / 0.9
        if fit > best:
            best, found = fit, (recession, chosen[1:])
    if not found:
        return None
    recession, chosen = found
    area = shapely.union_all([cell for cell, wanted in zip(figure.cells, chosen, strict=True) if wanted])
    faces = polygons(opened(filled(area.buffer(0.2, join_style="mitre")), 4, sharp=True), 400)
    if not faces or faces[0].area < 0.8 * faces[0].convex_hull.area:
        return None
    face = _cornered(faces[0].convex_hull)
    sides = np.abs(np.diff(rings(face)[0], axis=0))
    whole = shapely.union(face, shapely.transform(face, lambda points: points + recession)).convex_hull
    upright = (sides[:, 0] < 0.3 * sides[:, 1]).sum() >= 2 or len(sides) == 3
    shared = whole.intersection(figure.area).area
    if not upright or shared < max(least_share * figure.area.area, 0.8 * whole.area):
        return None
    # Its edges must have been drawn.
    edges = shapely.points(
        shapely.get_coordinates(shapely.MultiLineString([face.exterior, whole.exterior]).segmentize(4))
    )
    if shapely.dwithin(linework(figure.edges), edges, _DRAWN_WITHIN).mean() < _LEAST_DRAWN:
        return None
    outline = shapely.points(shapely.get_coordinates(filled(figure.area).segmentize(2).boundary))
    if shapely.dwithin(whole.exterior, outline, 1.3 * _DRAWN_WITHIN).mean() < least_share - 0.12:
        return None
    return Prism(face, recession, _slope(face))


def _cornered(hull: shapely.Polygon) -> shapely.Polygon:
    """A convex shape with as few corners as will do: sides are dropped where their neighbours nearly meet."""
    points = rings(hull.simplify(2))[0][:-1] @ (1, 1j)
    while len(points) > 3:
        before, side, after = (np.roll(points, -shift - 1) - np.roll(points, -shift) for shift in (-1, 0, 1))
        clipped = (np.conj(before) * side).imag / 2  # by dropping a side's first corner
        spread = (np.conj(before) * after).imag
        onward = (np.conj(side) * after).imag / spread.clip(1e-9)
        added = np.where(spread > 0, clipped * onward, np.inf)  # by running the neighbours on until they meet
        if min(clipped.min(), added.min()) > 0.045 * hull.area:
            break
        if added.min() < 2 * clipped.min():
            index = int(added.argmin())
            points[index] += before[index] * onward[index]
            points = np.delete(points, (index + 1) % len(points))
        else:
            points = np.delete(points, clipped.argmin())
    return shapely.Polygon(np.column_stack([points.real, points.imag]))


def _recessions(figure: Figure) -> list[Floats]:
    """The outline's longer sides that are not upright, pointing up or level."""
    outlines = [filled(figure.area), *map(filled, figure.cells[:3])]
    sides = np.concatenate([np.diff(ring, axis=0) for shape in outlines for ring in rings(shape.simplify(4))])
    sides = np.concatenate([sides, -sides])
    across, up = np.abs(sides[:, 0]), sides[:, 1]
    sides = sides[(np.hypot(across, up) > 12) & (across > 0.25 * up) & (up > -0.08 * across)]
    return list(sides[np.unique((sides / 5).round(), axis=0, return_index=True)[1]][:24])


def _slope(front: Shape) -> float:
    """Of the longest side of its underside."""
    sides = np.diff(rings(front.convex_hull.simplify(4))[0], axis=0)
    across, up = sides[sides[:, 0].argmax()]
    return float(np.clip(up / across, -0.7, 0.7))


def best_view(prism: Prism) -> tuple[View, Floats]:
    """The view that best gives the drawn directions, and the length (3,) of a drawn unit along each of its axes."""
    views = np.array(list(product(np.arange(0, 46, 2.5), np.arange(-65, 66, 2.5))))
    images = camera_axes(views)[:, :, :2] @ (1, 1j)  # of x, y and z
    level_error = np.angle(images[:, 0] * complex(1, -prism.slope))
    depth_error = np.angle(-images[:, 2] * np.conj(prism.recession @ (1, 1j)))
    shortened = np.abs(images[:, 2])
    # A drawn recession is taken to be about two thirds of the true depth.
    index = int((2 * level_error**2 + depth_error**2 + 0.5 * (shortened - 0.65) ** 2 + (shortened < 0.1)).argmin())
    return View(*views[index].tolist()), 1 / np.abs([images[index, 0].real, images[index, 1], images[index, 2]]).clip(
        0.55
    )
