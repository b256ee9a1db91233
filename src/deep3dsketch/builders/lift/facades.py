"""Doors, drawers, windows, keys and seams: what is drawn on a surface, raised or sunk where it was drawn."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from itertools import compress
from typing import Literal, NamedTuple

import numpy as np
import shapely

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.lift.patches import SMALL, Patch, patch_of, regular
from deep3dsketch.builders.lift.scene import NEAR, Detail, Plane, Scene
from deep3dsketch.builders.trace.figure import Figure
from deep3dsketch.builders.trace.marks import cutter, surface_at
from deep3dsketch.builders.trace.tidying import between_corners, bow, steadied
from deep3dsketch.designs.primitives import mirrored
from deep3dsketch.geometry.engraving import Engraving
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.polygons import Shape, clusters, grown, lines_of, linework, polygons, rings
from deep3dsketch.geometry.triangulation import triangulate
from deep3dsketch.sketch.polylines import joined

_FACING = 0.42  # the least cosine between a surface's normal and the line of sight
_IN_PLACE = 0.6  # the share of its lines that must be near ink
_MARGIN = 2.5  # between a mark and the edge of its surface
_CHAMFER, _ROOT = 1.4, 4.5
_MOST_PATCHES, _MOST_SEAMS = 60, 10
_RISES = {"screen": -2.5, "drivers": -3.0, "handles": 4.5, "dials": 4.0, "windows": 1.6}
_RISE = 2.2

type Namer = Callable[[Patch, Shape, str], str | None]  # from a patch, its surface, and the name of what it lies on


class Facade(NamedTuple):
    hosts: Collection[str]  # the design's parts whose surface it is
    axis: str  # "z" for a flat front; "x" for a side and its twin; "round" for those of a tube
    stock: Collection[str]  # the design's parts that the drawn ones replace
    name: Namer  # None leaves a patch out
    seams: Literal["none", "square", "any"] = "square"  # which other lines are engraved
    recessed: Collection[str] = ()  # convex hosts, but for a stock recess
    needs: str | None = None  # unless a patch of this name was drawn, the stock parts stay
    sharp: bool = False  # whether oblongs always have square corners


class _Mark(NamedTuple):
    name: str
    polygon: shapely.Polygon
    base: float  # the height of what it lies on, above the surface
    rise: float


def is_seen(scene: Scene, facade: Facade) -> bool:
    x, y, z = scene.toward
    cosines = {"z": z, "x": abs(x), "round": np.hypot(x, y) * (abs(x) > 0.05)}  # from right above, no flank shows
    return bool(cosines[facade.axis] > _FACING and scene.named(facade.hosts))


def lift_facade(scene: Scene, facade: Facade) -> list[Detail]:
    """The scene is without the stock parts. Nothing is lifted onto a surface that is not where it was drawn."""
    outline = scene.lines_of(facade.hosts)
    if len(outline) < 20 or scene.drawn(outline, 2.2 * NEAR).mean() < _IN_PLACE:
        return []
    plane = scene.plane("z" if facade.axis == "z" else "x")
    if facade.axis == "round":
        out = np.array([scene.toward[0], np.clip(scene.toward[1], 0, 0.7 * abs(scene.toward[0])), 0])
        out /= np.linalg.norm(out)
        plane = plane._replace(axes=np.array([plane.axes[0], np.cross(out, plane.axes[0]), out]))
    foremost = float(plane.local(scene.vertices(facade.hosts))[:, 2].max())
    plane = plane.shifted(foremost * (1 if facade.axis == "z" else 0.9))
    detail = relief_on(scene, facade, plane, scene.figure(plane), plane.outline(scene.named(facade.hosts)))
    return [detail] if detail.replaces else []


def relief_on(scene: Scene, facade: Facade, plane: Plane, figure: Figure, face: Shape) -> Detail:
    """The marks of a figure that lie on a face, both in the plane."""
    room, flat = grown(face, -_MARGIN, sharp=True), facade.axis == "z"
    shapely.prepare(room)

    def is_clear(points: Floats) -> bool:
        return bool(scene.shows((*facade.hosts, ""), scene.page(plane, points)).mean() > 0.7)

    areas = [area for area in _areas(figure, face, room)[:_MOST_PATCHES] if is_clear(shapely.get_coordinates(area))]
    patches = regular([patch_of(area, 0.72 if flat else 0.88, sharp=facade.sharp) for area in areas])
    marks, used = _stacked(patches, facade.name, face, room)
    if facade.needs and all(mark.name != facade.needs for mark in marks):
        return Detail((), facade.hosts, lambda _: [])
    taken = [
        shape.boundary
        for shape in (
            *(areas if facade.needs and flat else (areas[index] for index in used)),
            *(mark.polygon for mark in marks),
        )
    ]
    seams = _seams(scene, plane, figure, taken, room, is_clear, facade.seams == "any") if facade.seams != "none" else []
    return Detail(facade.stock, facade.hosts, partial(_relief, plane, marks, seams, flat=flat))


def _areas(figure: Figure, face: Shape, room: Shape) -> list[shapely.Polygon]:
    """Largest first: the enclosed areas on a surface, and the hulls of small marks that stand alone."""
    lines = shapely.get_parts(linework(figure.edges))
    lone = [shapely.multilinestrings(lines[group]) for group in clusters(lines, 1.0)]
    lone = [mark for mark in lone if np.ptp(shapely.get_coordinates(mark), axis=0).max() < 1.5 * SMALL]
    cells = shapely.polygons(shapely.get_exterior_ring(np.array(figure.cells, dtype=object)))
    blots: list[Shape] = []
    for mark in [*lone, *shapely.points(figure.dots)]:
        hull = mark.convex_hull
        left, low, right, high = hull.bounds
        sides = sorted((right - left, high - low))
        ring = mark.length > 0.75 * hull.length and hull.area > 0.6 * sides[0] * sides[1]
        bar, dot = sides[0] < 2 + 0.15 * sides[1], sides[1] < 11
        if room.contains(hull) and (dot or bar or (ring and sides[1] < 0.7 * SMALL)):
            blots += [] if any(hull.dwithin(other, 1) for other in blots) else [grown(hull, 0.8)]
    found, covered = list(blots), shapely.union_all(blots)
    for cell in cells[shapely.intersects(room, cells) & ~shapely.contains(covered, cells)]:
        if cell.area < 14 or cell.area < 1.1 * cell.length or not cell.is_valid:  # between two goes at one line
            continue
        inner = cell if room.contains(cell) else next(iter(polygons(cell.intersection(room))), None)
        if inner and inner.area > max(0.62 * cell.area, 0.74 * inner.convex_hull.area):
            whole = inner.area > 0.88 * face.area or (inner is not cell and inner.area > 0.72 * face.area)
            if not whole and (inner is cell or inner.area > 2.6 * inner.length):
                found.append(inner)
    return sorted(found, key=lambda area: -area.area)


def _stacked(patches: Sequence[Patch], namer: Namer, face: Shape, room: Shape) -> tuple[list[_Mark], list[int]]:
    """Each patch on the smallest that it lies in, and clear of the others; and the indices of those that were used."""
    marks: list[_Mark] = []
    used = []
    for index, patch in enumerate(patches):
        polygon, under = patch.polygon, None
        for mark in marks:
            if mark.polygon.intersects(polygon):
                if mark.polygon.intersection(polygon).area > 0.7 * polygon.area:
                    under = mark
                else:
                    polygon = polygon.difference(grown(mark.polygon, 0.3, sharp=True))
        within = grown(under.polygon, -_CHAMFER - 0.6, sharp=True) if under else room
        polygon = grown(polygon.intersection(within), -0.4 * (polygon.area > 80), sharp=True)
        name = namer(patch, face, under.name if under else "")
        if name and (pieces := polygons(polygon, max(16, 0.55 * patch.polygon.area))):
            base = under.base + under.rise if under else 0.0
            rise = _RISE if under and under.rise < 0 else _RISES.get(name, _RISE)
            marks.append(_Mark(name, pieces[0].simplify(0.15), base, rise))
            used.append(index)
    return marks, used


def _seams(
    scene: Scene,
    plane: Plane,
    figure: Figure,
    outlines: Sequence[Shape],
    room: Shape,
    is_clear: Callable[[Floats], bool],
    slanted: bool,
) -> list[Floats]:
    """The long, plain lines that nothing else accounts for. Hatching is slanted, and overshoots are short."""
    taken = shapely.GeometryCollection(outlines)
    shapely.prepare(taken)
    lines = shapely.get_parts(linework(figure.edges))
    middles = shapely.line_interpolate_point(lines, 0.5, normalized=True)
    loose = shapely.contains(room, middles) & ~(shapely.dwithin(taken, middles, 1) & (shapely.length(lines) > 12))
    lines = [line for line in joined(list(compress(figure.edges, loose))) if np.ptp(line, axis=0).max() > 14]
    runs = [run for line in lines for run in between_corners(line) if len(run) > 16]
    found: list[Floats] = []
    for run in sorted(runs, key=len, reverse=True):
        samples, steps = run[::3], np.abs(run[-1] - run[0])
        square = steps.min() < 0.16 * steps.max() + 1 and bow(run) < 2 + 0.05 * len(run)
        if not square and (not slanted or len(run) < 45 or bow(run) > 0.25 * len(run)):
            continue
        free = shapely.contains_xy(room, *samples.T) & ~scene.explained(scene.page(plane, samples), 6)
        free &= scene.drawn(scene.page(plane, samples), 1.5)  # and no row of bridged gaps
        free &= ~shapely.dwithin(taken, shapely.points(samples), 4.5)
        if found:
            free &= ~shapely.dwithin(linework(found), shapely.points(samples), 4.5)
        if free.mean() > 0.5 and 3 * free.sum() > 13 and is_clear(samples) and len(found) < _MOST_SEAMS:
            ends = np.where(steps == steps.max(), run[[0, -1]], run.mean(axis=0))
            found.append(ends if square else steadied(run, rigid=True))
    if not found:
        return []
    ink = shapely.union_all(linework(found)).intersection(room)
    return [line for line in lines_of(ink) if np.ptp(line, axis=0).max() > 4]


def _relief(
    plane: Plane, marks: Sequence[_Mark], seams: Sequence[Floats], hosts: Sequence[Part], *, flat: bool
) -> list[Part]:
    surface = [Mesh(plane.local(part.mesh.vertices), part.mesh.faces) for part in hosts]
    parts, sheets = [], []
    for mark in marks:
        top = grown(mark.polygon, -_CHAMFER, sharp=True)
        sheets.append(triangulate(mark.polygon if flat else mark.polygon.segmentize(12), rings(top)))
    samples = [np.concatenate([sheet.points, sheet.points[sheet.triangles].mean(axis=1)]) for sheet in sheets]
    stops = np.cumsum([len(points) for points in samples])[:-1]
    heights = np.split(surface_at(surface, np.concatenate(samples))[0], stops) if marks else []
    for mark, sheet, points, height in zip(marks, sheets, samples, heights, strict=True):
        if (level := _level(points, height, flat=flat)) is None or sheet.on_rim.all():
            continue
        level = level[: len(sheet.points)]
        face = level + mark.base + np.where(sheet.on_rim, -0.1 * np.sign(mark.rise), mark.rise)
        if mark.rise < 0:  # the floor is a part of its own, so that it has a name and a colour
            parts.append(Part(mark.name, sheet.solid(level + 9, face - 0.3 * ~sheet.on_rim), cut=True))
            face = level + mark.base + mark.rise
        parts.append(Part(mark.name, sheet.solid(face, face.clip(max=level) - _ROOT), "extruded"))
    if seams and (grooves := cutter(surface + [p.mesh for p in parts if not p.cut], Engraving(seams, spacing=14))):
        parts.append(Part("seams", grooves, cut=True))
    parts = [replace(part, mesh=plane.placed(part.mesh)) for part in parts]
    return parts if flat else [twin for p in parts for twin in (p, replace(p, mesh=mirrored(p.mesh)))]


def _level(points: Floats, heights: Floats, *, flat: bool) -> Floats | None:
    """A smooth surface just over the sampled one. None where that is missing, steep or stepped."""
    if flat:  # the plane is the face, unless there is an open shelf here
        return np.zeros(len(points)) if (np.abs(heights) < 3).mean() > 0.85 else None
    if (known := np.isfinite(heights)).mean() < 0.9:
        return None
    x, y = (points - points.mean(axis=0)).T / 20
    terms = np.column_stack([np.ones_like(x), x, y, x * x, x * y, y * y])
    factors = np.linalg.solve(
        terms[known].T @ terms[known] + 0.01 * np.diag([0, 0, 0, 1, 1, 1]), heights[known] @ terms[known]
    )
    errors = heights[known] - terms[known] @ factors
    if np.abs(errors).max() > 4 or np.hypot(*factors[1:3]) > 28:
        return None
    return np.asarray(terms @ factors + np.percentile(errors, 92))
