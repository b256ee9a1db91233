"""The one camera that training, inference and scoring share."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from deep3dsketch.arrays import Floats

DISTANCE = 2.0
FOCAL_LENGTH = 1 / math.tan(math.radians(30 / 2))
ELEVATION_RANGE = (-20.0, 40.0)
AZIMUTH_BINS = 72
BIN_AZIMUTHS = np.linspace(-180, 180, AZIMUTH_BINS, endpoint=False)


class View(NamedTuple):
    """Where the camera stands, in degrees. (0, 0) sees the front; from (0, 90) the front points left."""

    elevation: float
    azimuth: float


class Placement(NamedTuple):
    """How a person lays a view on the page."""

    scale: float = 1.3
    x: float = 0.0
    y: float = 0.0
    lean: float = 0.0  # x by y
    slant: float = 0.0  # y by x
    perspective: float = 1.0  # its strength: 1 for our camera, and 0 for none


FRONT, PLAIN_PLACEMENT = View(0, 0), Placement()


class Camera(NamedTuple):
    """Between the model's frame and picture coordinates, which run from -1 to 1 with y upward."""

    view: View
    placement: Placement = PLAIN_PLACEMENT

    @property
    def axes(self) -> Floats:
        return camera_axes(self.view)

    @property
    def magnification(self) -> float:
        """At the origin's depth."""
        return self.placement.scale * FOCAL_LENGTH / DISTANCE

    def project(self, vertices: ArrayLike) -> Floats:
        """(N, 3) to (N, 2)."""
        return np.asarray(project_as_drawn(np.asarray(vertices, dtype=float), self.axes, np.array(self.placement)))

    def unproject(self, points: ArrayLike, depth: ArrayLike = 0.0) -> Floats:
        """The points (N, 3) that are seen at `points` (N, 2), `depth` nearer the camera than the origin is."""
        _, x, y, lean, slant, perspective = self.placement
        flat = (np.asarray(points, dtype=float) - (x, y)) @ np.linalg.inv([[1, slant], [lean, 1]]) / self.magnification
        z = np.broadcast_to(np.asarray(depth, dtype=float), flat.shape[:-1])[..., None]
        return np.asarray(np.concatenate([flat * (1 - z * perspective / DISTANCE), z], axis=-1) @ self.axes.T)

    def framing(self, vertices: Floats, fill: float) -> Camera:
        """Zoomed and shifted so that the vertices are centred, and take this share of the picture."""
        points = self.project(vertices)
        zoom = 2 * fill / float(np.ptp(points, axis=0).max())
        x, y = ((self.placement[1:3] - (points.min(axis=0) + points.max(axis=0)) / 2) * zoom).tolist()
        return Camera(self.view, self.placement._replace(scale=self.placement.scale * zoom, x=x, y=y))


def projection_matrix(project: Callable[[Floats], Floats], camera: Camera) -> Floats:
    """(3, 4) in homogeneous coordinates, for a function that projects through this camera and then moves and scales."""
    probes = np.column_stack([0.1 * np.eye(4, 3), np.ones(4)])
    depths = 1 - probes[:, :3] @ camera.axes[:, 2] * camera.placement.perspective / DISTANCE
    drawn = np.column_stack([project(probes[:, :3]), np.ones(4)]) * depths[:, None]
    return np.asarray(np.linalg.solve(probes, drawn).T)


def wrap_degrees(angle: Any) -> Any:
    """The same direction within [-180, 180)."""
    return (angle + 180) % 360 - 180


def random_views(rng: np.random.Generator, *shape: int) -> Floats:
    """(*shape, 2) views from the paper's pose distribution."""
    return np.stack([rng.uniform(*ELEVATION_RANGE, shape), rng.uniform(-180, 180, shape)], axis=-1).astype(np.float32)


def camera_axes(views: ArrayLike) -> Floats:
    """(..., 2) views to (..., 3, 3) matrices whose columns point right, up and toward the camera."""
    angles = np.radians(np.asarray(views, dtype=np.float32))
    sin, cos = np.sin(angles), np.cos(angles)
    sin_e, sin_a, cos_e, cos_a = sin[..., 0], sin[..., 1], cos[..., 0], cos[..., 1]
    axes = np.zeros((*angles.shape[:-1], 3, 3), dtype=np.float32)
    axes[..., 0, 0], axes[..., 2, 0] = cos_a, -sin_a
    axes[..., 0, 1], axes[..., 1, 1], axes[..., 2, 1] = -sin_e * sin_a, cos_e, -sin_e * cos_a
    axes[..., 0, 2], axes[..., 1, 2], axes[..., 2, 2] = cos_e * sin_a, sin_e, cos_e * cos_a
    return axes


def project(vertices: Any, axes: Any, distance: float = DISTANCE) -> tuple[Any, Any]:
    """Picture coordinates (..., V, 2) and inverse depth (..., V) of (..., V, 3) arrays or tensors.

    Inverse depth is 1 at the origin and, unlike depth, linear across a projected face. Another `distance` zooms to
    keep the size, so it changes only the strength of the perspective.
    """
    turned = vertices @ axes
    return _perspective(turned, 1 / distance)


def project_from(vertices: Any, axes: Any, distance: Any) -> Any:
    """Picture coordinates for a camera moved to `distance` (..., 1) without zooming, so the shape changes size."""
    return project(vertices, axes, distance)[0] * (DISTANCE / distance)[..., None]


def project_as_drawn(vertices: Any, axes: Any, placement: Any) -> Any:
    """Picture coordinates as `project` gives them, but with a `Placement` (..., 6)."""
    points, _ = _perspective(vertices @ axes, placement[..., 5:] / DISTANCE)
    rows = placement[..., None, :]
    return (points + points[..., [1, 0]] * rows[..., 3:5]) * rows[..., :1] + rows[..., 1:3]


def _perspective(turned: Any, inverse_distance: Any) -> tuple[Any, Any]:
    # A point behind the camera would otherwise come back into the picture, mirrored.
    inverse_depth = 1 / (1 - turned[..., 2] * inverse_distance).clip(min=1e-2)
    return turned[..., :2] * (inverse_depth * (FOCAL_LENGTH / DISTANCE))[..., None], inverse_depth
