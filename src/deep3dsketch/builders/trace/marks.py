"""Eyes, doors and stripes: which lines are engraved, and cutting them into a finished surface."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, compress

import numpy as np
import shapely

from deep3dsketch.arrays import Floats
from deep3dsketch.builders.trace.figure import Figure
from deep3dsketch.builders.trace.windows import squared_windows
from deep3dsketch.geometry.engraving import Engraving
from deep3dsketch.geometry.frame import Mesh, bounds, concatenated
from deep3dsketch.geometry.polygons import (
    Shape,
    clusters,
    filled,
    grown,
    lines_of,
    linework,
    polygons,
    rings,
    roundness,
)
from deep3dsketch.geometry.triangulation import triangulate
from deep3dsketch.render.hard import rasterise
from deep3dsketch.sketch.polylines import resampled

_MARGIN = 2.6  # between a groove's middle and the edge of its surface
_MOST_INK = 2300.0  # beyond this the shortest marks are left out, to keep the faces few
_BEAD, _MOST_BEADS = 4.0, 6
_PANEL_DEPTH = 2.4
_RASTER = 320


def engraving(
    figure: Figure, surface: Shape, *, lines: Sequence[Floats] | None = None, bosses: bool = False, panels: bool = False
) -> Engraving:
    """The marks that lie on a surface. Small loops may be raised as `bosses`, or enclosed areas sunk as `panels`."""
    room = grown(surface, -_MARGIN)
    shapely.prepare(room)
    dots = [dot + np.array([(-0.6, 0), (0.6, 0)]) for dot in figure.dots]
    marks = [*(figure.marks if lines is None else lines), *dots]
    beads = _beads(marks, room) if bosses else []
    covered = shapely.union_all(beads)
    marks = [*(mark for mark in marks if not (beads and covered.contains(shapely.LineString(mark)))), *rings(covered)]
    ink = shapely.line_merge(linework(marks))
    pieces = sorted(lines_of(ink.intersection(room)), key=lambda line: -shapely.LineString(line).length)
    lengths = np.cumsum([shapely.LineString(line).length for line in pieces])
    lines = [line for line, total in zip(pieces, lengths, strict=True) if total < _MOST_INK]
    if not lines or len(lines) < len(pieces):
        return Engraving(lines)
    inner = [cell for cell in figure.cells if cell.area > 14 and room.contains(cell)]
    if bosses:
        loops = [b for c in inner if (b := filled(c)).area < 1500 and roundness(b) > 0.7 and not covered.intersects(b)]
        return Engraving(lines, bosses=[*beads, *loops[:16]])
    if panels:
        largest = 0.12 * surface.area
        panes, replaced = squared_windows(inner, linework(lines), largest)
        drawn = linework(lines).difference(replaced) if panes else linework(lines)
        windows = [
            c for c in inner if 3 * c.length < c.area < largest and not c.interiors and not replaced.intersects(c)
        ]
        floors = [grown(window, -3, sharp=True) for window in windows]
        bare = [floor.geom_type == "Polygon" and floor.area > 8 and not floor.dwithin(drawn, 2) for floor in floors]
        frames = grown(shapely.union_all(list(compress(windows, bare)) or shapely.Polygon()), 0.2, sharp=True)
        floors = [
            *compress(floors, bare),
            *(floor for pane in panes for floor in polygons(grown(pane, -2.9, sharp=True))),
        ]
        return Engraving(lines_of(drawn.difference(frames)), floors, depth=_PANEL_DEPTH)
    return Engraving(lines)


def _beads(marks: Sequence[Floats], room: Shape) -> list[shapely.Polygon]:
    """A few lone dots are eyes or buttons, and become discs large enough to see."""
    lines = shapely.get_parts(linework(marks))
    groups = [shapely.multilinestrings(lines[group]) for group in clusters(lines, 2.5)]
    dots = [group for group in groups if np.ptp(shapely.get_coordinates(group), axis=0).max() < 5.5]
    beads: list[shapely.Polygon] = []
    for dot in dots if len(dots) <= _MOST_BEADS else ():
        clear = min((dot.centroid.distance(group) for group in groups if group is not dot), default=np.inf)
        if clear > _BEAD + 1.5 and room.contains(bead := dot.centroid.buffer(_BEAD, quad_segs=3)):
            beads += [] if any(bead.dwithin(other, 1) for other in beads) else [bead]
    return beads


@lru_cache(maxsize=1)
def eyes_of(figure: Figure) -> list[shapely.Polygon]:
    """The highest few marks that are small and stand alone."""
    spots = [spot.buffer(1.5, quad_segs=1) for spot in shapely.points(figure.dots) if figure.area.contains(spot)]
    marks = shapely.get_parts(linework(figure.marks))
    spots += [
        shapely.multilinestrings(marks[group]).convex_hull.buffer(1.2, quad_segs=1) for group in clusters(marks, 2.4)
    ]
    spots += [cell for cell in figure.cells[-12:] if cell.area > 12 and roundness(cell) > 0.6]
    _, bottom, _, top = figure.bounds
    small = [spot for spot in spots if _may_be_eye(spot)]
    inner = [spot for spot in small if spot.centroid.y > 0.65 * bottom + 0.35 * top and figure.body.contains(spot)]
    return sorted(inner, key=lambda eye: -eye.centroid.y)[:10]


def _may_be_eye(spot: Shape) -> bool:
    """Tiny, plump, or a level dash. Any other long thin mark is a stripe or a spine."""
    wide, tall = np.ptp(shapely.get_coordinates(spot), axis=0)
    span = max(wide, tall)
    return bool(span < 11 or (span < 55 and (spot.area > 0.3 * span**2 or tall < 0.15 * wide + 3)))


@lru_cache(maxsize=1)
def face_of(figure: Figure) -> Shape | None:
    """The area about two eyes that look at us: the pair that is most alike and level, over a nose or a mouth."""
    faces, ink = [], linework([*figure.marks, *(np.array([dot, dot + 0.1]) for dot in figure.dots)])
    eyes = eyes_of(figure)
    for one, other in combinations(eyes, 2):
        across, up = np.abs(shapely.get_coordinates(one.centroid) - shapely.get_coordinates(other.centroid))[0]
        between = shapely.LineString([one.centroid, other.centroid])
        alike = min(one.area, other.area) / max(one.area, other.area)
        near = 7 < across < 25 + 5 * np.sqrt(one.area)
        if alike > 0.35 and near and up < 0.5 * across and figure.area.contains(between):
            x, y = between.centroid.x, between.centroid.y
            mouth = shapely.box(x - 0.2 * across, y - 1.3 * across, x + 0.2 * across, y - 0.25 * across)
            score = alike - 2 * up / across + ink.intersects(mouth)
            if len(eyes) < 6 or score > 1.2 or across < 20:  # among many spots, two are often side by side
                faces.append((score, shapely.Point(x, y - 0.4 * across).buffer(1.3 * across + 6)))
    return max(faces, key=lambda face: face[0])[1] if faces else None


def outside(marks: Engraving, zone: Shape) -> Engraving:
    """Without the marks that are mostly in a zone."""
    lines = [line for line in marks.lines if shapely.contains_xy(zone, *line.T).mean() < 0.7]
    return Engraving(lines, marks.panels, [boss for boss in marks.bosses if not zone.contains(boss.centroid)])


def surface_at(meshes: Sequence[Mesh], points: Floats) -> tuple[Floats, Floats]:
    """Looking along -z at points (N, 2): the nearest surface's height (N,), or NaN, and its gradient (N, 2)."""
    vertices, faces = concatenated(meshes)
    low, high = bounds(vertices)
    centre, half = (low + high)[:2] / 2, (high - low)[:2].max() / 2 + 1
    raster = rasterise((vertices[:, :2] - centre) / half, vertices[:, 2] - low[2] + 1, faces, _RASTER)
    pixels = ((points - centre) / half * (1, -1) + 1) * _RASTER / 2 - 0.5
    columns, rows = pixels.round().astype(int).clip(0, _RASTER - 1).T
    face = raster.face[rows, columns]
    planes = np.where(face[:, None] >= 0, raster.planes[face], np.nan)
    heights = (planes[:, :2] * pixels).sum(axis=1) + planes[:, 2] + low[2] - 1
    return heights, planes[:, :2] * (1, -1) * _RASTER / 2 / half


