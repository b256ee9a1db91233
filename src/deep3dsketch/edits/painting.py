"""Brush strokes on what is in sight."""

from dataclasses import replace
from functools import partial

import numpy as np
import shapely
from PIL import Image, ImageDraw
from scipy import ndimage

from deep3dsketch.arrays import Floats, Ints, Pixels, kernel
from deep3dsketch.assembly.part import Painted
from deep3dsketch.edits.edit import Edit
from deep3dsketch.edits.gesture import Gesture, enclosed
from deep3dsketch.edits.picking import picked
from deep3dsketch.edits.space import FAR
from deep3dsketch.edits.workpiece import BESIDE, MissError, Workpiece
from deep3dsketch.geometry.frame import affine
from deep3dsketch.geometry.polygons import Shape, rings
from deep3dsketch.render.hard import rasterise
from deep3dsketch.sketch.polylines import transformed

_BRUSH = 10.0  # its usual width
_PIXELS, _MOST_PIXELS = 2.0, 640  # to a unit, and across the stencil
_SOAK = 1.0  # how far below the surface the paint goes: less than the thinnest board is thick


def paint(gesture: Gesture, edit: Edit) -> Workpiece:
    assert edit.colour
    piece = gesture.piece
    chosen = {index for group in picked(gesture, edit) for index in group} if edit.part else range(len(piece.parts))
    layer = Painted(edit.colour) if edit.part else Painted(edit.colour, _stencil(gesture, _brushed(gesture, edit.fill)))
    parts = (replace(p, layers=(*p.layers, layer)) if i in chosen else p for i, p in enumerate(piece.parts))
    return replace(piece, assembly=piece.assembly.of_parts(parts, piece.assembly.solid))


def _brushed(gesture: Gesture, fill: bool) -> Shape:
    marks = [shapely.LineString([*line, line[-1]]).simplify(0.1) for line in gesture.lines]
    areas = [*shapely.buffer(marks, (gesture.width or _BRUSH) / 2), *map(enclosed, gesture.lines if fill else ())]
    area = shapely.union_all(areas).intersection(gesture.seen.silhouette.buffer(2, quad_segs=1))
    if not area.intersects(gesture.seen.silhouette) or not area.area:
        raise MissError(BESIDE)
    return area


def _stencil(gesture: Gesture, area: Shape) -> partial[tuple[Ints, Floats]]:
    """A picture of the paint, and a shadow map that keeps it off what the viewer could not see."""
    low, high = np.reshape(area.bounds, (2, 2))
    half = float((high - low).max()) / 2 + 2
    side = min(int(2 * half * _PIXELS), _MOST_PIXELS)
    to_square = affine(np.diag([1 / half, 1 / half, 1]), np.append(-(low + high) / 2 / half, FAR / 5))
    to_pixels = affine(np.diag([side / 2, -side / 2, 1]), np.array([side - 1, side - 1, 0]) / 2) @ to_square
    pen = ImageDraw.Draw(picture := Image.new("L", (3 * side, 3 * side)))
    for ring in sorted(rings(area), key=lambda ring: -shapely.Polygon(ring).area):
        corners = 3 * transformed(np.insert(ring, 2, 0, axis=1), to_pixels)[:, :2] + 1.5
        pen.polygon(corners.ravel().tolist(), 255 * shapely.LinearRing(ring).is_ccw)
    vertices, faces = gesture.piece.assembly.solid
    points = transformed(vertices, to_square @ gesture.view.matrix)
    seen, planes = rasterise(points[:, :2], points[:, 2], faces, side)
    rows, columns = np.nonzero(seen >= 0)
    heights, own = np.zeros((side, side), np.float32), planes[seen[rows, columns]]
    heights[rows, columns] = own[:, 0] * columns + own[:, 1] * rows + own[:, 2]
    floor = ndimage.minimum_filter(np.where(seen >= 0, heights, np.inf), 3) - _SOAK
    # Between the last pixel and the silhouette, a round side falls away steeply.
    floor[ndimage.maximum_filter(seen < 0, 3)] -= 4
    return partial(_covered, to_pixels @ gesture.view.matrix, np.array(picture.reduce(3)), floor.astype(np.float32))


@kernel
def _covered(matrix: Floats, cover: Pixels, floor: Floats, points: Floats) -> tuple[Ints, Floats]:
    indices, shares, count, last = np.empty(len(points), np.int64), np.empty(len(points)), 0, len(cover) - 1
    for i in range(len(points)):
        a, b, c = points[i, 0], points[i, 1], points[i, 2]
        zoom = 1 / (matrix[3, 0] * a + matrix[3, 1] * b + matrix[3, 2] * c + matrix[3, 3])
        x = zoom * (matrix[0, 0] * a + matrix[0, 1] * b + matrix[0, 2] * c + matrix[0, 3])
        y = zoom * (matrix[1, 0] * a + matrix[1, 1] * b + matrix[1, 2] * c + matrix[1, 3])
        if not (0 <= x < last and 0 <= y < last):
            continue
        z = zoom * (matrix[2, 0] * a + matrix[2, 1] * b + matrix[2, 2] * c + matrix[2, 3])
        column, row, across, down = int(x), int(y), x % 1, y % 1
        upper = cover[row, column] * (1 - across) + cover[row, column + 1] * across
        lower = cover[row + 1, column] * (1 - across) + cover[row + 1, column + 1] * across
        if upper + lower > 0 and z > floor[int(y + 0.5), int(x + 0.5)]:
            indices[count], shares[count] = i, (upper * (1 - down) + lower * down) / 255
            count += 1
    return indices[:count], shares[:count]
