"""The sphere that the paper's network bends."""

from functools import cache

import numpy as np
import trimesh

from deep3dsketch.geometry.frame import Mesh


@cache
def template_sphere() -> Mesh:
    """642 vertices and 1,280 faces, wound outward."""
    sphere = trimesh.creation.icosphere(subdivisions=3, radius=0.25)
    return Mesh(np.array(sphere.vertices, dtype=np.float32), np.array(sphere.faces, dtype=np.int32))
