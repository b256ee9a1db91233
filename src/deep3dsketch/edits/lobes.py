"""A new part from a loop or an arc: an ear, a fin, a nose or a button."""

import numpy as np
import shapely

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.part import Form
from deep3dsketch.edits.gesture import Gesture, neatened, samples
from deep3dsketch.edits.reshaping import PART_FORMS, solid_of
from deep3dsketch.edits.roots import SOFT, Root, core_of, plane_of
from deep3dsketch.edits.space import squared_up
from deep3dsketch.edits.workpiece import MissError
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.polygons import Shape, grown, polygons, roundness, widest
from deep3dsketch.geometry.solids import to_shape


def lobe(
    gesture: Gesture, shape: Shape, root: Root, form: str | None, *, is_inside: bool, is_loop: bool
) -> tuple[Mesh, Form, Root]:
    piece, view = gesture.piece, gesture.view
    plane = plane_of(gesture, [root])
    if is_inside and len(under := gesture.seen.surface(samples(shape, 20))):  # a nose or a button
        normal = np.median(piece.normals(view.outward(under)), axis=0)
        plane = view.turned(squared_up(normal if normal @ view.toward > 0.35 else view.toward, 0.97), root.place)
    shape = shapely.make_valid(shapely.transform(shape, lambda points: view.onto(plane, points)), method="structure")
    shape = neatened(shape) if is_loop else shape
    if not shape.area:
        raise MissError("the shape is too small")
    girth, seen = widest(shape)[1], plane.seeing(piece.solid)
    is_soft = root.host.form in SOFT or (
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
    core, near = core_of(section, depth), grown(section, gap := shape.distance(section) + 2.5)
    for foot in polygons(shape.intersection(near))[:4]:
        corners = shapely.points(shapely.get_coordinates(foot.convex_hull))
        reached = shapely.shortest_line(corners, core)
        stem = shapely.MultiPoint(shapely.get_coordinates(reached[shapely.length(reached) < 2 * (gap + depth)]))
        shape = shape.union(stem.convex_hull.buffer(0.05).intersection(near))
    return shapely.MultiPolygon(polygons(shape, 2))


def _drape(surface: Floats, points: Floats, girth: float) -> Floats:
    """Heights (N,) on the paraboloid that fits the surface (M, 3) best."""

    def terms(places: Floats) -> Floats:
        x, y = places[:, :2].T / 50
        return np.column_stack([np.ones(len(x)), x, y, x * x, x * y, y * y])

    surface = surface[np.abs(surface[:, 2]) < 2 * girth + 10]
    if len(surface) < 12:
        return np.zeros(len(points))
    return np.asarray(terms(points) @ np.linalg.lstsq(terms(surface), surface[:, 2])[0]).clip(surface[:, 2].min(), 10)
