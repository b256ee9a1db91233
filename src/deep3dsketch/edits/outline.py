"""Redrawing a piece of the outline, after SilSketch (Zimmermann, Nealen and Alexa, 2007).

The stroke is matched with the stretch of silhouette between its ends. Space then flows from the one to the other,
and carries every part, hole and colour with it, while the rest of the silhouette is pinned.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np
import shapely
from scipy.spatial import KDTree

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.part import Moved, Part
from deep3dsketch.edits.carving import carved, prism
from deep3dsketch.edits.edit import Edit
from deep3dsketch.edits.gesture import Gesture, samples
from deep3dsketch.edits.matching import STEP, best_match, contour_of
from deep3dsketch.edits.space import Space
from deep3dsketch.edits.symmetry import is_turned
from deep3dsketch.edits.workpiece import MissError, Workpiece
from deep3dsketch.geometry.flow import Flow
from deep3dsketch.geometry.frame import Mesh, bounds
from deep3dsketch.geometry.polygons import Shape, grown, polygons, rings
from deep3dsketch.geometry.solids import subtracted, to_solid
from deep3dsketch.geometry.subdivision import edges_of, split
from deep3dsketch.sketch.polylines import arc_lengths, resampled

# In units.
_FINEST, _COARSEST, _SAG = 2.0, 24.0, 0.25  # of an edge near the outline; and how far its middle may be from its place
_MOST_HALVINGS, _MOST_CRUSHED = 9, 0.15
_SHORTCUT = 1.7  # a stroke that is so many times shorter than the outline that it replaces cuts something off
_SEAM = 12.0  # from an axis or a mirror plane, within which nothing moves across it
_MOST_NEW = 20_000  # faces; more are needed only where the model is twisted out of all shape
_CRUSHED = "that would crush the model; change it a little at a time"


class Chart(NamedTuple):
    """The two coordinates that flow: across and up in a plane, or away from an axis or mirror plane, and up."""

    plane: Space
    fold: tuple[int, ...] = ()  # the plane's axes along which distance from the origin is measured

    @property
    def slack(self) -> int:
        """On the mesh's fineness. On a turned part, each halving adds a whole ring."""
        return 2 if len(self.fold) > 1 else 1

    def flat(self, points: Floats) -> Floats:
        local = self.plane.inward(points)
        return np.column_stack([np.linalg.norm(local[:, self.fold], axis=1) if self.fold else local[:, 0], local[:, 1]])

    def moved(self, points: Floats, flow: Flow, *, back: bool = False) -> Floats:
        flat = self.flat(points)
        shifts = np.pad((flow.back(flat) if back else flow(flat)) - flat, ((0, 0), (0, 1)))
        if self.fold:
            radii = flat[:, :1]
            growth = np.maximum(shifts[:, :1] * (radii / _SEAM).clip(max=1), -0.9 * radii)
            shifts[:, self.fold] = self.plane.inward(points)[:, self.fold] * growth / radii.clip(1e-9)
        return np.asarray(points + shifts @ self.plane.axes.T * self.plane.unit)


def outline(gesture: Gesture, edit: Edit) -> Workpiece:
    piece = gesture.piece
    for line in gesture.lines:
        piece = _redrawn(replace(gesture, piece=piece), line, edit.mirror)
    return piece


