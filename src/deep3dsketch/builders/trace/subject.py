"""Which of a figure is the thing itself: not its holes, its smoke or the ground that it stands on."""

from dataclasses import replace
from itertools import compress, pairwise

import numpy as np
import shapely

from deep3dsketch.arrays import Floats
from deep3dsketch.builders.trace.figure import Figure
from deep3dsketch.builders.trace.hints import Hints
from deep3dsketch.builders.trace.marks import face_of
from deep3dsketch.builders.trace.tidying import bow, is_wavy
from deep3dsketch.geometry.polygons import Shape, clusters, filled, grown, linework, polygons, roundness, widest
from deep3dsketch.kinds import FACED, Kind
from deep3dsketch.sketch.drawing import Drawing

_TOUCHING = 2.5  # pieces this close are one
_MOST_TIES = 40
_MOST_SLOPE = 0.3
_HOLE, _MAYBE_HOLE = 0.45, 0.9  # probabilities of surface: enough to open an area; enough if it lies within a loop


def without_scenery(figure: Figure, kind: Kind) -> Figure:
    """In one piece: loose pieces are tied on if they are large or near, and otherwise left out."""
    slivers = shapely.MultiPolygon([piece for piece in polygons(figure.area) if _width(piece) < 3.2])  # a doubled line
    figure = figure.pierced(cell for cell in figure.cells if slivers.contains(cell.point_on_surface()))
    if "stands" in kind.traits or not kind.name:
        figure = _without_ground(figure)
    if "stands" in kind.traits and not kind.traits & {"biped", "open", "roof"}:
        figure = _with_tail_laid_down(figure)
    if "smoke" in kind.traits and kind.form == "turned":
        figure = _without_rays(figure)
    drawn = [*polygons(figure.area), *map(shapely.LineString, figure.wires)]
    groups = clusters(drawn, _TOUCHING)
    if len(groups) < 2:
        return figure
    pieces = [shapely.GeometryCollection([drawn[index] for index in group]) for group in groups]
    main, *rest = sorted(pieces, key=lambda piece: -_weight(piece))
    ties: list[Floats] = []
    whole, scenery = main, []
    for piece in sorted(rest, key=main.distance):
        share, gap, solid = _weight(piece) / _weight(main), piece.distance(whole), piece.area > 2 * piece.length
        if "afloat" in kind.traits and not solid and piece.bounds[3] < main.centroid.y:
            wanted = False
        elif "smoke" in kind.traits and piece.bounds[1] > main.centroid.y:
            wanted = gap < 5 or (solid and share > 0.3 and gap < 12)
        else:
            near = 12 + 150 * share if solid else 7 if "smoke" in kind.traits else min(0.5 * piece.length, 20)
            wanted = share > 0.4 or gap < near or "rays" in kind.traits
        if wanted and len(ties) < _MOST_TIES:
            ties.append(shapely.get_coordinates(shapely.shortest_line(piece, whole)))
            whole = shapely.GeometryCollection([*whole.geoms, *piece.geoms])
        else:
            scenery.append(piece)
    if scenery:
        figure = figure.without(grown(shapely.GeometryCollection(scenery), 0.3))
    return replace(figure, edges=(*figure.edges, *ties))


def without_water(figure: Figure) -> Figure:
    """Waves would otherwise be closed into areas, and taken for a hull."""
    waves = [wire for wire in figure.wires if np.ptp(wire[:, 1]) < 0.3 * np.ptp(wire[:, 0]) and is_wavy(wire)]
    return figure.without(grown(linework(waves), 0.2), keep_cells=True) if waves and figure.cells else figure


def _without_rays(figure: Figure) -> Figure:
    """Several straight lines that end in the air are light or sound, even those that touch it."""
    if figure.area.area < 2000:
        return figure
    ink = shapely.STRtree([figure.area, *map(shapely.LineString, figure.wires)])
    rays = [
        wire
        for wire in figure.wires
        if bow(wire) < 0.12 * np.hypot(*(wire[0] - wire[-1])) - 1
        and np.bincount(ink.query(shapely.points(wire[[0, -1]]), "dwithin", 1)[0], minlength=2).min() < 2
    ]
    return figure.without(grown(linework(rays), 0.2)) if len(rays) > 2 else figure


def _weight(piece: Shape) -> float:
    return float(piece.area + 5 * piece.length)


