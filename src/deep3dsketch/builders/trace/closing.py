"""Outlines that were left open: a wrist, the foot of a trunk, a wide gap in a back."""

from collections.abc import Callable, Sequence

import numpy as np
import shapely
from scipy import sparse

from deep3dsketch.arrays import Floats, Mask
from deep3dsketch.geometry.polygons import Shape, linework

_END_TO_END, _END_TO_LINE = 260.0, 30.0  # the longest bridges
_NEARLY_CLOSED = 0.15
_MOST_ENDS = 90
_GRID = 1 / 64


def closed_areas(
    lines: Sequence[Floats], ends: Floats, enclosed: Shape, gap: Callable[[Shape], float]
) -> tuple[list[Shape], list[Floats]]:
    """Areas beyond `enclosed` that ink nearly surrounds. `gap` gives the share of an area's edge that may be missing.

    Every loose end is bridged; a minimum cut then weighs the ink round each area against the bridges left exposed.
    Returns the areas, and the lines cut where bridges meet them.
    """
    ends = ends[~shapely.contains_xy(enclosed, *ends.T)]
    if not len(ends):
        return [], list(lines)
    ink = linework(lines)
    shapely.prepare(ink)
    if not (bridges := _bridges(ink, ends[:: -(-len(ends) // _MOST_ENDS)])):
        return [], list(lines)
    noded = shapely.union_all([ink, *bridges], grid_size=_GRID)
    areas = shapely.get_parts(shapely.polygonize(shapely.get_parts(noded)))
    areas = areas[~shapely.contains(enclosed, shapely.point_on_surface(areas))]
    borders = _bordering(areas, shapely.centroid(bridges))
    lengths = shapely.length(bridges)
    pieces = shapely.get_parts(noded)
    halfway = shapely.line_interpolate_point(pieces, 0.5, normalized=True)
    drawn = shapely.dwithin(ink, halfway, 2 * _GRID)
    sides = _bordering(areas, halfway) * (shapely.length(pieces) * drawn)  # (areas, pieces)
    # A jagged line counts for no more than a smooth one.
    shares = (
        np.array([gap(area) for area in areas]) * shapely.length(shapely.convex_hull(areas)) / shapely.length(areas)
    )
    spent = shapely.dwithin(enclosed, halfway, 0.2)
    # What is nearly closed goes first: a line that is the outline of one side says little about its other side.
    sure = _minimum_cut(shares.clip(max=_NEARLY_CLOSED) * (sides @ np.where(spent, 0.7, 1)), borders, lengths)
    spent |= sides[sure].any(axis=0)
    kept = _minimum_cut(shares * (sides @ np.where(spent, 0.2, 1)) + 1e3 * sure, borders, lengths)
    return list(areas[kept]), [shapely.get_coordinates(piece) for piece in pieces[drawn]]


def _bordering(areas: Shape, points: Shape) -> Mask:
    """(areas, points): whether a point is on an area's edge."""
    found = np.zeros((len(areas), len(points)), dtype=bool)
    found[*shapely.STRtree(points).query(shapely.boundary(areas), "dwithin", 3 * _GRID)] = True
    return found


def _minimum_cut(gains: Floats, borders: Mask, lengths: Floats) -> Mask:
    """The areas whose gains most exceed the length of the bridges that part them from the rest."""
    count = len(gains)
    capacities = np.zeros((count + 2, count + 2))
    capacities[:count, :count] = (borders * lengths) @ borders.T * (1 - np.eye(count))
    capacities[-2, :count] = gains.clip(0)
    capacities[:count, -1] = borders @ (lengths * (borders.sum(axis=0) == 1)) - gains.clip(max=0)
    network = sparse.csr_array((capacities * 16).astype(np.int32))
    spare = (network - sparse.csgraph.maximum_flow(network, count, count + 1).flow) > 0
    return np.isin(np.arange(count), sparse.csgraph.breadth_first_order(spare, count, return_predecessors=False))


def _bridges(ink: Shape, ends: Floats) -> list[shapely.LineString]:
    """Straight lines from loose ends, the shortest first, that cross neither ink nor each other."""
    gaps = np.linalg.norm(ends[:, None] - ends, axis=2)
    nearest = gaps.argsort(axis=1)[:, 1:5]
    pairs = {(min(i, j), max(i, j)) for i, row in enumerate(nearest.tolist()) for j in row if gaps[i, j] < _END_TO_END}
    candidates = [ends[list(pair)] for pair in sorted(pairs)]
    strokes, tips = shapely.get_parts(ink), shapely.points(ends)
    near = shapely.STRtree(strokes).query(tips, "dwithin", _END_TO_LINE)
    links = shapely.get_coordinates(shapely.shortest_line(tips[near[0]], strokes[near[1]])).reshape(-1, 2, 2)
    # A little too long, so that it is sure to cross the line.
    candidates += [np.array([a, b + (b - a) / gap * 0.1]) for a, b in links if (gap := np.hypot(*(b - a))) > 0.5]
    if not candidates:
        return []
    spans = np.array(candidates)
    steps = spans[:, 1] - spans[:, 0]
    lengths = np.hypot(*steps.T)
    trimmed = shapely.linestrings(spans + np.stack([steps, -steps], axis=1) * (0.25 / lengths.clip(0.6))[:, None, None])
    free = ~shapely.intersects(ink, trimmed)
    chosen: list[int] = []
    for index in np.flatnonzero(free)[lengths[free].argsort(kind="stable")].tolist():
        if not shapely.dwithin(trimmed[index], trimmed[chosen], 0.05).any():
            chosen.append(index)
    return list(shapely.linestrings(spans[chosen])) if chosen else []
