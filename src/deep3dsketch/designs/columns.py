"""The designs' parameters as one flat vector, which a network can predict.

A number has one column, "chair/width"; a choice has one for each option, "chair/base=sled".
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from deep3dsketch.arrays import Floats
from deep3dsketch.designs import DESIGNS
from deep3dsketch.designs.knobs import Knobs

_TRIALS = 500


def labelled(category: str, knobs: Knobs) -> dict[str, float]:
    """The columns that a built design has set, with their values."""
    columns: dict[str, float] = {}
    for name, value in knobs.values.items():
        if isinstance(value, str):
            columns |= {f"{category}/{name}={option}": float(option == value) for option in knobs.options[name]}
        else:
            columns[f"{category}/{name}"] = value
    return columns


@cache
def all_columns() -> tuple[str, ...]:
    """Found by building each design many times, since a design asks only for what it needs."""
    rng, found = np.random.default_rng(0), set[str]()
    for category, design in DESIGNS.items():
        for _ in range(_TRIALS):
            design(knobs := Knobs(rng))
            found.update(labelled(category, knobs))
    return tuple(sorted(found))


def as_vector(values: dict[str, float], columns: Sequence[str]) -> Floats:
    """NaN stands in each column that is not set."""
    return np.array([values.get(column, np.nan) for column in columns], dtype=np.float32)
