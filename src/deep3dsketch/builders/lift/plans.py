"""What is lifted for each category."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from deep3dsketch.builders.lift.aerials import lift_aerials
from deep3dsketch.builders.lift.airplanes import CABIN_WINDOWS, lift_airplane
from deep3dsketch.builders.lift.backs import lift_back
from deep3dsketch.builders.lift.boats import PORTHOLES, lift_boat
from deep3dsketch.builders.lift.canoes import lift_paddles, lift_thwarts
from deep3dsketch.builders.lift.cars import SIDE_WINDOWS, lift_car
from deep3dsketch.builders.lift.facades import Facade
from deep3dsketch.builders.lift.frames import lift_braces, lift_rockers, lift_side_frame
from deep3dsketch.builders.lift.fronts import CABINET, DISPLAY, LOUDSPEAKER, TELEPHONE
from deep3dsketch.builders.lift.horns import lift_horn
from deep3dsketch.builders.lift.lamps import lift_lamp
from deep3dsketch.builders.lift.rifles import lift_rifle
from deep3dsketch.builders.lift.scene import Lifter, Remaker
from deep3dsketch.builders.lift.side_views import from_the_side
from deep3dsketch.builders.lift.tops import lift_top
from deep3dsketch.builders.lift.upholstery import lift_upholstery
from deep3dsketch.builders.lift.warp import Mode
from deep3dsketch.options import Values


class Plan(NamedTuple):
    modes: Sequence[Mode] = ()
    facade: Facade | None = None
    lifters: Sequence[Lifter] = ()  # where two would replace one part, the first has it
    optional: Collection[str] = ()  # parts that go if they would be seen and were not drawn; each has a switch
    remake: Remaker | None = None  # in place of all the above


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
_WINGED = (
    Mode("z", (1, 1, 9), 0.02, rigid=_ROUND),
    Mode("x", (1, 1, 2), 0.051, only=("wings", "engines", "tailplane"), rigid=_ROUND),
    Mode("z", (3, 1, 4), 0.043, only=("wings", "engines"), rigid=_ROUND),
)
_FRAME = "arms", "stretchers", "apron", "shelf", "beam"
_SEAT = Plan(lifters=(lift_upholstery, lift_rockers, lift_side_frame, lift_back, lift_braces), optional=_FRAME)

_PLANS = {
    "airplane": Plan(_WINGED, CABIN_WINDOWS, optional=("engines", "wheels"), remake=lift_airplane),
    "bench": _SEAT._replace(lifters=(lift_back, lift_braces)),
    "cabinet": Plan(_SQUARE, CABINET),
    "car": Plan(_LONG, SIDE_WINDOWS, optional=("spoiler",), remake=from_the_side(lift_car, 36, 44)),
    "chair": _SEAT,
    "chair/armchair": Plan(lifters=(lift_upholstery,)),
    "display": Plan(_SQUARE, DISPLAY, (lift_aerials,), ("aerial",)),
    "lamp/table": Plan(_TURNED, lifters=(lift_lamp,)),
    "lamp/floor": Plan(_TURNED, lifters=(lift_lamp,)),
    "lamp/arched": Plan(_BENT),
    "lamp/hanging": Plan(_TURNED),
    "loudspeaker": Plan(remake=lift_horn),
    "loudspeaker/upright": Plan(_SQUARE, LOUDSPEAKER, remake=lift_horn),
    "loudspeaker/stereo": Plan(_SQUARE, LOUDSPEAKER, remake=lift_horn),
    "loudspeaker/horn": Plan(optional=("handle",), remake=lift_horn),
    "rifle": Plan(_LONG, optional=("scope", "magazine"), remake=from_the_side(lift_rifle, 40, 26)),
    "sofa": Plan(lifters=(lift_upholstery,)),
    "table": Plan(lifters=(lift_top, lift_braces), optional=_FRAME),
    "telephone": Plan(_SQUARE, TELEPHONE, (lift_aerials,), ("aerial",)),
    "telephone/desk": Plan(),
    "watercraft": Plan(_LONG, PORTHOLES, (), ("flag", "mast"), from_the_side(lift_boat, 36, 28)),
    "watercraft/canoe": Plan(_LONG, lifters=(lift_thwarts, lift_paddles), remake=from_the_side(lift_boat, 24, 30)),
    "watercraft/submarine": Plan(_LONG, PORTHOLES, (), ("periscope",), from_the_side(lift_boat, 36, 44)),
}


def plan_for(category: str, choices: Values) -> Plan:
    return _PLANS.get(f"{category}/{choices.get('kind')}", _PLANS.get(category, Plan()))
