"""The field network's kinds and relief: their training data, their losses, and their way through a weights file."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from tiny import start

from deep3dsketch.data.assemblies import random_assembly
from deep3dsketch.data.batches import UNKNOWN, Batches, Sampling
from deep3dsketch.data.dataset import Dataset, LabelledInk, Shape
from deep3dsketch.data.labels import kinds_in
from deep3dsketch.data.relief import relief
from deep3dsketch.data.variation import telling_view
from deep3dsketch.designs.primitives import box, gathered
from deep3dsketch.geometry.camera import DISTANCE, FOCAL_LENGTH, View, camera_axes
from deep3dsketch.networks import teacher
from deep3dsketch.networks.export import load_weights, save_weights
from deep3dsketch.networks.field import FieldDecoder
from deep3dsketch.sketch.framing import framed
from deep3dsketch.training import loop
from deep3dsketch.training.feed import batches_for, fed
from deep3dsketch.training.field_method import FieldMethod
from deep3dsketch.training.presets import PRESETS
from deep3dsketch.weights.description import DECODER_PORTS, locate
from deep3dsketch.weights.model import load_model
from deep3dsketch.weights.relief import Relief

PLANK = box((-0.45, 0.45), (-0.2, 0.2), (-0.05, 0.05))


def rose(petals):
    angles = np.linspace(0, 2 * np.pi, 600)
    return np.stack([np.cos(angles), np.sin(angles)], axis=1) * (1.3 + np.cos(petals * angles))[:, None]


@pytest.fixture
def named(tmp_path):
    """Ten kinds of drawing, of which one is in no category, and a plank."""
    drawings = [
        LabelledInk(f"rose{petals}-{i}.png", "other" if petals else "unsorted", rose(petals))
        for petals in range(10)
        for i in range(30)
    ]
    Dataset([Shape("a", "plank", PLANK)], drawings).save(tmp_path / "named.npz")
    return [tmp_path / "named.npz"]


def test_a_cameras_file_names_make_no_kinds():
    assert kinds_in(f"other/IMG-{i}.jpg" for i in range(500)) == ()
    assert kinds_in(f"other/ice-cream{k}-{i}.png" for k in range(10) for i in range(30))[0] == "ice-cream0"


def test_a_relief_gives_each_parts_thickness_and_middle_and_leaves_gaps_open():
    thin, thick = box((-0.4, -0.1), (-0.2, 0.2), (0.1, 0.15)), box((0.1, 0.4), (-0.2, 0.2), (-0.3, 0.1))
    unit_scale = np.array([DISTANCE / FOCAL_LENGTH, 0, 0, 0, 0, 0], dtype=np.float32)
    maps = relief(gathered([thin, thick]), np.zeros(2), unit_scale, 40)
    np.testing.assert_allclose(maps[:, 20, [15, 20, 25]].T, [(1, 0.05, 0.125), (0, 0, 0), (1, 0.4, -0.1)], atol=1e-5)


@pytest.mark.parametrize("seed", range(3))
def test_a_things_relief_lies_under_its_sketch(seed):
    data = Dataset([Shape("a", "plank", PLANK)])
    batch = Batches(data, ["plank"], Sampling(shapes=1, things=12, points=8), 64, seed).make(0, 16)
    assert (batch.categories[2:] == UNKNOWN).all()
    ink = batch.ink[2:, 0].reshape(-1, 32, 2, 32, 2).max(axis=(2, 4))
    near = torch.max_pool2d(torch.from_numpy(batch.targets["reliefs"][1:, 0]).float(), 3, 1, 1).numpy()
    assert np.median((ink * near).sum(axis=(1, 2)) / ink.sum(axis=(1, 2))) > 0.9


def test_random_assemblies_are_normalised_and_things_are_drawn_from_their_broad_side():
    rng = np.random.default_rng(0)
    for _ in range(100):
        assert np.linalg.norm(np.ptp(random_assembly(rng).vertices, axis=0)) == pytest.approx(1, abs=1e-4)
    for thin in range(3):
        views = [telling_view(np.where(np.arange(3) == thin, 0.05, 0.7), rng) for _ in range(30)]
        assert np.abs(camera_axes(views)[:, thin, 2]).mean() > 0.85


def test_a_relief_is_read_in_the_drawings_units():
    ink, maps = np.array([[10.0, 20], [100, 50]]), np.zeros((3, 10, 10))
    maps[:, :5, 8:] = 1
    np.testing.assert_allclose(Relief(maps, ink).at(np.array([[95, 20], [95, 50]])).T, [(1, 50, 50), (0, 0, 0)])


def test_kinds_and_relief_are_learnt_and_survive_the_weights_file(tiny_presets, named, tmp_path):
    run, data = start(tmp_path, named, "default", batch=12)
    batch = batches_for(run, data).make(0, 16)
    first, *_, last = (loop.take_step(run, run.method, batch, 0.1).terms for _ in range(25))
    assert all(last[name] < 0.7 * first[name] for name in ("kind", "surface", "thickness"))
    save_weights(run.method.network, [], tmp_path / "weights.onnx")
    assert load_model(tmp_path).description.kinds == [f"rose{petals}" for petals in range(10)]
    assert {"kinds", "relief"} < compared_with_pytorch(tmp_path)


def test_the_shipped_default_weights_compute_the_same_in_pytorch():
    assert {"probabilities", "logits"} < compared_with_pytorch("default")


def compared_with_pytorch(weights):
    """The names of the outputs that agree; it fails if any do not."""
    (network, description), model = load_weights(locate(weights)), load_model(weights)
    ink, view = framed(rose(3), description.input_size)[None], View(10, 40)
    points = np.random.default_rng(0).uniform(-1, 1, (50, 3))
    decoder = FieldDecoder(network.architecture, network.categories).eval()
    decoder.load_state_dict(network.state_dict())
    expected = dict(zip(description.outputs, network.eval()(torch.tensor(ink[None])), strict=True))
    asked = (torch.tensor(np.array([part]), dtype=torch.float32) for part in (view, camera_axes(view), points))
    decoded = decoder(expected["local"], expected["code"], torch.tensor([1]), *asked)
    expected |= zip(DECODER_PORTS[1], decoded, strict=True)
    encoding = model.encode(ink)
    outputs = encoding | model.decode(encoding, 1, view, points)
    for name in expected.keys() & outputs.keys():
        np.testing.assert_allclose(outputs[name], expected[name][0].detach(), atol=2e-3, rtol=2e-3, err_msg=name)
    return expected.keys() & outputs.keys()


def test_data_without_kinds_does_not_wear_them_down(tiny_presets, named, tmp_path, monkeypatch):
    old = start(tmp_path, named, "default")[0].method.network.eval()
    monkeypatch.setattr("deep3dsketch.training.run.load_weights", lambda _: (old, SimpleNamespace(training=[])))
    Dataset([Shape("a", "plank", PLANK)], [LabelledInk("rose3-1.png", "other", rose(5))]).save(tmp_path / "own.npz")
    run, data = start(tmp_path, [tmp_path / "own.npz"], "default", weights="default")
    batch = batches_for(run, data).make(0, 16)
    loop.take_step(run, run.method, batch, 0.1)
    ink, new = torch.from_numpy(batch.ink), run.method.network.eval()
    torch.testing.assert_close(new.kind_head(new.read(ink).summary), old.kind_head(old.read(ink).summary))


def test_a_teacher_learns_for_its_share_of_the_run_and_then_only_teaches(tiny_presets, named, tmp_path, monkeypatch):
    monkeypatch.setattr(teacher, "_DEPTH", 1)
    monkeypatch.setattr(teacher, "_PATCHES", 2)
    monkeypatch.setattr(teacher.Teacher, "load_pretrained", lambda _: None)
    run, data = start(tmp_path, named, "default-gpu")
    batch, head = batches_for(run, data).make(0, 16), run.method.teacher.head.weight
    loop.take_step(run, run.method, batch, PRESETS["default-gpu"].teacher_share / 2)
    learnt = head.clone()
    assert learnt.any()
    run.record.preset = replace(run.record.preset, weights=replace(run.record.preset.weights, kind=0))
    loop.take_step(run, run.method, batch, 0.5)
    assert torch.equal(head, learnt) and run.method.network.kind_head.weight.grad.any()


def test_each_new_batch_is_followed_by_its_echoes():
    batches = Batches(Dataset([Shape("a", "plank", PLANK)]), ["plank"], Sampling(shapes=1), 16, 0)
    views = [batch.views.tobytes() for batch in fed(batches, [(number, 8) for number in range(4)], echoes=2)]
    assert len(views) == 12 and len(set(views)) == len(set(views[::3])) == 4


def test_showing_more_of_other_things_is_made_up_for_in_the_loss(tiny_presets, named, tmp_path):
    run, data = start(tmp_path, named, "default")
    batch, preset = batches_for(run, data).make(0, 16), run.record.preset

    def pull_toward_other(share):
        method = FieldMethod(
            run.method.network, replace(preset, sampling=replace(preset.sampling, other_drawings=share))
        )
        method.zero_grad()
        method.eval()(batch, 0, np.random.default_rng(0)).terms["category"].backward()
        return -method.network.category_head.bias.grad[method.network.categories.index("other")]

    assert pull_toward_other(3) < pull_toward_other(0.3) - 0.1
