"""Aerials: the straight strokes that rise from a case."""

import numpy as np
import shapely

from deep3dsketch.builders.lift.profiles import attached, fixed, placed, rods
from deep3dsketch.builders.lift.scene import Detail, Scene
from deep3dsketch.builders.trace.tidying import between_corners, bow

_MOST = 5


def lift_aerials(scene: Scene) -> list[Detail]:
    if scene.toward[2] < 0.8:
        return []
    plane = scene.plane("z", float(scene.vertices(("case",))[:, 2].mean()))
    case, figure = plane.outline(scene.named(("case",))), scene.figure(plane)
    left, _, right, top = case.bounds
    if any(cell.bounds[3] > top + 22 and cell.area > 120 for cell in figure.cells):  # drawn with a body
        return []
    lines = [run for wire in figure.wires for run in between_corners(wire) if run[:, 1].max() > top + 10]
    lines = [run if bow(run) > 0.15 * len(run) else run[[0, -1]] for run in lines if len(run) > 8]
    lines = [lines[index] for index in attached(list(map(shapely.LineString, lines)), case, 16)]
    if not 0 < len(lines) <= _MOST:
        return []
    lowest = [line[line[:, 1].argmin()] for line in lines]
    ground = min(point[1] for point in lowest) + 8
    roots = [np.array([(np.clip(x, left + 9, right - 9), top - 7), (x, y)]) for x, y in lowest if top - 6 < y < ground]
    stems = [
        part for root in roots for part in rods("aerial", [root - np.array([(0, 7), (0, 0)])], shapely.Polygon(), 2.1)
    ]
    return [fixed(("aerial",), ("case",), placed(plane, [*rods("aerial", lines, case), *stems]))]
