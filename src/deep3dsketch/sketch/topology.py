"""How strokes meet, and what they enclose."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from scipy.spatial import KDTree

from deep3dsketch.arrays import Floats, Ints
from deep3dsketch.sketch.drawing import Colour, Drawing, Paint
from deep3dsketch.sketch.maps import at
from deep3dsketch.sketch.paper import as_colour
from deep3dsketch.sketch.pigments import pigment
from deep3dsketch.sketch.polylines import arc_lengths, transformed

# All in a drawing's units.
_GAP = 8.0  # a loose end joins a line this far straight ahead, and another loose end twice as far
_MOST_NEIGHBOURS = 96  # points that a loose end chooses among, which bounds the work in a scribble
_GRID = 1 / 64  # snapping to it makes intersections exact
_SLIVER = 3.0  # the least area of a region
_THINNEST = 1.0  # the least width of a stroke in the outline
_FILL_INSET = 1.5  # keeps the pen's colour out of a fill's


class Edge(NamedTuple):
    points: Floats  # (N, 2)
    start: int  # indices of nodes
    end: int
    stroke: int | None  # the index of the stroke that it is part of; None where it closes a gap


class Graph(NamedTuple):
    nodes: Floats  # (K, 2)
    degrees: Ints  # (K,) how many edges end at each: 1 at a loose end
    edges: tuple[Edge, ...]

    @property
    def junctions(self) -> Floats:
        return self.nodes[self.degrees > 2]


class Region(NamedTuple):
    polygon: shapely.Polygon  # up to the middle of its strokes, with a hole for each island in it
    parent: int | None  # the index of the region in whose hole it lies
    fill: Colour | None  # None where the paper shows


def stroke_graph(lines: Sequence[Floats]) -> Graph:
    if not (drawn := _noded(lines)):  # only dots
        return Graph(np.zeros((0, 2)), np.zeros(0, dtype=int), ())
    bridges = _bridges(drawn)
    pieces = _noded([*drawn, *bridges]) if bridges else drawn
    nodes, ends, degrees = _nodes(pieces)
    middles = shapely.points([piece[(len(piece) - 1) // 2 :][:2].mean(axis=0) for piece in pieces])
    strokes = shapely.STRtree([line_string(line) for line in lines])
    owners = dict(strokes.query_nearest(middles, max_distance=4 * _GRID, all_matches=False).T.tolist())
    edges = (Edge(pieces[i], start, end, owners.get(i)) for i, (start, end) in enumerate(ends.tolist()))
    return Graph(nodes, degrees, tuple(edges))


def regions(drawing: Drawing) -> tuple[Region, ...]:
    faces = shapely.get_parts(shapely.polygonize([line_string(edge.points) for edge in drawing.graph.edges]))
    faces = faces[shapely.area(faces) >= _SLIVER]
    if not len(faces):
        return ()
    faces = faces[np.argsort(-shapely.area(_without_holes(faces)), kind="stable")]
    inner, outer = shapely.STRtree(_without_holes(faces)).query(shapely.point_on_surface(faces), "within")
    parents = np.full(len(faces), -1)
    np.maximum.at(parents, inner[outer < inner], outer[outer < inner])  # the smallest of those around it
    fills = _fills(faces, drawing, drawing.paint) if drawing.paint else [None] * len(faces)
    return tuple(
        Region(face, parent if parent >= 0 else None, fill)
        for face, parent, fill in zip(faces, parents.tolist(), fills, strict=True)
    )


def outline(drawing: Drawing) -> shapely.MultiPolygon:
    inked = [line_string(s.points).buffer(max(s.width, _THINNEST) / 2, quad_segs=4) for s in drawing.strokes]
    bridges = [line_string(edge.points).buffer(_THINNEST / 2) for edge in drawing.graph.edges if edge.stroke is None]
    pieces = shapely.get_parts(shapely.union_all(_without_holes(shapely.get_parts(shapely.union_all(inked + bridges)))))
    return shapely.MultiPolygon(sorted(pieces, key=lambda piece: -piece.area))


def line_string(line: Floats) -> shapely.LineString:
    return shapely.LineString(line if len(line) > 1 else line[[0, 0]])


def _without_holes(polygons: shapely.Geometry) -> shapely.Geometry:
    return shapely.polygons(shapely.get_exterior_ring(polygons))


def _noded(lines: Sequence[Floats]) -> list[Floats]:
    """The lines cut where they meet, with a point at least every two units."""
    long_enough = [line_string(line) for line in lines if np.ptp(line, axis=0).max() >= _GRID]
    whole = shapely.union_all(shapely.segmentize(long_enough, 2), grid_size=_GRID)
    return [shapely.get_coordinates(piece) for piece in shapely.get_parts(whole) if not piece.is_empty]


def _nodes(pieces: Sequence[Floats]) -> tuple[Floats, Ints, Ints]:
    """Places (K, 2), each piece's two nodes (E, 2), and degrees (K,)."""
    tips = np.array([piece[[0, -1]] for piece in pieces]).reshape(-1, 2)
    nodes, ends, degrees = np.unique(tips, axis=0, return_inverse=True, return_counts=True)
    return nodes, ends.reshape(-1, 2), degrees


