"""ShapeNet-Synthetic and ShapeNet-Sketch, on small sets written here in their layouts."""

import json
import shutil
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest
import torch
from PIL import Image, ImageDraw
from scipy.io import savemat
from tiny import read, start

from deep3dsketch.data.batches import Batches
from deep3dsketch.data.dataset import Dataset, Shape
from deep3dsketch.designs import DESIGNS, as_shape
from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.designs.primitives import box
from deep3dsketch.evaluation.scoring import sketches_of
from deep3dsketch.geometry.frame import Mesh, normalised
from deep3dsketch.geometry.voxel_meshing import voxel_solid
from deep3dsketch.geometry.voxels import iou, voxelise
from deep3dsketch.render.lines import line_points
from deep3dsketch.sketch.framing import framed
from deep3dsketch.training import loop

CHAIR = "03001627"
# Unlike itself under every swap or reversal of its axes.
BARS = [((0, 0.9), (0, 0.15), (0, 0.2)), ((0, 0.15), (0, 0.55), (0, 0.2)), ((0.7, 0.9), (0, 0.15), (0, 0.45))]
LOPSIDED = as_shape({"bars": [box(*spans) for spans in BARS]})
CAMERAS = [(30, 10, 1.7), (-100, 25, 2.0), (160, -15, 2.6), (75, 35, 3.1)]  # azimuth, elevation, distance


def silhouette(mesh, azimuth, elevation, distance, size=224):
    """From the camera's definition, and with none of the package's code."""
    a, e = np.radians([azimuth, elevation])
    back = np.array([np.cos(e) * np.sin(a), np.sin(e), np.cos(e) * np.cos(a)])
    right = np.cross([0, 1, 0], back) / np.cos(e)
    spots = mesh.vertices @ np.stack([right, -np.cross(back, right)], axis=1)
    pixels = (spots / (distance - mesh.vertices @ back)[:, None] / np.tan(np.radians(15)) + 1) * size / 2 - 0.5
    picture = Image.new("L", (size, size))
    for face in mesh.faces:
        ImageDraw.Draw(picture).polygon(pixels[face].round().ravel().tolist(), 255)
    return picture


def write_case(folder, mesh, cameras, inks, names):
    (folder / "sketches").mkdir(parents=True)
    (folder / "view.txt").write_text("".join(f"{a} {e} 0 {d} \r\n" for a, e, d in cameras))
    savemat(folder / "voxel.mat", {"Volume": voxelise(mesh).transpose(2, 1, 0).astype(np.uint8)})
    for camera, ink, name in zip(cameras, inks, names, strict=True):
        strokes = Image.fromarray((255 * framed(ink, 224, 0.004)).astype(np.uint8))
        Image.merge("RGBA", [strokes] * 3 + [silhouette(mesh, *camera)]).save(folder / name)


@pytest.fixture(scope="module")
def synthetic(tmp_path_factory):
    root = tmp_path_factory.mktemp("any name")
    for name, split in (("aa", "train"), ("bb", "val"), ("cc", "test")):
        inks = [line_points(LOPSIDED, np.array([e, a]), distance=d) for a, e, d in CAMERAS]
        write_case(root / CHAIR / name, LOPSIDED, CAMERAS, inks, [f"sketches/render_{i}.png" for i in range(4)])
        (root / CHAIR / f"{split}.lst").write_text(f"{name}\n")
    return root


def test_axes_names_and_splits_are_read_as_published(synthetic):
    for folder in (synthetic, synthetic / CHAIR):
        (shape,) = read([folder]).all_shapes
        assert (shape.name, shape.category) == (f"{CHAIR}/aa", "chair")
    assert (shape.cells() == voxelise(LOPSIDED)).all()
    assert shape.views.tolist() == [[e, a] for a, e, _ in CAMERAS]


