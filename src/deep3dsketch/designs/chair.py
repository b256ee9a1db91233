"""Dining chairs, office chairs, stools and armchairs."""

from deep3dsketch.designs import furniture
from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.designs.primitives import Parts, both_sides, box, curve, rounded, roundest, slab, sweep, turned


def build(k: Knobs) -> Parts:
    kind = k.choice("kind", framed=6, shell=1.6, armchair=3, stool=0.5)
    if kind == "armchair":
        return furniture.upholstered(k, k.length("width", 0.65, 1.1, "x") / 2, seats=1)
    half_x, half_z = k.length("width", 0.36, 0.64, "x") / 2, k.length("depth", 0.38, 0.54, "z") / 2
    seat, thickness = k.length("seat_height", 0.3, 0.7, "y"), k.length("seat_thickness", 0.025, 0.12, "y")
    corner = k.length("seat_rounding", 0.005, 0.025 if kind == "framed" else 0.3, "xz", most=min(half_x, half_z))
    parts = {"seat": [slab(rounded(half_x, half_z, corner, 5), (seat - thickness, seat), 0.3 * thickness)]}
    top, inset = seat - 0.5 * thickness, 0.3 * min(corner, half_x, half_z)
    base = k.choice("base", legs=10 if kind != "shell" else 5, sled=0.8, pedestal=0.3 if kind == "framed" else 3)
    if base == "legs":
        parts |= furniture.four_legs(k, half_x - inset, half_z - inset, top, (0.011, 0.042), stretchers=0.35)
    elif base == "pedestal":
        parts |= furniture.pedestal(k, 1.3 * half_x, top)
    else:
        x, z, radius = half_x - inset - 0.015, half_z - inset - 0.015, k.length("tube_radius", 0.009, 0.018)
        corners = [
            (top, z),
            (0.1, z),
            (radius, z),
            (radius, z - 0.1),
            (radius, 0.1 - z),
            (radius, -z),
            (0.1, -z),
            (top, -z),
        ]
        used = corners[:6] if k.switch("cantilever", 0.4) else corners
        parts["legs"] = both_sides(sweep(curve([(x, *corner) for corner in used]), radius))
    if kind == "stool":
        return parts
    height = k.length("back_height", 0.25, 0.88, "y")
    if kind == "framed":
        parts |= furniture.open_back(k, half_x, seat, -half_z, height)
        if k.switch("arms", 0.4):
            parts |= furniture.open_arms(k, half_x, half_z, seat, height)
        return parts
    low = seat + k.length("back_gap", -0.3 * height, 0.45 * height, "y", least=-0.03 * height)
    rear = -half_z + 0.01
    halves = k.length("back_width", 1.5 * half_x, 2.04 * half_x, "x") / 2, (seat + height - low) / 2
    outline = rounded(*halves, k.length("back_rounding", 0.03, 0.2, "xy", most=roundest(*halves)), 5)
    pad = slab(
        outline,
        (rear - 0.5 * thickness, rear + 0.5 * thickness),
        0.3 * thickness,
        "z",
        (0, (low + seat + height) / 2, 0),
    )
    spine = box((-0.035, 0.035), (top - 0.005, low + 0.1), (rear - 0.022, rear + 0.012))
    parts["back"] = [turned(piece, "x", -k.angle("back_lean", 0, 16), (0, seat, rear)) for piece in (pad, spine)]
    if k.switch("arms", 0.5):
        y = seat + k.length("arm_height", 0.15, 0.25, "y")
        post = sweep(curve([(half_x - 0.05, top, 0), (half_x + 0.03, top, 0), (half_x + 0.03, y, 0)]), 0.013)
        parts["arms"] = both_sides(
            post, box((half_x, half_x + 0.06), (y - 0.015, y + 0.015), (-0.6 * half_z, 0.6 * half_z), 0.01)
        )
    return parts
