"""Random things of no category: creatures, figures, vessels, tools, buildings and plants.

They teach how thick a drawn part is, and whether a closed region is a hole. Each shows its telling side toward +Z.
"""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

from deep3dsketch.arrays import Floats
from deep3dsketch.designs import as_shape
from deep3dsketch.designs.primitives import both_sides, box, circle, curve, extrude, lathe, moved, sweep, turned
from deep3dsketch.geometry.frame import Mesh

_MERIDIAN = np.linspace(0.08, np.pi - 0.08, 12)


def random_assembly(rng: Generator) -> Mesh:
    makers: list[Callable[[Generator], list[Mesh]]] = [_creature, _creature, _figure, _vessel, _tool, _building, _plant]
    return as_shape({"all": makers[rng.integers(len(makers))](rng)})


def _ellipsoid(centre: ArrayLike, radii: ArrayLike) -> Mesh:
    ball = lathe(np.stack([np.cos(_MERIDIAN), np.sin(_MERIDIAN)], axis=1), sides=20)
    return Mesh(ball.vertices * np.asarray(radii) + np.asarray(centre), ball.faces)


def _limb(start: ArrayLike, offset: ArrayLike, radius: float, rng: Generator) -> Mesh:
    """A rod that bends, tapers and ends round."""
    controls = np.asarray(start) + np.linspace(0, 1, 4)[:, None] * np.asarray(offset)
    controls[1:3, :2] += rng.normal(0, 0.1 * np.linalg.norm(offset), (2, 2))
    path = curve(controls, 4)
    radii = radius * np.linspace(1, rng.uniform(0.3, 1.1), len(path))
    radii[-1] *= 0.5
    return sweep(path, radii, 12)


def _plate(outline: Floats, thickness: float) -> Mesh:
    """From (x, y) points."""
    vertices, faces = extrude(outline, (-thickness / 2, thickness / 2))
    return Mesh(vertices[:, ::-1], faces[:, ::-1])


def _lobed(centre: ArrayLike, radii: ArrayLike, rng: Generator) -> Floats:
    """An outline such as a leaf, a fin, a star or a blade has."""
    corners = int(rng.choice([3, 4, 6, 10, 24]))
    reach = 1 - rng.uniform(0, 0.6) * (np.arange(corners) % 2 if rng.random() < 0.3 else rng.random(corners))
    outline = circle(corners) * reach[:, None]
    outline = curve(np.vstack([outline, outline[:1]]), 3)[:-1] if rng.random() < 0.6 else outline
    return np.asarray(outline * np.asarray(radii) + np.asarray(centre))


def _loop(centre: ArrayLike, radii: ArrayLike, radius: float, depth: float = 1.0) -> Mesh:
    angles = np.linspace(0, 2 * np.pi, 21)
    path = np.stack([np.cos(angles), np.sin(angles)], axis=1) * np.asarray(radii) + np.asarray(centre)
    vertices, faces = sweep(np.pad(path, ((0, 0), (0, 1))), radius, 10)
    return Mesh(vertices * (1, 1, depth), faces)


def _head(centre: Floats, radius: float, rng: Generator) -> list[Mesh]:
    """Facing -X, with ears or horns in a pair."""
    pieces = [_ellipsoid(centre, radius * rng.uniform((0.9, 0.8, 0.8), (1.4, 1.1, 1.0)))]
    if rng.random() < 0.6:
        pieces.append(_limb(centre, radius * rng.uniform((-2.6, -1, 0), (-1.3, 0.1, 0)), 0.55 * radius, rng))
    if rng.random() < 0.7:
        ear = radius * rng.uniform((-0.3, 0.7, 0.2), (0.8, 2.0, 0.8))
        pieces += both_sides(_limb(centre + radius * np.array([0, 0.4, 0.45]), ear, 0.3 * radius, rng), axis="z")
    if rng.random() < 0.7:
        pieces += both_sides(_ellipsoid(centre + radius * np.array([-0.5, 0.25, 0.7]), 0.15 * radius), axis="z")
    return pieces


def _creature(rng: Generator) -> list[Mesh]:
    """A beast, a bird, a bug or a fish, from the side."""
    height, pairs = rng.uniform(0.3, 0.75), int(rng.choice([0, 0, 1, 2, 2, 2, 2, 3]))
    width = height * rng.uniform(0.75, 1.05) * (1 if pairs else rng.uniform(0.5, 1))
    pieces = [_ellipsoid(0, (1, height, width))]
    length, radius = rng.uniform(0.3, 1.3) + height, height * rng.uniform(0.06, 0.35)
    for x in np.linspace(-0.55, 0.55, pairs) if pairs > 1 else [0.1] * pairs:
        for side in (-0.55, 0.55):
            stride = rng.normal(0, 0.15) + 0.25 * side
            pieces.append(_limb((x + 0.2 * side, 0, side * width), (stride, -length, 0), radius, rng))
    if pairs:
        head = np.array([-rng.uniform(0.9, 1.4), height * rng.uniform(0, 1) + rng.random() ** 4 * 1.5, 0])
        size = rng.uniform(0.2, 0.55)
        pieces += [_limb((-0.6, 0, 0), head + np.array([0.6, 0, 0]), 0.7 * size, rng), *_head(head, size, rng)]
    if pairs > 1:
        return [*pieces, _limb((0.9, 0.1, 0), rng.uniform((0.2, -0.6, 0), (1, 0.8, 0)), rng.uniform(0.03, 0.16), rng)]
    fins = [((1.15, 0), (0.35, 0.45)), ((rng.normal(0, 0.2), height), (0.35, 0.3)), ((0.1, -height), (0.2, 0.2))]
    pieces += [_plate(_lobed(*fin, rng), 0.06) for fin in fins[: 1 if pairs else rng.integers(1, 4)]]
    return [*pieces, *both_sides(_ellipsoid((-0.1 if pairs else -0.6, 0.1, 0.8 * width), 0.08), axis="z")]


