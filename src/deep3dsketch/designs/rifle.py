"""The outward shapes of hunting rifles, carbines and pistols, as props for games. All are solid."""

from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.designs.primitives import Parts, box, circle, curve, lathe, rounded, stack, sweep


def build(k: Knobs) -> Parts:
    """The barrel lies along z at y = 0, and the trigger is at z = 0."""
    kind = k.choice("kind", hunting=5, carbine=4, pistol=0.8)
    half_x = k.length("width", 0.036, 0.07, "x") / 2
    deep = k.length("body_depth", *((0.027, 0.075) if kind == "pistol" else (0.045, 0.125)), "y")
    front = k.length("body_length", 0.1, 0.16, "z") if kind == "pistol" else k.length("body_length", 0.2, 0.45, "z")
    bore = k.length("barrel_radius", 0.008, 0.022, "xy")
    muzzle = front + (0.01 if kind == "pistol" else k.length("barrel_length", 0.08, 0.42, "z"))
    section, nose = rounded(1, 1, 0.5), k.number("fore_end", 0.45, 0.9)
    top = bore + 0.006

    def level(z: float, upper: float, lower: float) -> tuple[float, float, float, float]:
        return z, half_x, (upper - lower) / 2, (upper + lower) / 2

    body = [
        level(-0.07, top, top - deep),
        level(0.45 * front, top, top - deep),
        level(front, top * nose, top - deep * nose - 0.004),
    ]
    parts = {
        "body": [stack(section, body, "z")],
        "barrel": [lathe([(0, bore), (muzzle, 0.9 * bore)], "z", sides=10)],
    }
    under = top - deep
    guard = curve(
        [
            (0, under + 0.005, -0.035),
            (0, under - 0.04, -0.03),
            (0, under - 0.04, 0.035),
            (0, under + 0.005, 0.04),
        ]
    )
    parts["guard"] = [sweep(guard, 0.004, 4, 1.6)]
    if kind != "pistol":
        length, butt = k.length("stock_length", 0.18, 0.36, "z"), k.length("butt_depth", 0.09, 0.21, "y")
        drop = k.length("stock_drop", 0.0, 0.07 if kind == "hunting" else 0.025, "y")
        wrist = level(
            -0.07 - 0.25 * length,
            top - 0.6 * drop - 0.005,
            top - 0.6 * drop - k.length("wrist_depth", 0.04, 0.07, "y"),
        )
        parts["stock"] = [
            stack(
                section,
                [level(-0.07 - length, top - drop, top - drop - butt), wrist, level(-0.06, top, under)],
                "z",
            )
        ]
    if kind != "hunting":
        grip = [
            (0, under + 0.015, -0.045),
            (0, under - k.length("grip_length", 0.08, 0.13, "y"), -0.045 - k.length("grip_rake", 0.01, 0.05, "z")),
        ]
        parts["grip"] = [sweep(grip, 0.021, 8, 0.75)]
    if kind != "pistol" and k.switch("magazine", 0.9 if kind == "carbine" else 0.15):
        length = k.length("magazine_length", 0.05, 0.19, "y")
        path = curve(
            [
                (0, under + 0.02, 0.085),
                (0, under - length / 2, 0.085),
                (0, under - length, 0.085 + length * k.number("magazine_curve", 0, 0.45)),
            ]
        )
        parts["magazine"] = [sweep(path, 0.028, 4, 0.42)]
    if kind != "pistol" and k.switch("scope", 0.45):
        half, radius, y = (
            k.length("scope_length", 0.14, 0.32, "z") / 2,
            k.length("scope_radius", 0.013, 0.024, "xy"),
            top + 0.035,
        )
        profile = [
            (-half, radius),
            (-0.55 * half, 0.7 * radius),
            (0.5 * half, 0.7 * radius),
            (0.7 * half, 1.2 * radius),
            (half, 1.2 * radius),
        ]
        mounts = [
            box((-0.006, 0.006), (0, y), (z - 0.008, z + 0.008)) for z in (0.04 - 0.35 * half, 0.04 + 0.35 * half)
        ]
        parts["scope"] = [stack(circle(10), profile, "z", (0, y, 0.04)), *mounts]
    if k.switch("front_sight", 0.5):
        parts["sight"] = [
            box(
                (-0.003, 0.003),
                (0, bore + k.length("sight_height", 0.01, 0.04, "y")),
                (muzzle - 0.035, muzzle - 0.02),
            )
        ]
    return parts
