"""The true solid for a box, a house or a tent that is drawn from a corner, with each face's marks set straight."""

from dataclasses import replace
from itertools import product

import numpy as np
import shapely

from deep3dsketch.arrays import Complexes, Floats
from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.trace.figure import Figure
from deep3dsketch.builders.trace.marks import cutter, engraving
from deep3dsketch.builders.trace.roofs import ROOF, building, roofed
from deep3dsketch.builders.trace.shaping import Shaped, all_mapped, beyond, mapped, moved, wire_parts
from deep3dsketch.builders.trace.tidying import squared
from deep3dsketch.builders.trace.wireframes import HOUSE, TENT, Fitted
from deep3dsketch.geometry.camera import View, camera_axes
from deep3dsketch.geometry.forms import extrude, inflate
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.polygons import Shape, clusters, grown, lines_of, linework, polygons
from deep3dsketch.kinds import Kind

_BEVEL = 1.2
_MIRRORS = {"front": (1.0, 1.0, -1.0), "side": (-1.0, 1.0, 1.0), "roof": (-1.0, 1.0, 1.0)}


def from_corner(figure: Figure, kind: Kind, found: Fitted, stretch: float) -> Shaped:
    """Standing on y = 0, about the y axis. `stretch` multiplies its depth."""
    view, (width, height, depth, gable) = true_lengths(found)
    side = np.sign(found.axes[0].real)
    sums = found.frame.basis[:, :4] - (0.5, 0, 0.5, 0)
    corners = sums @ np.array([(side * width, 0, 0), (0, height, 0), (0, 0, -depth), (0, gable, 0)])
    front = shapely.Polygon(corners[list(found.frame.faces["front"]), :2])
    parts = roofed(front, depth) if found.frame is HOUSE else [Part("body", extrude(front, depth, bevel=_BEVEL), "box")]
    for name, face in found.frame.faces.items():
        lift = ROOF if name == "roof" and found.frame is HOUSE else 0
        if cut := _marks(figure, found.face(name), found.corners[list(face)], corners[list(face)], side, lift):
            both = name in _MIRRORS and (name != "front" or kind.symmetry != "front")
            meshes = [cut, mapped(cut, np.diag(_MIRRORS[name]))] if both else [cut]
            parts += [Part("body", mesh, cut=True) for mesh in meshes]
    parts += _on_top(figure, found, np.array([side * width, height + gable, -depth]))
    return Shaped(all_mapped(parts, np.diag([1, 1, stretch])), view)


def true_lengths(found: Fitted) -> tuple[View, Floats]:
    """The view that best gives the drawn directions, and the true width, height, depth and gable."""
    width, height, depth, gable = found.axes
    views = np.array(list(product(np.arange(0, 56, 2.5), np.arange(-65, 66, 2.5))))
    images = camera_axes(views)[:, :, :2] @ (1, 1j)  # of x, y and z
    level_error = np.angle(images[:, 0] * np.conj(width * np.sign(width.real)))
    depth_error = np.angle(-images[:, 2] * np.conj(depth))
    shortened = np.abs(images[:, 2])
    # A drawn recession is taken to be about two thirds of the true depth.
    index = int((2 * level_error**2 + depth_error**2 + 0.5 * (shortened - 0.65) ** 2 + (shortened < 0.1)).argmin())
    lengths = np.abs([width, height, depth, gable.imag]) / np.abs(images[index, [0, 1, 2, 1]]).clip(0.6)
    return View(*views[index].tolist()), np.maximum(lengths, (8, 8 * (found.frame is not TENT), 8, 0))


def _marks(figure: Figure, face: Shape, drawn: Complexes, true: Floats, side: float, lift: float) -> Mesh | None:
    """What engraves a face, from its corners as drawn (N,) and as they are (N, 3)."""
    from scipy.interpolate import RBFInterpolator  # slow to import, and few drawings need it

    room = grown(face, -4, sharp=True)
    lines = lines_of(linework(figure.marks).intersection(room))
    if not lines:
        return None
    across = side * (true[1] - true[0]) / np.linalg.norm(true[1] - true[0])
    normal = np.cross(across, true[-1] - true[0])
    normal /= np.linalg.norm(normal)
    axes = np.stack([across, np.cross(normal, across), normal])
    flat = (true - true[0]) @ axes[:2].T
    unwarp = RBFInterpolator(np.column_stack([drawn.real, drawn.imag]), flat)
    cells = (face, *(cell for cell in figure.cells if room.contains(cell)))
    dots = figure.dots[shapely.contains_xy(room, *figure.dots.T)]
    level, wall = Figure(cells, tuple(lines), dots).warped(unwarp), shapely.Polygon(flat)
    marks = engraving(level, wall, lines=lines_of(shapely.node(linework(squared(level.edges, 1.5)))), panels=True)
    cut = cutter([moved(extrude(wall, 20), lift - 10)], marks)
    return cut and Mesh(cut.vertices @ axes + true[0], cut.faces)


def _on_top(figure: Figure, found: Fitted, sides: Floats) -> list[Part]:
    """Chimneys, handles and aerials, each set on the middle line of the top as far along as it was drawn."""
    drawn = shapely.union_all([found.face(name) for name in found.frame.faces]).convex_hull
    faces = [cell for cell in figure.cells if cell.intersection(drawn).area > max(0.8 * cell.area, 1500)]
    solid = grown(shapely.union_all([drawn, *faces]), 3)
    pitched = found.frame in (HOUSE, TENT)
    axis = 2 if pitched or abs(sides[2]) > abs(sides[0]) else 0
    width, height, depth, gable = found.axes
    middle = found.corners[0] + (width + depth) / 2 + height + gable
    pieces = [*polygons(figure.body.difference(solid), 30), *map(shapely.LineString, beyond(figure.wires, solid))]
    parts = []
    for group in clusters(pieces, 3)[:8]:
        whole = shapely.GeometryCollection([pieces[index] for index in group])
        root, (_, bottom, _, top) = whole.intersection(grown(solid, 1.5)), whole.bounds
        along = (root.centroid.x - middle.real) / found.axes[axis].real if not root.is_empty else 1
        if abs(along) > 0.62 or top < max(middle.imag - 10, root.bounds[3] + 4):
            continue
        own = replace(figure, cells=tuple(piece for piece in whole.geoms if piece.area))
        if pitched and own.cells:
            start, _, end, level = root.bounds
            stack = shapely.union(own.area, shapely.box(start, bottom - 22, end, level))
            made = building(stack, max(end - start, 7), is_tower=True)
        else:
            rooted = grown(own.area, 8).intersection(solid).intersection(grown(own.area, 2).convex_hull)
            made = [
                Part("top", inflate(lobe), "inflated")
                for lobe in polygons(grown(shapely.union(own.area, rooted), 1), 30)
            ]
        made += wire_parts(
            [shapely.get_coordinates(w) for w in whole.geoms if not w.area], shapely.union(solid, own.area), 3
        )
        shift = np.array([-root.centroid.x, sides[1] - root.bounds[3] + (2 if pitched else -1), 0])
        shift[axis] += np.clip(along, -0.4, 0.4) * sides[axis]
        parts += [replace(part, mesh=Mesh(part.mesh.vertices + shift, part.mesh.faces)) for part in made]
    return parts
