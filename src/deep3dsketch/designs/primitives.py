"""The closed, outward-wound pieces that designs are made of. Pieces overlap where they join."""

import math
from collections.abc import Iterable
from functools import cache

import manifold3d
import numpy as np
from numpy.typing import ArrayLike

from deep3dsketch.arrays import Floats, Ints, kernel
from deep3dsketch.geometry.frame import Mesh, wound_outward

Parts = dict[str, list[Mesh]]
Point = tuple[float, float, float]
Span = tuple[float, float]


@cache
def circle(sides: int) -> Floats:
    """(sides, 2) points. With four sides it is the square that reaches to ±1."""
    angles = (np.arange(sides) + 0.5) * 2 * np.pi / sides
    return np.asarray(np.stack([np.cos(angles), np.sin(angles)], axis=1) / math.cos(math.pi / sides))


def roundest(half_x: float, half_y: float) -> float:
    """The largest radius that a rectangle's corners can take."""
    return 0.98 * min(half_x, half_y)


def rounded(half_x: float, half_y: float, radius: float, steps: int = 3) -> Floats:
    """A rectangle with round corners, as (4 * steps, 2) points."""
    radius = min(radius, roundest(half_x, half_y))
    signs, arcs = _corners(steps)
    return signs * (half_x - radius, half_y - radius) + arcs * radius


@cache
def _corners(steps: int) -> tuple[Floats, Floats]:
    angles = (np.arange(4)[:, None] + np.linspace(0, 1, steps)).ravel() * np.pi / 2
    signs = np.repeat([(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)], steps, axis=0)
    return signs, np.stack([np.cos(angles), np.sin(angles)], axis=1)


def curve(controls: ArrayLike, steps: int = 3) -> Floats:
    """Round off a line of control points. Each corner is cut by a parabola; the ends stay."""
    points = np.asarray(controls, dtype=float)
    return np.asarray(_corner_cutting(len(points), steps) @ points)


@cache
def _corner_cutting(count: int, steps: int) -> Floats:
    unit = np.eye(count)
    joints = [unit[0], *((unit[i] + unit[i + 1]) / 2 for i in range(1, count - 2)), unit[-1]]
    shares = np.arange(steps)[:, None] / steps
    arcs = [
        (1 - shares) ** 2 * joints[i] + 2 * shares * (1 - shares) * unit[i + 1] + shares**2 * joints[i + 1]
        for i in range(count - 2)
    ]
    return np.vstack([*arcs, unit[-1]])


def loft(rings: Floats) -> Mesh:
    """A skin over rings (R, N, 3). The first and last must be convex, because a fan closes each."""
    return wound_outward(Mesh(rings.reshape(-1, 3), _skin(*rings.shape[:2], fans=True)))


@cache
def _skin(rings: int, sides: int, *, fans: bool) -> Ints:
    here = np.arange(rings * sides).reshape(rings, sides)
    beside = np.roll(here, -1, axis=1)
    faces = [
        np.stack([here[:-1], beside[:-1], beside[1:]], -1),
        np.stack([here[:-1], beside[1:], here[1:]], -1),
    ]
    if fans:
        fan = np.array([(0, i, i + 1) for i in range(1, sides - 1)])
        faces += [fan[:, ::-1], fan + (rings - 1) * sides]
    return np.concatenate([part.reshape(-1, 3) for part in faces]).astype(np.int32)


def stack(outline: Floats, levels: ArrayLike, axis: str = "y", at: Point = (0, 0, 0)) -> Mesh:
    """Copies of an outline (N, 2) along an axis, lofted.

    A level is (place, scale), (place, scale of u, scale of v) or (place, scale of u, scale of v, shift of v), where
    (u, v) is (x, z) along y, (x, y) along z, and (z, y) along x.
    """
    table = np.asarray(levels, dtype=float)
    along, u, v = {"x": (0, 2, 1), "y": (1, 0, 2), "z": (2, 0, 1)}[axis]
    rings = np.empty((len(table), len(outline), 3))
    rings[..., along] = table[:, :1]
    rings[..., u] = table[:, 1:2] * outline[:, 0]
    rings[..., v] = table[:, min(2, table.shape[1] - 1), None] * outline[:, 1]
    if table.shape[1] == 4:
        rings[..., v] += table[:, 3:]
    return loft(rings + at)


def lathe(profile: ArrayLike, axis: str = "y", at: Point = (0, 0, 0), sides: int = 28) -> Mesh:
    """Turn (place, radius) pairs about an axis. The profile may double back, to make a hollow."""
    return stack(circle(sides), profile, axis, at)


def slab(outline: Floats, span: Span, bevel: float, axis: str = "y", at: Point = (0, 0, 0)) -> Mesh:
    """A convex outline around the origin, given thickness, with its two rims rounded."""
    low, high = span
    half = np.abs(outline).max(axis=0)
    bevel = min(bevel, 0.45 * (high - low), 0.9 * half.min())
    rim = [(0.0, 1.0), (0.3, 0.3), (1.0, 0.0)] if bevel > 0.05 * half.max() else [(0.0, 1.0), (1.0, 0.0)]
    lower = [(low + bevel * up, *(1 - bevel * inward / half)) for up, inward in rim]
    return stack(outline, lower + [(high + low - place, u, v) for place, u, v in reversed(lower)], axis, at)


