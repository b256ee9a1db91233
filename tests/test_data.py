import json

import numpy as np
import pytest
import trimesh
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial import KDTree

from deep3dsketch import InputError
from deep3dsketch.data import dataset
from deep3dsketch.data.batches import Batches, Sampling
from deep3dsketch.data.dataset import Dataset, Shape
from deep3dsketch.data.occupancy import Occupancy
from deep3dsketch.data.pen import hand_drawing
from deep3dsketch.data.prepare import MAX_FACES, prepare
from deep3dsketch.data.variation import Stretch
from deep3dsketch.designs.primitives import box, gathered
from deep3dsketch.evaluation.measures import voxels
from deep3dsketch.geometry.camera import camera_axes, project_as_drawn, random_views
from deep3dsketch.geometry.frame import Mesh, normalised
from deep3dsketch.geometry.voxels import iou
from deep3dsketch.sketch.framing import picture_coordinates

_PIECES = gathered([box((0, 3), (0, 1), (0, 1)), box((0, 1), (0, 2), (0, 1)), box((2, 3), (0, 1), (0, 1.6))])
LOPSIDED = Mesh(normalised(_PIECES.vertices), _PIECES.faces)
seeds = st.integers(0, 10**6)


@pytest.mark.parametrize("ending", ["glb", "obj", "STL", "ply", "off"])
def test_every_format_gives_the_same_shape_through_a_prepared_file(ending, tmp_path):
    (tmp_path / "thing").mkdir()
    faces = LOPSIDED.faces.copy()
    faces[::3] = faces[::3, ::-1]
    mesh = trimesh.Trimesh(LOPSIDED.vertices * 250 + 40, faces, process=False)
    mesh.export(tmp_path / "thing" / f"a.{ending}", ending.lower())
    prepare(tmp_path, pytest.fail).save(tmp_path / "data")
    (shape,) = Dataset.load(tmp_path / "data").shapes
    assert shape.category == "thing" and iou(voxels(shape.mesh), voxels(LOPSIDED)) > 0.99


def test_z_up_meshes_are_stood_upright(tmp_path, command):
    x, y, z = LOPSIDED.vertices.T
    trimesh.Trimesh(np.stack([x, -z, y], axis=1), LOPSIDED.faces).export(tmp_path / "a.stl")
    assert command("prepare", tmp_path, "-o", f"{tmp_path}/out/", "--up", "z")[0] == 0
    assert iou(voxels(Dataset.load(tmp_path / "out").shapes[0].mesh), voxels(LOPSIDED)) > 0.99


def test_broken_files_are_reported_and_skipped(tmp_path, command):
    trimesh.creation.box().export(tmp_path / "good.glb")
    broken = {
        "cut.glb": (tmp_path / "good.glb").read_bytes()[:200],
        "empty.stl": b"",
        "points.obj": b"v 0 0 0\nv 1 0 0\n",
        "line.obj": b"v 0 0 0\nv 1 0 0\nv 2 0 0\nf 1 2 3\n",
        "nan.obj": b"v 0 0 nan\nv 1 0 0\nv 0 1 0\nf 1 2 3\n",
        "index.off": b"OFF\n3 1 0\n0 0 0\n1 0 0\n0 1 0\n3 0 1 7\n",
    }
    for name, contents in (broken | {"texture.png": b"", "._good.glb": b""}).items():
        (tmp_path / name).write_bytes(contents)
    status, output, errors = command("prepare", tmp_path, "-o", tmp_path / "data.npz")
    assert status == 0 and "1 shapes" in output
    assert len(errors.splitlines()) == len(broken) and all(name in errors for name in broken)


def test_a_dense_mesh_is_lightened(tmp_path):
    trimesh.creation.icosphere(5).export(tmp_path / "ball.ply")
    (shape,) = prepare(tmp_path, pytest.fail).shapes
    assert MAX_FACES / 2 < len(shape.mesh.faces) <= MAX_FACES


