"""The project's frame: right-handed, +Y up, the object's front toward +Z."""

from typing import NamedTuple

import numpy as np

from deep3dsketch.arrays import Floats, Ints
from deep3dsketch.errors import InputError

_AXES = {sign + name: value * np.eye(3)[i] for i, name in enumerate("xyz") for sign, value in (("+", 1), ("-", -1))}


class Mesh(NamedTuple):
    vertices: Floats  # (V, 3)
    faces: Ints  # (F, 3)


def normalised(vertices: Floats) -> Floats:
    """Centre the bounding box and make its diagonal 1."""
    axes = np.ascontiguousarray(vertices.T)  # NumPy reduces long rows far faster than columns
    low, high = axes.min(axis=1), axes.max(axis=1)
    result: Floats = ((axes - (low + high)[:, None] / 2) / np.linalg.norm(high - low)).T.astype(np.float32, "C")
    return result


def grounded(vertices: Floats, longest_side: float) -> Floats:
    """Scale to a size, and stand on the plane y = 0, centred over the origin."""
    low, high = vertices.min(axis=0), vertices.max(axis=0)
    foot = (low + high) / 2
    foot[1] = low[1]
    result: Floats = (vertices - foot) * (longest_side / (high - low).max())
    return result


def rotation_from(up: str, front: str) -> Floats:
    """The matrix that takes row vectors into our frame from one with these axes, such as "z" and "-y"."""
    try:
        y, z = (_AXES[axis.lower().rjust(2, "+")] for axis in (up, front))
    except KeyError:
        raise InputError("an axis is one of x, y, z, -x, -y and -z") from None
    if y @ z:
        raise InputError(f"up ({up}) and front ({front}) must be different axes")
    return np.stack([np.cross(y, z), y, z], axis=1)
