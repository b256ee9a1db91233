"""Taking shadows out of a view of a photo."""

import numpy as np
from scipy import ndimage
from skimage.segmentation import clear_border

from deep3dsketch.arrays import Floats, Mask, Pixels, kernel
from deep3dsketch.geometry.masks import over_squares

_WIDEST_PEN = 13  # pixels
_STEP, _FAINTEST = 0.15, 0.1  # shares of the light
_HUED = 0.09  # how far a channel's share of a colour is from the paper's, at least, in a fill
_COARSE = 4  # pixels to a sample of the light there
_MOST_GAIN = 2.5  # what is darker than this can mend is no shadow


def evenly_lit(pixels: Pixels) -> tuple[Pixels, Mask]:
    """The picture, and the edges of shadows and of the sheet where no pen crosses them.

    A shadow is wider than a pen and runs off the picture, which a drawing's fills do not.
    """
    grey = pixels @ np.full(3, 1 / 3, dtype=np.float32)
    # Lines are few and far from their surroundings, so they skew the differences from a blurred copy.
    detail = grey - ndimage.uniform_filter(grey, _WIDEST_PEN)
    if (detail * detail * detail).sum() > 0 and np.median(grey) < 0.6 * grey.max():  # chalk on a board
        return pixels, np.zeros(grey.shape, dtype=np.bool_)
    lineless = ndimage.grey_closing(grey, _WIDEST_PEN)
    light = flooded(lineless) + 1
    light = _across_fills(light, pixels)
    gain = np.minimum(np.percentile(light[::4, ::4], 90) / light, _MOST_GAIN)
    lit: Pixels = (pixels * gain[..., None] + 0.5).clip(0, 255).astype(np.uint8)
    step = ndimage.morphological_gradient(gain, 5) > _STEP * gain
    return lit, step & (over_squares(np.maximum, lineless - grey, 3) < _FAINTEST * light)


def _across_fills(light: Floats, pixels: Pixels) -> Floats:
    """A fill that meets a shadow would pass for part of it. Its hue tells, and it takes the light of the paper near."""
    samples = pixels[::_COARSE, ::_COARSE] + np.float32(8)
    shares = samples / samples.sum(axis=2, keepdims=True)
    hued = np.abs(shares - np.median(shares[[0, -1]], axis=(0, 1))).max(axis=2) > _HUED
    fills = ndimage.binary_dilation(ndimage.binary_fill_holes(clear_border(ndimage.grey_opening(hued, 3))))
    if not fills.any():
        return light
    gaps, nearest = ndimage.distance_transform_edt(fills, return_indices=True)
    spread = ndimage.gaussian_filter(light[::_COARSE, ::_COARSE][tuple(nearest)], 1 + gaps.max() / 6)
    fills, spread = (each.repeat(_COARSE, axis=0).repeat(_COARSE, axis=1) for each in (fills, spread))
    return np.where(fills, spread, light)


@kernel
def flooded(levels: Floats) -> Floats:
    """With the hollows filled that do not reach the rim: reconstruction by erosion, in Vincent's raster scans."""
    water, changed = levels.copy(), True
    water[1:-1, 1:-1] = levels.max()
    height, width = levels.shape
    while changed:
        changed = False
        for way, top, left in ((1, 0, 0), (-1, height - 1, width - 1)):
            for y in range(top + way, height - 1 - top, way):
                for x in range(left + way, width - 1 - left, way):
                    behind = min(water[y - way, x - 1], water[y - way, x], water[y - way, x + 1], water[y, x - way])
                    level = max(behind, levels[y, x])
                    if level < water[y, x]:
                        water[y, x], changed = level, True
    return water
