"""The plane that strokes were drawn on, and where a model goes on it. Blender's frame has +Z up."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

type Floats = NDArray[np.float64]

FRONT_VIEW = np.array([(1.0, 0, 0), (0, 0, -1), (0, 1, 0)])
_FLAT = 0.15  # of their lesser breadth: strokes that stray further from a plane were drawn on a surface
_LYING = 0.9  # a page whose normal is more vertical was drawn from above


class Page(NamedTuple):
    axes: Floats  # (3, 3): the columns point right, up and to the viewer
    low: Floats  # (3,): the strokes' bounds along those axes
    high: Floats

    @classmethod
    def of(cls, points: Floats, viewer: Floats) -> "Page":
        """`viewer` has the viewport's axes. It may have turned since, so the strokes' own plane comes first."""
        centred = points - points.mean(axis=0)
        variances, directions = np.linalg.eigh(centred.T @ centred)
        is_flat = variances[0] < _FLAT**2 * variances[1] and variances[1] > 1e-6 * variances[2]
        normal = directions[:, 0] if is_flat else viewer[:, 2]
        normal = -normal if normal @ viewer[:, 2] < 0 else normal
        up = np.array([0, 0, 1.0])
        if abs(normal[2]) > _LYING:
            up = viewer[:, 1] if abs(viewer[:, 1] @ normal) < _LYING else np.array([0, 1.0, 0])
        right = np.cross(up, normal) / np.linalg.norm(np.cross(up, normal))
        axes = np.column_stack([right, np.cross(normal, right), normal])
        return cls(axes, (points @ axes).min(axis=0), (points @ axes).max(axis=0))

    def flattened(self, points: Floats) -> list[list[float]]:
        """As the studio takes them: right and down."""
        return ((points @ self.axes - self.low)[:, :2] * (1, -1)).tolist()

    def placement(self, vertices: Floats, elevation: float, azimuth: float) -> Floats:
        """The matrix (4, 4) that puts a model, drawn from this view, over the strokes and on their lowest point.

        It turns its drawn side to the viewer. On a standing page it stays upright.
        """
        drawn = _view_axes(elevation, azimuth)
        turn = self.axes @ drawn.T
        if abs(self.axes[2, 2]) <= _LYING:
            heading = math.degrees(math.atan2(self.axes[1, 0], self.axes[0, 0]))
            turn = _view_axes(0, heading) @ _view_axes(0, azimuth).T
        zoom = np.linalg.norm((self.high - self.low)[:2]) / np.linalg.norm(np.ptp(vertices @ drawn, axis=0)[:2])
        seen = zoom * vertices @ turn.T @ self.axes
        shift = (self.low + self.high - seen.min(axis=0) - seen.max(axis=0)) / 2
        shift[1] = self.low[1] - seen[:, 1].min()
        matrix = np.eye(4)
        matrix[:3, :3], matrix[:3, 3] = zoom * turn, self.axes @ shift
        return matrix


def _view_axes(elevation: float, azimuth: float) -> Floats:
    """A model's front is toward -Y."""
    up, around = math.radians(elevation), math.radians(azimuth)
    right = np.array([math.cos(around), math.sin(around), 0])
    back = np.array([math.cos(up) * math.sin(around), -math.cos(up) * math.cos(around), math.sin(up)])
    return np.column_stack([right, np.cross(back, right), back])
