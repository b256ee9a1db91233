"""Box, tower and round speakers, stereos and horns."""

from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.designs.primitives import (
    Parts,
    both_sides,
    box,
    circle,
    curve,
    lathe,
    rounded,
    roundest,
    slab,
    spaced,
    sweep,
)
from deep3dsketch.geometry.frame import Mesh


def build(k: Knobs) -> Parts:
    kind = k.choice("kind", upright=7, stereo=1.5, round=0.7, horn=2.6, bar=0.5)
    if kind == "horn":
        return _horn(k)
    if kind == "bar":
        half = k.length("length", 2.0, 7.0, "x") / 2
        return {
            "case": [
                slab(
                    rounded(0.5, 0.5, k.length("corner", 0.1, 0.5, "yz", most=roundest(0.5, 0.5)), 5),
                    (-half, half),
                    0.08,
                    "x",
                )
            ]
        }
    if kind == "round":
        height = k.length("height", 0.4, 2.4, "y")
        return {"case": [slab(circle(24) * 0.5, (0, height), k.length("bevel", 0.02, 0.25, most=0.45 * height))]}
    half_x = 0.5 if kind == "upright" else k.length("width", 0.9, 1.6, "x")
    height = k.length("height", 1.0, 3.6, "y") if kind == "upright" else 1.0
    half_z = k.length("depth", 0.7, 1.35, "z") / 2
    parts = {"case": [box((-half_x, half_x), (0, height), (-half_z, half_z), k.length("bevel", 0.01, 0.1))]}
    if kind == "stereo":
        radius = k.length("driver_radius", 0.26, 0.4, "xy")
        parts["drivers"] = both_sides(_driver(half_x - 0.48, 0.48, half_z, radius))
        parts["panel"] = [box((0.85 - half_x, half_x - 0.85), (0.55, 0.82), (half_z - 0.02, half_z + 0.025))]
        return parts
    count = k.count("drivers", 2, 4, most=int(height + 0.6))
    heights = spaced(0.08, height - 0.05, count)
    radius = k.length("driver_radius", 0.26, 0.4, "xy", most=0.45 * (height - 0.13) / count)
    tweeter = k.number("tweeter_share", 0.35, 1.0) if count > 1 else 1.0
    parts["drivers"] = [_driver(0, y, half_z, radius * (tweeter if y == heights[-1] else 1)) for y in heights]
    if height > 2 and k.switch("plinth", 0.4):
        parts["plinth"] = [box((-0.62, 0.62), (-0.08, 0.02), (-half_z - 0.1, half_z + 0.1), 0.02)]
    return parts


def _driver(x: float, y: float, face: float, radius: float) -> Mesh:
    profile = [(-0.03, 1), (0.05, 1), (0.05, 0.88), (0.008, 0.35), (0.045, 0.28), (0.06, 0.1)]
    return lathe([(face + out, share * radius) for out, share in profile], "z", (x, y, 0), 16)


def _horn(k: Knobs) -> Parts:
    length, throat = k.length("length", 0.5, 1.5, "z"), k.length("throat", 0.1, 0.24, "xy")
    flare = curve([(0, throat), (0.6 * length, throat + k.length("flare", 0.03, 0.2, "xy")), (length, 0.5)], 5)
    body = k.length("body_length", 0.15, 0.5, "z")
    inside = flare[:0:-1] * (1, 0.96) + (0.035, 0)
    parts = {"horn": [lathe([(-body, 1.15 * throat), (-0.01, 1.15 * throat), *flare, *inside], "z")]}
    if k.switch("handle", 0.4):
        parts["handle"] = [sweep([(0, 0, -0.4 * body), (0, -0.6, -0.6 * body)], 0.06)]
    return parts
