"""What a drawing says about itself, where its kind is unknown or was drawn from an unusual side."""

import numpy as np
import shapely

from deep3dsketch.builders.trace.figure import Figure
from deep3dsketch.builders.trace.gauging import Gauge
from deep3dsketch.builders.trace.limbs import find_legs
from deep3dsketch.builders.trace.marks import face_of
from deep3dsketch.builders.trace.roofs import has_pitched_roof
from deep3dsketch.builders.trace.tidying import straightness
from deep3dsketch.geometry.polygons import filled, grown, linework, mirrored, opened, overlap, polygons, runs, widest
from deep3dsketch.kinds import FACED, Kind
from deep3dsketch.sketch.polylines import joined

_FLAT, _SHALLOW, _DEEP = 0.26, 0.48, 0.9  # depths by the relief, where a ball's is 1


def as_drawn(kind: Kind, form: str, figure: Figure) -> Kind:
    if not figure.cells:
        return kind
    if not kind.name:
        kind = _with_evident_traits(kind, form, figure)
    if form == "round" and _faces_us(figure, kind):
        return kind._replace(symmetry="front")
    return kind._replace(symmetry="both") if form == "round" and _is_in_profile(figure, kind) else kind


def _is_in_profile(figure: Figure, kind: Kind) -> bool:
    """Whether what is usually drawn facing us was drawn from its side."""
    if kind.symmetry != "front" or not kind.traits & {"face", "biped"}:
        return False
    likeness = _likeness(figure)
    return likeness < 0.6 or (likeness < 0.93 and not face_of(figure) and _mirrored_marks(figure) < 0.25)


def _mirrored_marks(figure: Figure) -> float:
    """The share of the marks whose mirror image falls on a mark."""
    marks = linework(figure.marks)
    points = shapely.get_coordinates(marks.segmentize(4)) * (-1, 1) + (2 * figure.area.centroid.x, 0)
    shapely.prepare(marks)
    return float(shapely.dwithin(marks, shapely.points(points), 8).mean()) if len(points) else 0.0


def _with_evident_traits(kind: Kind, form: str, figure: Figure) -> Kind:
    left, bottom, right, top = figure.area.bounds
    sole = figure.area.intersection(shapely.box(left, bottom, right, bottom + 4)).area / 4
    traits = {"stands"} if sole > 0.3 * (right - left) and bottom < figure.bounds[1] + 4 and form != "flat" else set()
    symmetry = kind.symmetry
    if form == "block" and traits and has_pitched_roof(figure.body):
        traits.add("roof")
    if form == "turned" and any(abs(hole.x - (left + right) / 2) > 0.2 * (right - left) for hole in _holes(figure)):
        traits |= {"handle", "hollow", "stands"}
    if form == "round" and "quadruped" not in kind.traits:
        hips = sorted(leg.root[0] for leg in find_legs(figure, 2).limbs)
        if len(hips) > 1 and hips[0] < figure.area.centroid.x < hips[-1]:
            facing = _likeness(figure) > 0.75 and (symmetry != "side" or face_of(figure))
            if top - bottom > (0.8 if facing else 1.15) * (right - left):
                traits |= {"stands", "biped"}
            elif hips[-1] - hips[0] > (0.3 if "biped" in kind.traits else 0.22) * (right - left):
                kind = kind._replace(traits=kind.traits - {"biped"})
                traits, symmetry = traits | {"stands", "quadruped"}, "side"
    if symmetry == "front" and kind.form is None and not face_of(figure):
        symmetry = "both"
    return kind._replace(symmetry=symmetry, traits=kind.traits | traits)


def _holes(figure: Figure) -> list[shapely.Point]:
    return [ring.centroid for piece in polygons(figure.area) for ring in piece.interiors]


