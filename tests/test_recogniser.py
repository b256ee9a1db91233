from pathlib import Path

import numpy as np
import pytest
import torch
from click.testing import CliRunner

from deep3dsketch.data.batches import UNKNOWN, Batch
from deep3dsketch.data.dataset import Dataset, LabelledInk, Shape
from deep3dsketch.designs import DESIGNS, as_shape
from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.kinds import KINDS
from deep3dsketch.networks.auxiliary import load_auxiliary
from deep3dsketch.networks.recogniser import KindNetwork
from deep3dsketch.runtime import RECOGNISER
from deep3dsketch.sketch.framing import framed
from deep3dsketch.sketch.read import read_drawing
from deep3dsketch.training.recogniser import CATEGORIES, kind_loss, main
from deep3dsketch.weights import predictor
from deep3dsketch.weights.model import load_model
from deep3dsketch.weights.recogniser import INPUT_SIZE, with_second_opinion

NO_CATEGORY, NO_KIND = dict.fromkeys(CATEGORIES, 1 / len(CATEGORIES)), dict.fromkeys(KINDS, 1 / len(KINDS))


def ink_of(example):
    return read_drawing(Path(__file__).parents[1] / "examples" / f"{example}.svg").points


@pytest.mark.parametrize("kind", ["cactus", "chair", "elephant", "sailboat", "snail", "teapot"])
def test_alone_it_names_the_examples(kind):
    opinions = with_second_opinion(ink_of(kind), NO_CATEGORY, NO_KIND)
    assert [max(each, key=each.get) for each in opinions] == [KINDS[kind].category, kind]
    assert [sum(each.values()) for each in opinions] == pytest.approx([1, 1])


def test_a_users_own_category_keeps_its_probability():
    categories, _ = with_second_opinion(ink_of("chair"), {"throne": 0.6, "chair": 0.2, "other": 0.2}, NO_KIND)
    assert categories["throne"] == 0.6 and categories["chair"] > 0.3 and sum(categories.values()) == pytest.approx(1)


def test_the_predictor_asks_it(monkeypatch):
    monkeypatch.setattr(predictor, "with_second_opinion", lambda *_: (NO_CATEGORY, NO_KIND))
    asked = predictor.Predictor(load_model("default"), ink_of("chair"))
    assert (asked.probabilities, asked.kinds) == (NO_CATEGORY, NO_KIND)


@torch.no_grad()
def test_pytorch_and_onnx_runtime_agree():
    load_auxiliary(RECOGNISER, network := KindNetwork().eval(), RECOGNISER.path)
    ink = framed(ink_of("snail"), INPUT_SIZE)[None, None]
    assert np.allclose(network(torch.from_numpy(ink)), RECOGNISER.session.run(None, {"ink": ink})[0], atol=1e-3)


@pytest.mark.parametrize(("answer", "is_right"), [("chair", True), ("armchair", True), ("couch", False)])
def test_any_kind_of_its_category_will_do_for_a_mesh(answer, is_right):
    logits = 30.0 * torch.tensor([[kind == answer for kind in KINDS]] * 2)
    targets = {"kinds": np.array([UNKNOWN]), "kind_shares": np.ones(len(KINDS), dtype=np.float32)}
    batch = Batch(None, np.array([CATEGORIES.index("chair"), UNKNOWN]), None, targets)
    assert (kind_loss(logits, batch) < 0.01) == is_right


def train_on(kinds, folder):
    ink = ink_of("snail")
    drawings = [LabelledInk(f"{kind}-1.png", KINDS[kind].category, ink) for kind in kinds]
    chair = Shape("chair.glb", "chair", as_shape(DESIGNS["chair"](Knobs(None))))
    Dataset([chair], drawings).save(folder / "data.npz")
    return CliRunner().invoke(main, f"{folder}/data.npz -o {folder} --minutes 0.001 --start {RECOGNISER.path}".split())


def test_training_refuses_data_that_would_make_it_forget_kinds(tmp_path):
    result = train_on(list(KINDS)[2:], tmp_path)
    assert result.exit_code == 1 and "lacks drawings of 2 kinds, named such as airplane-1.png" in result.output


@pytest.mark.slow
def test_training_goes_on_from_the_shipped_weights(tmp_path):
    assert train_on(KINDS, tmp_path).exit_code == 0
    networks, paths = (KindNetwork(), KindNetwork()), (RECOGNISER.path, tmp_path / "recogniser.onnx")
    before, after = (load_auxiliary(RECOGNISER, *pair) for pair in zip(networks, paths, strict=True))
    assert after[:-1] == before and after[-1]["steps"] > 0
    assert not torch.equal(*(network.body.classifier.bias for network in networks))
