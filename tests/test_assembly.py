import numpy as np
import pytest
import trimesh
from helpers import EXAMPLES, is_one_solid
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial import KDTree

from deep3dsketch import InputError, generate
from deep3dsketch.assembly.assembly import Assembly
from deep3dsketch.assembly.part import Part
from deep3dsketch.assembly.standing import stands, tipping_angle
from deep3dsketch.designs.primitives import box, turned
from deep3dsketch.evaluation.measures import line_fit
from deep3dsketch.fitting.observation import Observation
from deep3dsketch.geometry.camera import FRONT, Camera, Placement, View
from deep3dsketch.geometry.solids import one_solid
from deep3dsketch.render.lines import line_points
from deep3dsketch.sketch.read import read_drawing

CHAIR = EXAMPLES / "chair.svg"
BLOCK = Part("block", box((0, 4), (0, 4), (0, 1)))
HOLE = Part("hole", box((1, 3), (1, 3), (-1, 2)), cut=True)
BAR = Part("bar", box((0.5, 3.5), (1.5, 2.5), (0, 1)))


@pytest.mark.parametrize(
    ("parts", "volumes"),
    [
        ((BLOCK, HOLE), (12, {"block": 12})),
        ((BLOCK, HOLE, BAR), (14, {"block": 12, "bar": 3})),
        ((BLOCK, BAR, HOLE), (12, {"block": 12, "bar": 1})),
        ((HOLE, BLOCK), (16, {"block": 16})),
    ],
)
def test_a_cut_takes_only_from_the_parts_before_it(parts, volumes):
    assembly = Assembly(parts, (Camera(FRONT),))
    solid = trimesh.Trimesh(*assembly.solid)
    assert is_one_solid(solid) and solid.volume == pytest.approx(volumes[0])
    assert {name: trimesh.Trimesh(*mesh).volume for name, mesh in assembly.named().items()} == pytest.approx(volumes[1])


@given(st.integers(0, 10**6))
def test_unproject_undoes_project(seed):
    rng = np.random.default_rng(seed)
    camera = Camera(View(*rng.uniform(-90, 90, 2)), Placement(1.3, *rng.uniform(-0.3, 0.3, 4), rng.random()))
    seen, points = Observation(read_drawing([[(0, 0), (3, 2)]]), camera), rng.uniform(-0.5, 0.5, (5, 3))
    np.testing.assert_allclose(seen.unproject(seen.project(points), points @ camera.axes[:, 2]), points, atol=1e-5)


def test_a_square_on_drawing_keeps_its_proportions_and_its_top():
    seen = Observation.square_on(read_drawing([[(0, 0), (4, 2)]]))
    expected = np.array([(-128, 64, 0), (128, -64, 0)]) * seen.unit
    np.testing.assert_allclose(seen.unproject(seen.drawing.strokes[0].points), expected, atol=1e-6)


@pytest.mark.parametrize("way", [{}, {"finish": "freeform"}, {"weights": "paper"}, {"category": "other"}], ids=str)
def test_a_results_camera_lays_its_mesh_on_the_ink(way):
    result = generate(CHAIR, size="3m", **way)
    projected = result.project(trimesh.sample.sample_surface(result.mesh, 4000, seed=0)[0])
    assert np.median(KDTree(projected).query(result.ink)[0]) < 4
    np.testing.assert_allclose(np.ptp(projected, axis=0), np.ptp(result.ink, axis=0), rtol=0.25)


def test_an_edit_rebuilds_without_the_network_or_the_fit(monkeypatch):
    first, wanted = generate(CHAIR, size="8cm"), generate(CHAIR, size="8cm", knobs={"arms": "yes", "width": 1})
    monkeypatch.delattr("deep3dsketch.weights.model.Model.run")
    monkeypatch.delattr("deep3dsketch.fitting.objective.Objective.__call__")
    edited = first.edited({"arms": True}).edited({"width": 1})
    assert edited.to_bytes() == wanted.to_bytes() != first.to_bytes() and edited.knobs == wanted.knobs
    with pytest.raises(InputError, match="no design has a knob"):
        first.edited({"amrs": "yes"})


def test_what_stands():
    assert tipping_angle(box((0, 1), (0, 1), (0, 3))) == pytest.approx(45)
    assert stands(box((0, 0.1), (0, 1), (0, 1))) and not stands(box((0, 0.08), (0, 1), (0, 1)))
    assert not stands(turned(box((0, 1), (0, 1), (0, 1)), "x", 45))
    assert not stands(one_solid([box((0, 1), (0, 1), (0, 1)), box((0, 4), (0.5, 1), (0, 1))]))


def test_line_fit_counts_inner_lines():
    view, pierced = View(15, 20), Assembly((BLOCK, HOLE, BAR), ()).solid
    ink = line_points(pierced._replace(vertices=(pierced.vertices - (2, 2, 0.5)) / 5.7), np.array(view))
    assert line_fit(ink, pierced, view) > 0.97 and 0.5 < line_fit(ink, BLOCK.mesh, view) < 0.85


def test_a_knobs_measure_is_what_a_ruler_finds_on_the_mesh():
    plain = {"kind": "framed", "back_style": "panel", "back_lean": 0.5}
    chair = generate(CHAIR, size="8cm", parts=True, knobs=plain | {"base": "legs", "leg_style": "round"})
    seat, measures = chair.parts["seat"], chair.measures
    assert measures.keys() == chair.knobs.keys() - chair.options.keys()
    lengths = [measures[name].value for name in ("width", "seat_thickness", "depth", "seat_height")]
    assert lengths == pytest.approx([*seat.extents, seat.bounds[1, 1]], rel=0.02)
    assert chair.knobs["back_lean"] == 0.5 and measures["back_lean"] == (pytest.approx(8.5), "deg", 0, 17)
