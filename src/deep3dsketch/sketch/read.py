"""From a sketch to its ink: points along the middle of the main drawing's strokes."""

from typing import cast

import numpy as np
from PIL import Image, ImageOps
from scipy import ndimage
from skimage.morphology import skeletonize

from deep3dsketch.arrays import Ints, Mask
from deep3dsketch.errors import InputError
from deep3dsketch.sketch.decode import Sketch, decode
from deep3dsketch.sketch.drawing import Drawing, Stroke
from deep3dsketch.sketch.given import GivenStrokes, from_strokes
from deep3dsketch.sketch.marks import find_marks, is_ruled
from deep3dsketch.sketch.paper import Box, flat_colour, marked_box
from deep3dsketch.sketch.polylines import joined
from deep3dsketch.sketch.ridges import traced
from deep3dsketch.sketch.subject import Subject, main_drawing

__all__ = ["AnySketch", "Drawing", "read_drawing"]

_PAGE_SIZE = 800  # a page is searched at no more than this
_TRACE_SIZE = 256  # and its drawing traced at this
_SMALLEST = 8  # pixels across a drawing
_WORTH_A_NOTE = 0.1  # of the page's marks left out


type AnySketch = Sketch | GivenStrokes


def read_drawing(sketch: AnySketch) -> Drawing:
    """From a path, a file's bytes, a Pillow image, an array of pixels, or a list of strokes."""
    if isinstance(sketch, list | tuple):
        return from_strokes(sketch)
    whole = decode(cast(Sketch, sketch))
    picture, corner = _with_standard_margin(whole)
    subject, box, shrink = _search(picture)
    left_out = subject.left_out
    if shrink > 1 and _span(box) < _TRACE_SIZE:  # small on a large page: look again, closer
        margin = _span(box) // 4 + 2
        wider = ((np.array(box) + np.array([-margin, -margin, margin, margin])) * shrink).clip(0, picture.size * 2)
        subject, box, shrink = _search(picture.crop(tuple(wider.tolist())))
        corner = corner + wider[:2]
    if _span(box) < _SMALLEST:
        raise InputError(f"no drawing found: the only mark is under {_SMALLEST} pixels across")
    mask = _at_trace_size(subject.mask, box)
    middle = _centre_lines(mask)
    lines = joined(traced(ndimage.gaussian_filter(middle.astype(np.float32), 0.8), middle))
    if not lines or not np.ptp(np.concatenate(lines), axis=0).any():
        raise InputError("no drawing found: the picture is blank")
    unit, (left, top) = shrink * _span(box) / _TRACE_SIZE, corner + np.multiply(box[:2], shrink)
    to_page = np.array([[unit, 0, left - unit], [0, unit, top - unit], [0, 0, 1]])
    strokes = [Stroke(line, mask.sum() / middle.sum(), (0, 0, 0)) for line in lines]
    note = "the page holds other drawings or notes; the main drawing was used"
    return Drawing.of(strokes, to_page, notes=(note,) if left_out > _WORTH_A_NOTE else ())


def _with_standard_margin(picture: Image.Image) -> tuple[Image.Image, Ints]:
    """So that neither a tight crop nor a wide page changes what is read."""
    if not (paper := flat_colour(picture)) or not (box := marked_box(picture, paper)):
        return picture, np.zeros(2, dtype=int)
    marked = picture.crop(box)
    margin = 0 if is_ruled(marked) else _span(box) // 6 + 4
    return ImageOps.expand(marked, margin, paper), np.subtract(box[:2], margin)


def _span(box: Box) -> int:
    return max(box[2] - box[0], box[3] - box[1])


def _search(picture: Image.Image) -> tuple[Subject, Box, int]:
    shrink = -(-max(picture.size) // _PAGE_SIZE)
    for marks in find_marks(picture.reduce(shrink)):
        if (subject := main_drawing(marks)) and (box := Image.fromarray(subject.mask).getbbox()):
            return subject, box, shrink
    raise InputError("no drawing found: the picture is blank")


def _at_trace_size(mask: Mask, box: Box) -> Mask:
    drawing = Image.fromarray(mask).crop(box).convert("L")
    scale = _TRACE_SIZE / _span(box)
    width, height = (max(round(side * scale), 1) for side in drawing.size)
    # Low enough that a line of one pixel survives shrinking.
    return np.pad(np.asarray(drawing.resize((width, height), Image.Resampling.BILINEAR)) > 95 * min(scale, 1), 1)


def _centre_lines(mask: Mask) -> Mask:
    """The middle of each stroke, and the outline of each area that is filled in."""
    middle: Mask = skeletonize(mask)
    pen = mask.sum() / max(int(middle.sum()), 1)
    window = int(np.clip(3.5 * pen, 0.06 * _TRACE_SIZE, 0.09 * _TRACE_SIZE)) | 1
    cores = ndimage.minimum_filter(mask, window, mode="constant")
    if not cores.any():
        return middle
    rim = int(pen) + 2 if pen < window / 3 else 3
    filled = ndimage.maximum_filter(cores, window + 2 * rim) & ndimage.minimum_filter(
        mask, 2 * rim + 1, mode="constant"
    )
    outlines: Mask = skeletonize(mask & ~filled)
    return outlines
