"""The model as the drawing's camera sees it, in the artwork's pixels."""

from typing import NamedTuple

import numpy as np

from deep3dsketch.arrays import Floats, Ints, Mask
from deep3dsketch.sketch.artwork import SIDE

_STEP = 5.0  # in units of depth, between a line's sides, where it is an outline
_FOLD = 0.6  # the cosine between the normals there, where it is an edge
_CREASE = 0.78  # likewise, two pixels apart, where the model shows a line


class Sight(NamedTuple):
    """Indices are -1 beside the model."""

    faces: Ints
    parts: Ints
    axes: Ints  # the one that the surface looks along most
    facing: Floats  # the cosine between its normal and the way to the camera
    normals: Floats  # (F, 3)
    planes: Floats  # (F, 3), as a raster has them, in the drawing's units

    def edges(self) -> Mask:
        """The rim, the meetings of parts, creases and grooves."""
        found, normals = np.zeros((SIDE, SIDE), dtype=np.bool_), np.vstack([self.normals, np.zeros(3)])
        for one, other in ((np.s_[:-2], np.s_[2:]), (np.s_[:, :-2], np.s_[:, 2:])):
            changes = self.faces[one] != self.faces[other]
            cosines = (normals[self.faces[one][changes]] * normals[self.faces[other][changes]]).sum(axis=1)
            middle = found[1:-1] if isinstance(one, slice) else found[:, 1:-1]
            middle[changes] |= (cosines < _CREASE) | (self.parts[one][changes] != self.parts[other][changes])
        return found

    def is_form(self, line: Floats, reach: float) -> Mask:
        """Where a line runs along a step, a fold or the meeting of two parts."""
        left, right = beside(line, reach)
        form = (self.parts[left] != self.parts[right]) | (self.parts[left] < 0)
        one, other = self.faces[left][~form], self.faces[right][~form]
        places = np.column_stack([line, np.ones(len(line))])[~form]
        steps = np.abs(((self.planes[one] - self.planes[other]) * places).sum(axis=1))
        form[~form] = (steps > _STEP) | ((self.normals[one] * self.normals[other]).sum(axis=1) < _FOLD)
        return np.asarray(form)


def beside(line: Floats, reach: float) -> tuple[tuple[Ints, Ints], tuple[Ints, Ints]]:
    across = np.gradient(line, axis=0)[:, ::-1] * (1, -1) if len(line) > 1 else np.ones((1, 2))
    across *= reach / (np.linalg.norm(across, axis=1, keepdims=True) + 1e-9)
    return indices(line - across), indices(line + across)


def indices(points: Floats) -> tuple[Ints, Ints]:
    columns, rows = points.round().clip(0, SIDE - 1).astype(int).T
    return rows, columns
