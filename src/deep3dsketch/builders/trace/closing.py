"""Outlines that were left open: a wrist, the foot of a trunk, a wide gap in a back.

Gaps are bridged, and a minimum cut weighs the ink round each area against the bridges that it leaves exposed.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely
from scipy import sparse

from deep3dsketch.arrays import Floats, Mask
from deep3dsketch.builders.trace.figure import GRID, Figure
from deep3dsketch.builders.trace.hints import Hints
from deep3dsketch.geometry.polygons import Shape, clusters, filled, linework, polygons, rings, roundness
from deep3dsketch.kinds import Kind

_END_TO_END, _END_TO_LINE = 260.0, 30.0  # the longest bridges
_NEARLY_CLOSED, _BEND, _CROPPED = 0.15, 0.33, 0.7  # shares of an outline that may be missing
_MOST_ENDS, _MOST_NECKS = 90, 120
_SMALL, _LARGE = 3000, 9000  # areas: between two legs or whiskers; most of the figure
_PROBABLY_AIR, _SURELY_SURFACE = 0.7, 0.96
_DETAIL = 45.0  # a loose piece this small is a mark on something, and no outline


def closed(figure: Figure, kind: Kind, form: str, hints: Hints) -> Figure:
    """With the areas that its ink nearly surrounds. Loose ends go first; lines still in the air get a second chance."""
    ends = _loose_ends(figure)
    if "roof" in kind.traits:  # walls reach the ground
        figure = _with_areas(figure, _underside(figure), lambda plan: np.ones(len(plan.areas), dtype=bool))
    figure = _with_areas(figure, _from_ends(figure.edges, ends), lambda plan: _by_ends(plan, kind, form, hints))
    if "frame" in kind.traits or linework(figure.wires).length < 120:
        return figure
    lines = shapely.get_parts(linework(figure.edges))
    groups = [group for group in clusters(lines, 0.1) if _span(lines[group]) > _DETAIL]
    if not groups:
        return figure
    outlines = replace(figure, edges=tuple(figure.edges[index] for index in np.concatenate(groups)))
    spans = [*_from_ends(outlines.edges, _loose_ends(outlines)), *_necks(outlines), *_underside(outlines)]
    return _with_areas(figure, spans, lambda plan: _by_wires(plan, kind, form, hints))


@dataclass(frozen=True)
class _Plan:
    """The areas (A) into which bridges divide what lies beyond a figure's surface."""

    figure: Figure
    areas: Shape
    borders: Mask  # (A, bridges)
    bridges: Floats  # the length of each
    sides: Floats  # (A, lines) the length of ink that each line gives to each area's edge
    spent: Mask  # for each line, whether it is already the outline of something
    within: Floats  # (A,) the length of the ink that lies loose in each

    @property
    def _bends(self) -> Mask:
        """Whether most of an area's edge is one line in the air, as of a leg drawn like a U."""
        wires = shapely.buffer(shapely.get_parts(linework(self.figure.wires)), 0.1, quad_segs=1)
        edges = shapely.boundary(self.areas)
        owners, near = shapely.STRtree(wires).query(edges, "intersects")
        shared = shapely.length(shapely.intersection(edges[owners], wires[near]))
        return np.isin(np.arange(len(edges)), owners[shared > 0.6 * shapely.length(edges[owners])])

    def shares(self, kind: Kind, form: str, hints: Hints) -> Floats:
        """Of each area's edge, how much may be missing. A jagged line counts for no more than a smooth one."""
        gaps = np.array([_gap(self.figure, kind, form, area) for area in self.areas])
        seen = np.array([hints.surface(area) for area in self.areas])
        if not kind.traits & {"wiry", "frame"}:
            gaps = np.where(seen > _SURELY_SURFACE, np.maximum(gaps, 0.45), gaps)
        if "open" not in kind.traits:
            # It takes what the page's edge cuts off for a gap, as between legs.
            gaps = np.where((seen < _PROBABLY_AIR) & (gaps < _CROPPED), gaps.clip(max=0.08), gaps)
        if not kind.traits & {"wiry", "frame"}:
            gaps = np.maximum(gaps, _BEND * self._bends)
        if kind.name and form == "round":  # between two legs, which are surface already
            low = shapely.bounds(self.areas)[:, 1] < self.figure.bounds[1] + 12
            gaps = np.where(low & (self.sides @ self.spent > 0.9 * self.sides.sum(axis=1)), 0.02, gaps)
        return np.asarray(gaps * shapely.length(shapely.convex_hull(self.areas)) / shapely.length(self.areas))


