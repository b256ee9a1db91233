"""Dining, coffee and side tables, and desks."""

from deep3dsketch.designs import furniture
from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.designs.primitives import Parts, both_sides, box, circle, divided, lathe, rounded, slab
from deep3dsketch.geometry.frame import bounds


def build(k: Knobs) -> Parts:
    shape = k.choice("top_shape", oblong=7, round=2, oval=0.7)
    depth = k.length("depth", 0.45, 1.15, "z")
    length = depth if shape == "round" else k.length("length", 0.85 * depth, 2.8 * depth, "x", least=depth, most=2.5)
    half_x, half_z = length / 2, depth / 2
    height, thickness = k.length("height", 0.35, 1.1, "y", most=0.8), k.length("top_thickness", 0.02, 0.11, "y")
    outline = (
        rounded(half_x, half_z, k.length("top_rounding", 0.003, 0.07, "xz"))
        if shape == "oblong"
        else circle(40) * (half_x, half_z)
    )
    parts = {"top": [slab(outline, (height - thickness, height), 0.2 * thickness)]}
    under, oblong = height - 0.6 * thickness, shape == "oblong"
    base = k.choice("base", legs=6, ends=2 * oblong, desk=1.0 * oblong, pedestal=0.4 if oblong else 6)
    if base == "pedestal":
        return parts | furniture.pedestal(k, half_z, under)
    if base == "ends":
        return parts | furniture.end_supports(k, half_x, half_z, under)
    if base == "desk":
        return parts | _desk(k, half_x - 0.01, half_z - 0.02, under)
    reach = 1.0 if oblong else 0.7
    parts |= furniture.four_legs(k, half_x * reach, half_z * reach, under, (0.013, 0.068), stretchers=0.15)
    if oblong and "apron" in parts and k.switch("apron_drawers", 0.35):
        low, high = bounds(parts["apron"][0].vertices)
        up = low[1] + 0.012, max(height - thickness - 0.008, low[1] + 0.025)
        for across in divided(0.8 * low[0], 0.8 * high[0], k.count("apron_drawer_count", 1, 3), 0.04):
            knob = lathe([(0, 0.012), (0.035, 0.016)], "z", (sum(across) / 2, sum(up) / 2, high[2]), 8)
            parts.setdefault("drawers", []).extend([box(across, up, (high[2] - 0.01, high[2] + 0.012)), knob])
    if k.switch("shelf", 0.15):
        x, _, z = parts["legs"][0].vertices.mean(axis=0)
        parts["shelf"] = [box((-x - 0.01, x + 0.01), (0.35 * under, 0.35 * under + 0.025), (-z - 0.01, z + 0.01))]
    return parts


def _desk(k: Knobs, half_x: float, half_z: float, top: float) -> Parts:
    inner = half_x - k.length("drawer_width", 0.4 * half_x, 0.7 * half_x, "x")
    unit = [box((inner, half_x), (0, top), (-half_z, half_z))]
    for span in divided(0.04, top - 0.04, k.count("drawers", 2, 4), 0.015):
        unit.append(box((inner + 0.015, half_x - 0.015), span, (half_z - 0.01, half_z + 0.014)))
    if k.switch("two_units", 0.4):
        return {"drawers": both_sides(*unit)}
    return {"drawers": unit, "supports": [box((-half_x, 0.03 - half_x), (0, top), (-half_z, half_z))]}
