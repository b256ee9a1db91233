"""Carrying out a list of edits on an assembly."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property

import manifold3d
import numpy as np
import shapely

from deep3dsketch.assembly.assembly import Assembly
from deep3dsketch.edits.adding import add
from deep3dsketch.edits.anchor import Anchor, carried
from deep3dsketch.edits.carving import carved, drills, engrave, hole
from deep3dsketch.edits.edit import Edit
from deep3dsketch.edits.gesture import Gesture
from deep3dsketch.edits.outline import outline
from deep3dsketch.edits.painting import paint
from deep3dsketch.edits.reshaping import delete, reform, thicken
from deep3dsketch.edits.symmetry import mirror_of
from deep3dsketch.edits.workpiece import MissError, Workpiece
from deep3dsketch.recent import Recent
from deep3dsketch.sketch.drawing import SIZE

_MOST_FACES = 200_000
_TOOLS: dict[str, Callable[[Gesture, Edit], Workpiece]] = {
    "outline": outline,
    "add": add,
    "hole": hole,
    "engrave": engrave,
    "paint": paint,
    "thicken": thicken,
    "form": reform,
    "delete": delete,
}
_DRAWN_TWICE = "hole", "engrave", "paint"  # to mirror them; the other tools mirror what they make
_RIGID = "add", "hole"  # these move with the part that they are on, but are not stretched with it
_MOST_KEPT = 8  # workpieces
_LONGEST = 8 * SIZE


@dataclass(frozen=True, eq=False)
class Editor:
    """Remembers its latest workpieces, so one more edit costs one, and one fewer costs none."""

    assembly: Assembly
    anchors: Sequence[Anchor]  # one for each drawing, the main one first
    _recent: Recent[Workpiece] = field(default_factory=lambda: Recent(_MOST_KEPT))

    @cached_property
    def unedited(self) -> Workpiece:
        solid = self.assembly.solid
        return Workpiece(self.assembly, float(np.ptp(solid.vertices, axis=0).max()) / SIZE, mirror_of(solid))

    def after(self, edits: Sequence[Edit]) -> Workpiece:
        texts, done, piece = tuple(edit.text for edit in edits), 0, self.unedited
        for count in range(len(edits), 0, -1):
            if known := self._recent.get(texts[:count]):
                done, piece = count, known
                break
        for index, edit in enumerate(edits[done:], done):
            try:
                # Copies keep no Manifold, which is large, and which its library complains of if it is alive at exit.
                piece = replace(self._applied(replace(piece), edit))
            except MissError as miss:
                piece = replace(piece, missed=(*piece.missed, (index, str(miss))))
            self._recent.keep(texts[: index + 1], piece)
        return piece

    def _applied(self, piece: Workpiece, edit: Edit) -> Workpiece:
        points = np.concatenate([np.zeros((0, 2)), *edit.strokes])
        now = next((each for each in self.anchors if each.drawing == edit.anchor.drawing), self.anchors[0])
        try:
            with np.errstate(all="ignore"):  # a camera may put a stroke at infinity, which is then found too far
                camera = carried(edit.camera, points, edit.anchor, now, self.assembly, rigid=edit.tool in _RIGID)
                gesture = Gesture.of(piece, camera, edit.strokes, edit.width)
        except np.linalg.LinAlgError:
            raise MissError("its camera does not see the model") from None
        try:
            piece = _TOOLS[edit.tool](gesture, edit)
            if edit.mirror and piece.mirror and edit.tool in _DRAWN_TWICE and not edit.part:
                with suppress(MissError):
                    image = Gesture.of(gesture.piece, camera @ piece.mirror.matrix, edit.strokes, edit.width)
                    if edit.tool == "hole":  # aimed before the first is cut, or it could pass on to the next wall
                        piece = carved(piece, "hole", drills(image))
                    else:
                        piece = _TOOLS[edit.tool](replace(image, piece=piece), edit)
            solid = piece.assembly.solid
        except shapely.errors.GEOSException, manifold3d.ManifoldError:
            raise MissError("the line is too tangled; draw it again") from None
        if len(solid.faces) > _MOST_FACES or np.ptp(solid.vertices, axis=0).max() > _LONGEST * piece.unit:
            raise MissError("the model would become too large")
        return piece