def levelled(figure: Figure) -> Figure:
    """Where its two lowest points, either side of its middle, are nearly level, they are made so."""
    points = shapely.get_coordinates(shapely.MultiPoint(np.concatenate(figure.edges)).convex_hull)
    middle = figure.area.centroid.x if figure.cells else points[:, 0].mean()
    under = [(a, b) for a, b in pairwise(points) if b[0] < middle <= a[0]]  # the hull runs clockwise
    if not under:
        return figure
    ((right, left),) = under
    slope, (_, bottom, _, top) = (right[1] - left[1]) / (right[0] - left[0]), figure.bounds
    if right[0] - left[0] < 30 or not 0.01 < abs(slope) < _MOST_SLOPE or abs(right[1] - left[1]) > 0.3 * (top - bottom):
        return figure
    low = left if slope > 0 else right

    def warp(points: Floats) -> Floats:
        drop = (slope * (points[:, 0] - low[0])).clip(0, abs(right[1] - left[1]))
        fading = ((top - points[:, 1]) / (top - bottom - drop)).clip(0, 1)  # the top stays as drawn
        return points - np.outer(drop * fading, (0, 1))

    return figure.warped(warp)


def _with_tail_laid_down(figure: Figure) -> Figure:
    """A lone tail or cord that hangs from one end, below everything else, lies on the ground."""
    if figure.area.area < 3000:
        return figure
    left, floor, right, _ = figure.area.bounds
    hanging = [wire for wire in figure.wires if wire[:, 1].min() < floor - 10]
    if len(hanging) != 1 or abs(hanging[0][hanging[0][:, 1].argmax(), 0] - (left + right) / 2) < 0.3 * (right - left):
        return figure
    below = shapely.LineString(hanging[0]).buffer(0.1)

    def laid(edge: Floats) -> Floats:
        drops = (floor + 4 - edge[:, 1]).clip(0)
        away = np.sign(hanging[0][:, 0].mean() - (left + right) / 2)
        return edge + np.outer(drops, (0.7 * away, 1)) if below.contains(shapely.LineString(edge)) else edge

    return replace(figure, edges=tuple(map(laid, figure.edges)))


def _without_ground(figure: Figure) -> Figure:
    if not figure.cells or figure.area.area < 3000:
        return figure
    _, bottom, _, top = figure.bounds
    ground = [
        wire
        for wire in figure.wires
        if (span := np.ptp(wire, axis=0))[0] > 12
        and span[1] < 0.2 * span[0]
        and bow(wire) < 0.1 * span[0]
        and wire[:, 1].max() < bottom + 0.12 * (top - bottom)
    ]
    if sum(np.ptp(wire[:, 0]) for wire in ground) < 60:
        return figure
    return figure.without(grown(linework(ground), 0.2))


def with_holes(figure: Figure, kind: Kind, form: str, drawing: Drawing, hints: Hints) -> Figure:
    cells = [cell for cell in figure.cells if cell.area > 40]
    if not cells:
        return figure
    outline, holes = figure.area.boundary, []
    inner = [cell for cell in cells if cell.distance(outline) > 1]
    if "frame" in kind.traits:
        holes += [cell for cell in cells if _width(cell) > 7 and not _is_bar(cell, figure.area)]
    if "cords" in kind.traits:
        _, bottom, _, top = figure.area.bounds
        holes += [
            c
            for c in cells
            if c.bounds[3] < top - 0.1 * (top - bottom) and np.ptp(c.bounds[1::2]) > 0.33 * (top - bottom)
        ]
    if "spokes" in kind.traits:
        centre, radius = widest(figure.area)
        holes += [cell for cell in inner if _width(cell) > 7 and _is_sector(cell, shapely.Point(centre), radius)]
    if "ring" in kind.traits:
        rounder = [cell for cell in inner if roundness(filled(cell)) > 0.45 and _width(cell) > 4]
        rounder = [cell for cell in rounder if filled(cell).area < 1.15 * cell.area]
        rounder = [cell for cell in rounder if kind.symmetry != "side" or cell.area < 0.07 * figure.area.area]
        if not rounder and kind.form == "flat" and "blade" not in kind.traits:  # loops drawn with one line
            rounder = [cell for cell in cells if roundness(cell) > 0.7 and 400 < cell.area < 0.6 * figure.area.area]
        holes += [cell for cell in rounder if cell.area > 0.25 * rounder[0].area]
    if "knot" in kind.traits:
        wide = [cell for cell in cells if cell.area > max(250, 0.8 * cell.convex_hull.area) and _width(cell) > 11]
        holes += [cell for cell in wide if cell.area > 0.25 * wide[0].area]
    if "bail" in kind.traits:
        holes += _under_bail(figure, kind, cells)
    if form != "block" and (drawing.paint or not (kind.name or kind.traits & {"quadruped", "biped", "wings"})):
        # Not an eye, and with nothing drawn in it.
        face, ink = face_of(figure) or shapely.Polygon(), linework(figure.marks)
        blank = [c for c in inner if 150 < c.area < 0.45 * figure.area.area and not face.intersects(c)]
        blank = [cell for cell in blank if not cell.interiors and not grown(cell, -3).intersects(ink)]
        if hints.relief and not drawing.paint:
            blank = [cell for cell in blank if hints.surface(cell) < _MAYBE_HOLE]
        holes += (
            uncoloured(blank, drawing) if drawing.paint else [c for c in blank if _is_within_loop(c, outline, cells)]
        )
    if form != "block" and not kind.traits & {"open", "frame"}:
        doubtful = [cell for cell in cells[1:8] if _width(cell) > 12 and hints.surface(cell) < _HOLE]
        holes += [cell for cell in doubtful if not kind.traits & FACED or _outside(cell, figure.area) < 0.6]  # no limb
    return figure.pierced(holes)


