"""Where a new part grows from, and the plane that it lies in."""

from typing import NamedTuple

import numpy as np
import shapely

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.part import Part
from deep3dsketch.edits.gesture import Gesture, samples
from deep3dsketch.edits.space import Space, squared_up
from deep3dsketch.edits.symmetry import is_turned
from deep3dsketch.edits.workpiece import MissError
from deep3dsketch.geometry.frame import bounds
from deep3dsketch.geometry.polygons import Shape, grown, polygons, widest
from deep3dsketch.geometry.solids import to_solid

# In units.
REACH = 14.0  # a stroke that stops this short of the model is led on to it
_AROUND = 80.0  # how much of the silhouette tells how wide the model is at a place
_DEEP = 0.45  # a root that is this share of the way in from the outline is on the near side, and not in the middle
SOFT = "inflated", "turned", "swept"
APART = "a new part must touch the model"


class Root(NamedTuple):
    place: Floats  # (3,) within the host
    skin: Floats  # (3,) the place on the surface that was drawn on
    host: Part
    is_deep: bool
    wall: float  # how thick the host is there, along the line of sight


def root_of(gesture: Gesture, drawn: Shape, sink: float, *, inside: bool | None = None) -> Root:
    """`sink` is how far it lies under the near side, if it is `inside` the outline. By default that is judged."""
    piece, view, silhouette = gesture.piece, gesture.view, gesture.seen.silhouette
    if not (gap := drawn.distance(silhouette)) < REACH:
        raise MissError(APART)
    if not (contacts := polygons(drawn.buffer(gap + 1.5).intersection(silhouette))):
        raise MissError(APART)
    spot = widest(contacts[0])[0][None]
    if not len(hit := gesture.seen.surface(spot)):
        raise MissError(APART)
    host = piece.owner(view.outward(hit))
    # The host alone is asked, since a cup's middle is not that of its near wall.
    front, (back,) = hit[0, 2], view.seeing(to_solid(host.mesh)).walls(spot).backs
    back = back if back < front else front - 1
    inland = shapely.distance(silhouette.boundary, shapely.points(samples(contacts[0], 12))).max()
    around = silhouette.intersection(shapely.Point(spot[0]).buffer(_AROUND))
    is_deep = inland > _DEEP * widest(around)[1] if inside is None else inside
    height = max(front - sink, (front + back) / 2) if is_deep else (front + back) / 2
    return Root(view.outward(np.column_stack([spot, [height]]))[0], view.outward(hit)[0], host, is_deep, front - back)


def plane_of(gesture: Gesture, roots: list[Root]) -> Space:
    """That of a part which sticks out: through a cup's axis, a fish's middle, or square to the model if it can be."""
    view, mirror, (root, *_) = gesture.view, gesture.piece.mirror, roots
    low, high = bounds(root.host.mesh.vertices.astype(float))
    middle, sides, is_shallow = (low + high) / 2, high - low, not any(each.is_deep for each in roots)
    if is_turned(root.host) and abs(view.toward[1]) < 0.8:
        return view.turned(squared_up(view.toward * (1, 0, 1), 0.9), middle if is_shallow else root.place)
    if mirror and is_shallow and abs(view.toward[mirror.axis]) > 0.45:
        offsets = [abs(each.place[mirror.axis] - mirror.level) for each in roots]
        # Seen square-on in perspective, a box's outline is its near edge, which says nothing of what was meant.
        is_central = max(offsets) < 0.3 * sides[mirror.axis] or abs(view.toward[mirror.axis]) > 0.93
        if low[mirror.axis] < mirror.level < high[mirror.axis] and is_central:
            return view.turned(view.toward * mirror.normal, (root.place + mirror.image(root.place)) / 2)
    normal, span = squared_up(view.toward, 0.72), roots[-1].place - root.place
    if abs(span @ normal) > 3 * view.unit:  # it must pass through both ends
        axis = np.where(np.abs(view.toward) > 0.3, np.abs(span), np.inf).argmin()
        normal = _across(np.eye(3)[axis] * view.toward, span)
        normal = normal if normal @ view.toward > 0.3 else _across(view.toward, span)
    return view.turned(normal, (root.place + roots[-1].place) / 2)


def _across(direction: Floats, span: Floats) -> Floats:
    return squared_up(direction - span * (direction @ span) / (span @ span) + 1e-9 * direction, 1)


def core_of(section: Shape, depth: float) -> Shape:
    """About that far within, where it is wide enough, and else along its middle."""
    if section.is_empty:
        raise MissError(APART)
    core, rest = shapely.Polygon(), section.simplify(0.2)
    for inset in (depth, min(depth, 3.0), min(depth, 1.0)):
        core = core.union(found := grown(rest, -inset))
        rest = rest.difference(grown(found, 1.6 * inset))
    return section if core.is_empty else core
