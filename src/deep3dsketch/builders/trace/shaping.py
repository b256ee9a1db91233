"""What each form's builder hands back, and the parts that they share."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import shapely

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.trace.figure import Figure
from deep3dsketch.builders.trace.marks import engraving
from deep3dsketch.geometry.camera import View
from deep3dsketch.geometry.engraving import Engraving
from deep3dsketch.geometry.forms import inflate, sweep
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.polygons import Shape, grown, lines_of, linework, polygons
from deep3dsketch.sketch.polylines import arc_lengths

QUARTER_TURN = np.array([[0, 0, -1.0], [0, 1, 0], [1, 0, 0]])  # from facing +z to facing +x
_MOST_WIRES, _MOST_APPENDAGES = 70, 24
_REACH = 14.0  # a wire's end is led on to a surface this near


@dataclass(frozen=True)
class Shaped:
    parts: list[Part]  # upright, with the drawn side toward +z
    view: View = field(default=View(0, 0))  # from which they look as drawn


def moved(mesh: Mesh, z: float = 0, y: float = 0) -> Mesh:
    return Mesh(mesh.vertices + np.array([0, y, z]), mesh.faces)


def mapped(mesh: Mesh, matrix: Floats) -> Mesh:
    """Every vertex times a matrix (3, 3), which may mirror."""
    return Mesh(mesh.vertices @ matrix, mesh.faces if np.linalg.det(matrix) > 0 else mesh.faces[:, ::-1])


def all_mapped(parts: Sequence[Part], matrix: Floats) -> list[Part]:
    return [replace(part, mesh=mapped(part.mesh, matrix)) for part in parts]


def behind(mesh: Mesh) -> Mesh:
    """Its mirror image in the plane of the page."""
    return mapped(mesh, np.diag([1.0, 1.0, -1.0]))


def sticks_out(piece: Shape, core: Shape) -> bool:
    """Further than it is wide where it starts: not a corner or a sliver of the core."""
    reach = shapely.distance(core, shapely.points(shapely.get_coordinates(piece))).max()
    root = max((part.length / 2 for part in polygons(piece.intersection(grown(core, 2)))), default=0)
    return bool(piece.area > 25 and reach > max(7, min(0.55 * root, 22)))


def appendages(figure: Figure, core: Shape, name: str, ignored: Shape, depth: float = 1.0) -> list[Part]:
    """What sticks out of a core, inflated and rooted in it, unless it lies within what is `ignored`."""
    parts = []
    for piece in polygons(figure.body.difference(grown(core, 1.5)), 25)[:_MOST_APPENDAGES]:
        if sticks_out(piece, core) and piece.difference(ignored).area > max(12, 0.12 * piece.area):
            root = grown(piece, 9).intersection(shapely.union(grown(core, 1.6), piece))
            # Without the slivers that run along the core, unless it is slender itself.
            erosion = 2.4 if piece.area > 3.2 * piece.length else 0.9
            shape = polygons(grown(grown(root.difference(_skin(core, piece)), -erosion), erosion + 0.4), 10)
            for lobe in shape:
                marks = engraving(figure, lobe.difference(core)) if lobe.area > 600 else Engraving()
                parts.append(Part(name, inflate(lobe, depth, marks, marks), "inflated"))
    return parts


def _skin(core: Shape, piece: Shape) -> Shape:
    """The core's surface, but not where the piece meets it."""
    return grown(core, 1.7).difference(grown(core, -1.5)).difference(grown(piece, 4.5))


def wire_radius(figure: Figure) -> float:
    """Stouter where wires are most of the figure, and few."""
    length = sum(arc_lengths(wire)[-1] for wire in figure.wires)
    bare = length * 6 / (length * 6 + figure.area.area + 1)
    return max(
        min(figure.pen / 2, 10), float(np.clip((2.5 + 3 * bare) * min(1, (900 / (length + 1)) ** 0.4), 2.0, 4.0))
    )


def wire_parts(
    wires: Sequence[Floats], surface: Shape, radius: float, name: str = "line", overshoot: float = 8
) -> list[Part]:
    """Tubes along lines, rooted in the surface that they start from. Loose ends up to `overshoot` are left out."""
    if not wires:
        return []
    others = shapely.STRtree([shapely.LineString(wire) for wire in wires])
    core = grown(surface.simplify(0.5), -2.5)
    parts: list[Part] = []
    for wire in sorted(wires, key=lambda line: -arc_lengths(line)[-1])[:_MOST_WIRES]:
        tips = shapely.points(wire[[0, -1]])
        rooted = shapely.dwithin(surface, tips, 5)
        held = rooted | (np.bincount(others.query(tips, "dwithin", 0.5)[0], minlength=2) > 1)
        if arc_lengths(wire)[-1] < (2.5 if held.all() else max(overshoot, 2.5 * radius)):  # where the pen overshot
            continue
        for end in np.flatnonzero(rooted & shapely.dwithin(core, tips, _REACH)):
            root = shapely.get_coordinates(shapely.shortest_line(tips[end], core))[1:]
            wire = np.concatenate([wire, root] if end else [root, wire])
        # Tubes of one radius that share a line would have faces in common.
        parts += [
            Part(name, sweep(run, radius + 0.013 * (len(parts) % 7 + i % 2)), "swept")
            for i, run in enumerate(_gentle_runs(wire, radius))
        ]
    return parts


def _gentle_runs(wire: Floats, radius: float) -> list[Floats]:
    """The line cut wherever it bends too tightly for one tube, or crosses itself."""
    line = shapely.LineString(wire).simplify(0.5)
    runs = []
    for piece in [shapely.get_coordinates(line)] if line.is_simple else lines_of(shapely.node(line)):
        points = shapely.get_coordinates(shapely.remove_repeated_points(shapely.LineString(piece), 1.5))
        steps = np.diff(points @ (1, 1j))
        turns = np.abs(np.angle(steps[1:] * np.conj(steps[:-1])))
        tight = (turns > 1.0) | (
            2 * radius * np.tan(turns.clip(0, 1) / 2) > np.minimum(abs(steps[1:]), abs(steps[:-1]))
        )
        halves = np.diff(np.cumsum([0, *turns]) // np.pi) > 0  # so that a loop does not run into itself
        cuts = [0, *(np.flatnonzero(tight | halves) + 1), len(points) - 1]
        runs += [points[start : end + 1] for start, end in itertools.pairwise(cuts)]
    return [run for run in runs if np.abs(np.diff(run @ (1, 1j))).min() > 0.05]


def beyond(wires: Sequence[Floats], zone: Shape) -> list[Floats]:
    """What is left of wires outside a zone."""
    return lines_of(linework(wires).difference(zone)) if wires and not zone.is_empty else list(wires)
