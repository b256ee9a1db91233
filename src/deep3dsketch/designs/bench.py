"""Plain benches and park benches."""

from deep3dsketch.designs import furniture
from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.designs.primitives import Parts, box


def build(k: Knobs) -> Parts:
    half_x, half_z = k.length("width", 1.0, 2.3, "x") / 2, k.length("depth", 0.32, 0.58, "z") / 2
    seat, thickness = k.length("seat_height", 0.3, 0.52, "y"), k.length("seat_thickness", 0.03, 0.11, "y")
    span = seat - thickness, seat
    if k.switch("planked", 0.35):
        parts = {"seat": furniture.boards(k, half_x, half_z, span)}
    else:
        parts = {"seat": [box((-half_x, half_x), span, (-half_z, half_z), 0.2 * thickness)]}
    if k.choice("base", legs=3, ends=2) == "legs":
        parts |= furniture.four_legs(k, half_x, half_z, seat - 0.6 * thickness, (0.018, 0.05), stretchers=0.25)
    else:
        parts |= furniture.end_supports(k, half_x, half_z, seat - 0.6 * thickness)
    if k.switch("back", 0.55):
        height = k.length("back_height", 0.28, 0.6, "y")
        parts |= furniture.open_back(k, half_x, seat - 0.4 * thickness, -half_z, height)
        if k.switch("arms", 0.4):
            parts |= furniture.open_arms(k, half_x, half_z, seat - 0.4 * thickness, height)
    return parts
