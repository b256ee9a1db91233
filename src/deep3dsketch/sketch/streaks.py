"""Telling a crayon's streaks from lines. The network sees too little of a fill to be sure of its colour."""

import numpy as np
from scipy import ndimage

from deep3dsketch.arrays import Floats, Mask, Pixels
from deep3dsketch.sketch.maps import Maps, at
from deep3dsketch.sketch.marks import means
from deep3dsketch.sketch.pigments import FAINTEST, is_tint
from deep3dsketch.sketch.polylines import normals_along

_ACROSS, _ALONG = np.mgrid[2:7:2, -4:5:4].reshape(2, -1, 1, 1)  # pixels from a line's edge to the places beside it
_LEVELS = 12  # in a bin of the histogram
_COMMON = 12, 0.01  # samples, and share of the paint, that have a fill's colour
_SOME, _MOSTLY = 2, 0.5  # of the places on a side, and of an edge's points


def without_streaks(edges: list[Floats], maps: Maps, pixels: Pixels, paper: Floats) -> list[Floats]:
    """A streak has a fill's colour, and uneven tints of that colour on both its sides."""
    points, owners = np.concatenate(edges), np.arange(len(edges)).repeat([len(edge) for edge in edges])
    channels, normals = pixels.transpose(2, 0, 1), normals_along(edges)
    own = at(channels, points, 1).T
    is_streak, on_rim = _is_a_fill(own, maps, pixels), np.zeros(len(points), dtype=np.bool_)
    for side in (normals, -normals):
        places = points + side * (_ACROSS + at(maps.width, points)[:, None] / 2) + side[:, ::-1] * (1, -1) * _ALONG
        tints = at(channels, places, 1).T - paper
        strengths, painted = np.abs(tints).max(axis=2), at(maps.paint, places).T > 0.3
        on_rim |= ~painted.any(axis=0)
        alike = is_tint(tints, own - paper) & (strengths > FAINTEST) & painted
        uneven = np.abs(strengths - np.median(strengths, axis=0)) > FAINTEST
        is_streak &= (alike.sum(axis=0) >= _SOME) & (uneven.sum(axis=0) >= _SOME)
    if on_rim.any():  # a dense drawing has its pen's colour all over
        is_streak &= np.abs(own - np.median(own[on_rim], axis=0)).max(axis=1) > 2 * FAINTEST
    return [edge for edge, share in zip(edges, means(owners, is_streak), strict=True) if share < _MOSTLY] or edges


def _is_a_fill(colours: Pixels, maps: Maps, pixels: Pixels) -> Mask:
    """Whether each colour (N, 3) is common in the paint, away from the lines."""
    clear = (maps.paint > 0.5) & (ndimage.maximum_filter(maps.line, 3)[::2, ::2] < 0.5)
    counts = np.zeros((255 // _LEVELS + 1,) * 3)
    np.add.at(counts, tuple(pixels[::2, ::2][clear].T // _LEVELS), 1)
    near = 27 * ndimage.uniform_filter(counts, 3, mode="constant")[tuple(colours.T // _LEVELS)]
    return np.asarray(near > max(_COMMON[0], _COMMON[1] * clear.sum()))
