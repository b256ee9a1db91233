import numpy as np
import pytest
import trimesh
from helpers import is_one_solid, thin_share
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage

from deep3dsketch.assembly.part import Part
from deep3dsketch.assembly.thickness import THINNEST, thickened
from deep3dsketch.designs.primitives import box, gathered, lathe
from deep3dsketch.evaluation import measures
from deep3dsketch.geometry import masks
from deep3dsketch.geometry.camera import camera_axes, project, project_as_drawn
from deep3dsketch.geometry.frame import Mesh, normalised, rotation_from, wound_outward
from deep3dsketch.geometry.nearest import nearest
from deep3dsketch.geometry.offset import offset
from deep3dsketch.geometry.simplify import simplified
from deep3dsketch.geometry.solids import is_solid, one_solid, to_mesh, to_solid
from deep3dsketch.geometry.surface import lattice, level_surface
from deep3dsketch.geometry.template import template_sphere
from deep3dsketch.geometry.voxels import voxelise
from deep3dsketch.render.hard import hard_silhouette
from deep3dsketch.render.lines import line_points

views = st.tuples(st.floats(-89, 89), st.floats(-180, 180))
seeds = st.integers(0, 10**6)
CUBE = box((-0.25, 0.25), (-0.25, 0.25), (-0.25, 0.25))


@given(views)
def test_the_camera_stands_where_the_view_says(view):
    (e, a), axes = np.radians(view), camera_axes(view)
    np.testing.assert_allclose(axes[:, 2], [np.cos(e) * np.sin(a), np.sin(e), np.cos(e) * np.cos(a)], atol=1e-5)
    np.testing.assert_allclose(axes.T @ axes, np.eye(3), atol=1e-5)
    assert np.linalg.det(axes) > 0 and axes[1, 0] == 0


def test_the_front_points_left_from_azimuth_90_and_the_field_of_view_is_30_degrees():
    points, _ = project(np.array([[0, 0, 2 * np.tan(np.radians(15))]]), camera_axes((0, 90)))
    np.testing.assert_allclose(points, [[-1, 0]], atol=1e-5)


@given(views)
def test_a_neutral_placement_is_the_plain_camera(view):
    placed = project_as_drawn(CUBE.vertices, camera_axes(view), np.array([1.0, 0, 0, 0, 0, 1]))
    np.testing.assert_allclose(placed, project(CUBE.vertices, camera_axes(view))[0])


@pytest.mark.parametrize(("up", "front"), [("y", "z"), ("z", "-y"), ("-x", "+Y")])
def test_other_axes_turn_without_mirroring(up, front):
    assert np.linalg.det(rotation_from(up, front)) == pytest.approx(1)


def test_a_cube_fills_the_cells_that_the_formula_gives():
    expected = np.zeros((32, 32, 32), dtype=bool)
    expected[8:24, 8:24, 8:24] = True
    assert (voxelise(CUBE) == expected).all()


def test_an_open_box_stays_hollow():
    grid = voxelise(Mesh(CUBE.vertices, CUBE.faces[:-2]))
    assert grid[16, 8, 16] and not grid[16, 16, 16]


@given(seeds)
def test_voxels_are_those_that_a_triangle_touches(seed):
    rng = np.random.default_rng(seed)
    corners = rng.uniform(-0.45, 0.45, (3, 3))
    grid = voxelise(Mesh(corners, np.array([[0, 1, 2]])))
    cells = np.floor(31 * rng.dirichlet((0.7, 0.7, 0.7), 3000) @ corners + 16).astype(int)
    assert grid[tuple(cells.T)].all()
    centres = (np.argwhere(grid) + 0.5 - 16) / 31
    nearest = trimesh.triangles.closest_point(np.tile(corners, (len(centres), 1, 1)), centres)
    assert np.linalg.norm(nearest - centres, axis=1).max() <= np.sqrt(3) / 2 / 31 + 1e-6


@given(views)
def test_a_spheres_silhouette_is_the_expected_disc(view):
    radius = np.tan(np.arcsin(0.25 / 2)) / np.tan(np.radians(15))
    assert hard_silhouette(template_sphere(), np.array(view), 64).mean() == pytest.approx(np.pi * radius**2 / 4, 0.02)


def test_lines_show_creases_but_not_triangles_whatever_the_winding():
    square_on, cornered = line_points(CUBE, np.zeros(2)), line_points(CUBE, np.array([30, 45]))
    assert np.abs(square_on - 79.5).max(axis=1).min() > 70
    assert np.linalg.norm(cornered - 79.5, axis=1).min() < 3
    mixed = CUBE.faces.copy()
    mixed[::2] = mixed[::2, ::-1]
    assert len(line_points(Mesh(CUBE.vertices, mixed), np.array([30, 45]))) == len(cornered)


@given(seeds, st.integers(1, 3000), st.integers(2, 6))
def test_nearest_neighbours_are_the_nearest(seed, count, width):
    rng = np.random.default_rng(seed)
    points, targets = rng.normal(size=(20, width)), rng.normal(size=(count, width))
    every = np.linalg.norm(points[:, None] - targets, axis=2)
    distances, indices = nearest(points, targets)
    np.testing.assert_allclose([distances, every[range(20), indices]], [every.min(axis=1)] * 2, rtol=2e-3)


def test_an_inside_out_mesh_is_turned():
    assert trimesh.Trimesh(*wound_outward(Mesh(CUBE.vertices, CUBE.faces[:, ::-1]))).volume > 0


