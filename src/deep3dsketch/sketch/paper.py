"""The paper's colour, and the part of it that is drawn on."""

import numpy as np
from PIL import Image

_FLAT_SHARE = 0.3  # of the rim, in exactly one colour
_WHITE_SHARE = 0.15
_TOLERANCE = 8  # levels that a flat paper may vary by

Colour = tuple[int, ...]
Box = tuple[int, int, int, int]  # left, top, right, bottom


def flat_colour(picture: Image.Image) -> Colour | None:
    """The paper's colour if it is exactly one, as on a screen or in a clean scan, however tightly it is cropped."""
    sample = np.atleast_3d(np.asarray(picture.resize((64, 64), Image.Resampling.NEAREST)))
    rim = np.ones((64, 64), dtype=np.bool_)
    rim[8:-8, 8:-8] = False
    if (sample[rim] == 255).all(axis=1).mean() > _WHITE_SHARE:
        return (255,) * len(picture.getbands())
    codes = sample[rim] @ 256 ** np.arange(sample.shape[2])
    _, firsts, counts = np.unique(codes, return_index=True, return_counts=True)
    commonest: Colour = tuple(sample[rim][firsts[counts.argmax()]].tolist())
    return commonest if int(counts.max()) > _FLAT_SHARE * len(codes) else None


def marked_box(picture: Image.Image, paper: Colour) -> Box | None:
    """Around all that differs from a flat paper."""
    return picture.point([abs(level - own) > _TOLERANCE for own in paper for level in range(256)]).getbbox()
