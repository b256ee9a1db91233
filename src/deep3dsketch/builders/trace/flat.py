"""Keys, blades, leaves and signs: a crisp outline with a bevel."""

import numpy as np
import shapely

from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.trace.figure import PEN, Figure
from deep3dsketch.builders.trace.marks import engraving
from deep3dsketch.builders.trace.shaping import Shaped, appendages, sticks_out, wire_parts, wire_radius
from deep3dsketch.builders.trace.wheels import find_wheels, wheel_parts
from deep3dsketch.geometry.engraving import Engraving
from deep3dsketch.geometry.forms import RIM, extrude, inflate
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.polygons import Shape, filled, grown, linework, opened, polygons, widest
from deep3dsketch.kinds import Kind

_THINNEST = 8.0  # leaves room for a groove on each side
_EDGE_ON, _BOARD = 16.0, 60.0  # half the most that a board's edge is drawn thick; its breadth
_STOUT = 18.0  # a slab thicker than this has its slender parts rounded


def flat_form(figure: Figure, kind: Kind, depth: float) -> Shaped:
    body, radius = figure.body, wire_radius(figure)
    if "board" in kind.traits and (edge_on := _board(figure, kind, depth)):
        return edge_on
    if body.is_empty:
        return Shaped(wire_parts(figure.wires, body, radius))
    width = 2 * widest(filled(body))[1]
    thickness = max(depth * width, _THINNEST, 2 * radius + 1.5)
    if len(figure.wires) < 6:  # a key's shaft or a sword's hilt
        radius = max(radius, min(0.42 * thickness, 5))
    parts = wire_parts(figure.wires, body, radius, overshoot=11)
    if "blade" in kind.traits and depth > 0.17:  # a leaf has no hilt
        blade = filled(figure.cells[0]).convex_hull
        cells = [
            cell
            for cell in figure.cells
            if blade.intersection(cell).area > 0.5 * cell.area or cell.area > 0.7 * figure.cells[0].area
        ]
        main = grown(shapely.union_all(cells), PEN + 0.1, sharp=True).intersection(body)
    elif thickness > _STOUT or "pan" in kind.traits:
        main = grown(opened(filled(body), 0.2 * width), 3).intersection(body)
    else:
        main = body
    rest = appendages(figure, main, "handle", shapely.Polygon()) if main is not body else []
    if rest:
        # Corners and slivers that became no part of their own stay with the slab.
        sticking = [piece for piece in polygons(body.difference(grown(main, 1.5))) if sticks_out(piece, main)]
        main = shapely.MultiPolygon(polygons(opened(body.difference(grown(shapely.union_all(sticking), 1.4)), 1), 30))
    if not rest or main.is_empty:
        main, rest = body, []
    front = engraving(figure, main)
    back = Engraving() if kind.symmetry == "front" else front
    if "blade" in kind.traits:
        mesh = inflate(main, 1.25 * thickness / width, front, back, pointed=True, blur=0.6)
    elif "pan" in kind.traits:
        mesh = _dished(main, min(2.6 * depth, 1), front)
    else:
        mesh = extrude(main, thickness, front, back, bevel=min(1 + thickness / 14, 3))
    return Shaped([Part("body", mesh, "extruded"), *rest, *parts])


def _board(figure: Figure, kind: Kind, depth: float) -> Shaped | None:
    """A deck that is seen from the side, perhaps on wheels. None if its top shows."""
    wheels = find_wheels(figure) if "wheels" in kind.traits else []
    whole = shapely.union(figure.body, grown(linework(figure.wires), 3))
    whole = opened(whole.difference(shapely.union_all([grown(wheel.disc, 2.5) for wheel in wheels])), 1.6)
    thickest = _EDGE_ON * (2 if "wheels" in kind.traits else 1)
    if not (pieces := polygons(whole, 30)) or widest(pieces[0])[1] > thickest or np.ptp(whole.bounds[1::2]) > 110:
        return None
    breadth = _BOARD * depth / (kind.depth or depth)
    deck = shapely.MultiPolygon(pieces)
    return Shaped([Part("body", extrude(deck, breadth, bevel=2), "extruded"), *wheel_parts(wheels, breadth, figure)])


def _dished(shape: Shape, depth: float, marks: Engraving) -> Mesh:
    """A lens with its front pressed in to follow its back. The steeper its sides, the further apart they must be."""
    vertices, faces = inflate(shape, depth, marks, pointed=True)
    front = vertices[:, 2] > 0
    vertices[front, 2] = (2 * RIM + 0.5) * np.hypot(1, 2 * depth) - 0.9 * vertices[front, 2]
    return Mesh(vertices, faces)
