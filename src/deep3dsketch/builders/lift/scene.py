"""A fitted design as the person saw it, beside what they drew; and the planes that strokes are lifted onto."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely
from scipy.spatial import KDTree

from deep3dsketch.arrays import Floats, Ints, Mask
from deep3dsketch.assembly.part import Part
from deep3dsketch.assembly.thickness import THINNEST, thickened
from deep3dsketch.builders.trace.figure import GRID, Figure
from deep3dsketch.designs.primitives import gathered
from deep3dsketch.fitting.observation import Observation
from deep3dsketch.geometry.camera import Camera, project
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.polygons import Shape, linework, polygons
from deep3dsketch.render.hard import Raster, rasterise
from deep3dsketch.render.lines import traced

NEAR = 5.0  # ink this close to a line, in the drawing's units, was meant for it
_RASTER = 200
_DOT = 3.0
_LEAST_SEEN = 24  # points along a part's lines, for its absence from the drawing to be telling
_UNDRAWN = 0.4
_MOST_EDGES = 700  # more is scribble or shading, from which nothing tidy can be lifted


class Detail(NamedTuple):
    """Something that was drawn, and that the design lacks or has otherwise."""

    replaces: Collection[str]  # names of the design's parts
    anchors: Collection[str]  # the design's parts that it moves with when a knob is changed
    build: Callable[[Sequence[Part]], list[Part]]  # given the anchors


class Remade(NamedTuple):
    """A whole model in place of the design, and the camera that it was drawn through."""

    details: Sequence[Detail]
    camera: Camera


type Lifter = Callable[[Scene], list[Detail]]  # nothing, unless the drawing clearly has it
type Remaker = Callable[[Scene], Remade | None]


class Plane(NamedTuple):
    """A frame whose lengths are in the drawing's units, so that the trace builder's tolerances hold in it."""

    axes: Floats  # (3, 3): its right, up and out, as rows
    origin: Floats
    unit: float

    def local(self, points: Floats) -> Floats:
        return np.asarray((points - self.origin) @ self.axes.T / self.unit)

    def placed(self, mesh: Mesh) -> Mesh:
        """From this frame to the model's."""
        return Mesh(mesh.vertices @ self.axes * self.unit + self.origin, mesh.faces)

    def shifted(self, out: float) -> Plane:
        return self._replace(origin=self.origin + out * self.unit * self.axes[2])

    def outline(self, parts: Sequence[Part]) -> Shape:
        """The parts seen square-on, each taken as convex."""
        hulls = [shapely.multipoints(self.local(part.mesh.vertices)[:, :2]).convex_hull for part in parts]
        return shapely.union_all(hulls)


