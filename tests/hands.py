"""Things with a telling feature, as lines that several hands then draw."""

from itertools import pairwise

import numpy as np

from deep3dsketch.geometry.camera import Camera, View
from deep3dsketch.sketch.polylines import resampled

HANDS = range(3)
CORNERS = 25, 15, 32  # the azimuth from which each draws a chair


def by_hand(lines, hand):
    """As strokes. Each hand wobbles, stops short or overshoots, and leans in its own way."""
    rng, strokes = np.random.default_rng(hand), []
    size = np.ptp(np.concatenate(lines), axis=0).max()
    skew = np.eye(2) + rng.normal(0, 0.015, (2, 2))
    waves, phases = rng.normal(0, 1 / 45, (2, 4, 2)), rng.uniform(0, 7, (2, 4))
    for line in lines:
        points = resampled(np.array(line, dtype=float) * 256 / size, 2)
        points += 0.8 * np.sin(np.einsum("nd,awd->naw", points, waves) + phases).sum(axis=2) + rng.normal(0, 0.5, 2)
        points += np.linspace(0, 1, len(points))[:, None] * rng.normal(0, 0.8, 2)
        points[-1] += (points[-1] - points[-2]) * rng.uniform(-0.8, 1.5)
        strokes.append((points @ skew * (1, -1)).tolist())
    return strokes


def seen(lines, elevation, azimuth):
    return [Camera(View(elevation, azimuth)).project(line) for line in lines]


def oblong(left, low, right, high):
    return [(left, low), (right, low), (right, high), (left, high), (left, low)]


def oval(x, y, across, up=None):
    angles = np.linspace(0, 2 * np.pi, 40)
    return np.column_stack([x + across * np.cos(angles), y + (up or across) * np.sin(angles)])


def _chair(back, hand):
    """The back's lines are in x and y, from a seat at y = 0 that is 0.36 wide."""
    seat = [(-0.18, 0, -0.18), (0.18, 0, -0.18), (0.18, 0, 0.18), (-0.18, 0, 0.18), (-0.18, 0, -0.18)]
    legs = [[(x, 0, 0.18), (x, -0.36, 0.18)] for x in (-0.18, 0.18)]
    legs += [[(0.18, 0, -0.18), (0.18, -0.36, -0.18)], [(-0.18, -0.12, -0.18), (-0.18, -0.36, -0.18)]]
    return seen([seat, *legs, *([(x, y, -0.18) for x, y in line] for line in back)], 18, CORNERS[hand])


def x_back(hand):
    frame = [(-0.18, 0), (-0.18, 0.4), (0.18, 0.4), (0.18, 0)]
    return _chair([frame, [(-0.18, 0), (0.18, 0.4)], [(0.18, 0), (-0.18, 0.4)]], hand)


def oval_back(hand):
    return _chair([oval(0, 0.215, 0.18, 0.22), oval(0, 0.23, 0.08, 0.11)], hand)


def rocking_chair(hand):
    along = np.linspace(-0.36, 0.32, 20)
    rocker = np.column_stack([along, 0.65 * along**2])
    if hand < 2:
        frame = [(0.17, 0.02), (0.17, 0.33), (-0.17, 0.33), (-0.17, 0.02)]
        return [line * np.array([1 - 2 * hand, 1]) for line in (rocker, frame, [(-0.17, 0.33), (-0.26, 0.8)])]
    lines = _chair([[(-0.18, 0), (-0.18, 0.4), (0.18, 0.4), (0.18, 0)]], 2)
    return lines + seen([[(x, y - 0.38, z) for z, y in rocker] for x in (-0.18, 0.18)], 18, 32)


def z_chair(hand):
    outline = [
        (0, 0),
        (90, 0),
        (90, 9),
        (20, 72),
        (80, 72),
        (100, 174),
        (91, 174),
        (72, 82),
        (-2, 82),
        (-2, 72),
        (70, 9),
        (0, 9),
        (0, 0),
    ]
    return [np.array(outline) * (-1 if hand == 1 else 1, 1)]


def _table(top, half_x, half_z, view, extra=()):
    legs = [[(x, 0.15, half_z), (x, -0.22, half_z)] for x in (-half_x, half_x)]
    legs += [
        [(half_x, 0.15, -half_z), (half_x, -0.22, -half_z)],
        [(-half_x, -0.04, -half_z), (-half_x, -0.22, -half_z)],
    ]
    return seen([[(x, 0.15, z) for x, z in top], *legs, *extra], *view)


