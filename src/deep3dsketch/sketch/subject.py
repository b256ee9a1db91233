"""Picking the main drawing out of a page that also holds notes, specks, its own edges or other drawings."""

from typing import NamedTuple

import numpy as np
from scipy import ndimage
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from deep3dsketch.arrays import Floats, Ints, Mask

# All as shares of the drawing's diagonal.
_STACKED = 0.15  # a mark this close above or below belongs to the drawing, as a sail does to its hull
_BESIDE = 0.06
_BREAK = 0.012  # marks this close are one broken line
_LETTER, _LETTER_GAP = 0.16, 0.04
_SPECK = 0.02
_MOST_MARKS, _MOST_POINTS = 800, 4000
_ANGLES = np.linspace(0, 2 * np.pi, 16, endpoint=False)
_DIRECTIONS = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)])


class Subject(NamedTuple):
    mask: Mask
    left_out: float  # the share of the page's marks, specks and edges aside


class _Marks(NamedTuple):
    """The page's connected marks, largest first. Places are (row, column)."""

    boxes: Floats  # (M, 4): top, left, bottom, right
    areas: Ints
    clumps: Ints
    points: Floats  # some pixels of each mark
    owners: Ints  # each point's mark


def main_drawing(page: Mask) -> Subject | None:
    labels, count = ndimage.label(page, np.ones((3, 3)))
    pixels = np.flatnonzero(page)
    pixel_labels = labels.ravel()[pixels]
    areas, slices = np.bincount(pixel_labels), ndimage.find_objects(labels)
    found = np.argsort(-areas, kind="stable")[: min(count, _MOST_MARKS)]
    spans = (slices[label - 1] for label in found)
    boxes = np.array([(y.start, x.start, y.stop, x.stop) for y, x in spans], dtype=float).reshape(-1, 4)
    on_page = ~_is_page_edge(boxes, page.shape)
    found, boxes = found[on_page], boxes[on_page]
    keep = np.zeros(count + 1, dtype=np.bool_)
    keep[found] = True
    if len(found) < 2:
        return Subject(keep[labels], 0.0) if len(found) else None

    index = np.full(count + 1, -1)
    index[found] = np.arange(len(found))
    pixels, owners = pixels[keep[pixel_labels]], index[pixel_labels[keep[pixel_labels]]]
    firsts = np.unique(owners, return_index=True)[1]
    nearby = ndimage.maximum_filter(keep[labels], int(_BREAK * _diagonal(_around(boxes))) | 1)
    clumps = ndimage.label(nearby)[0].ravel()[pixels[firsts]]
    some = np.concatenate([firsts, np.arange(0, len(pixels), len(pixels) // _MOST_POINTS + 1)])
    points = np.stack(np.unravel_index(pixels[some], page.shape), axis=1) + 0.5
    marks = _Marks(boxes, areas[found], clumps, points, owners[some])
    keep[found] = chosen = _grown(marks, _seed(marks, page.shape), _touches_edge(boxes, page.shape))
    counted = chosen | (_diagonal(boxes) > _SPECK * _diagonal(_around(boxes[chosen])))
    return Subject(keep[labels], 1 - marks.areas[chosen].sum() / marks.areas[counted].sum())


def _diagonal(boxes: Floats) -> Floats:
    diagonal: Floats = np.linalg.norm(boxes[..., 2:] - boxes[..., :2], axis=-1)
    return diagonal


def _around(boxes: Floats) -> Floats:
    return np.concatenate([boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)])


def _touches_edge(boxes: Floats, page: tuple[int, ...]) -> Mask:
    return np.asarray(((boxes[..., :2] < 1) | (boxes[..., 2:] > np.subtract(page, 1))).any(axis=-1))


def _is_page_edge(boxes: Floats, page: tuple[int, ...]) -> Mask:
    """A long sliver along the picture's side that runs off it: a spine, a margin rule, the rim of the sheet."""
    low, high = boxes[:, :2] / page, boxes[:, 2:] / page
    by_the_side = ((high - low < 0.08) & ((high < 0.2) | (low > 0.8))).any(axis=1)
    edge: Mask = by_the_side & _touches_edge(boxes, page) & ((high - low).max(axis=1) > 0.3)
    return edge


def _seed(marks: _Marks, page: tuple[int, ...]) -> Mask:
    """The largest clump. Writing is dense, so a clump's longest mark counts as well as its ink."""
    sizes = _diagonal(marks.boxes)

    def weight(member: Mask) -> float:
        box = _around(marks.boxes[member])
        cut_off = 0.6 if _touches_edge(box, page) else 1
        return float(_diagonal(box) * np.sqrt(marks.areas[member].sum() * sizes[member].max()) * cut_off)

    clump: Mask = max((marks.clumps == number for number in np.unique(marks.clumps)), key=weight)
    # An arrow can tie a note to the drawing, so a mark that outweighs the rest of its clump stands alone.
    largest: Mask = np.arange(len(clump)) == clump.argmax()
    return largest if marks.areas[largest].sum() > 0.45 * marks.areas[clump].sum() else clump


def _grown(marks: _Marks, seed: Mask, cut_off: Mask) -> Mask:
    """Take in what lies within the drawing or near it, unless that looks like writing."""
    boxes, sizes = marks.boxes, _diagonal(marks.boxes)
    middles = (boxes[:, :2] + boxes[:, 2:]) / 2 @ _DIRECTIONS
    chosen, writing = seed, None
    while not chosen.all():
        inside, box = chosen[marks.owners], _around(boxes[chosen])
        size = float(_diagonal(box))
        within = chosen | (middles <= (marks.points[inside] @ _DIRECTIONS).max(axis=0)).all(axis=1)
        if writing is None:
            writing = np.zeros_like(seed)
            writing[~within] = _is_writing(boxes[~within], marks.areas[~within] / marks.areas[within].sum(), size)
        gaps = np.full(len(boxes), np.inf)
        np.minimum.at(gaps, marks.owners[~inside], KDTree(marks.points[inside]).query(marks.points[~inside])[0])
        shared = np.minimum(boxes[:, 3], box[3]) - np.maximum(boxes[:, 1], box[1])
        stacked = shared > 0.5 * np.minimum(boxes[:, 3] - boxes[:, 1], box[3] - box[1])
        # The smaller a mark, the nearer it must be.
        reach = np.minimum(
            np.where(stacked & ~cut_off, _STACKED, _BESIDE) * np.maximum(size, sizes), 2 * sizes + _BREAK * size
        )
        grown = within | ((gaps <= reach) & ~writing)
        if (grown == chosen).all():
            break
        chosen = grown
    return chosen


def _is_writing(boxes: Floats, shares: Floats, drawing_size: float) -> Mask:
    """Clusters of many small marks that are not plain dashes, with the arrows and brackets beside them."""
    if len(boxes) < 4:
        return np.zeros(len(boxes), dtype=np.bool_)
    sizes, sides = _diagonal(boxes) / drawing_size, boxes[:, 2:] - boxes[:, :2]
    counted = sizes > _SPECK / 2
    letters = counted & (sizes < _LETTER) & (sides.min(axis=1) > 0.35 * sides.max(axis=1)) & (shares < 0.05)
    apart = np.maximum(boxes[:, None, :2] - boxes[:, 2:], boxes[:, :2] - boxes[:, None, 2:]).clip(0)
    _, cluster = connected_components(np.linalg.norm(apart, axis=2) < _LETTER_GAP * drawing_size)
    letter_count, mark_count = np.bincount(cluster, letters)[cluster], np.bincount(cluster, counted)[cluster]
    # Letters are written close together; the pieces of a broken line string out.
    neighbours = (np.linalg.norm(apart, axis=2) < 2 * _LETTER_GAP * drawing_size) @ letters.astype(int)
    crowded = np.bincount(cluster, neighbours * letters)[cluster] >= 4 * letter_count
    writing: Mask = (letter_count >= 4) & (letter_count >= 0.5 * mark_count) & crowded & (sizes < 0.5)
    return writing
