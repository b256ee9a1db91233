import json
import shutil

import numpy as np
import pytest
import trimesh
from helpers import EXAMPLES, is_one_solid, reloaded, thin_share
from PIL import Image

import deep3dsketch
from deep3dsketch import InputError, generate
from deep3dsketch.assembly.assembly import Assembly
from deep3dsketch.assembly.finishing import finished
from deep3dsketch.assembly.part import Part
from deep3dsketch.assembly.standing import stands, tipping_angle
from deep3dsketch.cli.outputs import contact_sheets, plan
from deep3dsketch.designs.primitives import box, circle, lathe, slab, sweep, turned
from deep3dsketch.geometry.frame import Mesh, concatenated
from deep3dsketch.geometry.solids import united
from deep3dsketch.options import Size, checked_size

CLASS = EXAMPLES.parent / "docs" / "class"
BLOCK = box((-0.3, 0.3), (0, 0.3), (-0.3, 0.3))


def made(*meshes, max_faces=None, stand=False, apart=False, printed=None):
    parts = tuple(Part(f"part {index}", mesh) for index, mesh in enumerate(meshes))
    return finished(Assembly(parts, ()), max_faces=max_faces, stand=stand, apart=apart, printed=printed)


def frail(seed):
    """A block with a leaning wire and a blade that comes to an edge."""
    rng = np.random.default_rng(seed)
    wire = sweep([(0, 0.2, 0), *rng.uniform((-0.3, 0.5, -0.3), (0.3, 1, 0.3), (1, 3)), (0, 1, 0)], 0.008, 40)
    blade = lathe([(-0.012, 0.01), (-0.008, 0.2), (0, 0.35), (0.008, 0.2), (0.012, 0.01)], "z", (0, 0.4, 0.2))
    return BLOCK, wire, turned(blade, "y", rng.uniform(-20, 20))


@pytest.mark.parametrize("seed", range(2))
def test_a_print_is_a_millimetre_thick_at_its_size(seed):
    assert thin_share(made(*frail(seed)).solid, 1 / 30) > 0.2
    solid, parts, _ = made(*frail(seed), apart=True, printed=Size(0.03))
    assert thin_share(solid, 1 / 30) < 0.003 and is_one_solid(trimesh.Trimesh(*solid))
    assert thin_share(united(list(parts.values())), 1 / 30) < 0.01 and stands(solid)


def test_a_print_with_few_faces_is_as_thick():
    assert thin_share(made(*frail(0), max_faces=120).solid, 1 / 60) > 0.05
    solid = made(*frail(0), max_faces=120, printed=Size(0.06)).solid
    assert len(solid.faces) <= 120 and thin_share(solid, 1 / 60) < 0.005


def test_a_thin_board_stays_square_and_a_stout_model_as_it_is():
    board = made(box((0, 1), (0, 0.01), (0, 0.5)), printed=Size(0.03)).solid
    sides = np.ptp(board.vertices, axis=0)
    assert len(board.faces) == 12 and 1 <= 30 * sides[1] / sides[0] < 1.2
    assert np.array_equal(made(BLOCK, printed=Size(0.03)).solid.vertices, made(BLOCK).solid.vertices)


@pytest.mark.parametrize(("seed", "max_faces"), list(enumerate([None, 200, 60, 60, None, None, 200])))
def test_whatever_would_topple_gets_a_base_and_stands(seed, max_faces):
    rng = np.random.default_rng(seed)
    shape = slab(circle(16) * rng.uniform(0.03, 0.4, 2), (0, 1), 0.05)
    shape = turned(turned(shape, "z", rng.uniform(10, 70)), "y", rng.uniform(0, 360))
    assert not stands(shape)
    solid, _, base = made(shape, stand=True, max_faces=max_faces)
    assert base and tipping_angle(solid) > 7 and is_one_solid(trimesh.Trimesh(*solid))
    assert len(solid.faces) <= (max_faces or 1000)
    assert np.ptp(solid.vertices[:, 1]) == pytest.approx(np.ptp(shape.vertices[:, 1]), rel=0.01)


