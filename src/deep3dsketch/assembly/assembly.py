"""A model as its parts, with what is needed to change it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby

import numpy as np

from deep3dsketch.arrays import Floats, Ints
from deep3dsketch.assembly.part import Part
from deep3dsketch.geometry.camera import Camera
from deep3dsketch.geometry.closest import FaceTree
from deep3dsketch.geometry.frame import Mesh, concatenated
from deep3dsketch.geometry.solids import one_solid, subtracted, united
from deep3dsketch.options import Measure, Values


@dataclass(frozen=True, eq=False)
class Assembly:
    parts: tuple[Part, ...]  # in order: a cut takes only from the parts before it
    cameras: tuple[Camera, ...]  # one for each observation
    knobs: Values = field(default_factory=dict)  # a number's place from 0 to 1, or a choice's option
    options: Mapping[str, list[str]] = field(default_factory=dict)  # of each knob that is a choice
    rebuild: Callable[[Values], Assembly] | None = None  # with these knobs changed from the builder's own
    tolerance: float | None = 1e-5  # for merging faces, as a share of the longest side; None keeps a lone part as it is
    measures: Mapping[str, Measure] = field(default_factory=dict)  # of each knob that is a number

    @cached_property
    def solid(self) -> Mesh:
        """The parts as a single body, with no cavity."""
        if self.tolerance is None:
            (part,) = self.parts
            return part.mesh
        return one_solid(_pieces(self.parts), self.tolerance)

    def of_parts(self, parts: Iterable[Part], solid: Mesh | None = None) -> Assembly:
        """With other parts, and their `solid` if that is known."""
        changed = replace(self, parts=tuple(parts), tolerance=self.tolerance or 1e-5)
        if solid is not None:
            vars(changed)["solid"] = solid
        return changed

    def extended(self, parts: Sequence[Part], whole: Mesh | None = None) -> Assembly:
        """With more parts. They are joined to the solid as it is, unless the `whole` that they make is given."""
        pieces = _pieces([Part("", self.solid), *parts]) if whole is None else [whole]
        return self.of_parts([*self.parts, *parts], one_solid(pieces))

    def owners(self, points: Floats) -> Ints:
        """For each of `points` (N, 3), the index of the added part whose surface is nearest."""
        indices = [index for index, part in enumerate(self.parts) if not part.cut]
        if len(indices) == 1:
            return np.full(len(points), indices[0])
        return np.repeat(indices, [len(self.parts[index].mesh.faces) for index in indices])[self._tree.closest(points)]

    @cached_property
    def _tree(self) -> FaceTree:
        return FaceTree(concatenated([part.mesh for part in self.parts if not part.cut]))

    def named(self) -> dict[str, Mesh]:
        """What is left of each name's parts after the cuts. Different names may overlap."""
        names = dict.fromkeys(part.name for part in self.parts if not part.cut)
        meshes = {name: united(_pieces(p for p in self.parts if p.cut or p.name == name)) for name in names}
        return {name: mesh for name, mesh in meshes.items() if len(mesh.faces)}

    def edited(self, knobs: Values) -> Assembly:
        """With these knobs changed and nothing else moved. Knobs that it does not have are passed over."""
        return self.rebuild(knobs) if self.rebuild and knobs else self


def _pieces(parts: Iterable[Part]) -> list[Mesh]:
    """Meshes whose union is the parts' shape."""
    pieces: list[Mesh] = []
    for cut, run in groupby(parts, lambda part: part.cut):
        meshes = [part.mesh for part in run]
        if not cut:
            pieces += meshes
        elif pieces:
            pieces = [left] if len((left := subtracted(pieces, meshes)).faces) else []
    return pieces
