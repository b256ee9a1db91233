"""Whether a solid stands by itself."""

import math

import numpy as np
import trimesh
from scipy.spatial import ConvexHull, QhullError

from deep3dsketch.geometry.frame import Mesh, bounds

_CONTACT = 0.005  # of the longest side, above the lowest point
_TILT_DEGREES = 5.0


def stands(mesh: Mesh) -> bool:
    return tipping_angle(mesh) >= _TILT_DEGREES


def tipping_angle(mesh: Mesh) -> float:
    """The least tilt, in degrees, that topples the solid from what touches the ground. Negative if it falls at once."""
    low, high = bounds(mesh.vertices)
    feet = mesh.vertices[mesh.vertices[:, 1] <= low[1] + _CONTACT * (high - low).max()]
    x, y, z = trimesh.triangles.mass_properties(mesh.vertices[mesh.faces], skip_inertia=True).center_mass
    try:
        sides = ConvexHull(feet[:, ::2]).equations
    except QhullError:  # it rests on a point or a line
        return -90.0
    return math.degrees(math.atan2(-(sides @ np.array([x, z, 1])).max(), y - low[1]))
