"""Sedans, hatchbacks, vans, pickups, box trucks and racing cars."""

import numpy as np

from deep3dsketch.arrays import Floats
from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.designs.primitives import (
    Parts,
    both_sides,
    box,
    curve,
    divided,
    extrude,
    lathe,
    loft,
    rounded,
    stack,
    sweep,
)
from deep3dsketch.geometry.frame import Mesh

# The ranges of: the body's height, the cabin's height, the bonnet's length, and the length behind the cabin.
_KINDS = {
    "sedan": ((0.11, 0.22), (0.09, 0.21), (0.2, 0.32), (0.1, 0.24)),
    "hatchback": ((0.13, 0.26), (0.11, 0.23), (0.18, 0.32), (0.012, 0.04)),
    "van": ((0.16, 0.3), (0.14, 0.3), (0.03, 0.24), (0.01, 0.02)),
    "pickup": ((0.11, 0.23), (0.1, 0.23), (0.1, 0.28), (0.3, 0.55)),
    "truck": ((0.12, 0.2), (0.11, 0.19), (0.02, 0.14), (0.58, 0.68)),
    "racer": ((0.08, 0.13), (0.05, 0.09), (0.28, 0.42), (0.12, 0.3)),
}


def build(k: Knobs) -> Parts:
    """The car runs from z = -0.5 to 0.5."""
    kind = k.choice("kind", sedan=4, hatchback=3, van=2, pickup=2, truck=0.8, racer=1.8)
    axes = {"body_height": "y", "cabin_height": "y", "bonnet_length": "z", "boot_length": "z"}
    sizes = zip(axes.items(), _KINDS[kind], strict=True)
    body, cabin, bonnet, boot = (k.length(name, *limits, along) for (name, along), limits in sizes)
    half_x, wheel = k.length("width", 0.37, 0.5, "x") / 2, k.length("wheel_radius", 0.06, 0.125, "yz")
    track, open_wheels = half_x, kind == "racer" and k.switch("open_wheels", 0.5)
    half_x *= k.number("body_share", 0.35, 0.6) if open_wheels else 1
    floor = k.length("clearance", 0.5 * wheel, 1.3 * wheel, "y")
    belt, screen, tail = floor + body, 0.5 - bonnet, boot - 0.5
    nose, rump = (
        k.number("nose_share", 0.4 if kind == "racer" else 0.6, 0.97),
        k.number("rump_share", 0.75, 1.0),
    )
    open_bed = kind in ("pickup", "truck")
    deck = floor + 0.6 * body if open_bed else belt
    # Each control is a place along the car, the half-width there, and the height of the top.
    start = tail if open_bed else -0.5
    controls = [
        (start, 0.88 * half_x, floor + body * rump * 0.85),
        (start + 0.012, half_x, floor + body * rump),
        (start + 0.1, half_x, belt),
        (screen - 0.02, half_x, belt),
        (0.485, half_x, floor + body * (nose + 0.03)),
        (0.5, 0.8 * half_x, floor + body * nose * 0.7),
    ]
    levels = [(z, x, (top - floor) / 2, (top + floor) / 2) for z, x, top in curve(controls)]
    parts = {"body": [stack(rounded(1, 1, k.number("body_rounding", 0.1, 0.5)), levels, "z")]}
    parts |= _cabin(k, kind, half_x * 0.95, belt - 0.25 * body, belt + cabin, tail, screen)
    if open_bed:
        parts["bed"] = [box((-half_x, half_x), (floor, deck), (-0.5, tail + 0.03), 0.005)]
        if kind == "truck":
            parts["bed"].append(
                box(
                    (-half_x - 0.005, half_x + 0.005),
                    (deck - 0.01, belt + cabin + k.length("box_rise", 0, 0.1, "y")),
                    (-0.5, tail - 0.01),
                    0.006,
                )
            )
        else:
            side = box((half_x - 0.018, half_x), (deck - 0.01, belt), (-0.5, tail + 0.03))
            parts["bed"] += [*both_sides(side), box((-half_x, half_x), (deck - 0.01, belt), (-0.5, -0.482))]
    if kind == "racer" and k.switch("spoiler", 0.6):
        y = belt + k.length("spoiler_height", 0.03, 0.09, "y")
        strut = box((0.5 * half_x, 0.5 * half_x + 0.012), (floor + 0.3 * body, y), (-0.47, -0.44))
        parts["spoiler"] = [
            *both_sides(strut),
            box((-track, track), (y - 0.006, y + 0.008), (-0.51, -0.41)),
        ]
    lamp_height = floor + 0.42 * body * nose
    parts["lights"] = both_sides(
        lathe([(0.46, 0.16 * body), (0.504, 0.16 * body)], "z", (0.55 * half_x, lamp_height, 0), 10)
    )
    outer = track + k.length("wheel_stand_out", 0.006, 0.05 if kind == "racer" else 0.018, "x")
    tyre = [
        (track - 0.07, wheel),
        (outer - 0.008, wheel),
        (outer, 0.88 * wheel),
        (outer, 0.6 * wheel),
        (outer - 0.005, 0.52 * wheel),
    ]
    axles = (
        0.5 - wheel - k.length("front_overhang", 0.03, 0.19, "z"),
        wheel - 0.5 + k.length("rear_overhang", 0.04, 0.21, "z"),
    )
    parts["wheels"] = both_sides(*(lathe(tyre, "x", (0, wheel, z), 20) for z in axles))
    if open_wheels:
        parts["axles"] = [
            sweep([(-track, wheel, z), (0, floor + 0.25 * body, z), (track, wheel, z)], 0.016) for z in axles
        ]
    return parts


