"""The designs' parameters as one flat vector, which a network can predict.

A number has one column, "chair/width"; a choice has one for each option, "chair/base=sled".
"""

from collections.abc import Sequence

import numpy as np

from deep3dsketch.arrays import Floats
from deep3dsketch.designs import DESIGNS
from deep3dsketch.designs.catalogue import variants
from deep3dsketch.designs.knobs import Knobs


def labelled(category: str, knobs: Knobs) -> dict[str, float]:
    """The columns that a built design has set, with their values."""
    columns: dict[str, float] = {}
    for name, value in knobs.values.items():
        if isinstance(value, str):
            columns |= {f"{category}/{name}={option}": float(option == value) for option in knobs.options[name]}
        else:
            columns[f"{category}/{name}"] = value
    return columns


def all_columns() -> tuple[str, ...]:
    return tuple(sorted({column for name in DESIGNS for knobs in variants(name) for column in labelled(name, knobs)}))


def as_vector(values: dict[str, float], columns: Sequence[str]) -> Floats:
    """NaN stands in each column that is not set."""
    return np.array([values.get(column, np.nan) for column in columns], dtype=np.float32)
