"""A new part, from a loop, an arc or a line that touches the model."""

from dataclasses import replace
from functools import partial
from itertools import count
from typing import NamedTuple

import numpy as np
import shapely
from scipy import ndimage

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.part import Form, Moved, Painted, Part
from deep3dsketch.edits.edit import Edit
from deep3dsketch.edits.gesture import Gesture, enclosed, neatened, openness, samples
from deep3dsketch.edits.reshaping import PART_FORMS, solid_of
from deep3dsketch.edits.space import Space, squared_up
from deep3dsketch.edits.symmetry import is_turned
from deep3dsketch.edits.workpiece import MissError, Workpiece
from deep3dsketch.geometry.forms import sweep
from deep3dsketch.geometry.frame import Mesh, bounds, wound_outward
from deep3dsketch.geometry.offset import offset
from deep3dsketch.geometry.polygons import Shape, grown, polygons, roundness, widest
from deep3dsketch.geometry.solids import subtracted, to_mesh, to_shape, to_solid
from deep3dsketch.sketch.polylines import arc_lengths, resampled

# In units.
_REACH = 14.0  # a stroke that stops this short of the model is led on to it
_STUD = 6.0  # the radius of what a click adds
_AROUND = 80.0  # how much of the silhouette tells how wide the model is at a place
_DEEP = 0.45  # a root that is this share of the way in from the outline is on the near side, and not in the middle
_SOFT = "inflated", "turned", "swept"
_APART = "a new part must touch the model"


class Root(NamedTuple):
    """Where a new part grows from."""

    place: Floats  # (3,) within the host
    skin: Floats  # (3,) the place on the surface that was drawn on
    host: Part
    is_deep: bool
    wall: float  # how thick the host is there, along the line of sight


def add(gesture: Gesture, edit: Edit) -> Workpiece:
    piece, taken = gesture.piece, {part.name for part in gesture.piece.parts}
    name = edit.name or next(name for number in count(1) if (name := f"added_{number}") not in taken)
    for line in gesture.lines:  # each may grow from the ones before
        mesh, form, root = _grown(replace(gesture, piece=piece), line, edit.form)
        if not root.is_deep:  # a handle does not reach into its cup
            hollows = [offset(part.mesh, 0.004) for part in piece.parts if part.cut and part.form == "turned"]
            mesh = subtracted([mesh], hollows) if hollows else mesh
        if not len(mesh.faces):
            raise MissError(_APART)
        like_its_host = *root.host.layers, Moved(partial(_all_at, root.skin))
        part = Part(name, mesh, form, layers=(Painted(edit.colour),) if edit.colour else like_its_host)
        twin = _twin(piece, mesh) if edit.mirror else None
        before, piece = piece, piece.extended([part, *([replace(part, mesh=twin)] if twin else [])])
        if piece.solid.volume() - before.solid.volume() < piece.unit**3:
            raise MissError("the new part would be hidden inside the model")
    return piece


def _all_at(place: Floats, points: Floats) -> Floats:
    return np.tile(place, (len(points), 1))


def _grown(gesture: Gesture, line: Floats, form: str | None) -> tuple[Mesh, Form, Root]:
    silhouette, shape = gesture.seen.silhouette, enclosed(line)
    if np.ptp(line, axis=0).max() < _STUD:
        shape = shapely.Point(line.mean(axis=0)).buffer(gesture.width / 2 + 1 if gesture.width else _STUD)
        line, form = shapely.get_coordinates(shape), None if form == "line" else form
    ends = [end for end in line[[0, -1]] if gesture.seen.gap(end) < _REACH]
    is_inside = silhouette.buffer(1).covers(shapely.LineString(line))
    is_loop = openness(line) < (0.08 if len(ends) == 2 and not is_inside else 0.3)
    girth = widest(shape)[1] if shape.area else 0.0
    if form != "line" and girth > 1.5 and (is_loop or form or (len(ends) == 2 and not is_inside)):
        root = _root(gesture, shape, 0 if is_inside else 0.8 * min(girth, 14), inside=is_inside or None)
        # An arc on an animal is an ear or a fin. On a cup or a chair it is a handle or an arm, unless it is slender.
        if is_loop or form or root.host.form == "inflated" or openness(line) < 0.22 or girth < 6:
            return _lobe(gesture, shape, root, form, is_inside=is_inside, is_loop=is_loop)
    radius = gesture.width / 2 if gesture.width else np.clip(0.035 * arc_lengths(line)[-1], 3.5, 7)
    return _tube(gesture, line, ends, max(float(radius), 1.6))


