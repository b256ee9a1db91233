import json

import numpy as np
import pytest
import shapely
import trimesh
from click.testing import CliRunner
from helpers import EXAMPLES, is_one_solid
from PIL import Image, ImageDraw

from deep3dsketch import InputError, generate
from deep3dsketch.assembly.standing import stands
from deep3dsketch.assembly.thickness import face_depths
from deep3dsketch.builders.trace import trace
from deep3dsketch.categories import CATEGORIES, OTHER
from deep3dsketch.cli.generate import generate as command
from deep3dsketch.fitting.observation import Observation
from deep3dsketch.geometry.engraving import Engraving
from deep3dsketch.geometry.forms import extrude, inflate, sweep, turn
from deep3dsketch.geometry.solids import to_solid
from deep3dsketch.inference import reconstruct
from deep3dsketch.kinds import FORMS, KINDS, SYMMETRIES, TRAITS, Kind, believed, checked_kind
from deep3dsketch.sketch.given import from_strokes
from deep3dsketch.weights.predictor import Predictor
from deep3dsketch.weights.relief import Relief


def oval(x, y, across, up=None, start=0, stop=360):
    angles = np.radians(np.linspace(start, stop, 48))
    return np.column_stack([x + across * np.cos(angles), y + (up or across) * np.sin(angles)])


def line(*coordinates):
    return np.reshape(coordinates, (-1, 2)).astype(float)


def box(left, top, right, bottom):
    return line(left, top, right, top, right, bottom, left, bottom, left, top)


# Each is 256 across, from the page's corner, so that these coordinates are the drawing's own.
DOG = [
    line(50, 50, 230, 50, 230, 180, 205, 180, 205, 120, 90, 120, 90, 168, 65, 168, 65, 80, 0, 70, 0, 20, 50, 0, 50, 50),
    oval(22, 40, 4),
    line(230, 55, 256, 20),
]
MUG = [oval(85, 22, 85, 22), line(0, 22, 0, 256, 170, 256, 170, 22), oval(170, 135, 65, 70, -90, 90)]
HOUSE = [line(0, 110, 110, 0, 220, 110, 220, 256, 0, 256, 0, 110), box(30, 140, 80, 190), box(130, 170, 180, 256)]
CRATE = [box(0, 66, 190, 256), line(0, 66, 66, 0, 256, 0, 256, 190, 190, 256), line(190, 66, 256, 0)]
KEY = [oval(45, 45, 45), oval(45, 45, 20), box(90, 35, 256, 55), box(220, 55, 240, 85)]
FACE = [oval(128, 128, 128), oval(85, 100, 12), oval(171, 100, 12), oval(128, 150, 60, 40, 20, 160)]


class Traced:
    def __init__(self, strokes, kind="", maps=None, **knobs):
        drawing = from_strokes(strokes)
        relief = None if maps is None else Relief(maps, drawing.points)
        self.assembly = trace(
            [Observation.square_on(drawing)],
            KINDS.get(kind, Kind()) if isinstance(kind, str) else believed(kind),
            knobs,
            relief,
        )
        self.seen = Observation(drawing, self.assembly.cameras[0])
        self.mesh = trimesh.Trimesh(*self.assembly.solid)
        self.solid = to_solid(self.assembly.solid)
        self.extents = self.mesh.extents / self.seen.unit

    def depths(self, x, y):
        """Where the line of sight through a point of the drawing meets the surface, nearest first."""
        near, far = self.seen.unproject([(x, y), (x, y)], np.array([2, -2]))
        hits = np.array([hit.position for hit in self.solid.ray_cast(near, far)]).reshape(-1, 3)
        return hits @ self.seen.camera.axes[:, 2] / self.seen.unit

    def sections(self, share):
        """The areas in which a level plane cuts it, at this share of its height."""
        height = self.mesh.bounds[0, 1] + share * self.mesh.extents[1]
        return [shapely.Polygon(ring) for ring in self.solid.rotate((90, 0, 0)).slice(height).to_polygons()]


def thin_share(mesh):
    """Of its area, what is under 1 mm thick at 100 mm."""
    vertices = np.array(mesh.vertices) * 100 / mesh.extents.max()
    depths = face_depths(vertices, np.array(mesh.faces, dtype=np.int32), np.array(mesh.face_normals), 1.0)
    return mesh.area_faces[depths < 1].sum() / mesh.area


