"""Small parametric programs, one for each category, that build a shape from named parts."""

from collections.abc import Callable
from importlib import import_module
from itertools import chain

from deep3dsketch.categories import CATEGORIES
from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.designs.primitives import Parts, gathered
from deep3dsketch.geometry.frame import Mesh, normalised

DESIGNS: dict[str, Callable[[Knobs], Parts]] = {name: import_module(f"{__name__}.{name}").build for name in CATEGORIES}


def as_shape(parts: Parts) -> Mesh:
    """The parts as one normalised mesh, still overlapping."""
    vertices, faces = gathered(chain(*parts.values()))
    return Mesh(normalised(vertices), faces)