def _bridges(pieces: Sequence[Floats]) -> list[Floats]:
    """From each loose end to the line that it most nearly reaches, favouring what lies ahead."""
    _, ends, degrees = _nodes(pieces)
    points, along = np.concatenate(pieces), np.concatenate([arc_lengths(piece) for piece in pieces])
    starts = np.cumsum([0, *map(len, pieces)])
    owners = np.repeat(np.arange(len(pieces)), np.diff(starts))
    tips = np.stack([starts[:-1], starts[1:] - 1], axis=1)[degrees[ends] == 1]
    distances, near = KDTree(points).query(points[tips], _MOST_NEIGHBOURS, distance_upper_bound=2 * _GAP)
    tips, places = tips[:, None], points @ (1, 1j)
    near = np.where(np.isfinite(distances), near, tips)
    first, last = starts[owners[tips]], starts[owners[tips] + 1] - 1
    offsets = places[near] - places[tips]
    headings = places[tips] - places[np.where(tips == first, np.minimum(tips + 4, last), np.maximum(tips - 4, first))]
    costs = np.abs(offsets) * (2 - np.cos(np.angle(offsets * np.conj(headings)))) / (1 + np.isin(near, tips))
    # Not back onto itself, nor from a dot or a short overshoot.
    behind = np.where(owners[near] == owners[tips], np.abs(along[near] - along[tips]), along[last])
    costs[behind <= 2 * np.abs(offsets)] = np.inf
    pairs = np.hstack([tips, np.take_along_axis(near, costs.argmin(axis=1, keepdims=True), axis=1)])
    return list(points[np.unique(np.sort(pairs[costs.min(axis=1) <= _GAP]), axis=0)])


def _fills(faces: Sequence[shapely.Polygon], drawing: Drawing, paint: Paint) -> list[Colour | None]:
    pen = np.average([s.width for s in drawing.strokes], weights=[len(s.points) for s in drawing.strokes])
    ink, to_paint, fills = KDTree(drawing.points), np.linalg.solve(paint.to_page, drawing.to_page), []
    for face in faces:
        left, top, right, bottom = face.bounds
        grid = np.stack(np.meshgrid(np.linspace(left, right, 24), np.linspace(top, bottom, 24)), axis=2).reshape(-1, 2)
        inside = grid[shapely.contains_xy(face, *grid.T)]
        inside = inside[ink.query(inside)[0] > pen / 2 + _FILL_INSET]
        if not len(inside):
            inside = shapely.get_coordinates(shapely.maximum_inscribed_circle(face))[:1]
        samples = at(paint.pixels.transpose(2, 0, 1), transformed(inside, to_paint), 1).T
        painted = samples[samples[:, 3] > 127, :3].astype(float)
        fills.append(
            as_colour(pigment(painted - paint.paper) + paint.paper) if 2 * len(painted) >= len(samples) else None
        )
    return fills
