"""Smartphones, phones with keys, and desk telephones."""

import math

from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.designs.primitives import (
    Parts,
    both_sides,
    box,
    curve,
    divided,
    lathe,
    moved,
    rounded,
    slab,
    stack,
    sweep,
    turned,
)


def build(k: Knobs) -> Parts:
    kind = k.choice("kind", smart=4, keys=5, desk=1.2)
    if kind == "desk":
        return _desk(k)
    half_y = k.length("height", 1.65, 2.2 if kind == "smart" else 2.8, "y") / 2
    half_z = (k.length("thickness", 0.1, 0.2, "z") if kind == "smart" else k.length("thickness", 0.18, 0.45, "z")) / 2
    corner, margin = k.length("corner", 0.05, 0.28, "xy"), k.length("bezel", 0.06, 0.14, "xy")
    parts = {"case": [slab(rounded(0.5, half_y, corner, 5), (-half_z, half_z), 0.04, "z")]}
    face, across = (half_z - 0.02, half_z + 0.018), (margin - 0.5, 0.5 - margin)
    top = half_y - k.length("brow", 0.08, 0.3, "y", least=0.5 * corner)
    if kind == "smart":
        chin = k.length("chin", 0.1, 0.35, "y")
        parts["screen"] = [box(across, (chin - half_y, top), face)]
        if chin > 0.2:
            parts["keys"] = [lathe([(z, 0.06) for z in face], "z", (0, chin / 2 - half_y, 0), 12)]
        return parts
    split = top - 2 * half_y * k.number("screen_share", 0.2, 0.45)
    parts["screen"] = [box(across, (split, top), face)]
    gap = k.length("key_gap", 0.03, 0.11, "xy")
    rows = divided(0.06 + 0.4 * corner - half_y, split - 0.05, k.count("key_rows", 3, 5), gap)
    parts["keys"] = [box(x, y, (face[0], face[1] + 0.015)) for x in divided(*across, 3, gap) for y in rows]
    if k.switch("aerial", 0.4):
        profile = [(half_y - 0.2, 0.055), (half_y + k.length("aerial_height", 0.2, 0.8, "y"), 0.04)]
        parts["aerial"] = [lathe(profile, at=(0.3 if k.switch("aerial_on_right", 0.6) else -0.3, 0, 0), sides=8)]
    return parts


def _desk(k: Knobs) -> Parts:
    half_z, height = k.length("depth", 0.8, 1.25, "z") / 2, k.length("height", 0.3, 0.6, "y")
    narrow = k.number("top_share", 0.55, 0.85)
    case = stack(rounded(0.5, half_z, 0.1), [(0, 1, 1, 0), (0.1, 1, 1, 0), (height, narrow, 0.4, -0.4 * half_z)])
    z, reach, y = -0.4 * half_z, k.length("handset_reach", 0.42, 0.58, "x"), height + 0.06
    grip = sweep(curve([(-reach, y - 0.03, z), (-0.3, y + 0.04, z), (0.3, y + 0.04, z), (reach, y - 0.03, z)]), 0.06)
    cup = lathe([(y - 0.17, 0.14), (y - 0.08, 0.14), (y + 0.02, 0.06)], at=(reach, 0, z), sides=12)
    cradle = box((0.12, 0.2), (height - 0.02, y + 0.02), (z - 0.05, z + 0.05))
    slope = math.degrees(math.atan2(height - 0.1, half_z))
    dial = turned(lathe([(-0.04, 0.2), (0.03, 0.2), (0.035, 0.08)], sides=16), "x", slope)
    return {
        "case": [case, *both_sides(cradle)],
        "handset": [grip, *both_sides(cup)],
        "dial": [moved(dial, y=(height + 0.1) / 2, z=half_z / 2)],
    }
