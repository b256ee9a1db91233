import io
import json
import os
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import trimesh
from helpers import EXAMPLES, is_one_solid, reloaded
from pages import drawn, saved
from PIL import Image, ImageDraw
from scipy.spatial import KDTree

import deep3dsketch
from deep3dsketch import InputError, generate
from deep3dsketch.evaluation.measures import stroke_fit
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.options import FORMATS
from deep3dsketch.sketch.read import read_drawing
from deep3dsketch.weights.model import load_model
from deep3dsketch.weights.predictor import Predictor

CHAIR = EXAMPLES / "chair.svg"
WAYS = [{}, {"finish": "freeform"}, {"weights": "paper"}]


@pytest.fixture(scope="module")
def chair():
    return generate(CHAIR)


@pytest.mark.parametrize("way", WAYS, ids=str)
@pytest.mark.parametrize("name", ["car", "chair", "lamp", "sailboat", "sofa", "table"])
def test_the_examples_are_recognised_and_followed(name, way):
    result = generate(EXAMPLES / f"{name}.svg", **way)
    assert result.category == {"sailboat": "watercraft"}.get(name, name)
    assert is_one_solid(reloaded(result.to_bytes("stl"), "stl"))
    fit = stroke_fit(result.ink, Mesh(result.mesh.vertices, result.mesh.faces), result.view)
    assert fit > 0.65


@pytest.mark.parametrize("way", WAYS, ids=str)
def test_a_chair_stands_on_the_ground_with_its_back_behind(way):
    mesh = generate(CHAIR, **way).mesh
    assert mesh.bounds[0, 1] == pytest.approx(0) and mesh.extents[1] == pytest.approx(0.9)
    assert mesh.vertices[mesh.vertices[:, 1] > 0.75, 2].mean() < -0.05


def test_a_mirrored_drawing_is_seen_from_the_other_side():
    picture = drawn()
    assert generate(picture).view.azimuth * generate(picture.transpose(Image.FLIP_LEFT_RIGHT)).view.azimuth < -100


def test_every_kind_of_input_and_any_thread_gives_the_same_mesh(tmp_path):
    picture = drawn()
    picture.save(tmp_path / "a.png")
    sketches = [picture, np.asarray(picture), saved(picture, "PNG"), tmp_path / "a.png", str(tmp_path / "a.png")]
    with ThreadPoolExecutor(4) as callers:
        assert len({result.to_bytes("stl") for result in callers.map(generate, sketches)}) == 1


@pytest.mark.parametrize("way", WAYS, ids=str)
def test_the_users_category_and_view_are_kept(way):
    result = generate(CHAIR, category="sofa", view=(10, 350), **way)
    assert (result.category, result.view) == ("sofa", (10, -10))
    assert result.confidence < 0.5


def test_another_reading_can_be_chosen(chair):
    category, view = chair.other_readings[0]
    assert (category, view) != (chair.category, chair.view)
    assert generate(CHAIR, category=category, view=view).to_bytes() != chair.to_bytes()


def test_knobs_change_the_design_and_parts_keep_their_names(chair):
    assert chair.finish == "clean" and chair.knobs["arms"] == "no" and "yes" in chair.options["arms"]
    changed = generate(CHAIR, knobs={"arms": "yes"}, parts=True)
    scene = trimesh.load_scene(io.BytesIO(changed.to_bytes()), file_type="glb")
    assert {"seat", "legs", "back", "arms"} <= set(scene.geometry)
    np.testing.assert_allclose(scene.bounds, changed.mesh.bounds, atol=0.002)


def test_a_choice_takes_a_count_or_a_truth_value():
    knobs = generate(CHAIR, knobs={"back_style": "rails", "rails": 4, "arms": True, "stretchers": "false"}).knobs
    assert (knobs["rails"], knobs["arms"], knobs["stretchers"]) == ("4", "yes", "no")


def test_another_designs_knob_or_option_is_passed_over(chair):
    assert generate(CHAIR, knobs={"base": "ends", "shade_height": 0.1}).to_bytes() == chair.to_bytes()


