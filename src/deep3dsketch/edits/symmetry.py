"""The plane that a model is symmetric in, and the parts that are round about an axis."""

from typing import NamedTuple

import numpy as np
import shapely

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.part import Part
from deep3dsketch.geometry.frame import Mesh, affine, bounds
from deep3dsketch.geometry.polygons import roundness
from deep3dsketch.geometry.solids import to_solid
from deep3dsketch.geometry.surface import points_on

_NEAR = 0.035  # of the longest side: a hand draws two sides unalike
_TRIALS = (0, 0.88), (2, 0.88), (0, 0.7)  # an axis, and the share of the surface that must be near its image
# The last is for a walking dog.


class Mirror(NamedTuple):
    axis: int  # x or z
    level: float

    @property
    def normal(self) -> Floats:
        return np.asarray(np.eye(3)[self.axis])

    @property
    def matrix(self) -> Floats:
        return affine(np.diag(1 - 2 * self.normal), 2 * self.level * self.normal)

    def image(self, points: Floats) -> Floats:
        return np.asarray(points * (1 - 2 * self.normal) + 2 * self.level * self.normal)


def mirror_of(mesh: Mesh) -> Mirror | None:
    """Left and right if they are alike; or else front and back, as on a side view of an unknown thing."""
    points, (low, high), solid = points_on(mesh, 300), bounds(mesh.vertices), to_solid(mesh)
    shares: dict[Mirror, float] = {}
    for axis, least in _TRIALS:
        if (mirror := Mirror(axis, float(low[axis] + high[axis]) / 2)) not in shares:
            gaps = np.array([hit.distance for hit in solid.nearest_point(mirror.image(points))])
            shares[mirror] = (gaps < _NEAR * (high - low).max()).mean()
        if shares[mirror] > least:
            return mirror
    return None


def is_turned(part: Part) -> bool:
    """About an upright axis. A design does not say which of its parts are, so they are seen from above."""
    plan = part.mesh.vertices[:, ::2]
    if part.form == "inflated" or np.ptp(sides := np.ptp(plan, axis=0)) > 0.05 * sides[0]:
        return False
    return part.form == "turned" or roundness(shapely.multipoints(plan).convex_hull) > 0.97