def _root(gesture: Gesture, drawn: Shape, sink: float, *, inside: bool | None = None) -> Root:
    """`sink` is how far it lies under the near side, if it is `inside` the outline. By default that is judged."""
    piece, view, silhouette = gesture.piece, gesture.view, gesture.seen.silhouette
    if not (gap := drawn.distance(silhouette)) < _REACH:
        raise MissError(_APART)
    if not (contacts := polygons(drawn.buffer(gap + 1.5).intersection(silhouette))):
        raise MissError(_APART)
    spot = widest(contacts[0])[0][None]
    if not len(hit := gesture.seen.surface(spot)):
        raise MissError(_APART)
    host = piece.owner(view.outward(hit))
    # The host alone is asked, since a cup's middle is not that of its near wall.
    front, (back,) = hit[0, 2], view.seeing(to_solid(host.mesh)).walls(spot).backs
    back = back if back < front else front - 1
    inland = shapely.distance(silhouette.boundary, shapely.points(samples(contacts[0], 12))).max()
    around = silhouette.intersection(shapely.Point(spot[0]).buffer(_AROUND))
    is_deep = inland > _DEEP * widest(around)[1] if inside is None else inside
    height = max(front - sink, (front + back) / 2) if is_deep else (front + back) / 2
    return Root(view.outward(np.column_stack([spot, [height]]))[0], view.outward(hit)[0], host, is_deep, front - back)


def _plane(gesture: Gesture, roots: list[Root]) -> Space:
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


def _lobe(
    gesture: Gesture, shape: Shape, root: Root, form: str | None, *, is_inside: bool, is_loop: bool
) -> tuple[Mesh, Form, Root]:
    piece, view = gesture.piece, gesture.view
    plane = _plane(gesture, [root])
    if is_inside and len(under := gesture.seen.surface(samples(shape, 20))):  # a nose or a button
        normal = np.median(piece.normals(view.outward(under)), axis=0)
        plane = view.turned(squared_up(normal if normal @ view.toward > 0.35 else view.toward, 0.97), root.place)
    shape = shapely.make_valid(shapely.transform(shape, lambda points: view.onto(plane, points)), method="structure")
    shape = neatened(shape) if is_loop else shape
    if not shape.area:
        raise MissError("the shape is too small")
    girth, seen = widest(shape)[1], plane.seeing(piece.solid)
    is_soft = root.host.form in _SOFT or (
        root.host.form == "free" and root.host is piece.parts[0] and not piece.assembly.knobs
    )
    form = form or ("round" if is_soft or (roundness(shape) > 0.95 and root.wall > girth and not is_inside) else "flat")
    if not is_inside:
        shape = _rooted(shape, to_shape(seen.solid.slice(0)), 2.0 if is_loop else min(girth, 16))
    wall = np.nan_to_num(np.subtract(*seen.walls(plane.inward(root.place[None])[:, :2]))[0], nan=np.inf)
    slab = 0.97 * wall if wall < 30 and not is_inside else np.clip(0.7 * girth, 6, 16)
    vertices, faces = solid_of(shape, form, {"flat": slab, "block": 2 * girth}.get(form, np.inf))
    if is_inside and form == "round":
        vertices = vertices + np.outer(_drape(seen.surface(samples(shape, 20)), vertices, girth), (0, 0, 1))
    return plane.placed(Mesh(vertices, faces)), PART_FORMS[form], root


def _rooted(shape: Shape, section: Shape, depth: float) -> Shape:
    """Led on so far into the model's section, since an inflated shape is thin at its edge."""
    core, near = _core(section, depth), grown(section, gap := shape.distance(section) + 2.5)
    for foot in polygons(shape.intersection(near))[:4]:
        corners = shapely.points(shapely.get_coordinates(foot.convex_hull))
        reached = shapely.shortest_line(corners, core)
        stem = shapely.MultiPoint(shapely.get_coordinates(reached[shapely.length(reached) < 2 * (gap + depth)]))
        shape = shape.union(stem.convex_hull.buffer(0.05).intersection(near))
    return shapely.MultiPolygon(polygons(shape, 2))


def _core(section: Shape, depth: float) -> Shape:
    """About that far within, where it is wide enough, and else along its middle."""
    if section.is_empty:
        raise MissError(_APART)
    core, rest = shapely.Polygon(), section.simplify(0.2)
    for inset in (depth, min(depth, 3.0), min(depth, 1.0)):
        core = core.union(found := grown(rest, -inset))
        rest = rest.difference(grown(found, 1.6 * inset))
    return section if core.is_empty else core


