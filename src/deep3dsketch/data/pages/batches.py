"""Pages by the dozen, for a worker process to make."""

import zlib
from collections import defaultdict
from functools import lru_cache
from pathlib import Path

import numpy as np

from deep3dsketch.data.dataset import Dataset
from deep3dsketch.data.pages.figures import Drawings
from deep3dsketch.data.pages.page import Page, random_page
from deep3dsketch.errors import InputError

_PAGES = 16
_HELD_OUT = 16  # one drawing in so many is never learnt from


def page_batches(data: Path, seed: tuple[int, ...], task: int, held_out: bool = False) -> list[Page]:
    """Pages of the drawings in a prepared file. Those of one shape are stacked, field by field."""
    rng, by_shape = np.random.default_rng([*seed, task]), defaultdict(list)
    for _ in range(_PAGES):
        page = random_page(_drawings(data)[held_out], rng)
        by_shape[page.line.shape].append(page)
    return [Page(*map(np.stack, zip(*pages, strict=True))) for pages in by_shape.values()]


def is_held_out(name: str) -> bool:
    return zlib.crc32(name.encode()) % _HELD_OUT == 0


@lru_cache(maxsize=1)
def _drawings(data: Path) -> tuple[Drawings, Drawings]:
    """Those to learn from, and those held out."""
    drawings = Dataset.load(data).drawings
    kept, held_out = ([each for each in drawings if is_held_out(each.name) == out] for out in (False, True))
    if not kept or not held_out:
        raise InputError(f"{data}: holds {len(drawings)} drawings, too few to learn from")
    return Drawings(kept), Drawings(held_out)
