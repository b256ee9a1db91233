"""Sailing boats, ships, motor boats, canoes and submarines."""

import numpy as np

from deep3dsketch.arrays import Floats
from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.designs.primitives import (
    Parts,
    both_sides,
    box,
    circle,
    curve,
    extrude,
    lathe,
    loft,
    rounded,
    spaced,
    stack,
    sweep,
    turned,
)
from deep3dsketch.geometry.frame import Mesh


def build(k: Knobs) -> Parts:
    """The hull runs from z = -0.5 to 0.5."""
    kind = k.choice("kind", sailing=3.5, ship=2.5, motor=2.2, canoe=1.6, submarine=1.2)
    if kind == "submarine":
        return _submarine(k)
    half_x = k.length("beam", *{"ship": (0.14, 0.3), "canoe": (0.17, 0.4)}.get(kind, (0.24, 0.4)), "x") / 2
    deck = k.length("hull_height", 0.08, 0.18 if kind == "canoe" else 0.28, "y")
    parts = {"hull": [_hull(k, half_x, deck, hollow=kind == "canoe")]}
    if kind == "canoe":
        if k.switch("thwarts", 0.6):
            places = spaced(-0.3, 0.25, k.count("thwart_count", 2, 3))
            parts["thwarts"] = [thwart(parts["hull"][0], z, 0.05) for z in places]
        return parts
    if kind == "sailing":
        return parts | _rig(k, deck)
    tiers = k.count("decks", 1, 4 if kind == "ship" else 2)
    length, middle = (
        k.length("cabin_length", 0.2, 0.7 if kind == "ship" else 0.45, "z"),
        k.length("cabin_place", -0.13, 0.02, "z"),
    )
    step = k.length("deck_height", 0.04, 0.19 / tiers**0.5, "y")
    rake = k.number("cabin_rake", 0, 0.25 if kind == "ship" else 1.2, most=0.5 * length / step)
    funnels = k.count("funnel_count", 1, 3) if kind == "ship" and k.switch("funnels", 0.8) else 0
    shrink = k.number("deck_shrink", 0.6, 0.88, used=max(tiers, funnels) > 1)
    parts["cabin"], top = [], deck
    for tier in range(tiers):
        outline = rounded(half_x * (0.68 - 0.09 * tier), length / 2, 0.015)
        cut = min(rake * step / length, 0.5)
        levels = [(top - 0.03, 1, 1, 0), (top + step, 0.94, 1 - cut, -cut * length / 2)]
        parts["cabin"].append(stack(outline, levels, at=(0, 0, middle)))
        top, middle, length = (
            top + step,
            middle - cut * length / 2,
            length * (1 - cut) * shrink,
        )
    if funnels:
        height = k.length("funnel_height", 0.05, 0.18, "y")
        radius = min(0.4 * length / funnels, 0.36 * half_x)
        levels = [
            (top - 0.02, radius, radius, 0),
            (top + height, radius, radius, -height * k.number("funnel_rake", 0, 0.25)),
        ]
        parts["funnels"] = [
            stack(circle(12), levels, at=(0, 0, z)) for z in spaced(middle - length / 2, middle + length / 2, funnels)
        ]
    elif k.switch("mast", 0.3):
        parts["mast"] = [
            sweep([(0, deck, middle), (0, top + k.length("mast_height", 0.06, 0.25, "y"), middle)], 0.006, 6)
        ]
    if kind == "motor" and k.switch("outboard", 0.4):
        parts["motor"] = [
            box((-0.035, 0.035), (0.75 * deck, deck + 0.06), (-0.55, -0.46), 0.015),
            box((-0.008, 0.008), (0, deck), (-0.54, -0.51)),
        ]
    return parts


def thwart(hull: Mesh, z: float, width: float) -> Mesh:
    """A board across a hollow hull, just under its gunwale, and within its skin."""
    triangles = hull.vertices[hull.faces]
    starts, ends = triangles.reshape(-1, 3), np.roll(triangles, 1, axis=1).reshape(-1, 3)
    rings = []
    for place in (z - width / 2, z + width / 2):
        crossing = (starts[:, 2] <= place) != (ends[:, 2] <= place)
        here, there = starts[crossing], ends[crossing]
        x, y, _ = (here + (there - here) * (place - here[:, 2:]) / (there - here)[:, 2:]).T
        half, depth = x.max(), np.ptp(y)
        top, low = y.max() - 0.12 * depth, y.max() - 0.4 * depth
        rings.append([(share * half, up, place) for share, up in ((0.92, top), (-0.92, top), (-0.8, low), (0.8, low))])
    return loft(np.array(rings))


