"""Damaged files, senseless pictures and hostile machines: each ends in a solid or in a clear error."""

import contextlib
import errno
import io
import json
import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import numpy as np
import onnx
import pytest
import trimesh
from helpers import EXAMPLES, is_one_solid
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from deep3dsketch import InputError, generate
from deep3dsketch.data.dataset import Dataset
from deep3dsketch.data.published import read_published
from deep3dsketch.geometry.mesh_files import MAX_MESH_BYTES, read_mesh
from deep3dsketch.networks.export import load_weights
from deep3dsketch.sketch.decode import decode
from deep3dsketch.sketch.paper import paper_of
from deep3dsketch.sketch.read import read_drawing
from deep3dsketch.training.run import CHECKPOINT, Run

STORED = ZipFile(Path(__file__).with_name("format_1.zip"))
CHAIR = paper_of(decode(EXAMPLES / "chair.svg")).picture.resize((128, 128))
ODD_VALUES = [None, True, -1, 0, 3, 1e999, "", "paper", [], [1], ["a"], {}, {"a": 1}]


def damaged(contents, count, within=None):
    """Cut short, or with a few bytes changed."""
    rng = np.random.default_rng(len(contents))
    for _ in range(count):
        changed = np.frombuffer(contents, np.uint8).copy()
        changed[rng.integers(within or len(changed), size=rng.integers(1, 4))] = rng.integers(256)
        yield changed.tobytes() if rng.random() < 0.8 else contents[: rng.integers(len(contents))]


def refusals(attempt, inputs):
    """Any other exception fails the test."""
    refused = 0
    for each in inputs:
        try:
            attempt(each)
        except InputError as error:
            refused += 1
            assert "\n" not in str(error)
    return refused


def written(folder, name, variants):
    for number, contents in enumerate(variants):
        (folder / str(number) / name).parent.mkdir(parents=True)
        (folder / str(number) / name).write_bytes(contents)
        yield folder / str(number)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("kind", ["PNG", "JPEG", "GIF", "TIFF", "BMP", "WEBP", "SVG"])
def test_damaged_pictures(kind):
    stream = io.BytesIO((EXAMPLES / "chair.svg").read_bytes() if kind == "SVG" else b"")
    if kind != "SVG":
        CHAIR.save(stream, kind)
    assert refusals(read_drawing, damaged(stream.getvalue(), 40, within=150))


def test_damaged_prepared_data(tmp_path):
    assert refusals(Dataset.load, written(tmp_path, "prepared.npz", damaged(STORED.read("shapes.npz"), 400)))


def test_damaged_view_files(tmp_path):
    def read(folder):
        (folder / "a" / "sketch.png").touch()
        (shape,) = read_published([folder], "test", lambda _: None)
        assert np.isfinite(shape.views).all() and shape.distances.min() > 0.5

    assert refusals(read, written(tmp_path, "a/view.txt", damaged(b"130.5 -12.25 0 2.0\n", 200)))


def test_damaged_checkpoints(tmp_path):
    contents = STORED.read(f"paper-cpu/{CHECKPOINT}")
    assert refusals(Run.resume, written(tmp_path, CHECKPOINT, damaged(contents, 40, within=1500)))


def test_damaged_weights(tmp_path):
    def use(folder):
        with contextlib.suppress(InputError):
            load_weights(folder / "weights.onnx")
        assert is_one_solid(generate(CHAIR, weights=folder).mesh)

    def relabelled(model=onnx.load_model_from_string(STORED.read("default/weights.onnx"))):  # noqa: B008
        text, rng = model.metadata_props[0].value, np.random.default_rng(0)
        for _ in range(40):
            fields = json.loads(text)
            part = fields if rng.random() < 0.5 else fields["architecture"]
            part[rng.choice(list(part))] = ODD_VALUES[rng.integers(len(ODD_VALUES))]
            model.metadata_props[0].value = json.dumps(fields)
            yield model.SerializeToString()

    assert refusals(
        use, written(tmp_path, "weights.onnx", [*damaged(STORED.read("default/weights.onnx"), 30), *relabelled()])
    )


