"""The paper's colour, and the part of it that is drawn on."""

from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy import ndimage

from deep3dsketch.arrays import Floats
from deep3dsketch.errors import InputError
from deep3dsketch.sketch.drawing import Colour

BLANK = "no drawing found: the picture is blank"
WHITE = (255, 255, 255)

_FLAT_SHARE = 0.3  # of the rim, in exactly one colour
_WHITE_SHARE = 0.15
_TOLERANCE = 8  # levels that a flat paper may vary by
_BACKINGS = (WHITE, (0, 0, 0), (110, 150, 200), (90, 190, 110))  # to put behind a cut-out, the likeliest first
_CLEAR_CONTRAST = 70  # levels


class Paper(NamedTuple):
    picture: Image.Image  # L or RGB
    colour: Colour
    flat: bool  # exactly one colour, as on a screen or in a clean scan; the picture is then trimmed to its marks
    to_page: Floats  # (3, 3) from this picture's pixels to those of the decoded one
    alpha: Image.Image | None = None


def paper_of(picture: Image.Image) -> Paper:
    """Of a decoded picture. How tightly a drawing on flat paper was cropped changes nothing."""
    alpha = None
    if picture.mode == "RGBA":
        alpha, colour, flat = picture.getchannel("A"), _backing(picture), True
        opaque = Image.new("RGB", picture.size, colour)
        opaque.paste(picture, mask=alpha)
        picture = opaque
    else:
        colour, flat = background(picture)
    if not flat:
        return Paper(picture, colour, flat, np.eye(3))
    levels = colour[: len(picture.getbands())]
    box = picture.point([abs(level - own) > _TOLERANCE for own in levels for level in range(256)]).getbbox()
    if not box:
        raise InputError(BLANK)
    to_page = np.array([[1.0, 0, box[0]], [0, 1, box[1]], [0, 0, 1]])
    return Paper(picture.crop(box), colour, flat, to_page, alpha and alpha.crop(box))


def background(picture: Image.Image) -> tuple[Colour, bool]:
    """The paper's colour, and whether it is flat."""
    sample = np.asarray(picture.resize((64, 64), Image.Resampling.NEAREST).convert("RGB"))
    on_rim = np.ones((64, 64), dtype=np.bool_)
    on_rim[8:-8, 8:-8] = False
    rim = sample[on_rim]
    if (rim == 255).all(axis=1).mean() > _WHITE_SHARE:
        return WHITE, True
    _, firsts, counts = np.unique(rim @ 256 ** np.arange(3), return_index=True, return_counts=True)
    flat = int(counts.max()) > _FLAT_SHARE * len(rim)
    return as_colour(rim[firsts[counts.argmax()]] if flat else np.median(sample, axis=(0, 1))), flat


def as_colour(levels: Floats) -> Colour:
    red, green, blue = np.round(levels).clip(0, 255).astype(int).tolist()
    return red, green, blue


def _backing(picture: Image.Image) -> Colour:
    """A colour against which the whole edge of a cut-out shows."""
    if not (box := picture.getbbox()):
        return WHITE
    small = np.asarray(picture.reduce(max(box[2] - box[0], box[3] - box[1]) // 256 + 1, box))
    solid = small[..., 3] > small[..., 3].max() // 2
    if not solid.any() or (solid.mean() > 0.95 and solid.size > 64):  # a page, with clear corners at most
        return WHITE
    edge, white = solid & ~ndimage.binary_erosion(solid), small[..., :3].min(axis=2) > 250
    if white[solid].mean() < 0.4 and (edge & ~white).any():  # a little pure white is an eraser's work
        edge &= ~white
    contrasts = np.abs(small[edge][:, None, :3] - np.array(_BACKINGS)).max(axis=2)
    return _BACKINGS[np.minimum(np.percentile(contrasts, 3, axis=0), _CLEAR_CONTRAST).argmax()]
