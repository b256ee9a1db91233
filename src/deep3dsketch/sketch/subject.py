"""Picking the main drawing out of the lines that the network finds in one view."""

from typing import NamedTuple

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from deep3dsketch.arrays import Floats, Ints, Mask
from deep3dsketch.sketch.maps import Maps, at
from deep3dsketch.sketch.polylines import transformed
from deep3dsketch.sketch.ridges import traced
from deep3dsketch.sketch.view import View

_FAINT, _SURE = 0.3, 0.55  # a line is followed down to the first, if it reaches the second somewhere
_CLUTTER = 0.55  # above even odds, as losing a stroke is worse than keeping a stray one
_LEAST_POINTS = 24  # in a drawing
_SAME_MIDDLE = 0.3  # marks whose middles agree within this share of a drawing's size belong to it
_STRAY = 0.06  # a speck further than this share from the drawing is dirt; a larger mark may lie further
_SAME_LINE = 3.0  # pixels between a line and itself in an earlier view
_MOST_DRAWINGS = 8
_CUT_OFF = 0.6  # how much a drawing counts if it runs off the picture


class Subject(NamedTuple):
    view: View
    maps: Maps
    edges: list[Floats]  # the main drawing's, in the view's pixels
    points: Floats  # (N, 2) of all the view's lines
    rejection: Floats  # (N,) the probability that each is no part of the main drawing
    other_drawings: float  # the length of their lines, over that of the main drawing's
    clutter: float  # likewise

    @property
    def box(self) -> Floats:
        """Left, top, right and bottom, in the picture."""
        points = np.concatenate(self.edges)
        reach = np.median(at(self.maps.width, points)) / 2 + 1
        corners = np.array([points.min(axis=0) - reach, points.max(axis=0) + reach])
        return transformed(corners, self.view.to_picture).ravel() + 0.5


def find_subject(view: View, maps: Maps, earlier: Subject | None, cut_off_counts: bool) -> Subject | None:
    """An `earlier`, wider view of the same picture saw more of the clutter, and so has a say."""
    labels, count = ndimage.label(maps.line > _FAINT, np.ones((3, 3)))
    sure = np.bincount(labels[maps.line > _SURE], minlength=count + 1) > 0
    edges = traced(maps.line, sure[labels]) if sure.any() else []
    lengths = np.array([len(edge) for edge in edges])
    if lengths.sum() < _LEAST_POINTS:
        return None
    points, owners = np.concatenate(edges), np.repeat(np.arange(len(edges)), lengths)
    rejection = at(maps.clutter, points)
    if earlier:
        there = transformed(points, np.linalg.solve(earlier.view.to_picture, view.to_picture))
        distances, nearest = KDTree(earlier.points).query(there)
        rejection = np.where(distances < _SAME_LINE, (rejection + earlier.rejection[nearest]) / 2, rejection)
    figure = (np.bincount(owners, rejection) / lengths < _CLUTTER)[owners]
    if figure.sum() < max(_LEAST_POINTS, 0.1 * len(points)):  # a box or a word alone is the drawing
        figure[:], rejection[:] = True, 0
        chosen = figure
    else:
        chosen = figure.copy()
        drawings = _drawings(points[figure], _marks(points[figure], view), at(maps.offset, points[figure]).T)
        main = max(drawings, key=lambda drawing: _weight(points[figure][drawing], view, cut_off_counts))
        chosen[figure] = main
    rejection[figure & ~chosen] = 1
    kept = [edges[index] for index in np.flatnonzero(np.bincount(owners, chosen) > lengths / 2)]
    others, clutter = (figure & ~chosen).sum() / chosen.sum(), (~figure).sum() / chosen.sum()
    return Subject(view, maps, kept, points, rejection, others, clutter) if kept else None


def _marks(points: Floats, view: View) -> Ints:
    """For each point, the number of the connected mark that it is part of."""
    cells = np.zeros((view.pixels.shape[0] // 2, view.pixels.shape[1] // 2), dtype=np.bool_)
    columns, rows = (points // 2).astype(int).clip(0, np.array(cells.shape[::-1]) - 1).T
    cells[rows, columns] = True
    marks: Ints = ndimage.label(cells, np.ones((3, 3)))[0][rows, columns] - 1
    return marks


def _drawings(points: Floats, marks: Ints, offsets: Floats) -> list[Mask]:
    """The points of each drawing. Each starts from the longest mark that is left."""
    lengths, index = np.bincount(marks), np.arange(marks.max() + 1)
    middles = np.stack([np.bincount(marks, axis) for axis in (points + offsets).T], axis=1) / lengths[:, None]
    lows, highs = np.full((len(index), 2), np.inf), np.full((len(index), 2), -np.inf)
    np.minimum.at(lows, marks, points)
    np.maximum.at(highs, marks, points)
    sizes, left = (highs - lows).max(axis=1), np.ones(len(index), dtype=np.bool_)
    drawings: list[Mask] = []
    while left.any() and len(drawings) < _MOST_DRAWINGS:
        member, seed = np.zeros_like(left), int((lengths * left).argmax())
        size = 2 * np.abs(np.array([lows[seed], highs[seed]]) - middles[seed]).max()
        grown = index == seed
        while (grown != member).any():
            member = grown
            low, high = lows[member].min(axis=0), highs[member].max(axis=0)
            size = max(size, (high - low).max())
            middle = np.average(middles[member], 0, lengths[member])
            agrees = np.linalg.norm(middles - middle, axis=1) < _SAME_MIDDLE * size
            within = ((lows > low) & (highs < high)).all(axis=1)
            near = np.maximum(lows - high, low - highs).max(axis=1) < _STRAY * size + 3 * sizes
            grown = member | (left & (within | (agrees & near)))
        drawings.append(member[marks])
        left &= ~member
    return drawings


def _weight(points: Floats, view: View, cut_off_counts: bool) -> float:
    low, high = points.min(axis=0), points.max(axis=0)
    rows, columns = view.inside
    cut_off = min(*(low - (columns.start, rows.start)), *((columns.stop, rows.stop) - high - 1)) < 2
    return float(np.linalg.norm(high - low) * np.sqrt(len(points))) * (_CUT_OFF if cut_off and cut_off_counts else 1)
