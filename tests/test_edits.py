"""Drawing on the model. The bench is built here, so that these tests do not depend on the weights."""

import numpy as np
import pytest
import trimesh
from helpers import is_one_solid, reloaded
from scribbles import any_edit, camera_on, oval

from deep3dsketch import InputError, Result, generate
from deep3dsketch.assembly.assembly import Assembly
from deep3dsketch.assembly.part import Part
from deep3dsketch.edits import replay
from deep3dsketch.geometry.camera import FRONT, Camera
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.solids import to_solid
from deep3dsketch.inference.reconstruction import Options, Reconstruction
from deep3dsketch.options import FORMATS
from deep3dsketch.sketch.given import from_strokes
from deep3dsketch.sketch.polylines import transformed

SIDE, RED, BLUE = (0, 90), [255, 0, 0], [0, 0, 255]


def block(name, low, high):
    box = trimesh.creation.box(bounds=np.array([low, high]) - (0, 0.4, 0))
    return Part(name, Mesh(box.vertices, box.faces))


def bench_parts(knobs):
    """1 m wide, 0.8 high and 0.4 deep, on four legs."""
    lift = knobs.get("seat_height", 0) * 0.2
    legs = [block("legs", (x, 0, z), (x + 0.04, 0.37 + lift, z + 0.04)) for x in (-0.48, 0.44) for z in (-0.18, 0.14)]
    seat = block("seat", (-0.5, 0.36 + lift, -0.2), (0.5, 0.4 + lift, 0.2))
    back = block("back", (-0.5, 0.39 + lift, -0.2), (0.5, 0.8 + lift, -0.16))
    return Assembly((seat, back, *legs), (Camera(FRONT),), {"seat_height": 0.0, **knobs}, rebuild=bench_parts)


@pytest.fixture(scope="module")
def bench():
    found = Reconstruction(bench_parts({}), "own", {"own": 1}, FRONT, "clean")
    return Result.of(found, from_strokes([oval(0, 0, 50)]), Options(parts=True))


def fish_strokes(fill="#0000ff"):
    return [
        {"points": oval(100, 50, 100, 50), "fill": fill, "width": 2},
        {"points": oval(140, 50, 15), "fill": "#ff0000"},
    ]


@pytest.fixture(scope="module")
def fish():
    """From the side it is 100 long in `camera_on`'s units, and 50 high."""
    return generate(fish_strokes(), kind="fish", form="round", category="other")


def drawn(result, tool, *strokes, view=FRONT, **keys):
    edited = result.drawn_on([{"tool": tool, "strokes": list(strokes), "view": view, **keys}])
    assert not edited.missed and is_one_solid(edited.mesh)
    return edited


def on_fish(fish, tool, stroke, **keys):
    return {"tool": tool, "strokes": [stroke], "camera": camera_on(fish.mesh, fish.view), **keys}


def holds(result, *points):
    """Points in the frame of the unedited bench."""
    solid = to_solid(result.assembly.solid)
    return [bool(number) for number in solid.winding_number(np.array(points) - (0, 0.4, 0))]


def gaps(result, points):
    return np.array([hit.distance for hit in to_solid(result.assembly.solid).nearest_point(points.astype(float))])


def test_a_redrawn_outline_is_followed_and_the_rest_stays(bench):
    arch = oval(0, 0.8, 0.3, 0.15, 0, 180)
    edited = drawn(bench, "outline", arch)
    assert gaps(edited, np.column_stack([arch - (0, 0.4), np.full(40, -0.18)])).max() < 0.012
    assert edited.parts["back"].extents[[0, 2]] == pytest.approx([1, 0.04], abs=1e-3)
    assert all(edited.parts[name].volume == pytest.approx(bench.parts[name].volume) for name in ("seat", "legs"))


def test_an_outline_can_be_mirrored_and_can_cut_something_off(bench):
    bulge = oval(0.5, 0.62, 0.06, 0.15, -90, 90)
    assert holds(drawn(bench, "outline", bulge), (0.54, 0.62, -0.18), (-0.54, 0.62, -0.18)) == [True, False]
    assert all(holds(drawn(bench, "outline", bulge, mirror=True), (0.54, 0.62, -0.18), (-0.54, 0.62, -0.18)))
    short = drawn(bench, "outline", [(0.44, 0.15), (0.48, 0.15)])
    assert bench.mesh.volume - short.mesh.volume == pytest.approx(2 * 0.15 * 0.04**2, rel=0.02)


