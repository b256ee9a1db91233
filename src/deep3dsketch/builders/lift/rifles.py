"""A rifle that is drawn from the side: each drawn area as thick as the design's part there, and named after it."""

import numpy as np
import shapely

from deep3dsketch.builders.lift.patches import tidied
from deep3dsketch.builders.lift.profiles import attached, breadth, enclosed, fixed, placed, rods, slabs
from deep3dsketch.builders.lift.scene import Detail, Scene
from deep3dsketch.geometry.polygons import filled, grown, linework, opened, overlap, polygons
from deep3dsketch.sketch.polylines import joined

_SLENDER = 5.5  # half the width below which a part is round
_NEAR_ENOUGH = 0.9  # the agreement at which the design, with its round barrel, is the better likeness
_GUARD = 520.0  # the largest area within a trigger guard


def lift_rifle(scene: Scene) -> list[Detail]:
    plane, names = scene.plane("x"), {part.name for part in scene.parts}
    if scene.agreement > _NEAR_ENOUGH:
        return []
    outlines = {name: plane.outline(scene.named((name,))) for name in sorted(names)}
    figure = enclosed(scene.figure(plane), plane.outline(scene.parts))
    if not figure.cells or overlap(figure.area, shapely.union_all(list(outlines.values()))) < 0.5:
        return []
    axis, guard = outlines["barrel"].centroid.y, outlines.pop("guard")
    near = [cell for cell in figure.cells[1:] if cell.area < _GUARD and cell.distance(guard) < 14]
    air = [cell for cell in near if cell.bounds[3] < axis and cell.bounds[3] - cell.bounds[1] < 26]
    solid = figure.pierced(air)
    whole = shapely.union_all(
        [tidied(piece, rigid=False) for piece in polygons(filled(grown(solid.area, 0.9, sharp=True), 60), 40)]
    )
    pieces, wires = polygons(whole), solid.wires
    held = attached([*pieces[1:], *map(shapely.LineString, wires)], pieces[0], 2.5)
    whole = shapely.union_all([pieces[0], *(pieces[i + 1] for i in held if i + 1 < len(pieces))])
    wires = [wires[i + 1 - len(pieces)] for i in held if i + 1 >= len(pieces)]
    if (
        shapely.GeometryCollection([whole, linework(wires)]).envelope.length
        < 0.9 * linework(figure.edges).envelope.length
    ):
        return []
    width = float(np.ptp(scene.vertices(("body",))[:, 0])) / plane.unit
    stout = opened(whole, _SLENDER, sharp=True).intersection(whole)
    parts = slabs("barrel", grown(whole, 0.3, sharp=True), min(8.5, 0.8 * width + 1), 2.4)
    for index, cell in enumerate(solid.cells[:12]):
        for piece in polygons(grown(filled(cell), 1.4, sharp=True).intersection(grown(stout, 0.5, sharp=True)), 120):
            if breadth(piece) > _SLENDER:
                name = max(outlines, key=lambda n: outlines[n].intersection(piece).area - outlines[n].distance(piece))
                thickness = max(width * (1 if name in ("body", "stock") else 0.82), 10.5) + 0.03 * index
                parts += slabs(name, piece.simplify(0.7), thickness, 2.2)
    parts += rods("guard", joined(wires), whole, 1.7)
    return [fixed(names, names, placed(plane, parts))]
