"""The made-up pages that the reader learns from, and its training."""

import random

import numpy as np
import pytest
import torch
from click.testing import CliRunner
from pages import STROKES, drawn
from scipy import ndimage

from deep3dsketch.data.dataset import Dataset, LabelledInk
from deep3dsketch.data.pages.figures import Drawings
from deep3dsketch.data.pages.page import random_page
from deep3dsketch.networks.auxiliary import load_auxiliary
from deep3dsketch.networks.reader import PageNetwork
from deep3dsketch.runtime import READER
from deep3dsketch.sketch.maps import maps_of
from deep3dsketch.sketch.polylines import resampled
from deep3dsketch.sketch.view import SPAN
from deep3dsketch.training.reader import as_floats, augmented, losses, main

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


def test_pytorch_and_onnx_runtime_see_the_same_lines():
    pixels = np.array(drawn((224, 160), size=160))
    load_auxiliary(READER, network := PageNetwork(), READER.path)
    outputs = network(torch.from_numpy(pixels).permute(2, 0, 1)[None] / 255).detach()
    line = torch.nn.functional.pixel_shuffle(outputs[:, :4], 2).sigmoid()[0, 0]
    assert line.max() > 0.8 and np.allclose(line, maps_of(pixels).line, atol=1e-3)


@torch.no_grad()
def test_the_shipped_network_knows_the_answers_to_augmented_pages(pages):
    network, found = PageNetwork(), []
    load_auxiliary(READER, network, READER.path)
    random.seed(0)
    torch.manual_seed(0)
    for page in pages:
        pictures, line, coarse = augmented(*as_floats(tuple(torch.from_numpy(field)[None] for field in page)))
        found.append(losses(network(pictures), line, coarse))
    for name, most in {"line": 0.08, "clutter": 0.15, "paint": 0.06, "desk": 0.05, "offset": 0.1}.items():
        assert np.mean([terms[name] for terms in found]) < most, name


@pytest.mark.slow
def test_training_goes_on_from_the_shipped_weights(tmp_path):
    Dataset(drawings=[LabelledInk(f"{index}", "chair", INK) for index in range(40)]).save(tmp_path / "ink.npz")
    options = f"--minutes 0.001 --workers 1 --batch 2 --pool 2 --start {READER.path}".split()
    assert CliRunner().invoke(main, [str(tmp_path / "ink.npz"), "-o", str(tmp_path), *options]).exit_code == 0
    before, after = (load_auxiliary(READER, PageNetwork(), path) for path in (READER.path, tmp_path / "reader.onnx"))
    assert after[:-1] == before and after[-1]["steps"] > 0 and after[-1]["held_out_losses"]["line"] < 0.1


@pytest.mark.parametrize("broken", ["ink.npz", "start.onnx", "reader.pt"])
def test_training_names_a_file_that_it_cannot_use(tmp_path, broken):
    (tmp_path / "ink.npz").touch()
    (tmp_path / "start.onnx").write_bytes(READER.path.read_bytes())
    (tmp_path / broken).write_text("something else")
    result = CliRunner().invoke(main, [f"{tmp_path}/ink.npz", "-o", f"{tmp_path}", "--start", f"{tmp_path}/start.onnx"])
    assert result.exit_code == 1 and f"{broken}: damaged" in result.output
