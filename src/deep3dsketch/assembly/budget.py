"""Sharing a limit on faces among parts that are kept apart."""

from collections.abc import Mapping

import numpy as np
from scipy.spatial import KDTree

from deep3dsketch.geometry.frame import Mesh, concatenated, face_normals
from deep3dsketch.geometry.simplify import simplified
from deep3dsketch.geometry.solids import to_mesh, to_solid, united
from deep3dsketch.geometry.surface import points_on
from deep3dsketch.options import FEWEST_FACES

_FOR_THE_SMALL = 0.7  # the most of the faces that may go to giving each body its fewest


def simplified_parts(parts: Mapping[str, Mesh], max_faces: int) -> dict[str, Mesh]:
    """With that many faces in all, each body still closed. Empty if fewer than two parts can stay apart.

    Where there are too many bodies for that, the smallest part joins the one that it is nearest to.
    """
    parts = dict(parts)
    while len(parts) > 1:
        if sum(len(mesh.faces) for mesh in parts.values()) <= max_faces:
            return parts
        bodies = [(name, to_mesh(body)) for name, mesh in parts.items() for body in to_solid(mesh).decompose()]
        if sum(min(len(body.faces), FEWEST_FACES) for _, body in bodies) <= _FOR_THE_SMALL * max_faces:
            lighter = _within([body for _, body in bodies], max_faces)
            return {
                name: concatenated([mesh for (own, _), mesh in zip(bodies, lighter, strict=True) if own == name])
                for name in parts
            }
        smallest = parts.pop(min(parts, key=lambda name: _area(parts[name])))
        gaps = {name: KDTree(points_on(mesh, 2000)).query(smallest.vertices)[0].mean() for name, mesh in parts.items()}
        nearest = min(gaps, key=gaps.__getitem__)
        parts[nearest] = united([parts[nearest], smallest])
    return {}


def _area(mesh: Mesh) -> float:
    return float(face_normals(mesh)[1].sum())


def _within(bodies: list[Mesh], max_faces: int) -> list[Mesh]:
    """For an even error, a body's share goes with the root of its area. What a simple one leaves goes to the rest."""
    counts, weights = np.array([len(body.faces) for body in bodies]), np.sqrt([_area(body) for body in bodies])
    fewest, lighter = np.minimum(counts, FEWEST_FACES), list(bodies)
    spare = max_faces - fewest.sum()
    for index in np.argsort((counts - fewest) / weights, kind="stable"):
        lighter[index] = simplified(bodies[index], int(fewest[index] + spare * weights[index] / weights.sum()))
        spare, weights[index] = spare - (len(lighter[index].faces) - fewest[index]), 0
    return lighter
