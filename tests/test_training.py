import json
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from helpers import is_one_solid
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator
from tiny import resume, start

import deep3dsketch
from deep3dsketch.data.batches import Batches
from deep3dsketch.data.dataset import LabelledInk
from deep3dsketch.networks.export import load_weights
from deep3dsketch.networks.resnet import ResNet18
from deep3dsketch.training import loop
from deep3dsketch.training.presets import PRESETS
from deep3dsketch.training.run import CHECKPOINT, Record, Run
from deep3dsketch.weights.description import locate
from deep3dsketch.weights.model import load_model


def first_terms(run, data, progress=0.5):
    preset = run.record.preset
    batches = Batches(
        data, run.record.categories, replace(preset.sampling, shapes=16), 32, 99, preset.architecture.knobs
    )
    return run.method(batches.make(0, 16), progress, np.random.default_rng(0)).terms


def test_the_paper_preset_has_the_published_schedule():
    paper = PRESETS["paper"]
    assert [paper.learning_rate_at(epoch / 2000) for epoch in (799, 800, 1600)] == pytest.approx([1e-4, 3e-5, 9e-6])
    assert [paper.stage(progress) for progress in (0.39, 0.4, 0.8)] == [(56, 1e-4), (112, 3e-5), (224, 1e-5)]
    growth = [paper.growth(progress) for progress in np.linspace(0, 1, 201)]
    assert growth[0] == 0 and growth[-1] == 3
    assert 0 <= min(np.diff(growth)) <= max(np.diff(growth)) < 0.05


def test_each_term_trains_the_parts_that_it_should(tiny_presets, prepared, tmp_path):
    run, data = start(tmp_path, prepared, "paper-cpu")
    torch.nn.init.normal_(run.method.network.decoder[-1].weight, std=0.01)
    shape = {"encoder", "shape_head", "category_codes", "view_to_code", "fusion", "decoder"}
    expected = dict.fromkeys(
        ["silhouette", "reach", "fullness", "random_view", "laplacian", "flatten", "shape_adversary"], shape
    ) | {
        "view": {"encoder", "view_head", "code_to_view"},
        "view_round_trip": {"view_to_code", "code_to_view"},
        "view_code": {"encoder", "view_head", "code_to_view", "view_to_code"},
        "category": {"encoder", "category_head"},
        "shape_critic": {"shape_critic"},
        "r1": {"shape_critic"},
        "domain": {"encoder", "domain_critic"},
    }
    names, parameters = zip(*run.method.named_parameters(), strict=True)
    reached = {}
    for name, term in first_terms(run, data).items():
        gradients = torch.autograd.grad(term, parameters, retain_graph=True, allow_unused=True)
        moved = [n for n, g in zip(names, gradients, strict=True) if g is not None and g.any()]
        reached[name] = {n.removeprefix("network.").split(".")[0] for n in moved}
    assert reached == expected


@pytest.mark.parametrize(
    ("preset", "falling"),
    [
        ("paper-cpu", ["silhouette", "random_view", "view", "view_round_trip", "view_code", "category"]),
        ("default", ["occupancy", "category", "frame"]),
    ],
)
def test_a_tiny_run_learns_and_ends_with_weights_that_generate_takes(preset, falling, tiny_presets, prepared, tmp_path):
    tiny_presets[preset] = replace(tiny_presets[preset], epochs=150)
    run, data = start(tmp_path, prepared, preset)
    before = first_terms(run, data)
    weights = loop.train(run, data, tmp_path)
    after = first_terms(run, data)
    assert [name for name in falling if not after[name] < 0.85 * before[name]] == []

    post = np.full((200, 200), 255, dtype=np.uint8)
    post[10:190, 80:120], post[12:188, 82:118] = 0, 255
    result = deep3dsketch.generate(post, weights=weights)
    assert result.category == "post" and is_one_solid(result.mesh)
    assert result.mesh.extents[1] > 1.8 * result.mesh.extents[0]

    events = EventAccumulator(str(tmp_path / "tensorboard")).Reload().Tags()
    assert events["images"] and {f"loss/{name}" for name in after} <= set(events["scalars"])
    assert b"site-packages" not in weights.read_bytes()


