"""What is lifted for each category."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from deep3dsketch.builders.lift.aerials import lift_aerials
from deep3dsketch.builders.lift.backs import lift_back
from deep3dsketch.builders.lift.boats import PORTHOLES, lift_boat
from deep3dsketch.builders.lift.canoes import lift_paddles, lift_thwarts
from deep3dsketch.builders.lift.cars import SIDE_WINDOWS, lift_car
from deep3dsketch.builders.lift.facades import Facade
from deep3dsketch.builders.lift.frames import lift_braces, lift_rockers, lift_side_frame
from deep3dsketch.builders.lift.fronts import CABIN_WINDOWS, CABINET, DISPLAY, LOUDSPEAKER, TELEPHONE
from deep3dsketch.builders.lift.lamps import lift_lamp
from deep3dsketch.builders.lift.rifles import lift_rifle
from deep3dsketch.builders.lift.scene import Detail, Scene
from deep3dsketch.builders.lift.tops import lift_top
from deep3dsketch.builders.lift.upholstery import lift_upholstery
from deep3dsketch.builders.lift.warp import Mode
from deep3dsketch.geometry.camera import View
from deep3dsketch.options import Values

type Lifter = Callable[[Scene], list[Detail]]  # nothing, unless the drawing clearly has it


class Plan(NamedTuple):
    modes: Sequence[Mode] = ()
    facade: Facade | None = None
    lifters: Sequence[Lifter] = ()  # where two would replace one part, the first has it
    optional: Collection[
        str
    ] = ()  # parts with a switch of their name, which go if they would be seen and were not drawn
    profile: Lifter | None = None  # in place of all the above, for a drawing made from the side
    side_on: View = View(36, 44)  # how far from the side the fit may have taken that to be


_ROUND = "wheels", "lights", "castors", "engines", "propeller", "dials", "drivers", "handles", "portholes"
_SQUARE = (
    Mode("x", (1, 1, 1), 0.034),
    Mode("x", (8, 1, 1), 0.01),
    Mode("y", (1, 3, 1), 0.034),
    Mode("y", (1, 16, 1), 0.01),
    Mode("z", (1, 1, 3), 0.017),
    Mode("z", (1, 1, 12), 0.007),
)
_LONG = (Mode("y", (1, 6, 1), 0.02, rigid=_ROUND), Mode("z", (1, 1, 9), 0.02, rigid=_ROUND))
_TURNED = (Mode("xz", (1, 6, 1), 0.017), Mode("y", (1, 3, 1), 0.034), Mode("y", (1, 12, 1), 0.014))
_BENT = tuple(Mode(axis, (1, 3, 3), 0.031, rising=True, rigid=("shade",)) for axis in "yz")
_WINGS, _TAIL = ("wings", "engines"), ("fin", "tailplane")
_WINGED = (
    *_LONG,
    Mode("x", (1, 1, 2), 0.051, only=(*_WINGS, "tailplane"), rigid=_ROUND),
    Mode("z", (3, 1, 4), 0.043, only=_WINGS, rigid=_ROUND),
    Mode("z", (2, 3, 1), 0.02, only=_TAIL),
    Mode("y", (1, 4, 1), 0.034, rising=True, only=("fin",)),
)
_FRAME = "arms", "stretchers", "apron", "shelf", "beam"
_SEAT = Plan(lifters=(lift_upholstery, lift_rockers, lift_side_frame, lift_back, lift_braces), optional=_FRAME)

_PLANS = {
    "airplane": Plan(_WINGED, CABIN_WINDOWS, optional=("engines", "wheels")),
    "bench": _SEAT._replace(lifters=(lift_back, lift_braces)),
    "cabinet": Plan(_SQUARE, CABINET),
    "car": Plan(_LONG, SIDE_WINDOWS, optional=("spoiler",), profile=lift_car),
    "chair": _SEAT,
    "chair/armchair": Plan(lifters=(lift_upholstery,)),
    "display": Plan(_SQUARE, DISPLAY, (lift_aerials,), ("aerial",)),
    "lamp/table": Plan(_TURNED, lifters=(lift_lamp,)),
    "lamp/floor": Plan(_TURNED, lifters=(lift_lamp,)),
    "lamp/arched": Plan(_BENT),
    "lamp/hanging": Plan(_TURNED),
    "loudspeaker/upright": Plan(_SQUARE, LOUDSPEAKER),
    "loudspeaker/stereo": Plan(_SQUARE, LOUDSPEAKER),
    "loudspeaker/horn": Plan(optional=("handle",)),
    "rifle": Plan(_LONG, optional=("scope", "magazine"), profile=lift_rifle, side_on=View(40, 26)),
    "sofa": Plan(lifters=(lift_upholstery,)),
    "table": Plan(lifters=(lift_top, lift_braces), optional=_FRAME),
    "telephone": Plan(_SQUARE, TELEPHONE, (lift_aerials,), ("aerial",)),
    "telephone/desk": Plan(),
    "watercraft": Plan(_LONG, PORTHOLES, (), ("flag", "mast"), lift_boat, View(36, 28)),
    "watercraft/submarine": Plan(_LONG, PORTHOLES, (), ("periscope",), lift_boat),
    "watercraft/canoe": Plan(_LONG, lifters=(lift_thwarts, lift_paddles), profile=lift_boat, side_on=View(24, 30)),
}


def plan_for(category: str, choices: Values) -> Plan:
    return _PLANS.get(f"{category}/{choices.get('kind')}", _PLANS.get(category, Plan()))
