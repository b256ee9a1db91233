import base64
import io
import json
import re
import zipfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import trimesh
from helpers import EXAMPLES, is_one_solid, reloaded
from hypothesis import given, settings
from hypothesis import strategies as st
from pages import saved
from PIL import Image, ImageDraw
from starlette.testclient import TestClient

from deep3dsketch import InputError, generate
from deep3dsketch.assembly.assembly import Assembly
from deep3dsketch.assembly.budget import simplified_parts
from deep3dsketch.assembly.colouring import Backs, colouring_of
from deep3dsketch.assembly.part import Part
from deep3dsketch.assembly.patches import cut_along_colours
from deep3dsketch.fitting.observation import Observation
from deep3dsketch.geometry.atlas import unwrapped
from deep3dsketch.geometry.closest import FaceTree
from deep3dsketch.geometry.frame import Mesh, concatenated
from deep3dsketch.kinds import KINDS
from deep3dsketch.sketch.decode import decode
from deep3dsketch.sketch.pigments import full_strength, pigment, without_ink
from deep3dsketch.sketch.read import read_drawing
from deep3dsketch.studio.api import create_app

PROPS = Path(__file__).parent.parent / "docs" / "props"
RED, BLUE, YELLOW, BLACK = "#dd2222", "#2244dd", "#ffdd22", "#000000"


def circle(x, y, radius):
    turns = np.linspace(0, 2 * np.pi, 60)
    return np.column_stack([x + radius * np.cos(turns), y + radius * np.sin(turns)]).tolist()


def rectangle(left, top, right, bottom):
    return [[left, top], [right, top], [right, bottom], [left, bottom], [left, top]]


def filled(points, colour):
    return {"points": points, "fill": colour, "colour": BLACK, "width": 1.5}


def names(colours):
    return [f"#{bytes(colour).hex()}" for colour in colours]


def mesh_of(shape):
    return Mesh(np.array(shape.vertices), np.array(shape.faces))


def ball(radius, at=(0, 0, 0), subdivisions=3):
    return mesh_of(trimesh.creation.icosphere(subdivisions, radius).apply_translation(at))


FACE = [filled(circle(0, 0, 50), YELLOW), *(filled(circle(x, -12, 7), BLUE) for x in (-16, 16)), [[-20, 20], [20, 20]]]
FLAG = [filled(rectangle(0, 0, 60, 60), RED), filled(rectangle(60, 0, 100, 60), BLUE), [[20, 15], [20, 45]]]


def coloured(strokes, parts, backs=None):
    """For parts in the strokes' own units about their middle, with y up. Gives the colours of points."""
    drawing = read_drawing(strokes)
    seen = Observation.square_on(drawing)
    unit = seen.unit / drawing.to_page[0, 0]
    scaled = tuple(replace(part, mesh=Mesh(part.mesh.vertices * unit, part.mesh.faces)) for part in parts)
    found = colouring_of(
        Assembly(scaled, (seen.camera,)),
        drawing,
        drawing.artwork,
        seen.project,
        seen.camera,
        backs or Backs(),
        designed=False,
    )
    return lambda points: names(found.palette[found.at(np.array(points, dtype=float) * unit).indices])


@pytest.fixture(scope="module")
def flag():
    return generate(FLAG, form="flat", size="100mm")


def test_a_face_is_not_on_the_back_and_its_outline_is_not_on_the_rim():
    head = [Part("body", ball(51), "inflated")]
    eye, mouth, turn = np.array([16, 12, 47]), np.array([0, -20, 47]), (1, 1, -1)
    at = coloured(FACE, head)
    assert at([eye, mouth, eye * turn, mouth * turn]) == [BLUE, BLACK, YELLOW, YELLOW]
    rim = ball(51).vertices
    assert set(at(rim[np.abs(rim[:, 2]) < 25])) == {YELLOW}
    assert coloured(FACE, head, Backs(alike=True))([eye * turn, mouth * turn]) == [BLUE, BLACK]
    at = coloured(FACE, head, Backs(alike=True, face=(50, 50, 206, 206)))
    assert at([eye * turn, mouth * turn]) == [YELLOW, YELLOW]


@pytest.mark.parametrize(("places", "behind"), [((-16, 16), False), ((-26, 0, 26), True)])
def test_three_spots_go_round_an_apple_but_two_eyes_do_not(places, behind):
    apple = generate([FACE[0], *(filled(circle(x, -12, 6), BLUE) for x in places)], kind="apple").mesh
    assert (BLUE in names(apple.visual.face_colors[apple.triangles_center[:, 2] < -0.01, :3])) == behind