def believe(monkeypatch, chair, kinds):
    """The network gives this probability to a chair and the rest to other things, whatever is drawn."""

    class Believing(Predictor):
        def __init__(self, *arguments):
            super().__init__(*arguments)
            self.probabilities = dict.fromkeys(self.probabilities, 1e-9) | {"chair": chair, OTHER: 1 - chair}
            self.kinds = kinds

    monkeypatch.setattr(reconstruct, "Predictor", Believing)


def test_the_table_is_whole():
    assert len(KINDS) == 250 and {kind.category for kind in KINDS.values()} == {*CATEGORIES, OTHER}
    for kind in KINDS.values():
        assert kind.form in FORMS and kind.symmetry in SYMMETRIES and kind.metres > 0 and kind.depth > 0
    assert set().union(*(kind.traits for kind in KINDS.values())) == set(TRAITS)


def test_unsure_kinds_give_what_they_agree_on():
    assert believed({"dog": 0.7, "mug": 0.3}) == KINDS["dog"]
    animal = believed({"dog": 0.3, "cow": 0.3, "horse": 0.2, "mug": 0.2})
    assert (animal.name, animal.form, animal.traits) == ("", "round", {"stands", "quadruped"})
    assert believed({"mushroom": 0.15, "cloud": 0.05}) == Kind(metres=0.1, symmetry="both")
    assert believed({"dog": 0.34, "mug": 0.33, "key": 0.33}).form is None


@pytest.mark.parametrize(
    "strokes",
    [
        [line(60, 0, 190, 0, 230, 90, 20, 90, 60, 0), line(125, 90, 125, 240), box(105, 240, 145, 256)],
        [box(0, 0, 256, 40), line(20, 40, 20, 150), line(236, 40, 236, 115)],
    ],
    ids=["lamp", "table with a short leg"],
)
def test_what_may_be_furniture_or_a_lamp_stands(strokes):
    assert not stands(Traced(strokes, {"axe": 0.45, "hammer": 0.4}).assembly.solid)
    assert stands(Traced(strokes, {"axe": 0.45, "hammer": 0.4, "table": 0.1}).assembly.solid)


def test_what_may_be_a_boat_is_no_bowl_and_has_no_waves():
    hull = line(0, 40, 256, 40, 216, 90, 40, 90, 0, 40), box(90, 0, 166, 40)
    waves = np.column_stack([np.arange(0, 256, 2.0), 102 + 5 * np.sin(np.arange(0, 256, 2.0) / 7)])
    boat = Traced([*hull, waves], {"flying_saucer": 0.45, "ship": 0.15})
    assert boat.extents[1] < 98 and boat.extents[::2].min() < 0.5 * boat.extents.max()


def test_a_kind_may_be_spelt_loosely_and_a_wrong_one_gets_a_hint():
    assert checked_kind("Wine bottle") == "wine-bottle"
    with pytest.raises(InputError, match="bear_animal"):
        checked_kind("bear")


def test_the_forms_have_their_volumes():
    disc = shapely.Point(0, 0).buffer(100, quad_segs=32)
    assert to_solid(turn(disc)).volume() == pytest.approx(4 / 3 * np.pi * 1e6, rel=0.02)
    assert to_solid(inflate(disc, 1.1)).volume() == pytest.approx(4 / 3 * np.pi * 1e6, rel=0.03)
    assert to_solid(extrude(disc, 20)).volume() == pytest.approx(20 * disc.area, rel=0.01)
    assert to_solid(sweep(oval(0, 0, 100, stop=180), 5, 32)).volume() == pytest.approx(np.pi**2 * 2500, rel=0.04)
    grooved = extrude(disc, 20, Engraving([line(-50, 0, 50, 0)]))
    assert to_solid(extrude(disc, 20)).volume() - to_solid(grooved).volume() == pytest.approx(295, rel=0.1)


def test_a_dog_with_two_uneven_legs_drawn_stands_on_four_and_faces_forward():
    dog = Traced(DOG, "dog")
    assert len(dog.sections(0.02)) == 4 and stands(dog.assembly.solid)
    assert {"body", "leg"} <= dog.assembly.named().keys() and dog.seen.camera.view == (0, 90)
    assert Traced([stroke * (-1, 1) for stroke in DOG], "dog").seen.camera.view == (0, -90)