@pytest.mark.parametrize("preset", ["paper", "default"])
def test_a_resumed_run_ends_exactly_where_an_unbroken_one_does(
    preset, tiny_presets, prepared, tmp_path, monkeypatch, no_export
):
    tiny_presets[preset] = replace(tiny_presets[preset], epochs=8, minutes=None)
    monkeypatch.setattr(loop, "CHECKPOINT_SECONDS", 0)
    whole, data = start(tmp_path / "whole", prepared, preset, category="post")
    loop.train(whole, data, tmp_path / "whole")

    def interrupt(progress, step, loss):
        if step == 4:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        loop.train(*start(tmp_path / "cut", prepared, preset, category="post"), tmp_path / "cut", interrupt)
    run, data = resume(tmp_path / "cut")
    assert run.record.step == 3
    loop.train(run, data, tmp_path / "cut")
    torch.testing.assert_close(run.method.state_dict(), whole.method.state_dict(), rtol=0, atol=0)


def test_the_command_keeps_its_budget_and_a_finished_run_can_go_on(
    tiny_presets, prepared, tmp_path, command, no_export
):
    tiny_presets["paper-cpu"] = replace(tiny_presets["paper-cpu"], epochs=None)
    status, _, errors = command("train", *prepared, "--preset", "paper-cpu", "-o", tmp_path, "--minutes", 0.01)
    first = Run.resume(tmp_path).record
    assert status == 0 and "step 1" in errors and first.seconds >= 0.6
    assert command("train", "-o", tmp_path, "--resume", "--minutes", 0.01)[0] == 0
    second = Run.resume(tmp_path).record
    assert second.step > first.step and second.preset.minutes == pytest.approx(first.seconds / 60 + 0.01)
    assert json.loads((tmp_path / "settings.json").read_text())["categories"] == ["plank", "post"]

    status, _, errors = command("train", *prepared, "-o", tmp_path)
    assert status == 1 and "--resume" in errors and Run.resume(tmp_path).record == second


def test_a_loss_that_is_not_finite_stops_the_run_and_keeps_the_checkpoint(tiny_presets, prepared, tmp_path):
    run, data = start(tmp_path, prepared, "paper-cpu")

    def poison(*_):
        run.method.network.decoder[-1].bias.data.fill_(np.nan)

    with pytest.raises(deep3dsketch.Deep3DSketchError, match="not finite"):
        loop.train(run, data, tmp_path, poison)
    assert all(parameter.isfinite().all() for parameter in Run.resume(tmp_path).method.parameters())


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--preset", "paper"], "one category"),
        (["--preset", "best"], "no preset"),
        (["--category", "sofa"], "has no 'sofa'"),
        (["--minutes", "0"], "above 0"),
        (["--from", "nowhere.onnx"], "no such weights"),
    ],
)
def test_bad_requests_are_explained(arguments, message, tiny_presets, prepared, tmp_path, command):
    status, _, errors = command("train", *prepared, "-o", tmp_path, *arguments)
    assert status == 1 and message in errors


def test_resuming_nothing_starts_a_run_only_if_it_is_described(tiny_presets, prepared, tmp_path, command, no_export):
    status, _, errors = command("train", "-o", tmp_path, "--resume")
    assert status == 1 and "no checkpoint" in errors
    assert command("train", *prepared, "-o", tmp_path, "--resume", "--steps", 2, "--batch", 3, "--seed", 5)[0] == 0
    record = Run.resume(tmp_path).record
    assert (record.step, record.preset.sampling.shapes, record.preset.seed) == (2, 3, 5)
    assert command("train", "-o", tmp_path, "--resume", "--minutes", 0.001)[0] == 0
    assert Run.resume(tmp_path).record.step > 2