def test_each_part_keeps_its_own_colour_where_another_hides_it():
    parts = [Part("body", ball(51), "inflated"), Part("nose", ball(16, (25, 0, 52)), "inflated")]
    at = coloured([filled(circle(0, 0, 50), RED), filled(circle(25, 0, 15), BLUE)], parts, Backs(alike=True))
    assert at([(25, 0, 68), (40, 0, 46), (25, 0, -44), (39, 0, 33)]) == [BLUE, BLUE, RED, RED]


def test_colours_follow_a_model_that_was_moved_from_its_drawing():
    slab = Part("body", mesh_of(trimesh.creation.box((100, 60, 10)).apply_translation((4, 0, 0))), "box")
    assert coloured(FLAG, [slab])([(12.5, 0, 5), (15, 0, 5), (-46, 0, 0), (54, 0, 0)]) == [RED, BLUE, RED, BLUE]


def test_crayon_in_a_dim_warm_photo_gives_its_own_flat_colours():
    picture, rng = Image.new("RGB", (400, 300), "white"), np.random.default_rng(0)
    pen = ImageDraw.Draw(picture)
    for left, colour in ((60, RED), (200, BLUE)):
        for top in range(62, 240, 6):
            pen.line([(left + rng.uniform(-3, 4), top), (left + 140 + rng.uniform(-4, 3), top)], colour, 4)
    for left in (60, 200):
        pen.rectangle((left, 60, left + 140, 240), None, "black", 3)
    light = np.linspace(0.7, 0.85, 400)[:, None] * (1, 0.92, 0.78)
    photo = (np.asarray(picture) * light + rng.normal(0, 2, (300, 400, 3))).clip(0, 255).astype(np.uint8)
    artwork = read_drawing(photo).artwork
    for columns, colour in ((np.s_[60:240], RED), (np.s_[320:500], BLUE)):
        (index,) = np.unique(artwork.colours[artwork.regions[60:320, columns]])
        assert artwork.palette[index] == pytest.approx(list(bytes.fromhex(colour[1:])), abs=35)


def main_colour(picture):
    artwork = read_drawing(picture).artwork
    return artwork.palette[np.bincount(artwork.colours[artwork.regions[artwork.drawn]]).argmax()].tolist()


def box_in_a_photo(paper, fill, light):
    ImageDraw.Draw(picture := Image.new("RGB", (400, 300), paper)).rectangle((90, 60, 310, 240), fill, "black", 3)
    grain = np.random.default_rng(0).normal(0, 2, (300, 400, 3))
    return (np.asarray(picture) * light + grain).clip(0, 255).astype(np.uint8)


def test_a_fill_that_meets_a_shadow_is_not_taken_for_part_of_it():
    shadow = np.interp(np.arange(300), (200, 236), (0.9, 0.45))[:, None, None]
    assert main_colour(box_in_a_photo("white", (200, 100, 25), shadow)) == pytest.approx((200, 100, 25), abs=25)


def test_a_dim_photo_of_coloured_paper_is_brightened():
    assert main_colour(box_in_a_photo((90, 170, 130), YELLOW, 0.65)) == pytest.approx((255, 221, 34), abs=25)


def test_dark_crayon_is_not_taken_for_a_black_line_that_was_missed_in_it():
    navy, black = np.array([37, 57, 103]) - 255.0, np.full(3, -255.0)
    crayon = navy * np.random.default_rng(0).uniform(0.3, 1.5, (80, 1)).clip(max=1)
    samples = without_ink(np.vstack([crayon, np.tile(black, (20, 1))]), black)
    assert full_strength(samples, pigment(samples)) == pytest.approx(navy, abs=15)


def test_flat_colours_with_no_line_between_them_stay_apart():
    picture = Image.new("RGB", (300, 300), "white")
    ImageDraw.Draw(picture).rectangle((50, 40, 250, 150), "#333333")
    ImageDraw.Draw(picture).rectangle((50, 150, 250, 260), "#5a4028")
    ImageDraw.Draw(picture).rectangle((50, 260, 250, 290), RED)
    assert {"#333333", "#5a4028"} <= set(names(read_drawing(picture).artwork.palette))