def _gap(figure: Figure, kind: Kind, form: str, area: Shape) -> float:
    _, bottom, _, top = figure.bounds
    cropped, middle = area.bounds[1] < bottom + 0.08 * (top - bottom), (bottom + top) / 2
    if "smoke" in kind.traits and area.area < _SMALL / 2 and area.bounds[1] > middle:
        return 0.03
    if "open" in kind.traits:
        upright = abs(area.centroid.x - (figure.bounds[0] + figure.bounds[2]) / 2) < 28
        left, low, right, _ = area.bounds
        foot = area.intersection(shapely.box(left, low, right, low + 12)).area / 12  # a wedge beside a trunk has none
        if upright and cropped and foot > 0.15 * (right - left) and ("stands" in kind.traits or form == "round"):
            return 1.3
        return 0.9 if form == "turned" and upright and area.area > 0.6 * area.envelope.area else 0.6
    if (kind.traits & {"wiry", "biped"} or not kind.name) and area.area < _SMALL:
        return 0.04 if kind.name else 0.08
    if "wiry" in kind.traits:
        return 0.08
    if kind.name and cropped and area.area > max(_SMALL, 0.55 * area.envelope.area):
        below = shapely.box(area.centroid.x - 2, area.bounds[1] - 1, area.centroid.x + 2, area.centroid.y)
        floor = area.boundary.intersection(below)
        if "quadruped" not in kind.traits and not floor.dwithin(linework(figure.edges), 1):
            return _CROPPED
        if area.area > 2 * _SMALL and area.bounds[3] > middle:
            return 0.6
    return 0.38 if area.area > _LARGE else 0.16 if form == "round" or not kind.name else 0.25


def _by_ends(plan: _Plan, kind: Kind, form: str, hints: Hints) -> Mask:
    shares = plan.shares(kind, form, hints)
    # What is nearly closed goes first: a line that is the outline of one side says little about its other side.
    sure = _minimum_cut(shares.clip(max=_NEARLY_CLOSED) * (plan.sides @ np.where(plan.spent, 0.7, 1)), plan)
    spent = plan.spent | plan.sides[sure].any(axis=0)
    return _minimum_cut(shares * (plan.sides @ np.where(spent, 0.2, 1)) + 1e3 * sure, plan)


def _by_wires(plan: _Plan, kind: Kind, form: str, hints: Hints) -> Mask:
    """A round area is likelier to be a surface, and so is one with an eye or a window in it."""
    shares = np.maximum(
        plan.shares(kind, form, hints) * (0 if "wiry" in kind.traits else 1.25),
        [0.25 * (roundness(filled(area)) > 0.8) for area in plan.areas],
    )
    wires = plan.sides @ ~plan.spent
    return _minimum_cut(shares * wires + np.minimum(0.6 * plan.within, 0.25 * wires), plan)


def _with_areas(figure: Figure, spans: list[Floats], choose: Callable[[_Plan], Mask]) -> Figure:
    ink = linework(figure.edges)
    shapely.prepare(ink)
    if not len(bridges := _clear(spans, ink, figure.area)):
        return figure
    pieces = shapely.get_parts(shapely.union_all([ink, *bridges], grid_size=GRID))
    areas = shapely.get_parts(shapely.polygonize(pieces))
    areas = areas[~shapely.contains(figure.area, shapely.point_on_surface(areas))]
    halfway = shapely.line_interpolate_point(pieces, 0.5, normalized=True)
    drawn = shapely.dwithin(ink, halfway, 2 * GRID)
    lines, halfway = pieces[drawn], halfway[drawn]
    sides = _bordering(areas, halfway) * shapely.length(lines)
    inside = shapely.contains(shapely.polygons(shapely.get_exterior_ring(areas))[:, None], halfway)
    within = (inside & (sides == 0)) @ shapely.length(lines) + 12 * shapely.contains_xy(
        areas[:, None], *figure.dots.T
    ).sum(axis=1)
    borders, spent = _bordering(areas, shapely.centroid(bridges)), shapely.dwithin(figure.area, halfway, 0.2)
    if not len(areas):
        return figure
    kept = areas[choose(_Plan(figure, areas, borders, shapely.length(bridges), sides, spent, within))]
    if not len(kept):
        return figure
    cells = sorted([*figure.cells, *(area.difference(figure.area) for area in kept)], key=lambda cell: -cell.area)
    cells = [piece for cell in cells for piece in polygons(cell, 0.05)]
    return replace(figure, cells=tuple(cells), edges=tuple(shapely.get_coordinates(line) for line in lines))


