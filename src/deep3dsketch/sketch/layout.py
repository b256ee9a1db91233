"""Finding the several views on one page, from the boxes (M, 4) of its marks: left, top, right and bottom."""

from itertools import combinations

import numpy as np
import shapely

from deep3dsketch.arrays import Floats, Ints
from deep3dsketch.errors import InputError
from deep3dsketch.geometry.polygons import clusters

_TOUCHING = 0.004  # of the page's diagonal
_MAJOR = 0.17  # of the largest drawing's diagonal: anything less is a detail or a letter
_MOST_MAJOR = 12
_NEAR = 0.1  # of a drawing's diagonal: how far its loose pieces may lie from it
_LINED_UP, _BESIDE, _ABOVE = 0.78, 0.05, 0.12  # of two views' shared length: their overlap, and the least gaps


def views_among(boxes: Floats, count: int) -> list[Ints]:
    """The marks of each drawing, in reading order."""
    major, minor = _groups(boxes)
    while count < len(major) <= _MOST_MAJOR:
        i, j = min(combinations(range(len(major)), 2), key=lambda pair: _gap(boxes, major[pair[0]], major[pair[1]]))
        if _gap(boxes, major[i], major[j]) > _NEAR * _diagonal(boxes, both := np.append(major[i], major[j])):
            break
        major = [both, *(group for index, group in enumerate(major) if index not in (i, j))]
    if len(major) != count:
        advice = "leave a gap between them" if len(major) < count else "name each, or give each its own file"
        raise InputError(f"the layout names {count} views, but the page holds {len(major)}; {advice}")
    views = list(major)
    for group in minor:
        gaps = [_gap(boxes, group, each) for each in major]
        if min(gaps) < _NEAR * _diagonal(boxes, major[nearest := int(np.argmin(gaps))]):
            views[nearest] = np.append(views[nearest], group)
    around = np.array([box_around(boxes[group]) for group in major])
    middles = around[:, 1::2].mean(axis=1)
    level = (around[:, 1] <= middles[:, None]) & (middles[:, None] <= around[:, 3])
    rows = np.where(level | level.T, middles, np.inf).min(axis=1)
    return [np.sort(views[index]) for index in np.lexsort((around[:, 0], rows))]


def seems_several_views(boxes: Floats) -> bool:
    """Two or three drawings, of which two are lined up as views are."""
    major, _ = _groups(boxes)
    if len(major) > 3:
        return False
    for one, other in combinations((box_around(boxes[group]).reshape(2, 2) for group in major), 2):
        shared = np.minimum(one[1], other[1]) - np.maximum(one[0], other[0])
        spans = np.maximum(one[1], other[1]) - np.minimum(one[0], other[0])
        if ((shared > _LINED_UP * spans) & (-shared[::-1] > spans * (_ABOVE, _BESIDE))).any():
            return True
    return False


def box_around(boxes: Floats) -> Floats:
    return np.concatenate([boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)])


def _groups(boxes: Floats) -> tuple[list[Ints], list[Ints]]:
    """The marks grouped until no two groups' boxes touch: the large groups, and the small."""
    every = np.arange(len(boxes))
    reach = _TOUCHING * _diagonal(boxes, every) + 1e-12
    # The largest mark first takes in what lies within it, or a scribble's strokes would all be compared in pairs.
    largest = boxes[np.prod(boxes[:, 2:] - boxes[:, :2], axis=1).argmax()]
    within = ((boxes[:, :2] <= largest[2:]) & (boxes[:, 2:] >= largest[:2])).all(axis=1)
    groups = [every[within], *every[~within, None]]
    while True:
        around = np.array([box_around(boxes[group]) for group in groups]) + np.array([0, 0, reach, reach]) / 2
        if len(linked := clusters(shapely.box(*around.T), reach / 2)) == len(groups):
            break
        groups = [np.concatenate([groups[index] for index in each]) for each in linked]
    sizes = np.array([_diagonal(boxes, group) for group in groups])
    large = sizes >= _MAJOR * sizes.max()
    return [groups[index] for index in np.flatnonzero(large)], [groups[index] for index in np.flatnonzero(~large)]


def _diagonal(boxes: Floats, group: Ints) -> float:
    left, top, right, bottom = box_around(boxes[group])
    return float(np.hypot(right - left, bottom - top))


def _gap(boxes: Floats, one: Ints, other: Ints) -> float:
    first, second = box_around(boxes[one]), box_around(boxes[other])
    return float(np.hypot(*np.maximum(first[:2] - second[2:], second[:2] - first[2:]).clip(0)))
