"""Table, floor, arched, jointed, hanging and ceiling lamps, and chandeliers."""

import numpy as np

from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.designs.primitives import Parts, around, curve, lathe, moved, sweep, turned
from deep3dsketch.geometry.frame import Mesh


def build(k: Knobs) -> Parts:
    """The shade's widest radius is about 0.2, and the rest is sized around it."""
    kind = k.choice("kind", table=4, floor=3, arched=1.5, jointed=1.5, hanging=1.2, ceiling=0.5, chandelier=0.5)
    if kind == "ceiling":
        depth, rim = k.length("bowl_depth", 0.04, 0.22, "y"), k.length("rim_height", 0.01, 0.06, "y")
        return {"shade": [lathe([(rim, 0.2), *curve([(0, 0.2), (-depth, 0.19), (-depth, 0.01)], 6)])]}
    if kind == "chandelier":
        return _chandelier(k)
    shade, drop = _shade(k, kind)
    rod = k.length("rod_radius", 0.009, 0.04, "xz")
    if kind == "hanging":
        top = k.length("cord_length", 0.15, 0.9, "y")
        cord = lathe([(-0.02, 0.7 * rod), (top - 0.04, 0.7 * rod), (top - 0.03, 0.06), (top, 0.07)], sides=12)
        return {"shade": [shade], "cord": [cord]}
    spread = k.length("base_radius", 0.09, 0.2 if kind == "table" else 0.24, "xz")
    rim = k.length("base_height", 0.015, 0.09, "y")
    profile = [(0, spread), (rim, spread), (rim + k.length("base_dome", 0.003, 0.08, "y"), 1.2 * rod)]
    parts = {"base": [lathe(profile, sides=4 if k.switch("square_base", 0.15) else 28)]}
    if kind in ("table", "floor"):
        height = k.length("stem_height", *((0.18, 0.5) if kind == "table" else (0.6, 1.6)), "y")
        radii = [rod] * 3
        if k.switch("turned_stem", 0.6 if kind == "table" else 0.1):
            scale = 1 if kind == "table" else 0.4
            radii = [k.length(f"stem_swell_{i}", 0.025 * scale, (0.17 - 0.04 * i) * scale, "xz") for i in range(3)]
        swells = curve(
            [
                (0.01, radii[0] * 0.6),
                *zip(np.array([0.2, 0.5, 0.8]) * height, radii, strict=True),
                (height, rod),
            ]
        )
        parts["stem"] = [lathe([*swells, (height + drop - 0.005, rod)], sides=18)]
        return parts | {"shade": [moved(shade, y=height + drop)]}
    height = k.length("stem_height", 0.6, 2.0 if kind == "arched" else 1.1, "y")
    reach = k.length("reach", *((0.2, 0.75) if kind == "arched" else (0.1, 0.375)), "z")
    if kind == "arched":
        end = k.length("head_height", 0.7 * height, 0.98 * height, "y")
        path = curve(
            [
                (0, 0.01, 0),
                (0, 0.6 * height, 0),
                (0, height, 0.05 * reach),
                (0, 1.05 * height, 0.8 * reach),
                (0, end, reach),
            ],
            4,
        )
        parts["stem"] = [sweep(path, rod)]
    else:
        end, elbow = (
            height,
            (0.0, k.length("elbow_height", 0.45 * height, 0.8 * height, "y"), -k.length("elbow_back", 0.02, 0.3, "z")),
        )
        hinge = lathe([(-1.6 * rod, 2 * rod), (1.6 * rod, 2 * rod)], "x", elbow, 10)
        parts["stem"] = [sweep([(0, 0.01, 0), elbow], rod), sweep([elbow, (0, end, reach)], rod), hinge]
    socket = lathe([(-0.02, 0.045), (0.04, 0.04)], sides=12)
    aim = -k.angle("head_turn", 0, 65)
    return parts | {"shade": [moved(turned(piece, "x", aim), y=end, z=reach) for piece in (shade, socket)]}


def _chandelier(k: Knobs) -> Parts:
    top, sag, cup = (
        k.length("cord_length", 0.25, 0.8, "y"),
        k.length("arm_sag", 0.02, 0.2, "y"),
        k.length("cup_radius", 0.03, 0.09, "xz"),
    )
    rose = (top - 0.04, 0.012), (top - 0.02, 0.06), (top, 0.06)
    stem = lathe([(-0.06, 0.01), (0, 0.05), (0.08, 0.012), *rose], sides=12)
    arm = sweep(curve([(0, 0, 0), (0, -sag, 0.15), (0, -sag, 0.3), (0, 0.04, 0.3)]), 0.011, 6)
    shade = lathe([(0.03, 0.02), (0.05, 0.8 * cup), (0.05 + 1.5 * cup, cup)], at=(0, 0, 0.3), sides=12)
    count = k.count("arm_count", 3, 6)
    return {"cord": [stem], "arms": around(arm, count), "shade": around(shade, count)}


def _shade(k: Knobs, kind: str) -> tuple[Mesh, float]:
    """A hollow shade that hangs from the origin, and its height."""
    upright = kind in ("table", "floor")
    style = k.choice("shade_style", cone=6, dome=1 if upright else 5, globe=0.6, bowl=0.8 * (kind == "floor"))
    drop = k.length("shade_height", 0.13, 0.4, "y", used=style != "globe")
    sides = 4 if upright and k.switch("square_shade", 0.1) else 28
    if style == "globe":
        angles = np.linspace(0.15, np.pi - 0.15, 9)
        return lathe(np.stack([(np.cos(angles) - 0.98) * 0.17, np.sin(angles) * 0.17], axis=1)), 0.3
    if style == "bowl":
        bowl = curve([(-0.6 * drop, 0.03), (-0.5 * drop, 0.16), (0, 0.2)])
        return lathe([*bowl, (0.025, 0.2), (0.025, 0.17), (0, 0.02)]), 0.55 * drop
    neck = k.length("shade_top", 0.05, 0.22, "xz") if style == "cone" else 0.03
    belly = (neck + 0.2) / 2 + k.length("shade_curve", -0.035, 0.02, "xz") if style == "cone" else 0.2
    outside = curve([(0, neck), (-drop * (0.5 if style == "cone" else 0.05), belly), (-drop, 0.2)], 5)
    inside = outside[:0:-1] * (1, 0.92)
    inside[:, 0] = np.minimum(inside[:, 0], -0.015 - 0.001 * np.arange(len(inside))[::-1])
    return lathe([*outside, *inside], sides=sides), drop
