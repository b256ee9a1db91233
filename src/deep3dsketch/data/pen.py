"""Making exact lines look drawn by hand. Everything works on ink points (N, 2)."""

import math
from functools import partial
from typing import NamedTuple

import numpy as np

from deep3dsketch.arrays import Floats, inlined, kernel
from deep3dsketch.geometry.camera import DISTANCE, camera_axes, project_as_drawn
from deep3dsketch.geometry.frame import Mesh, bounds
from deep3dsketch.render.lines import RESOLUTION, line_points
from deep3dsketch.sketch.framing import PEN_RADIUS, fitted, framed, picture_coordinates


class HandDrawing(NamedTuple):
    picture: Floats  # framed
    placement: Floats  # takes the mesh to the picture, through `project_as_drawn`


def hand_drawing(
    mesh: Mesh, view: Floats, size: int, rng: np.random.Generator, clutter: float = 0.08, details: float = 0.35
) -> HandDrawing:
    """The mesh as a random person draws it: from a careful tracer to a hasty doodler.

    `clutter` is the chance of lines around it that are no part of it, and `details` that of marks on it.
    """
    haste = 0.0 if rng.random() < 0.1 else rng.random()
    axes, perspective = camera_axes(view), 1.0 if rng.random() < 0.45 else rng.uniform(0.05, 1.1)
    lean, slant = _skew(haste, rng)
    if rng.random() < 0.55 * haste and perspective != 1:
        # False perspective: the face that is turned most to the viewer keeps level edges.
        across, up = axes[0 if abs(axes[0, 0]) >= abs(axes[2, 0]) else 2, :2]
        slant -= float(up / across) * rng.uniform(0.7, 1)
    crease, step = rng.uniform(22, 70), math.exp(rng.uniform(-6.4, -3.3))
    drawn = _on_one_ground_line(mesh, axes, rng.uniform(0.4, 1)) if rng.random() < 0.3 * haste else mesh
    lines = partial(line_points, drawn, view, distance=DISTANCE / perspective)
    points = lines(crease_degrees=crease, step=step)
    if rng.random() < 0.8:  # a pen's line has no steps
        points = _to_local_mean(points.astype(np.float32).clip(0, RESOLUTION - 1), 1)
    if rng.random() < 0.08 * haste:
        points = np.concatenate([points, lines(crease_degrees=65, step=0.05, far_side=True)])
    if rng.random() < 0.7 * haste:
        points = merged(points, int(rng.integers(2, 7)))
    if rng.random() < 0.3 * haste:
        points = np.concatenate([points, overshoots(points, rng)])
    if rng.random() < details * haste:
        points = np.concatenate([points, _doodles(points, rng)])
    if rng.random() < 0.1 * haste:
        points = np.concatenate([points, unsteady(points, 0.7, rng, gaps=0.5)])
    points = unsteady(_skewed(points, lean, slant), 1.6 * haste, rng, gaps=_gaps(rng))
    page = fitted(np.concatenate([points, _surroundings(points, rng)]) if rng.random() < clutter else points, size)
    placement = placement_on(page[: len(points)], size, mesh, view, (lean, slant, perspective))
    return HandDrawing(framed(page, size, _pen_radius(rng)), placement)


def _on_one_ground_line(mesh: Mesh, axes: Floats, share: float) -> Mesh:
    """People show a table's top from above, and yet draw its far legs down as low as the near ones."""
    vertices, up = mesh.vertices.copy(), axes[:, 1]
    if 0 < axes[1, 2] < 0.7:  # from above, but not steeply
        heights, raised = vertices[:, 1], vertices @ (up * (1, 0, 1))
        lowness = (heights.max() - heights) / max(float(np.ptp(heights)), 0.1)
        vertices[:, 1] -= share * lowness**2 * (raised - raised.min()) / up[1]
    return Mesh(vertices, mesh.faces)


def placement_on(ink: Floats, size: int, mesh: Mesh, view: Floats, distortion: tuple[float, float, float]) -> Floats:
    """The placement with this lean, slant and perspective that lays the mesh over ink given in pixels."""
    placement = np.array([1, 0, 0, *distortion], dtype=np.float32)
    low, high = bounds(project_as_drawn(mesh.vertices, camera_axes(view), placement))
    ink_low, ink_high = bounds(picture_coordinates(ink, size))
    placement[0] = (ink_high - ink_low).max() / max((high - low).max(), 0.05)
    placement[1:3] = (ink_low + ink_high - placement[0] * (low + high)) / 2
    return placement