def test_the_true_shape_matches_the_alpha_from_each_cameras_own_distance(synthetic, tiny_presets, tmp_path):
    run, data = start(tmp_path, [synthetic], "paper")
    method, batch = run.method, Batches(data, ["chair"], run.record.preset.sampling, 32, 0).make(0, 112)
    method.preset = replace(method.preset, stages=((0.0, 112, 1e-5),), shape_critic="none")
    method.smoothness.forward = lambda vertices: torch.zeros(2, len(vertices))
    method.smoothness.faces = torch.from_numpy(LOPSIDED.faces.T).long()

    def loss(vertices, batch):
        method.network.build = lambda codes, *_: torch.from_numpy(vertices).expand(len(codes), -1, -1)
        return method(batch, 0, np.random.default_rng(0)).terms["silhouette"]

    assert loss(LOPSIDED.vertices, batch) < 0.06
    assert all(loss(LOPSIDED.vertices * flip, batch) > 0.25 for flip in np.float32(1 - 2 * np.eye(3)))
    batch.targets["distances"][:] = 2
    assert loss(LOPSIDED.vertices, batch) > 0.2


@pytest.mark.parametrize("preset", ["paper", "default", "retrieval"])
def test_each_method_trains_on_pictures(preset, synthetic, tiny_presets, tmp_path, no_export):
    run, data = start(tmp_path, [synthetic], preset)
    before = {name: value.clone() for name, value in run.method.network.named_parameters()}
    loop.train(run, data, tmp_path)
    assert any(not torch.equal(before[name], value) for name, value in run.method.network.named_parameters())


def test_the_same_cases_score_alike_in_our_layout_and_in_shapenet_sketchs(tmp_path, command):
    meshes = [as_shape(DESIGNS["chair"](Knobs(np.random.default_rng(seed)))) for seed in range(23)] + [LOPSIDED]
    Dataset([Shape(str(i), "chair", mesh) for i, mesh in enumerate(meshes)]).save(tmp_path / "ours.npz")
    for shape in Dataset.load(tmp_path / "ours.npz").shapes:
        for index, ((elevation, azimuth), ink) in enumerate(islice(sketches_of(shape), 2)):
            folder = tmp_path / "theirs" / CHAIR / f"{shape.name}-{index}"
            write_case(folder, shape.mesh, [(azimuth, elevation, 2)], [ink], ["sketch.png"])
    options = "--weights", "paper", "--views", 2, "--tell-category", "--json"
    ours, theirs = (json.loads(command("evaluate", tmp_path / n, *options)[1])["mean"] for n in ("ours.npz", "theirs"))
    assert ours["sketches"] == theirs["sketches"] == 48 and ours["iou_true_view"] > 0.25
    for figure in ("iou_predicted_view", "iou_true_view"):
        assert ours[figure] == pytest.approx(theirs[figure], abs=0.01)


@pytest.mark.parametrize(
    ("name", "contents"),
    [
        ("view.txt", b"30 10 0\n"),
        ("view.txt", b"30 10 0 nan\n"),
        ("view.txt", b"30,10,0,2\n"),
        ("view.txt", b"30 10 0 0\n"),
        ("view.txt", b"\xff\xfe"),
        ("voxel.mat", b"cut off"),
        ("sketches/render_0.png", b"\x89PNG"),
    ],
)
def test_a_damaged_file_is_named(name, contents, synthetic, tmp_path, command):
    shutil.copytree(synthetic, tmp_path / "set")
    (tmp_path / "set" / CHAIR / "cc" / name).write_bytes(contents)
    status, _, errors = command("evaluate", tmp_path / "set", "--weights", "paper")
    assert status == 1 and str(tmp_path / "set" / CHAIR / "cc" / name) in errors


def test_prepare_does_not_take_the_renders_for_drawings(synthetic, tmp_path, command):
    status, _, errors = command("prepare", synthetic, "-o", tmp_path / "data.npz")
    assert status == 1 and "needs no preparing" in errors


@pytest.mark.parametrize("category", DESIGNS)
def test_a_solid_made_from_voxels_has_those_voxels(category):
    cells = voxelise(as_shape(DESIGNS[category](Knobs(np.random.default_rng(2)))))
    vertices, faces = voxel_solid(cells)
    assert iou(voxelise(Mesh(normalised(vertices), faces)), cells) > 0.98