@pytest.mark.parametrize("pen", ["black", "navy", "red"])
def test_one_pen_stays_clay_even_with_something_inked_in(pen):
    drawn = ImageDraw.Draw(picture := Image.new("RGB", (300, 300), "white"))
    drawn.ellipse((30, 30, 270, 270), None, pen, 3)
    drawn.ellipse((90, 100, 140, 150), pen)
    assert read_drawing(picture).artwork is None


def test_several_pens_colour_what_they_enclose():
    strokes = [{"points": rectangle(0, 0, 40, 40), "colour": RED}, {"points": circle(75, 20, 25), "colour": BLUE}]
    artwork = read_drawing(strokes).artwork
    box, disc = artwork.palette[artwork.colours[artwork.regions[150, [120, 400]]]].astype(int)
    assert box[0] > box[2] + 80 and disc[2] > disc[0] + 80


def test_a_designs_parts_take_the_colours_that_they_were_drawn_in():
    top = [filled(rectangle(0, 0, 100, 9), RED)]
    table = generate(
        top + [filled(rectangle(x, 9, x + 8, 60), BLUE) for x in (6, 86)], category="table", finish="clean"
    )
    centres, colours = table.mesh.triangles_center, np.array(names(table.mesh.visual.face_colors[:, :3]))
    heights = centres[:, 1] / table.mesh.extents[1]
    assert set(colours[heights > 0.99]) == {RED} and set(colours[heights < 0.4]) == {BLUE}


@pytest.mark.parametrize("way", [{"weights": "paper"}, {"category": "sofa", "finish": "freeform", "view": (20, 40)}])
def test_the_networks_own_surfaces_are_coloured_too(way):
    assert generate(FLAG, **way).colours[:2] == [RED, BLUE]


def test_no_colour_gives_the_same_shape_in_clay(flag):
    clay = generate(FLAG, form="flat", size="100mm", colour=False)
    assert flag.colours == [RED, BLUE, BLACK] and clay.colours == [] and b"image/png" not in clay.to_bytes()
    assert np.array_equal(clay.mesh.vertices, flag.mesh.vertices)
    tints = [np.asarray(result.preview(64), dtype=int) @ (1, 0, -1) for result in (flag, clay)]
    assert tints[0].max() > 100 > tints[1].max()


def texture_at(model, points, texture):
    faces = model.faces[FaceTree(mesh_of(model)).closest(points)]
    weights = trimesh.triangles.points_to_barycentric(model.vertices[faces], points)
    return names(trimesh.visual.uv_to_color((model.visual.uv[faces] * weights[..., None]).sum(axis=1), texture)[:, :3])


def on_flag(result):
    """Points in the red, in the blue, and on the line."""
    (left, _, _), (right, top, front) = result.mesh.bounds
    return np.array([(left + share * (right - left), top / 2, front) for share in (0.45, 0.8, 0.203)])


def test_a_glb_and_a_saved_obj_have_the_texture_and_their_files_name(flag, tmp_path):
    for name in ("my flag.glb", "my flag.obj"):
        ((key, model),) = trimesh.load_scene(flag.save(tmp_path / name), split_objects=True).geometry.items()
        texture = getattr(model.visual.material, "baseColorTexture", None) or model.visual.material.image
        assert re.fullmatch("my.flag.*", key) and texture_at(model, on_flag(flag), texture)[:2] == [RED, BLUE]
        assert is_one_solid(trimesh.Trimesh(model.vertices, model.faces))
    assert sorted(path.name for path in tmp_path.iterdir())[2:] == ["my_flag.mtl", "my_flag.texture.png"]


def test_a_3mf_paints_each_face_for_both_families_of_slicers(flag):
    contents = flag.to_bytes("3mf")
    text, mesh = zipfile.ZipFile(io.BytesIO(contents)).read("3D/3dmodel.model").decode(), reloaded(contents, "3mf")
    assert re.findall('color color="(.*?)"', text.lower()) == flag.colours
    paints = re.findall(r'p1="(\d+)" slic3rpe:mmu_segmentation="(\w+)" paint_color="\2"', text)
    assert set(paints) == {("0", "4"), ("1", "8"), ("2", "0C")} and len(paints) == len(mesh.faces)
    assert is_one_solid(mesh) and mesh.volume == pytest.approx(flag.mesh.volume * 1e9, rel=0.01)
    blue = mesh.triangles[[index == "1" for index, _ in paints]][..., 0]
    assert blue.min() == pytest.approx(60, abs=2)