def test_a_head_that_is_wider_than_the_trunk_is_not_taken_for_it():
    trunk = line(160, 90, 0, 90, 0, 210, 22, 210, 22, 135, 130, 135, 130, 210, 152, 210, 152, 135, 185, 112)
    dog = Traced([trunk, oval(198, 58, 58, 58), line(160, 90, 150, 90)], "dog")
    assert len(dog.sections(0.05)) == 4 and len(dog.depths(75, 110)) == 2


def test_a_mug_is_round_and_open_with_a_floor_and_a_hole_through_its_handle():
    mug = Traced([*MUG, oval(80, -40, 10, 25, 90, 300)], "mug")
    outer, inner = sorted(mug.sections(0.9), key=lambda ring: -ring.area)
    assert 4 * np.pi * outer.area / outer.length**2 > 0.99 and inner.area > 0.8 * outer.area
    assert len(mug.sections(0.01)) == 1 and mug.solid.genus() == 1 and stands(mug.assembly.solid)
    assert mug.seen.camera.view.elevation == pytest.approx(15, abs=2)
    assert mug.extents[1] < 1.45 * mug.extents[2]  # the steam is left out


def test_a_band_at_the_top_of_a_cup_is_no_view_from_above():
    cup = Traced([box(0, 0, 150, 256), line(0, 45, 150, 45)], "cup")
    assert cup.seen.camera.view.elevation == 0 and cup.extents[1] > 250


def test_a_key_is_flat_with_a_hole():
    key = Traced(KEY, "key")
    assert not len(key.depths(45, 45)) and key.depths(150, 45) == pytest.approx(key.depths(12, 45), abs=0.01)
    assert key.extents[2] < 16


def test_a_house_has_a_roof_that_overhangs_a_sunken_window_and_no_ground():
    house = Traced([*HOUSE, line(-18, 256, 0, 256), line(220, 256, 238, 256), line(238, 256, 300, 256)], "house")
    parts = {name: np.ptp(mesh.vertices, axis=0) for name, mesh in house.assembly.named().items()}
    assert parts["roof"][2] > parts["body"][2] > 0.7 * parts["body"][0] and house.extents[0] < house.extents[1]
    house = Traced(HOUSE, "house")
    assert 1 < house.depths(105, 165)[0] - house.depths(55, 165)[0] < 4


def test_a_box_drawn_from_a_corner_is_a_box():
    crate = Traced(CRATE, maps=relief_maps(0.4))  # the drawing shows its depth better than the relief does
    assert crate.mesh.volume > 0.98 * crate.mesh.extents.prod() and crate.extents.min() > 0.7 * crate.extents.max()
    assert min(crate.seen.camera.view) > 10


def test_a_wobbly_house_has_straight_walls_and_its_window_on_all_four():
    outline = line(0, 112, 50, 66, 112, 0, 170, 52, 220, 110, 216, 180, 222, 256, 110, 252, 0, 256, 5, 190, 0, 112)
    house = Traced([outline, line(30, 143, 82, 138, 79, 191, 32, 188, 30, 143), line(55, 141, 57, 190)], "house")
    (walls,), (through_window,) = house.sections(0.1), house.sections(0.36)
    assert walls.area > 0.999 * walls.envelope.area
    assert len(shapely.get_parts(walls.buffer(-1e-3).difference(through_window))) == 8  # two panes a wall


@pytest.mark.parametrize("side", [1, -1])
def test_a_house_drawn_from_a_corner_has_a_level_ridge_and_its_window_on_the_long_wall(side):
    front = line(0, 200, 0, 110, 50, 40, 100, 115, 100, 210, 0, 200)
    rest = [line(50, 40, 200, 0, 256, 75, 256, 165, 100, 210), line(100, 115, 256, 75)]
    window = line(150, 130, 190, 120, 190, 150, 150, 160, 150, 130)
    house = Traced([stroke * (side, 1) for stroke in (front, *rest, window)], "house")
    (ridge,), (walls,), (through_window,) = (house.sections(share) for share in (0.98, 0.05, 0.33))
    assert np.ptp(ridge.bounds[1::2]) > np.ptp(walls.bounds[1::2]) > 1.3 * np.ptp(walls.bounds[::2])
    sunk = shapely.get_parts(walls.buffer(-1e-3).difference(through_window))
    assert len(sunk) == 2 and all(np.ptp(one.bounds[1::2]) > 5 * np.ptp(one.bounds[::2]) for one in sunk)


