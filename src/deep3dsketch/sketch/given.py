"""Strokes that come as coordinates, from a pad or a program. They are used as they are."""

import re
from collections.abc import Mapping, Sequence
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from deep3dsketch.errors import InputError
from deep3dsketch.sketch.drawing import SIZE, Drawing, Stroke
from deep3dsketch.sketch.polylines import arc_lengths

# Each stroke is its points, [[x, y], ...], or {"points": ..., "width": number, "colour": "#rrggbb"}.
type GivenStrokes = Sequence[ArrayLike | Mapping[str, Any]]

MAX_STROKES, MAX_POINTS = 5_000, 500_000
MAX_LENGTH = 1_000  # of all strokes together, in multiples of the drawing's longer side
_LARGEST, _SMALLEST = 1e15, 1e-15  # a coordinate, and a drawing
_USUAL_WIDTH = 0.008  # of the drawing's longer side
_KEYS = ("points", "width", "colour")


def from_strokes(given: GivenStrokes) -> Drawing:
    if len(given) > MAX_STROKES:
        raise InputError(f"more than the limit of {MAX_STROKES:,} strokes")
    strokes, count = [], 0
    for number, entry in enumerate(given, 1):
        try:
            strokes.append(_stroke(entry))
        except InputError as error:
            raise InputError(f"stroke {number}: {error}") from None
        if (count := count + len(strokes[-1].points)) > MAX_POINTS:
            raise InputError(f"more than the limit of {MAX_POINTS:,} points")
    if not count:
        raise InputError("no drawing found: there are no strokes")
    size = float(np.ptp(np.concatenate([stroke.points for stroke in strokes]), axis=0).max())
    if size < _SMALLEST:
        raise InputError("no drawing found: the only mark is a dot")
    drawing = Drawing.of([s._replace(width=s.width or _USUAL_WIDTH * size) for s in strokes if len(s.points)])
    if sum(arc_lengths(stroke.points)[-1] for stroke in drawing.strokes) > MAX_LENGTH * SIZE:
        raise InputError(f"the strokes are longer than the limit of {MAX_LENGTH:,} times the drawing's size")
    return drawing


def _stroke(entry: object) -> Stroke:
    """Its width is 0 where none is given."""
    fields = entry if isinstance(entry, Mapping) else {"points": entry}
    if unknown := [key for key in fields if key not in _KEYS]:
        raise InputError(f"no key {str(unknown[0])[:40]!r}; choose from {', '.join(_KEYS)}")
    width, colour = fields.get("width"), fields.get("colour", "#000000")
    if width is not None and (
        isinstance(width, bool) or not isinstance(width, Real) or width <= 0 or not width < _LARGEST
    ):
        raise InputError("its width must be a positive number")
    if not isinstance(colour, str) or not re.fullmatch("#[0-9a-fA-F]{6}", colour):
        raise InputError('its colour must be written as "#rrggbb"')
    try:
        points = np.asarray(fields.get("points"))
    except ValueError:  # ragged
        points = np.asarray(None)
    if points.shape != (0,) and (points.dtype.kind not in "iuf" or points.shape[1:] != (2,)):
        raise InputError("its points must be a list of [x, y] pairs of numbers")
    points = points.astype(float).reshape(-1, 2)
    if not (np.abs(points) < _LARGEST).all():
        raise InputError(f"its coordinates must be finite numbers under {_LARGEST:.0e}")
    red, green, blue = bytes.fromhex(colour[1:])
    return Stroke(points, float(width or 0), (red, green, blue))
