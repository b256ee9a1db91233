"""What chairs, benches, tables, sofas and cabinets have in common: legs, bases, backs and arms."""

import numpy as np

from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.designs.primitives import (
    Parts,
    Span,
    around,
    both_sides,
    box,
    circle,
    curve,
    divided,
    four_corners,
    lathe,
    loft,
    rounded,
    roundest,
    slab,
    sweep,
    turned,
)
from deep3dsketch.geometry.frame import Mesh


def four_legs(k: Knobs, half_x: float, half_z: float, top: float, radii: Span, stretchers: float = 0.0) -> Parts:
    """Legs under a surface that reaches to ±half_x and ±half_z."""
    radius = k.length("leg_radius", *radii, "xz", most=0.3 * half_z)
    room = min(half_x, half_z)
    inset = radius * 1.05 + k.length("leg_inset", -0.15 * room, 0.25 * room, "xz", least=0)
    x, z = half_x - inset, half_z - inset
    splay = k.length("leg_splay", -0.35 * top, 0.22 * top, "xz", least=0)
    style = k.choice("leg_style", square=5, round=3, turned=1, curved=0.7)
    taper = k.number("leg_taper", 0.5, 1.6, most=1, used=style in ("square", "round"))

    def place(height: float) -> tuple[float, float, float]:
        return x + splay * (1 - height / top), height, z + splay * (1 - height / top)

    if style == "turned":
        shares, swell = np.array([(0, 0.6), (0.1, 0.8), (0.16, 0.55), (0.6, 1.1), (0.7, 0.6), (0.76, 1), (1, 1)]).T
        leg = sweep([place(share * top) for share in shares], swell * radius, 10)
    elif style == "curved":
        bow = np.array([1, 0, 1]) * 0.09 * top
        path = curve([place(0) + bow, place(0.25 * top) - bow, place(0.75 * top) + bow, place(top)])
        leg = sweep(path, np.linspace(0.6, 1.1, len(path)) * radius)
    else:
        leg = sweep([place(0), place(top)], [radius * taper, radius], 4 if style == "square" else 10)
    parts = {"legs": four_corners(leg)}
    if style != "curved" and stretchers and k.switch("stretchers", stretchers):
        bar_x, height, bar_z = place(k.length("stretcher_height", 0.2 * top, 0.55 * top, "y"))
        side = sweep([(bar_x, height, -bar_z), (bar_x, height, bar_z)], 0.55 * radius, 4)
        offset = bar_z * k.switch("stretchers_all_round", 0.5)
        across = sweep([(-bar_x, height, offset), (bar_x, height, offset)], 0.5 * radius, 4)
        parts["stretchers"] = both_sides(side) + (both_sides(across, axis="z") if offset else [across])
    if k.switch("apron", 0.45):
        parts["apron"] = [
            box(
                (-x - 0.4 * radius, x + 0.4 * radius),
                (top - k.length("apron_depth", 0.08 * top, 0.22 * top, "y"), top),
                (-z - 0.4 * radius, z + 0.4 * radius),
            )
        ]
    return parts


def end_supports(k: Knobs, half_x: float, half_z: float, top: float) -> Parts:
    """A support under each end: a panel, a closed frame, a cross or a trestle."""
    style = k.choice("support_style", panel=4, frame=2, cross=1, trestle=2)
    half = k.length("support_thickness", 0.024, 0.1 if style == "panel" else 0.06, "x") / 2
    x, z = (half_x - half) * k.number("support_spread", 0.65, 1.25, most=0.995), 0.92 * half_z - half
    span = x - half, x + half
    if style == "panel":
        pieces = [box(span, (0, top), (-z - half, z + half))]
    elif style == "frame":
        pieces = [
            *both_sides(box(span, (0, top), (z - half, z + half)), axis="z"),
            box(span, (0, 2 * half), (-z, z)),
        ]
    elif style == "cross":
        pieces = both_sides(sweep([(x, half, z), (x, top - 0.5 * half, -z)], half, 4), axis="z")
        pieces.append(box((x - 1.1 * half, x + 1.1 * half), (top - 2 * half, top), (-z - half, z + half)))
    else:
        post = k.length("post_width", 0.2 * z, z, "z") / 2
        pieces = [
            box(span, (half, top), (-post, post)),
            box((x - 1.4 * half, x + 1.4 * half), (0, 2.2 * half), (-z, z), 0.3 * half),
        ]
    parts = {"supports": both_sides(*pieces)}
    if style != "frame" and k.switch("beam", 0.45):
        parts["beam"] = [sweep([(-x, top / 2, 0), (x, top / 2, 0)], min(0.025, 0.15 * top), 4, 0.6)]
    return parts