def test_a_turned_thing_stays_round():
    vase = generate([[[0, 0], [50, 0], [50, 100], [0, 100], [0, 0]]], kind="vase", form="turned")
    edit = {"tool": "outline", "strokes": [oval(25, 0, 15, 35, -90, 90)], "camera": camera_on(vase.mesh, FRONT)}
    extents = vase.drawn_on([edit]).mesh.extents / vase.mesh.extents[1]
    assert extents == pytest.approx([0.8, 1, 0.8], abs=0.05)


@pytest.mark.parametrize("view", [SIDE, (20, 50)])
def test_an_arm_drawn_from_any_side_joins_back_and_seat_and_is_mirrored(bench, view):
    camera = camera_on(bench.mesh, view, 0.4)
    arm = transformed(np.array([(0.495, 0.6, -0.17), (0.495, 0.6, 0.17), (0.495, 0.385, 0.17)]), camera)[:, :2]
    edit = {"tool": "add", "strokes": [arm], "camera": camera, "name": "arms"}
    both, one = (bench.drawn_on([edit | {"mirror": mirror}]) for mirror in (True, False))
    assert (both.mesh.euler_number, one.mesh.euler_number) == (-2, 0) and is_one_solid(both.mesh)
    assert np.abs(both.parts["arms"].vertices[:, 0]).min() > 0.43
    assert both.parts["arms"].bounds[1, 1:] == pytest.approx([0.63, 0.2], abs=0.03)


def test_a_fin_on_the_outline_is_single_and_one_on_the_flank_is_a_pair(fish):
    for stroke, count in ((oval(-10, 23, 10, 20, 0, 180), 1), (oval(-10, 0, 8), 2)):
        edited = fish.drawn_on([on_fish(fish, "add", stroke)])
        fins = [part.mesh.vertices for part in edited.assembly.parts if part.name == "added_1"]
        assert len(fins) == count and abs(np.concatenate(fins)[:, 0].mean()) < 0.01
        assert edited.mesh.volume > 1.005 * fish.mesh.volume and is_one_solid(edited.mesh)


def test_a_hole_seen_at_an_angle_goes_square_through_the_first_wall(bench):
    camera = camera_on(bench.mesh, (20, 35), 0.4)
    loop = transformed(np.insert(oval(0.2, 0.6, 0.08), 2, -0.16, axis=1), camera)[:, :2]
    edited = bench.drawn_on([{"tool": "hole", "strokes": [loop], "camera": camera}])
    assert bench.mesh.volume - edited.mesh.volume == pytest.approx(np.pi * 0.08**2 * 0.04, rel=0.05)
    assert not any(holds(edited, *[(0.2 + x, 0.6, z) for x in (-0.07, 0.07) for z in (-0.199, -0.161)]))
    nicked = drawn(bench, "hole", oval(0.48, 0.2, 0.02))
    assert holds(nicked, (0.47, 0.2, 0.16), (0.47, 0.2, -0.16)) == [False, True]


def test_a_mirrored_hole_in_the_middle_still_stops_at_the_first_wall():
    vase = generate([[[0, 0], [50, 0], [50, 100], [0, 100], [0, 0]]], kind="vase", form="turned", size="1m")
    middle, pair = (drawn(vase, "hole", oval(x, 0.5, 0.05), mirror=True) for x in (0, 0.1))
    assert (middle.mesh.euler_number, pair.mesh.euler_number) == (0, -2)


def test_what_is_sawn_off_falls_away_from_the_named_parts_too(bench):
    edited = drawn(bench, "hole", [(-0.6, 0.7), (0.6, 0.7)])
    assert edited.mesh.extents[1] == edited.parts["back"].bounds[1, 1] == pytest.approx(0.695, abs=0.005)


def test_a_groove_lies_under_the_line_and_does_not_go_through(bench):
    edited = drawn(bench, "engrave", [(0.1, 0.6), (0.3, 0.6)], [(0.2, 0.5), (0.2, 0.7)], mirror=True)
    places = [(0.15, 0.6, -0.163), (-0.2, 0.55, -0.163), (0.15, 0.65, -0.163), (0.15, 0.6, -0.18)]
    assert holds(edited, *places) == [False, False, True, True]


