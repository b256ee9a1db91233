"""Widening what a design stands on, by as much as it takes for it not to topple."""

from dataclasses import replace

import numpy as np
from scipy.spatial import ConvexHull

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.part import Part
from deep3dsketch.assembly.standing import centre_of_mass
from deep3dsketch.builders.lift.scene import named, vertices_of
from deep3dsketch.designs.primitives import gathered
from deep3dsketch.geometry.frame import Mesh, bounds

_TILT = np.tan(np.radians(6.3))  # that it rights itself from
_SUPPORTS = "legs", "stretchers", "braces", "supports", "pedestal", "feet", "castors", "stand"
_CONTACT = 0.002
_WAYS = np.array([(1, 0), (-1, 0), (0, 1), (0, -1)])


def balanced(parts: list[Part]) -> list[Part]:
    """Legs are splayed, and a lamp's base is widened. What already stands is left as it is."""
    centre = np.array(centre_of_mass(gathered(part.mesh for part in parts if not part.cut)))
    if named(parts, ("shade",)):
        return [replace(p, mesh=_wide_base(p.mesh, centre)) if p.name == "base" else p for p in parts]
    if not (supports := named(parts, _SUPPORTS)):
        return parts
    vertices = vertices_of(supports)
    floor, top = vertices[:, 1].min(), vertices[:, 1].max()
    if floor > vertices_of(parts)[:, 1].min() + _CONTACT:  # it is on rockers, which have their own flat
        return parts
    feet = vertices[vertices[:, 1] < floor + _CONTACT, ::2]
    corners = np.concatenate([feet + 1e-4 * way for way in _WAYS])  # it may rest on a line
    sides, middle = ConvexHull(corners).equations, np.mean(bounds(corners), axis=0)
    lacks, facing = sides @ (*centre[::2], 1) + _TILT * (centre[1] - floor), _WAYS @ sides[:, :2].T
    shifts = np.where(facing > 0.45, lacks / facing.clip(0.45), 0).max(axis=1).clip(0)
    if not shifts.any():
        return parts
    reaches = np.maximum(((corners - middle) @ _WAYS.T).max(axis=0), 0.01)

    def splayed(mesh: Mesh) -> Mesh:
        points = mesh.vertices.copy()
        outward = ((points[:, ::2] - middle) @ _WAYS.T / reaches).clip(0)
        points[:, ::2] += outward * shifts @ _WAYS * (top - points[:, 1:2]) / (top - floor)
        return Mesh(points, mesh.faces)

    return [replace(part, mesh=splayed(part.mesh)) if part.name in _SUPPORTS else part for part in parts]


def _wide_base(base: Mesh, centre: Floats) -> Mesh:
    """Moved toward the centre of mass, and widened. It stays round."""
    low, high = bounds(points := base.vertices)
    radius, middle = np.ptp(points[points[:, 1] < low[1] + 1e-3], axis=0)[::2].min() / 2, (low + high) / 2
    offset = (centre - middle) * (1, 0, 1)
    lack = max(np.linalg.norm(offset) + _TILT * (centre[1] - low[1]) - radius, 0)
    slide = min(0.4 * lack, np.linalg.norm(offset))
    zoom = 1 + (lack - slide) / radius
    points = middle + (points - middle) * (zoom, 1, zoom) + offset * slide / (np.linalg.norm(offset) + 1e-9)
    return Mesh(points, base.faces)