def test_a_tent_drawn_from_a_corner_is_a_prism():
    tent = Traced([line(0, 150, 60, 30, 120, 160, 0, 150), line(60, 30, 200, 0, 256, 120, 120, 160)], "tent")
    assert tent.mesh.volume == pytest.approx(tent.mesh.extents.prod() / 2, rel=0.05)


def test_a_doubled_line_takes_no_surface_with_it():
    assert len(Traced([oval(100, 100, 100), line(200, 100, 256, 98, 256, 102, 200, 100)], "apple").depths(90, 90)) == 2


def test_a_tilted_top_hat_is_upright_with_a_thin_brim():
    strokes = [
        oval(128, 170, 128, 40, -57, 237),
        line(58, 165, 58, 0, 198, 0, 198, 165),
        oval(128, 165, 70, 22, 0, 180),
    ]
    hat = Traced([stroke @ [[0.94, 0.34], [-0.34, 0.94]] for stroke in strokes], "hat")
    (brim,), (crown,), (top,) = (hat.sections(share) for share in (0.02, 0.1, 0.85))
    assert brim.area > 2.5 * crown.area and top.centroid.distance(brim.centroid) < 1e-3
    assert top.area == pytest.approx(crown.area, rel=0.1)


def test_a_gap_between_two_lines_that_end_elsewhere_is_closed():
    strokes = [oval(100, 20, 100, 20), line(0, 20, 30, 160, 170, 160, 205, 40), oval(230, 45, 26)]
    assert len(Traced(strokes, "pear").depths(100, 100)) == 2


def test_a_crown_is_a_ring_and_arms_leave_the_page():
    crown = Traced([line(0, 0, 64, 80, 128, 0, 192, 80, 256, 0, 256, 170, 0, 170, 0, 0)], "crown")
    assert len(crown.sections(0.2)) == 2 and crown.extents[2] > 0.9 * crown.extents[0]
    arms = [line(128 + x / 5, 96, 128 + x, 230) for x in (-128, -50, 50, 128)]
    assert Traced([oval(128, 50, 50), *arms], "octopus").extents[2] > 140


def test_a_dot_is_a_raised_eye():
    fish = Traced([oval(128, 60, 128, 60), line(60, 45, 60.5, 45)], "fish")
    assert fish.depths(60, 45)[0] > fish.depths(60, 75)[0] + 0.5


def test_towers_are_as_deep_as_they_are_wide_and_stand_at_the_corners():
    castle = Traced([line(0, 0, 40, 0, 40, 60, 216, 60, 216, 0, 256, 0, 256, 200, 0, 200, 0, 0)], "castle")
    assert len(castle.sections(0.9)) == 4


def test_wheels_come_in_pairs():
    bus = Traced([box(0, 0, 256, 90), oval(55, 95, 24), oval(200, 95, 24)], "bus")
    assert len(bus.sections(0.02)) == 4


def test_a_face_is_only_on_the_front_but_a_side_view_has_an_eye_on_each_side():
    head = Traced(FACE, "face")
    raised = head.depths(85, 100) - head.depths(85, 156)  # the same distance from the middle
    assert raised[0] > 2.5 and abs(raised[1]) < 0.7
    near, far = Traced([oval(128, 60, 128, 60), oval(50, 50, 10)], "fish").depths(50, 50)
    assert near == pytest.approx(-far, abs=0.1)


def test_a_trunk_left_open_is_one_trunk_but_two_legs_stay_two():
    strokes = [oval(80, 70, 80, 70), line(60, 138, 55, 256), line(100, 138, 105, 256)]
    assert len(Traced(strokes, "tree").sections(0.2)) == 1
    assert len(Traced(strokes, "person_walking").sections(0.2)) == 2


def test_a_figure_with_uneven_feet_stands_on_both():
    figure = Traced([oval(80, 80, 80), line(50, 154, 35, 232), line(110, 154, 125, 256)], "person_walking")
    assert stands(figure.assembly.solid) and len(figure.sections(0.01)) == 2


def test_an_unknown_thing_is_turned_if_symmetric_and_round_if_not():
    assert Traced([oval(70, 128, 70, 128)]).assembly.knobs["form"] == "turned"
    assert Traced([oval(60, 60, 60), oval(160, 130, 96, 50)]).assembly.knobs["form"] == "round"


def relief_maps(thickness, surface=1.0):
    return np.stack([np.broadcast_to(value, (32, 32)) for value in (surface, thickness, 0.0)])


