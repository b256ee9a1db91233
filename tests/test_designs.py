import re
from itertools import chain

import numpy as np
import pytest
import trimesh
from helpers import EXAMPLES, is_one_solid

from deep3dsketch.designs import DESIGNS, as_shape
from deep3dsketch.designs.catalogue import checked_knobs, variants
from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.designs.primitives import gathered
from deep3dsketch.geometry.solids import one_solid, united


@pytest.mark.parametrize("category", DESIGNS)
def test_random_designs_are_solids_that_seldom_need_a_strut(category):
    loose = 0
    for seed in range(20):
        pieces = list(chain(*DESIGNS[category](Knobs(np.random.default_rng(seed))).values()))
        assert is_one_solid(trimesh.Trimesh(*one_solid(pieces))), seed
        bodies = trimesh.Trimesh(*united(pieces), process=False).split(only_watertight=False)
        loose += sum(body.volume > 1e-9 for body in bodies) > 1
    assert loose <= 1


@pytest.mark.parametrize("category", DESIGNS)
def test_numbers_at_the_ends_of_their_ranges_still_build_a_solid(category):
    for seed in range(12):
        rng = np.random.default_rng(seed)
        DESIGNS[category](knobs := Knobs(rng))
        extreme = {name: value if name in knobs.options else round(value) for name, value in knobs.values.items()}
        pieces = list(chain(*DESIGNS[category](Knobs(None, extreme)).values()))
        assert is_one_solid(trimesh.Trimesh(*one_solid(pieces))), seed


@pytest.mark.parametrize("category", DESIGNS)
def test_a_designs_values_build_it_again(category):
    first = gathered(chain(*DESIGNS[category](knobs := Knobs(np.random.default_rng(1))).values()))
    again = gathered(chain(*DESIGNS[category](Knobs(None, knobs.values)).values()))
    np.testing.assert_array_equal(first.vertices, again.vertices)


@pytest.mark.parametrize("category", DESIGNS)
def test_every_value_that_a_design_takes_is_accepted(category):
    rng = np.random.default_rng(0)
    for _ in range(200):
        DESIGNS[category](knobs := Knobs(rng))
        assert checked_knobs(knobs.settings) == knobs.settings


def is_same(first, second):
    return first.vertices.shape == second.vertices.shape and np.abs(first.vertices - second.vertices).max() < 1e-6


@pytest.mark.parametrize("category", DESIGNS)
def test_every_position_of_every_knob_counts(category):
    """A limit deadens an end of a range, so both ends are tried, in each kind of thing that has the knob."""
    design, rng, tried = DESIGNS[category], np.random.default_rng(0), set()
    for variant in variants(category):
        design(knobs := Knobs(rng, variant.choices))
        kind = next(iter(knobs.choices.values()))
        for name in [name for name in knobs.measures if (kind, name) not in tried]:
            tried.add((kind, name))
            for places in ((0, 0.02), (0.98, 1)):
                shapes = [as_shape(design(Knobs(None, knobs.values, asked={name: place}))) for place in places]
                assert not is_same(*shapes), (kind, name, places)
    assert {name for _, name in tried} == {name for variant in variants(category) for name in variant.numbers}


@pytest.mark.parametrize("category", DESIGNS)
def test_the_settings_that_people_see_build_the_design_again(category):
    for seed in range(10):
        first = as_shape(DESIGNS[category](knobs := Knobs(np.random.default_rng(seed))))
        again = Knobs(None, knobs.values, asked=knobs.settings)
        assert is_same(first, as_shape(DESIGNS[category](again))) and again.settings == pytest.approx(knobs.settings)


def test_the_networks_places_keep_their_dead_zones_and_peoples_have_none():
    def splay(*given, **asked):
        DESIGNS["chair"](knobs := Knobs(None, *given, asked=asked))
        measure = knobs.measures["leg_splay"]
        return measure.value / measure.high, knobs.settings["leg_splay"]

    assert splay({"leg_splay": 0.6}) == splay(leg_splay=0) == (0, 0)
    assert splay({"leg_splay": 0.8}) == pytest.approx((0.106 / 0.22,) * 2)
    assert splay(leg_splay=0.3) == (pytest.approx(0.3), 0.3)


def test_a_count_offers_only_what_there_is_room_for():
    for height, offered in ((0, None), (0.8, ["2", "3"]), (1, ["2", "3", "4"])):
        DESIGNS["loudspeaker"](knobs := Knobs(None, asked={"height": height, "drivers": 4}))
        assert knobs.offered.get("drivers") == offered and knobs.settings.get("drivers") == (offered and offered[-1])


def test_a_value_that_a_design_cannot_use_gives_way_to_the_next():
    wanted, fitted = {"base": "ends", "width": "yes", "rails": 4}, {"base": "sled", "width": 0.2, "rails": "2"}
    DESIGNS["chair"](knobs := Knobs(None, wanted, fitted, {"back_style": "rails"}))
    assert [knobs.values[name] for name in wanted] == ["sled", 0.2, "4"]


def test_the_guides_design_is_sound(monkeypatch):
    page = (EXAMPLES.parent / "docs" / "own-design.md").read_text(encoding="utf-8")
    exec(re.findall("```python(.*?)```", page, re.DOTALL)[1], module := {})
    monkeypatch.setitem(DESIGNS, "mug", module["build"])
    test_random_designs_are_solids_that_seldom_need_a_strut("mug")
    test_numbers_at_the_ends_of_their_ranges_still_build_a_solid("mug")