def _hull(k: Knobs, half_x: float, deck: float, *, hollow: bool) -> Mesh:
    """Lofted from the keel up, through waterlines that widen and lengthen."""
    stern = k.number("stern_width", 0.04 if hollow else 0.35, 0.95)
    plan = curve([(-0.5, stern), (-0.25, 1.03), (0.15 + k.number("bow_fullness", 0, 0.2), 1.03), (0.5, 0.03)], 4)
    plan = np.concatenate([plan, plan[::-1] * (1, -1)])
    bow, aft = k.number("bow_rake", 0.04, 0.26), k.number("stern_rake", 0.01, 0.2)
    raised = hollow and k.switch("raised_ends", 0.4)
    sheer = k.number("sheer", 0.0, 0.45, used=not raised) * deck * (plan[:, 0] * 2 + 0.25) ** 2 / 1.5
    if raised:
        sheer = k.length("end_rise", 0.3 * deck, 1.3 * deck, "y") * np.abs(plan[:, 0] * 2) ** 3
    bulge = k.number("bilge", 0.9, 2.8)

    def waterline(share: float, inset: float = 0.0) -> Floats:
        missing = (1 - share) ** bulge
        z = plan[:, 0] * (1 - (bow + aft) * missing - 3 * inset) + (aft - bow) * missing / 2
        x = plan[:, 1] * (half_x * (1 - 0.62 * missing) - inset)
        return np.stack([x, share * deck + sheer * share**2, z], axis=1)

    rings = [waterline(share) for share in (0, 0.2, 0.55, 1)]
    # The floor is level, so it must be no wider than the waterline that the rising bow brings up to it.
    floor = 0.3 if hollow else 0.92
    inner = *((1, 0.55) if hollow else (1,)), floor / (1 + floor * sheer.max() / deck)
    rings += [waterline(share, min(0.022, 0.28 * half_x)) for share in inner]
    rings[-1][:, 1] = floor * deck
    return loft(np.array(rings))


def _rig(k: Knobs, deck: float) -> Parts:
    style = k.choice("rig", sloop=5, single=3, square=1.3)
    height, foot = (
        k.length("mast_height", 0.5, 1.2 if style != "square" else 0.75, "y"),
        deck + k.length("boom_height", 0.05, 0.15, "y"),
    )
    top = foot + height
    places = (
        spaced(-0.38, 0.38, k.count("masts", 1, 3)) if style == "square" else [k.length("mast_place", -0.05, 0.18, "z")]
    )
    parts: Parts = {
        "masts": [sweep([(0, 0.5 * deck, z), (0, top + 0.04, z)], [0.013, 0.009]) for z in places],
        "sails": [],
    }
    if style == "square":
        half = k.length("sail_width", 0.32, 0.56, "x") / 2
        for z in places:
            for low, high, share in ((foot, foot + 0.5 * height, 1), (foot + 0.55 * height, top, 0.75)):
                belly = curve([(0, low, z), (0, (low + high) / 2, z + 0.11), (0, high, z)])
                parts["sails"].append(sweep(belly, 0.006, 4, half * share / 0.006))
        return parts
    mast, roach = places[0], k.number("sail_curve", -0.03, 0.14)

    def sail(reach: float, head: float) -> Mesh:
        leech = curve([(mast + reach, foot), (mast + reach * (0.5 + 2 * roach), (foot + head) / 2), (mast, head)], 4)
        return extrude([(mast, foot), *leech], (-0.006, 0.006))

    boom = k.length("boom_length", 0.33, 0.6, "z")
    swing = k.angle("sail_swing", -12, 12)
    main = [sail(-boom, top), sweep([(0, foot, mast), (0, foot, mast - boom - 0.02)], 0.01)]
    parts["sails"] = [turned(piece, "y", swing, (0, 0, mast)) for piece in main]
    if style == "sloop":
        parts["sails"].append(
            sail(
                k.length("jib_length", 0.6 * (0.5 - mast), 0.5 - mast, "z"),
                foot + k.length("jib_height", 0.65 * height, height, "y"),
            )
        )
    if k.switch("flag", 0.25):
        parts["flag"] = [extrude([(mast, top - 0.02), (mast, top + 0.06), (mast - 0.13, top + 0.02)], (-0.005, 0.005))]
    return parts


def _submarine(k: Knobs) -> Parts:
    radius, taper = k.length("radius", 0.06, 0.22, "xy"), k.length("tail_length", 0.15, 0.4, "z")
    profile = curve(
        [(-0.5, 0.1 * radius), (taper - 0.5, radius), (0.2, radius), (0.49, radius), (0.5, 0.08 * radius)], 4
    )
    half, z = k.length("tower_length", 0.12, 0.3, "z") / 2, k.length("tower_place", -0.05, 0.15, "z")
    top = radius + k.length("tower_height", 0.05, 0.13, "y")
    tower = stack(rounded(0.4 * radius, half, 0.03), [(0, 1), (top, 0.85)], at=(0, 0, z))
    fin = extrude([(-0.34, 0), (-0.44, 0.9 * radius + 0.02), (-0.5, 0.9 * radius + 0.02), (-0.48, 0)], (-0.007, 0.007))
    parts = {
        "hull": [lathe(profile, "z", sides=16)],
        "tower": [tower],
        "fins": [*both_sides(fin, axis="y"), *both_sides(turned(fin, "z", 90))],
    }
    if k.switch("portholes", 0.45):
        size = min(0.3 * radius, 0.035)
        rim = [(0.5 * radius, size), (1.03 * radius, size), (radius, 0.75 * size)]
        places = spaced(0.9 * taper - 0.45, 0.34, k.count("porthole_count", 3, 5))
        parts["portholes"] = both_sides(*(lathe(rim, "x", (0, 0, place), 10) for place in places))
    if k.switch("periscope", 0.7):
        eye = top + k.length("periscope_height", 0.05, 0.15, "y")
        parts["periscope"] = [
            sweep(curve([(0, top - 0.02, z), (0, eye - 0.03, z), (0, eye, z), (0, eye, z + 0.05)]), 0.01)
        ]
    return parts