def _redrawn(gesture: Gesture, line: Floats, mirror: bool) -> Workpiece:
    piece, view, match = gesture.piece, gesture.view, best_match(gesture, line)
    contour = view.outward(contour_of(match))
    chart = _chart(gesture, contour, mirror)
    plane, heights = chart.plane, chart.plane.inward(contour)[:, 2] * (len(chart.fold) < 2)
    old, new = (view.onto(plane, points, heights) for points in (match.old, match.new))
    furthest = float(np.linalg.norm(new - old, axis=1).max())
    if furthest < 0.5:
        raise MissError("the line lies on the outline, so nothing changes")
    if furthest > 400:
        raise MissError("the line is too far from the outline")
    swept = shapely.make_valid(shapely.Polygon([*old, *new[::-1]]), method="structure")
    is_shortcut = arc_lengths(old)[-1] > _SHORTCUT * arc_lengths(new)[-1]
    if is_shortcut and not chart.fold and (trimmed := _trimmed(piece, plane, new, swept)):
        return trimmed
    silhouette = plane.seeing(piece.solid).silhouette
    pins = np.concatenate([resampled(ring, STEP) for ring in rings(silhouette)])
    pins = pins[~shapely.contains_xy(grown(swept, 0.8 * STEP).union(shapely.LineString(old).buffer(3)), *pins.T)]
    if chart.fold:
        pins = pins[pins[:, 0] * old[:, 0].mean() > 0] if np.ptp(np.sign(old[:, 0])) < 2 else pins
        old, new, pins = (np.column_stack([np.abs(points[:, 0]), points[:, 1]]) for points in (old, new, pins))
    flow = Flow(old, new, pins, float(np.clip(max(2 * furthest, 0.35 * arc_lengths(old)[-1]), 16, 90)))
    inland = samples(silhouette, 200)
    inland = np.column_stack([np.abs(inland[:, 0]), inland[:, 1]]) if chart.fold else inland
    if flow.crushed_share(inland) > _MOST_CRUSHED:  # uniting what is pressed flat would also take minutes
        raise MissError(_CRUSHED)
    back = Moved(partial(chart.moved, flow=flow, back=True))

    def carried(part: Part) -> Part:
        (vertices, faces), moved = _refined(part.mesh, chart, partial(chart.moved, flow=flow), old, flow.reach)
        if np.array_equal(moved, vertices):
            return part
        return replace(part, mesh=Mesh(moved, faces), layers=(*part.layers, back))

    parts = [carried(part) for part in piece.parts]
    added = sum(len(new.mesh.faces) - len(old.mesh.faces) for old, new in zip(piece.parts, parts, strict=True))
    if added > _MOST_NEW * chart.slack**2:
        raise MissError(_CRUSHED)
    return piece.remade(parts)


def _chart(gesture: Gesture, contour: Floats, mirrored: bool) -> Chart:
    """A turned part stays round. Otherwise the contour moves within its own plane, square to the model if it can."""
    piece, view = gesture.piece, gesture.view
    host = piece.owner(contour)
    low, high = bounds(host.mesh.vertices.astype(float))
    if is_turned(host) and abs(view.toward[1]) < 0.7:
        return Chart(view.turned(view.toward * (1, 0, 1), (low + high) / 2), (0, 2))
    normals = np.vstack([np.diag(np.where(view.toward < 0, -1.0, 1.0)), view.toward])
    cosines, spreads = normals @ view.toward, (contour @ normals.T).std(axis=0) / np.linalg.norm(contour.std(axis=0))
    scores = np.where(cosines > 0.35, cosines - 1.5 * spreads - (0, 0, 0, 0.3), -np.inf)
    normal = normals[np.argmax(cosines[:3]) if cosines[:3].max() > 0.97 else scores.argmax()]
    board = view.principal(host.mesh)
    across, _, thin = np.ptp(board.inward(host.mesh.vertices), axis=0)
    if across > 4 * thin and abs(board.toward @ view.toward) > 0.35:  # a chair's back goes on leaning
        normal = board.toward * np.sign(board.toward @ view.toward)
    if mirrored and piece.mirror and abs(normal @ piece.mirror.normal) < 0.5:
        right, origin = piece.mirror.normal, (contour.mean(axis=0) + piece.mirror.image(contour.mean(axis=0))) / 2
        normal = (normal * (1 - right)) / np.linalg.norm(normal * (1 - right))
        return Chart(Space(np.column_stack([right, np.cross(normal, right), normal]), origin, view.unit), (0,))
    return Chart(view.turned(normal, contour.mean(axis=0)))


