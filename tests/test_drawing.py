import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from pages import STROKES, drawn

from deep3dsketch import InputError
from deep3dsketch.sketch.polylines import joined, transformed
from deep3dsketch.sketch.read import read_drawing
from deep3dsketch.sketch.ridges import traced

seeds = st.integers(0, 10**6)


def ring(x, y, radius, turn=1.0):
    angles = np.linspace(0, 2 * np.pi * turn, 60)
    return np.stack([x + radius * np.cos(angles), y + radius * np.sin(angles)], axis=1)


@given(st.floats(1e-6, 1e6), st.floats(-1e3, 1e3))
def test_strokes_are_used_as_they_are_in_any_unit(unit, shift):
    strokes = [(np.array(stroke) + shift) * unit for stroke in STROKES]
    drawing = read_drawing([stroke.tolist() for stroke in strokes])
    for stroke, found in zip(strokes, drawing.strokes, strict=True):
        assert np.allclose(transformed(found.points, drawing.to_page), stroke, atol=1e-6 * unit)
    assert np.allclose(drawing.points, read_drawing(STROKES).points, atol=1e-3)


def test_a_stroke_keeps_its_width_and_colour_and_gives_evenly_spaced_ink():
    drawing = read_drawing([{"points": [[0, 0], [1, 0], [128, 0]], "width": 3, "colour": "#FF8001"}, [], [[5, 5]]])
    assert [stroke[1:] for stroke in drawing.strokes] == [(6, (255, 128, 1)), (pytest.approx(2.048), (0, 0, 0))]
    assert np.allclose(drawing.points, [*([x, 0] for x in range(257)), [10, 10]])


LINE = [[0, 0], [1, 1]]
BAD_STROKES = {
    "none": ([], "no strokes"),
    "empty": ([[]], "no strokes"),
    "dot": ([[[1, 1], [1, 1]]], "a dot"),
    "one stroke, bare": (LINE, "stroke 1: its points"),
    "ragged": ([LINE, [[0, 0], [1]]], "stroke 2: its points"),
    "three numbers": ([[[0, 0, 1], [1, 1, 1]]], "pairs"),
    "text": ([[["0", "0"], ["1", "1"]]], "pairs"),
    "no points": ([{"width": 1}], "pairs"),
    "nan": ([[[0, 0], [float("nan"), 1]]], "finite"),
    "vast": ([[[0, 0], [1e308, -1e308]]], "finite"),
    "misspelt": ([{"points": LINE, "color": "#000000"}], "no key 'color'"),
    "colour": ([{"points": LINE, "colour": "red"}], "#rrggbb"),
    **{f"width {w}": ([{"points": LINE, "width": w}], "positive") for w in (0, -1, "3", True, float("nan"))},
    "many strokes": ([LINE] * 5001, "5,000 strokes"),
    "many points": ([np.zeros((300_000, 2))] * 2, "500,000 points"),
    "endless": ([LINE * 400], "1,000 times"),
}


@pytest.mark.parametrize("case", BAD_STROKES)
def test_unusable_strokes_name_their_cause(case):
    strokes, message = BAD_STROKES[case]
    with pytest.raises(InputError, match=message):
        read_drawing(strokes)


def test_small_gaps_are_closed_and_wide_ones_are_not():
    assert len(read_drawing([ring(0, 0, 9, turn=0.99)]).regions) == 1
    assert read_drawing([ring(0, 0, 9, turn=0.9)]).regions == ()
    halved = read_drawing([ring(0, 0, 100), [[-96, 0], [104, 0]]])  # one end falls short and one overshoots
    assert len(halved.regions) == len(halved.graph.junctions) == 2
    assert {edge.stroke for edge in halved.graph.edges} == {0, 1, None}


def test_regions_nest_and_the_outline_goes_round_everything():
    leg = {"points": [[0, 100], [0, 156]], "width": 10}
    face = read_drawing([ring(-40, -20, 8), ring(-40, -20, 25), ring(0, 0, 100), ring(40, -20, 20), leg])
    assert [region.parent for region in face.regions] == [None, 0, 0, 1]
    assert [len(region.polygon.interiors) for region in face.regions] == [2, 1, 0, 0]
    assert [region.fill for region in face.regions] == [None] * 4
    assert face.outline.area == pytest.approx(np.pi * 101**2 + 600, rel=0.01) and len(face.outline.geoms) == 1


@given(seeds)
def test_any_scribble_has_valid_regions_within_its_outline(seed):
    rng = np.random.default_rng(seed)
    strokes = [rng.integers(0, 9, (rng.integers(1, 7), 2)) for _ in range(rng.integers(0, 5))]
    drawing = read_drawing([*strokes, [[0, 0]], [[9, 9]]])
    polygons = [region.polygon for region in drawing.regions]
    assert drawing.outline.is_valid and all(p.is_valid and drawing.outline.covers(p) for p in polygons)
    assert shapely.union_all(polygons).area == pytest.approx(sum(p.area for p in polygons))


@given(seeds)
def test_a_ridge_is_traced_to_a_fraction_of_a_pixel_and_straight_through_a_crossing(seed):
    rng = np.random.default_rng(seed)
    middle, angles = rng.uniform(38, 42, 2), rng.uniform(0, np.pi) + np.array([0, rng.uniform(1.3, 1.8)])
    truth = shapely.multilinestrings([middle + np.outer([-30, 30], [np.cos(a), np.sin(a)]) for a in angles])
    heights = np.exp(-(shapely.distance(shapely.points(*np.meshgrid(*[np.arange(80)] * 2)), truth) ** 2) / 1.3)
    lines = joined(traced(heights, heights > 0.4))
    assert len(lines) == 2
    assert shapely.distance(shapely.points(np.concatenate(lines)), truth).mean() < 0.1


def test_a_picture_gives_its_junctions_its_regions_and_its_place():
    drawing = read_drawing(drawn((900, 700), at=(300, 100), size=500))
    assert len(drawing.regions) == 3 and len(drawing.graph.junctions) == 6
    on_page = transformed(drawing.points, drawing.to_page)
    assert np.allclose([on_page.min(axis=0), on_page.max(axis=0)], [[435, 135], [690, 575]], atol=5)