def test_damaged_and_newer_data_is_refused(prepared, tmp_path, monkeypatch):
    (tmp_path / "cut").write_bytes(prepared[0].read_bytes()[:-40])
    Dataset([Shape("a", "b", Mesh(LOPSIDED.vertices, LOPSIDED.faces + 1))]).save(tmp_path / "stray index")
    np.save(tmp_path / "array.npy", np.zeros(3))
    with monkeypatch.context() as patch:
        patch.setattr(dataset, "FORMAT_VERSION", 99)
        Dataset().save(tmp_path / "newer")
    for name, message in {
        "cut": "damaged",
        "stray index": "damaged",
        "array.npy": "damaged",
        "newer": "newer release",
    }.items():
        with pytest.raises(InputError, match=message):
            Dataset.load(tmp_path / name)


def test_format_version_1_opens(tmp_path):
    index = {"format_version": 1, "shapes": [["a", "b", 3, 1]], "drawings": [["c", "d", 2]]}
    np.savez(
        tmp_path / "data.npz",
        index=np.frombuffer(json.dumps(index).encode(), np.uint8),
        vertices=np.int16([[-8192, 16384, -8192], [0, 0, 8192], [0, 0, 0]]),
        faces=np.int32([[0], [1], [2]]),
        ink=np.uint8([[200, 156], [5, 1]]),
    )
    data = Dataset.load(tmp_path / "data.npz")
    assert data.shapes[0].mesh.vertices.tolist() == [[-0.25, 0, 0], [0.25, 0, 0], [0, 0.25, 0]]
    assert data.drawings[0].points.tolist() == [[200, 5], [100, 6]]


def test_a_batch_depends_on_its_number_alone(prepared):
    data = Dataset(Dataset.load(prepared[0]).shapes, Dataset.load(prepared[1]).drawings)
    batches = Batches(data, data.categories, Sampling(shapes=3, drawings=2, extra_views=1), 48, seed=0)
    first, other, again = (batches.make(number, 28) for number in (0, 1, 0))
    assert first.ink.shape == (8, 1, 48, 48) and first.targets["silhouettes"].shape == (3, 3, 28, 28)
    assert (first.ink == again.ink).all() and (first.ink != other.ink).any()


def test_drawings_lie_where_their_placement_says():
    misses = []
    for seed in range(40):
        rng = np.random.default_rng(seed)
        picture, placement = hand_drawing(LOPSIDED, view := random_views(rng), 96, rng)
        corners = project_as_drawn(LOPSIDED.vertices, camera_axes(view), placement)
        outermost = corners[np.argmax(corners @ [[1, 1, -1, -1], [1, -1, 1, -1]], axis=0)]
        misses.append(KDTree(picture_coordinates(np.argwhere(picture > 0.3)[:, ::-1], 96)).query(outermost)[0].mean())
    assert np.median(misses) < 0.04


@given(seeds)
def test_a_flat_shape_can_be_drawn_from_any_side(seed):
    rng, sheet = (
        np.random.default_rng(seed),
        Mesh(np.float32([[-0.3, 0, -0.3], [0.3, 0, -0.3], [0, 0, 0.3]]), np.int32([[0, 1, 2]])),
    )
    picture, placement = hand_drawing(Stretch(sheet, 0.2, rng).mesh, random_views(rng) * (seed % 2), 48, rng)
    assert picture.max() > 0.3 and np.isfinite(picture).all() and np.isfinite(placement).all()


@given(seeds)
def test_labelled_points_follow_a_stretch(seed):
    rng, ball = np.random.default_rng(seed), trimesh.creation.icosphere(2, 0.288)
    source = Mesh(normalised(ball.vertices), ball.faces)
    stretch = Stretch(source, 0.2, rng)
    points, inside = Occupancy(source).sample(300, rng)
    cells = np.floor(31 * stretch(points) + 16).astype(int).clip(0, 31)
    assert 0.2 < inside.mean() < 0.7 and (voxels(stretch.mesh)[tuple(cells.T)] == inside).mean() > 0.8
    assert np.linalg.norm(np.ptp(stretch.mesh.vertices, axis=0)) == pytest.approx(1)
