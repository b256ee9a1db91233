"""Which of a figure is the thing itself: not its holes, its smoke or the ground that it stands on."""

from collections.abc import Callable

import numpy as np
import shapely

from deep3dsketch.builders.trace.figure import Figure
from deep3dsketch.builders.trace.tidying import bow
from deep3dsketch.geometry.polygons import Shape, filled, grown, linework, polygons, roundness, widest
from deep3dsketch.kinds import Kind

_TOUCHING = 5.0  # pieces this close are one


def without_scenery(figure: Figure, kind: Kind) -> Figure:
    """Loose pieces stay only if they are large, or closed and near."""
    if "stands" in kind.traits:
        figure = _without_ground(figure)
    reach = grown(shapely.GeometryCollection([figure.area, linework(figure.wires)]).simplify(1), _TOUCHING / 2)
    pieces = polygons(filled(reach))
    if len(pieces) < 2 or "rays" in kind.traits:
        return figure
    main, scenery = pieces[0], []
    for piece in pieces[1:]:
        share, gap = piece.area / main.area, piece.distance(main)
        solid = figure.area.intersection(piece).area > 0.25 * piece.area
        if "smoke" in kind.traits and piece.bounds[1] > main.centroid.y:
            wanted = solid and share > 0.3 and gap < 10
        else:
            wanted = share > 0.4 or (solid and gap < 8 + 150 * share) or (gap < 8 and "smoke" not in kind.traits)
        if not wanted:
            scenery.append(piece)
    return figure.without(shapely.MultiPolygon(scenery)) if scenery else figure


def _without_ground(figure: Figure) -> Figure:
    if not figure.cells or figure.area.area < 3000:
        return figure
    _, bottom, _, top = figure.bounds
    ground = [
        wire
        for wire in figure.wires
        if (span := np.ptp(wire, axis=0))[0] > 35
        and span[1] < 0.2 * span[0]
        and bow(wire) < 0.1 * span[0]
        and wire[:, 1].max() < bottom + 0.12 * (top - bottom)
    ]
    if sum(np.ptp(wire[:, 0]) for wire in ground) < 70:
        return figure
    return figure.without(grown(linework(ground), 0.2))


def with_holes(figure: Figure, kind: Kind, occupancy: Callable[[Shape], float] | None) -> Figure:
    """`occupancy` gives the probability that an area is surface."""
    cells = [cell for cell in figure.cells if cell.area > 40]
    if not cells:
        return figure
    outline, holes = figure.area.boundary, []
    inner = [cell for cell in cells if cell.distance(outline) > 1]
    if "frame" in kind.traits:
        holes += [cell for cell in cells if _width(cell) > 7]
    if "spokes" in kind.traits:
        centre, radius = widest(figure.area)
        holes += [cell for cell in inner if _width(cell) > 7 and _is_sector(cell, shapely.Point(centre), radius)]
    if "ring" in kind.traits:
        rounder = [cell for cell in inner if roundness(filled(cell)) > 0.45 and _width(cell) > 4]
        rounder = [cell for cell in rounder if filled(cell).area < 1.15 * cell.area]
        holes += [cell for cell in rounder if cell.area > 0.3 * rounder[0].area]
    if "bail" in kind.traits:
        holes += _under_bail(figure, kind, cells)
    if occupancy:
        holes += [cell for cell in cells if cell.area < 0.5 * figure.area.area and occupancy(cell) < 0.25]
    return figure.pierced(holes)


def _width(cell: Shape) -> float:
    """Of a strip, its width; of a disc, its radius."""
    return float(2 * cell.area / cell.length)


def _is_sector(cell: Shape, centre: shapely.Point, radius: float) -> bool:
    return bool(not filled(cell).contains(centre) and cell.distance(centre) < 0.55 * radius)


def _under_bail(figure: Figure, kind: Kind, cells: list[shapely.Polygon]) -> list[Shape]:
    left, bottom, right, top = figure.area.bounds
    found = [
        cell
        for cell in cells
        if cell.bounds[3] > top - 0.13 * (top - bottom)
        and cell.centroid.y > bottom + 0.6 * (top - bottom)
        and abs(cell.centroid.x - (left + right) / 2) < 0.25 * (right - left)
        and cell.area > 0.75 * cell.convex_hull.area
        and cell.area < 0.5 * figure.area.area
        and np.ptp(cell.bounds[::2]) < (0.9 if kind.form == "turned" else 0.7) * (right - left)
    ]
    return found[:1]
