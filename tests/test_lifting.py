"""What was drawn appears in the model, in each of several hands."""

from functools import cache
from itertools import chain

import hands
import numpy as np
import pytest
import shapely
import trimesh
from helpers import is_one_solid, thin_share

from deep3dsketch import generate
from deep3dsketch.assembly.standing import stands
from deep3dsketch.builders.design import lifted_assembly
from deep3dsketch.builders.lift.boats import _topsides
from deep3dsketch.builders.lift.patches import patch_of, regular
from deep3dsketch.builders.lift.profiles import column
from deep3dsketch.builders.lift.scene import Figure
from deep3dsketch.designs import DESIGNS
from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.evaluation.scoring import as_drawing
from deep3dsketch.fitting.pose import Pose
from deep3dsketch.fitting.shape import ShapeModel
from deep3dsketch.geometry.camera import Camera, View
from deep3dsketch.geometry.polygons import filled, polygons, runs
from deep3dsketch.geometry.solids import one_solid
from deep3dsketch.render.lines import line_points
from deep3dsketch.sketch.framing import FILL
from deep3dsketch.sketch.read import read_drawing

in_each_hand = pytest.mark.parametrize("hand", hands.HANDS)


@cache
def made(thing, category, hand, view=None, standing=True):
    result = generate(hands.by_hand(thing(hand), hand), category=category, view=view, parts=True)
    assert result.finish == "clean" and is_one_solid(result.mesh) and (result.stands or not standing)
    assert thin_share(result.mesh, 0.01) < 0.01
    return result


def shadow(mesh, axes):
    """The mesh seen along the third axis."""
    triangles = shapely.polygons(mesh.triangles[..., ["xyz".index(axis) for axis in axes]])
    return shapely.union_all(triangles[shapely.area(triangles) > 1e-10], grid_size=1e-5).buffer(
        1e-4, join_style="bevel"
    )


def holes(shape):
    return polygons(filled(shape).difference(shape), 0.02 * filled(shape).area)


def pieces(mesh):
    return sorted(mesh.split(only_watertight=False), key=lambda piece: tuple(piece.bounds.mean(axis=0)[1:].round(3)))


@in_each_hand
def test_an_x_back(hand):
    parts = made(hands.x_back, "chair", hand, (18, hands.CORNERS[hand])).parts
    openings = holes(shadow(parts["back"] + parts["seat"], "xy"))
    assert [hole.area / hole.envelope.area for hole in openings] == pytest.approx([0.5] * 4, abs=0.1)


@in_each_hand
def test_an_oval_back_with_a_hole(hand):
    back = shadow(made(hands.oval_back, "chair", hand, (18, hands.CORNERS[hand])).parts["back"], "xy")
    (hole,) = holes(back)
    assert 0.1 < hole.area / filled(back).area < 0.3 and abs(hole.centroid.x) < 0.005
    assert filled(back).area / back.envelope.area == pytest.approx(np.pi / 4, abs=0.06)


@in_each_hand
def test_rockers(hand):
    parts = made(hands.rocking_chair, "chair", hand).parts
    left, right = parts["rockers"].split()
    _, y, z = left.vertices.T
    assert np.ptp(z) > 1.4 * parts["seat"].extents[2] and left.centroid[0] == pytest.approx(
        -right.centroid[0], abs=0.01
    )
    assert min(y[z.argmin()], y[z.argmax()]) > 0.025


@in_each_hand
def test_a_cross_brace(hand):
    parts = made(hands.braced_table, "table", hand).parts
    braces = shadow(parts["braces"], "xy")
    left, low, right, high = braces.bounds
    assert right - left > 0.8 * parts["top"].extents[0] and high - low > 0.5 * parts["legs"].extents[1]
    assert braces.dwithin(braces.envelope.centroid, 0.02) and braces.area < 0.3 * braces.envelope.area


@in_each_hand
def test_five_uneven_drawers(hand):
    parts = made(hands.chest, "cabinet", hand).parts
    heights = np.array([drawer.extents[1] for drawer in pieces(parts["drawers"])])
    assert heights / heights.sum() == pytest.approx(np.diff(hands.DRAWERS) / hands.DRAWERS[-1], abs=0.04)
    assert len(pieces(parts["handles"])) == 5


@in_each_hand
def test_a_kidney_shaped_table_top(hand):
    parts = made(hands.kidney_table, "table", hand).parts
    top = shadow(parts["top"], "xz")
    bay = polygons(top.convex_hull.difference(top))[0]
    assert bay.area > 0.05 * top.area and bay.centroid.y < top.centroid.y
    assert all(top.contains(shapely.Point(leg.centroid[::2])) for leg in parts["legs"].split())


@in_each_hand
def test_a_wavy_lamp_base(hand):
    parts = made(hands.wavy_lamp, "lamp", hand).parts
    for axes in ("xy", "zy"):
        _, lefts, rights = runs(shadow(parts["stem"], axes), np.linspace(0.02, 0.92 * parts["shade"].bounds[0, 1], 60))
        wide = rights - lefts > 0.7 * (rights - lefts).max()
        assert np.count_nonzero(np.diff(wide)) >= 4