def test_weights_without_other_say_when_a_drawing_may_be_beyond_them():
    turn = np.linspace(0, 4 * np.pi, 6)
    star = [np.stack([np.sin(turn), -np.cos(turn)], axis=1).tolist()]
    (note,) = generate(star, weights="paper", stand=True).notes
    assert "only their 13 categories" in note
    assert not generate(star, stand=True).notes
    assert not generate(star, weights="paper", category="lamp", stand=True).notes
    assert not generate(CHAIR, weights="paper", stand=True).notes


def test_something_else_is_recognised_and_traced():
    page = Image.new("L", (300, 200), 255)
    pen = ImageDraw.Draw(page)
    pen.ellipse((20, 50, 210, 150), outline=0, width=2)
    pen.polygon([(208, 100), (280, 50), (265, 100), (280, 150)], outline=0, width=2)
    pen.circle((60, 88), 6, outline=0, width=2)
    pen.arc((40, 60, 100, 140), -50, 50, fill=0, width=2)
    fish = generate(page)
    assert (fish.category, fish.kind) == ("other", "fish") and is_one_solid(fish.mesh)
    assert stroke_fit(fish.ink, Mesh(fish.mesh.vertices, fish.mesh.faces), fish.view) > 0.9
    (x, _, z), (width, height, length) = fish.mesh.vertices.T, fish.mesh.extents
    assert 0.4 < width / height < 1 and np.ptp(x[z < -0.35 * length]) < 0.6 * width  # it faces +Z, with a thin tail


@pytest.mark.parametrize("way", [*WAYS, {"category": "other"}, {"finish": "clean"}], ids=str)
@pytest.mark.parametrize("box", [(10, 50, 90, 50), (50, 10, 50, 90), (10, 10, 90, 90)])
def test_a_single_line_still_gives_a_solid(box, way):
    page = Image.new("L", (100, 100), 255)
    ImageDraw.Draw(page).line(box, fill=0)
    assert is_one_solid(reloaded(generate(page, **way).to_bytes("stl"), "stl"))


@pytest.mark.parametrize("file_format", FORMATS)
@pytest.mark.parametrize("size", [None, "12cm"])
def test_each_format_has_its_axes_and_units(file_format, size, chair):
    mesh = reloaded(generate(CHAIR, size=size).to_bytes(file_format), file_format)
    x, y, z = chair.mesh.center_mass / 0.9
    if file_format in ("stl", "3mf"):
        expected, up = np.array([x, -z, y]) * (120 if size else 100), 2
    else:
        expected, up = np.array([x, y, z]) * (0.12 if size else 0.9), 1
    assert is_one_solid(mesh) and mesh.bounds[0, up] == pytest.approx(0, abs=1e-6)
    if file_format == "3mf":  # wholly on the bed, whose corner is the origin
        np.testing.assert_allclose(mesh.bounds[0], 0, atol=1e-6)
        expected[:2] += mesh.extents[:2] / 2
    np.testing.assert_allclose(mesh.center_mass, expected, atol=1e-3 * expected.max())


def test_a_3mf_names_its_unit(chair):
    assert b'unit="millimeter"' in zipfile.ZipFile(io.BytesIO(chair.to_bytes("3mf"))).read("3D/3dmodel.model")


def test_a_glb_is_matte_with_unit_normals_that_keep_edges_sharp_and_curves_smooth():
    contents = generate(EXAMPLES / "lamp.svg").to_bytes()
    (mesh,) = trimesh.load_scene(io.BytesIO(contents), file_type="glb").geometry.values()
    views = json.loads(contents[20 : 20 + int.from_bytes(contents[12:16], "little")])["bufferViews"]
    assert sorted(view["target"] for view in views) == [34962, 34962, 34963]
    assert mesh.visual.material.metallicFactor == 0
    np.testing.assert_allclose(np.linalg.norm(mesh.vertex_normals, axis=1), 1, atol=1e-4)
    large = mesh.area_faces > 1e-6
    bend = np.einsum("fkd,fd->fk", mesh.vertex_normals[mesh.faces], mesh.face_normals)[large]
    assert bend.min() > np.cos(np.radians(36)) and (bend < 0.999).mean() > 0.3


@pytest.mark.parametrize("way", WAYS, ids=str)
def test_a_limit_on_faces_keeps_a_solid(way):
    mesh = reloaded(generate(CHAIR, max_faces=150, **way).to_bytes("ply"), "ply")
    assert len(mesh.faces) <= 150 and is_one_solid(mesh)
    assert mesh.volume == pytest.approx(generate(CHAIR, **way).mesh.volume, rel=0.4)