@pytest.mark.parametrize("file_format", ["ply", "obj"])
def test_a_lone_file_has_colours_on_its_vertices(flag, file_format):
    contents = flag.to_bytes(file_format)
    if file_format == "ply":
        table = trimesh.load_mesh(io.BytesIO(contents), file_type="ply").metadata["_ply_raw"]["vertex"]["data"]
        places, reds = table["x"], table["red"] / 255
    else:
        places, reds = np.array(re.findall(r"^v (\S+) \S+ \S+ (\S+)", contents.decode(), re.M), dtype=float).T
    assert np.median(reds[places < -0.04]) > 0.8 and np.median(reds[places > 0.02]) < 0.2
    assert is_one_solid(reloaded(contents, file_format))


def test_at_500_faces_a_prop_keeps_its_hole_its_size_and_its_colours():
    key = generate(PROPS / "key.svg", kind="key", max_faces=500)
    ((name, model),) = trimesh.load_scene(io.BytesIO(key.to_bytes()), file_type="glb").geometry.items()
    assert name == "key" and len(model.faces) <= 500 and key.mesh.euler_number == 0
    assert model.extents.max() == pytest.approx(KINDS["key"].metres) and key.colours[:2] == ["#f2c230", "#c8402f"]
    assert len(reloaded(key.to_bytes("3mf"), "3mf").faces) <= 500


def test_a_fine_line_outlasts_its_groove():
    light = generate(FLAG, form="flat", max_faces=30)
    (model,) = trimesh.load_scene(io.BytesIO(light.to_bytes()), file_type="glb").geometry.values()
    red, _, line = on_flag(light)
    across = line + np.outer(np.linspace(-0.015, 0.015, 9), (light.mesh.extents[0], 0, 0))
    found = texture_at(model, np.vstack([red, across]), model.visual.material.baseColorTexture)
    assert found[0] == RED and min(found) < "#40"


def test_parts_share_a_limit_on_faces_in_every_format_that_has_objects():
    chair = generate(EXAMPLES / "chair.svg", parts=True, max_faces=400)
    assert {"seat", "legs"} <= chair.parts.keys() and all(part.is_watertight for part in chair.parts.values())
    assert sum(len(part.faces) for part in chair.parts.values()) <= 400
    assert re.findall("^o (.*)", chair.to_bytes("obj").decode(), re.M) == list(chair.parts)
    scene = trimesh.load_scene(io.BytesIO(chair.to_bytes("3mf")), file_type="3mf")
    assert set(scene.geometry) == set(chair.parts) and scene.extents.max() == pytest.approx(100)


def test_with_too_few_faces_the_smallest_part_joins_its_neighbour():
    parts = {"body": ball(1, subdivisions=2), "head": ball(0.7, (0, 1.4, 0), 2), "nose": ball(0.3, (0, 1.4, 0.7), 1)}
    lighter = simplified_parts(parts, 80)
    assert list(lighter) == ["body", "head"] and sum(len(mesh.faces) for mesh in lighter.values()) <= 80
    assert simplified_parts(parts, 40) == {}


def test_the_command_writes_an_obj_with_its_material_and_never_reads_the_texture_back(command, tmp_path):
    (tmp_path / "key.svg").write_bytes((PROPS / "key.svg").read_bytes())
    (tmp_path / "key.mtl").write_text("mine")
    status, printed, _ = command("generate", tmp_path, "--format", "obj", "--json")
    assert status == 0 and json.loads(printed)["colours"][0] == "#f2c230"
    assert (tmp_path / "key.mtl").read_text() == "mine" and "key-2.texture.png" in (tmp_path / "key-2.mtl").read_text()
    status, printed, complaints = command("generate", tmp_path, "--no-colour", "--json")
    assert status == 0 and json.loads(printed)["colours"] == [] and "skipped" not in complaints


