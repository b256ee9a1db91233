import json

import numpy as np
import pytest
import shapely
from hands import by_hand, oblong, oval
from helpers import EXAMPLES, is_one_solid, reloaded
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw
from starlette.testclient import TestClient

from deep3dsketch import InputError, generate
from deep3dsketch.builders.views.alignment import boxed, levelled
from deep3dsketch.builders.views.reading import read_projection
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.solids import to_solid
from deep3dsketch.kinds import Kind
from deep3dsketch.sketch.layout import views_among
from deep3dsketch.sketch.read import read_drawing
from deep3dsketch.studio.api import create_app

# A chair like a C, on one slanting panel, with a hole in its back. All have y upward.
FRONT = [oblong(-22, 0, 22, 45), oblong(-25, 45, 25, 51), oblong(-22, 51, 22, 100), oval(0, 77, 9, 13)]
SIDE = [[(0, 0), (50, 0), (50, 6), (8, 6), (14, 42), (48, 42), (56, 100), (50, 100), (43, 48), (8, 48), (0, 6), (0, 0)]]
TABLE = (
    [oblong(0, 66, 150, 75), oblong(10, 0, 18, 66), oblong(132, 0, 140, 66)],
    [oblong(0, 64, 80, 75), oblong(6, 0, 14, 64), oblong(66, 0, 74, 64)],
)
ARMCHAIR = (
    [
        *(oblong(x, 8, x + 16, 58) for x in (0, 74)),
        *(oblong(x, 0, x + 7, 8) for x in (4, 79)),
        *([(16, y), (74, y)] for y in (8, 26, 38)),
        [(10, 58), (12, 94), (78, 94), (80, 58)],
    ],
    [oblong(0, 8, 80, 56), [(62, 56), (70, 94), (86, 92), (80, 56)], oblong(4, 0, 11, 8), oblong(69, 0, 76, 8)],
)


def drawn(lines, hand=0, zoom=1):
    return [(np.array(stroke) * zoom).tolist() for stroke in by_hand(lines, hand)]


def vase(width):
    heights = np.linspace(0, 100, 40)
    half = np.column_stack([width * (17 + 9 * np.sin(heights / 18)), heights])
    return [np.concatenate([half, half[::-1] * (-1, 1), half[:1]])]


def section(result, share):
    """The model's cut at this share of its height, in x and z, for a height of 100."""
    vertices = result.mesh.vertices * 100 / result.mesh.extents[1]
    solid = to_solid(Mesh(vertices, result.mesh.faces)).rotate((90, 0, 0))
    rings = [shapely.Polygon(ring * (1, -1)) for ring in solid.slice(100 * share).to_polygons()]
    return [ring for ring in rings if ring.area > 0.1]


def beside(one, other, gap=60):
    shift = np.concatenate(one)[:, 0].max() - np.concatenate(other)[:, 0].min() + gap
    return [*one, *(np.add(stroke, (shift, 0)).tolist() for stroke in other)]


def pictured(strokes):
    corner = np.concatenate(strokes).min(axis=0) - 30
    picture = Image.new("L", tuple((np.concatenate(strokes).max(axis=0) - corner + 30).astype(int).tolist()), 255)
    for stroke in strokes:
        ImageDraw.Draw(picture).line((np.array(stroke) - corner).ravel().tolist(), fill=0, width=3)
    return picture


def check_the_chair(result):
    assert is_one_solid(result.mesh)
    assert result.mesh.extents / result.mesh.extents[1] == pytest.approx((0.5, 1, 0.56), abs=0.05)
    assert len(section(result, 0.77)) == 2  # either side of the hole
    (panel,) = section(result, 0.25)
    assert 180 < panel.area < 420


def test_two_views_at_different_scales_give_a_chair_that_no_design_has():
    check_the_chair(generate(front=drawn(FRONT, 1), side=drawn(SIDE, 2, zoom=7)))


def test_a_layout_names_the_views_on_a_page_of_strokes_or_a_picture():
    page = beside(drawn(SIDE), drawn(FRONT, 1))
    check_the_chair(generate(pictured(page), layout="side,front"))
    for sketch in (page, pictured(page)):
        assert any("--layout" in note for note in read_drawing(sketch).notes)
    assert not read_drawing(drawn(FRONT)).notes
    with pytest.raises(InputError, match="names 3 views, but the page holds 2"):
        generate(page, layout="side,front,top")


