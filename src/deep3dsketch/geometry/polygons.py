"""Plane shapes, on Shapely."""

from collections.abc import Iterable, Sequence

import numpy as np
import shapely
from scipy import ndimage, sparse

from deep3dsketch.arrays import Floats, Ints

type Shape = shapely.Geometry


def polygons(shape: Shape, least_area: float = 0.0) -> list[shapely.Polygon]:
    """The pieces that have an area, largest first."""
    pieces = shapely.get_parts(shapely.get_parts(shape))
    return sorted(pieces[shapely.area(pieces) > least_area], key=lambda piece: -piece.area)


def lines_of(shape: Shape) -> list[Floats]:
    """The pieces that are lines, each (N, 2)."""
    pieces = shapely.get_parts(shapely.get_parts(shape))
    return [shapely.get_coordinates(piece) for piece in pieces if piece.length and not piece.area]


def clusters(shapes: Sequence[Shape], distance: float) -> list[Ints]:
    """The indices of each group of shapes that are linked by being this near one another."""
    if not len(shapes):
        return []
    pairs = shapely.STRtree(shapes).query(shapes, "dwithin", distance)
    links = sparse.coo_array((np.ones(pairs.shape[1]), tuple(pairs)), shape=(len(shapes),) * 2)
    count, labels = sparse.csgraph.connected_components(links, directed=False)
    return [np.flatnonzero(labels == label) for label in range(count)]


def rings(shape: Shape) -> list[Floats]:
    """Closed lines (N, 2) round the shape and its holes, with the inside on their left."""
    oriented = shapely.orient_polygons(shapely.MultiPolygon(polygons(shape)))
    return [shapely.get_coordinates(ring) for ring in shapely.get_rings(shapely.get_parts(oriented))]


def linework(lines: Iterable[Floats]) -> shapely.MultiLineString:
    if not (lines := [line for line in lines if len(line) > 1]):
        return shapely.MultiLineString()
    owners = np.repeat(np.arange(len(lines)), [len(line) for line in lines])
    return shapely.multilinestrings(shapely.linestrings(np.concatenate(lines), indices=owners))


def filled(shape: Shape, largest: float = np.inf) -> Shape:
    """Without its holes, up to the largest area."""
    return shapely.union_all(
        [
            shapely.Polygon(piece.exterior, [hole for hole in piece.interiors if shapely.Polygon(hole).area > largest])
            for piece in polygons(shape)
        ]
    )


@np.errstate(divide="ignore", invalid="ignore")  # GEOS can set these flags in a buffer that succeeds
def grown(shape: Shape, distance: float, *, sharp: bool = False) -> Shape:
    """Dilated, or eroded by a negative distance. With `sharp`, corners stay corners."""
    if sharp:
        return shape.buffer(distance, join_style="mitre", mitre_limit=2.5)
    if shape.geom_type == "MultiLineString" and not shape.is_empty:  # far quicker than all at once, where they cross
        return shapely.union_all(shapely.buffer(shapely.get_parts(shape), distance, quad_segs=2))
    return shape.buffer(distance, quad_segs=2 if abs(distance) < 3 else 5)


def opened(shape: Shape, radius: float, *, sharp: bool = False) -> Shape:
    """The morphological opening: what a disc of this radius can cover from within."""
    return grown(grown(shape.simplify(radius / 30), -radius, sharp=sharp), radius, sharp=sharp)


def widest(shape: Shape) -> tuple[Floats, float]:
    """The centre and the radius of the largest circle inside."""
    radius = shapely.maximum_inscribed_circle(shape, shape.length / 1000)
    return shapely.get_coordinates(radius)[0], float(radius.length)


def roundness(shape: Shape) -> float:
    """The isoperimetric quotient: 1 for a disc, 0.79 for a square."""
    return float(4 * np.pi * shape.area / shape.length**2)


def mirrored(shape: Shape, x: float) -> Shape:
    return shapely.transform(shape, lambda points: points * (-1, 1) + (2 * x, 0))


def overlap(one: Shape, other: Shape) -> float:
    """Intersection over union."""
    shared = one.intersection(other).area
    return float(shared / max(one.area + other.area - shared, 1e-9))


def smoothed(shape: Shape, blur: float, longest: float) -> Shape:
    """The outline blurred, with corners at most `longest` apart and closer where it bends."""
    pieces = [
        shapely.Polygon(outer, holes)
        for piece in polygons(shape)
        for outer, *holes in [[_smoothed_ring(ring, blur, longest) for ring in rings(piece)]]
    ]
    return shapely.union_all(shapely.make_valid(pieces, method="structure", keep_collapsed=False))


def _smoothed_ring(ring: Floats, blur: float, longest: float) -> Floats:
    along = np.concatenate([[0], np.hypot(*np.diff(ring, axis=0).T).cumsum()])
    places, step = np.linspace(0, along[-1], max(round(along[-1]), 24), endpoint=False, retstep=True)
    points = np.interp(places, along, ring @ (1, 1j))
    points = ndimage.gaussian_filter1d(points, min(blur / step, len(points) / 24), mode="wrap")
    sides = np.roll(points, -1) - points
    turns = np.abs(np.angle(sides * np.conj(np.roll(sides, 1))))
    # A chord's error grows with the curvature and with the square of its length.
    density = ndimage.gaussian_filter1d(np.sqrt(turns * np.abs(sides)) * 0.75, 1.5, mode="wrap")
    counted = np.concatenate([[0], np.maximum(density, np.abs(sides) / longest).cumsum()])
    chosen = np.linspace(0, counted[-1], max(round(counted[-1]), 6), endpoint=False)
    corners = np.interp(chosen, counted, np.append(points, points[0]))
    return np.stack([corners.real, corners.imag], axis=1)


def runs(shape: Shape, heights: Floats) -> tuple[Ints, Floats, Floats]:
    """Where level lines cross a shape: each run's row (N,), left end and right end."""
    sides = np.concatenate([np.hstack([ring[:-1], ring[1:]]) for ring in rings(shape)])
    rows, index = np.nonzero((sides[:, 1] <= heights[:, None]) != (sides[:, 3] <= heights[:, None]))
    x0, y0, x1, y1 = sides[index].T
    crossings = x0 + (heights[rows] - y0) * (x1 - x0) / (y1 - y0)
    order = np.lexsort((crossings, rows))
    return rows[order][::2], crossings[order][::2], crossings[order][1::2]


def is_ellipse(shape: Shape, slack: float) -> bool:
    """Whether it differs from the ellipse in its bounding box by less than this share of that."""
    left, low, right, high = shape.bounds
    disc = shapely.Point(0, 0).buffer(0.5)
    ideal = shapely.transform(disc, lambda p: (p + 0.5) * (right - left, high - low) + (left, low))
    return bool(shape.symmetric_difference(ideal).area < slack * ideal.area)
