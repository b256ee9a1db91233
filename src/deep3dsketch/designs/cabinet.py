"""Wardrobes, chests of drawers, sideboards and bookcases."""

from deep3dsketch.designs import furniture
from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.designs.primitives import Parts, Span, both_sides, box, divided, lathe, mirrored, turned
from deep3dsketch.geometry.frame import Mesh

_WALL = 0.022


def build(k: Knobs) -> Parts:
    half_x, half_z = k.length("width", 0.42, 2.0, "x") / 2, k.length("depth", 0.28, 0.68, "z") / 2
    lift = k.length("leg_height", 0.04, 0.22, "y") if k.switch("on_legs", 0.4) else 0.0
    top = lift + k.length("height", 0.4, 2.2, "y")
    parts: Parts = {"body": [], "fronts": [], "handles": []}
    lower = k.choice("lower_front", doors=5, drawers=4, shelves=1.3)
    if k.switch("two_tiers", 0.4 if top - lift > 0.7 else 0.05):
        split = lift + (top - lift) * k.number("tier_share", 0.25, 0.8)
        tiers = {
            "lower": (lower, (lift, split + 0.005)),
            "upper": (k.choice("upper_front", doors=3, drawers=2, shelves=2), (split, top)),
        }
    else:
        tiers = {"lower": (lower, (lift, top))}
    for name, (front, span) in tiers.items():
        if front == "shelves":
            parts["body"] += _shelves(k, name, half_x, half_z, span)
        elif front == "doors" and len(tiers) == 1 and k.switch("open_doors", 0.2):
            parts["body"] += _shelves(k, name, half_x, half_z, span)
            _hang_open(k, parts, half_x, half_z, span)
        else:
            parts["body"].append(box((-half_x, half_x), span, (-half_z, half_z), 0.004))
            _close_with(k, parts, name, front, half_x, half_z, span)
    if k.switch("overhang", 0.4):
        lip = k.length("overhang_size", 0.01, 0.045, "xz")
        parts["top"] = [box((-half_x - lip, half_x + lip), (top - 0.005, top + 0.03), (-half_z, half_z + lip), 0.006)]
    if lift:
        parts["legs"] = furniture.feet(k, half_x, half_z, lift - 0.005)
    return parts


def _fitting(k: Knobs, name: str, length: float, least: float, most: float) -> int:
    """A count that usually divides `length` into steps of a sensible size."""
    return int(k.choice(name, **{str(n): 1 / n if least <= length / n <= most else 0.02 / n**2 for n in range(1, 7)}))


def _shelves(k: Knobs, tier: str, half_x: float, half_z: float, span: Span) -> list[Mesh]:
    count = _fitting(k, f"{tier}_shelves", span[1] - span[0], 0.2, 0.55)
    across, depth = (-half_x + 0.005, half_x - 0.005), (-half_z + 0.002, half_z - 0.002)
    heights = [span[0] + (span[1] - span[0] - _WALL) * i / count for i in range(count + 1)]
    walls = [
        *both_sides(box((half_x - _WALL, half_x), span, (-half_z, half_z))),
        box(across, span, (-half_z, _WALL - half_z)),
    ]
    return walls + [box(across, (y, y + _WALL), depth) for y in heights]


def _hang_open(k: Knobs, parts: Parts, half_x: float, half_z: float, span: Span) -> None:
    """Two doors, of which one may stay shut."""
    hinge, up = (half_x - _WALL / 2, 0.0, half_z - 0.004), (span[0] + 0.008, span[1] - 0.008)
    door = box((0.004, half_x - 0.002), up, (half_z - 0.018, half_z + 0.012))
    knob = _knob(0.07, sum(up) / 2, half_z + 0.012)
    swing, side = k.angle("door_swing", 80, 170), k.choice("open_side", both=4, left=1, right=1)
    for part, piece in (("fronts", door), ("handles", knob)):
        opened = turned(piece, "y", swing, hinge)
        parts[part] += [piece if side == "right" else opened, mirrored(piece if side == "left" else opened)]


def _knob(x: float, y: float, face: float) -> Mesh:
    return lathe([(face - 0.005, 0.01), (face + 0.02, 0.021), (face + 0.03, 0.013)], "z", (x, y, 0), 8)


def _close_with(k: Knobs, parts: Parts, tier: str, front: str, half_x: float, half_z: float, span: Span) -> None:
    margin, doors = k.length("frame_width", 0.008, 0.07, "x"), front == "doors"
    columns = _fitting(k, f"{tier}_columns", 2 * half_x, *((0.25, 0.75) if doors else (0.4, 1.5)))
    rows = 1 if doors else _fitting(k, f"{tier}_drawers", span[1] - span[0], 0.15, 0.42)
    face, knobs = half_z + 0.016, k.switch("knobs", 0.55)
    for column, across in enumerate(divided(margin - half_x, half_x - margin, columns, margin + 0.004)):
        for up in divided(span[0] + margin, span[1] - margin, rows, margin + 0.004):
            parts["fronts"].append(box(across, up, (half_z - 0.02, face)))
            x = (across[0] + 0.05 if column % 2 else across[1] - 0.05) if doors else sum(across) / 2
            y = up[0] + (up[1] - up[0]) * (0.5 + k.number("handle_height", -0.35, 0.35) if doors else 0.5)
            if knobs:
                parts["handles"].append(_knob(x, y, face))
            else:
                wide, tall = (0.009, 0.07) if doors else (0.07, 0.009)
                parts["handles"].append(box((x - wide, x + wide), (y - tall, y + tall), (face - 0.005, face + 0.025)))
