"""A part of a page, scaled and framed as the reader's network takes it."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from deep3dsketch.arrays import Floats, Pixels
from deep3dsketch.sketch.drawing import Colour

SPAN, MARGIN = 256, 16  # pixels along the longer side of what is looked at, and around it
_STRIDE, _LEAST_SIDE = 32, 160


class View(NamedTuple):
    pixels: Pixels  # (H, W, 3)
    box: Floats  # what was asked for: left, top, right and bottom in the picture
    to_picture: Floats  # (3, 3), between the centres of pixels
    inside: tuple[slice, slice]  # the rows and columns that lie within the picture


def view_of(picture: Image.Image, box: Floats, paper: Colour | None) -> View:
    """Beyond the picture lies `paper`, or else its own edge goes on, so that a photo's border makes no line."""
    scale = SPAN / float((box[2:] - box[:2]).max())
    size = np.maximum(np.ceil(((box[2:] - box[:2]) * scale + 2 * MARGIN - 0.01) / _STRIDE) * _STRIDE, _LEAST_SIDE)
    corner = (box[:2] + box[2:] - size / scale) / 2
    # Only whole pixels of the picture are cut out; the view's own pixels fall between them.
    left, top = np.floor(np.maximum(corner, 0)).astype(int).tolist()
    right, bottom = np.ceil(np.minimum(corner + size / scale, picture.size)).astype(int).tolist()
    shrink = max(int(0.5 / scale), 1)
    part = picture.reduce(shrink, (left, top, right, bottom))
    origin, side = np.array([left, top]), size / scale / shrink
    before = np.ceil((origin - corner) / shrink).clip(0).astype(int)
    padded_size = np.ceil(side).astype(int) + 2
    if paper:
        padded = Image.new(picture.mode, tuple(padded_size.tolist()), paper[: len(part.getbands())])
        padded.paste(part, (before[0], before[1]))
    else:
        widths = np.stack([before, (padded_size - before - part.size).clip(0)], axis=1)[::-1]
        padded = Image.fromarray(np.pad(np.asarray(part.convert("RGB")), [*widths, (0, 0)], "edge"))
    start = (corner - origin) / shrink + before
    seen = padded.resize((int(size[0]), int(size[1])), Image.Resampling.BICUBIC, (*start, *(start + side)))
    shift = corner + 0.5 / scale - 0.5
    low, high = (np.round((edge - corner) * scale).clip(0).astype(int) for edge in (origin, np.array([right, bottom])))
    to_picture = np.array([[1 / scale, 0, shift[0]], [0, 1 / scale, shift[1]], [0, 0, 1]])
    return View(np.asarray(seen.convert("RGB")), box, to_picture, (slice(low[1], high[1]), slice(low[0], high[0])))