@in_each_hand
def test_a_cars_three_windows(hand):
    windows = pieces(made(hands.estate_car, "car", hand).parts["windows"])
    for side in (-1, 1):
        own = sorted((window for window in windows if side * window.centroid[0] > 0), key=lambda w: w.centroid[2])
        lengths = np.array([window.extents[2] for window in own])
        assert lengths / lengths.sum() == pytest.approx(np.array([12, 20, 20]) / 52, abs=0.04)


@in_each_hand
def test_a_chair_that_no_design_is_near_keeps_its_profile(hand):
    mesh = made(hands.z_chair, "chair", hand).mesh
    _, lefts, _ = runs(shadow(mesh, "zy"), mesh.extents[1] * np.array([0.1, 0.23, 0.36]))
    assert len(lefts) == 3 and np.diff(lefts).min() > 0.1 * mesh.extents[1]
    assert 0.7 < mesh.extents[0] / mesh.extents[2] < 1.5


@in_each_hand
def test_a_sofas_back_cushions_and_buttons(hand):
    parts = made(hands.camelback_sofa, "sofa", hand).parts
    back = shadow(parts["back"], "xy")
    left, _, right, top = back.bounds
    shoulder = back.intersection(shapely.box(0.6 * right, -9, right, 9)).bounds[3]
    assert top - shoulder > 0.09 * (right - left) and len(pieces(parts["buttons"])) == 3
    assert len(polygons(shadow(parts["seat"].slice_plane(parts["seat"].bounds[1] - 0.005, (0, 1, 0)), "xz"))) == 3


@in_each_hand
def test_a_horns_flare_without_its_sound(hand):
    mesh = made(hands.horn, "loudspeaker", hand, standing=False).mesh
    side = shadow(mesh, "xz")
    _, lefts, rights = runs(side, np.interp([0.1, 0.5], (0, 1), side.bounds[1::2]))
    assert (rights - lefts) / mesh.extents[0] == pytest.approx([0.19, 0.28], abs=0.06)


def test_an_airplane_has_its_drawn_wings_and_no_tail_that_nobody_drew():
    parts = made(hands.tailless_airplane, "airplane", 0, (40, 90), standing=False).parts
    assert parts.keys() == {"fuselage", "wings", "windows"}
    x, _, z = parts["wings"].vertices.T
    assert z.max() - z[x.argmax()] == pytest.approx(0.3 * parts["fuselage"].extents[2], rel=0.3)


def test_an_edit_keeps_what_was_lifted_unless_it_asks_for_the_designs_part():
    result = made(hands.chest, "cabinet", 0)
    wider = result.edited({"width": min(result.knobs["width"] + 0.3, 1)})
    assert len(pieces(wider.parts["drawers"])) == 5 and is_one_solid(wider.mesh)
    before, after = (each.parts["drawers"].extents[0] / each.mesh.extents[0] for each in (result, wider))
    assert wider.mesh.extents[0] / wider.mesh.extents[1] > 1.2 * result.mesh.extents[0] / result.mesh.extents[1]
    assert after == pytest.approx(before, abs=0.02)
    assert "frame_width" not in result.knobs and "frame_width" not in result.measures
    stock = result.edited({"lower_front": "doors"})
    assert "fronts" in stock.parts and "drawers" not in stock.parts and "frame_width" in stock.knobs
    assert np.allclose(result.edited(result.knobs).mesh.bounds, result.mesh.bounds)


def lifted(category, values, view, drawing=None, drawn=None):
    """Onto a design that is in place, and of which the drawing is, with the `drawn` values."""
    model = ShapeModel(category, {}, 0.02)
    shape = model.build(values)
    camera = Camera(View(*view)).framing(shape.mesh.vertices, FILL)
    drawing = drawing or as_drawing(line_points(model.build(drawn, values).mesh, np.array(view)))
    pose = Pose(np.zeros(3), np.zeros(3), np.hstack(camera)[None])
    return lifted_assembly(model, pose, shape.knobs.values, drawing, {})


def test_a_part_that_would_be_seen_and_was_not_drawn_goes_until_it_is_asked_for():
    values = {"base": "legs", "apron": "no", "stretchers": "no", "shelf": "yes"}
    assert "shelf" in lifted("table", values, (20, 30), drawn={}).named()
    bare = lifted("table", values, (20, 30), drawn={"shelf": "no"})
    assert "shelf" not in bare.named() and bare.knobs["shelf"] == "no"
    assert "shelf" in bare.edited({"shelf": "yes"}).edited({"height": 0.4}).named()