@pytest.mark.parametrize("finish", ["clean", "freeform"])
@pytest.mark.parametrize("name", ["chair", "lamp", "sailboat", "table"])
def test_a_tight_limit_on_faces_loses_no_thin_part(name, finish):
    whole, light = (generate(EXAMPLES / f"{name}.svg", finish=finish, max_faces=limit).mesh for limit in (None, 80))
    assert len(light.faces) <= 80 and is_one_solid(light)
    gaps, _ = KDTree(trimesh.sample.sample_surface(light, 8000, seed=0)[0]).query(whole.vertices)
    assert gaps.max() < 0.1 * whole.scale


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"category": "teapot"}, "choose from airplane"),
        ({"view": (100, 0)}, "elevation"),
        ({"view": (0, np.nan)}, "elevation"),
        ({"view": 3}, "elevation"),
        ({"size": "big"}, "120mm"),
        ({"size": "0mm"}, "120mm"),
        ({"finish": "glossy"}, "no finish"),
        ({"finish": "clean", "weights": "paper"}, "no clean finish"),
        ({"finish": "clean", "category": "other"}, "no clean finish"),
        ({"max_faces": 3}, "at least 20"),
        ({"knobs": {"width": 7}}, "from 0 to 1"),
        ({"knobs": {"width": "wide"}}, "from 0 to 1"),
        ({"knobs": {"width": True}}, "from 0 to 1"),
        ({"knobs": {"width": np.nan}}, "from 0 to 1"),
        ({"knobs": {"arms": "three"}}, "no, yes"),
        ({"knobs": {"rails": 40}}, "one of 2, 3, 4, 5"),
        ({"knobs": {"widht": 0.5}}, "no design has a knob 'widht'; did you mean width"),
        ({"knobs": {"xyzzy": 0.5}, "weights": "paper"}, "no design has a knob"),
        ({"knobs": {"base": "wheels"}}, "one of desk, ends, legs"),
        ({"weights": "nowhere"}, "no such weights"),
        ({"weights": CHAIR}, "not a weights file"),
    ],
    ids=str,
)
def test_a_bad_option_is_explained(options, message):
    with pytest.raises(InputError, match=message):
        generate(CHAIR, **options)


def test_the_command_goes_on_past_a_bad_file_and_leaves_its_output_alone(tmp_path, command, chair):
    (tmp_path / "bad.png").write_bytes(b"not a picture")
    (tmp_path / "bad.glb").write_bytes(b"yesterday's model")
    status, output, errors = command("generate", tmp_path / "bad.png", CHAIR, "-o", tmp_path, "--json", "--preview")
    bad, good = map(json.loads, output.splitlines())
    assert status == 1 and len(errors.splitlines()) == 1 and "bad.png: not a picture" in errors
    assert set(bad) == {"input", "error"} and (tmp_path / "bad.glb").read_bytes() == b"yesterday's model"
    assert good["view"] == chair.view._asdict() and good["watertight"] and good["faces"] == len(chair.mesh.faces)
    assert {"input", "output", "category", "confidence", "vertices", "seconds"} < set(good)
    assert (tmp_path / "chair.glb").read_bytes() == chair.to_bytes()
    assert Image.open(tmp_path / "chair.preview.png").size == (960, 320)