def cutter(meshes: Sequence[Mesh], marks: Engraving, slant: Floats | None = None) -> Mesh | None:
    """The solid whose removal engraves the meshes. A point is drawn at (x, y) + z · slant."""
    if not marks:
        return None
    shear = np.eye(3)
    shear[2, :2] = 0 if slant is None else slant
    meshes = [Mesh(mesh.vertices @ shear, mesh.faces) for mesh in meshes]
    marks = _where_even(meshes, marks)
    if not marks:
        return None
    sheet = triangulate(marks.area.segmentize(marks.spacing), marks.middles)
    # From the tangent plane at the nearest middle, since a groove's edge may overhang the surface.
    nearest = shapely.get_coordinates(shapely.shortest_line(shapely.points(sheet.points), linework(marks.middles)))[
        1::2
    ]
    heights, slopes = surface_at(meshes, nearest)
    heights = heights + (slopes * (sheet.points - nearest)).sum(axis=1)
    if not np.isfinite(heights).all():
        return None
    deep = marks.sunken(sheet.points) & ~sheet.on_rim
    floor = heights + np.where(deep, -marks.depth, 0.25)
    solid = sheet.solid(heights + 1.5, floor)
    return Mesh(solid.vertices @ np.linalg.inv(shear), solid.faces)


def _where_even(meshes: Sequence[Mesh], marks: Engraving) -> Engraving:
    """The marks broken off wherever the surface under them is steep, or steps. A panel there is only outlined."""
    lines = [resampled(line, 1.5) if shapely.LineString(line).length > 3 else line for line in marks.middles]
    points = np.concatenate(lines)
    around = np.array([(0, 0), (2, 0), (-2, 0), (0, 2), (0, -2)])
    heights, slopes = surface_at(meshes, (points[:, None] + around).reshape(-1, 2))
    heights, slopes = heights.reshape(-1, 5), slopes[::5]
    errors = np.abs(heights - heights[:, :1] - slopes @ around.T).max(axis=1)
    uneven = ~((errors < 1.5) & (np.hypot(*slopes.T) < 4))
    if not uneven.any():
        return marks
    gaps = shapely.union_all(shapely.buffer(shapely.points(points[uneven]), 1.6, quad_segs=1))
    outlined = [ring for panel in marks.panels if panel.intersects(gaps) for ring in rings(panel)]
    kept = lines_of(linework([*marks.lines, *outlined]).difference(gaps))
    kept = [line for line in kept if np.ptp(line, axis=0).max() > 1]
    return replace(marks, lines=kept, panels=[panel for panel in marks.panels if not panel.intersects(gaps)])
