"""What is known about a kind of object before any drawing of it is seen."""

from typing import NamedTuple


class Category(NamedTuple):
    metres: float = 1.0  # the usual longest side
    drawn_from: tuple[float, ...] = (0.0,)  # the azimuths that people favour
    highest_elevation: float = 40.0
    clutter: float = 0.05  # how often people add a cable, rays, waves or the ground
    # How far, in log, a fit may stretch the design along x, y and z. Little, where that would make a circle oval.
    stretchiness: tuple[float, float, float] = (0.15, 0.15, 0.15)
    inner_lines: float = 1.0  # how much the ink within the outline counts in a fit, and from how far it pulls


OTHER = "other"  # anything that is in no category
_SIDES = (-90.0, 90.0)

CATEGORIES = {
    "airplane": Category(20.0, _SIDES, 75.0),
    "bench": Category(1.5),
    "cabinet": Category(1.4, inner_lines=1.5),
    "car": Category(4.5, _SIDES, stretchiness=(0.1, 0.07, 0.04)),
    "chair": Category(0.9, (0.0, 0.0, *_SIDES)),
    "display": Category(0.6, clutter=0.15),
    "lamp": Category(0.7, (0.0, *_SIDES), clutter=0.4, stretchiness=(0.015, 0.25, 0.015)),
    "loudspeaker": Category(0.4, clutter=0.3, stretchiness=(0.04, 0.04, 0.2)),
    "rifle": Category(1.0, _SIDES),
    "sofa": Category(2.0),
    "table": Category(1.4, highest_elevation=50.0, stretchiness=(0.05, 0.2, 0.05)),
    "telephone": Category(0.15),
    "watercraft": Category(8.0, _SIDES, clutter=0.25),
}


def about(name: str) -> Category:
    """Users' own categories get the defaults."""
    return CATEGORIES.get(name, Category())
