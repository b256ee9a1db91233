"""A design as a function from knobs to vertices, and its derivative."""

import math
from typing import NamedTuple

import numpy as np

from deep3dsketch.arrays import Floats
from deep3dsketch.designs import DESIGNS, as_shape
from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.designs.primitives import Parts
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.options import Values


class Shape(NamedTuple):
    knobs: Knobs
    parts: Parts  # as the design built them
    mesh: Mesh  # the same, gathered and normalised


class ShapeModel:
    def __init__(self, category: str, defaults: Values, difference: float) -> None:
        self.category, self._defaults, self._difference = category, defaults, difference
        self._jacobians: dict[tuple[float | str, ...], Floats] = {}

    def build(self, *values: Values, asked: Values | None = None) -> Shape:
        """Each knob takes the first that the design can use of a person's `asked`, the values, and the defaults."""
        parts = DESIGNS[self.category](knobs := Knobs(None, *values, self._defaults, asked=asked))
        return Shape(knobs, parts, as_shape(parts))

    def jacobian(self, shape: Shape) -> Floats:
        """How the vertices move with each number: (numbers, V, 3). It is costly and changes slowly, so is kept."""
        numbers, vertices = shape.knobs.numbers, shape.mesh.vertices
        topology = (*shape.knobs.choices.values(), *numbers, len(vertices))
        if topology in self._jacobians:
            return self._jacobians[topology]
        jacobian = self._jacobians[topology] = np.zeros((len(numbers), *vertices.shape), dtype=np.float32)
        for row, (name, value) in enumerate(numbers.items()):
            inward = math.copysign(self._difference, 0.5 - value)
            for step in (inward, -inward):
                moved = self.build({name: value + step}, shape.knobs.values).mesh.vertices
                if moved.shape == vertices.shape:  # not so where the step adds a drawer, say
                    jacobian[row] = (moved - vertices) / step
                    break
        return jacobian
