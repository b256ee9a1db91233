"""A new part, from a loop, an arc or a line that touches the model."""

from dataclasses import replace
from functools import partial
from itertools import count

import numpy as np
import shapely

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.part import Form, Moved, Painted, Part
from deep3dsketch.edits.edit import Edit
from deep3dsketch.edits.gesture import Gesture, enclosed, openness
from deep3dsketch.edits.lobes import lobe
from deep3dsketch.edits.rods import rod
from deep3dsketch.edits.roots import APART, REACH, Root, root_of
from deep3dsketch.edits.workpiece import MissError, Workpiece
from deep3dsketch.geometry.frame import Mesh, bounds, wound_outward
from deep3dsketch.geometry.offset import offset
from deep3dsketch.geometry.polygons import widest
from deep3dsketch.geometry.solids import subtracted, to_solid
from deep3dsketch.sketch.polylines import arc_lengths

_STUD = 6.0  # in units, the radius of what a click adds


def add(gesture: Gesture, edit: Edit) -> Workpiece:
    piece, taken = gesture.piece, {part.name for part in gesture.piece.parts}
    name = edit.name or next(name for number in count(1) if (name := f"added_{number}") not in taken)
    for line in gesture.lines:  # each may grow from the ones before
        mesh, form, root = _grown(replace(gesture, piece=piece), line, edit.form)
        if not root.is_deep:  # a handle does not reach into its cup
            hollows = [offset(part.mesh, 0.004) for part in piece.parts if part.cut and part.form == "turned"]
            mesh = subtracted([mesh], hollows) if hollows else mesh
        if not len(mesh.faces):
            raise MissError(APART)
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
    ends = [end for end in line[[0, -1]] if gesture.seen.gap(end) < REACH]
    is_inside = silhouette.buffer(1).covers(shapely.LineString(line))
    is_loop = openness(line) < (0.08 if len(ends) == 2 and not is_inside else 0.3)
    girth = widest(shape)[1] if shape.area else 0.0
    if form != "line" and girth > 1.5 and (is_loop or form or (len(ends) == 2 and not is_inside)):
        root = root_of(gesture, shape, 0 if is_inside else 0.8 * min(girth, 14), inside=is_inside or None)
        # An arc on an animal is an ear or a fin. On a cup or a chair it is a handle or an arm, unless it is slender.
        if is_loop or form or root.host.form == "inflated" or openness(line) < 0.22 or girth < 6:
            return lobe(gesture, shape, root, form, is_inside=is_inside, is_loop=is_loop)
    radius = gesture.width / 2 if gesture.width else np.clip(0.035 * arc_lengths(line)[-1], 3.5, 7)
    return rod(gesture, line, ends, max(float(radius), 1.6))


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
        Mesh(image.vertices + step * (1 + 3 * piece.unit / gap), image.faces) if 0 < gap < REACH * piece.unit else None
    )
