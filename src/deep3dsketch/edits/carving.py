"""Holes, saw cuts and engraved lines."""

import manifold3d
import numpy as np
import shapely

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.trace.marks import cutter
from deep3dsketch.edits.edit import Edit
from deep3dsketch.edits.gesture import SPACING, Gesture, enclosed, neatened, openness, samples
from deep3dsketch.edits.space import Seen, Space, squared_up
from deep3dsketch.edits.workpiece import BESIDE, MissError, Workpiece
from deep3dsketch.geometry.engraving import Engraving
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.offset import offset
from deep3dsketch.geometry.polygons import Shape, grown, lines_of, linework
from deep3dsketch.geometry.solids import to_mesh, to_section, to_solid
from deep3dsketch.sketch.polylines import resampled

_LOOP = 0.3  # the most openness that a hole's outline has
_KERF, _DRILL, _GROOVE = 3.0, 10.0, 4.0  # the usual widths of a saw cut, a clicked hole and an engraved line
_CLEARANCE = 12.0  # how far a drill goes on, where nothing else is in its way


def hole(gesture: Gesture, _: Edit) -> Workpiece:
    return carved(gesture.piece, "hole", drills(gesture))


def drills(gesture: Gesture) -> list[Mesh]:
    """A loop's goes through the first wall, and an open line's through everything."""
    return [mesh for line in gesture.lines if (mesh := _drill(gesture, line))]


def _drill(gesture: Gesture, line: Floats) -> Mesh | None:
    piece, view = gesture.piece, gesture.view
    shape = enclosed(line) if openness(line) < _LOOP else shapely.Polygon()
    is_saw = shape.is_empty and len(line) > 3
    if is_saw:
        shape = shapely.LineString(line).simplify(0.4).buffer((gesture.width or _KERF) / 2, quad_segs=3)
    elif shape.is_empty:
        shape = shapely.Point(line.mean(axis=0)).buffer((gesture.width or _DRILL) / 2)
    if not len(mouth := gesture.seen.surface(samples(shape))):
        return None
    # What shows through a gap, or beside the edge, is not what was aimed at.
    mouth = mouth[np.abs(mouth[:, 2] - np.quantile(mouth[:, 2], 0.6, method="nearest")) < 10 + np.sqrt(shape.area)]
    mouth = view.outward(mouth)
    normal = None if is_saw else _board(piece, view, mouth)
    plane = view.turned(squared_up(view.toward, 0.95) if normal is None else normal, mouth.mean(axis=0))
    shape = shapely.make_valid(shapely.transform(shape, lambda points: view.onto(plane, points)), method="structure")
    shape = shape if is_saw else neatened(shape)
    if shape.is_empty:
        return None
    seen = plane.seeing(piece.solid)
    low, high = seen.solid.bounding_box()[2::3] if is_saw else _first_wall(seen, shape, is_board=normal is not None)
    return plane.placed(prism(shape, low, high))


def prism(shape: Shape, low: float, high: float) -> Mesh:
    """From a little below one level to a little above the other."""
    return to_mesh(to_section(shape).extrude(high - low + 2).translate((0, 0, low - 1)))


def _board(piece: Workpiece, view: Space, places: Floats) -> Floats | None:
    """The normal of the flat surface that the places (N, 3) are on, if there is one and it was seen at an angle."""
    normal = np.median(normals := piece.normals(places), axis=0)
    is_board = (normals @ normal > 0.9).mean() > 0.7 and piece.owner(places).form not in ("inflated", "swept")
    if is_board and normal @ view.toward > 0.2 and np.abs(view.toward).max() < 0.99:
        return squared_up(normal, 0.99)
    return None


def _first_wall(seen: Seen, shape: Shape, *, is_board: bool) -> tuple[float, float]:
    """The lowest and highest level of the solid that lies at level 0 within the shape, and of the air around it."""
    spans = np.array([z for found in seen.crossings(samples(shape)) for z in found]).reshape(-1, 2)
    if not len(spans):
        raise MissError(BESIDE)
    tops, bottoms = spans.T
    if is_board and len(walls := spans[np.abs(tops) < 3]):  # a seat that abuts a back is not drilled from end to end
        backs = walls[:, 1][walls[:, 1] > 1.5 * np.quantile(walls[:, 1], 0.3) - 6]
        return float(backs.min() - 2), float(walls[:, 0].max() + 1)
    high, low = spans[np.maximum(bottoms, -tops).clip(0).argmin()]
    while True:
        joined = (bottoms < high + 2) & (tops > low - 2)
        if (wider := (bottoms[joined].min(), tops[joined].max())) == (low, high):
            break
        low, high = wider
    below, above = low - tops[tops < low], bottoms[bottoms > high] - high
    return low - (below / 2).min(initial=_CLEARANCE) + 1, high + (above / 2).min(initial=_CLEARANCE) - 1


def engrave(gesture: Gesture, _: Edit) -> Workpiece:
    """V-shaped grooves, which go less than halfway into a thin wall."""
    piece, space, seen, lines = gesture.piece, gesture.view, gesture.seen, gesture.lines
    if not len(places := space.outward(seen.surface(np.concatenate(lines)))):
        raise MissError(BESIDE)
    if (normal := _board(piece, space, places)) is not None:
        plane = space.turned(normal, places.mean(axis=0))
        if np.ptp(plane.inward(places)[:, 2]) < 2:  # whatever stands over it, such as a shelf, is not in the way
            space, lines = plane, [resampled(space.onto(plane, line), SPACING) for line in lines]
            seen = Seen(plane.seeing(piece.solid).solid.trim_by_plane((0, 0, -1), -3))
    width, walls = min(gesture.width or _GROOVE, 16), np.subtract(*seen.walls(np.concatenate(lines)))
    depth = min(width / 2, 0.4 * float(np.median(np.append(walls[np.isfinite(walls)], width))))
    lines = [line if len(line) > 2 else line[0] + np.array([(-0.8, 0), (0.8, 0)]) for line in lines]
    network = shapely.union_all(linework(lines).simplify(0.2), grid_size=1 / 64)
    marks = Engraving(lines_of(network.intersection(grown(seen.silhouette, -1))), width=width, depth=depth, spacing=3.5)
    if (groove := cutter([to_mesh(seen.solid)], marks)) is None:
        raise MissError("the surface is too narrow or too steep there; turn it toward you")
    return carved(piece, "groove", [space.placed(groove)])


def carved(piece: Workpiece, name: str, cuts: list[Mesh]) -> Workpiece:
    """What is cut loose falls off."""
    left = manifold3d.Manifold.batch_boolean([piece.solid, *map(to_solid, cuts)], manifold3d.OpType.Subtract)
    if not cuts or piece.solid.volume() - left.volume() < 0.01 * piece.unit**3:
        raise MissError(BESIDE)
    bodies = sorted(left.decompose(), key=lambda body: -body.volume())
    if not bodies or bodies[0].volume() < 0.01 * piece.solid.volume():
        raise MissError("nothing would be left of the model")
    for body in (body for body in bodies[1:] if body.volume() > piece.unit**3):
        mesh = to_mesh(body)
        swollen = offset(mesh, 0.4 * piece.unit / float(np.ptp(mesh.vertices, axis=0).max()))
        cuts = [*cuts, to_mesh(to_solid(swollen).remove_overlaps())]
    return piece.extended([Part(name, mesh, "extruded", cut=True) for mesh in cuts], to_mesh(bodies[0]))
