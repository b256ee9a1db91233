"""A new part from a line: a handle, an arm, or a bead along the surface."""

import numpy as np
import shapely
from scipy import ndimage

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.part import Form
from deep3dsketch.edits.gesture import Gesture, blurred
from deep3dsketch.edits.roots import REACH, SOFT, Root, core_of, plane_of, root_of
from deep3dsketch.edits.workpiece import MissError
from deep3dsketch.geometry.forms import sweep
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.polygons import Shape
from deep3dsketch.geometry.solids import to_mesh, to_shape, to_solid
from deep3dsketch.sketch.polylines import resampled


def rod(gesture: Gesture, line: Floats, ends: list[Floats], radius: float) -> tuple[Mesh, Form, Root]:
    view, surface = gesture.view, gesture.seen.surface(line)
    if len(surface) == len(line) and _is_one_surface(gesture, surface):
        root = root_of(gesture, shapely.Point(line[len(line) // 2]), 0, inside=True)
        space, path = view, ndimage.gaussian_filter1d(surface, 1.5, axis=0, mode="nearest")
    else:
        touching = [shapely.Point(end) for end in ends] or [shapely.LineString(line)]
        roots = [root_of(gesture, place, 1.2 * radius) for place in touching]
        if roots[0].is_deep != roots[-1].is_deep:  # a hand overshoots at one end, or stops short
            near_side = not any(root.host.form in SOFT for root in roots)
            roots = [root_of(gesture, place, 1.2 * radius, inside=near_side) for place in touching]
        space, root = plane_of(gesture, roots), roots[0]
        core = core_of(to_shape(space.seeing(gesture.piece.solid).solid.slice(0)), radius)
        flat = view.onto(space, line)
        start, end = (
            _way_in(flat[index], core, 2 * REACH + radius) if gesture.seen.gap(line[index]) < REACH else []
            for index in (0, -1)
        )
        flat = np.array([*start, *flat, *end])
        plain = shapely.get_coordinates(shapely.LineString(flat).simplify(2.5))
        flat = resampled(plain if len(plain) <= 4 and root.host.form not in SOFT else flat, 1.5)
        path = np.insert(blurred(flat, 1.5), 2, 0, axis=1)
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
    return bool(gesture.piece.owner(gesture.view.outward(places)).form in SOFT or (normals @ normals[0]).min() > 0.7)


def _way_in(point: Floats, core: Shape, reach: float) -> list[Floats]:
    way = shapely.shortest_line(shapely.Point(point), core)
    return [shapely.get_coordinates(way)[1]] if way.length < reach else []