def redrawn(points: Floats, size: int, rng: np.random.Generator) -> Floats:
    """A person's drawing as they might have made it another day."""
    stretch = np.exp(rng.normal(0, 0.13, 2)) * (rng.choice([-1, 1]), 1)
    points = fitted(_skewed(points * stretch, *_skew(1.3, rng)), RESOLUTION, 0.97)
    if rng.random() < 0.15:
        points = merged(points, int(rng.integers(2, 6)))
    if rng.random() < 0.15:
        points = np.concatenate([points, _doodles(points, rng)])
    if rng.random() < 0.3:  # a part left out
        beyond = (
            np.linalg.norm(points - points[rng.integers(len(points))], axis=1) > rng.uniform(0.1, 0.25) * RESOLUTION
        )
        points = points[beyond] if beyond.mean() > 0.7 else points
    points = unsteady(points, 2.4 * rng.random(), rng, gaps=_gaps(rng))
    if rng.random() < 0.04:
        points = np.concatenate([points, _surroundings(points, rng)])
    return framed(points, size, _pen_radius(rng))


def unsteady(points: Floats, amount: float, rng: np.random.Generator, gaps: float = 0.0) -> Floats:
    """Bend the lines slowly, shake them a little, and lift the pen for roughly the share `gaps` of them."""
    drift = rng.standard_normal((2, 5, 5), dtype=np.float32) * np.float32(0.012 * RESOLUTION * amount)
    shake = rng.standard_normal((2, 16, 16), dtype=np.float32) * np.float32(0.004 * RESOLUTION * amount)
    pressure = rng.random((20, 20), dtype=np.float32) - np.float32(math.sqrt(gaps) * 0.6)
    kept = _displace(fitted(points, RESOLUTION, 0.97), drift, shake, pressure)
    return kept if len(kept) > len(points) // 4 else points


def merged(points: Floats, radius: int) -> Floats:
    """Pull lines within `radius` pixels together, as people draw a thin leg with one stroke."""
    return _to_local_mean(_to_local_mean(fitted(points, RESOLUTION, 0.97), radius), radius)


def overshoots(points: Floats, rng: np.random.Generator) -> Floats:
    """Short straight runs along the lines. Near a corner, one carries on past it, as a quick pen does."""
    starts = points[rng.integers(len(points), size=30)]
    offsets = (points @ (1, 1j))[None] - (starts @ (1, 1j))[:, None]
    # Squaring makes the two ways along a line agree.
    squares = np.where(np.abs(offsets) < 5, offsets**2, 0)
    straight = np.abs(squares.sum(axis=1)) > 0.9 * np.abs(squares).sum(axis=1)
    angles = np.angle(squares.sum(axis=1))[straight] / 2
    ways, length = np.stack([np.cos(angles), np.sin(angles)], axis=1), rng.uniform(9, 16)
    runs = starts[straight, None] + np.arange(-length, length)[:, None] * ways[:, None]
    return np.asarray(runs.reshape(-1, 2), dtype=np.float32)


def _pen_radius(rng: np.random.Generator) -> float:
    """It varies little, because every sketch in use is redrawn with the standard pen."""
    return PEN_RADIUS * math.exp(rng.normal(0, 0.07))


def _gaps(rng: np.random.Generator) -> float:
    return 0.2 * rng.random() ** 4


def _skew(amount: float, rng: np.random.Generator) -> tuple[float, float]:
    """Lean and slant: a tilted page, and uprights that lean."""
    tilt, shear = (rng.standard_t(4, 2).clip(-6, 6) * (0.05 * amount, 0.04 * amount)).tolist()
    if rng.random() < 0.08 * amount:
        tilt = rng.normal(0, 0.3)
    return shear - tilt, tilt


def _skewed(points: Floats, lean: float, slant: float) -> Floats:
    return points @ np.array([[1, -slant], [-lean, 1]], dtype=np.float32)  # ink has y downward