@given(st.permutations(range(3)), st.integers(0, 99))
def test_views_are_found_in_reading_order_without_their_captions(order, seed):
    corners = np.array([(0, 0), (150, 0), (0, 170)])[list(order)] + np.random.default_rng(seed).uniform(0, 20, (3, 2))
    boxes = np.tile(corners, 2) + np.array([[(0, 0, 100, 100)], [(10, 10, 30, 30)], [(40, 125, 46, 131)]])
    found = views_among(boxes.reshape(-1, 4), 3)
    assert [group.tolist() for group in found] == [[order.index(place), order.index(place) + 3] for place in range(3)]


def test_a_level_that_two_views_disagree_on_is_evened_out():
    views = [
        read_projection(
            name, read_drawing(drawn([oblong(0, 0, 20, y), oblong(-20, y, 40, 100)])), Kind(), None, rigid=True
        )
        for name, y in (("front", 80), ("side", 84))
    ]
    one, other = (max(cell.bounds[1] for cell in each.figure.cells) for each in levelled(boxed(views)))
    assert one == pytest.approx(other, abs=0.3)
    assert one == pytest.approx(0.32 * 256, abs=4)


def test_a_table_has_four_legs_and_its_parts_knobs_and_options():
    result = generate(front=drawn(TABLE[0]), side=drawn(TABLE[1], 1), category="table", parts=True, max_faces=200)
    assert len(section(result, 0.4)) == 4
    assert {"top", "legs"} <= set(result.parts)
    assert result.stands and len(result.mesh.faces) <= 200 and not result.notes
    low, high = (result.edited({"height": value}).mesh.extents for value in (0.1, 0.9))
    assert high[1] / high[0] > 1.2 * low[1] / low[0]


def test_far_legs_that_are_drawn_do_not_multiply():
    view = [oblong(0, 66, 100, 75), *(oblong(x, low, x + 7, 66) for x, low in ((4, 0), (20, 9), (73, 9), (89, 0)))]
    result = generate(front=drawn(view), side=drawn(view, 1), category="table")
    assert len(section(result, 0.3)) == 4


def test_four_feet_in_the_side_alone_are_kept():
    side = [oblong(0, 66, 150, 75), *(oblong(x, 0, x + 8, 66) for x in (4, 48, 94, 138))]
    assert len(section(generate(front=drawn(TABLE[1]), side=drawn(side, 1), category="table"), 0.3)) == 8


def test_an_airplane_from_right_above_is_one_solid():
    wing = np.array([(5, 60), (50, 45), (50, 38), (5, 42)])
    top = [oval(0, 50, 6, 50), wing, wing * (-1, 1), oblong(-16, 4, 16, 11)]
    side = [oval(50, 6, 50, 6), [(82, 10), (94, 26), (100, 26), (98, 8)]]
    result = generate(top=drawn(top), side=drawn(side, 1), category="airplane", finish="clean")
    assert is_one_solid(result.mesh) and result.mesh.extents[0] > 0.8 * result.mesh.extents[2]


@pytest.mark.parametrize("facing", [1, -1])
def test_an_armchair_is_hollow_between_its_arms_whichever_way_its_side_faces(facing):
    side = drawn([np.array(line) * (facing, 1) for line in ARMCHAIR[1]], 1)
    result = generate(front=drawn(ARMCHAIR[0]), side=side, category="chair")
    assert result.observations["side"].camera.view == (0, 90 * facing)
    (arms,), (back,) = section(result, 0.55), section(result, 0.85)
    assert arms.area < 0.7 * arms.convex_hull.area
    assert back.centroid.y < -20


def test_a_vase_is_round_and_open_and_as_deep_as_its_side_view():
    result = generate(front=drawn(vase(1)), side=drawn(vase(0.6), 1), kind="vase")
    outer, inner = sorted(section(result, 0.3), key=lambda ring: -ring.area)
    assert outer.area / outer.envelope.area == pytest.approx(np.pi / 4, abs=0.02)
    assert result.mesh.extents[2] / result.mesh.extents[0] == pytest.approx(0.6, abs=0.07)
    assert outer.contains(inner)
    (square,) = section(result.edited({"roundness": 0}), 0.3)
    assert square.area > 0.95 * square.envelope.area


