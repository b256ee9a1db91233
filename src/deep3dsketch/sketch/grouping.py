"""Grouping a page's marks into drawings, by their distances and by where the network puts each one's middle."""

from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from deep3dsketch.arrays import Floats, Mask
from deep3dsketch.sketch.marks import Marks


class Reach(NamedTuple):
    """How far from a drawing a mark may lie and belong to it, in diagonals of the drawing."""

    any_mark: float
    beside: float  # a mark with the same middle
    stacked: float  # and above or below it, as a sail is to its hull
    speck: float  # added to twice a small mark's own size
    writing: float  # a mark that looks like it


ON_FLAT_PAPER, IN_A_PHOTO = Reach(0.06, 0.3, 0.3, 0.08, 0.06), Reach(0.03, 0.06, 0.15, 0.012, 0)

_SAME_MIDDLE = 0.25  # of the diagonal
_OWN_MIDDLE = 0.3  # two large marks whose middles lie this share of their distance apart are two drawings
_LARGE, _TWIN = 0.5, 0.7  # of the drawing's length; a twin is a drawing of its own wherever its middle is put
_WORD, _BRACKET, _WORD_GAP = 0.2, 0.55, 0.04  # of the diagonal
_LEAST_WORDS = 4
_DENSE = 1.7  # the length of a note's lines, over its diagonal
_MOST_DRAWINGS = 4
_CUT_OFF = 0.6  # how much a drawing counts if it runs off the picture
_RULE = 0.04  # and if it is this thin, as a notebook's margin rule is
_ANGLES = np.linspace(0, 2 * np.pi, 16, endpoint=False)
_DIRECTIONS = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)])


def main_drawing(marks: Marks, offsets: Floats, cut_off: Mask, reach: Reach) -> Mask:
    """Its marks. `offsets` (2, N) lead from each point to the middle of its drawing."""
    middles = np.stack([marks.mean(axis) for axis in marks.points.T + offsets], axis=1)
    left = np.ones_like(cut_off)
    drawings: list[Mask] = []
    while left.any() and len(drawings) < _MOST_DRAWINGS:
        seed = int((marks.lengths * (marks.sizes + 1) * left).argmax())
        drawings.append(_grown(marks, seed, left, middles, cut_off & ~cut_off[seed], reach))
        left = left & ~drawings[-1]

    def weight(member: Mask) -> float:
        # Writing is dense, so the longest mark counts as well as all the ink.
        ink = np.sqrt(marks.lengths[member].sum() * marks.sizes[member].max())
        narrow, wide = np.sort(marks.highs[member].max(axis=0) - marks.lows[member].min(axis=0))
        share = _RULE if narrow < _RULE * wide else _CUT_OFF if cut_off[member].any() else 1
        return float(_diagonal(marks, member) * ink * share)

    return max(drawings, key=weight)


def _diagonal(marks: Marks, member: Mask) -> float:
    return float(np.linalg.norm(marks.highs[member].max(axis=0) - marks.lows[member].min(axis=0)))


def _grown(marks: Marks, seed: int, left: Mask, middles: Floats, cut_off: Mask, reach: Reach) -> Mask:
    """Take in what lies within the drawing's convex hull or near it, unless that looks like writing."""
    member: Mask = np.arange(len(left)) == seed
    centres, sizes, writing = (marks.lows + marks.highs) / 2, marks.sizes, None
    while (left & ~member).any():
        own, size = marks.points[member[marks.owners]], _diagonal(marks, member)
        within = (centres @ _DIRECTIONS <= (own @ _DIRECTIONS).max(axis=0)).all(axis=1) & ~cut_off
        writing = _is_writing(marks, left & ~within, size) if writing is None else writing
        gaps, others = np.full(len(left), np.inf), (left & ~member)[marks.owners]
        np.minimum.at(gaps, marks.owners[others], KDTree(own).query(marks.points[others])[0])
        low, high = own.min(axis=0), own.max(axis=0)
        apart = np.linalg.norm(middles - np.average(middles[member], 0, marks.lengths[member]), axis=1)
        rival = (marks.lengths > _LARGE * marks.lengths[seed]) & (
            apart > _OWN_MIDDLE * np.linalg.norm(centres - (low + high) / 2, axis=1)
        )
        rival |= (marks.lengths > _TWIN * marks.lengths[seed]) & (sizes > _TWIN * size)
        agrees = (apart < _SAME_MIDDLE * np.maximum(size, sizes)) & ~rival & ~cut_off
        stacked = np.abs(centres[:, 0] - (low[0] + high[0]) / 2) < (high[0] - low[0]) / 2
        shares = np.where(agrees, np.where(stacked, reach.stacked, reach.beside), reach.any_mark)
        shares[writing] = reach.writing
        # The smaller a mark, the nearer it must be.
        near = gaps <= np.minimum(shares * np.maximum(size, sizes), 2 * sizes + reach.speck * size)
        grown = member | (left & (within | near))
        if (grown == member).all():
            break
        member = grown
    return member


def _is_writing(marks: Marks, among: Mask, drawing_size: float) -> Mask:
    """Dense crowds of small marks, with their arrows and brackets. The pieces of a broken line string out."""
    small = among & (marks.sizes < _BRACKET * drawing_size)
    writing = np.zeros_like(small)
    if small.sum() >= _LEAST_WORDS:
        crowds = np.full(len(small), -1)
        crowds[small] = marks.crowds(small, _WORD_GAP * drawing_size)
        words = np.bincount(crowds[small], marks.sizes[small] < _WORD * drawing_size)
        for number in np.flatnonzero(words >= np.maximum(_LEAST_WORDS, 0.7 * np.bincount(crowds[small]))):
            crowd = crowds == number
            writing[crowd] = marks.lengths[crowd].sum() > _DENSE * _diagonal(marks, crowd)
    return writing
