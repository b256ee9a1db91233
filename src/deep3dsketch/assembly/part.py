"""One piece of a model."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from deep3dsketch.arrays import Floats, Ints
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.sketch.drawing import Colour

type Form = Literal["inflated", "turned", "extruded", "swept", "box", "free"]


@dataclass(frozen=True, eq=False)
class Moved:
    back: Callable[[Floats], Floats]  # where points (N, 3) were before


@dataclass(frozen=True, eq=False)
class Painted:
    colour: Colour
    cover: Callable[[Floats], tuple[Ints, Floats]] | None = None  # which points (N, 3), and how much; None for all


type Layer = Moved | Painted


@dataclass(frozen=True, eq=False)
class Part:
    name: str  # several parts may share one, as a chair's legs do
    mesh: Mesh  # closed, and wound outward
    form: Form = "free"
    cut: bool = False  # taken out of the parts before it, not added to them
    colour: Colour | None = None
    strokes: tuple[int, ...] = ()  # indices of the drawing's strokes that it came from
    layers: tuple[Layer, ...] = ()  # what has been done to its surface since the drawing coloured it, oldest first
