"""Taking shadows out of a view of a photo."""

import numpy as np
from scipy import ndimage
from skimage.morphology import reconstruction

from deep3dsketch.arrays import Mask, Pixels

_WIDEST_PEN = 13  # pixels
_STEP, _FAINTEST = 0.15, 0.1  # shares of the light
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
    rim = lineless.copy()
    rim[1:-1, 1:-1] = lineless.max()
    light = reconstruction(rim, lineless, "erosion") + 1  # fills the hollows that do not reach the rim
    gain = np.minimum(np.percentile(light[::4, ::4], 90) / light, _MOST_GAIN)
    lit: Pixels = (pixels * gain[..., None] + 0.5).clip(0, 255).astype(np.uint8)
    step = ndimage.morphological_gradient(gain, 5) > _STEP * gain
    return lit, step & (ndimage.maximum_filter(lineless - grey, 3) < _FAINTEST * light)