def _cabin(k: Knobs, kind: str, half_x: float, low: float, roof: float, tail: float, screen: float) -> Parts:
    length, height = screen - tail, roof - low
    upright = kind in ("van", "pickup", "truck")
    rakes = height * np.array([(0.25, 0.9), (0.05, 0.25)] if upright else [(0.5, 1.6), (0.2, 1.5)])
    front = screen - k.length("screen_rake", rakes[0, 0], rakes[0, 1], "z", most=0.42 * length)
    rear = tail + k.length("rear_rake", rakes[1, 0], rakes[1, 1], "z", most=0.36 * length)
    soft = k.number("roof_rounding", 0.05, 0.9)
    corners = np.array([(tail, low), (rear, roof), (front, roof), (screen, low)])
    controls = [corners[0]]
    for before, corner, after in (corners[:3], corners[1:]):
        controls += [corner + (before - corner) * soft * 0.9, corner, corner + (after - corner) * soft * 0.49]
    line = curve([*controls, corners[3]], 2)
    line = line[np.argsort(line[:, 0], kind="stable")]
    lean = k.number("side_lean", 0.03, 0.25)

    def side(y: Floats | float) -> Floats:
        return np.asarray(half_x * (1 - lean * (y - low) / height))

    rings = np.zeros((len(line), 6, 3))
    top = np.maximum(line[:, 1], low + 0.004)
    shoulder = top - 0.12 * (top - low)
    rings[:, :3, 0] = np.stack([np.full(len(line), half_x), side(shoulder), 0.86 * side(top)], axis=1)
    rings[:, :3, 1] = np.stack([np.full(len(line), low - 0.01), shoulder, top], axis=1)
    rings[:, 3:] = rings[:, 2::-1] * (-1, 1, 1)
    rings[..., 2] = line[:, :1]
    panes: list[Mesh] = []
    sill, glazed = (
        low + 0.35 * height,
        tail + length * (0.55 if kind == "van" and k.switch("panel_van", 0.5) else 0),
    )
    first, last = max(tail + 0.5 * (rear - tail) + 0.02, glazed), screen - 0.5 * (screen - front) - 0.02
    for start, end in divided(
        first,
        last,
        k.count("windows", *((1, 2) if kind in ("pickup", "truck", "racer") else (2, 3 + (kind == "van")))),
        0.02,
    ):
        places = np.linspace(start, end, 4)
        heads = np.maximum(low + 0.84 * (np.interp(places, *line.T) - low), sill + 0.004)
        pane = extrude([(start, sill), (end, sill), *zip(places[::-1], heads[::-1], strict=True)], (-0.02, 0.005))
        pane.vertices[:, 0] += side(pane.vertices[:, 1])
        panes.append(pane)
    screens = []
    for slope in (line[line[:, 0] >= front], line[line[:, 0] <= rear][::-1]):
        levels = np.linspace(sill, low + 0.8 * (slope[:, 1].max() - low), 3)
        if levels[-1] > sill + 0.01:
            places = np.interp(levels, slope[::-1, 1], slope[::-1, 0])
            screens.append(
                sweep(np.stack([0 * levels, levels, places], axis=1), 0.006, 4, 0.78 * float(side(roof)) / 0.006)
            )
    return {"cabin": [loft(rings)], "windows": both_sides(*panes)} | ({"windscreens": screens} if screens else {})