def test_a_round_top_leaves_a_vase_open_and_a_gaping_one_does_not_hollow_a_box():
    result = generate(front=drawn(vase(1)), side=drawn(vase(1), 1), top=drawn([oval(0, 0, 9)], 2), kind="vase")
    assert len(section(result, 0.3)) == 2
    square, gaping = drawn([oblong(0, 0, 50, 50)]), drawn([[(0, 50), (0, 0), (25, 0)], [(50, 25), (50, 50), (40, 50)]])
    (cut,) = section(generate(front=square, side=square, top=gaping, form="block"), 0.5)
    assert cut.area > 6000


def test_what_is_slender_in_one_view_is_slender_in_depth():
    ball = oval(0, 40, 40)
    front = [ball, [(39, 45), (80, 45), (80, 35), (39, 35)]]
    result = generate(front=drawn(front), side=drawn([ball], 1), kind="apple")
    (middle,) = section(result, 0.5)
    _, near, _, far = middle.intersection(shapely.box(middle.bounds[2] - 25, -99, 99, 99)).bounds
    assert far - near < 35
    assert middle.bounds[3] - middle.bounds[1] > 92


@pytest.mark.parametrize(("top", "share"), [(oval(0, 0, 30), np.pi / 4), (oblong(0, 0, 60, 60), 1)])
def test_the_top_decides_between_round_and_square(top, share):
    cone = [[(0, 0), (60, 0), (40, 80), (20, 80), (0, 0)]]
    (cut,) = section(generate(front=drawn(cone), side=drawn(cone, 1), top=drawn([top], 2), category="other"), 0.6)[:1]
    assert cut.area / cut.envelope.area == pytest.approx(share, abs=0.08)


def test_a_top_that_lies_as_the_side_does_is_turned_and_one_that_cannot_fit_is_noted():
    views = {"front": drawn([oblong(0, 0, 40, 30)]), "side": drawn([oblong(0, 0, 120, 30)], 1), "form": "block"}
    result = generate(top=drawn([oblong(0, 0, 120, 40)], 2), **views)
    assert result.mesh.extents / result.mesh.extents[2] == pytest.approx((1 / 3, 1 / 4, 1), abs=0.03)
    assert not result.notes
    assert "cannot be one object" in generate(top=drawn([oblong(0, 0, 60, 60)], 2), **views).notes[0]


def test_a_boat_s_top_may_lie_under_its_side_and_gives_its_cabin_a_width():
    side = [[(0, 22), (120, 22), (112, 0), (22, 0), (0, 22)], oblong(50, 22, 95, 42)]
    top = [[(0, 0), (45, 20), (120, 17), (120, -17), (45, -20), (0, 0)], oblong(50, -8, 95, 8)]
    result = generate(side=drawn(side), top=drawn(top, 1), category="watercraft", form="block")
    assert result.mesh.extents / result.mesh.extents[2] == pytest.approx((1 / 3, 0.35, 1), abs=0.04)
    (cabin,) = section(result, 0.8)
    assert cabin.bounds[2] - cabin.bounds[0] == pytest.approx(100 * 16 / 42, abs=8)


def test_what_is_drawn_on_a_lamp_s_top_changes_neither_its_foot_nor_its_pole():
    upright = [oblong(-12, 0, 12, 20), oblong(-4, 20, 4, 100), oblong(-30, 100, 30, 140)]
    top = [oblong(-30, -30, 30, 30), oblong(-12, -6.5, 12, 6.5)]
    lamp = generate(front=drawn(upright), side=drawn(upright), top=drawn(top), category="lamp")
    (foot,), (pole,) = section(lamp, 0.07), section(lamp, 0.4)
    assert foot.area > 0.8 * (24 / 1.4) ** 2 and pole.bounds[3] - pole.bounds[1] < 10 / 1.4


@pytest.mark.parametrize("name", ["front", "sketch"])
def test_a_bookshelf_is_open(name):
    front = [oblong(0, 0, 60, 100), [(0, 33), (60, 33)], [(0, 66), (60, 66)]]
    views = {name: drawn(front), "side": drawn([oblong(0, 0, 25, 100)])}
    (walls,) = section(generate(**views, kind="bookshelf"), 0.5)
    assert walls.area < 0.3 * walls.convex_hull.area


