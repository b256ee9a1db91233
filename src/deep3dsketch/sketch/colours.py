"""The width and colour of each of a subject's strokes, and what it is coloured in with."""

import numpy as np
from scipy.spatial import KDTree

from deep3dsketch.arrays import Floats, Pixels
from deep3dsketch.sketch.drawing import Paint, Stroke
from deep3dsketch.sketch.maps import at
from deep3dsketch.sketch.marks import means
from deep3dsketch.sketch.paper import Paper, as_colour
from deep3dsketch.sketch.polylines import joined, normals_along
from deep3dsketch.sketch.streaks import without_streaks
from deep3dsketch.sketch.subject import Subject
from deep3dsketch.sketch.view import view_of

_THINNEST = 0.35  # pixels
_BLEND = 0.15  # how far an edge's colour may lie from a blend of its sides', over their difference
_FULL_COVER = 1.5  # pixels: a thinner line is paler in the view than its ink is
_DIMMEST_WHITE = 70  # a photo's paper is taken for white if it is at least this light
_STRONGEST_CAST = 1.45  # between two channels of a light; the rest is the colour of the paper itself
_DIMMEST_LIGHT = 0.62  # that is made up for where the paper is dark
_RIM = 3  # samples around a view, where the drawing does not reach
_LEAST_PAINT, _MOST_PLACES = 12, 1000  # places in the network's map


def coloured(subject: Subject, paper: Paper) -> tuple[list[Stroke], Paint | None]:
    view, maps = subject.view, subject.maps
    pixels, blank = (view.pixels, np.array(paper.colour, dtype=float)) if paper.flat else _in_white_light(subject)
    is_coloured_in = _is_coloured_in(subject)
    edges = without_streaks(subject.edges, maps, pixels, blank) if is_coloured_in else subject.edges
    strokes = _strokes(joined(edges), maps.width, pixels.transpose(2, 0, 1), blank)
    painted = (maps.paint > 0.5).repeat(2, axis=0).repeat(2, axis=1) & is_coloured_in
    if paper.alpha:  # a cut-out is filled wherever it is opaque, even with white
        painted |= view_of(paper.alpha, view.box, (0, 0, 0)).pixels[..., 0] > 127
    rgba = np.dstack([pixels, painted * np.uint8(255)])
    paint = Paint(rgba, paper.to_page @ view.to_picture, as_colour(blank), photographed=not paper.flat)
    return strokes, paint if painted.any() else None


def _in_white_light(subject: Subject) -> tuple[Pixels, Floats]:
    """A photo's pixels and the colour of its paper, without the light's tint or dimness."""
    samples, bare = subject.view.pixels[::4, ::4], subject.maps.paint[::2, ::2] < 0.5
    bare[:_RIM] = bare[-_RIM:] = bare[:, :_RIM] = bare[:, -_RIM:] = True  # dark paper looks much like paint
    blank = np.median(samples[bare], axis=0)
    if blank.min() > _DIMMEST_WHITE:
        gain = 255 / np.maximum(blank, blank.max() / _STRONGEST_CAST)
    else:  # nothing is white, but no colour is brighter than the light
        gain = np.full(3, 255 / max(np.percentile(samples.max(axis=2), 99.5), 255 * _DIMMEST_LIGHT))
    return (subject.view.pixels * gain.astype(np.float32)).clip(0, 255).astype(np.uint8), blank * gain


def _strokes(lines: list[Floats], width_map: Floats, channels: Pixels, blank: Floats) -> list[Stroke]:
    """All lines in one pass, since most are short."""
    lengths = np.array([len(line) for line in lines])
    points, owners, firsts = np.concatenate(lines), np.arange(len(lines)).repeat(lengths), lengths.cumsum() - lengths
    widths, middle = means(owners, at(width_map, points)), at(channels, points, 1).astype(int)

    # Where no pen went, the colour along a line lies between those of its two sides.
    steps = normals_along(lines) * (widths[owners, None] / 2 + 2)
    left, right = (at(channels, points + side * steps, 1).astype(int) for side in (-1, 1))
    beyond = np.maximum(np.minimum(left, right) - middle, middle - np.maximum(left, right)).max(axis=0)
    widths[means(owners, beyond < _BLEND * np.abs(left - right).max(axis=0) - 3) > 0.6] = 0

    # The stronger colours along a line hold least paper.
    differences = middle.T - blank
    strong = differences[np.lexsort((np.abs(differences).sum(axis=1), owners))[firsts + 3 * lengths // 4]]
    cover = np.where(widths > 0, (widths.clip(_THINNEST) / _FULL_COVER).clip(max=1), 1)
    inks = (blank + strong / cover[:, None]).round().clip(0, 255).astype(int).tolist()
    return [Stroke(line, width, tuple(ink)) for line, width, ink in zip(lines, widths.tolist(), inks, strict=True)]


def _is_coloured_in(subject: Subject) -> bool:
    """Paint counts only clear of the lines, since a broad pen looks like it."""
    places = 2 * np.argwhere(subject.maps.paint > 0.5)[:, ::-1] + 0.5
    places = places[:: len(places) // _MOST_PLACES + 1]
    distances, nearest = KDTree(subject.points).query(places)
    return bool((distances > at(subject.maps.width, subject.points[nearest]) / 2 + 2).sum() >= _LEAST_PAINT)
