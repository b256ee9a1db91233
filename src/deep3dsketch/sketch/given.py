"""Strokes that come as coordinates, from a pad or a program. They are used as they are."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from numbers import Real
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw

from deep3dsketch.arrays import Floats
from deep3dsketch.errors import InputError
from deep3dsketch.sketch.drawing import SIZE, Colour, Drawing, Paint, Stroke
from deep3dsketch.sketch.polylines import arc_lengths, transformed

# Each stroke is its points, [[x, y], ...], or {"points": ..., "width": number, "colour": "#rrggbb"}.
# With "fill": "#rrggbb" it is an area, which may have "holes": [points, ...].
type GivenStrokes = Sequence[ArrayLike | Mapping[str, Any]]

MAX_STROKES, MAX_POINTS = 5_000, 500_000
MAX_FILL_POINTS = 10_000
MAX_LENGTH = 1_000  # of all strokes together, in multiples of the drawing's longer side
_LARGEST, _SMALLEST = 1e15, 1e-15  # a coordinate, and a drawing
_USUAL_WIDTH = 0.008  # of the drawing's longer side
_KEYS = ("points", "width", "colour", "fill", "holes")
_PAINT_ZOOM = 2  # pixels to a unit of the drawing


class _Fill(NamedTuple):
    rings: list[Floats]
    colour: Colour


def from_strokes(given: GivenStrokes) -> Drawing:
    if len(given) > MAX_STROKES:
        raise InputError(f"more than the limit of {MAX_STROKES:,} strokes")
    strokes, fills, count = [], [], 0
    for number, entry in enumerate(given, 1):
        try:
            stroke, fill = _entry(entry)
        except InputError as error:
            raise InputError(f"stroke {number}: {error}") from None
        strokes += [stroke] if stroke and len(stroke.points) else []
        fills += [fill] if fill else []
        count += sum(map(len, fill.rings)) if fill else len(stroke.points) if stroke else 0
        if count > MAX_POINTS:
            raise InputError(f"more than the limit of {MAX_POINTS:,} points")
    if not strokes:
        raise InputError("no drawing found: there are no strokes")
    size = float(np.ptp(np.concatenate([stroke.points for stroke in strokes]), axis=0).max())
    if size < _SMALLEST:
        raise InputError("no drawing found: the only mark is a dot")
    drawing = Drawing.of([s._replace(width=s.width or _USUAL_WIDTH * size) for s in strokes])
    if sum(arc_lengths(stroke.points)[-1] for stroke in drawing.strokes) > MAX_LENGTH * SIZE:
        raise InputError(f"the strokes are longer than the limit of {MAX_LENGTH:,} times the drawing's size")
    return replace(drawing, paint=_painted(fills, drawing.to_page) if fills else None, is_given=True)


def with_fills(given: GivenStrokes, drawing: Drawing) -> Drawing:
    """A drawing made of some of the strokes, with the fills that lie under it."""
    fills = [fill for _, fill in map(_entry, given) if fill]
    paint = _painted(fills, drawing.to_page)
    right, bottom = (_PAINT_ZOOM * drawing.points.max(axis=0)).astype(int) + 1
    return replace(drawing, paint=paint) if paint.pixels[:bottom, :right, 3].any() else drawing


def _entry(entry: object) -> tuple[Stroke | None, _Fill | None]:
    """A stroke's width is 0 where none is given. A fill has a line around it only if that has a width or a colour."""
    fields = entry if isinstance(entry, Mapping) else {"points": entry}
    if unknown := [key for key in fields if key not in _KEYS]:
        raise InputError(f"no key {str(unknown[0])[:40]!r}; choose from {', '.join(_KEYS)}")
    width, holes = fields.get("width"), fields.get("holes", ())
    if width is not None and (
        isinstance(width, bool) or not isinstance(width, Real) or width <= 0 or not width < _LARGEST
    ):
        raise InputError("its width must be a positive number")
    colour = checked_colour(fields.get("colour", "#000000"), "colour")
    stroke = Stroke(_points(fields.get("points")), float(width or 0), colour)
    if not isinstance(holes, list | tuple) or (holes and "fill" not in fields):
        raise InputError("its holes must be a list of outlines, and need a fill")
    if "fill" not in fields:
        return stroke, None
    rings = [stroke.points, *map(_points, holes[:MAX_FILL_POINTS])]
    if sum(len(ring) or 1 for ring in rings) > MAX_FILL_POINTS:
        raise InputError(f"more than the limit of {MAX_FILL_POINTS:,} points in a fill")
    return stroke if width or "colour" in fields else None, _Fill(rings, checked_colour(fields["fill"], "fill"))


def checked_colour(text: object, key: str) -> Colour:
    if not isinstance(text, str) or not re.fullmatch("#[0-9a-fA-F]{6}", text):
        raise InputError(f'its {key} must be written as "#rrggbb"')
    red, green, blue = bytes.fromhex(text[1:])
    return red, green, blue


def _points(given: object) -> Floats:
    try:
        points = np.asarray(given)
    except ValueError:  # ragged
        points = np.asarray(None)
    if points.shape != (0,) and (points.dtype.kind not in "iuf" or points.shape[1:] != (2,)):
        raise InputError("its points must be a list of [x, y] pairs of numbers")
    points = points.astype(float).reshape(-1, 2)
    if not (np.abs(points) < _LARGEST).all():
        raise InputError(f"its coordinates must be finite numbers under {_LARGEST:.0e}")
    return points


def _painted(fills: list[_Fill], to_page: Floats) -> Paint:
    """Over the drawing's own square, each fill on the ones before."""
    to_page, side = to_page @ np.diag([1 / _PAINT_ZOOM, 1 / _PAINT_ZOOM, 1]), _PAINT_ZOOM * SIZE + 1
    picture, to_pixels = Image.new("RGBA", (side, side), (255, 255, 255, 0)), np.linalg.inv(to_page)
    for rings, colour in fills:
        pen = ImageDraw.Draw(area := Image.new("1", picture.size))
        for number, ring in enumerate(rings):
            if len(ring) > 2:
                pen.polygon(transformed(ring, to_pixels).clip(-1e5, 1e5).round().ravel().tolist(), int(number == 0))
        picture.paste((*colour, 255), mask=area)
    return Paint(np.asarray(picture), to_page, chosen=True)