scribbles = st.lists(
    st.lists(st.tuples(*[st.integers(0, 6)] * 2), min_size=2, max_size=6, unique=True), min_size=1, max_size=3
)


@settings(max_examples=4)
@given(scribbles, scribbles, st.sampled_from(["side", "top"]), st.sampled_from([None, "round", "turned", "block"]))
def test_any_two_scribbles_make_one_solid(front, other, name, form):
    assert is_one_solid(generate(front=front, **{name: other}, form=form).mesh)


def test_one_view_alone_lies_in_its_own_plane():
    star = drawn(
        [
            [
                (np.cos(turn) * r, np.sin(turn) * r)
                for turn, r in zip(np.linspace(0, 2 * np.pi, 11), [2, 1] * 6, strict=False)
            ]
        ]
    )
    for name, thinnest in (("front", 2), ("side", 0), ("top", 1)):
        assert generate(**{name: star}, form="flat", category="other").mesh.extents.argmin() == thinnest


def test_views_of_two_things_are_noted_and_another_reading_can_be_chosen():
    views = {"front": EXAMPLES / "chair.svg", "side": EXAMPLES / "car.svg"}
    result = generate(**views)
    assert any("may not be one object" in note for note in result.notes)
    category, view = result.other_readings[0]
    assert generate(**views, category=category, view=view).category == category != result.category


def test_a_free_view_joins_the_fit():
    result = generate(EXAMPLES / "table.svg", front=drawn(TABLE[0]), category="table")
    assert list(result.observations) == ["front", "sketch"]
    assert result.finish == "clean" and result.view == pytest.approx((0, 0), abs=10)
    assert result.mesh.extents[0] / result.mesh.extents[1] == pytest.approx(2, abs=0.25)


def test_each_side_takes_its_colours_from_the_view_that_shows_it():
    def face(width, colour):
        return [{"points": oblong(0, 0, width, 50), "fill": colour, "colour": "#000000"}]

    views = {"front": face(40, "#dd2222"), "side": face(80, "#2244dd")}
    result = generate(**views, form="block", size="height=1m")
    places = np.array([(0, 0.5, 0.8), (0, 0.5, -0.8), (0.4, 0.5, 0), (-0.4, 0.5, 0)])
    assert result.colouring(places).argmax(axis=1).tolist() == [0, 0, 2, 2]
    assert "#2244dd" in generate(**views | {"front": [oblong(0, 0, 40, 50)]}, form="block").colours


def test_the_command(command, tmp_path):
    front, side, page = (tmp_path / f"{name}.png" for name in ("front", "side", "page"))
    for path, strokes in ((front, drawn(FRONT)), (side, drawn(SIDE)), (page, beside(drawn(FRONT), drawn(SIDE)))):
        pictured(strokes).save(path)
    status, printed, _ = command("generate", "--front", front, "--side", side, "--format", "stl", "--stand", "--json")
    assert status == 0 and json.loads(printed)["stands"]
    assert reloaded((tmp_path / "front.stl").read_bytes(), "stl").euler_number == 0
    for arguments, cause in (
        ([], "give a SKETCH"),
        ([page, "--layout", "front,front"], "a layout is"),
        ([page, "--layout", "front,side", "--top", side], "cannot be combined"),
        ([page, "--layout", "front,side,top"], "the page holds 2"),
        ([page, page, "--top", side], "at most one"),
        (["--front", front, "--side", tmp_path / "lost.png"], "the side view: "),
        (["--front", front, "--side", side, "--weights", "paper"], "one free view"),
    ):
        status, _, errors = command("generate", *arguments)
        assert status and cause in errors


def test_http():
    client = TestClient(create_app({"default": "default"}), base_url="http://localhost")
    front, side = json.dumps(drawn(FRONT)), json.dumps(drawn(SIDE))
    page = json.dumps(beside(drawn(FRONT), drawn(SIDE)))
    for fields in ({"front_strokes": front, "side_strokes": side}, {"strokes": page, "layout": "front,side"}):
        answer = client.post("/api/model", data=fields | {"form": "block"})
        assert [camera["drawing"] for camera in answer.json()["cameras"]] == ["front", "side"]
    refusal = client.post("/api/model", data={"front_strokes": front}, files={"front": b"picture"})
    assert refusal.status_code == 422 and "either" in refusal.json()["detail"]
