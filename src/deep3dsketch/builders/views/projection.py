"""One square-on drawing, placed in the frame that all the views share.

That frame is the model's, centred, with a longest side of about 256 so that the trace builder's tolerances hold in it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import manifold3d
import numpy as np
import shapely

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.trace.figure import PEN, Figure
from deep3dsketch.builders.trace.hints import Hints
from deep3dsketch.builders.trace.shaping import all_mapped, wire_radius
from deep3dsketch.builders.trace.tidying import straightness
from deep3dsketch.builders.views.fairing import faired
from deep3dsketch.fitting.observation import Observation
from deep3dsketch.geometry.camera import FRONT, View, camera_axes
from deep3dsketch.geometry.polygons import Shape, filled, grown, linework, mirrored, opened, polygons
from deep3dsketch.geometry.solids import to_section, to_shape
from deep3dsketch.sketch.drawing import Drawing
from deep3dsketch.sketch.polylines import arc_lengths, joined

VIEWS = {"front": FRONT, "side": View(0, 90), "top": View(90, 0)}
SHARED = {"front": (0, 1), "side": (2, 1), "top": (0, 2)}  # the model's axes that run right and up; z runs backward
_EDGE = 0.5  # how far the surface reaches beyond the middle of its outline; where it is slender, that is PEN
FAR = 400.0  # beyond any model
_SOLE = 1.0  # is cut off what stands
_OVERSHOOT = 9.0  # a shorter loose line is a slip of the pen


@dataclass(frozen=True, eq=False)
class Projection:
    name: str  # one of VIEWS
    drawing: Drawing
    figure: Figure  # as it looks from VIEWS[name]
    view: View  # from which it was drawn, which may be the other side, or the top turned round
    symmetric: bool = False  # in its left and right
    hints: Hints = field(default_factory=Hints)
    stands: bool = False  # so its feet are level
    rigid: bool = False  # so its nearly straight lines are straight
    lying: bool = False  # a top view whose mirror line runs across the page
    zoom: float = 1.0  # from the drawing's units

    @property
    def axes(self) -> Floats:
        """(3, 3), whose columns point right, up and toward the viewer."""
        return camera_axes(VIEWS[self.name]).astype(float).round()

    @property
    def size(self) -> Floats:
        """Width and height."""
        return np.asarray(np.subtract(self.figure.bounds[2:], self.figure.bounds[:2]).clip(2 * PEN))

    def observation(self, unit: float) -> Observation:
        """For a model in which one unit of the shared frame is this long."""
        seen = Observation.square_on(self.drawing, self.view)
        placement = seen.camera.placement
        scale = placement.scale * seen.unit / (self.zoom * unit)
        return Observation(self.drawing, seen.camera._replace(placement=placement._replace(scale=scale)))

    def in_drawing(self, points: Floats) -> Floats:
        """From the figure's plane (N, 2) to the drawing's units."""
        return self.observation(1.0).project(points @ self.axes[:, :2].T)

    @cached_property
    def silhouette(self) -> Shape:
        """The figure's surface, and its lines in the air as rods."""
        figure = self.figure
        wires = [wire for wire in figure.wires if arc_lengths(wire)[-1] > _OVERSHOOT or _is_held(wire, figure)]
        rods = linework(wires or (() if figure.cells else figure.edges)).simplify(0.3)
        rods = shapely.buffer(shapely.get_parts(rods), wire_radius(figure), join_style="mitre", cap_style="square")
        left, bottom, right, top = figure.bounds
        slender = figure.area.difference(grown(opened(figure.area, PEN, sharp=True), 0.3, sharp=True))
        slender = [grown(piece, PEN, sharp=True) for piece in polygons(slender) if piece.length > 2 * _OVERSHOOT]
        shape = shapely.union_all([grown(figure.area, _EDGE, sharp=True), *slender, *rods])
        margin = _EDGE if figure.cells and not wires else PEN
        shape = shape.intersection(grown(shapely.box(left, bottom, right + 1e-3, top + 1e-3), margin, sharp=True))
        shape = faired(filled(grown(grown(shape, 1.2, sharp=True), -1.2, sharp=True), largest=12), rigid=self.rigid)
        if self.stands and top - bottom > 10 * _SOLE:
            shape = shapely.MultiPolygon(polygons(shape.intersection(shapely.box(-FAR, bottom + _SOLE, FAR, FAR))))
        if self.symmetric:  # a gap in the outline may have cost the other half some surface
            halves = (shape.intersection(shapely.box(x, -FAR, x + FAR, FAR)) for x in (-FAR, 0))
            half = shapely.MultiPolygon(polygons(max(halves, key=shapely.area)))
            shape = shapely.union(half, mirrored(half, 0))
        shape = shape.simplify(0.1)
        shapely.prepare(shape)
        return shape

    def prism(self, shape: Shape, near: float = FAR, far: float = -FAR) -> manifold3d.Manifold:
        """All that is seen within a shape of this plane, between two distances toward the viewer."""
        solid = to_section(shape).extrude(near - far)
        return solid.translate((0, 0, far)).transform(np.pad(self.axes, ((0, 0), (0, 1))))

    def shadow(self, solid: manifold3d.Manifold) -> Shape:
        """The solid's silhouette in this plane."""
        return to_shape(solid.transform(np.pad(self.axes.T, ((0, 0), (0, 1)))).project())


def visual_hull(projections: list[Projection]) -> manifold3d.Manifold:
    """The largest solid that has no more than these silhouettes."""
    prisms = [each.prism(each.silhouette) for each in projections]
    return manifold3d.Manifold.batch_boolean(prisms, manifold3d.OpType.Intersect)


def sides_of(projections: list[Projection]) -> Floats:
    """Of the box that aligned projections fill."""
    sides = np.zeros(3)
    for each in projections:
        np.maximum.at(sides, list(SHARED[each.name]), each.size)
    return sides


def unit_of(projections: list[Projection]) -> float:
    """The length in the model of one unit of the shared frame."""
    return float(1 / np.linalg.norm(sides_of(projections)))


def straightness_of(projections: list[Projection]) -> float:
    """The share of their ink that runs in straight lines."""
    return float(np.mean([straightness(joined(each.figure.edges)) for each in projections]))


def scaled(parts: Sequence[Part], factor: float) -> list[Part]:
    return all_mapped(parts, factor * np.eye(3))


def _is_held(wire: Floats, figure: Figure) -> bool:
    """At both ends, so that it joins two things."""
    tips = np.concatenate([edge[[0, -1]] for edge in figure.edges])
    return all((np.abs(tips - end).max(axis=1) < 0.1).sum() > 1 for end in wire[[0, -1]])
