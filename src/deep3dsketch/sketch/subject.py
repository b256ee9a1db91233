"""Picking the main drawing out of a page that also holds notes, specks, its own edges or other drawings."""

from typing import NamedTuple

import numpy as np
from scipy import ndimage
from scipy.sparse.csgraph import connected_components

from deep3dsketch.arrays import Floats, Mask

# All as shares of the drawing's diagonal.
_NEAR = 0.13  # a stroke this close belongs to the drawing
_LETTER = 0.16
_LETTER_GAP = 0.04
_SPECK = 0.02
_MOST_MARKS = 800


class Subject(NamedTuple):
    mask: Mask
    left_out: float  # the share of the page's marks, specks and edges aside


def main_drawing(marks: Mask) -> Subject | None:
    labels, count = ndimage.label(marks, np.ones((3, 3)))
    if not count:
        return None
    all_areas = np.bincount(labels[marks])[1:]
    found = np.argsort(-all_areas, kind="stable")[:_MOST_MARKS]
    slices = ndimage.find_objects(labels)
    boxes = np.array(
        [[slices[i][0].start, slices[i][1].start, slices[i][0].stop, slices[i][1].stop] for i in found], float
    )
    on_page = ~_is_page_edge(boxes, marks.shape)
    if not on_page.any():
        return None
    found, boxes = found[on_page], boxes[on_page]
    areas = all_areas[found]
    chosen = _grown(boxes, areas, marks.shape)
    keep = np.zeros(count + 1, dtype=np.bool_)
    keep[found[chosen] + 1] = True
    counted = chosen | (_diagonal(boxes) > _SPECK * _diagonal(_around(boxes[chosen])))
    return Subject(keep[labels], 1 - areas[chosen].sum() / areas[counted].sum())


def _diagonal(boxes: Floats) -> Floats:
    """Boxes are (..., 4): top, left, bottom, right."""
    diagonal: Floats = np.linalg.norm(boxes[..., 2:] - boxes[..., :2], axis=-1)
    return diagonal


def _around(boxes: Floats) -> Floats:
    return np.concatenate([boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)])


def _gap(one: Floats, other: Floats) -> Floats:
    apart = np.maximum(one[..., :2] - other[..., 2:], other[..., :2] - one[..., 2:])
    gap: Floats = np.linalg.norm(apart.clip(0), axis=-1)
    return gap


def _touches_edge(boxes: Floats, page: tuple[int, ...]) -> Mask:
    touches: Mask = ((boxes[:, :2] < 1) | (boxes[:, 2:] > np.subtract(page, 1))).any(axis=1)
    return touches


def _is_page_edge(boxes: Floats, page: tuple[int, ...]) -> Mask:
    """A sliver that runs off the picture and is long: a spine, a margin rule, the side of the sheet."""
    extent = (boxes[:, 2:] - boxes[:, :2]) / page
    sliver: Mask = _touches_edge(boxes, page) & (extent.min(axis=1) < 0.08) & (extent.max(axis=1) > 0.3)
    return sliver


def _grown(boxes: Floats, areas: Floats, page: tuple[int, ...]) -> Mask:
    """Start from the largest mark, and take in what lies within it or near it, unless that looks like writing."""
    sizes = _diagonal(boxes)
    seed = np.argmax(sizes * np.sqrt(areas) * np.where(_touches_edge(boxes, page), 0.6, 1))
    centres = (boxes[:, :2] + boxes[:, 2:]) / 2
    middles = np.hstack([centres, centres])
    chosen = _gap(middles, boxes[seed]) == 0
    writing = np.zeros_like(chosen)
    writing[~chosen] = _is_writing(boxes[~chosen], areas[~chosen] / areas[seed], float(sizes[seed]))
    while True:
        box = _around(boxes[chosen])
        size = _diagonal(box)
        # A drawing made of short dashes starts small, so its reach cannot come from its size alone.
        reach = np.minimum(_NEAR * size, 2 * sizes) + _SPECK * size
        joining = ~chosen & ((_gap(middles, box) == 0) | (~writing & (_gap(boxes, box) <= reach)))
        if not joining.any():
            return chosen
        chosen |= joining


def _is_writing(boxes: Floats, shares: Floats, drawing_size: float) -> Mask:
    """Clusters of many small marks that are not plain dashes, with the arrows and brackets beside them."""
    if len(boxes) < 4:
        return np.zeros(len(boxes), dtype=np.bool_)
    sizes = _diagonal(boxes) / drawing_size
    sides = boxes[:, 2:] - boxes[:, :2]
    letters = (
        (sizes > _SPECK / 2) & (sizes < _LETTER) & (sides.min(axis=1) > 0.35 * sides.max(axis=1)) & (shares < 0.05)
    )
    _, cluster = connected_components(_gap(boxes[:, None], boxes[None]) < _LETTER_GAP * drawing_size)
    letter_count = np.bincount(cluster, letters)[cluster]
    writing: Mask = (letter_count >= 4) & (letter_count >= 0.5 * np.bincount(cluster)[cluster]) & (sizes < 0.5)
    return writing
