import csv
import json
import shutil

import numpy as np
import pytest
import torch
from PIL import Image
from tiny import start

from deep3dsketch.data.batches import Batches
from deep3dsketch.experiments.tables import SYSTEMS, write_tables
from deep3dsketch.experiments.trials import SCORES, Trial
from deep3dsketch.networks.catalogue import new_network
from deep3dsketch.training import loop
from deep3dsketch.training.presets import PRESETS

SILHOUETTE_CRITIC = {"random_view", "shape_critic", "r1", "shape_adversary"}
OWN_TERMS = {
    "retrieval": {"novelty"},
    "auto-encoder": set(),
    "sketch2model": {"random_view", "vertex_critic"},
    "sketch2model-da": {"random_view", "vertex_critic", "domain"},
    "deep3dsketch": SILHOUETTE_CRITIC,
    "deep3dsketch-da": SILHOUETTE_CRITIC | {"domain"},
    "ablation-neither": {"random_view", "vertex_critic"},
    "ablation-poses": SILHOUETTE_CRITIC,
    "ablation-both": SILHOUETTE_CRITIC,
}


def terms_of(run, data):
    batch = Batches(data, run.record.categories, run.record.preset.sampling, 32, 0).make(0, 16)
    return run.method(batch, 0, np.random.default_rng(0)).terms


@pytest.mark.parametrize("size", ["", "-cpu"])
@pytest.mark.parametrize("system", OWN_TERMS)
def test_each_system_trains_with_its_own_terms(system, size, tiny_presets, prepared, tmp_path, no_export):
    run, data = start(tmp_path, prepared, system + size, category="post")
    loop.train(run, data, tmp_path)
    assert set(terms_of(run, data)) & set().union(*OWN_TERMS.values()) == OWN_TERMS[system]
    assert run.record.step == 4


def test_the_systems_that_the_paper_names_twice_are_one():
    assert PRESETS["paper"] == PRESETS["deep3dsketch-da"] and PRESETS["ablation-both"] == PRESETS["deep3dsketch"]


def test_the_view_shapes_nothing_in_the_auto_encoder(tiny_presets, prepared, tmp_path):
    run, data = start(tmp_path, prepared, "auto-encoder", category="post")
    network, terms = run.method.network, terms_of(run, data)
    (terms["view"] + terms["view_code"]).backward()
    assert network.encoder.conv1.weight.grad is None
    torch.nn.init.normal_(network.decoder[-1].weight)
    one, other = network.build(torch.ones(2, 32), torch.zeros(2).long(), torch.tensor([[0.0, 0], [30, 90]]))
    torch.testing.assert_close(one, other)


def test_retrieval_returns_the_shape_of_a_sketch_that_it_has_seen(tiny_presets, prepared, tmp_path):
    run, data = start(tmp_path, prepared, "retrieval", category="plank")
    batch = Batches(data, ["plank"], run.record.preset.sampling, 32, 0).make(0, 16)
    run.method(batch, 0, None)
    cells, _, views = run.method.network(torch.from_numpy(batch.ink), torch.tensor([-1]), torch.tensor([[np.nan] * 2]))
    assert len(set(batch.targets["owners"])) > 1
    assert (cells.numpy()[::2] == batch.targets["cells"]).all() and (views.numpy() == batch.views.reshape(-1, 2)).all()


def test_one_command_makes_the_tables_and_goes_on_where_it_stopped(tiny_presets, prepared, tmp_path, command):
    arguments = "tables", *prepared, "--test", prepared[0], "--sketches", prepared[1], "-o", tmp_path, "--views", 1
    arguments += "--category", "post", "--seeds", 1
    assert command(*arguments)[0] == 0
    page, runs = (tmp_path / "tables.md").read_text(encoding="utf-8"), tmp_path / "runs"
    rows = {path.stem: list(csv.DictReader(path.read_text().splitlines())) for path in tmp_path.glob("*.csv")}
    assert {name: len(found) for name, found in rows.items()} == {
        "table1": 6, "table2": 10, "table2-stroke-fit": 6, "table3": 6,
    }  # fmt: skip
    assert all(0 < float(row["post"]) <= 1 for found in rows.values() for row in found)
    assert rows["table1"][0]["system"] == "Retrieval" and float(rows["table1"][0]["post"]) > 0.6
    assert Image.open(tmp_path / "gallery.png").height == 160 * len(SYSTEMS)

    times = {path: path.stat().st_mtime_ns for path in runs.rglob("weights.onnx")}
    (runs / "sketch2model/post/seed-0" / SCORES).unlink()
    shutil.rmtree(runs / "retrieval")
    assert command(*arguments)[0] == 0 and (tmp_path / "tables.md").read_text(encoding="utf-8") == page
    assert [path.parts[-4] for path, time in times.items() if path.stat().st_mtime_ns != time] == ["retrieval"]
    assert json.loads((runs / "auto-encoder/post/seed-0/settings.json").read_text())["name"] == "auto-encoder-cpu"

    status, _, errors = command(*arguments, "--steps", 2)
    assert status == 1 and "other settings" in errors


def test_a_cell_is_the_mean_and_half_the_range_of_its_seeds(tmp_path):
    Image.new("L", (4, 4)).save(tmp_path / "cases.png")
    found = {("car", 0): 0.5, ("car", 1): 0.7, ("chair", 0): 0.4, ("chair", 1): 0.3}
    results = {Trial("auto-encoder", *key): {"unsteady": {"iou_predicted_view": iou}} for key, iou in found.items()}
    results |= {Trial("deep3dsketch-da", "car", seed): {"unsteady": {"iou_true_view": 0.2}} for seed in range(2)}
    write_tables(tmp_path, results, [tmp_path / "cases.png"])
    page = (tmp_path / "tables.md").read_text(encoding="utf-8")
    assert "| Auto-encoder | 0.600 ± 0.100 | 0.350 ± 0.050 | 0.475 ± 0.025 |" in page
    assert "| Deep3DSketch + DA (true view) | 0.200 ± 0.000 |  |  |" in page


@pytest.mark.parametrize("system", ["auto-encoder-cpu", "sketch2model-cpu", "deep3dsketch-cpu"])
def test_the_sketch_reaches_the_shape_code_at_full_strength(system):
    """A faint signal is drowned by the first steps, after which every sketch gives the same mesh."""
    torch.manual_seed(0)
    network = new_network(PRESETS[system].architecture, ["chair"])
    signal = torch.randn(32, 512, 2, 2)
    summary = network.trunk(signal) if network.trunk else signal[..., 0, 0]
    assert network.shape_head.layers(summary).std(dim=0).mean() > 0.5
