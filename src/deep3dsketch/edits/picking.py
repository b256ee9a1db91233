"""What can be picked: the parts of one name that touch each other are one piece, such as one leg of four."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from deep3dsketch.arrays import Floats, Mask
from deep3dsketch.edits.edit import Edit
from deep3dsketch.edits.gesture import Gesture
from deep3dsketch.edits.workpiece import MissError, Workpiece
from deep3dsketch.geometry.frame import bounds
from deep3dsketch.geometry.solids import to_solid
from deep3dsketch.geometry.surface import points_on

_TOUCH, _ALIKE = 0.3, 14.0  # units between parts that touch, and between a box and its twin's mirror image
_MOST_TESTS = 40  # of meshes against each other; beyond that, boxes that meet are taken to touch


class Pickable(NamedTuple):
    name: str
    parts: tuple[int, ...]  # indices among the assembly's
    twin: int | None  # the index of the pickable that is its mirror image


def pickables(piece: Workpiece) -> list[Pickable]:
    indices = np.array([index for index, part in enumerate(piece.parts) if not part.cut])
    names = np.array([piece.parts[index].name for index in indices])
    lows, highs = np.array([bounds(piece.parts[index].mesh.vertices) for index in indices]).transpose(1, 0, 2)
    near = (lows[:, None] < highs + _TOUCH * piece.unit).all(axis=2)
    links = np.triu(near & near.T & (names[:, None] == names), 1)
    if links.sum() <= _MOST_TESTS:
        solids = {index: to_solid(piece.parts[indices[index]].mesh) for index in np.unique(np.nonzero(links))}
        for one, other in np.argwhere(links):
            links[one, other] = solids[one].min_gap(solids[other], reach := _TOUCH * piece.unit) < reach
    count, labels = sparse.csgraph.connected_components(sparse.csr_array(links), directed=False)
    groups = [np.flatnonzero(labels == label) for label in range(count)]
    boxes = np.array([(lows[group].min(axis=0), highs[group].max(axis=0)) for group in groups])
    own = names[[group[0] for group in groups]]
    return [
        Pickable(str(own[index]), tuple(indices[group].tolist()), _twin(piece, index, boxes, own == own[index]))
        for index, group in enumerate(groups)
    ]


def _twin(piece: Workpiece, index: int, boxes: Floats, namesakes: Mask) -> int | None:
    if not piece.mirror:
        return None
    gaps = np.abs(boxes - np.sort(piece.mirror.image(boxes[index]), axis=0)).max(axis=(1, 2)) / piece.unit
    best = int(np.where(namesakes, gaps, np.inf).argmin())
    return best if best != index and gaps[best] < _ALIKE else None


def picked(gesture: Gesture, edit: Edit) -> list[tuple[int, ...]]:
    """The parts of each piece that the edit changes. If its piece has moved from under the click, the nearest."""
    piece, every = gesture.piece, pickables(gesture.piece)
    if not (named := [each for each in every if each.name == edit.part]):
        raise MissError(f"the model has no part called {edit.part}")
    if edit.every:
        return [each.parts for each in named]
    click = gesture.lines[0][:1]
    owners = set(piece.owners(gesture.view.outward(gesture.seen.surface(click))).tolist())

    def distance(each: Pickable) -> float:
        points = gesture.view.inward(np.concatenate([points_on(piece.parts[i].mesh, 200) for i in each.parts]))
        return float((np.linalg.norm(points[:, :2] - click, axis=1) - 0.02 * points[:, 2]).min())

    chosen = next((each for each in named if owners & set(each.parts)), None) or min(named, key=distance)
    return [chosen.parts, *([every[chosen.twin].parts] if edit.mirror and chosen.twin is not None else [])]
