"""Making what stands in life stand: a level underside, and where that is not enough, feet or a plinth."""

import manifold3d
import numpy as np
import shapely

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.part import Part
from deep3dsketch.geometry.polygons import Shape, grown, polygons
from deep3dsketch.geometry.solids import to_mesh, to_solid
from deep3dsketch.kinds import Kind

_TILT = np.tan(np.radians(6.5))  # that it rights itself from
_SOLES = 1.3, 3.0, 6.0, 10.0  # how much may be cut off its underside
_DEEP_SOLES = 0.07, 0.11  # and then, of its height, if it has no legs
_MUST_STAND = {"biped", "quadruped", "hollow", "roof", "steady"}
_MOST_OVERHANG = 50.0
_SHORT_LEGS = 0.03, 0.06, 0.1, 0.15, 0.2, 0.26  # of the height: how far from the ground one may end
_STEP = 9.0  # feet this far above the lowest were meant to be on the ground


def footed(parts: list[Part], kind: Kind) -> list[Part]:
    solids = [to_solid(part.mesh) for part in parts if not part.cut]
    corners = np.concatenate([part.mesh.vertices[part.mesh.faces] for part in parts if not part.cut]).astype(float)
    volumes = np.linalg.det(corners)
    centre = volumes @ corners.sum(axis=1) / 4 / volumes.sum()
    bottom, top = corners[..., 1].min(), corners[..., 1].max()
    for sole in _SOLES:
        if sole < 0.06 * (top - bottom) + 1 and _steady(_section(solids, bottom + sole), centre, bottom + sole):
            return [*parts, _ground(bottom + sole)]
    if not kind.traits & {"biped", "quadruped", "wheels"}:  # a stray line, or a base drawn from above
        for sole in np.multiply(_DEEP_SOLES, top - bottom):
            if len(polygons(base := _section(solids, bottom + sole))) == 1 and _steady(base, centre, bottom + sole):
                return [*parts, _ground(bottom + sole)]
    if "steady" in kind.traits and (legs := _let_down(solids, centre, bottom, top - bottom)):
        return [*parts, *(Part("foot", to_mesh(leg)) for leg in legs), _ground(bottom + 0.5)]
    soles = _section(solids, bottom + _STEP)
    reach = _TILT * (centre[1] - bottom) + 2
    if "biped" in kind.traits or (not kind.name and "crawls" not in kind.traits and len(polygons(soles)) == 2):
        feet = [_pad(sole.convex_hull, 3, max(reach, 9), bottom, _STEP + 2) for sole in polygons(soles)[:4]]
        support = shapely.union_all([_section([foot], bottom + 0.5) for foot in feet])
        if _steady(support, centre, bottom):
            return [*parts, *(Part("foot", to_mesh(foot)) for foot in feet), _ground(bottom + 0.5)]
    if not kind.name and not kind.traits & _MUST_STAND:  # a plinth is too much to add on a guess
        return parts
    level = bottom + min(_STEP, 0.06 * (top - bottom) + 1)
    soles = _section(solids, level)
    is_perched = soles.convex_hull.distance(shapely.Point(centre[::2])) > _MOST_OVERHANG  # as on its tail
    if is_perched and "steady" not in kind.traits:
        return parts
    low, high = np.reshape(shapely.union(soles, shapely.Point(centre[::2]).buffer(reach)).bounds, (2, 2))
    halves = np.maximum((high - low) / 2 * 1.12 + 3, 0.3 * (high - low).max())
    plan = shapely.transform(shapely.Point(0, 0).buffer(1, quad_segs=10), lambda p: p * halves + (low + high) / 2)
    return [
        *parts,
        Part("base", to_mesh(_pad(plan.union(soles), 1, 0, bottom - 1, level - bottom + 2))),
        _ground(bottom - 0.5),
    ]


def _let_down(
    solids: list[manifold3d.Manifold], centre: Floats, bottom: float, height: float
) -> list[manifold3d.Manifold]:
    """Legs that were drawn short, carried on to the ground; with feet across the page if they are all in line."""
    reach = _TILT * (centre[1] - bottom) + 2
    for level in bottom + np.multiply(_SHORT_LEGS, height):
        left, _, right, _ = _section(solids, level).bounds
        if left < centre[0] - reach and right > centre[0] + reach:
            break
    else:
        return []
    soles = polygons(_section(solids, level + 2))
    if len(soles) < 2:  # a base, which gets a plinth
        return []
    if level > bottom + 0.12 * height:  # what is between the outer two may be a cord or a shelf
        soles = [sole for sole in soles if min(sole.bounds[0] - left, right - sole.bounds[2]) < 12]
    legs = []
    for sole in soles:
        rim = shapely.get_coordinates(grown(sole, 0.15))
        legs.append(
            manifold3d.Manifold.hull_points(np.concatenate([np.insert(rim, 1, y, axis=1) for y in (bottom, level + 2)]))
        )
    if not _steady(shapely.union_all(soles), centre, bottom):
        legs += [_pad(sole, 1, 1.2 * reach + abs(sole.centroid.y - centre[2]), bottom, 7) for sole in soles]
    return legs


def _section(solids: list[manifold3d.Manifold], height: float) -> Shape:
    """Where they cross a level plane, in x and z."""
    low = [solid for solid in solids if solid.bounding_box()[1] < height]
    outlines = [ring for solid in low for ring in solid.rotate((90, 0, 0)).slice(height).to_polygons()]
    return shapely.union_all([shapely.MultiPoint(ring * (1, -1)).convex_hull for ring in outlines])


def _steady(support: Shape, centre: Floats, ground: float) -> bool:
    hull = support.convex_hull
    return bool(hull.area and hull.contains(shapely.Point(centre[::2]).buffer(_TILT * max(centre[1] - ground, 1))))


def _pad(plan: Shape, margin: float, reach: float, bottom: float, height: float) -> manifold3d.Manifold:
    """A low mound under a plan, at least `reach` from its middle in z."""
    middle = shapely.get_coordinates(plan.centroid)[0]
    toes = shapely.LineString(middle + np.outer((-0.75, 0.75), (0, reach))).buffer(0.35 * reach)
    outline = shapely.union(plan, toes).convex_hull.buffer(margin + 2, quad_segs=4)
    layers = [(outline, 0), (outline, 0.45), (outline.buffer(-1), 0.75), (outline.buffer(-3), 1)]
    points = [np.insert(shapely.get_coordinates(ring), 1, bottom + rise * height, axis=1) for ring, rise in layers]
    return manifold3d.Manifold.hull_points(np.concatenate(points))


def _ground(height: float) -> Part:
    return Part(
        "body", to_mesh(manifold3d.Manifold.cube((3000, 50, 3000), True).translate((0, height - 25, 0))), cut=True
    )