def box(x: Span, y: Span, z: Span, bevel: float = 0.0) -> Mesh:
    half_x, half_z, at = abs(x[1] - x[0]) / 2, abs(z[1] - z[0]) / 2, (sum(x) / 2, 0.0, sum(z) / 2)
    if not bevel:
        return stack(circle(4), [(height, half_x, half_z) for height in y], at=at)
    bevel = min(bevel, 0.45 * (y[1] - y[0]), 0.9 * half_x, 0.9 * half_z)
    return slab(rounded(half_x, half_z, 1.05 * bevel, 3 if bevel > 0.05 * max(half_x, half_z) else 2), y, bevel, at=at)


def sweep(path: ArrayLike, radius: ArrayLike, sides: int = 8, width: float = 1.0) -> Mesh:
    """A rod along a path (R, 3), with one radius or one a point. `width` stretches its section sideways."""
    points = np.asarray(path, dtype=float)
    radii = np.broadcast_to(np.asarray(radius, dtype=float), len(points)).copy()
    return loft(_rings_along(points, radii, circle(sides) * (width, 1)))


@kernel
def _rings_along(points: Floats, radii: Floats, section: Floats) -> Floats:
    rings = np.empty((len(points), len(section), 3))
    first = points[1] - points[0]
    # Sideways is x, unless the rod runs that way.
    side = np.array([0.0, 0.0, 1.0]) if first[0] ** 2 > 0.8 * (first**2).sum() else np.array([1.0, 0.0, 0.0])
    for i in range(len(points)):
        ahead = points[min(i + 1, len(points) - 1)] - points[max(i - 1, 0)]
        ahead /= np.sqrt((ahead**2).sum())
        side = side - ahead * (side * ahead).sum()
        side /= np.sqrt((side**2).sum())
        up = np.cross(ahead, side)
        for j in range(len(section)):
            for axis in range(3):
                rings[i, j, axis] = points[i, axis] + radii[i] * (section[j, 0] * side[axis] + section[j, 1] * up[axis])
    return rings


def extrude(profile: ArrayLike, x: Span) -> Mesh:
    """A side view, as (z, y) points that may be concave but do not cross, given width."""
    points = np.asarray(profile, dtype=float)
    if (points[:, 0] * np.roll(points[:, 1], -1) - points[:, 1] * np.roll(points[:, 0], -1)).sum() < 0:
        points = points[::-1]
    rings = np.empty((2, len(points), 3))
    rings[..., 0], rings[..., 1:] = np.array(x)[:, None], points[:, ::-1]
    cap = np.asarray(manifold3d.triangulate([np.ascontiguousarray(points)]), dtype=np.int32)
    faces = np.concatenate([_skin(2, len(points), fans=False), cap[:, ::-1], cap + len(points)])
    return wound_outward(Mesh(rings.reshape(-1, 3), faces))


def moved(piece: Mesh, x: float = 0, y: float = 0, z: float = 0) -> Mesh:
    return Mesh(piece.vertices + np.array([x, y, z]), piece.faces)


def turned(piece: Mesh, axis: str, degrees: float, about: Point = (0, 0, 0)) -> Mesh:
    u, v = {"x": (1, 2), "y": (2, 0), "z": (0, 1)}[axis]
    sin, cos = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    rotation = np.eye(3)
    rotation[u, u], rotation[u, v], rotation[v, u], rotation[v, v] = cos, sin, -sin, cos
    return Mesh((piece.vertices - about) @ rotation + about, piece.faces)


def mirrored(piece: Mesh, axis: str = "x") -> Mesh:
    return Mesh(piece.vertices * [-1 if name == axis else 1 for name in "xyz"], piece.faces[:, ::-1])


def both_sides(*pieces: Mesh, axis: str = "x") -> list[Mesh]:
    return [*pieces, *(mirrored(piece, axis) for piece in pieces)]


def four_corners(piece: Mesh) -> list[Mesh]:
    return both_sides(*both_sides(piece), axis="z")


def around(piece: Mesh, count: int, axis: str = "y", about: Point = (0, 0, 0), start: float = 0) -> list[Mesh]:
    return [turned(piece, axis, start + 360 * i / count, about) for i in range(count)]


def spaced(low: float, high: float, count: int) -> list[float]:
    """The middles of `count` equal steps."""
    return [low + (high - low) * (i + 0.5) / count for i in range(count)]


def divided(low: float, high: float, count: int, gap: float = 0.0) -> list[Span]:
    """`count` equal spans, with `gap` between neighbours."""
    half = max((high - low) / count - gap, 0.3 * (high - low) / count) / 2
    return [(middle - half, middle + half) for middle in spaced(low, high, count)]


def gathered(pieces: Iterable[Mesh]) -> Mesh:
    """The pieces as one mesh, still overlapping, which is all that drawing it needs."""
    vertices, faces, count = [], [], 0
    for piece in pieces:
        vertices.append(piece.vertices)
        faces.append(piece.faces + count)
        count += len(piece.vertices)
    return Mesh(np.concatenate(vertices), np.concatenate(faces))
