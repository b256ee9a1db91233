"""Which colours were meant, given pixels in which the paper shows through."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import ndimage
from skimage.color import rgb2lab

from deep3dsketch.arrays import Floats, Ints, Mask

FAINTEST = 14  # levels from the paper: less is grain
MOST_COLOURS = 15  # slicers paint with no more filaments
_SAME = 11.0  # in CIELAB
_NOISE, _SPREAD = 7.0, 0.17  # how far a tint lies off its pigment's ray from the paper: levels, and for each level
_MOST_HUES, _MOST_PATCHES, _VOTERS = 5, 24, 150
_EVEN = 7.0  # levels over four pixels, within one flat colour
_BLACK = 200  # levels below the paper
_BLURRED = 1.06  # even those hold a little paper
_THIRDS = np.full(3, 1 / 3, dtype=np.float32)
_LEAST_PATCH, _LEAST_SHARE = 60, 0.02  # pixels, and of its area, for a second colour within one area
_THINNEST = 7  # pixels across such a patch


def pigment(offsets: Floats) -> Floats:
    """The commonest of some colours (N, 3), less the paper's, but for those in which the paper shows."""
    strengths = np.abs(offsets).max(axis=1)
    return np.asarray(np.median(offsets[strengths >= 0.8 * np.percentile(strengths, 94)], axis=0))


def without_ink(offsets: Floats, ink: Floats) -> Floats:
    """Some colours (N, 3) without the pen's, if that is the lesser part: a line may have been missed."""
    marked = np.abs(offsets).max(axis=1) > FAINTEST
    # A dark fill lies nearly on a black pen's ray, so then only the pen's full colour tells.
    black = (np.abs(offsets - ink).max(axis=1) < 3 * FAINTEST) & (ink.max() < -_BLACK)
    for inked in (marked & is_tint(offsets, ink), black):
        if inked.sum() < 0.5 * marked.sum():
            return offsets[~inked]
    return offsets


def full_strength(offsets: Floats, usual: Floats) -> Floats:
    """Crayon's or hatching's own colour, which only its strongest pixels (N, 3) come near."""
    own = np.vstack([offsets[is_tint(offsets, usual)], usual])
    strengths = own @ usual
    return np.asarray(_BLURRED * own[strengths >= np.percentile(strengths, 94)].mean(axis=0))


def patches_of(offsets: Floats, painted: Mask, paper: Floats) -> list[Mask]:
    """The painted pixels, parted where their colour changes. `offsets` are colours (H, W, 3) less the paper's."""
    steps = np.zeros(painted.shape, dtype=np.float32)
    steps[2:-2] = np.abs(offsets[4:] - offsets[:-4]) @ _THIRDS
    steps[:, 2:-2] += np.abs(offsets[:, 4:] - offsets[:, :-4]) @ _THIRDS
    even = painted & (steps < _EVEN)
    if even.sum() < 0.8 * painted.sum():
        return _hue_patches(offsets, painted, paper)
    labels, _ = ndimage.label(even)
    sizes = np.bincount(labels[even], minlength=1)
    return [labels == n for n in np.argsort(-sizes)[:_MOST_PATCHES] if sizes[n] > _LEAST_PATCH / 2] or [painted]


def _hue_patches(offsets: Floats, painted: Mask, paper: Floats) -> list[Mask]:
    """For crayon and photos, in which only the hue tells. Streaks count for none, and shadows part nothing."""
    smooth = ndimage.uniform_filter(offsets * painted[..., None], (5, 5, 1))
    left, patches = painted & (np.abs(smooth).max(axis=2) > FAINTEST / 2), list[Mask]()
    found = list[Floats]()
    for _ in range(_MOST_HUES):
        if len(tints := smooth[left]) < _LEAST_PATCH:
            break
        voters = tints[:: len(tints) // _VOTERS + 1]
        votes = is_tint(voters[:, None], voters)
        patch = left.copy()
        patch[left] = is_tint(tints, voters[votes[:, votes.sum(axis=0).argmax()]].mean(axis=0))
        left &= ~patch
        core = opened(patch, _THINNEST)
        if core.sum() > max(_LEAST_PATCH, _LEAST_SHARE * painted.sum()):
            colour = paper + smooth[core].mean(axis=0)
            if not found or off_segments(colour, np.array(found), np.zeros(3), -0.8, 0.5).min() > _SAME:
                patches.append(core)
                found.append(colour)
    return patches if len(patches) > 1 else [painted]


def opened(mask: Mask, width: int) -> Mask:
    """Without what is narrower than this."""
    return np.asarray(ndimage.grey_opening(mask, width))


def is_tint(tints: Floats, rays: Floats) -> Mask:
    """Whether each tint is paper with some of a ray's colour on it. Both (..., 3) are colours less the paper's."""
    along = (np.vecdot(tints, rays) / (np.linalg.norm(rays, axis=-1) + 1e-6)).clip(0)
    return np.asarray(np.vecdot(tints, tints) - along**2 < (_NOISE + _SPREAD * along) ** 2)


def lab(colours: Floats) -> Floats:
    return np.asarray(rgb2lab(colours.clip(0, 255) / 255))


def off_segments(colour: Floats, starts: Floats, ends: Floats, low: float, high: float) -> Floats:
    """In CIELAB, from a colour to the nearest blend of each start (N, 3) with between `low` and `high` of its end."""
    steps = ends - starts
    shares = (((colour - starts) * steps).sum(axis=-1) / ((steps * steps).sum(axis=-1) + 1e-6)).clip(low, high)
    places = lab(np.vstack([starts + shares[:, None] * steps, colour]))
    return np.asarray(np.linalg.norm(places[:-1] - places[-1], axis=1))


class Swatch(NamedTuple):
    """A colour as it was read, and what else may be in it."""

    colour: Floats
    area: float
    blends: tuple[tuple[Floats, float, float], ...] = ()  # another colour, and the least and most share of it


def palette_of(swatches: Sequence[Swatch]) -> tuple[Floats, Ints]:
    """A few colours (K, 3), and which stands for each swatch. The earlier swatches lead."""
    colours, tolerance = np.array([swatch.colour for swatch in swatches]), _SAME
    places = lab(colours)
    while True:
        leaders, indices = [0], np.zeros(len(colours), dtype=int)
        for i, (colour, area, blends) in enumerate(swatches):
            gaps = np.linalg.norm(places[leaders] - places[i], axis=1)
            for other, low, high in blends if gaps.min() > tolerance and area else ():
                gaps = np.minimum(gaps, off_segments(colour, colours[leaders], other, low, high))
            indices[i] = gaps.argmin() if gaps.min() <= tolerance or not area else len(leaders)
            leaders += [i] * int(indices[i] == len(leaders))
        if len(leaders) <= MOST_COLOURS:
            order = np.argsort(-np.bincount(indices, [swatch.area for swatch in swatches]), kind="stable")
            return colours[leaders][order], np.argsort(order)[indices]
        tolerance *= 1.3
