"""Edits as a hand might draw them, well or badly."""

import numpy as np

from deep3dsketch.edits.edit import TOOLS
from deep3dsketch.geometry.camera import camera_axes
from deep3dsketch.kinds import FORMS


def camera_on(mesh, view, perspective=0.0):
    """The mesh's box is centred on (0, 0), and its longest side is 100 long."""
    axes, camera = camera_axes(view).astype(float) * 100 / mesh.extents.max(), np.eye(4)
    camera[:3] = np.column_stack([axes.T, -mesh.bounds.mean(axis=0) @ axes])
    camera[3] -= perspective * camera[2] / 100
    camera[2] *= -1
    return camera


def oval(x, y, across, up=None, start=0, stop=360):
    angles = np.radians(np.linspace(start, stop, 40))
    return np.column_stack([x + across * np.cos(angles), y + (up or across) * np.sin(angles)])


def scribble(rng):
    here, there = rng.uniform(-45, 45, (2, 2))
    turns = np.linspace(0, 2 * np.pi, 40)
    kinds = [
        [here],
        [here] * 5,
        [here, there],
        [here, there, here, there],
        oval(*here, *rng.uniform(0.2, 50, 2)),
        oval(*here, *rng.uniform(5, 30, 2), *rng.uniform(-360, 360, 2)),
        here + rng.uniform(5, 40) * np.column_stack([np.sin(turns), np.sin(2 * turns)]),
        here + rng.normal(0, 6, (30, 2)).cumsum(axis=0),
        rng.uniform(-60, 60, (8, 2)),
        rng.integers(-1, 2, (5, 2)) * 50.0,
        oval(*here, 10.0 ** rng.integers(-9, 9)),
    ]
    return np.array(kinds[rng.integers(len(kinds))]).tolist()


def any_edit(rng, result):
    tool = str(rng.choice(list(TOOLS)))
    view = rng.choice([-90, 0, 0, 20, 50]), rng.choice([0, 90, 180, rng.uniform(-180, 180)])
    values = {
        "colour": f"#{rng.bytes(3).hex()}",
        "part": str(rng.choice([part.name for part in result.assembly.parts])),
        "form": str(rng.choice(FORMS)),
        "width": 10 ** rng.uniform(-2, 2),
        "factor": 4 ** rng.uniform(-1, 1),
        "name": "body",
    } | dict.fromkeys(("fill", "all", "mirror"), True)
    needed, optional = TOOLS[tool]
    return {
        "tool": tool,
        "strokes": [scribble(rng)] * int(rng.choice([1, 1, 1, 2])),
        "camera": camera_on(result.mesh, view, rng.choice([0, 0.4, 0.4, 0.9])).tolist(),
        **{key: values[key] for key in (*needed, *(key for key in (*optional, "mirror") if rng.random() < 0.3))},
    }