def test_paint_stays_on_what_was_in_sight_and_moves_with_the_surface(bench):
    painted = drawn(bench, "paint", [(-0.3, 0.78), (0.3, 0.78)], colour="#ff0000", width=0.04)
    places = np.array([(0, 0.78, -0.16), (0, 0.78, -0.2), (0, 0.7, -0.16)])
    assert painted.colouring.at(places).indices.tolist() == [1, 0, 0] and painted.colours[1] == "#ff0000"
    raised = drawn(painted, "outline", oval(0, 0.8, 0.3, 0.15, 0, 180))
    assert raised.colouring.at(np.array([(0, 0.935, -0.16), places[0]])).indices.tolist() == [1, 0]
    seat = bench.drawn_on([{"tool": "paint", "part": "seat", "colour": "#0000ff"}])
    assert seat.colouring.at(np.array([(0, 0.36, 0), (0, 0.6, -0.2)])).indices.tolist() == [1, 0]


def test_the_drawings_colours_stay_and_a_new_part_takes_its_hosts(fish):
    edits = [on_fish(fish, "add", oval(-10, 23, 10, 20, 0, 180)), on_fish(fish, "hole", oval(-30, 0, 5))]
    edited, vertices = fish.drawn_on(edits), fish.mesh.vertices
    moved = (vertices - fish.anchor["origin"]) + edited.anchor["origin"]
    assert edited.anchor["scale"] == pytest.approx(fish.anchor["scale"])
    assert (edited.colouring(moved) == fish.colouring(vertices)).all(axis=1).mean() > 0.99
    assert RED in edited.colouring(moved).tolist()
    assert edited.colouring(edited.mesh.vertices[[edited.mesh.vertices[:, 1].argmax()]]).tolist() == [BLUE]


def test_a_picked_leg_changes_with_its_twin_or_with_all(bench):
    def legs(tool, **keys):
        return drawn(bench, tool, [(0.46, 0.1)], part="legs", **keys).parts["legs"].volume / bench.parts["legs"].volume

    assert [legs("delete"), legs("delete", mirror=False)] == pytest.approx([0.5, 0.75])
    assert [legs("thicken", factor=2), legs("thicken", factor=2, all=True)] == pytest.approx([2.5, 4], rel=0.05)
    assert legs("form", form="turned", all=True) == pytest.approx(np.pi / 4, rel=0.03)


def test_a_part_keeps_its_hole_when_it_is_thickened_or_rounded(bench):
    pierced = drawn(bench, "hole", oval(0, 0.6, 0.08))
    for edit in ({"tool": "thicken", "factor": 3}, {"tool": "form", "form": "round"}):
        edited = pierced.drawn_on([edit | {"part": "back"}])
        assert edited.mesh.euler_number == 0 and edited.parts["back"].extents[2] > 0.08


def test_an_edit_moves_with_its_part_when_a_knob_changes(bench):
    raised = drawn(bench, "hole", oval(0, 0.6, 0.05)).edited({"seat_height": 1})
    assert holds(raised, (0, 0.8, -0.18), (0, 0.68, -0.18)) == [False, True]
    camera = np.diag([1 / raised.anchor["scale"]] * 2 + [-1, 1])
    lowered = raised.drawn_on([{"tool": "hole", "strokes": [oval(0.3, 0.8, 0.05)], "camera": camera}])
    assert not any(holds(lowered.edited({"seat_height": 0}), (0, 0.6, -0.18), (0.3, 0.6, -0.18)))


def test_an_edit_keeps_its_place_on_the_pad_as_the_drawing_grows_and_says_when_it_is_lost(fish):
    def on_pad(result):
        middle = np.append(next(part for part in result.assembly.parts if part.cut).mesh.vertices.mean(axis=0), 1)
        x, y, w = result.anchor["to_pad"] @ middle
        return x / w, y / w

    pierced, options = fish.drawn_on([on_fish(fish, "hole", oval(-30, 5, 5))]), {"kind": "fish", "form": "round"}
    longer = generate([*fish_strokes(), [(195, 50), (330, -40), (330, 90), (195, 50)]], **options).drawn_on(
        pierced.edits
    )
    assert on_pad(longer) == pytest.approx(on_pad(pierced), abs=1)
    assert on_pad(pierced) == pytest.approx((40, 40), abs=3)
    lost = generate([oval(150, 50, 60)], **options).drawn_on(pierced.edits)
    assert lost.missed[0][0] == 0 and "edit 1 (hole) was left out: the line is not on the model" in lost.notes