def _figure(rng: Generator) -> list[Mesh]:
    """A person, a toy or a snowman, from the front."""
    width, size, radius = rng.uniform(0.25, 0.9), rng.uniform(0.35, 0.9), rng.uniform(0.06, 0.25)
    pieces = [_ellipsoid(0, (width, 1, width * rng.uniform(0.6, 1)))]
    pieces += [turned(piece, "y", 90) for piece in _head(np.array([0, 0.85 + 0.85 * size, 0]), size, rng)]
    for side in (-1, 1):
        arm = rng.uniform((0.5, -1.1, 0), (1.3, 0.9, 0)) * (side, 1, 1)
        pieces.append(_limb((0.6 * side * width, 0.55, 0), arm, radius, rng))
    if rng.random() < 0.85:
        leg = rng.uniform((0, -1.8, 0), (0.5, -0.7, 0))
        pieces += both_sides(_limb((0.45 * width, -0.6, 0), leg, 1.2 * radius, rng))
    return pieces


def _vessel(rng: Generator) -> list[Mesh]:
    """Turned, perhaps open, perhaps with handles and a spout."""
    count, height = rng.integers(3, 7), np.exp(rng.uniform(-0.2, 1.5))
    radii = rng.uniform(0.65, 1, count) * np.where(rng.random(count) < 0.25, rng.uniform(0.15, 0.6), 1)
    profile = curve(np.stack([np.linspace(0, height, count), radii], axis=1), 3)
    hollow = np.vstack([profile, profile[:0:-1] * (1, 0.9)]) if rng.random() < 0.5 else profile
    pieces, middle = [lathe(hollow)], profile[len(profile) // 2]
    if rng.random() < 0.5:
        bulge = rng.uniform(0.35, 0.7)
        handle = _loop((middle[1] + 0.3 * bulge, middle[0]), (bulge, 0.3 * height), rng.uniform(0.04, 0.12), 1.3)
        pieces += both_sides(handle) if rng.random() < 0.2 else [handle]
    if rng.random() < 0.15:
        pieces.append(_limb((-0.8 * middle[1], 0.7 * middle[0], 0), (-0.9, 0.5 * height, 0), 0.2, rng))
    return pieces


def _tool(rng: Generator) -> list[Mesh]:
    """A flat head, and perhaps a shaft and a ring, at any slant."""
    thickness, radii = rng.uniform(0.04, 0.16), rng.uniform((0.15, 0.3), (0.9, 1.2))
    pieces = [_plate(_lobed((0, 0), radii, rng), thickness)]
    if rng.random() < 0.75:
        length, radius = radii[1] + rng.uniform(0.4, 2), rng.uniform(0.04, 0.13)
        pieces.append(sweep([(0, 0, 0), (0, -length, 0)], radius, 12))
        if rng.random() < 0.4:
            ring = rng.uniform(0.2, 0.55)
            pieces.append(_loop((0, -length - ring), ring, rng.uniform(0.15, 0.4) * ring, rng.uniform(0.4, 1)))
        elif rng.random() < 0.4:
            pieces.append(box((-0.4, 0.4), (-radii[1] - 0.1, -radii[1] + 0.1), (-radius, radius)))
    slant = float(rng.choice([0, 90, 180, rng.uniform(0, 360)]))
    return [turned(piece, "z", slant) for piece in pieces]


def _building(rng: Generator) -> list[Mesh]:
    """Blocks in a row, with roofs, doors and windows."""
    pieces, left = [], 0.0
    for _ in range(rng.choice([1, 1, 2, 3])):
        width, height = rng.uniform((0.6, 0.7), (2, 2.4))
        half, middle = width * rng.uniform(0.3, 0.6), left + width / 2
        pieces.append(box((left, left + width), (0, height), (-half, half)))
        if rng.random() < 0.7:
            eaves, top = width * rng.uniform(0.5, 0.62), rng.choice([0.01, 0.3]) * width
            gable = np.array([(-eaves, 0), (eaves, 0), (top, 0.5 * width), (-top, 0.5 * width)])
            pieces.append(moved(_plate(gable, 2.1 * half), middle, height))
        rows, columns = rng.integers(0, 4, 2)
        for row, column in np.ndindex(rows, columns):
            x, y = left + width * (column + 0.5) / columns, height * (row + 0.5) / rows
            across, up = 0.25 * width / columns, 0.25 * height / rows
            sill = 0 if row == 0 and column == columns // 2 else y - up
            pieces.append(box((x - across, x + across), (sill, y + up), (-half - 0.04, half + 0.04)))
        left += width
    return pieces


def _plant(rng: Generator) -> list[Mesh]:
    """A stem under a crown of balls, of leaves or of branches."""
    height, crown = rng.uniform(0.3, 2), rng.integers(3)
    pieces = [_limb((0, -height, 0), (0, height, 0), rng.uniform(0.04, 0.3), rng)]
    count, size = rng.integers(1, 10), rng.uniform(0.25, 0.7)
    for angle in np.linspace(-130, 130, count) if count > 1 else [0]:
        if crown == 0:
            piece = _ellipsoid((0, 0.5, rng.normal(0, 0.25)), size)
        elif crown == 1:
            piece = _plate(_lobed((0, 0.5), (0.4 * size, 0.55), rng), 0.05)
        else:
            piece = _limb((0, 0, 0), (0, 2 * size, rng.normal(0, 0.2)), 0.2 * size, rng)
        pieces.append(turned(piece, "z", angle))
    return pieces
