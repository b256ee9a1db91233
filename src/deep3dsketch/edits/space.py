"""The frames that tools work in: looking down -z, in units of which the unedited model is 256 long."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import manifold3d
import numpy as np
import shapely

from deep3dsketch.arrays import Floats
from deep3dsketch.geometry.frame import Mesh, affine, bounds, wound_outward
from deep3dsketch.geometry.polygons import Shape
from deep3dsketch.geometry.solids import to_shape
from deep3dsketch.geometry.surface import points_on
from deep3dsketch.sketch.polylines import transformed

FAR = 5_000.0  # beyond any model, however it has been edited


@dataclass(frozen=True, eq=False)
class Space:
    """Every line of sight runs along z. Perspective is undone by a projective map, which keeps faces flat."""

    axes: Floats  # (3, 3) whose columns point right, up and toward the viewer
    origin: Floats  # (3,) in the assembly
    unit: float  # the assembly's length of one unit
    convergence: float = 0.0  # one over the viewer's distance in units

    @classmethod
    def facing(cls, toward: Floats, origin: Floats, unit: float, convergence: float = 0.0) -> Space:
        """Upright, unless it looks straight down or up."""
        toward = toward / np.linalg.norm(toward)
        right = np.cross((0, 1, 0), toward) if abs(toward[1]) < 0.9999 else np.cross((0, 0, -1), toward)
        right /= np.linalg.norm(right)
        return cls(np.column_stack([right, np.cross(toward, right), toward]), origin, unit, convergence)

    def turned(self, toward: Floats, origin: Floats) -> Space:
        """Another, without perspective."""
        return Space.facing(toward, origin, self.unit)

    def principal(self, mesh: Mesh) -> Space:
        """Another, centred on the mesh, whose longest side is along y and whose thinnest is along z."""
        points = points_on(mesh, 3000).astype(float)
        spread = np.cov(points.T)
        diagonal = np.diag(spread)
        spread[np.abs(spread) < 0.12 * np.sqrt(np.outer(diagonal, diagonal))] = 0  # ties go to the model's axes
        leaning = 1 - 0.2 * np.abs(squared_up(self.toward, 0))  # of two thin sides, the one that was looked at
        _, axes = np.linalg.eigh(spread * np.outer(leaning, leaning))
        thin, long = axes[:, 0], axes[:, 2]
        axes = np.column_stack([np.cross(long, thin), long, thin])
        return Space(axes, axes @ np.mean(bounds(mesh.vertices @ axes), axis=0), self.unit)

    @property
    def toward(self) -> Floats:
        return self.axes[:, 2]

    @cached_property
    def matrix(self) -> Floats:
        """(4, 4) from the assembly."""
        matrix = affine(self.axes.T / self.unit, -self.origin @ self.axes / self.unit)
        matrix[3] -= self.convergence * matrix[2]
        return matrix

    def inward(self, points: Floats) -> Floats:
        return transformed(points, self.matrix)

    def outward(self, points: Floats) -> Floats:
        return transformed(points, np.linalg.inv(self.matrix))

    def placed(self, mesh: Mesh) -> Mesh:
        """A solid that was made here, in the assembly's frame."""
        return wound_outward(Mesh(self.outward(mesh.vertices.astype(float)), mesh.faces))

    def onto(self, plane: Space, points: Floats, heights: Floats | float = 0.0) -> Floats:
        """Where the lines of sight through `points` (N, 2) reach these heights in another space, as its (N, 2)."""
        near, far = (plane.inward(self.outward(np.insert(points, 2, z, axis=1))) for z in (0.0, -50.0))
        shares = (heights - near[:, 2]) / (far[:, 2] - near[:, 2]).clip(max=-1.0)
        return np.asarray(near + (far - near) * shares[:, None])[:, :2].clip(-FAR, FAR)

    def seeing(self, solid: manifold3d.Manifold) -> Seen:
        return Seen(solid.warp_batch(self.inward) if self.convergence else solid.transform(self.matrix[:3]))


class Walls(NamedTuple):
    """The first stretch of solid along each of N lines of sight; NaN where there is none."""

    fronts: Floats
    backs: Floats


@dataclass(frozen=True, eq=False)
class Seen:
    solid: manifold3d.Manifold  # in a space

    @cached_property
    def silhouette(self) -> Shape:
        return to_shape(self.solid.project())

    def crossings(self, points: Floats) -> list[list[float]]:
        """For each point (2,), the heights at which its line of sight enters and leaves the solid, nearest first."""
        rays = (self.solid.ray_cast((x, y, FAR), (x, y, -FAR)) for x, y in points.tolist())
        return [[hit.position[2] for hit in hits[: len(hits) // 2 * 2]] for hits in rays]

    def walls(self, points: Floats) -> Walls:
        return Walls(*np.array([found[:2] or [np.nan] * 2 for found in self.crossings(points)]).reshape(-1, 2).T)

    def surface(self, points: Floats) -> Floats:
        """(M, 3) what is seen at those of the points (N, 2) that are on the solid."""
        places = np.column_stack([points, self.walls(points).fronts])
        return np.asarray(places[np.isfinite(places[:, 2])])

    def gap(self, point: Floats) -> float:
        return float(self.silhouette.distance(shapely.Point(point)))


def squared_up(direction: Floats, least_cosine: float) -> Floats:
    """The nearest of the model's axes if it is that near, or else the direction with length 1."""
    direction = direction / np.linalg.norm(direction)
    axis = np.abs(direction).argmax()
    return np.eye(3)[axis] * np.sign(direction[axis]) if abs(direction[axis]) > least_cosine else direction