def pedestal(k: Knobs, reach: float, top: float) -> Parts:
    """One column, on a disc or on spreading feet."""
    radius, spread = k.length("column_radius", 0.018, 0.07, "xz"), reach * k.number("foot_spread", 0.55, 1.05)
    foot = k.choice("foot", disc=3, star=3, arched=1.5)
    if foot == "disc":
        flare = k.length("foot_flare", 0.03 * top, 0.45 * top, "y")
        profile = curve([(0.02, spread), (0.025, radius), (0.03 + flare, radius)], 4)
        return {"pedestal": [lathe([(0, spread), *profile, (top, radius)])]}
    hub = top * (0.2 if foot == "star" else 0.35)
    path = curve([(0, hub, 0), (0, hub * 0.95, spread * 0.6), (0, 0.05 if foot == "star" else 0.015, spread)])
    count = 5 if foot == "star" else k.count("feet", 3, 4)
    parts = {
        "pedestal": [lathe([(hub * 0.7, radius * 1.2), (top, radius)], sides=12)],
        "feet": around(sweep(path, 0.017, 4), count),
    }
    if foot == "star":
        parts["castors"] = around(lathe([(-0.02, 0.028), (0.02, 0.028)], "x", (0, 0.028, spread * 0.98), 10), count)
    return parts


def open_back(k: Knobs, half_x: float, seat: float, rear: float, height: float) -> Parts:
    """A backrest of posts and rails, standing on a seat's rear edge."""
    style = k.choice("back_style", panel=2.5, rails=3, spindles=2.5, pad=2)
    post = k.length("back_post", 0.022, 0.08, "xz") / 2
    x, z, top = half_x - 1.02 * post, rear + 1.02 * post, seat + height
    bow = k.length("back_bow", -0.08, 0.08, "z", least=0)
    arch = k.length("back_arch", -0.2 * height, 0.2 * height, "y", least=0)

    def board(low: float, high: float, half_depth: float, rise: float = 0.0) -> Mesh:
        across = np.linspace(-1, 1, 7 if bow or rise else 2)
        rings = np.empty((len(across), 4, 3))
        rings[..., 0] = across[:, None] * x
        rings[..., 1] = np.array([low, low, high, high]) + np.outer(1 - across**2, [0, 0, rise, rise])
        rings[..., 2] = z + np.array([-1, 1, 1, -1]) * half_depth - bow * (1 - across[:, None] ** 2)
        return loft(rings)

    posts = both_sides(box((x - post, x + post), (seat - 0.015, top + 0.004), (z - post, z + post), 0.25 * post))
    if style in ("panel", "pad"):
        low = seat - 0.01 if style == "panel" else top - height * k.number("pad_share", 0.25, 0.8)
        filling = [board(low, top, k.length("back_thickness", 1.2 * post, 3.2 * post, "z") / 2, arch)]
    elif style == "rails":
        count = k.count("rails", 2, 5)
        half = k.number("rail_share", 0.3, 0.8) * 0.42 * height / count
        middles = [top - half - i * 0.85 * height / count for i in range(count)]
        filling = [board(y - half, y + half, 0.6 * post, arch * (y == middles[0])) for y in middles]
    else:
        count, low = k.count("spindles", 2, 6) * max(round(half_x / 0.25), 1), seat + 0.12 * height
        half = k.number("spindle_share", 0.15, 0.55) * x / (count + 1)
        filling = [
            board(top - 0.14 * height, top, 0.7 * post, arch),
            board(low - 0.015, low + 0.015, 0.7 * post),
        ]
        for place in np.linspace(-1, 1, count + 2)[1:-1]:
            depth = z - bow * (1 - place**2)
            filling.append(
                box(
                    (place * x - half, place * x + half),
                    (low, top - 0.07 * height),
                    (depth - 0.5 * post, depth + 0.5 * post),
                )
            )
    lean = k.angle("back_lean", -5, 17, least=0)
    return {"back": [turned(piece, "x", -lean, (0, seat, z)) for piece in posts + filling]}


def open_arms(k: Knobs, half_x: float, half_z: float, seat: float, back_height: float) -> Parts:
    """Arms for an `open_back`."""
    radius, rise = (
        k.length("arm_radius", 0.012, 0.028),
        k.length("arm_height", 0.12, 0.3, "y", most=0.8 * back_height),
    )
    x, y, front = half_x - 0.8 * radius, seat + rise, half_z * k.number("arm_reach", 0.5, 0.88)
    rear = -half_z - rise * np.tan(np.radians(k.angle("back_lean", -5, 17, least=0)))
    if k.switch("bent_arms", 0.4):
        path = curve([(x, seat - 0.015, front), (x, y, front), (x, y, 0), (x, y, rear)], 4)
        return {"arms": both_sides(sweep(path, radius))}
    rest = box(
        (x - 1.4 * radius, x + 1.4 * radius),
        (y - 0.7 * radius, y + 0.7 * radius),
        (rear, front + 2 * radius),
        0.4 * radius,
    )
    return {"arms": both_sides(rest, sweep([(x, seat - 0.015, front), (x, y, front)], 0.75 * radius, 4))}


