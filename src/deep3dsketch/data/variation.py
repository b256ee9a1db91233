"""New shapes from known ones, and the views that people choose."""

import numpy as np

from deep3dsketch.arrays import Floats
from deep3dsketch.categories import about
from deep3dsketch.geometry.camera import random_views, wrap_degrees
from deep3dsketch.geometry.frame import Mesh, normalised


def stretched(mesh: Mesh, amount: float, rng: np.random.Generator) -> Mesh:
    """Other proportions, overall and within the shape (longer legs under a lower back), perhaps mirrored."""
    axes = np.ascontiguousarray(mesh.vertices.T)
    unit = axes / np.maximum(axes.max(axis=1, keepdims=True), 1e-6)
    x, y, z = unit
    bend_x, bend_y, bend_z, taper = (rng.normal(0, amount, 4) * (0.5, 0.9, 0.6, 0.3)).clip(-0.4, 0.4).tolist()
    # Each bend keeps the order of points along its axis, and the one in x keeps left and right alike.
    axes *= np.exp(rng.normal(0, amount, (3, 1))).astype(np.float32)
    axes[0] *= (1 + bend_x * (1 - np.abs(x))) * (1 + taper * y) * float(rng.choice([-1, 1]))
    axes[1] += bend_y * (1 - y * y) * axes[1].max()
    axes[2] += bend_z * (1 - z * z) * axes[2].max()
    return Mesh(normalised(axes.T), mesh.faces)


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


def drawing_view(category: str, favoured_share: float, rng: np.random.Generator) -> Floats:
    return favoured_view(category, rng) if rng.random() < favoured_share else random_views(rng)
