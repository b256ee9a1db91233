"""Each format_N.zip holds tiny runs that the code of its day wrote, stopped after two steps.

projects_N.zip holds saved work, with every tool among its edits. None is ever remade.
"""

from dataclasses import replace
from pathlib import Path
from zipfile import ZipFile

import pytest
import safetensors.torch
import torch
from helpers import EXAMPLES, is_one_solid
from tiny import resume, start

import deep3dsketch
from deep3dsketch.networks.export import load_weights
from deep3dsketch.training import loop
from deep3dsketch.training.run import CHECKPOINT, Run
from deep3dsketch.weights.description import locate

WITH_WEIGHTS = [(1, "default"), (2, "default"), (2, "paper-cpu")]


@pytest.fixture
def stored(version, tmp_path):
    with ZipFile(Path(__file__).with_name(f"format_{version}.zip")) as archive:
        archive.extractall(tmp_path)
    return tmp_path


@pytest.mark.parametrize(("version", "preset"), [(1, "paper-cpu"), *WITH_WEIGHTS])
def test_an_old_checkpoint_resumes(stored, preset, no_export):
    tensors = safetensors.torch.load_file(stored / preset / CHECKPOINT)
    run, data = resume(stored / preset, [stored / "shapes.npz"])
    opened = {f"method/{key}": value for key, value in run.method.state_dict().items()}
    torch.testing.assert_close(opened, {key: value for key, value in tensors.items() if key.startswith("method/")})
    assert run.record.step == 2
    run.record.preset = replace(run.record.preset, epochs=3)
    loop.train(run, data, stored / preset)
    assert Run.resume(stored / preset).record.step == 3


@pytest.mark.parametrize(("version", "preset"), WITH_WEIGHTS)
def test_old_weights_generate(stored, preset):
    assert is_one_solid(deep3dsketch.generate(EXAMPLES / "chair.svg", weights=stored / preset).mesh)


@pytest.mark.parametrize(("version", "preset"), WITH_WEIGHTS)
def test_a_run_starts_from_old_weights(stored, version, preset, tiny_presets, no_export):
    old, description = load_weights(locate(stored / preset))
    assert description.format_version == version
    run, data = start(stored / "new", [stored / "shapes.npz"], preset, weights=str(stored / preset), steps=1)
    torch.testing.assert_close(run.method.network.encoder.state_dict(), old.encoder.state_dict())
    assert run.record.earlier_runs == description.training
    loop.train(run, data, stored / "new")
    assert Run.resume(stored / "new").record.step == 1


@pytest.mark.parametrize(
    ("name", "extents", "volume", "holes", "colours", "parts"),
    [
        ("chair", (0.605, 1.039, 0.532), 0.02737, 4, ["#ced4dd", "#e02020"], {"seat", "back", "arms", "legs"}),
        ("pebble", (0.08, 0.0484, 0.0319), 6.172e-5, 1, ["#2060c0"], {"body"}),
    ],
)
def test_old_work_opens_whole_whatever_the_weights(name, extents, volume, holes, colours, parts, monkeypatch):
    monkeypatch.setattr("deep3dsketch.inference.pipeline.reconstruct_views", None)
    with ZipFile(Path(__file__).with_name("projects_1.zip")) as archive:
        result = deep3dsketch.generate(archive.read(f"{name}.d3s"))
    assert is_one_solid(result.mesh) and not result.missed and result.mesh.euler_number == 2 - 2 * holes
    assert [*result.mesh.extents, result.mesh.volume] == pytest.approx([*extents, volume], rel=0.01)
    assert result.colours == colours and {piece.name for piece in result.pickables()[0]} == parts