def test_the_relief_deepens_an_unknown_thing_more_than_a_known_one_and_thins_a_tail():
    fish = [oval(90, 60, 90, 60), line(178, 55, 256, 0, 256, 120, 178, 65)]

    def gain(kind):
        thin, thick = (Traced(fish, kind, relief_maps(depth), form="round").depths(90, 60)[0] for depth in (0.3, 0.9))
        return thick / thin

    assert gain("") > 1.25 * gain("fish") > 1.5
    even, tapered = (Traced(fish, "fish", relief_maps(np.where(np.arange(32) < 21, 0.5, tail))) for tail in (0.5, 0.05))
    assert (
        tapered.depths(235, 60)[0] / tapered.depths(90, 60)[0] < 0.6 * even.depths(235, 60)[0] / even.depths(90, 60)[0]
    )


def test_the_relief_gives_a_block_its_depth_and_overrules_turning():
    thin, thick = (Traced([box(0, 0, 200, 256)], maps=relief_maps(depth), form="block") for depth in (0.5, 1.5))
    assert thick.extents[2] > 1.7 * thin.extents[2]
    forms = [Traced([oval(70, 128, 70, 128)], maps=relief_maps(d)).assembly.knobs["form"] for d in (0.1, 0.35, 1)]
    assert forms == ["flat", "round", "turned"]


def test_a_tub_stands_on_four_feet_and_a_flower_stays_on_its_stem():
    tub = [line(0, 0, 256, 0, 220, 90, 36, 90, 0, 0), box(50, 90, 70, 112), box(186, 90, 206, 112)]
    assert len(Traced(tub, "bathtub").sections(0.05)) == 4
    plant = Traced(
        [line(0, 170, 100, 170, 85, 256, 15, 256, 0, 170), line(50, 170, 50, 60), oval(50, 30, 30)], "potted_plant"
    )
    assert len(plant.depths(30, 30)) == 2


def test_a_teapot_drawn_in_one_line_keeps_its_spout_and_the_hole_in_its_handle():
    outline = line(
        70, 0, 190, 0, 195, 30, 256, 30, 256, 100, 195, 100, 190, 130, 70, 130, 65, 95, 0, 60, 0, 35, 65, 60, 70, 0
    )
    teapot = Traced([outline, box(200, 44, 242, 86)], "teapot")
    assert teapot.solid.genus() == 1 and len(teapot.depths(10, 50)) == 2 and 120 < teapot.extents[2] < 165


def test_a_bell_is_hollow_with_a_clapper_and_a_dish_seen_from_above_is_wide_open():
    bell = Traced([line(0, 256, 40, 60, 100, 0, 160, 60, 200, 256, 0, 256)], "bell")
    assert len(bell.sections(0.4)) == 3  # the outside, the inside and the rod
    dish = Traced([oval(128, 70, 128, 70), line(100, 60, 150, 75)], "ashtray")
    assert dish.sections(0.98)[0].area > 0.6 * np.pi * (128 * dish.seen.unit) ** 2


def test_straight_posts_are_kept_and_temples_run_back_and_a_deck_is_broad():
    glass = line(0, 0, 150, 0, 85, 128, 150, 256, 0, 256, 65, 128, 0, 0)
    assert len(Traced([glass, line(0, 0, 0, 256), line(150, 0, 150, 256)], "hourglass").sections(0.5)) == 3
    lenses = [oval(60, 130, 50, 35), oval(196, 130, 50, 35), line(110, 130, 146, 130)]
    assert Traced([*lenses, line(10, 130, 0, 0), line(246, 130, 256, 0)], "eyeglasses").extents[2] > 100
    board = Traced([line(0, 0, 20, 14, 236, 14, 256, 0), oval(60, 32, 17), oval(196, 32, 17)], "skateboard")
    assert (
        len(board.sections(0.02)) == 4 and np.ptp(board.assembly.named()["body"].vertices[:, 2]) > 50 * board.seen.unit
    )


def test_a_head_in_profile_has_an_eye_on_each_side():
    near, far = Traced([oval(150, 128, 106, 128), line(46, 110, 0, 160, 50, 170), oval(85, 90, 10)], "head").depths(
        85, 90
    )
    assert near == pytest.approx(-far, abs=0.1)


