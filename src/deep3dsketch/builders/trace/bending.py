"""Taking a traced solid out of the plane of the page: fronds and legs spread, wings fold, a crown closes."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
import shapely
from scipy import ndimage
from scipy.spatial import KDTree

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.trace.axis import find_axis
from deep3dsketch.builders.trace.figure import Figure
from deep3dsketch.builders.trace.shaping import behind
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.polygons import Shape, filled, grown, linework, opened, polygons, runs, widest
from deep3dsketch.geometry.solids import to_mesh, to_solid
from deep3dsketch.kinds import Kind

_SPREADS = np.array([0.75, -0.75, 0.3, -0.45, 0.6, -0.2])  # of one limb after another, in depth for its length
_DIHEDRAL, _RECEDING = 0.4, 1.4


def bent(parts: list[Part], figure: Figure, kind: Kind) -> list[Part]:
    """Parts that lie over the figure. Only their depth changes, so they still look as drawn."""
    if "temples" in kind.traits and (
        lenses := polygons(shapely.polygonize(shapely.get_parts(linework(figure.edges))), 400)
    ):
        front = grown(shapely.union_all(lenses[:2]).convex_hull, 7)
        refined = [replace(part, mesh=to_mesh(to_solid(part.mesh).refine_to_length(14))) for part in parts]
        return _lifted(refined, lambda points: -_RECEDING * shapely.distance(front, shapely.points(points)))
    if figure.area.area < 300:
        return parts
    if "band" in kind.traits:
        return _wrapped(parts, figure)
    if "folded" in kind.traits:
        axis = find_axis(figure)
        normal = np.array([np.cos(axis.lean), np.sin(axis.lean)])
        return _lifted(parts, lambda points: _DIHEDRAL * np.hypot((points - axis.point) @ normal, 10))
    if kind.traits & {"fronds", "crawls"}:
        return spread(parts, figure, _trunk(figure, kind), crawls="crawls" in kind.traits)
    return parts


def _trunk(figure: Figure, kind: Kind) -> Shape:
    """What limbs grow from: the bulk, and for a plant also the way from its foot to its crown."""
    body = filled(figure.body)
    bulk = opened(body, 0.55 * widest(body)[1])
    if "stands" not in kind.traits:
        return bulk
    ink = shapely.get_coordinates(linework(figure.edges).segmentize(4))
    low, high = np.percentile(ink[:, 1], (3, 50))
    stem = shapely.LineString([ink[ink[:, 1] <= low].mean(axis=0), ink[ink[:, 1] >= high].mean(axis=0)]).buffer(14)
    return shapely.union_all([stem, *(mass for mass in polygons(bulk) if mass.bounds[1] < high - 30)])


def spread(parts: list[Part], figure: Figure, trunk: Shape, *, crawls: bool = False) -> list[Part]:
    """Limbs lean forward and back in turn. Seen from above, the legs of what `crawls` all reach away."""
    whole = shapely.union(figure.body, grown(linework(figure.wires), 3))
    if trunk.is_empty or not (limbs := polygons(whole.difference(grown(trunk, 5)), 30)):
        return parts
    hub = complex(trunk.centroid.x, trunk.centroid.y)
    middles = shapely.get_coordinates(shapely.centroid(limbs)) @ (1, 1j) - hub
    slopes = np.resize(_SPREADS, len(limbs))[np.angle(middles * 1j).argsort().argsort()]
    if crawls and np.average(middles.imag < 0, weights=shapely.length(limbs)) < 0.62:
        slopes[:] = -0.5
    edges, owners = shapely.get_coordinates(shapely.segmentize(limbs, 3), return_index=True)
    nearest, rim = KDTree(edges), KDTree(shapely.get_coordinates(trunk.segmentize(3)))
    tangled = (shapely.area(limbs) > 0.45 * shapely.area(limbs).sum()) & (not crawls)

    def lift(points: Floats) -> Floats:
        limb = owners[nearest.query(points)[1]]
        out = (rim.query(points)[0] * ~shapely.contains_xy(trunk, *points.T) - 6).clip(0)
        ruffle = 0.4 * np.sin(4 * np.angle(points @ (1, 1j) - hub))  # for fronds that touch one another
        return np.asarray(np.where(tangled[limb], ruffle, slopes[limb]) * out**2 / (out + 12))

    return _lifted(parts, lift)


def _lifted(parts: list[Part], lift: Callable[[Floats], Floats]) -> list[Part]:
    def raised(mesh: Mesh) -> Mesh:
        return Mesh(mesh.vertices + np.outer(lift(mesh.vertices[:, :2]), (0, 0, 1)), mesh.faces)

    return [replace(part, mesh=raised(part.mesh)) for part in parts]


def _wrapped(parts: list[Part], figure: Figure) -> list[Part]:
    """Round the front of a ring that is as wide as the figure, and again round its back."""
    hull = shapely.MultiPoint(np.concatenate(figure.edges)).convex_hull
    heights = np.linspace(hull.bounds[1] + 0.1, hull.bounds[3] - 0.1, 40)
    _, lefts, rights = runs(hull, heights)
    # Where the band is whole, its own ends must meet.
    rows, starts, ends = runs(filled(figure.body), heights)
    whole = (ends - starts > 0.72 * (rights - lefts)[rows]) & (rows > 2)
    last = int(np.setdiff1d(np.arange(3, len(heights) + 1), rows[whole])[0]) - 1 if 3 in rows[whole] else 3
    whole &= rows <= last
    lefts[rows[whole]], rights[rows[whole]] = starts[whole], ends[whole]
    lefts, rights = (
        ndimage.gaussian_filter1d(
            np.pad([*side[3:last], *widening.accumulate(side[last:])], (3, 0), "edge"), 1.5, mode="nearest"
        )
        for widening, side in ((np.minimum, lefts), (np.maximum, rights))
    )
    if (rights - lefts).min() < 50:
        return parts
    halves = []
    for part in parts:
        mesh = to_mesh(to_solid(part.mesh).refine_to_length(14))
        x, y, z = mesh.vertices.T
        left, right = np.interp(y, heights, lefts), np.interp(y, heights, rights)
        share, radius = (2 * x - left - right) / (right - left), (right - left) / 2 + z
        angle = 1.2 * share + 0.47 * share**3  # near its arcsine, and a little past the sides
        vertices = np.column_stack([(left + right) / 2 + radius * np.sin(angle), y, radius * np.cos(angle)])
        halves.append(replace(part, mesh=Mesh(vertices, mesh.faces)))
    return [*halves, *(replace(half, mesh=behind(half.mesh)) for half in halves)]