@dataclass(frozen=True, eq=False)
class Scene:
    """Points on the page are in the drawing's units."""

    seen: Observation
    parts: Sequence[Part]

    def named(self, names: Collection[str]) -> list[Part]:
        return named(self.parts, names)

    def vertices(self, names: Collection[str]) -> Floats:
        return vertices_of(self.named(names))

    @property
    def toward(self) -> Floats:
        """The unit vector to the viewer."""
        return self.seen.camera.axes[:, 2]

    @property
    def facing(self) -> Plane:
        """Through the origin, and parallel to the page."""
        return Plane(self.seen.camera.axes.T.astype(float), np.zeros(3), self.seen.unit)

    def plane(self, axis: str, place: float = 0.0) -> Plane:
        """Across an axis. Those across x and y face the viewer, and those across z the front."""
        index = "xyz".index(axis)
        out = np.eye(3)[index] * (-1 if axis == "x" and self.toward[0] < 0 else 1)
        up = np.array([0.0, 0.0, -1.0] if axis == "y" else [0.0, 1.0, 0.0])
        return Plane(np.array([np.cross(up, out), up, out]), np.eye(3)[index] * place, self.seen.unit)

    def onto(self, plane: Plane, points: Floats) -> Floats:
        """Where points (N, 2) on the page lie in a plane."""
        near, far = (plane.local(self.seen.unproject(points, depth)) for depth in (0.1, -0.1))
        return np.asarray(near + (far - near) * near[:, 2:] / (near - far)[:, 2:])[:, :2]

    def page(self, plane: Plane, points: Floats) -> Floats:
        """The inverse of `onto`."""
        return self.seen.project(points @ plane.axes[:2] * plane.unit + plane.origin)

    def carried(self, shape: Shape, source: Plane, target: Plane) -> Shape:
        """A shape in one plane, moved along the lines of sight to another."""
        return shapely.transform(shape, lambda points: self.onto(target, self.page(source, points)))

    def figure(self, plane: Plane) -> Figure:
        """The drawing as if it were all in one plane."""
        stops = np.cumsum([len(edge) for edge in self.edges])
        *edges, dots = np.split(self.onto(plane, np.concatenate([*self.edges, self._dots])), stops)
        noded = shapely.get_parts(shapely.union_all(linework(edges), grid_size=GRID))
        return Figure(tuple(polygons(shapely.polygonize(noded), 2)), tuple(map(shapely.get_coordinates, noded)), dots)

    @cached_property
    def edges(self) -> list[Floats]:
        """The strokes cut where they meet, without the design's hidden edges if those were drawn too."""
        edges = [edge.points for edge in self.seen.drawing.graph.edges]
        if len(edges) > _MOST_EDGES:
            return []
        if abs(self.toward[::2]).min() < 0.2:  # from square-on, a box's far edges look like a frame on its face
            return edges
        hidden = self._lines(self._rasterised(far_side=True))[0]
        hidden = hidden[~self.explained(hidden, 2 * NEAR)]
        if len(hidden) < 60 or self.drawn(hidden).mean() < 0.6:
            return edges
        tree = KDTree(hidden)
        return [edge for edge in edges if _within(tree, edge, 1.5 * NEAR).mean() < 0.6] or edges

    @cached_property
    def _dots(self) -> Floats:
        lines = [stroke.points for stroke in self.seen.drawing.strokes]
        return np.array([line.mean(axis=0) for line in lines if np.ptp(line, axis=0).max() < _DOT]).reshape(-1, 2)

    def explained(self, points: Floats, distance: float = NEAR) -> Mask:
        """Whether each point on the page is near one of the design's visible lines."""
        return _within(self._line_tree, points, distance)

    def drawn(self, points: Floats, distance: float = NEAR) -> Mask:
        """Whether each point on the page is near ink."""
        return _within(self._ink_tree, points, distance)

    def owners(self, points: Floats) -> Ints:
        """The index of the part that is seen at each point on the page, or -1."""
        columns, rows = ((points - self._corner) / self._pixel).round().astype(int).clip(0, _RASTER - 1).T
        return self._part_of_face[self._raster.face[rows, columns]]

    def shows(self, names: Collection[str], points: Floats) -> Mask:
        """Whether a part with one of these names is seen at each point on the page. The name "" is the air."""
        return np.array([*(part.name in names for part in self.parts), "" in names])[self.owners(points)]

    def lines_of(self, names: Collection[str], *, alone: bool = False) -> Floats:
        """Points on the page along the lines that these parts show; `alone`, not where they border on others."""
        points, sides = self._visible
        own = np.array([*(part.name in names for part in self.parts), False])[sides]
        return np.asarray(points[own.any(axis=1) & ((own | (sides < 0)).all(axis=1) | (not alone))])

    def is_undrawn(self, name: str) -> bool:
        """Whether the parts of this name would be seen, and there is little ink where they would be."""
        points = self.lines_of((name,), alone=True)
        return len(points) > _LEAST_SEEN and bool(self.drawn(points, 1.5 * NEAR).mean() < _UNDRAWN)

    @cached_property
    def agreement(self) -> float:
        """The harmonic mean of the share of the lines that was drawn, and of the ink that they explain."""
        drawn, explained = self.drawn(self._visible[0]).mean(), self.explained(self.seen.drawing.points[::2]).mean()
        return float(2 * drawn * explained / (drawn + explained + 1e-9))

    def gain(self, details: Sequence[Detail]) -> float:
        """In agreement, if these were made."""
        gone = {name for detail in details for name in detail.replaces}
        drawn = [part for detail in details for part in detail.build(self.named(detail.anchors))]
        return Scene(self.seen, [*(p for p in self.parts if p.name not in gone), *drawn]).agreement - self.agreement

    @cached_property
    def _mesh(self) -> Mesh:
        return gathered(part.mesh for part in self.parts)

    @cached_property
    def _part_of_face(self) -> Ints:
        return np.append(np.repeat(np.arange(len(self.parts)), [len(part.mesh.faces) for part in self.parts]), -1)

    @cached_property
    def _pixel(self) -> float:
        return 2 / _RASTER / (self.seen.unit * self.seen.camera.magnification)

    @cached_property
    def _corner(self) -> Floats:
        """Where the first pixel's middle is on the page."""
        return np.asarray(self.seen.project(self.seen.camera.unproject([(-1, 1)]))[0] + self._pixel / 2)

    def _rasterised(self, *, far_side: bool = False) -> Raster:
        camera, (vertices, faces) = self.seen.camera, self._mesh
        nearness = project(vertices, camera.axes)[1]
        return rasterise(camera.project(vertices), 2 - nearness if far_side else nearness, faces, _RASTER)

    @cached_property
    def _raster(self) -> Raster:
        return self._rasterised()

    def _lines(self, raster: Raster) -> tuple[Floats, Ints]:
        pixels, sides = traced(raster, self.seen.camera.placement.scale, crease_degrees=40)
        return pixels * self._pixel + self._corner, self._part_of_face[sides]

    @cached_property
    def _visible(self) -> tuple[Floats, Ints]:
        return self._lines(self._raster)

    @cached_property
    def _line_tree(self) -> KDTree:
        return KDTree(self._visible[0], balanced_tree=False)

    @cached_property
    def _ink_tree(self) -> KDTree:
        return KDTree(self.seen.drawing.points, balanced_tree=False)


def named(parts: Sequence[Part], names: Collection[str]) -> list[Part]:
    return [part for part in parts if part.name in names]


def vertices_of(parts: Sequence[Part]) -> Floats:
    return np.concatenate([part.mesh.vertices for part in parts])


def printable(parts: Sequence[Part], others: Sequence[Part]) -> list[Part]:
    """Thick enough, in a model that has the others too."""
    if not parts:
        return []
    whole = vertices_of([*parts, *(part for part in others if not part.cut)])
    share = float(np.ptp(whole, axis=0).max() / np.ptp(vertices_of(parts), axis=0).max())
    return list(thickened(parts, THINNEST * share))


def _within(tree: KDTree, points: Floats, distance: float) -> Mask:
    return np.asarray(np.isfinite(tree.query(points, distance_upper_bound=distance)[0]))
