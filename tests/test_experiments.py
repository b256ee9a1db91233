import csv
from dataclasses import replace

import numpy as np
import pytest
import torch
from PIL import Image
from tiny import start

from deep3dsketch.data.batches import Batches
from deep3dsketch.experiments.tables import write_tables
from deep3dsketch.experiments.trials import SCORES, Trial
from deep3dsketch.networks.catalogue import new_network
from deep3dsketch.training import loop
from deep3dsketch.training.cache import FeatureCache
from deep3dsketch.training.feed import batches_for
from deep3dsketch.training.presets import PRESETS
from deep3dsketch.training.short_runs import optimise_together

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


@pytest.mark.slow
def test_one_command_makes_the_tables_and_goes_on_where_it_stopped(tiny_presets, prepared, tmp_path, command):
    arguments = "tables", *prepared, "--test", prepared[0], "--sketches", prepared[1], "-o", tmp_path, "--views", 1
    arguments += "--category", "post", "--seeds", 1, "--steps", 4
    assert command(*arguments)[0] == 0
    page, scores = ((tmp_path / name).read_text(encoding="utf-8") for name in ("tables.md", SCORES))
    rows = {path.stem: list(csv.DictReader(path.read_text().splitlines())) for path in tmp_path.glob("*.csv")}
    assert {name: len(found) for name, found in rows.items()} == {"table1": 4, "table2": 6, "table3": 7}
    assert all(0 < float(row["post"]) <= 1 for found in rows.values() for row in found)
    assert rows["table1"][0]["System"] == "Retrieval" and float(rows["table1"][0]["post"]) > 0.6
    assert Image.open(tmp_path / "gallery.png").height == 100 * (len(scores.splitlines()) + 2)

    (tmp_path / SCORES).write_text("".join(scores.splitlines(keepends=True)[1:]))
    status, _, errors = command(*arguments)
    assert status == 0 and errors.count("seed 0") == 1 and (tmp_path / "tables.md").read_text(encoding="utf-8") == page

    status, _, errors = command(*arguments, "--steps", 2)
    assert status == 1 and "other settings" in errors


@pytest.mark.parametrize("device", ["gpu" if torch.cuda.is_available() else "cpu"])
def test_short_runs_side_by_side_learn_what_the_loop_does(device, tiny_presets, prepared, tmp_path):
    """On a GPU they are replayed as graphs, through each of the critic's levels."""
    name = "deep3dsketch-da-cpu"
    tiny_presets[name] = replace(tiny_presets[name], epochs=None, stages=((0.0, 32, 1e-3),), learning_rate=3e-4)
    (alone, data), *others = (start(tmp_path, prepared, name, category="post", steps=15, seed=n) for n in (0, 0, 1))
    cache = FeatureCache(alone, data)
    loop.optimise(alone, batches_for(alone, data), cache, tmp_path, lambda *_: None)
    optimise_together([(run, cache) for run, _ in others], 15, lambda *_: None)
    wanted, same_seed, other_seed = (run.method.network.decoder[-1].weight for run, _ in [(alone, data), *others])
    assert (same_seed - wanted).norm() < 0.1 * wanted.norm() < 0.2 * (other_seed - wanted).norm()


def scored(iou, loss=1.2, shift=0.05):
    return {"clean": {"predicted": iou, "vertex_shift": shift}, "critic": {"loss": loss, "error": 0.01}}


@pytest.mark.parametrize(
    ("last", "verdict"),
    [
        (scored(0.42), "| 3 of 3 | +0.020 ± 0.002 |  |  |  | holds |"),
        (scored(0.30), "| 3 of 3 | -0.020 ± 0.172 |  |  |  | not shown |"),
        (scored(0.30, loss=1.38), "| 2 of 3 | +0.020 ± 0.013 |  |  |  | holds |"),
        (scored(0.30, shift=0.02), "| 2 of 3 | +0.020 ± 0.013 |  |  |  | holds |"),
    ],
)
def test_a_claim_is_judged_on_pairs_of_runs_whose_critics_learned(last, verdict, tmp_path):
    runs = {"ablation-neither": [scored(0.5), scored(0.3), scored(0.4)]}
    runs["ablation-poses"] = [scored(0.519), scored(0.321), last]
    write_tables(tmp_path, {Trial(name, 1, "car", seed): runs[name][seed] for name in runs for seed in range(3)})
    assert verdict in (tmp_path / "tables.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("system", ["auto-encoder-cpu", "sketch2model-cpu", "deep3dsketch-cpu"])
def test_the_sketch_reaches_the_shape_code_at_full_strength(system):
    """A faint signal is drowned by the first steps, after which every sketch gives the same mesh."""
    torch.manual_seed(0)
    network = new_network(PRESETS[system].architecture, ["chair"])
    side = network.architecture.input_size // 32
    signal = torch.randn(32, 512, side, side)
    summary = network.trunk(signal) if network.trunk else signal[..., 0, 0]
    assert network.shape_head.layers(summary).std(dim=0).mean() > 0.5