def test_spread_wings_are_thin_and_a_pipe_is_bored():
    bee = Traced([oval(128, 60, 30, 60), oval(49, 50, 49, 40), oval(207, 50, 49, 40)], "bee")
    assert np.ptp(bee.depths(45, 50)) < 0.55 * np.ptp(bee.depths(128, 60))
    pipe = Traced([oval(45, 15, 45, 15), line(0, 15, 5, 100, 256, 100, 256, 85, 90, 80, 90, 15)], "pipe_for_smoking")
    assert len(pipe.sections(0.75)) == 2


def test_nozzles_are_not_turned_into_a_ring():
    drawn = [
        box(0, 0, 140, 40),
        box(35, 40, 105, 226),
        box(0, 226, 140, 256),
        box(5, 110, 35, 135),
        box(105, 110, 135, 135),
    ]
    (level,) = Traced(drawn, "fire_hydrant").sections(0.52)
    assert np.ptp(level.bounds[::2]) > 1.5 * np.ptp(level.bounds[1::2])


def test_a_lens_stands_out_and_a_ribbon_goes_round_a_present_under_a_bow_of_its_own():
    camera = Traced([box(0, 0, 256, 150), oval(128, 75, 45)], "camera")
    assert camera.depths(128, 75)[0] > camera.depths(30, 75)[0] + 10
    present = Traced(
        [box(0, 56, 200, 256), line(100, 56, 100, 256), oval(75, 30, 25, 30), oval(125, 30, 25, 30)], "present"
    )
    (walls,) = present.sections(0.3)
    assert len(shapely.get_parts(walls.convex_hull.buffer(-1e-3).difference(walls))) == 4
    assert np.ptp(present.assembly.named()["bow"].vertices[:, 2]) < 0.5 * present.mesh.extents[2]


def test_a_panel_within_a_rectangle_is_no_box_from_a_corner():
    keyboard = Traced([box(0, 0, 256, 90), line(0, 14, 236, 14, 236, 90), line(236, 14, 256, 0)], "keyboard")
    assert keyboard.seen.camera.view == (0, 0)


def test_only_a_joint_goes_round_to_a_plain_back():
    snowman = Traced([oval(80, 50, 50), oval(80, 176, 80), line(0, 176, 160, 176)], "snowman")
    cuts = 0.5 * (snowman.depths(80, 168) + snowman.depths(80, 184)) - snowman.depths(80, 176)
    assert cuts[0] > 1 and abs(cuts[1]) < 1


def test_a_leg_drawn_as_a_loose_u_is_solid_and_rays_that_touch_are_left_out():
    animal = Traced([oval(128, 60, 128, 60), line(100, 128, 100, 170, 125, 170, 125, 128)], form="round")
    assert len(animal.depths(112, 150)) == 2
    rays = [line(0, 100, 48, 100), line(208, 100, 256, 100), line(128, 0, 128, 20), line(30, 20, 71, 43)]
    assert Traced([oval(128, 100, 80), *rays], "lightbulb").extents[0] < 170


@pytest.mark.parametrize(
    ("strokes", "kind"),
    [
        ([oval(100, 100, 100), line(100, 200, 100, 256)], "satellite_dish"),
        ([line(0, 0, 256, 0, 228, 3, 200, 60, 56, 60, 28, 3, 0, 0)], "bathtub"),
    ],
)
def test_a_dish_and_a_flaring_lip_are_thick_enough_to_print(strokes, kind):
    assert thin_share(Traced(strokes, kind).mesh) < 0.002


def test_the_relief_closes_a_wide_gap_opens_a_hole_and_finds_a_slab():
    cove = [oval(45, 45, 45, start=50, stop=310), line(0, 45, -166, 45)]
    assert not len(Traced(cove).depths(211, 45)) and len(Traced(cove, maps=relief_maps(1.0)).depths(211, 45)) == 2
    plate = [line(0, 0, 256, 40, 230, 256, 0, 200, 0, 0), line(100, 95, 165, 128, 100, 160, 100, 95)]
    surface = np.pad(np.zeros((10, 10)), 11, constant_values=1)
    solid, pierced = Traced(plate, "apple", relief_maps(1.0)), Traced(plate, "apple", relief_maps(1.0, surface))
    assert solid.solid.genus() == 0 and pierced.solid.genus() == 1
    assert [Traced(FACE, maps=relief_maps(depth)).assembly.knobs["form"] for depth in (0.1, 1.5)] == ["flat", "round"]


