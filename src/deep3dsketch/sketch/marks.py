"""Telling marks from paper, through shadow, grain and ruling, whatever their colours."""

from collections.abc import Iterator
from functools import reduce

import numpy as np
from PIL import Image, ImageChops, ImageFilter, ImageOps
from scipy import ndimage

from deep3dsketch.arrays import Floats, Mask, Pixels

_FAINTEST = 0.025  # the least darkening of the paper that can be a mark
_BLOCKS = 12
_RULING_CROSSINGS = 36


def find_marks(picture: Image.Image) -> Iterator[Mask]:
    """Where the page is marked: the likelier reading first, then the one with light and dark swapped."""
    light = _is_light_on_dark(picture.convert("L"))
    for inverted in (light, not light):
        page = ImageOps.invert(picture) if inverted else picture
        best, best_margin = None, 1.0
        for darkness in _candidates(page):
            threshold, margin = _threshold(darkness)
            if margin > best_margin and _edge_crossings(darkness > threshold) < _RULING_CROSSINGS:
                best, best_margin = (darkness, threshold), 1.1 * margin
            if best and margin > 2.5:
                break
        if best:
            yield _with_faint_stretches(*best)


def is_ruled(picture: Image.Image) -> bool:
    grey = np.asarray(picture.convert("L"), dtype=np.int16)
    return _edge_crossings(np.abs(grey - np.median(grey[::4, ::4])) > 20) >= _RULING_CROSSINGS


def _candidates(page: Image.Image) -> Iterator[Floats]:
    """Ways to measure darkness, from the simplest on."""
    for shade in _shades(page):
        darkness = _darkness(shade)
        yield darkness
        if (
            _edge_crossings(darkness > 0.4 * _paper_pattern(_block_peaks(darkness)) + _FAINTEST)
            >= _RULING_CROSSINGS / 2
        ):
            yield _without_ruling(darkness)


def _without_ruling(darkness: Floats) -> Floats:
    """Take away long, nearly level or upright lines, up to the strength of the ruling, so a darker pen stays."""
    length, ruling = max(darkness.shape) // 9 + 3, np.zeros_like(darkness)
    for along in (0, 1):
        widened = ndimage.maximum_filter1d(darkness, 3 + 2 * (length > 60), 1 - along)  # to allow for a tilt
        straight = ndimage.maximum_filter1d(ndimage.minimum_filter1d(widened, length, along), length, along)
        ruling = np.maximum(ruling, straight)
    rest = (darkness - np.minimum(1.15 * ruling, _paper_pattern(_block_peaks(darkness)))).clip(0)
    return np.asarray(ndimage.gaussian_filter(rest, 0.8))


def _edge_crossings(marks: Mask) -> int:
    """How many marks run off the picture. A drawing that was cropped tight has a few; ruling has dozens."""
    return sum(int((side[1:] & ~side[:-1]).sum()) for side in (marks[0], marks[-1], marks[:, 0], marks[:, -1]))


def _with_faint_stretches(darkness: Floats, threshold: float) -> Mask:
    """Follow each stroke on where the pencil was light, unless that leads into the ruling."""
    marks = darkness > threshold
    faint = darkness > max(0.45 * threshold, 4 * _grain(darkness))
    if (
        not _grain(darkness)
        or _edge_crossings(darkness > max(0.25 * threshold, 5 * _grain(darkness))) >= _RULING_CROSSINGS
    ):
        return marks
    followed: Mask = ndimage.binary_propagation(marks, np.ones((3, 3)), faint | marks)
    return followed


def _is_light_on_dark(grey: Image.Image) -> bool:
    """Lines are few and far from their surroundings, so they skew the differences from a blurred copy."""
    values, blurred = np.asarray(grey), np.asarray(grey.filter(ImageFilter.BoxBlur(max(grey.size) // 30 + 1)))
    differences = values.astype(np.float32) - blurred
    # The corners of a sheet on a dark desk skew them too, but that picture has a wide bright area.
    wide_and_bright = (blurred > 0.25 * values.min() + 0.75 * values.max()).mean() > 0.1
    return bool((differences * differences * differences).sum() > 0) and not wide_and_bright


def _shades(page: Image.Image) -> Iterator[Pixels]:
    """The darkest channel, which shows any pen; then the lightest, which hides coloured ruling."""
    if page.mode == "L":
        yield np.asarray(page)
        return
    paper = np.median(np.asarray(page)[::8, ::8], axis=(0, 1))
    lifts = (paper.max() - paper).astype(int).tolist()  # so that coloured paper is equally light in each
    channels = [
        c.point(np.minimum(np.arange(256) + lift, 255).tolist()) for c, lift in zip(page.split(), lifts, strict=True)
    ]
    yield np.asarray(reduce(ImageChops.darker, channels))
    yield np.asarray(reduce(ImageChops.lighter, channels))


def _darkness(shade: Pixels) -> Floats:
    """The share of the paper's light that each pixel takes away."""
    rim = np.concatenate([shade[0], shade[-1], shade[:, 0], shade[:, -1]])
    lightest = int(shade.max())
    if (rim >= lightest - 3).mean() > 0.85:  # evenly lit, so even a wide dark area is ink
        return (1 - shade * np.float32(1 / max(lightest, 1))) * np.float32(lightest > 0)
    # A closing wipes out what is narrower than its window and keeps the edges of shadows where they are.
    half = max(shade.shape) // 28 + 2
    smooth = ndimage.gaussian_filter(shade, 0.6 if max(shade.shape) > 300 else 0.4, output=np.float32)
    paper = ndimage.grey_closing(np.pad(smooth, half, mode="edge"), 2 * half + 1)[half:-half, half:-half]
    darkness: Floats = (paper - smooth) / np.maximum(paper, 0.5 * lightest + 1)
    darkness -= np.median(darkness[::4, ::4])
    return darkness


def _block_peaks(darkness: Floats) -> Floats:
    rows, columns = (np.linspace(0, side, _BLOCKS, endpoint=False).astype(int) for side in darkness.shape)
    return np.maximum.reduceat(np.maximum.reduceat(darkness, columns, axis=1), rows, axis=0)


def _darkest(blocks: Floats) -> float:
    """The edge of a photo may be darker than the pen, so it counts only if there is nothing else."""
    inner = float(blocks[1:-1, 1:-1].max())
    return float(blocks.max()) if inner < min(0.3 * blocks.max(), 4 * np.median(blocks) + _FAINTEST) else inner


def _paper_pattern(blocks: Floats) -> float:
    """Grain and ruling run out to the picture's edge, so the outer blocks that hold no ink show their strength."""
    outer = np.concatenate([blocks[0], blocks[-1], blocks[1:-1, 0], blocks[1:-1, -1]])
    inkless = outer[outer < 0.8 * _darkest(blocks)]
    return float(np.percentile(inkless, 70)) if len(inkless) > len(outer) / 3 else 0.0


def _grain(darkness: Floats) -> float:
    return float(np.median(np.abs(darkness[::4, ::4])))


def _threshold(darkness: Floats) -> tuple[float, float]:
    """The darkness above which a pixel is a mark, and how many times darker the darkest marks are."""
    blocks = _block_peaks(darkness)
    darkest, pattern = _darkest(blocks), _paper_pattern(blocks)
    threshold = max(0.25 * darkest, min(1.25 * pattern, (pattern + darkest) / 2), 6 * _grain(darkness), _FAINTEST)
    return threshold, darkest / threshold
