import re
from itertools import chain

import numpy as np
import pytest
import trimesh
from helpers import EXAMPLES, is_one_solid

from deep3dsketch.designs import DESIGNS
from deep3dsketch.designs.catalogue import checked_knobs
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
        assert checked_knobs(knobs.values) == knobs.values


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
