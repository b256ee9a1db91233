"""What is asked of a network, and what either kind answers."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.designs.primitives import Parts
from deep3dsketch.geometry.camera import View
from deep3dsketch.geometry.frame import Mesh


@dataclass(frozen=True)
class Wishes:
    """What the user has fixed; the rest is predicted."""

    category: str | None = None
    view: View | None = None
    finish: str = "auto"
    knobs: Mapping[str, float | str] = field(default_factory=dict)
    draft: bool = False  # the first guess, with no fitting


@dataclass(frozen=True)
class Prediction:
    mesh: Mesh  # a solid, about as large as a normalised one
    category: str
    probabilities: dict[str, float]
    view: View
    finish: str
    others: tuple[tuple[str, View], ...] = ()  # the next likeliest categories and views
    knobs: Knobs | None = None  # of a clean design
    parts: Parts = field(default_factory=dict)
    notes: tuple[str, ...] = ()
