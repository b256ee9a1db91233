"""Meshes for the guide in own-category.md: python docs/make_mugs.py FOLDER COUNT [SEED]"""

import sys
from pathlib import Path

import numpy as np
import trimesh

from deep3dsketch.designs.primitives import curve, gathered, lathe, sweep


def mug(rng):
    """Its rim has radius 1, and its handle is behind it."""
    height, foot, belly = rng.uniform(1.5, 2.9), rng.uniform(0.6, 1.05), rng.uniform(0.9, 1.2)
    outside = curve([(0, foot), (0.4 * height, belly), (height, 1)], 6)
    wall = lathe([*outside, *(outside[:0:-1] - (0, rng.uniform(0.09, 0.16)))])
    low, high, reach = height * rng.uniform(0.2, 0.35), height * rng.uniform(0.75, 0.88), rng.uniform(1.6, 2.1)
    lower, upper = np.interp([low, high], *outside.T) - 0.04
    path = [(high, upper), (high + 0.1, reach), (low + rng.uniform(0, 0.3), reach), (low, lower)]
    return gathered([wall, sweep(curve([(0, y, -z) for y, z in path], 6), rng.uniform(0.09, 0.15))])


folder, rng = Path(sys.argv[1], "mug"), np.random.default_rng(int(sys.argv[3]) if len(sys.argv) > 3 else 0)
folder.mkdir(parents=True, exist_ok=True)
for number in range(int(sys.argv[2])):
    trimesh.Trimesh(*mug(rng)).export(folder / f"{number}.stl")
