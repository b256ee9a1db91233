"""The made-up pages that the reader learns from, and its training."""

import numpy as np
import pytest
from pages import STROKES
from scipy import ndimage

from deep3dsketch.data.dataset import LabelledInk
from deep3dsketch.data.pages.figures import Drawings
from deep3dsketch.data.pages.page import random_page
from deep3dsketch.sketch.polylines import resampled
from deep3dsketch.sketch.view import SPAN

INK = np.concatenate([resampled(np.array(stroke, dtype=float), 0.3) for stroke in STROKES])


@pytest.fixture(scope="module")
def pages():
    rng, drawings = np.random.default_rng(0), Drawings([LabelledInk("chair", "chair", INK)])
    return [random_page(drawings, rng) for _ in range(40)]


def test_the_answers_lie_where_the_picture_changes(pages):
    ratios = []
    for page in (page for page in pages if page.line.any()):
        change = ndimage.morphological_gradient(page.pixels, (3, 3, 1)).max(axis=2)
        ratios.append(change[page.line > 128].mean() / change.mean())
    assert np.median(ratios) > 3


def test_offsets_lead_to_the_middle_of_a_drawing(pages):
    counts = []
    for page in pages:
        y, x = np.nonzero((page.line[::2, ::2] > 128) & (page.coarse[0] < 20))
        middles = np.stack([x, y], axis=1) * 2 + (page.coarse[4:, y, x].T / 127.5 - 1) * SPAN
        if len(middles):
            counts.append(np.ptp(middles, axis=0).max() < 4)
    assert 0.6 < np.mean(counts) < 1, "most pages hold one drawing, and some hold more"
