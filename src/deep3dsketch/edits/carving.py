"""Holes, saw cuts and engraved lines."""

import manifold3d
import numpy as np
import shapely

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.trace.marks import cutter
from deep3dsketch.edits.edit import Edit
from deep3dsketch.edits.gesture import Gesture, enclosed, neatened, openness, samples
from deep3dsketch.edits.space import Seen, Space, squared_up
from deep3dsketch.edits.workpiece import MissError, Workpiece
from deep3dsketch.geometry.engraving import Engraving
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.offset import offset
from deep3dsketch.geometry.polygons import Shape, grown, lines_of, linework, rings
from deep3dsketch.geometry.solids import to_mesh, to_solid

_LOOP = 0.3  # the most openness that a hole's outline has
_KERF, _DRILL, _GROOVE = 3.0, 10.0, 4.0  # the usual widths of a saw cut, a clicked hole and an engraved line
_CLEARANCE = 12.0  # how far a drill goes on, where nothing else is in its way
_BESIDE = "it is not on the model"


def hole(gesture: Gesture, _: Edit) -> Workpiece:
    """A loop goes through the first wall, and an open line through everything."""
    cuts = [mesh for line in gesture.lines if (mesh := _drill(gesture, line))]
    return _carved(gesture.piece, "hole", cuts)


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
    axis = squared_up(view.toward, 0.96) if is_saw else _axis(piece, view, mouth)
    plane = view.turned(axis, mouth.mean(axis=0))
    shape = shapely.make_valid(shapely.transform(shape, lambda points: view.onto(plane, points)), method="structure")
    shape = shape if is_saw else neatened(shape)
    if shape.is_empty:
        return None
    seen = plane.seeing(piece.solid)
    low, high = seen.solid.bounding_box()[2::3] if is_saw else _first_wall(seen, shape)
    prism = manifold3d.CrossSection([ring[:-1] for ring in rings(shape)]).extrude(high - low + 2)
    return plane.placed(to_mesh(prism.translate((0, 0, low - 1))))


def _axis(piece: Workpiece, view: Space, mouth: Floats) -> Floats:
    """Square to a board, though it was seen at an angle; through anything else along the line of sight."""
    normal = np.median(normals := piece.normals(mouth), axis=0)
    is_board = (normals @ normal > 0.9).mean() > 0.7 and piece.owner(mouth).form not in ("inflated", "swept")
    if is_board and normal @ view.toward > 0.3 and np.abs(view.toward).max() < 0.99:
        return squared_up(normal, 0.99)
    return squared_up(view.toward, 0.94)


def _first_wall(seen: Seen, shape: Shape) -> tuple[float, float]:
    """The lowest and highest level of the solid that lies at level 0 within the shape, and of the air around it."""
    spans = np.array([z for found in seen.crossings(samples(shape)) for z in found]).reshape(-1, 2)
    if not len(spans):
        raise MissError(_BESIDE)
    tops, bottoms = spans.T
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
    width = min(gesture.width or _GROOVE, 16)
    fronts, backs = gesture.seen.walls(np.concatenate(gesture.lines))
    if np.isnan(fronts).all():
        raise MissError(_BESIDE)
    depth = min(width / 2, 0.35 * float(np.nanmedian(fronts - backs)))
    lines = [line if len(line) > 2 else line[0] + np.array([(-0.8, 0), (0.8, 0)]) for line in gesture.lines]
    network = shapely.union_all(linework(lines).simplify(0.2), grid_size=1 / 64)
    on_model = lines_of(network.intersection(grown(gesture.seen.silhouette, -1)))
    marks = Engraving(on_model, width=width, depth=depth, spacing=3.5)
    groove = cutter([to_mesh(gesture.seen.solid)], marks)
    if groove is None:
        raise MissError("the surface is too narrow or too steep there; turn it toward you")
    return _carved(gesture.piece, "groove", [gesture.view.placed(groove)])


def _carved(piece: Workpiece, name: str, cuts: list[Mesh]) -> Workpiece:
    """What is cut loose falls off."""
    left = manifold3d.Manifold.batch_boolean([piece.solid, *map(to_solid, cuts)], manifold3d.OpType.Subtract)
    if not cuts or piece.solid.volume() - left.volume() < 0.01 * piece.unit**3:
        raise MissError(_BESIDE)
    bodies = sorted(left.decompose(), key=lambda body: -body.volume())
    if not bodies or bodies[0].volume() < 0.01 * piece.solid.volume():
        raise MissError("it would leave nothing of the model")
    for body in (body for body in bodies[1:] if body.volume() > piece.unit**3):
        mesh = to_mesh(body)
        swollen = offset(mesh, 0.4 * piece.unit / float(np.ptp(mesh.vertices, axis=0).max()))
        cuts = [*cuts, to_mesh(to_solid(swollen).remove_overlaps())]
    return piece.extended([Part(name, mesh, "extruded", cut=True) for mesh in cuts], to_mesh(bodies[0]))
