"""Which colours were meant, given pixels in which the paper shows through."""

import numpy as np
from scipy import ndimage
from skimage.color import rgb2lab

from deep3dsketch.arrays import Floats, Ints, Mask

FAINTEST = 14  # levels from the paper: less is grain
MOST_COLOURS = 15  # slicers paint with no more filaments
_SAME = 11.0  # in CIELAB
_NOISE, _SPREAD = 7.0, 0.17  # how far a tint lies off its pigment's ray from the paper: levels, and for each level
_MOST_HUES, _VOTERS = 5, 150
_LEAST_PATCH, _LEAST_SHARE = 60, 0.02  # pixels, and of its area, for a second colour within one area
_THINNEST = 7  # pixels across such a patch


def pigment(offsets: Floats) -> Floats:
    """The commonest of some colours (N, 3), less the paper's, but for those in which the paper shows."""
    strengths = np.abs(offsets).max(axis=1)
    return np.asarray(np.median(offsets[strengths >= 0.7 * np.percentile(strengths, 88)], axis=0))


def hue_patches(offsets: Floats, painted: Mask) -> list[Mask]:
    """The painted pixels by hue, commonest first, given colours (H, W, 3) less the paper's. Streaks count for none."""
    smooth = ndimage.uniform_filter(offsets * painted[..., None], (5, 5, 1))
    left, patches = painted & (np.abs(smooth).max(axis=2) > FAINTEST / 2), list[Mask]()
    for _ in range(_MOST_HUES):
        if len(tints := smooth[left]) < _LEAST_PATCH:
            break
        voters = tints[:: len(tints) // _VOTERS + 1]
        votes = _on_ray(voters, voters)
        patch = left.copy()
        patch[left] = _on_ray(tints, voters[votes[:, votes.sum(axis=0).argmax()]].mean(axis=0)[None])[:, 0]
        left &= ~patch
        core = ndimage.maximum_filter(ndimage.minimum_filter(patch, _THINNEST), _THINNEST)
        if core.sum() > max(_LEAST_PATCH, _LEAST_SHARE * painted.sum()):
            patches.append(core)
    return patches if len(patches) > 1 else [painted]


def _on_ray(tints: Floats, rays: Floats) -> Mask:
    """(N, M): whether each tint is paper with some of each ray's colour on it."""
    squares = (tints * tints).sum(axis=1, keepdims=True)
    along = (tints @ rays.T / (np.linalg.norm(rays, axis=1) + 1e-6)).clip(0)
    return np.asarray(squares - along**2 < (_NOISE + _SPREAD * along) ** 2)


def lab(colours: Floats) -> Floats:
    return np.asarray(rgb2lab(colours.clip(0, 255) / 255))


def palette_of(colours: Floats, areas: Floats, paper: Floats, textured: Mask) -> tuple[Floats, Ints]:
    """A few colours (K, 3), most used first, and which stands for each of `colours` (N, 3).

    Crayon is paler in one place than in another, so a `textured` colour joins any of its hue that is not far off.
    """
    places, order, tolerance = lab(colours), np.argsort(-areas, kind="stable"), _SAME
    while True:
        leaders, indices = [int(order[0])], np.zeros(len(colours), dtype=int)
        for i in order[1:].tolist():
            gaps = np.linalg.norm(places[leaders] - places[i], axis=1)
            if textured[i]:
                gaps /= 1 + 1.5 * _on_ray(colours[i, None] - paper, colours[leaders] - paper)[0]
            indices[i] = gaps.argmin() if gaps.min() < tolerance else len(leaders)
            leaders += [i] * int(indices[i] == len(leaders))
        if len(leaders) <= MOST_COLOURS:
            return colours[leaders], indices
        tolerance *= 1.3