@pytest.mark.parametrize(
    ("chair", "kinds", "category", "kind"),
    [
        (0.4, {"dog": 0.9, "chair": 0.1}, OTHER, "dog"),
        (0.6, {"dog": 0.1, "chair": 0.8, "armchair": 0.1}, "chair", "chair"),
        (0.6, {}, "chair", None),
        (0.6, {"rose": 1.0}, "chair", None),  # a kind that the user taught
        (0.1, {"rose": 1.0}, OTHER, None),
    ],
)
def test_the_likelier_category_is_built_and_gives_the_kind(monkeypatch, chair, kinds, category, kind):
    believe(monkeypatch, chair, kinds)
    result = generate(EXAMPLES / "chair.svg")
    assert result.category == category and result.confidence > 0.5 and kind in (None, result.kind)


def test_a_doubtful_design_that_fits_badly_is_traced_as_another_thing(monkeypatch):
    believe(monkeypatch, 0.6, {})
    star = np.array([(np.sin(turn), np.cos(turn)) for turn in np.arange(6) * 0.8 * np.pi]) * 100
    assert generate([star]).category == OTHER and generate([star], finish="clean").category == "chair"


def test_form_and_thickness_are_knobs():
    head = generate(FACE, kind="face")
    assert (head.kind, head.category, head.finish, head.knobs["form"]) == ("face", OTHER, "freeform", "round")
    assert head.mesh.extents.max() == pytest.approx(KINDS["face"].metres)
    assert head.edited({"thickness": 1}).measures["thickness"].value == head.measures["thickness"].high
    assert head.edited({"thickness": 0.2}).mesh.extents[2] < 0.7 * head.mesh.extents[2]
    assert head.edited({"form": "flat"}).mesh.volume == generate(FACE, kind="face", form="flat").mesh.volume


def test_a_kind_chooses_its_category_and_a_form_is_always_traced():
    chair = EXAMPLES / "chair.svg"
    assert generate(chair, kind="couch").category == "sofa"
    flat = generate(chair, form="flat")
    assert flat.finish == "freeform" and flat.mesh.extents.min() < 0.25 * flat.mesh.extents.max()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"kind": "unicorn"}, "no kind"),
        ({"form": "wavy"}, "no form"),
        ({"form": "flat", "finish": "clean"}, "cannot be combined"),
        ({"kind": "dog", "category": "chair"}, "not in category"),
        ({"kind": "dog", "finish": "clean"}, "no clean finish"),
        ({"kind": "dog", "weights": "paper"}, "no kind or form"),
    ],
)
def test_a_wrong_kind_or_form_is_refused(options, message):
    with pytest.raises(InputError, match=message):
        generate(FACE, **options)


def test_the_command_reports_kind_and_standing(tmp_path):
    page = Image.new("L", (300, 300), 255)
    for stroke in MUG:
        ImageDraw.Draw(page).line((stroke + 20).ravel().tolist(), fill=0, width=2)
    page.save(tmp_path / "mug.png")
    printed = CliRunner().invoke(command, [str(tmp_path / "mug.png"), "--kind", "mug", "--form", "turned", "--json"])
    reported = json.loads(printed.stdout)
    assert (reported["kind"], reported["stands"], reported["notes"]) == ("mug", True, [])


@pytest.mark.parametrize("seed", range(24))
def test_any_scribble_of_any_kind_is_one_printable_solid(seed):
    rng = np.random.default_rng(seed)
    ways = [
        lambda count: rng.integers(0, 5, (count, 2)) * 50.0,  # lines that coincide
        lambda count: rng.uniform(0, 200, (count, 2)),
        lambda count: rng.uniform(0, 200, 2) + rng.normal(0, 12, (3 * count, 2)).cumsum(axis=0),
        lambda count: oval(*rng.uniform(0, 200, 2), *rng.uniform(1, 90, 2)),
    ]
    strokes = [line(0, 0, 9, 5), *(ways[rng.integers(4)](rng.integers(1, 7)) for _ in range(rng.integers(1, 6)))]
    knobs = {"form": str(rng.choice([*FORMS, "", ""])), "thickness": rng.choice([0, 0.5, 0.5, 1])}
    mesh = Traced(strokes, rng.choice(list(KINDS)), **knobs).mesh
    assert is_one_solid(mesh) and len(mesh.faces) <= 20_000
    assert seed >= 8 or thin_share(mesh) < 0.01
