"""What is asked of the weights, and what either kind answers."""

from dataclasses import dataclass, field

from deep3dsketch.assembly.assembly import Assembly
from deep3dsketch.geometry.camera import View
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.options import Size, Values
from deep3dsketch.sketch.drawing import Drawing


@dataclass(frozen=True)
class Options:
    """What the user has fixed; the rest is predicted."""

    category: str | None = None
    view: View | None = None
    finish: str = "auto"
    knobs: Values = field(default_factory=dict)
    draft: bool = False  # the first guess, with no fitting
    size: Size | None = None
    max_faces: int | None = None
    parts: bool = False  # keep them apart
    kind: str | None = None
    form: str | None = None
    colour: bool = True  # or else even a coloured drawing gives clay
    stand: bool = False  # add a base if it would topple


@dataclass(frozen=True)
class Reconstruction:
    assembly: Assembly  # about as large as a normalised shape
    category: str
    probabilities: dict[str, float]
    view: View
    finish: str
    others: tuple[tuple[str, View], ...] = ()  # the next likeliest categories and views
    notes: tuple[str, ...] = ()
    kind: str | None = None  # None where the weights know no kinds and none was given
    drawings: dict[str, Drawing] = field(default_factory=dict)  # of several views: one for each of the cameras, by name

    @property
    def mesh(self) -> Mesh:
        return self.assembly.solid
