"""New shapes from known ones, and the views that people choose."""

import numpy as np

from deep3dsketch.arrays import Floats
from deep3dsketch.categories import about
from deep3dsketch.geometry.camera import random_views, wrap_degrees
from deep3dsketch.geometry.frame import Mesh


class Stretch:
    """Other proportions for a normalised mesh, overall and within it (longer legs under a lower back)."""

    def __init__(self, source: Mesh, amount: float, rng: np.random.Generator, *, mirror: bool = True) -> None:
        self.source, axes = source, np.ascontiguousarray(source.vertices.T)
        self._half = np.maximum(axes.max(axis=1, keepdims=True), 0.01)
        self._bends = (rng.normal(0, amount, 4) * (0.5, 0.9, 0.6, 0.3)).clip(-0.35, 0.35).tolist()
        self._scale = np.exp(rng.normal(0, amount, (3, 1))).astype(np.float32)
        self._scale[0] *= -1 if mirror and rng.random() < 0.5 else 1
        bent = self._bent(axes)
        low, high = bent.min(axis=1, keepdims=True), bent.max(axis=1, keepdims=True)
        self._centre, self._diagonal = (low + high) / 2, np.linalg.norm(high - low)
        self.extents: Floats = ((high - low)[:, 0] / self._diagonal).astype(np.float32)
        self.mesh = Mesh(self._normalised(bent), source.faces)

    def __call__(self, points: Floats) -> Floats:
        """Move other points (N, 3) as the mesh was moved."""
        return self._normalised(self._bent(np.ascontiguousarray(points.T)))

    def _normalised(self, axes: Floats) -> Floats:
        return np.ascontiguousarray(((axes - self._centre) / self._diagonal).T, dtype=np.float32)

    def _bent(self, axes: Floats) -> Floats:
        # Each bend keeps the order of points along its axis, and the one in x keeps left and right alike.
        (x, y, z), (bend_x, bend_y, bend_z, taper) = (axes / self._half).clip(-1, 1), self._bends
        bent = axes.copy()
        bent[0] *= (1 + bend_x * (1 - np.abs(x))) * (1 + taper * y)
        bent[1] += bend_y * (1 - y * y) * self._half[1]
        bent[2] += bend_z * (1 - z * z) * self._half[2]
        return bent * self._scale


def favoured_view(category: str, rng: np.random.Generator) -> Floats:
    """Square-on to the category's telling side, or at an angle to it and from above."""
    habits = about(category)
    azimuth = habits.drawn_from[rng.integers(len(habits.drawn_from))]
    elevation = rng.uniform(3, habits.highest_elevation)
    if rng.random() < 0.55:
        azimuth += rng.uniform(-65, 65)
    else:
        azimuth += rng.normal(0, 4)
        elevation = rng.normal(1, 3) if rng.random() < 0.55 else elevation
    return np.array([elevation, wrap_degrees(azimuth)], dtype=np.float32)


def telling_view(extents: Floats, rng: np.random.Generator) -> Floats:
    """For a thing whose front is unknown: mostly square-on to a large side of its box, which may be the top."""
    x, y, z = extents.astype(float) + 1e-3
    odds = np.array([x * y, z * y, 0.35 * x * z]) ** 4
    side = rng.choice(3, p=odds / odds.sum())
    if side == 2:
        return np.array([89, rng.uniform(-180, 180)], dtype=np.float32)
    angled = rng.random() < 0.35
    azimuth = 90 * side + 180 * rng.integers(2) + (rng.uniform(-50, 50) if angled else rng.normal(0, 5))
    elevation = rng.uniform(3, 32) if angled or rng.random() < 0.3 else rng.normal(2, 3)
    return np.array([elevation, wrap_degrees(azimuth)], dtype=np.float32)


def drawing_view(category: str, favoured_share: float, rng: np.random.Generator) -> Floats:
    return favoured_view(category, rng) if rng.random() < favoured_share else random_views(rng)
