"""What is drawn across a canoe: its thwarts and its paddles."""

import numpy as np
import shapely

from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.lift.profiles import ROD, dividers, fixed, placed, slabs, straight_runs
from deep3dsketch.builders.lift.scene import Detail, Scene
from deep3dsketch.builders.trace.marks import surface_at
from deep3dsketch.designs.watercraft import thwart
from deep3dsketch.geometry.forms import sweep
from deep3dsketch.geometry.frame import Mesh, bounds
from deep3dsketch.geometry.polygons import filled, grown, smoothed
from deep3dsketch.sketch.polylines import resampled

_LOWEST_VIEW = 0.3  # the sine of the elevation, below which thwarts hardly show
_MOST_THWARTS, _MOST_PADDLES = 6, 3
_ACROSS = 0.45  # the least sine between a shaft and the keel, on the page
_BLADE = 90, 3000  # areas


def lift_thwarts(scene: Scene) -> list[Detail]:
    if scene.toward[1] < _LOWEST_VIEW:
        return []
    (hull,) = scene.named(("hull",))
    low, high = bounds(hull.mesh.vertices)
    plane = scene.plane("y", 0.25 * low[1] + 0.75 * high[1])
    (stern, bow), half = np.interp((0.12, 0.88), (0, 1), (-high[2], -low[2])) / plane.unit, 0.5 * high[0] / plane.unit
    places = dividers([edge[:, ::-1] for edge in scene.figure(plane).edges], shapely.box(stern, -half, bow, half), 6.0)
    if not 0 < len(places) <= _MOST_THWARTS:
        return []
    boards = [Part("thwarts", thwart(hull.mesh, -place * plane.unit, 12 * plane.unit), "box") for place in places]
    return [fixed(("thwarts",), ("hull",), boards)]


def lift_paddles(scene: Scene) -> list[Detail]:
    """A small area beside the hull, with a straight shaft that crosses the hull. It leans on the nearest point."""
    plane = scene.facing
    figure, hull = scene.figure(plane), plane.outline(scene.named(("hull",)))
    beside = [
        piece for cell in figure.cells if (piece := filled(cell).difference(grown(hull, 5))).area > 0.6 * cell.area
    ]
    blades = [area.convex_hull for area in beside if _BLADE[0] < area.area < _BLADE[1]][:_MOST_PADDLES]
    shafts = [run[[0, -1]] for run in straight_runs(figure.edges, 20)] if blades else []
    keel = complex(*plane.axes[:2, 2])
    shafts = [ends for ends in shafts if abs(np.sin(np.angle(complex(*(ends[1] - ends[0])) / keel))) > _ACROSS]
    surface = [Mesh(plane.local(part.mesh.vertices), part.mesh.faces) for part in scene.named(("hull",))]
    parts = []
    for index, blade in enumerate(blades):
        middle = shapely.get_coordinates(blade.centroid)[0]
        # A shaft that points at it, or runs on along its edge.
        aimed = [ends for ends in shafts if shapely.LineString(4 * ends - 3 * ends[::-1]).dwithin(blade, 1)]
        if not aimed:
            continue
        line = np.array([middle, max(np.concatenate(aimed), key=lambda end: np.hypot(*(end - middle)))])
        heights = surface_at(surface, resampled(line, 2))[0]
        if np.isfinite(heights).sum() < 5:
            continue
        out = float(heights[np.isfinite(heights)].max())
        rod = Part("paddles", sweep(np.column_stack([line, (out, out)]), ROD + 0.5 + 0.02 * index), "swept")
        parts += [rod, *slabs("paddles", smoothed(blade, 2, 10), 2 * ROD + 0.4, 0.5, out)]
    return [fixed((), ("hull",), placed(plane, parts))] if parts else []