def _bordering(areas: Shape, points: Shape) -> Mask:
    """(areas, points): whether a point is on an area's edge."""
    found = np.zeros((len(areas), len(points)), dtype=bool)
    found[*shapely.STRtree(points).query(shapely.boundary(areas), "dwithin", 3 * GRID)] = True
    return found


def _minimum_cut(gains: Floats, plan: _Plan) -> Mask:
    """The areas whose gains most exceed the length of the bridges that part them from the rest."""
    count, borders, lengths = len(gains), plan.borders, plan.bridges
    capacities = np.zeros((count + 2, count + 2))
    capacities[:count, :count] = (borders * lengths) @ borders.T * (1 - np.eye(count))
    capacities[-2, :count] = gains.clip(0)
    capacities[:count, -1] = borders @ (lengths * (borders.sum(axis=0) == 1)) - gains.clip(max=0)
    network = sparse.csr_array((capacities * 16).astype(np.int32))
    spare = (network - sparse.csgraph.maximum_flow(network, count, count + 1).flow) > 0
    return np.isin(np.arange(count), sparse.csgraph.breadth_first_order(spare, count, return_predecessors=False))


def _span(lines: Shape) -> float:
    return float(np.ptp(shapely.get_coordinates(lines), axis=0).max())


def _loose_ends(figure: Figure) -> Floats:
    tips, counts = np.unique(np.concatenate([line[[0, -1]] for line in figure.edges]), axis=0, return_counts=True)
    ends = tips[(counts == 1) & ~shapely.contains_xy(figure.area, *tips.T)]
    return np.asarray(ends[:: -(-len(ends) // _MOST_ENDS) or 1])


def _from_ends(lines: Sequence[Floats], ends: Floats) -> list[Floats]:
    """To the nearest other ends, and to the lines nearby."""
    if not len(ends):
        return []
    gaps = np.linalg.norm(ends[:, None] - ends, axis=2)
    nearest = gaps.argsort(axis=1)[:, 1:5]
    pairs = {(min(i, j), max(i, j)) for i, row in enumerate(nearest.tolist()) for j in row if gaps[i, j] < _END_TO_END}
    links = _links(shapely.points(ends), shapely.get_parts(linework(lines)))
    return [*(ends[list(pair)] for pair in sorted(pairs)), *links]


def _necks(figure: Figure) -> list[Floats]:
    """Where wires and pieces of surface come close to one another."""
    lines = shapely.get_parts(linework([*figure.wires, *rings(figure.area)]))
    links = _links(lines, lines)
    links += _links(shapely.points(np.reshape([wire[[0, -1]] for wire in figure.wires], (-1, 2))), _lines(figure))
    return sorted(links, key=lambda link: np.hypot(*(link[1] - link[0])))[:_MOST_NECKS]


def _lines(figure: Figure) -> Shape:
    return shapely.get_parts(linework(figure.edges))


def _links(sources: Shape, targets: Shape) -> list[Floats]:
    if not len(sources):
        return []
    near = shapely.STRtree(targets).query(sources, "dwithin", _END_TO_LINE)
    links = shapely.get_coordinates(shapely.shortest_line(sources[near[0]], targets[near[1]])).reshape(-1, 2, 2)
    # A little too long, so that each is sure to cross its lines.
    return [link + (link - link[::-1]) / gap * 0.1 for link in links if (gap := np.hypot(*(link[1] - link[0]))) > 0.5]


def _underside(figure: Figure) -> list[Floats]:
    """The level sides of the convex hull that face the ground."""
    hulls = rings(shapely.MultiPoint(np.concatenate(figure.edges)).convex_hull)
    sides = [side for ring in hulls for side in np.stack([ring[:-1], ring[1:]], axis=1)]
    return [side for side in sides if (step := side[1] - side[0])[0] > max(12, 2.5 * abs(step[1]))]


def _clear(spans: list[Floats], ink: Shape, surface: Shape) -> Shape:
    """Of straight lines (2, 2), the shortest first, those in the air that cross neither ink nor each other."""
    ends = np.reshape(spans, (-1, 2, 2))
    steps = ends[:, 1] - ends[:, 0]
    lengths = np.hypot(*steps.T)
    trimmed = shapely.linestrings(ends + np.stack([steps, -steps], axis=1) * (0.25 / lengths.clip(0.6))[:, None, None])
    free = ~shapely.intersects(ink, trimmed) & ~shapely.contains_xy(surface, *ends.mean(axis=1).T)
    chosen: list[int] = []
    for index in np.flatnonzero(free)[lengths[free].argsort(kind="stable")].tolist():
        if not shapely.dwithin(trimmed[index], trimmed[chosen], 0.05).any():
            chosen.append(index)
    return shapely.linestrings(ends[chosen])