@settings(max_examples=150)
@given(
    st.sampled_from(["category", "view", "finish", "size", "max_faces", "knobs", "weights"]),
    st.sampled_from(ODD_VALUES) | st.floats() | st.text(max_size=5) | st.tuples(st.floats(), st.floats()),
)
def test_any_value_of_an_option(name, value):
    with contextlib.suppress(InputError):
        assert is_one_solid(generate(CHAIR, **{"weights": "paper", name: value}).mesh)


@pytest.mark.parametrize(
    "way", [{}, {"finish": "clean"}, {"category": "chair", "finish": "freeform"}, {"weights": "paper"}]
)
@pytest.mark.parametrize("page", ["dot", "two dots", "black", "noise", "sparse noise", "chequers", "scribble"])
def test_a_senseless_page(page, way):
    rng, picture = np.random.default_rng(0), Image.new("L", (200, 200), 0 if page == "black" else 255)
    for x in {"dot": [100], "two dots": [20, 180]}.get(page, []):
        ImageDraw.Draw(picture).circle((x, 100), 6, 0)
    if page == "scribble":
        ImageDraw.Draw(picture).line(rng.integers(10, 190, 120).tolist(), 0)
    pixels = {
        "noise": rng.random((200, 200)),
        "sparse noise": rng.random((200, 200)) > 0.01,
        "chequers": np.indices((200, 200)).sum(axis=0) % 2,
    }.get(page, picture)
    try:
        first = generate(pixels, **way).mesh
    except InputError as error:
        assert "no drawing found" in str(error)
    else:
        assert is_one_solid(first) and np.array_equal(first.vertices, generate(pixels, **way).mesh.vertices)


def test_a_full_disk_under_a_library_is_one_line(command, monkeypatch, tmp_path):
    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr("deep3dsketch.inference.pipeline.reconstruct_views", full)
    status, _, errors = command("generate", EXAMPLES / "chair.svg", "-o", tmp_path)
    assert status == 1 and errors.endswith("error: no space left on device\n") and not list(tmp_path.iterdir())


def test_kernels_run_where_no_folder_may_be_written_to():
    program = """
import tempfile, numpy
def refuse(*_, **__): raise PermissionError
tempfile.TemporaryFile = refuse  # how Numba tries a folder
from deep3dsketch.sketch.framing import framed
print(framed(numpy.eye(2), 16).any())
"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "True\n"


def test_a_fresh_command_writes_a_3mf(tmp_path):
    """The command hides from trimesh what other formats do not need."""
    arguments = "generate", EXAMPLES / "chair.svg", "-o", tmp_path / "chair.3MF", "--weights", "paper"
    subprocess.run([sys.executable, "-m", "deep3dsketch", *arguments], check=True)
    assert "3D/3dmodel.model" in ZipFile(tmp_path / "chair.3MF").namelist()


@pytest.mark.parametrize("moment", ["deep3dsketch.inference.pipeline.reconstruct_views", "os.fsync"])
def test_ctrl_c_ends_quietly_and_keeps_the_old_file(moment, command, monkeypatch, tmp_path):
    def interrupt(*_):
        raise KeyboardInterrupt

    (old := tmp_path / "chair.glb").write_text("old")
    monkeypatch.setattr(moment, interrupt)
    status, _, errors = command("generate", EXAMPLES / "chair.svg", "-o", old, "--weights", "paper")
    assert status == 130 and "Traceback" not in errors
    assert list(tmp_path.iterdir()) == [old] and old.read_text() == "old"


def test_a_mesh_past_the_limits_is_refused_before_it_is_built(tmp_path):
    scene = trimesh.Scene()
    scene.add_geometry(trimesh.creation.icosphere(5), geom_name="ball")
    for copy in range(500):
        scene.graph.update(f"copy {copy}", geometry="ball")
    scene.export(tmp_path / "crowd.glb")
    with (tmp_path / "long.stl").open("wb") as stream:
        stream.truncate(MAX_MESH_BYTES + 1)
    for name, message in {"crowd.glb": "10,000,000 triangles", "long.stl": "1000 MB"}.items():
        with pytest.raises(InputError, match=message):
            read_mesh(tmp_path / name)
