"""Carving the visual hull with a fitted design: the drawings give every outline, and the design what lies between.

Each of the design's pieces is stretched to the outlines that it lies along, and cut by the hull. What the drawings show
beyond those pieces is added at the depth of the pieces that it touches.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import manifold3d
import numpy as np
import shapely

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.views.projection import Projection
from deep3dsketch.geometry.forms import turn
from deep3dsketch.geometry.frame import Mesh, bounds
from deep3dsketch.geometry.polygons import Shape, grown, mirrored, opened, polygons, roundness
from deep3dsketch.geometry.solids import padded_hull, to_mesh, to_solid

_REACH = 12.0  # an outline this near a piece's side was meant for it
_PROUD = 0.3  # of the outline, so that the hull's face is the one that shows
_MOST_EXTRAS = 30
_ROUND = 0.93  # the isoperimetric quotient of a turned piece, seen from above
_SKIN, _HOLLOW = 7.0, 0.1  # a hollow has this share of its volume further than that from every piece
_NUDGES = (0.3, 0.3, 0.3), (0.3, -0.3, -0.3), (-0.3, 0.3, -0.3), (-0.3, -0.3, 0.3), (0, 0, 0)
_CRUMB = 8.0  # a volume


class _Piece(NamedTuple):
    name: str
    room: manifold3d.Manifold  # which may reach beyond the hull
    solid: manifold3d.Manifold  # what of that is within it


def carved(projections: list[Projection], hull: manifold3d.Manifold, design: Sequence[Part]) -> list[Part]:
    def cut(rooms: Iterable[tuple[str, manifold3d.Manifold]]) -> list[_Piece]:
        return [_Piece(name, room, solid) for name, room in rooms if (solid := room ^ hull).volume() > _CRUMB]

    pieces = cut((part.name, to_solid(_stretched(part.mesh, projections))) for part in design)
    for projection in projections:
        pieces += cut(_extras(projection, hull, pieces))
    return [Part(piece.name, to_mesh(piece.solid)) for piece in pieces + cut(_fillings(hull, pieces))]


def _fillings(hull: manifold3d.Manifold, pieces: list[_Piece]) -> Iterator[tuple[str, manifold3d.Manifold]]:
    """What the pieces leave of the hull, where that is only a nick or a skin and no hollow."""
    corners = [to_mesh(piece.solid).vertices for piece in pieces]
    near = _union(padded_hull(points, _SKIN) for points in corners)
    for gap in (hull - _union(piece.room for piece in pieces)).decompose():
        if gap.volume() > _CRUMB / 8 and (gap - near).volume() < _HOLLOW * gap.volume():
            room = _union(gap.translate(step) for step in _NUDGES)  # so that it overlaps its neighbours
            yield max(pieces, key=lambda piece: (piece.solid ^ room).volume()).name, room


def _union(solids: Iterable[manifold3d.Manifold]) -> manifold3d.Manifold:
    return manifold3d.Manifold.batch_boolean(list(solids), manifold3d.OpType.Add)


def _stretched(piece: Mesh, projections: list[Projection]) -> Mesh:
    """With each side of its box moved to the drawn outline that lies near it, if one does."""
    box = np.array(bounds(piece.vertices))
    moves = np.full((2, 3), np.inf)
    for projection in projections:
        plane = projection.axes[:, :2]
        low, high = bounds(box @ plane)
        for column, sign in ((0, -1), (0, 1), (1, -1), (1, 1)):
            axis = int(np.abs(plane[:, column]).argmax())
            place = int(sign * plane[axis, column] > 0), axis
            moves[place] = min(moves[place], _to_outline(projection.silhouette, low, high, column, sign))
    wanted = box + np.where(np.isfinite(moves), moves + _PROUD, 0) * [[-1], [1]]
    zooms = np.diff(wanted, axis=0) / np.diff(box, axis=0)
    return Mesh(wanted[0] + (piece.vertices - box[0]) * zooms, piece.faces)


def _to_outline(silhouette: Shape, low: Floats, high: Floats, column: int, sign: int) -> float:
    """How far beyond one side of a box the surface ends; infinite where it mostly runs on."""
    points = np.empty((9, 25, 2))
    points[..., 1 - column] = np.linspace(low[1 - column], high[1 - column], 11)[1:-1, None]
    steps = np.linspace(0, _REACH, 25)
    points[..., column] = (high if sign > 0 else low)[column] + sign * steps
    inside = shapely.contains_xy(silhouette, points[..., 0], points[..., 1])
    leaves = inside[:, :-1] & ~inside[:, 1:]
    if inside.all(axis=1).mean() > 0.5:
        return np.inf
    return float(steps[1:][leaves.argmax(axis=1)][leaves.any(axis=1)].max(initial=0))


def _extras(
    projection: Projection, hull: manifold3d.Manifold, pieces: list[_Piece]
) -> list[tuple[str, manifold3d.Manifold]]:
    """What fills the rest of one silhouette, with the names of the pieces that it continues."""
    shadows = np.array([projection.shadow(piece.solid) for piece in pieces], dtype=object)
    bare = opened(projection.silhouette.difference(shapely.union_all(shadows)), 0.8, sharp=True)
    extras = []
    for area in polygons(bare, 15)[:_MOST_EXTRAS]:
        rooted = grown(area, 1.5, sharp=True)
        contacts = shapely.area(shapely.intersection(rooted, shadows))
        found = [
            (pieces[index].name, _continued(pieces[index].solid, rooted, projection))
            for index in np.flatnonzero(contacts > 0.6 * contacts.max(initial=0))
        ]
        seen = shapely.union_all([projection.shadow(room ^ hull) for _, room in found])
        extras += found
        if (rest := opened(area.difference(seen), 1, sharp=True) if found else area).area > max(15, 0.1 * area.area):
            extras.append((found[0][0] if found else "body", projection.prism(grown(rest, 1.5, sharp=True))))
    return extras


def _continued(piece: manifold3d.Manifold, area: Shape, projection: Projection) -> manifold3d.Manifold:
    """An area beside a piece, given depth: turned about the piece's axis if that is turned, or else as deep as it."""
    box = np.reshape(piece.bounding_box(), (2, 3))
    plan = shapely.multipoints(to_mesh(piece).vertices[:, ::2]).convex_hull
    if projection.name != "top" and roundness(plan) > _ROUND:
        x, _, z = centre = box.mean(axis=0)
        about = shapely.transform(area, lambda points: points - (centre @ projection.axes[:, 0], 0))
        return to_solid(turn(shapely.union(about, mirrored(about, 0)), 40)).translate((x, 0, z))
    far, near = np.sort(box @ projection.axes[:, 2])
    return projection.prism(area, near, far)
