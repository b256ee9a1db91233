"""Airliners, fighters and propeller planes."""

import numpy as np

from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.designs.primitives import (
    Parts,
    around,
    both_sides,
    circle,
    curve,
    lathe,
    moved,
    spaced,
    stack,
    sweep,
    turned,
)
from deep3dsketch.geometry.frame import Mesh

# The ranges of: the fuselage's radius, a wing's span, its chord at the root, and its tip's sweep back.
_KINDS = {
    "airliner": ((0.042, 0.12), (0.28, 0.6), (0.13, 0.3), (0.05, 0.4)),
    "fighter": ((0.04, 0.065), (0.25, 0.42), (0.28, 0.5), (0.1, 0.25)),
    "propeller": ((0.06, 0.11), (0.42, 0.72), (0.16, 0.26), (0.001, 0.05)),
}
# Blunt at both edges, so that they print.
AEROFOIL = np.array([(1, 0.5), (0.5, 1), (-0.2, 0.9), (-1, 0.55), (-1, -0.55), (-0.2, -0.8), (0.5, -0.9), (1, -0.5)])


def build(k: Knobs) -> Parts:
    """The fuselage runs from z = -0.5 to 0.5."""
    kind = k.choice("kind", airliner=5, fighter=2, propeller=3)
    sizes = zip({"radius": "xy", "span": "x", "chord": "z", "sweep": "z"}.items(), _KINDS[kind], strict=True)
    radius, span, chord, back = (k.length(name, *limits, along) for (name, along), limits in sizes)
    nose = k.length(
        "nose_length", *{"airliner": (0.08, 0.2), "fighter": (0.25, 0.4), "propeller": (0.05, 0.12)}[kind], "z"
    )
    tail = k.length("tail_length", 0.45 if kind == "propeller" else 0.2, 0.65 if kind == "propeller" else 0.4, "z")
    end = radius * (0.65 if kind == "fighter" else 0.22)
    rise = (radius - end) * k.number("tail_rise", 0, 0.9)
    tip = 0.45 if kind == "fighter" else 0.8
    controls = [
        (-0.5, end, rise),
        (tail - 0.5, radius, 0),
        (tail - 0.45, radius, 0),
        (0.5 - nose, radius, 0),
        (0.5 - 0.3 * nose * (1.6 if kind == "fighter" else 0.5), tip * radius, -0.1 * radius),
        (0.5, 0.1 * radius, -0.2 * radius),
    ]
    controls.sort()
    parts = {"fuselage": [stack(circle(14), [(z, 0.92 * r, r, y) for z, r, y in curve(controls)], "z")]}
    place = k.length(
        "wing_place", *{"airliner": (-0.04, 0.14), "fighter": (-0.16, -0.02), "propeller": (0.1, 0.24)}[kind], "z"
    )
    level = radius * (0.75 if kind == "propeller" and k.switch("high_wing", 0.4) else -0.4)
    dihedral = k.angle("dihedral", -1, 8)
    wing = _wing(
        span,
        chord,
        k.number("wing_taper", 0.45 if kind == "propeller" else 0.15, 0.9 if kind == "propeller" else 0.5),
        back,
    )
    parts["wings"] = both_sides(moved(turned(wing, "z", dihedral), y=level, z=place))
    if kind == "propeller" and level < 0 and k.switch("biplane", 0.3):
        upper = radius + k.length("upper_wing_height", 0.04, 0.11, "y")
        lift = 0.6 * span * np.tan(np.radians(dihedral))
        strut = sweep([(0.6 * span, y + lift, place - 0.6 * back) for y in (level, upper)], 0.007, 6)
        parts["wings"] += both_sides(moved(turned(wing, "z", dihedral), y=upper, z=place), strut)
    small = k.length("tail_chord", 0.1, 0.19, "z")
    fin_height, rake = radius + k.length("fin_height", 0.06, 0.23, "y"), k.length("fin_sweep", 0.02, 0.12, "z")
    fin = moved(turned(_wing(fin_height, 1.25 * small, 0.45, rake), "z", 90), y=0.6 * rise, z=0.65 * small - 0.48)
    twin = kind == "fighter" and k.switch("twin_fins", 0.4)
    parts["fin"] = both_sides(moved(turned(fin, "z", -15), x=0.4 * radius)) if twin else [fin]
    stabiliser = _wing(k.length("tail_span", 0.28 * span, 0.48 * span, "x"), small, 0.5, 0.35 * back)
    parts["tailplane"] = both_sides(moved(stabiliser, y=0.8 * rise, z=0.55 * small - 0.49))
    if kind == "airliner" and k.switch("engines", 0.65):
        size = k.length("engine_radius", 0.02, 0.034, "xy")
        pod = [(-0.06, 0.5 * size), (0, size), (0.06, size), (0.06, 0.8 * size), (0.04, 0.7 * size)]
        shares = (0.38, 0.65)[: k.count("engines_a_wing", 1, 2)]
        spots = [
            (
                s * span,
                level + s * span * np.tan(np.radians(dihedral)) - 0.8 * size,
                place - s * back + 0.25 * chord,
            )
            for s in shares
        ]
        parts["engines"] = both_sides(*(lathe(pod, "z", spot, 10) for spot in spots))
    if kind == "airliner" and k.switch("windows", 0.45):
        places = spaced(0.9 * tail - 0.5, 0.5 - nose, int(k.choice("window_count", **{"5": 1, "8": 1})))
        pane = [(0.6 * radius, 0.17 * radius), (0.88 * radius + 0.004, 0.17 * radius)]
        parts["windows"] = both_sides(*(lathe(pane, "x", (0, 0.3 * radius, z), 8) for z in places))
    if kind != "airliner":
        bubble = curve([(-0.13, 0.05), (-0.06, 0.9), (0.06, 1.0), (0.1, 0.05)]) * (1, 0.62 * radius)
        parts["canopy"] = [lathe(bubble, "z", (0, 0.75 * radius, 0.2 if kind == "fighter" else 0.14), 10)]
    if kind == "propeller":
        hub = 0.0, -0.2 * radius, 0.495
        blade = sweep([hub, (0, hub[1] + k.length("blade_length", 0.11, 0.19, "xy"), hub[2])], [0.006, 0.005], 6, 3)
        parts["propeller"] = [
            *around(blade, k.count("blades", 2, 3), "z", hub),
            lathe([(-0.02, 0.025), (0.04, 0.004)], "z", hub, 8),
        ]
        if k.switch("wheels", 0.5):
            axle = 1.3 * radius, -radius - 0.08, 0.24
            parts["wheels"] = both_sides(
                sweep([(0, 0, 0.24), axle], 0.008, 6), lathe([(-0.012, 0.035), (0.012, 0.035)], "x", axle, 10)
            )
    return parts


def _wing(span: float, chord: float, taper: float, back: float) -> Mesh:
    """Reaches from the origin along +x, with a rounded tip."""
    shares = np.array([0, 0.9, 0.97, 1])
    chords = chord * (1 + (taper - 1) * shares) * (1, 1, 0.8, 0.4)
    wing = stack(AEROFOIL, np.stack([shares * span, chords / 2, np.maximum(0.055 * chords, 0.008)], axis=1), "x")
    wing.vertices[:, 2] -= back * wing.vertices[:, 0] / span
    return wing