def braced_table(hand):
    cross = [[(-0.33 * side, 0.11, 0.18), (0.33 * side, -0.17, 0.18)] for side in (-1, 1)]
    return _table(oblong(-0.33, -0.18, 0.33, 0.18), 0.33, 0.18, (20, (20, 12, 28)[hand]), cross)


def kidney_table(hand):
    top = oval(0, 0, 0.42, 0.26)
    top[:, 1] += 0.2 * np.exp(-((top[:, 0] / 0.16) ** 2)) * (top[:, 1] < 0)
    legs = [[(x, 0.15, 0.2), (x, -0.22, 0.2)] for x in (-0.27, 0.27)]
    legs += [[(x, -0.12, -0.1), (x, -0.3, -0.1)] for x in (-0.2, 0.2)]
    return seen([[(x, 0.15, z) for x, z in top], *legs], 35, (0, 6, -6)[hand])


DRAWERS = 0, 38, 52, 76, 88, 106


def chest(hand):
    drawers = [oblong(5, low + 5, 65, high + 2) for low, high in pairwise(DRAWERS)]
    if hand == 1:  # only the lines between them
        drawers = [[(0, y + 3), (70, y + 3)] for y in DRAWERS[1:-1]]
    knobs = [oval(35, (low + high + 7) / 2, 2) for low, high in pairwise(DRAWERS)]
    return [oblong(0, 0, 70, 113), *drawers, *knobs]


def wavy_lamp(hand):
    heights = np.linspace(0, 60, 60)
    side = np.column_stack([10 + 5 * np.cos(heights * 2 * np.pi / 24), heights])
    shade = [(-25, 60), (25, 60), (14, 95), (-14, 95), (-25, 60)]
    return [shade, side, side * (-1, 1), [(-15, 0), (15, 0)]]


def estate_car(hand):
    body = [(15, 8), (0, 8), (0, 22), (20, 25), (32, 42), (92, 42), (100, 24), (100, 8), (87, 8)]
    windows = [[(27, 26), (35, 38), (47, 38), (47, 26), (27, 26)], oblong(52, 26, 72, 38), oblong(77, 26, 89, 38)]
    lines = [body, [(31, 8), (71, 8)], oval(23, 8, 8), oval(79, 8, 8), *windows]
    return [np.array(line) * (-1 if hand == 1 else 1, 1) for line in lines]


def camelback_sofa(hand):
    across = np.linspace(-40, 40, 30)
    back = [(-40, 30), *np.column_stack([across, 46 + 12 * np.exp(-((across / 16) ** 2))]), (40, 30)]
    arm = np.array([(36, 0), (36, 28), (41, 34), (50, 34), (55, 28), (48, 20), (48, 0), (36, 0)])
    seams = [[(x, 11), (x, 22)] for x in (-12, 12)]
    levels = [[(-36, y), (36, y)] for y in (0, 11, 22)]
    return [back, arm, arm * (-1, 1), *seams, *levels, *(oval(x, 35, 1.2) for x in (-20, 0, 20))]


def horn(hand):
    along = np.linspace(0, 70, 30)
    side = np.column_stack([along, 5 + 25 * (along / 70) ** 3])
    rays = [[(84, 0.8 * y), (100, y)] for y in (-30, 0, 30)]
    lines = [side, side * (1, -1), [(0, -5), (0, 5)], oval(70, 0, 7, 30), *rays]
    return [np.array(line) * (-1 if hand == 1 else 1, 1) for line in lines]


def canoe(hand):
    along = np.linspace(-50, 50, 30)
    keel = np.column_stack([along, 18 * np.abs(along / 50) ** 5])
    sheer = np.column_stack([along, 13 + 5 * np.abs(along / 50) ** 3])
    blade = [(-6, -8), (-4, -12), (-8, -22), (-14, -20), (-10, -9), (-6, -8)]
    return [keel, sheer, [(8, 30), (-7.5, -8)], blade]


def tailless_airplane(hand):
    wing = np.array([(-12, 7), (10, 30), (17, 30), (6, 7)])
    return [oval(0, 0, 50, 7.5), wing, wing * (1, -1), *(oval(x, 1, 1.6) for x in (-30, -22, 20, 28))]