def test_http_gives_colours_companions_and_fills_that_can_be_sent_back():
    client = TestClient(create_app({"default": "default"}), base_url="http://localhost:8765")
    files = {"sketch": ("C:\\art\\gold key.png", saved(decode(PROPS / "key.svg"), "PNG"))}
    answer = client.post("/api/model", files=files, data={"format": "obj", "draft": True}).json()
    assert answer["name"] == "gold key" and set(answer["companions"]) == {"gold_key.mtl", "gold_key.texture.png"}
    assert base64.b64decode(answer["file"]).startswith(b"mtllib gold_key.mtl")
    assert client.post("/api/model", files=files, data={"colour": False, "draft": True}).json()["colours"] == []
    read = client.post("/api/read", files=files).json()
    again = client.post("/api/model", data={"strokes": json.dumps(read["strokes"] + read["fills"]), "draft": True})
    assert again.json()["colours"][0] == answer["colours"][0] == "#f2c230"


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"points": rectangle(0, 0, 5, 5), "fill": "red"}, "its fill must be written"),
        ({"points": rectangle(0, 0, 5, 5), "holes": [rectangle(1, 1, 2, 2)]}, "need a fill"),
        ({"points": rectangle(0, 0, 5, 5), "fill": RED, "holes": [[1, 2]]}, "pairs of numbers"),
        ({"points": [[0, 0]] * 10_001, "fill": RED}, "limit of 10,000 points in a fill"),
        ({"points": rectangle(0, 0, 5, 5), "fill": RED}, "there are no strokes"),
    ],
)
def test_a_faulty_fill_is_refused(entry, message):
    with pytest.raises(InputError, match=message):
        read_drawing([entry])


POINTS = st.lists(st.tuples(*[st.integers(-60, 60)] * 2), min_size=1, max_size=6)


@settings(max_examples=8)
@given(st.lists(st.tuples(POINTS, st.sampled_from([RED, BLUE, "#ffffff", None])), max_size=4))
def test_any_strokes_and_fills_colour_any_solid(entries):
    strokes = [{"points": points, "fill": fill} if fill else points for points, fill in entries]
    strokes += [[[0, 0], [30, 5]], {"points": [[0, 0]], "fill": RED}]
    assert len(coloured(strokes, [Part("body", ball(20, subdivisions=1), "inflated")])([(0, 0, 20)])) == 1


def lumpy(seed):
    rng = np.random.default_rng(seed)
    vertices, faces = mesh_of(trimesh.creation.torus(1, 0.4, 14, 9))
    return Mesh((vertices + rng.normal(0, 0.05, vertices.shape)) * rng.uniform(0.3, 2, 3), faces), rng


@settings(max_examples=5)
@given(st.integers(0, 999))
def test_the_closest_face_is_the_one_that_trying_all_gives(seed):
    mesh, rng = lumpy(seed)
    points, triangles = rng.normal(0, 1.5, (20, 3)), mesh.vertices[mesh.faces]
    for point, face in zip(points, FaceTree(mesh).closest(points), strict=True):
        gaps = np.linalg.norm(trimesh.triangles.closest_point(triangles, [point] * len(triangles)) - point, axis=1)
        assert gaps[face] == pytest.approx(gaps.min())


@settings(max_examples=5)
@given(st.integers(0, 999))
def test_each_face_has_a_place_of_its_own_in_the_atlas(seed):
    turns = np.linspace(0, 12, 40)  # a spiral ramp lies over itself from above
    ramp = np.stack([np.column_stack([r * np.cos(turns), turns / 12 + 3, r * np.sin(turns)]) for r in (1, 2)], axis=1)
    steps = 2 * np.arange(39)[:, None]
    mesh = concatenated(
        [
            lumpy(seed)[0],
            Mesh(ramp.reshape(-1, 3), np.vstack([steps + np.array(face) for face in ((0, 1, 3), (0, 3, 2))])),
        ]
    )
    atlas, places = unwrapped(mesh, 256), np.full((256, 256, 3), np.inf)
    places[atlas.owners >= 0] = atlas.points(np.flatnonzero(atlas.owners >= 0))
    columns, rows = (atlas.corners.mean(axis=1) * 256).astype(int).T
    assert np.abs(places[rows, columns] - mesh.vertices[mesh.faces].mean(axis=1)).max() < 0.15
    assert 0 < atlas.corners.min() < atlas.corners.max() < 1


@settings(max_examples=5)
@given(st.integers(0, 999))
def test_cutting_along_colours_keeps_the_solid_and_finds_a_spot_within_a_face(seed):
    box, rng = trimesh.creation.box((2, 2, 2)), np.random.default_rng(seed)
    spot = np.append(rng.uniform(-0.7, 0.7, 2), 1)

    def indices(points):
        return (np.linalg.norm(points - spot, axis=1) < 0.2).astype(np.uint8)

    cut = trimesh.Trimesh(*cut_along_colours(mesh_of(box), indices, 0.02))
    assert is_one_solid(cut) and cut.volume == pytest.approx(8)
    assert cut.area_faces @ indices(cut.triangles_center) == pytest.approx(np.pi * 0.04, rel=0.05)