def likeliest_form(kind: Kind, figure: Figure, gauge: Gauge | None) -> str:
    """The relief overrules a form that does not suit its depth. What is turned here may still prove too lopsided."""
    form = kind.form or (_evident_form(figure) if figure.cells else "round")
    if form == "turned" and not kind.form and _is_on_legs(figure):
        return "round"
    if not gauge or kind.traits & {"quadruped", "biped", "hollow"}:
        return form
    depth = gauge.depth("round")
    if depth < _FLAT and form != "block":
        return "flat"
    if form == "turned" and depth < _SHALLOW:
        return "round"
    if form == "block" and depth > _SHALLOW and _is_drum(figure):
        return "turned"
    if form == "round" and depth > _DEEP and _likeness(figure) > 0.9 and not (face_of(figure) or _is_on_legs(figure)):
        return "turned"
    return form


def _is_on_legs(figure: Figure) -> bool:
    left, bottom, right, top = figure.area.bounds
    return right - left > top - bottom and len(find_legs(figure, 2).limbs) > 1


def _is_drum(figure: Figure) -> bool:
    """Tall and symmetric, with sides that bulge or taper, and no door or window: more a barrel than a box."""
    left, bottom, right, top = figure.area.bounds
    outline, outer = filled(figure.area), grown(figure.area, -1)
    if top - bottom < right - left or _likeness(figure) < 0.92 or any(map(outer.contains, figure.cells[1:6])):
        return False
    _, lefts, rights = runs(outline.convex_hull, np.linspace(bottom, top, 12)[1:-1])
    return bool(np.ptp(rights - lefts) > 0.06 * (right - left)) and not has_pitched_roof(outline)


def _evident_form(figure: Figure) -> str:
    left, bottom, right, top = figure.bounds
    straight, area = straightness(joined(figure.edges)), filled(figure.area)
    if straight > 0.6 and area.area > 0.85 * area.convex_hull.area and widest(area)[1] > 35:
        return "block"
    if straight > 0.8:
        return "flat"
    # What has a face, or lies on its side, is more likely alive.
    return "turned" if top - bottom > 0.6 * (right - left) and not face_of(figure) else "round"


def _likeness(figure: Figure) -> float:
    """Of its left and right halves."""
    return overlap(figure.area, mirrored(figure.area, figure.area.centroid.x))


def _faces_us(figure: Figure, kind: Kind) -> bool:
    """Whether what is usually drawn from its side was drawn from the front or from above."""
    if kind.symmetry != "side" or (kind.name and not kind.traits & FACED):
        return False
    left, bottom, right, top = figure.area.bounds
    if (face := face_of(figure)) and abs(face.centroid.x - figure.area.centroid.x) < 0.12 * (right - left):
        return top - bottom > 0.7 * (right - left) and _likeness(figure) > 0.62
    if "wings" in kind.traits and len(figure.cells) > 2:  # spread to either side of a body
        one, other = figure.cells[:2]
        middle = figure.area.centroid.x
        apart = (one.centroid.x - middle) * (other.centroid.x - middle) < 0 and not one.dwithin(other, 6)
        if apart and other.area > max(0.6 * one.area, 0.2 * figure.area.area):
            return _likeness(figure) > 0.55
    if top - bottom > 0.6 * (right - left) and _likeness(figure) > 0.88 and _mirrored_marks(figure) > 0.75:
        return True
    if top - bottom < 0.8 * (right - left) or not kind.traits & {"wings", "quadruped"}:
        return False
    if "wings" in kind.traits:
        return _likeness(figure) > 0.7
    mane = grown(opened(filled(figure.area), 8), 4)
    return _likeness(figure) > 0.8 or (mane.area > 0 and overlap(mane, mirrored(mane, mane.centroid.x)) > 0.82)


def faces_left(figure: Figure) -> bool:
    """An animal's head is at the end that has more detail, and is higher."""
    left, bottom, right, top = figure.bounds
    middles = np.array([*(mark.mean(axis=0) for mark in figure.marks), *figure.dots]).reshape(-1, 2)
    upper = middles[middles[:, 1] > bottom + 0.4 * (top - bottom), 0]
    if not len(upper) and figure.cells:
        upper = np.array([figure.area.intersection(shapely.box(left, figure.area.centroid.y, right, top)).centroid.x])
    return bool(not len(upper) or np.median(upper) < (left + right) / 2)
