"""Pairs of drawings that differ in one thing. They are drawn here, line by line, not rendered from the designs."""

from itertools import pairwise

import numpy as np
from helpers import EXAMPLES
from PIL import Image, ImageDraw

from deep3dsketch import generate
from deep3dsketch.data.pen import unsteady


def ring(x, y, across, down):
    turn = np.linspace(0, 2 * np.pi, 40)
    return np.stack([x + across * np.cos(turn), y + down * np.sin(turn)], axis=1).tolist()


def leg(x, top, bottom):
    return [(x, top), (x, bottom), (x + 4, bottom), (x + 4, top)]


def chair(top=8, arms=False, slats=0):
    strokes = [
        [(28, 56), (27, top), (58, top - 2), (59, 54)],
        [(28, 56), (59, 54), (76, 63), (44, 66), (28, 56), (28, 59), (44, 69), (76, 66), (76, 63)],
        leg(43, 69, 98), leg(72, 66, 94), leg(28, 61, 86), leg(56, 68, 83),
    ]  # fmt: skip
    if arms:
        strokes += [
            [(x, y), (x + 16, y + 8), (x + 16, y + 26), (x + 13, y + 25), (x + 13, y + 10), (x, y + 3)]
            for x, y in ((28, 39), (59, 37))
        ]
    for y in np.linspace(top + 7, 54, slats + 1)[:-1] if slats else ():
        strokes.append([(31, y), (55, y - 1.5), (55, y + 7), (31, y + 8.5), (31, y)])
    return strokes


SQUARE_TABLE = [
    [(8, 38), (36, 22), (92, 26), (70, 45), (8, 38), (8, 42), (70, 49), (92, 30), (92, 26)],
    leg(11, 43, 78), leg(65, 49, 86), leg(86, 34, 66), leg(35, 46, 60),
]  # fmt: skip
ROUND_TABLE = [
    ring(50, 33, 40, 13),
    ring(50, 37, 40, 13)[:20],
    leg(20, 46, 82),
    leg(62, 50, 88),
    leg(78, 46, 74),
    leg(38, 50, 68),
]
WHEELS = [ring(x, 64, radius, radius) for x in (25, 76) for radius in (8, 3)] + [[(33, 63), (68, 63)]]
SEDAN = [
    [(17, 63), (4, 62), (5, 50), (24, 47), (35, 34), (64, 34), (76, 47), (95, 48), (96, 62), (84, 63)],
    [(30, 47), (37, 37), (49, 37), (49, 47), (30, 47)], [(52, 37), (62, 37), (70, 47), (52, 47), (52, 37)], *WHEELS,
]  # fmt: skip
PICKUP = [
    [(17, 63), (4, 62), (5, 48), (22, 46), (30, 30), (51, 30), (52, 46), (96, 46), (96, 62), (84, 63)],
    [(27, 46), (32, 33), (48, 33), (48, 46), (27, 46)], [(52, 46), (52, 63)], *WHEELS,
]  # fmt: skip


HANDS = 5


def model(strokes, hand):
    page = Image.new("L", (320, 320), 255)
    points = np.concatenate([np.linspace(a, b, 120) for stroke in strokes for a, b in pairwise(stroke)])
    for point in unsteady(points, 0.6, np.random.default_rng(hand)) * 1.7 + 20:
        ImageDraw.Draw(page).circle(point.tolist(), 1, 0)
    return generate(page, parts=True)


def assert_told_apart(one, other, told):
    """For all but at most one of several unsteady hands."""
    right = sum(bool(told(model(one, hand), model(other, hand))) for hand in range(HANDS))
    assert right >= HANDS - 1


def test_arms_or_none():
    assert_told_apart(chair(arms=True), chair(), lambda armed, bare: "arms" in armed.parts and "arms" not in bare.parts)


def test_a_tall_or_a_low_back():
    def seat_share(result):
        return result.parts["seat"].bounds[1, 1] / result.mesh.extents[1]

    assert_told_apart(chair(-8), chair(32), lambda tall, low: seat_share(tall) < seat_share(low) - 0.12)


def test_three_slats_or_a_full_panel():
    def holes(result):
        return (2 - result.parts["back"].euler_number) // 2

    assert_told_apart(chair(slats=3), chair(), lambda slatted, panelled: holes(slatted) >= 2 and not holes(panelled))


def test_a_round_or_a_square_top():
    def fullness(result):
        return result.parts["top"].volume / result.parts["top"].extents.prod()

    assert_told_apart(
        ROUND_TABLE, SQUARE_TABLE, lambda round_, square: fullness(round_) < 0.82 < 0.93 < fullness(square)
    )


def test_a_sedan_or_a_pickup():
    def has_bed(result):
        return any(part.cut and part.name == "body" for part in result.assembly.parts)

    assert_told_apart(PICKUP, SEDAN, lambda pickup, sedan: has_bed(pickup) and not has_bed(sedan))


def cabinet(columns, rows):
    strokes = [
        [(15, 15), (85, 15), (85, 92), (15, 92), (15, 15), (25, 6), (94, 6), (94, 82), (85, 92)],
        [(85, 15), (94, 6)],
    ]
    for left, right in pairwise(np.linspace(17, 83, columns + 1)):
        for top, bottom in pairwise(np.linspace(17, 90, rows + 1)):
            corners = [(left + 2, top + 2), (right - 2, top + 2), (right - 2, bottom - 2), (left + 2, bottom - 2)]
            knob = 50 + ((left + right) / 2 - 50) / 3
            strokes += [[*corners, corners[0]], ring(knob, (top + bottom) / 2, 1.5, 1.5)]
    return strokes


def test_two_doors_or_three_drawers():
    def fronts(result):
        return {name: result.parts[name].body_count for name in ("doors", "drawers") if name in result.parts}

    assert_told_apart(
        cabinet(2, 1),
        cabinet(1, 3),
        lambda doors, drawers: (fronts(doors), fronts(drawers)) == ({"doors": 2}, {"drawers": 3}),
    )


def test_the_seam_between_two_cushions_is_heeded():
    assert generate(EXAMPLES / "sofa.svg").knobs["seats"] == "2"


def test_two_boxes_in_a_back_do_not_become_a_rail_for_each_edge():
    assert generate(EXAMPLES / "chair.svg").knobs["rails"] in ("2", "3")
