"""Running the reader's network, which says for each pixel what it is."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from deep3dsketch.arrays import Floats, Pixels
from deep3dsketch.runtime import READER
from deep3dsketch.sketch.view import SPAN

WIDTH_RANGE = 3.0  # the logarithm of 1 more than the widest pen


class Maps(NamedTuple):
    """Each is a probability but `width` and `offset`. All but `line` have half the picture's resolution."""

    line: Floats  # peaks along the middle of a stroke and the edge of a fill, but not on ruling, hatching or shadows
    clutter: Floats  # that a line here is writing, a box, the ground or the sky
    width: Floats  # of the pen on a line here, in the picture's pixels
    paint: Floats  # that the figure is coloured in here
    desk: Floats  # that this lies beside the sheet
    offset: Floats  # (2, H / 2, W / 2) from a line here to the middle of its own drawing, in the picture's pixels


def maps_of(pixels: Pixels) -> Maps:
    """For a picture (H, W, 3) with sides that 32 divides."""
    picture = np.ascontiguousarray(pixels.transpose(2, 0, 1))[None] * np.float32(1 / 255)
    outputs = READER.session.run(None, {"pictures": picture})[0][0]
    line = outputs[:4].reshape(2, 2, *outputs.shape[1:]).transpose(2, 0, 3, 1).reshape(pixels.shape[:2])
    clutter, width, paint, desk = outputs[4:8]
    return Maps(
        expit(line),
        expit(clutter),
        np.expm1(width.clip(0, 1) * WIDTH_RANGE),
        expit(paint),
        expit(desk),
        outputs[8:] * SPAN,
    )


def at(values: NDArray[Any], points: Floats, stride: int = 2) -> NDArray[Any]:
    """What a map (..., H / stride, W / stride) holds at points (N, 2) of the picture."""
    columns, rows = ((points.T + 0.5) // stride).astype(int)
    return values[..., rows.clip(0, values.shape[-2] - 1), columns.clip(0, values.shape[-1] - 1)]