@given(seeds)
def test_any_field_gives_one_solid(seed):
    values = np.random.default_rng(seed).integers(-3, 2, (5, 6, 4)).astype(np.float32)
    assert is_one_solid(trimesh.Trimesh(*one_solid([level_surface(values, np.ones(3))])))


def test_a_level_surface_lies_where_the_field_is_zero():
    reach = np.array([1, 0.8, 0.7])
    ball = level_surface(50 * (0.5 - np.linalg.norm(lattice((30, 25, 20)) * reach, axis=-1)), reach)
    np.testing.assert_allclose(np.linalg.norm(ball.vertices, axis=1), 0.5, atol=0.005)


@pytest.mark.parametrize("second", [box((0.4, 0.6), (0, 0.2), (0, 0.2)), box((0.25, 0.5), (0.25, 0.5), (-0.25, 0.25))])
def test_parts_that_are_apart_or_only_touch_are_joined(second):
    joined = trimesh.Trimesh(*one_solid([CUBE, second]))
    assert is_one_solid(joined)
    assert joined.bounds[1, 0] == pytest.approx(second.vertices[:, 0].max(), abs=0.002)


@pytest.mark.parametrize("loose", [[], [Mesh(CUBE.vertices * 0.3, CUBE.faces)]], ids=["empty", "rattling"])
def test_a_hollow_is_filled(loose):
    ball = Mesh(template_sphere().vertices * 0.8, template_sphere().faces)  # it has more vertices than the outside
    filled = trimesh.Trimesh(*one_solid([to_mesh(to_solid(CUBE) - to_solid(ball)), *loose]))
    assert is_one_solid(filled) and len(filled.faces) == 12 and filled.volume == pytest.approx(0.125)


def test_an_open_or_inside_out_mesh_is_no_solid():
    assert is_solid(CUBE)
    assert not any(is_solid(Mesh(CUBE.vertices, faces)) for faces in (CUBE.faces[1:], CUBE.faces[:, ::-1]))


def test_simplifying_goes_on_where_quadrics_tear_the_mesh(monkeypatch):
    monkeypatch.setattr("fast_simplification.simplify", lambda vertices, faces, **_: (vertices, faces[:50]))
    mesh = trimesh.Trimesh(*simplified(template_sphere(), 300))
    assert len(mesh.faces) <= 300 and is_one_solid(mesh)


@pytest.mark.parametrize("limit", [20, 100, 600])
def test_simplifying_keeps_a_solid(limit):
    mesh = trimesh.Trimesh(*simplified(template_sphere(), limit))
    assert limit / 3 < len(mesh.faces) <= limit and is_one_solid(mesh)


def test_only_what_is_too_thin_is_thickened():
    plate, cube = thickened([Part("plate", box((0, 1), (0, 0.002), (0, 0.5))), Part("cube", CUBE)], 0.008)
    np.testing.assert_allclose(np.ptp(plate.mesh.vertices, axis=0), [1, 0.01, 0.5], atol=2e-4)
    assert cube.mesh is CUBE


@pytest.mark.parametrize("height", [0.002, 0.02, 0.05])
def test_a_sharp_rim_is_made_thick_enough(height):
    lens = lathe([(-height, 0.01), (-0.1 * height, 0.47), (0, 0.5), (0.1 * height, 0.47), (height, 0.01)])
    assert thin_share(lens, 0.01) > 0.1
    assert thin_share(one_solid([part.mesh for part in thickened([Part("lens", lens)])]), 0.01) < 0.01


def test_an_offset_makes_a_thin_smooth_sheet_thick_enough():
    sheet = Mesh(template_sphere().vertices * (1, 0.005, 1), template_sphere().faces)
    assert thin_share(sheet, 0.01) > 0.9
    assert thin_share(offset(sheet, THINNEST / 2), 0.01) < 0.1


def test_the_f_score_ignores_inner_walls_and_scale_but_not_shape():
    nested = gathered([CUBE, Mesh(CUBE.vertices * 0.6, CUBE.faces)])
    points = measures.outer_points(CUBE)
    assert measures.f_score(points, measures.outer_points(Mesh(nested.vertices * 7 + 3, nested.faces))) > 0.98
    assert measures.f_score(points, measures.outer_points(Mesh(CUBE.vertices * (1, 0.3, 1), CUBE.faces))) < 0.3


def test_stroke_fit_needs_the_right_outline():
    tall, view = Mesh(normalised(CUBE.vertices * (0.3, 1, 0.6)), CUBE.faces), np.array([20, 30])
    ink = line_points(tall, view)
    assert measures.stroke_fit(ink, tall, view) > 0.98
    assert measures.stroke_fit(ink, template_sphere(), view) < 0.5


def test_view_error_goes_the_short_way_round():
    assert measures.view_error((0, 175), (0, -175)) == pytest.approx(10, abs=0.01)


@pytest.mark.parametrize("share", [0.002, 0.3, 0.97])
def test_morphology_agrees_with_scipy(share):
    mask = np.random.default_rng(0).random((47, 61)) < share
    distances, places = masks.nearest_where(mask, np.dstack(np.indices(mask.shape)))
    assert np.allclose(distances, ndimage.distance_transform_edt(~mask))
    assert np.allclose(distances, np.linalg.norm(places - np.dstack(np.indices(mask.shape)), axis=2))
    assert mask[*places.T].all()
    assert np.array_equal(masks.without_holes(mask), ndimage.binary_fill_holes(mask))
    for reach in (0, 1, 3, 6):
        assert np.array_equal(masks.eroded(mask, reach), ndimage.minimum_filter(mask, 2 * reach + 1, mode="constant"))
        assert np.array_equal(masks.dilated(mask, reach), ndimage.maximum_filter(mask, 2 * reach + 1))
