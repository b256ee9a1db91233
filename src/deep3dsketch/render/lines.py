"""The lines that a mesh shows: its outline, the edges that hide something, and its creases.

They are found between neighbouring pixels, so open, intersecting and badly wound meshes need no repair.
"""

import math

import numpy as np

from deep3dsketch.arrays import Floats, Ints, Mask, inlined, kernel
from deep3dsketch.geometry.camera import DISTANCE, FOCAL_LENGTH, PLAIN_PLACEMENT, camera_axes, project
from deep3dsketch.geometry.frame import Mesh, bounds, filling
from deep3dsketch.render.hard import Raster, rasterise

RESOLUTION = 160


def line_points(
    mesh: Mesh,
    view: Floats,
    *,
    distance: float = DISTANCE,
    crease_degrees: float = 40,
    step: float = 0.01,
    far_side: bool = False,
) -> Floats:
    """Points (N, 2) along the lines, x right and y down, zoomed to fill RESOLUTION pixels.

    A line is drawn where the surface turns by `crease_degrees` or jumps `step` in depth. With `far_side`, the
    surface is the one furthest from the camera, whose lines are mostly hidden.
    """
    points, inverse_depth = project(mesh.vertices, camera_axes(view), distance)
    points, zoom = filling(points, 1.94)
    raster = rasterise(
        points, 2 * inverse_depth.max() - inverse_depth if far_side else inverse_depth, mesh.faces, RESOLUTION
    )
    found, _ = traced(raster, zoom, distance, crease_degrees, step)
    # A flat shape seen edge-on covers no pixel, but is still a line.
    return found if len(found) > 1 else np.linspace(*bounds(points), num=RESOLUTION) * RESOLUTION / 2


def traced(
    raster: Raster, zoom: float, distance: float = DISTANCE, crease_degrees: float = 50, step: float = 0.004
) -> tuple[Floats, Ints]:
    """Pixels (N, 2) on the lines of a picture enlarged by `zoom`, and the two faces that each lies between."""
    pixels_a_unit = zoom * FOCAL_LENGTH / DISTANCE * len(raster.face) / 2
    return _trace(*raster, pixels_a_unit * distance, math.cos(math.radians(crease_degrees)), step / distance)


def edge_points(raster: Raster, projected: Floats, faces: Ints) -> tuple[Ints, Floats, Mask]:
    """The lines in a raster, tied to the mesh: each point's edge (N, 2), its share along it, and if it is outline."""
    size = len(raster.face)
    points, sides = traced(raster, PLAIN_PLACEMENT[0], crease_degrees=40)
    pixels = (projected * (1, -1) + 1) * size / 2 - 0.5
    ends, along, squared = _nearest_edges(points, sides, pixels, np.ascontiguousarray(faces, dtype=np.int32))
    on_edge = squared < 1  # not so where two pieces cut through each other
    return ends[on_edge], along[on_edge], sides[on_edge].min(axis=1) < 0


@inlined
def _is_line(planes: Floats, f: int, g: int, x: float, y: float, steepness: float, cosine: float, step: float) -> bool:
    """Whether a line runs through (x, y), between faces f and g."""
    if f < 0 or g < 0:
        return True
    tilt_x, tilt_y = planes[f, 0] - planes[g, 0], planes[f, 1] - planes[g, 1]
    gap = abs(tilt_x * x + tilt_y * y + planes[f, 2] - planes[g, 2])
    if gap > step + 0.6 * (abs(tilt_x) + abs(tilt_y)):  # more than two planes that meet here could differ
        return True
    fx, fy = planes[f, 0] * steepness, planes[f, 1] * steepness
    gx, gy = planes[g, 0] * steepness, planes[g, 1] * steepness
    return bool(fx * gx + fy * gy + 1 < cosine * math.sqrt((fx * fx + fy * fy + 1) * (gx * gx + gy * gy + 1)))


@kernel
def _trace(face: Ints, planes: Floats, steepness: float, cosine: float, step: float) -> tuple[Floats, Ints]:
    size = len(face)
    found = np.empty((2 * size * size, 2), dtype=np.float32)
    sides = np.empty((2 * size * size, 2), dtype=np.int32)
    count = 0
    for row in range(size - 1):
        for column in range(size - 1):
            f = face[row, column]
            for down in range(2):
                g = face[row + down, column + 1 - down]
                x, y = column + 0.5 * (1 - down), row + 0.5 * down
                if f != g and _is_line(planes, f, g, x, y, steepness, cosine, step):
                    found[count, 0], found[count, 1] = x, y
                    sides[count, 0], sides[count, 1] = f, g
                    count += 1
    return found[:count].copy(), sides[:count].copy()


@kernel
def _nearest_edges(points: Floats, sides: Ints, projected: Floats, faces: Ints) -> tuple[Ints, Floats, Floats]:
    ends, along = np.zeros((len(points), 2), dtype=np.int32), np.zeros(len(points))
    squared = np.full(len(points), np.inf)
    for i in range(len(points)):
        for f in sides[i]:
            for corner in range(3 if f >= 0 else 0):
                a, b = faces[f, corner], faces[f, (corner + 1) % 3]
                x, y = points[i, 0] - projected[a, 0], points[i, 1] - projected[a, 1]
                dx, dy = projected[b, 0] - projected[a, 0], projected[b, 1] - projected[a, 1]
                share = min(max((x * dx + y * dy) / (dx * dx + dy * dy + 1e-12), 0.0), 1.0)
                distance = (x - share * dx) ** 2 + (y - share * dy) ** 2
                if distance < squared[i]:
                    ends[i, 0], ends[i, 1], along[i], squared[i] = a, b, share, distance
    return ends, along, squared