def test_one_more_edit_costs_one_and_one_fewer_costs_none(bench, monkeypatch):
    edits, calls = [{"tool": "hole", "view": FRONT, "strokes": [[(x, 0.5)]]} for x in (0.1, 0.2, 0.3)], []
    monkeypatch.setitem(replay._TOOLS, "hole", lambda *given: calls.append(given) or replay.hole(*given))
    assert [bench.drawn_on(edits[:count]).mesh.euler_number for count in (2, 3, 1)] == [-2, -4, 0]
    assert len(calls) == 3


def test_an_edited_model_is_written_in_every_format(bench):
    edited = drawn(drawn(bench, "add", oval(0, 0.85, 0.07), colour="#ff0000"), "hole", oval(0, 0.6, 0.08))
    for file_format in FORMATS:
        contents = edited.to_bytes(file_format)
        mesh = reloaded(contents, file_format)
        assert mesh.extents.max() / np.sort(mesh.extents)[1] == pytest.approx(1 / 0.92, rel=0.02)
        assert file_format not in ("stl", "ply") or is_one_solid(mesh)
    assert list(edited.parts) == ["seat", "back", "legs", "added_1"] and b"added_1" in edited.to_bytes()
    assert [*RED, 255] in reloaded_colours(edited)


def reloaded_colours(result):
    scene = trimesh.load_scene(trimesh.util.wrap_as_stream(result.to_bytes()), file_type="glb")
    return scene.geometry["added_1"].visual.to_color().vertex_colors.tolist()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"tool": "drill"}, "needs a tool"),
        ({"tool": "paint"}, "needs a colour"),
        ({"colour": "#ff0000"}, "no key 'colour'"),
        ({"strokes": [[[0, float("nan")]]]}, "finite"),
        ({"strokes": [[]]}, "list of"),
        ({"strokes": [[[0, 0], [1]]]}, "list of"),
        ({"strokes": [np.zeros((5001, 2))]}, "limit of 5,000"),
        ({"view": None}, "either a camera or a view"),
        ({"view": None, "camera": np.ones((4, 4))}, "inverted"),
        ({"anchor": {"scale": 1}}, "anchor"),
        ({"width": -1}, "width"),
        ({"mirror": "yes"}, "true or false"),
        ({"tool": "form", "part": "seat", "form": "square"}, "choose from"),
        ({"tool": "delete", "part": "seat", "strokes": None, "view": {0, 90}}, "two angles"),
    ],
    ids=range(14),
)
def test_a_malformed_edit_is_refused_by_its_number(bench, change, message):
    good = {"tool": "hole", "view": FRONT, "strokes": [[(0, 0.6)]]}
    with pytest.raises(InputError, match=f"^edit 2: .*{message}"):
        bench.drawn_on([good, good | change])


def test_an_edit_that_would_leave_nothing_is_skipped(fish):
    edits = [{"tool": "delete", "part": "body"}, on_fish(fish, "hole", oval(0, 0, 90))]
    assert [why for _, why in fish.drawn_on(edits).missed] == ["nothing would be left of the model"] * 2


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("seed", range(8))
def test_any_scribbles_leave_one_solid(bench, fish, seed):
    rng, result = np.random.default_rng(seed), bench if seed % 6 else fish
    for _ in range(5):
        result = result.drawn_on([any_edit(rng, result)])
        assert is_one_solid(result.mesh)
    assert is_one_solid(reloaded(result.to_bytes("ply"), "ply"))


def test_a_rough_model_for_a_slider_is_near_the_real_one(bench):
    whole = Result.of(
        Reconstruction(bench.assembly, "own", {"own": 1}, FRONT, "clean"), from_strokes([oval(0, 0, 9)]), Options()
    )
    ball = generate(front=[oval(0, 0, 50)], side=[oval(0, 0, 50)], form="round", size="1m")
    for result, knobs in ((whole, {"seat_height": 1}), (ball, {"roundness": 0.7})):
        pierced = drawn(result, "hole", oval(0, 0.6, 0.05))
        rough, real = pierced.roughly_edited(knobs), pierced.edited(knobs)
        assert rough.knobs == real.knobs and (rough.mesh.faces == pierced.mesh.faces).all()
        shares = [each.mesh.convex_hull.volume / each.mesh.extents.max() ** 3 for each in (pierced, rough, real)]
        assert abs(shares[1] - shares[2]) < 0.3 * abs(shares[0] - shares[2])
