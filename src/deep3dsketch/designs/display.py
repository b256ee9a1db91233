"""Monitors, flat televisions and tube televisions."""

import numpy as np

from deep3dsketch.designs import furniture
from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.designs.primitives import (
    Parts,
    both_sides,
    box,
    circle,
    lathe,
    loft,
    moved,
    rounded,
    slab,
    spaced,
    stack,
    sweep,
)


def build(k: Knobs) -> Parts:
    """The case is 1 wide."""
    tube = k.switch("tube", 0.3)
    half_y = k.length("height", 0.62 if tube else 0.54, 0.9, "y") / 2
    depth = k.length("depth", 0.4, 0.85, "z") if tube else k.length("depth", 0.03, 0.12, "z")
    stand = k.choice("stand", column=0.7 if tube else 6, feet=1.3, none=3 if tube else 0.6)
    lift = 0.0 if stand == "none" else k.length("stand_height", 0.04, 0.26, "y")
    bezel = k.length("bezel", 0.04 if tube else 0.015, 0.09 if tube else 0.06, "xy")
    dials = 0.16 * (tube and k.switch("dials", 0.5))
    rear = k.number("rear_share", 0.55, 1.0) if tube else 0.95
    outline = rounded(0.5, half_y, k.length("corner", 0.006, 0.08 if tube else 0.04, "xy"))
    chin = k.length("chin", 0, 0.03, "y")
    screen = outline * ((0.5 - bezel - dials / 2) / 0.5, (half_y - bezel - chin) / half_y) + (
        -dials / 2,
        chin,
    )
    case = stack(outline, [(-depth, rear), (-0.4 * depth, 1), (0, 1)], "z").vertices.reshape(3, -1, 3)
    recess = stack(screen, [(0, 1), (-0.012, 0.99)], "z").vertices.reshape(2, -1, 3)
    middle = lift + half_y
    parts = {"case": [moved(loft(np.concatenate([case, recess])), y=middle, z=depth / 2)]}
    if dials:
        heights = spaced(middle - 0.5 * half_y, middle + 0.8 * half_y, k.count("dial_count", 2, 3))
        parts["dials"] = [
            lathe([(-0.01, 0.04), (0.025, 0.035)], "z", (0.42 - bezel / 2, y, depth / 2), 10) for y in heights
        ]
    if tube and k.switch("aerial", 0.45):
        top, tip = (
            middle + half_y,
            (k.length("aerial_spread", 0.1, 0.35, "x"), k.length("aerial_height", 0.2, 0.5, "y")),
        )
        parts["aerial"] = both_sides(
            sweep([(0, top - 0.03, 0.15 * depth), (tip[0], top + tip[1], 0.15 * depth)], 0.009, 6)
        )
    if stand == "column":
        half_x, half_z = (
            k.length("foot_width", 0.28, 0.72, "x") / 2,
            k.length("foot_depth", 0.2, 0.38, "z", least=0.7 * depth) / 2,
        )
        foot = circle(20) * (half_x, half_z) if k.switch("round_foot", 0.5) else rounded(half_x, half_z, 0.02)
        neck = k.length("neck_width", 0.06, 0.24, "x") / 2
        column = box((-neck, neck), (0.01, middle), (-0.5 * depth - 0.02, 0) if not tube else (-neck, neck))
        shift = 0 if tube else half_z * k.number("foot_shift", -0.55, 0.25) - 0.2 * depth
        parts["stand"] = [slab(foot, (0, k.length("foot_height", 0.015, 0.035, "y")), 0.006, at=(0, 0, shift)), column]
    elif stand == "feet" and tube:
        parts["stand"] = furniture.feet(k, 0.45 * rear, 0.42 * depth, lift + half_y * (1 - rear))
    elif stand == "feet":
        x = k.length("foot_spread", 0.25, 0.42, "x")
        parts["stand"] = both_sides(
            *both_sides(sweep([(x, lift + 0.02, 0), (x + 0.03, 0.01, 0.13)], 0.011, 4), axis="z")
        )
    return parts