def _surroundings(points: Floats, rng: np.random.Generator) -> Floats:
    """Lines that are no part of the object: rays of light or sound, or the ground, waves or a cable."""
    (left, top), (right, bottom) = bounds(points)
    size, lines = max(right - left, bottom - top), []
    if rng.random() < 0.25:
        centre = points[points[:, 1] <= (top + bottom) / 2].mean(axis=0)
        angles = rng.uniform(0, 2 * np.pi) + np.linspace(0, rng.uniform(1, 5), rng.integers(3, 8))
        for way in np.stack([np.cos(angles), np.sin(angles)], axis=1):
            start = np.percentile((points - centre) @ way, 85) + 0.08 * size
            lines.append(centre + np.arange(start, start + size * rng.uniform(0.08, 0.2))[:, None] * way)
        return np.concatenate(lines).astype(np.float32)
    if rng.random() < 0.45:
        foot = points[points[:, 1] > bottom - 0.1 * size]
        along = np.arange(0, size * rng.uniform(0.2, 0.7), 0.4)
        turn, curl = along / rng.uniform(3, 14), rng.uniform(1, 9)
        cable = np.stack([along + curl * np.sin(turn), curl * (np.cos(turn) - 1) + rng.normal(0, 0.2) * along], axis=1)
        side = rng.choice([-1, 1])
        return np.asarray(foot[(side * foot[:, 0]).argmax()] + cable * (side, 1), dtype=np.float32)
    for row in range(int(rng.choice([1, 1, 2, 4]))):
        start, end = (rng.uniform((-0.7, 0.05), (-0.05, 0.7)) + rng.normal(0, 0.1)) * size + (left + right) / 2
        x = np.arange(start, end, 0.7)
        ripple = np.abs(np.sin(x / rng.uniform(2, 8))) * rng.choice([0.5, 4])
        lines.append(np.stack([x, bottom + (bottom - top) * rng.uniform(-0.04, 0.02 + 0.08 * row) + ripple], axis=1))
    return np.concatenate(lines).astype(np.float32)


def _doodles(points: Floats, rng: np.random.Generator) -> Floats:
    """Rows of marks that are no part of the shape: windows, keys, knobs and dashes."""
    low, high = bounds(points)
    marks = []
    for _ in range(rng.integers(1, 4)):
        count = int(rng.choice([1, 1, 2, 3, 5]))
        half = (high - low) * rng.uniform(0.03, 0.25, 2) / count * np.array([1, rng.choice([0, 1, count])])
        turn = np.linspace(0, 2 * np.pi, int(8 * half.sum()) + 4)
        ring = np.stack([np.cos(turn), np.sin(turn)], axis=1)
        if rng.random() < 0.5:
            ring /= np.abs(ring).max(axis=1, keepdims=True)
        centre = points[rng.integers(len(points), size=3)].mean(axis=0)
        marks += [centre + (ring + np.array([2.8 * (i - count / 2 + 0.5), 0])) * half for i in range(count)]
    joined = np.concatenate(marks).astype(np.float32)
    inside: Floats = joined[((joined > low) & (joined < high)).all(axis=1)]
    return inside


@inlined
def _sample(grid: Floats, x: float, y: float) -> float:
    scale = (len(grid) - 1) / RESOLUTION
    column, row = int(x * scale), int(y * scale)
    across, down = x * scale - column, y * scale - row
    upper = grid[row, column] * (1 - across) + grid[row, column + 1] * across
    lower = grid[row + 1, column] * (1 - across) + grid[row + 1, column + 1] * across
    return float(upper * (1 - down) + lower * down)


@kernel
def _displace(points: Floats, drift: Floats, shake: Floats, pressure: Floats) -> Floats:
    moved = np.empty_like(points)
    drift_x, drift_y, shake_x, shake_y = drift[0], drift[1], shake[0], shake[1]
    count = 0
    for i in range(len(points)):
        x, y = points[i, 0], points[i, 1]
        if _sample(pressure, x, y) >= 0:
            moved[count, 0] = x + _sample(drift_x, x, y) + _sample(shake_x, x, y)
            moved[count, 1] = y + _sample(drift_y, x, y) + _sample(shake_y, x, y)
            count += 1
    return moved[:count]


@kernel
def _to_local_mean(points: Floats, radius: int) -> Floats:
    # Running sums along each row of count, x and y make a window's total two look-ups a row.
    sums = np.zeros((RESOLUTION, RESOLUTION + 1, 3), dtype=np.float32)
    for i in range(len(points)):
        row, column = int(points[i, 1]), int(points[i, 0]) + 1
        sums[row, column, 0] += 1
        sums[row, column, 1] += points[i, 0]
        sums[row, column, 2] += points[i, 1]
    for column in range(RESOLUTION):
        for row in range(RESOLUTION):
            for k in range(3):
                sums[row, column + 1, k] += sums[row, column, k]
    moved = np.empty_like(points)
    for i in range(len(points)):
        x, y = int(points[i, 0]), int(points[i, 1])
        left, right = max(x - radius, 0), min(x + radius + 1, RESOLUTION)
        count = sum_x = sum_y = 0.0
        for row in range(max(y - radius, 0), min(y + radius + 1, RESOLUTION)):
            count += sums[row, right, 0] - sums[row, left, 0]
            sum_x += sums[row, right, 1] - sums[row, left, 1]
            sum_y += sums[row, right, 2] - sums[row, left, 2]
        moved[i, 0], moved[i, 1] = sum_x / count, sum_y / count
    return moved
