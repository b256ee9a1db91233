"""Saved work. tests/test_stored_formats.py opens that of earlier releases."""

import io
import json
import zipfile
from contextlib import suppress

import numpy as np
import pytest
from helpers import EXAMPLES, is_one_solid, reloaded
from scribbles import oval

from deep3dsketch import Deep3DSketchError, InputError, generate
from deep3dsketch.inference import pipeline, project

FOB = [[[0, 0], [90, 0], [90, 50], [0, 50], [0, 0]]]
HOLE = {"tool": "hole", "view": (0, 0), "strokes": [oval(0.02, 0.025, 0.01)]}


@pytest.fixture(scope="module")
def fob():
    return generate(FOB, form="flat", size="9cm").edited({"thickness": 0.7}).drawn_on([HOLE])


def rewritten(contents, change):
    """With its index changed in place."""
    with zipfile.ZipFile(io.BytesIO(contents)) as old, zipfile.ZipFile(stream := io.BytesIO(), "w") as new:
        change(index := json.loads(old.read("project.json")))
        for name in old.namelist():
            new.writestr(name, json.dumps(index) if name == "project.json" else old.read(name))
    return stream.getvalue()


def test_it_opens_as_the_same_model_without_a_fit_and_its_knobs_still_work(tmp_path, monkeypatch):
    chair = generate(EXAMPLES / "chair.svg").edited({"width": 0.9}).drawn_on([{"tool": "thicken", "part": "legs"}])
    path = chair.save(tmp_path / "chair.d3s")
    with monkeypatch.context() as patch:
        patch.setattr(pipeline, "reconstruct_views", None)
        again = generate(path)
        assert again.to_bytes() == chair.to_bytes() and again.measures == chair.measures
        assert generate(again.to_project()).to_bytes() == chair.to_bytes()
    assert again.edited({"arms": "yes"}).mesh.volume == pytest.approx(chair.edited({"arms": "yes"}).mesh.volume)


def test_several_views_are_saved():
    result = generate(front=FOB, side=[oval(0, 0, 20, 50)], kind="suitcase").drawn_on(
        [{"tool": "paint", "part": "body", "colour": "#ff0000"}]
    )
    again = generate(result.to_project())
    assert list(again.observations) == ["front", "side"] and again.to_bytes() == result.to_bytes()


def test_the_command_opens_it_and_its_options_override_the_saved_ones(fob, command, tmp_path):
    path = fob.save(tmp_path / "fob.d3s")
    assert command("generate", path, "--size", "45mm", "--format", "stl")[0] == 0
    assert command("generate", path, "--form", "round", "-o", tmp_path / "round.stl")[0] == 0
    small, rounded = (reloaded((tmp_path / name).read_bytes(), "stl") for name in ("fob.stl", "round.stl"))
    assert small.extents.max() == pytest.approx(45) and rounded.extents[1] > 2 * fob.mesh.extents[2] * 1000
    assert small.euler_number == rounded.euler_number == 0


def test_a_failed_save_leaves_the_old_file(fob, tmp_path, monkeypatch):
    (path := tmp_path / "fob.d3s").write_text("old")
    monkeypatch.setattr("os.fsync", lambda _: open(tmp_path))  # noqa: SIM115, PTH123
    with pytest.raises(Deep3DSketchError, match="cannot write"):
        fob.save(path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda index: index.update(version=2), "version 2.*upgrade"),
        (lambda index: index.update(format="other"), "not a deep3dsketch project"),
        (lambda index: index.pop("edits"), "damaged"),
        (lambda index: index["options"].update(weights="elsewhere.onnx"), "damaged"),
        (lambda index: index["model"]["parts"][0].update(faces=5), "not a solid"),
    ],
    ids=range(5),
)
def test_a_newer_or_damaged_file_is_refused(fob, change, message):
    with pytest.raises(InputError, match=message):
        generate(rewritten(fob.to_project(), change))


def test_a_file_that_unpacks_too_large_is_refused(fob, monkeypatch):
    contents = fob.to_project()
    monkeypatch.setattr(project, "MAX_BYTES", len(contents))
    with pytest.raises(InputError, match="larger than the limit"):
        generate(contents)


@pytest.mark.parametrize("seed", range(40))
def test_any_damage_gives_a_solid_or_a_refusal(fob, seed):
    rng, contents = np.random.default_rng(seed), bytearray(fob.to_project())

    def spoil(node):
        key = list(node if isinstance(node, dict) else range(len(node)))[rng.integers(len(node))]
        if isinstance(node[key], dict | list) and node[key] and rng.random() < 0.85:
            return spoil(node[key])
        node[key] = [None, -1, 0, 1e30, float("nan"), "", "text", [], {}, [[]], True][rng.integers(11)]
        return None

    if seed % 4:
        contents = rewritten(
            contents, lambda index: spoil(index[rng.choice(["model", "edits"])] if seed % 2 else index)
        )
    elif seed % 8:
        contents[rng.integers(4, len(contents))] ^= 255
    else:
        contents = contents[: rng.integers(4, len(contents))]
    with suppress(InputError):
        assert is_one_solid(reloaded(generate(bytes(contents)).to_bytes(), "glb"))
