"""Which lines are no part of any drawing. The network suspects them, and their place on the page must bear it out."""

import numpy as np

from deep3dsketch.arrays import Floats, Ints, Mask
from deep3dsketch.sketch.ground import along_a_baseline, ground_among
from deep3dsketch.sketch.marks import Marks, means

_SUSPECT = 0.4  # the probability from which a line may be the ground
_SURE = 0.6  # and from which a mark that stands apart is clutter
_CERTAIN = 0.8
_WHOLE = 0.7  # of a frame's length
_STRAIGHT = 1.5  # pixels from its bounding box, for a frame that was not drawn by hand
_LETTER, _LETTER_GAP = 0.4, 12  # of the figure's size; pixels
_BELOW = 0.08  # of the figure's size
_LEAST_FIGURE = 0.1  # of all lines; with less, a box or a word alone is the drawing
_BY_THE_SIDE, _SLIVER = 0.2, 0.08  # of the picture


def surroundings(marks: Marks, edges: Ints, probability: Floats, widths: Floats, ink: Floats, settled: Mask) -> Mask:
    """The points of writing, boxes and the ground, given each point's edge, probability of clutter, pen and ink.

    Points that are `settled` as clutter do not condemn the rest of their mark, such as a wheel on the ground.
    """
    lines, of_edges = (
        np.split(marks.points, np.bincount(edges).cumsum()[:-1]),
        means(edges, np.maximum(settled, probability)),
    )
    suspect, rest = (of_edges > _SUSPECT)[edges], marks.mean(~settled)
    of_marks = np.where(rest > _LEAST_FIGURE, marks.mean(probability * ~settled) / rest.clip(_LEAST_FIGURE), 1)
    apart = _standing_apart(marks, of_marks, np.bincount(marks.owners, ~suspect))
    baseline = along_a_baseline(lines, of_edges)
    suspect |= baseline[edges]
    figure = marks.points[~suspect & ~apart[marks.owners]]
    if len(figure) < _LEAST_FIGURE * len(edges):
        return np.zeros_like(suspect)
    low, high = figure.min(axis=0), figure.max(axis=0)
    apart &= ((marks.lows < low) | (marks.highs > high)).any(axis=1)  # or else it is a window, or a label
    # A ground that a wider view has dealt with is not judged again by the stubs that are left of it.
    suspects = (baseline | (means(edges, suspect & ~apart[marks.owners]) > 0.5)) & (means(edges, settled) < 0.5)
    ground = ground_among(lines, suspects, means(edges, widths), means(edges, ink), figure)
    found: Mask = apart[marks.owners] | ground[edges]
    return found


def _standing_apart(marks: Marks, probability: Floats, trusted_lengths: Floats) -> Mask:
    """The marks that are clutter as a whole."""
    main = trusted_lengths.argmax()
    apart: Mask = probability > _SURE
    letters = (marks.sizes < _LETTER * marks.sizes[main]) & (probability > _SUSPECT / 2)
    if letters.any():  # those of a word are judged together
        words = marks.crowds(letters, _LETTER_GAP)
        lengths = marks.lengths[letters]
        apart[letters] |= (np.bincount(words, probability[letters] * lengths) > _SURE * np.bincount(words, lengths))[
            words
        ]
    # A frame that was drawn by hand is as often a screen's or a door's, unless it holds a whole drawing.
    frames = ((marks.lows < marks.lows[main]) & (marks.highs > marks.highs[main])).all(axis=1)
    inset = np.minimum(marks.points - marks.lows[marks.owners], marks.highs[marks.owners] - marks.points).min(axis=1)
    ruled = marks.mean(inset < _STRAIGHT) > 0.8
    apart &= ~frames | ruled | ((probability > _CERTAIN) & (trusted_lengths[main] > _WHOLE * marks.lengths))
    # So is a larger mark beside the rest, such as a suitcase under its handle.
    apart &= frames | (probability > _CERTAIN) | (marks.highs - marks.lows < marks.sizes[main]).any(axis=1)
    # The ground may be all that a trunk touches. `ground_among` parts them.
    (left, top), (right, bottom), near = marks.lows[main], marks.highs[main], _BELOW * marks.sizes[main]
    passing = (marks.lows[:, 0] < left - near) & (marks.highs[:, 0] > right + near)
    holding = (top < marks.lows[:, 1]) & (marks.lows[:, 1] < bottom + near) & (marks.highs[:, 1] > bottom - near)
    apart &= ~(passing & holding & (marks.highs[:, 1] - marks.lows[:, 1] > near))
    apart[main] = False
    return apart


def running_off(marks: Marks, frame: Floats) -> Mask:
    """The marks that reach the picture's edge, whose corners are `frame` (2, 2)."""
    return np.asarray(((marks.lows < frame[0] + 2) | (marks.highs > frame[1] - 2)).any(axis=1))


def photo_edges(marks: Marks, frame: Floats, inked: Mask) -> Mask:
    """The marks that run off a photo, and that no pen made (a shadow) or that lie along its side (a spine)."""
    low, high = ((corners - frame[0]) / (frame[1] - frame[0]) for corners in (marks.lows, marks.highs))
    sliver = ((high - low < _SLIVER) & ((high < _BY_THE_SIDE) | (low > 1 - _BY_THE_SIDE))).any(axis=1)
    found: Mask = running_off(marks, frame) & (sliver | (marks.mean(inked) < 0.5))
    return found
