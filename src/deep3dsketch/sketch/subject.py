"""Picking the main drawing out of the lines that the network finds in one view."""

from typing import NamedTuple

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from deep3dsketch.arrays import Floats, Mask
from deep3dsketch.geometry.masks import dilated, over_squares
from deep3dsketch.sketch.clutter import photo_edges, running_off, surroundings
from deep3dsketch.sketch.grouping import IN_A_PHOTO, ON_FLAT_PAPER, main_drawing
from deep3dsketch.sketch.maps import Maps, at
from deep3dsketch.sketch.marks import Marks, means
from deep3dsketch.sketch.polylines import transformed
from deep3dsketch.sketch.ridges import traced
from deep3dsketch.sketch.view import View

_FAINT, _SURE = 0.3, 0.55  # a line is followed down to the first, if it reaches the second somewhere
_FAINTEST = 0.05  # or to this along the silhouette, where the network is unsure of a fill's edge
_IN_PAINT = 0.1  # more is asked of a line there, since crayon's streaks look like lines
_LEAST_POINTS = 24  # in a drawing
_SAME_LINE = 3.0  # pixels between a line and itself in an earlier view
_MOST_ZOOM = 4  # a view that was wider than this saw too little to have a say
_LEAST_CONTRAST = 10  # levels, in a photo: less is grain, or what is left of a shadow's edge
_LEAST_PEN = 0.5  # pixels
_CUT = 3  # pixels to either side of a line


class Subject(NamedTuple):
    view: View
    maps: Maps
    edges: list[Floats]  # the main drawing's, in the view's pixels
    points: Floats  # (N, 2) of all the view's lines
    rejected: Mask  # (N,) those that are no part of the main drawing
    other_drawings: float  # the length of their lines, over that of the main drawing's
    clutter: float  # likewise
    drawn: Mask  # (N,) those of the points that belong to any drawing

    @property
    def box(self) -> Floats:
        """Left, top, right and bottom, in the picture."""
        points = np.concatenate(self.edges)
        reach = np.median(at(self.maps.width, points)) / 2 + 1
        corners = np.array([points.min(axis=0) - reach, points.max(axis=0) + reach])
        return transformed(corners, self.view.to_picture).ravel() + 0.5


def find_subject(view: View, maps: Maps, flat: bool, earlier: Subject | None = None) -> Subject | None:
    """What an `earlier`, wider view of the same picture left out stays out, since it saw more of it."""
    edges = _edges(view, maps, flat)
    lengths = np.array([len(edge) for edge in edges])
    if lengths.sum() < _LEAST_POINTS:
        return None
    points, owners = np.concatenate(edges), np.repeat(np.arange(len(edges)), lengths)
    marks, frame = Marks.of(points), np.array([[part.start, part.stop - 1] for part in view.inside[::-1]]).T
    settled, new = _seen_before(points, view, earlier)
    widths = at(maps.width, points)
    if not flat:
        settled |= photo_edges(marks, frame, widths > _LEAST_PEN)[marks.owners]
        # Ruling is plainer from afar, where more of it shows.
        settled |= new & np.array([_is_level_or_upright(edge) for edge in edges])[owners]
    clutter = settled | surroundings(marks, owners, at(maps.clutter, points), widths, _ink(view, points), settled)
    figure = means(owners, clutter)[owners] < 0.5
    if not figure.any():
        return None
    marks, chosen = Marks.of(points[figure]), figure.copy()
    cut_off, reach = running_off(marks, frame) & (not flat), ON_FLAT_PAPER if flat else IN_A_PHOTO
    chosen[figure] = main_drawing(marks, at(maps.offset, marks.points), cut_off, reach)[marks.owners]
    if chosen.sum() < _LEAST_POINTS:
        return None
    kept = [edges[index] for index in np.unique(owners[chosen])]
    others, rest = (figure & ~chosen).sum() / chosen.sum(), (~figure).sum() / chosen.sum()
    return Subject(view, maps, kept, points, ~chosen, others, rest, figure)


def _edges(view: View, maps: Maps, flat: bool) -> list[Floats]:
    band = maps.line > _FAINT
    peaks = maps.line > _SURE + _IN_PAINT * maps.paint.repeat(2, axis=0).repeat(2, axis=1)
    if flat:
        band |= _silhouette(view) & (maps.line > np.maximum(_FAINTEST, 0.6 * over_squares(np.maximum, maps.line, 3)))
    else:  # what lies beyond a photo is made up
        band, seen = np.zeros_like(band), band
        band[view.inside] = seen[view.inside]
        levels = np.minimum.reduce(list(view.pixels.transpose(2, 0, 1)))
        peaks &= over_squares(np.maximum, levels, 5) - ~over_squares(np.maximum, ~levels, 5) > _LEAST_CONTRAST
    labels, count = ndimage.label(band, np.ones((3, 3)))
    sure = np.bincount(labels[band & peaks], minlength=count + 1) > 0
    return traced(maps.line, sure[labels]) if sure.any() else []


def _silhouette(view: View) -> Mask:
    """Where flat paper that reaches the view's corner ends."""
    bare = np.abs(view.pixels - view.pixels[0, 0].astype(np.int16)) < _LEAST_CONTRAST
    labels, _ = ndimage.label(bare[..., 0] & bare[..., 1] & bare[..., 2])
    paper = labels == labels[0, 0]
    return dilated(paper, 2) & dilated(~paper, 2)


def _ink(view: View, points: Floats) -> Floats:
    """How much darker than the paper a short upright cut through each point is. It measures a level line's weight."""
    cuts = points[:, None] + np.arange(-_CUT, _CUT + 1)[:, None] * (0, 1)
    levels = at(view.pixels.transpose(2, 0, 1), cuts.reshape(-1, 2), 1).min(axis=0).reshape(len(points), -1)
    return np.asarray((levels.max(axis=1, keepdims=True) - levels).sum(axis=1, dtype=np.float32))


def _seen_before(points: Floats, view: View, earlier: Subject | None) -> tuple[Mask, Mask]:
    """The points that the earlier view rejected, and those where it saw no line."""
    if not earlier or earlier.view.to_picture[0, 0] > _MOST_ZOOM * view.to_picture[0, 0]:
        return np.zeros(len(points), dtype=np.bool_), np.zeros(len(points), dtype=np.bool_)
    there = transformed(points, np.linalg.solve(earlier.view.to_picture, view.to_picture))
    distances, nearest = KDTree(earlier.points).query(there)
    return earlier.rejected[nearest] & (distances < _SAME_LINE), distances >= _SAME_LINE


def _is_level_or_upright(edge: Floats) -> bool:
    across, along = np.sort(np.ptp(edge, axis=0))
    return bool(across < 0.1 * along + 0.5)