def test_sketches_never_share_an_output(tmp_path, command):
    names = ["a/chair.png", "a/chair.jpg", "b/Chair.png", "b/chair-2.png", "b/[red]стул \x1b.png", f"b/{'x' * 250}.png"]
    for name in names:
        (tmp_path / "in" / name).parent.mkdir(parents=True, exist_ok=True)
        drawn().save(tmp_path / "in" / name)
    status, output, _ = command(
        "generate", tmp_path / "in", "-o", f"{tmp_path}/out/", "--format", "stl", "--weights", "paper"
    )
    assert status == 0 and "\x1b" not in output
    assert len({path.name.lower() for path in tmp_path.glob("out/*.stl")}) == len(names)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-o", "a.fbx"], "choose from glb"),
        (["-o", "a.glb", "--format", "stl"], "does not match"),
        ([CHAIR, "-o", "a.glb"], "cannot share"),
        (["-o", f"{CHAIR}/a.glb"], "cannot write"),
        (["x" * 300, "-o", "out/"], "too long"),
    ],
    ids=range(5),
)
def test_a_bad_output_is_explained(arguments, message, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, _, errors = command("generate", CHAIR, *arguments)
    assert status == 1 and message in errors


def test_by_default_no_existing_mesh_is_replaced(tmp_path, command):
    drawn().save(tmp_path / "chair.png")
    (tmp_path / "chair.glb").write_bytes(b"a week's work")
    assert command("generate", tmp_path / "chair.png", "--weights", "paper", "--view", 10, -30)[0] == 0
    assert (tmp_path / "chair.glb").read_bytes() == b"a week's work" and (tmp_path / "chair-2.glb").is_file()


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch, chair):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    (tmp_path / "a.glb").write_bytes(b"old")
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(deep3dsketch.Deep3DSketchError, match="no space left"):
        chair.save(tmp_path / "a.glb")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["generate", str(CHAIR), "-o", "a.3mf", "--preview"], 0, "a.3mf"),
        (["train", "-o", "run"], 1, '"deep3dsketch[train]"'),
        (["studio"], 1, '"deep3dsketch[studio]"'),
    ],
    ids=["generate", "train", "studio"],
)
def test_without_the_extras(arguments, status, said, tmp_path):
    script = "import sys; sys.modules.update(torch=None, onnx=None, fastapi=None); import deep3dsketch.__main__"
    done = subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True, text=True, cwd=tmp_path)
    assert done.returncode == status and said in done.stdout + done.stderr and "Traceback" not in done.stderr


def test_evaluate_scores_shapes_and_drawings_and_writes_a_report(tmp_path, command):
    from deep3dsketch.designs import DESIGNS
    from deep3dsketch.designs.knobs import Knobs
    from deep3dsketch.designs.primitives import gathered

    for name in ("car", "cabinet"):
        (tmp_path / "shapes" / name).mkdir(parents=True)
        mesh = gathered(piece for pieces in DESIGNS[name](Knobs(None)).values() for piece in pieces)
        trimesh.Trimesh(*mesh).export(tmp_path / "shapes" / name / "usual.stl")
    status, output, _ = command(
        "evaluate", tmp_path / "shapes", "--json", "--views", 2, "--report", tmp_path, "--weights", "paper"
    )
    figures = json.loads(output)
    assert status == 0 and set(figures["categories"]) == {"car", "cabinet"}
    assert min(figures["mean"]["iou_predicted_view"], figures["mean"]["iou_true_view"]) > 0.5
    assert figures["mean"]["f_score"] == pytest.approx(
        np.mean([f["f_score"] for f in figures["categories"].values()]), abs=1e-3
    )
    assert (
        Image.open(tmp_path / "gallery.png").size == (1920, 160) and "| car |" in (tmp_path / "report.md").read_text()
    )

    (tmp_path / "drawn" / "chair").mkdir(parents=True)
    drawn().save(tmp_path / "drawn" / "chair" / "a.png")
    status, output, _ = command("evaluate", tmp_path / "drawn")
    assert status == 0 and "100%" in output and "IoU" not in output


@pytest.mark.parametrize("name", ["chair", "lamp", "sailboat"])
def test_a_drawing_and_its_mirror_image_are_recognised_alike(name):
    model, ink = load_model("default"), read_drawing(EXAMPLES / f"{name}.svg").points
    one, other = (Predictor(model, ink * (side, 1)).probabilities for side in (1, -1))
    assert one == pytest.approx(other, abs=1e-3)


def test_the_mesh_does_not_depend_on_the_number_of_cores(tmp_path):
    for cores in "13":
        arguments = "-m", "deep3dsketch", "generate", CHAIR, "-o", tmp_path / f"{cores}.ply"
        threads = dict.fromkeys(["NUMBA_NUM_THREADS", "OPENBLAS_NUM_THREADS"], cores)
        subprocess.run([sys.executable, *arguments], env=os.environ | threads, check=True)
    assert (tmp_path / "1.ply").read_bytes() == (tmp_path / "3.ply").read_bytes()