def test_what_stands_gets_no_base_and_what_leans_far_gets_a_post():
    assert made(BLOCK, stand=True).base is None
    heights = [np.ptp(made(sweep([(0, 0, 0), (x, 1, 0)], 0.04), stand=True).base.vertices[:, 1]) for x in (0.1, 1)]
    assert heights[0] < 0.07 and heights[1] > 0.3


def test_parts_with_few_faces_stand_on_the_same_base():
    ball = Mesh(*(getattr(trimesh.creation.icosphere(2, 0.3), name) for name in ("vertices", "faces")))
    _, parts, _ = made(ball, sweep([(0, 0, 0), (0.2, -1, 0)], 0.04), stand=True, apart=True, max_faces=200)
    together = concatenated(list(parts.values()))
    assert list(parts) == ["part 0", "part 1", "stand"] and len(together.faces) <= 200 and stands(together)


def test_too_few_faces_for_a_base_are_refused():
    with pytest.raises(InputError, match="cannot have only 20 faces"):
        made(turned(lathe([(0, 0.3), (1, 0.3)]), "z", 40), stand=True, max_faces=20)


def test_a_size_may_name_its_side():
    assert [checked_size(text) for text in ("12cm", "Height = 80", "depth=1m")] == [(0.12, None), (0.08, 1), (1, 2)]
    for text in ("length=80mm", "height=", "height=0", "=80mm", "height=8cm,width=2cm"):
        with pytest.raises(InputError, match="height="):
            checked_size(text)


@pytest.fixture(scope="module")
def flower():
    return generate(CLASS / "flower.svg", kind="flower_with_stem", size="width=14mm", stand=True)


def test_the_file_has_the_size_asked_for_with_its_base_and_its_thickness(flower):
    printed = reloaded(flower.to_bytes("stl"), "stl")
    assert flower.stands and flower.printable.stands and not flower.notes
    assert printed.extents[0] == pytest.approx(14) == 1000 * flower.mesh.extents[0] and is_one_solid(printed)
    least = 1 / printed.extents.max()
    assert thin_share(printed, least) < 0.005 < thin_share(flower.mesh, least)


def test_a_contact_sheet_has_a_card_for_each_result(flower):
    one, two = (deep3dsketch.contact_sheet(dict.fromkeys(names, flower)) for names in ("a", "ab"))
    assert two.size == (2 * one.width, one.height) and len(one.getcolors(10**6)) > 300


def test_a_folder_gets_a_contact_sheet_that_marks_what_needs_a_look(tmp_path, command):
    for name in ("ice-cream.svg", "house.svg"):
        shutil.copy(CLASS / name, tmp_path)
    (tmp_path / "torn.png").write_bytes(b"torn")
    status, output, errors = command("generate", tmp_path, "--format", "stl", "--preview", "--json")
    house, cone, _ = map(json.loads, output.splitlines())
    assert status == 1 and house["stands"] and not house["notes"] and not cone["stands"]
    assert "--stand" in cone["notes"][0] and cone["notes"][0] in errors
    sheet = np.asarray(Image.open(tmp_path / "contact-sheet.preview.png"))
    height, width = sheet.shape[0] // 2, sheet.shape[1] // 2
    corners = sheet[[2, 2, height + 2], [2, width + 2, 2]]
    assert (corners[:, 1] < 100).tolist() == [False, True, True]


def test_contact_sheets_replace_nothing_unless_their_folder_is_named(tmp_path):
    for name in [*range(41), "contact-sheet-2.preview"]:
        (tmp_path / f"{name}.png").touch()

    def names(inputs, output):
        return [path.name.split(".")[0] for path in contact_sheets(inputs, output, plan(inputs, output, None, True))]

    assert names([tmp_path], None) == ["contact-sheet", "contact-sheet-3"]
    assert names([tmp_path], str(tmp_path)) == ["contact-sheet", "contact-sheet-2"]
    assert names([tmp_path / "1.png"], None) == []