@pytest.mark.parametrize("preset", ["paper-cpu", "default"])
def test_a_new_category_is_learnt_without_changing_how_old_ones_are_recognised(
    preset, tiny_presets, prepared, tmp_path, monkeypatch, no_export
):
    old = start(tmp_path, [], preset)[0].method.network.eval()
    monkeypatch.setattr("deep3dsketch.training.run.load_weights", lambda _: (old, SimpleNamespace(training=[])))
    run, data = start(tmp_path, prepared[:1], preset, weights="paper")
    new = run.method.network
    assert new.categories == [*old.categories, "plank", "post"]
    rehearsed = Batches(data, new.categories, replace(run.record.preset.sampling, shapes=20), 32, 0).make(0, 16)
    assert 0.25 < (rehearsed.categories < len(old.categories)).mean() < 0.85

    ink = torch.from_numpy(rehearsed.ink)
    before = new.read(ink).category_logits
    loop.train(run, data, tmp_path)
    after = new.read(ink).category_logits
    torch.testing.assert_close(after[:, :-2], old.read(ink).category_logits)
    assert not torch.allclose(after[:, -2:], before[:, -2:], atol=1e-3)


def test_a_drawings_name_teaches_the_options_that_it_settles(tiny_presets, tmp_path):
    ring = np.stack([np.cos(np.arange(300)), np.sin(np.arange(300))], axis=1)
    run, data = start(tmp_path, [], "default", category="car")
    data.drawings.append(LabelledInk("car/Pickup_truck 3.png", "car", ring))
    first_terms(run, data)["named_options"].backward()
    network = run.method.network
    slopes = dict(zip(network.architecture.knobs, network.knob_head.bias.grad.tolist(), strict=True))
    assert [name for name, slope in slopes.items() if slope < 0] == ["car/kind=pickup"]
    assert all(name.startswith("car/kind=") for name, slope in slopes.items() if slope) and slopes["car/kind=van"] > 0


@pytest.mark.parametrize("width", [8, 16])
def test_the_encoder_computes_the_same_in_training_as_in_use(width):
    """Small maps take another route in training."""
    block, maps = ResNet18(2).layer4[width // 16].conv1, torch.randn(2, width, 48 // width, 48 // width)
    torch.testing.assert_close(block.train()(maps), block.eval()(maps))


def test_a_damaged_checkpoint_is_named(tmp_path):
    (tmp_path / CHECKPOINT).write_bytes(b"half a file")
    with pytest.raises(deep3dsketch.InputError, match="damaged"):
        Run.resume(tmp_path)


def test_the_shipped_paper_weights_compute_the_same_in_pytorch():
    network, description = load_weights(locate("paper"))
    ink = torch.rand(1, 1, description.input_size, description.input_size, generator=torch.Generator().manual_seed(0))
    vertices, _, _ = network.eval()((ink > 0.9).float(), torch.tensor([3]), torch.tensor([[10.0, 40]]))
    outputs = load_model("paper").run((ink[0] > 0.9).float().numpy(), np.array(3), np.array([10.0, 40]))
    np.testing.assert_allclose(vertices[0].detach(), outputs["vertices"], atol=1e-3)


@pytest.mark.parametrize(("weights", "preset"), [("paper", "paper-cpu"), ("default", "default")])
def test_a_run_starts_from_shipped_weights_with_room_for_a_new_category(weights, preset):
    shipped, _ = load_weights(locate(weights))
    network = Run.start(Record(preset, PRESETS[preset], ["mug", "chair"], []), locate(weights)).method.network
    assert network.categories == [*shipped.categories, "mug"]
    assert torch.equal(network.category_head.weight[:-1], shipped.category_head.weight)
    assert torch.equal(network.encoder.conv1.weight, shipped.encoder.conv1.weight)


def test_with_no_data_the_designs_teach_their_parameters(tiny_presets, tmp_path):
    run, data = start(tmp_path, [], "default", category="table")
    terms = first_terms(run, data)
    (terms["options"] + terms["numbers"]).backward()
    network = run.method.network
    taught = {
        name for name, slope in zip(network.architecture.knobs, network.knob_head.bias.grad, strict=True) if slope
    }
    assert {"table/height", "table/top_shape=round"} <= taught
    assert all(name.startswith("table/") for name in taught)