def _trimmed(piece: Workpiece, plane: Space, line: Floats, swept: Shape) -> Workpiece | None:
    """Without what the line cuts off, such as a tail, which would crumple if it were pushed in. None if nothing is."""
    seen = plane.seeing(piece.solid)
    ways = line[[0, -1]] - line[[2, -3]]
    start, end = line[[0, -1]] + 4 * ways / np.linalg.norm(ways, axis=1, keepdims=True).clip(1e-9)
    areas = polygons(seen.silhouette.difference(shapely.LineString([start, *line, end]).buffer(0.02)))
    gone = shapely.MultiPolygon([area for area in areas if area.intersection(swept).area > 0.7 * area.area])
    if gone.area < 0.6 * swept.area or len(gone.geoms) == len(areas):
        return None
    kept = shapely.MultiPolygon([area for area in areas if area not in gone.geoms])
    cutter = plane.placed(prism(grown(gone, 2).difference(kept), *seen.solid.bounding_box()[2::3]))
    ahead, rim = line[1:-1], KDTree(resampled(line, 0.5))

    def rounded(part: Part) -> Part:
        """An inflated part's cut face closes up to a round edge."""
        if part.cut or part.form != "inflated":
            return part
        fronts, backs = plane.seeing(to_solid(part.mesh)).walls(ahead)
        if np.isnan(fronts).all() or not len((left := subtracted([part.mesh], [cutter])).faces):
            return part
        middle, radius = np.nanmean(fronts + backs) / 2, float(np.nanmax(fronts - backs)) / 2

        def closed(points: Floats) -> Floats:
            local = plane.inward(points)
            nearness = 1 - rim.query(local[:, :2], distance_upper_bound=radius)[0].clip(max=radius) / radius
            sinking = (local[:, 2] - middle) * (1 - np.sqrt(1 - 0.98 * nearness**2))
            return np.asarray(points - np.outer(sinking, plane.toward) * plane.unit)

        (_, faces), moved = _refined(left, Chart(plane), closed, line, radius)
        return replace(part, mesh=Mesh(moved, faces))

    cut = carved(piece, "hole", [cutter]).parts[len(piece.parts) :]
    return piece.remade([*map(rounded, piece.parts), *cut])


def _refined(
    mesh: Mesh, chart: Chart, move: Callable[[Floats], Floats], line: Floats, reach: float
) -> tuple[Mesh, Floats]:
    """With its edges halved until they stay nearly straight as they move; and where its vertices then go.

    Only what is within `reach` of the line moves.
    """
    mesh, handles, unit = Mesh(mesh.vertices.astype(float), mesh.faces), KDTree(line), chart.plane.unit
    moved, settled = move(mesh.vertices), 0
    for _ in range(_MOST_HALVINGS):
        edges, of_faces, _ = edges_of(mesh)
        tried = np.flatnonzero(edges[:, 1] >= settled)  # the others have passed already
        starts, ends = chart.flat(mesh.vertices)[edges[tried].T]
        lengths = np.linalg.norm(ends - starts, axis=1)
        gaps = (handles.query((starts + ends) / 2)[0] - lengths / 2).clip(0)
        near = (gaps < reach) & (lengths > chart.slack * _FINEST)
        tried, lengths, gaps = tried[near], lengths[near], gaps[near]
        middles = move(mesh.vertices[edges[tried]].mean(axis=1))
        sags = np.linalg.norm(middles - moved[edges[tried]].mean(axis=1), axis=1) / unit
        # The middle of a long edge may happen to stay in line.
        if not (halved := (sags > chart.slack * _SAG + 0.02 * gaps) | (lengths > _COARSEST + gaps)).any():
            break
        shares, settled = np.zeros(len(edges)), len(moved)
        shares[tried[halved]] = 0.5
        mesh, moved = split(mesh, edges, of_faces, shares)[0], np.concatenate([moved, middles[halved]])
    return mesh, moved
