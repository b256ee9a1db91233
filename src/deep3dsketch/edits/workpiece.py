"""The model between two edits."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import manifold3d
import numpy as np

from deep3dsketch.arrays import Floats, Ints
from deep3dsketch.assembly.assembly import Assembly
from deep3dsketch.assembly.part import Part
from deep3dsketch.edits.symmetry import Mirror
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.solids import to_solid

BESIDE = "the line is not on the model"


class MissError(Exception):
    """An edit does not meet the model. The message is for the person who drew it."""


@dataclass(frozen=True, eq=False)
class Workpiece:
    assembly: Assembly
    unit: float  # a 256th of the unedited model's longest side
    mirror: Mirror | None  # the unedited model's
    missed: tuple[tuple[int, str], ...] = ()  # each skipped edit's index, and why

    @property
    def parts(self) -> tuple[Part, ...]:
        return self.assembly.parts

    @cached_property
    def solid(self) -> manifold3d.Manifold:
        solid = to_solid(self.assembly.solid)
        return solid if self.assembly.tolerance else solid.remove_overlaps()  # a bent sphere may cross itself

    def extended(self, parts: Sequence[Part], whole: Mesh | None = None) -> Workpiece:
        return replace(self, assembly=self.assembly.extended(parts, whole))

    def remade(self, parts: Iterable[Part]) -> Workpiece:
        return replace(self, assembly=self.assembly.of_parts(parts))

    def owners(self, points: Floats) -> Ints:
        return self.assembly.owners(points)

    def owner(self, points: Floats) -> Part:
        """The part that most of these points (N, 3) lie on."""
        return self.parts[np.bincount(self.owners(points)).argmax()]

    def normals(self, points: Floats) -> Floats:
        return np.array([hit.normal for hit in self.solid.nearest_point(points)])