def test_hidden_edges_hatching_and_overshoots_do_not_become_geometry():
    values = {"overhang": "no", "on_legs": "no", "two_tiers": "no", "lower_front": "drawers"}
    shape = ShapeModel("cabinet", {}, 0.02).build(values)
    box = trimesh.creation.box(bounds=(shape.mesh.vertices.min(axis=0), shape.mesh.vertices.max(axis=0)))
    edges = box.vertices[box.face_adjacency_edges[box.face_adjacency_angles > 1]]
    front = box.bounds[1, 2]
    hatching = [[(x, 0.05, front), (x + 0.07, 0.2, front)] for x in np.linspace(-0.22, -0.08, 6)]
    lines = hands.seen([*(edge + (edge - edge[::-1]) * 0.03 for edge in edges), *hatching], 20, 35)
    assembly = lifted("cabinet", values, (20, 35), read_drawing(hands.by_hand(lines, 0)))
    assert [(part.name, part.cut) for part in assembly.parts] == [("body", False)]


def test_a_lamp_that_would_topple_gets_a_wider_base():
    values = {"kind": "jointed", "base_radius": 0.0, "reach": 1.0}
    assert not stands(one_solid(list(chain(*ShapeModel("lamp", {}, 0.02).build(values).parts.values()))))
    assert stands(lifted("lamp", values, (10, 90), drawn={}).solid)


def test_a_chair_that_would_topple_has_its_legs_splayed():
    values = {"kind": "framed", "base": "legs", "back_style": "panel", "back_lean": 1.0, "back_height": 1.0}
    values |= {"back_thickness": 1.0, "back_post": 1.0, "seat_thickness": 0.0, "leg_radius": 0.0, "leg_splay": 0.0}
    assert not stands(one_solid(list(chain(*ShapeModel("chair", {}, 0.02).build(values).parts.values()))))
    assert stands(lifted("chair", values, (20, 40), drawn={}).solid)


def test_a_canoe_has_as_many_thwarts_as_were_drawn_and_they_stay_within_it():
    values = {"kind": "canoe", "thwarts": "no"}
    named = lifted("watercraft", values, (45, 80), drawn={"thwarts": "yes", "thwart_count": "3"}).named()
    hull, thwarts = (trimesh.Trimesh(*named[name]) for name in ("hull", "thwarts"))
    assert thwarts.body_count == 3 and shadow(hull, "xy").contains(shadow(thwarts, "xy"))


def test_a_canoes_paddle():
    named = lifted("watercraft", {"kind": "canoe"}, (10, 90), read_drawing(hands.by_hand(hands.canoe(0), 0))).named()
    paddle, hull = (np.ptp(named[name].vertices, axis=0) for name in ("paddles", "hull"))
    assert paddle[1] == pytest.approx(0.52 * hull[2], rel=0.2)


def test_a_car_that_was_fitted_askew_is_still_lifted_from_its_side_and_a_step_is_no_wheel():
    lines = hands.estate_car(0)
    lines[1] = [(31, 8), (44, 8), (44, 3), (56, 3), (56, 8), (71, 8)]
    assembly = lifted("car", {"kind": "hatchback"}, (0, 64), read_drawing(hands.by_hand(lines, 0)))
    assert assembly.cameras[0].view == (0, 90) and trimesh.Trimesh(*assembly.named()["wheels"]).body_count == 2


def test_keys_are_made_alike_and_lined_up():
    rng = np.random.default_rng(0)
    places = np.stack(np.meshgrid([0, 25, 50], [0, 20, 40]), axis=2).reshape(-1, 2) + rng.normal(0, 1.2, (9, 2))
    keys = regular([patch_of(shapely.box(*at, *(at + rng.normal((16, 11), 1))), 0.8) for at in places])
    assert len({tuple(key.size) for key in keys}) == 1
    assert [len({key.centre[axis] for key in keys}) for axis in range(2)] == [3, 3]


@pytest.mark.parametrize("category", DESIGNS)
def test_any_design_under_any_drawing_is_one_solid(category):
    rng = np.random.default_rng(0)
    DESIGNS[category](knobs := Knobs(rng))
    scribble = [rng.normal(0, 1, (12, 2)).cumsum(axis=0) for _ in range(4)]
    for lines, view in ((scribble, (20, 30)), ([[(0, 0), (1, 0)]], (0, 90)), ([hands.oval(0, 0, 1)], (0, 0))):
        solid = lifted(category, knobs.values, view, read_drawing(hands.by_hand(lines, 0))).solid
        assert is_one_solid(trimesh.Trimesh(*solid))


def test_a_column_spans_a_gap_in_its_outline():
    vertices = column("tower", shapely.box(0, 0, 20, 10).union(shapely.box(0, 30, 20, 40)), 0.5).mesh.vertices
    assert np.ptp(vertices, axis=0) == pytest.approx((20, 40, 10), abs=0.5)


def test_a_cabin_is_tied_to_a_hull_that_is_too_thin_to_have_an_inside():
    hull, cabin = shapely.box(0, 0, 250, 8), shapely.box(100, 8, 160, 40)
    figure = Figure((hull, cabin), tuple(shapely.get_coordinates(cell) for cell in (hull, cabin)), np.zeros((0, 2)))
    assert {part.name for part in _topsides(figure, hull, hull, 20, sailing=False, submerged=False)} == {"cabin"}