def upholstered(k: Knobs, half_x: float, seats: int, highest_back: float = 0.9) -> Parts:
    """An armchair or a sofa."""
    half_z, seat = k.length("depth", 0.65, 1.05, "z") / 2, k.length("seat_height", 0.33, 0.5, "y")
    lift = seat * k.number("leg_share", 0.06, 0.55) if k.switch("on_legs", 0.75) else 0.0
    soft, thick = k.length("softness", 0.015, 0.09), k.length("back_thickness", 0.1, 0.26, "z")
    top = seat + k.length("back_height", 0.22, highest_back, "y")
    arms = k.choice("arm_style", block=5, rolled=2.5, none=1.2)
    arm = 0.0 if arms == "none" else k.length("arm_width", 0.07, 0.32, "x", most=0.45 * half_x)
    inner, deck = half_x - 0.9 * arm, max(seat - 0.13, lift + 0.05)
    parts = {"frame": [box((-half_x + 0.01, half_x - 0.01), (lift, deck + 0.02), (-half_z, half_z - 0.02), 0.015)]}
    parts["seat"] = [
        box(span, (deck - 0.02, seat), (-half_z + thick / 2, half_z), 0.7 * soft)
        for span in divided(-inner, inner, seats, 0.024)
    ]
    outer = inner + arm * k.number("back_overlap", 0.1, 0.85, used=arm > 0)
    low, behind = lift + 0.01, (-half_z - 0.005, -half_z + thick)
    back = [box((-outer, outer), (low, top), behind, soft)]
    if k.switch("round_shoulders", 0.3):
        half_y = (top - low) / 2
        shoulder = k.length("shoulder_radius", 0.1, 0.35, "xy", most=roundest(outer, half_y))
        outline = rounded(outer, half_y, shoulder, 5)
        back = [slab(outline, behind, 0.7 * soft, "z", (0, (low + top) / 2, 0))]
    elif k.switch("back_cushions", 0.6):
        high = top + k.length("cushion_rise", -0.06, 0.1, "y")
        back += [
            box(span, (seat - 0.03, high), (-half_z + 0.5 * thick, -half_z + thick + 0.12), soft)
            for span in divided(-inner, inner, seats, 0.02)
        ]
    elif k.switch("arched_back", 0.35):
        back.append(
            slab(
                circle(20) * (0.97 * outer, 0.5 * (top - seat)),
                (-half_z, -half_z + 0.97 * thick),
                0.5 * soft,
                "z",
                (0, top - 0.1, 0),
            )
        )
    lean = k.angle("back_lean", -6, 14, least=0)
    parts["back"] = [turned(piece, "x", -lean, (0, deck, -half_z + thick)) for piece in back]
    if arm:
        high = seat + k.length("arm_height", 0.3 * (top - seat), top - seat, "y")
        depth = -half_z + 0.01, half_z - 0.01
        pieces = [box((half_x - arm, half_x), (lift + 0.004, high - 0.4 * arm * (arms == "rolled")), depth, soft)]
        if arms == "rolled":
            pieces.append(
                slab(
                    circle(14) * 0.65 * arm,
                    (depth[0], half_z),
                    0.02,
                    "z",
                    (half_x - 0.35 * arm, high - 0.5 * arm, 0),
                )
            )
        parts["arms"] = both_sides(*pieces)
    if lift:
        parts["legs"] = feet(k, half_x, half_z, lift)
    return parts


def feet(k: Knobs, half_x: float, half_z: float, lift: float) -> list[Mesh]:
    """Short legs under a heavy body."""
    radius = k.length("foot_radius", 0.016, 0.045, "xz", most=0.25 * min(half_x, half_z))
    at = half_x - radius - 0.03, 0.0, half_z - radius - 0.035
    profile = [(0, radius * k.number("foot_taper", 0.55, 1)), (lift + 0.02, radius)]
    return four_corners(lathe(profile, at=at, sides=4 if k.switch("square_feet", 0.6) else 10))


def boards(k: Knobs, half_x: float, half_z: float, span: Span) -> list[Mesh]:
    """A surface of planks that run along x, held by two battens."""
    planks = [box((-half_x, half_x), span, z, 0.005) for z in divided(-half_z, half_z, k.count("planks", 2, 5), 0.02)]
    low, middle = span[0] - 0.012, sum(span) / 2
    return planks + [
        box((x - 0.2 * half_x, x + 0.2 * half_x), (low, middle), (-half_z, half_z))
        for x in (-0.8 * half_x, 0.8 * half_x)
    ]