def uncoloured(cells: list[shapely.Polygon], drawing: Drawing) -> list[Shape]:
    """In a figure that is coloured in, those where the paper shows."""
    bare = [region.polygon for region in drawing.regions if region.fill is None]
    if sum(region.area for region in bare) > 0.5 * sum(region.polygon.area for region in drawing.regions):
        return []
    middles = shapely.get_coordinates(shapely.point_on_surface(cells)) * (1, -1)
    return list(compress(cells, shapely.contains_xy(shapely.union_all(bare), *middles.T))) if bare and cells else []


def _is_within_loop(cell: shapely.Polygon, outline: Shape, cells: list[shapely.Polygon]) -> bool:
    """Most of the way round, only a band parts it from the outside, as in a handle or the bow of a key."""
    around = shapely.line_interpolate_point(cell.exterior, np.arange(24) / 24, normalized=True)
    gaps = np.sort(shapely.distance(outline, around))[:14]
    if sum(shapely.dwithin(other, around, 0.2).mean() > 0.5 for other in cells[:10] if other is not cell) < 1:
        return False
    return bool(_width(cell) > 7 and gaps[-1] < min(1.6 * _width(cell), 30) and np.ptp(gaps) < 4 + 0.4 * gaps[-1])


def _width(cell: Shape) -> float:
    """Of a strip, its width; of a disc, its radius."""
    return float(2 * cell.area / cell.length)


def _outside(cell: Shape, area: Shape) -> float:
    """The share of its edge that is the figure's outline."""
    return float(cell.boundary.intersection(grown(area.boundary, 0.2)).length / cell.length)


def _is_bar(cell: Shape, area: Shape) -> bool:
    """A rail drawn with two lines is long, and much on the outside. A handle or a horn's bell is small, and more so."""
    outside, slender = _outside(cell, area), roundness(cell) < 0.4 and _width(cell) < 26
    return bool(outside > 0.4 if slender else outside > 0.7 and cell.area < 0.22 * area.area)


def _is_sector(cell: Shape, centre: shapely.Point, radius: float) -> bool:
    return bool(not filled(cell).contains(centre) and cell.distance(centre) < 0.55 * radius)


def _is_arch(cell: Shape) -> bool:
    """Unlike the ellipse of a rim, it is tall or widest at its foot."""
    left, bottom, right, top = cell.bounds
    outline = shapely.get_coordinates(cell)
    foot = outline[[outline[:, 0].argmin(), outline[:, 0].argmax()], 1].mean()
    return bool(top - bottom > 0.5 * (right - left) or foot < bottom + 0.33 * (top - bottom))


def _under_bail(figure: Figure, kind: Kind, cells: list[shapely.Polygon]) -> list[Shape]:
    left, bottom, right, top = figure.area.bounds
    found = [
        cell
        for cell in cells
        if cell.bounds[3] > top - 0.13 * (top - bottom)
        and cell.centroid.y > bottom + 0.56 * (top - bottom)
        and abs(cell.centroid.x - (left + right) / 2) < 0.25 * (right - left)
        and cell.area > 0.75 * cell.convex_hull.area
        and cell.area < 0.6 * figure.area.area
        and np.ptp(cell.bounds[::2]) < (1.01 if kind.form == "turned" and _is_arch(cell) else 0.7) * (right - left)
    ]
    return found[:1]