def _drape(surface: Floats, points: Floats, girth: float) -> Floats:
    """Heights (N,) on the paraboloid that fits the surface (M, 3) best."""

    def terms(places: Floats) -> Floats:
        x, y = places[:, :2].T / 50
        return np.column_stack([np.ones(len(x)), x, y, x * x, x * y, y * y])

    surface = surface[np.abs(surface[:, 2]) < 2 * girth + 10]
    if len(surface) < 12:
        return np.zeros(len(points))
    return np.asarray(terms(points) @ np.linalg.lstsq(terms(surface), surface[:, 2])[0]).clip(surface[:, 2].min(), 10)


def _tube(gesture: Gesture, line: Floats, ends: list[Floats], radius: float) -> tuple[Mesh, Form, Root]:
    view, surface = gesture.view, gesture.seen.surface(line)
    if len(surface) == len(line) and _is_one_surface(gesture, surface):
        root = _root(gesture, shapely.Point(line[len(line) // 2]), 0, inside=True)
        space, path = view, ndimage.gaussian_filter1d(surface, 1.5, axis=0, mode="nearest")
    else:
        touching = [shapely.Point(end) for end in ends] or [shapely.LineString(line)]
        roots = [_root(gesture, place, 1.2 * radius) for place in touching]
        if roots[0].is_deep != roots[-1].is_deep:  # a hand overshoots at one end, or stops short
            near_side = not any(root.host.form in _SOFT for root in roots)
            roots = [_root(gesture, place, 1.2 * radius, inside=near_side) for place in touching]
        space, root = _plane(gesture, roots), roots[0]
        core = _core(to_shape(space.seeing(gesture.piece.solid).solid.slice(0)), radius)
        flat = view.onto(space, line)
        start, end = (
            _way_in(flat[index], core, 2 * _REACH + radius) if gesture.seen.gap(line[index]) < _REACH else []
            for index in (0, -1)
        )
        flat = np.array([*start, *flat, *end])
        plain = shapely.get_coordinates(shapely.LineString(flat).simplify(2.5))
        flat = resampled(plain if len(plain) <= 4 and root.host.form not in _SOFT else flat, 1.5)
        flat = ndimage.gaussian_filter1d(np.pad(flat, ((6, 6), (0, 0)), "reflect", reflect_type="odd"), 1.5, axis=0)
        path = np.insert(flat[6:-6], 2, 0, axis=1)
    corners = shapely.get_coordinates(shapely.LineString([*path, path[-1]]).simplify(0.1), include_z=True)
    path = np.concatenate([path[:-2:2], path[-1:]]) if space is view else corners
    path = path[np.append(True, np.linalg.norm(np.diff(path[:, :2], axis=0), axis=1) > 0.05)]
    if len(path) < 2:
        raise MissError("the line is too short")
    return space.placed(to_mesh(to_solid(sweep(path, radius, 14)).remove_overlaps())), "swept", root


def _is_one_surface(gesture: Gesture, places: Floats) -> bool:
    """Whether a line lies along it as a bead, and is not a bar that is merely seen against the model."""
    if np.abs(np.diff(places[:, 2])).max() > 6:
        return False
    normals = gesture.piece.normals(gesture.view.outward(places))
    return bool(gesture.piece.owner(gesture.view.outward(places)).form in _SOFT or (normals @ normals[0]).min() > 0.7)


def _way_in(point: Floats, core: Shape, reach: float) -> list[Floats]:
    way = shapely.shortest_line(shapely.Point(point), core)
    return [shapely.get_coordinates(way)[1]] if way.length < reach else []


def _twin(piece: Workpiece, mesh: Mesh) -> Mesh | None:
    """Its mirror image, moved onto the surface where the two sides are not quite alike. None for a central part."""
    if not (mirror := piece.mirror):
        return None
    low, high = (float(end[mirror.axis]) - mirror.level for end in bounds(mesh.vertices))
    if min(-low, high) > 0.2 * (high - low):
        return None
    image = wound_outward(Mesh(mirror.image(mesh.vertices), mesh.faces))
    if piece.solid.min_gap(to_solid(image), piece.unit) < 1e-3 * piece.unit:
        return image
    hits = piece.solid.nearest_point(image.vertices)
    nearest = int(np.argmin([hit.distance for hit in hits]))
    step, gap = np.array(hits[nearest].position) - image.vertices[nearest], hits[nearest].distance
    return (
        Mesh(image.vertices + step * (1 + 3 * piece.unit / gap), image.faces) if 0 < gap < _REACH * piece.unit else None
    )
