"""The back of a chair or a bench: its drawn outline, openings and bars, made symmetric."""

import numpy as np
import shapely
from scipy import ndimage

from deep3dsketch.arrays import Floats
from deep3dsketch.builders.lift.profiles import breadth, extent, fixed, placed, share_in, slabs, tidied_lines
from deep3dsketch.builders.lift.scene import Detail, Plane, Scene
from deep3dsketch.geometry.nearest import nearest
from deep3dsketch.geometry.polygons import Shape, filled, grown, linework, mirrored, overlap, polygons, roundness
from deep3dsketch.sketch.polylines import joined, resampled

_FACING = 0.5
_EXPLAINED = 0.88  # of the back's ink, and of its lines: the design's own back is then the drawn one
_SYMMETRIC = 0.85  # of the ink, that has a twin
_TWIN = 7.0
_BAR = 2.6  # half the width of a bar that was drawn as one line
_SHEARS = np.linspace(-0.3, 0.3, 7)


def lift_back(scene: Scene) -> list[Detail]:
    if not scene.named(("back",)):
        return []
    plane, thickness = _plane(scene)
    if abs(plane.axes[2] @ scene.toward) < _FACING:
        return []
    left, _, right, top = plane.outline(scene.named(("back",))).bounds
    stock, figure = shapely.box(left, 0, right, top), scene.figure(plane)
    zone = shapely.box(left - 24, -10, right + 24, top + 30)
    cells = [cell for cell in figure.cells if share_in(zone, cell) > 0.85 and share_in(stock, cell) > 0.35]
    cells = [cell for cell in cells if cell.centroid.y > 5]
    area = filled(grown(shapely.union_all(cells), 0.3))
    if not cells or overlap(area, stock) < 0.4 or len(cells) > 30:
        return []
    # The areas' own edges, and the posts that hold them up.
    edges = [edge for edge in figure.edges if shapely.contains_xy(area, *edge.T).all() and len(edge) > 1]
    posts = [edge for edge in figure.edges if _is_post(edge, area, stock)]
    ink = np.concatenate([resampled(edge, 3) for edge in edges + posts])
    above = scene.page(plane, ink[ink[:, 1] > 8])
    if min(scene.explained(above).mean(), scene.drawn(scene.lines_of(("back",))).mean()) > _EXPLAINED:
        return []
    if (found := _symmetric([*edges, *posts], ink)) is None:
        return []
    shape = _solid(found, panelled=_is_panelled(scene, plane, stock))
    if shape is None:
        return []
    half = shape.intersection(shapely.box(0, -999, 999, 999))
    shape = filled(grown(grown(half.union(mirrored(half, 0)), 1.2, sharp=True), -1.2, sharp=True), 25)
    if not (pieces := polygons(shape)) or pieces[0].area < 0.9 * shape.area:
        return []
    shape = _let_down(pieces[0], float(np.abs(scene.vertices(("seat",))[:, 0]).max()) / plane.unit)
    details = [fixed(("back",), ("back",), placed(plane, slabs("back", shape, thickness, 1.2)))]
    return details if scene.gain(details) > -0.01 else []


def _plane(scene: Scene) -> tuple[Plane, float]:
    """Through the design's back, leaning with it, and with its origin on the seat; and the back's thickness."""
    pieces = sorted(scene.named(("back",)), key=lambda part: -np.ptp(part.mesh.vertices[:, 1]))
    vertices, seat = pieces[0].mesh.vertices, scene.vertices(("seat",))
    slope, offset = np.polyfit(vertices[:, 1], vertices[:, 2], 1)
    thickness = float(np.clip(np.ptp(vertices[:, 2] - slope * vertices[:, 1]) / scene.seen.unit, 6, 12))
    up, height = np.array([0, 1, slope]) / np.hypot(1, slope), seat[:, 1].max()
    place = max(offset + slope * height, seat[:, 2].min() + 0.4 * thickness * scene.seen.unit)
    axes = np.array([(1, 0, 0), up, np.cross((1, 0, 0), up)])
    return Plane(axes, np.array([0, height, place]), scene.seen.unit), thickness


def _is_post(edge: Floats, area: Shape, stock: Shape) -> bool:
    left, _, right, _ = stock.bounds
    (across, up), middle = np.ptp(edge, axis=0), edge.mean(axis=0)
    return bool(
        up > max(8, 2.5 * across)
        and left - 8 < middle[0] < right + 8
        and edge[:, 1].min() > -14
        and not shapely.contains_xy(area, *middle)
        and shapely.dwithin(area, shapely.points(edge[[0, -1]]), 1).any()
    )


def _is_panelled(scene: Scene, plane: Plane, stock: Shape) -> bool:
    return bool(plane.outline(scene.named(("back",))).intersection(stock).area > 0.85 * stock.area)


def _symmetric(edges: list[Floats], ink: Floats) -> list[Floats] | None:
    """Sheared upright about the middle, and each point moved halfway to its twin. None if many have no twin."""
    ink = ink[:: -(-len(ink) // 300)]
    centre = (ink.min(axis=0) + ink.max(axis=0)) / 2

    def upright(points: Floats, lean: float, slant: float) -> Floats:
        return np.asarray((points - centre) @ [[1, -slant], [-lean, 1]])

    def mismatch(shear: tuple[float, float]) -> float:
        points = upright(ink, *shear)
        points[:, 0] -= (points[:, 0].min() + points[:, 0].max()) / 2
        return float(nearest(points[::3], points * (-1, 1))[0].clip(max=2 * _TWIN).mean() + np.abs(shear).sum())

    lean, slant = min(((lean, slant) for lean in _SHEARS / 1.5 for slant in _SHEARS), key=mismatch)
    lines = [resampled(upright(edge, lean, slant), 1.5) for edge in edges]
    points = np.concatenate(lines)
    points += np.array([-(points[:, 0].min() + points[:, 0].max()) / 2, centre[1]])
    twins = points[:: -(-len(points) // 2000)] * (-1, 1)
    distances, index = nearest(points, twins)
    if (distances[points[:, 1] > 8] < _TWIN).mean() < _SYMMETRIC:
        return None
    # As a smooth field, so that lines which meet still do.
    moves = (twins[index] - points) * (distances < 2 * _TWIN)[:, None] / 2
    cells = ((points - points.min(axis=0)) // 5).astype(int)
    sums = np.zeros((*(cells.max(axis=0) + 1), 3))
    np.add.at(sums, tuple(cells.T), np.column_stack([moves, np.ones(len(moves))]))
    sums = ndimage.gaussian_filter(sums, (2, 2, 0))[tuple(cells.T)]
    lines = np.split((points + sums[:, :2] / sums[:, 2:]).round(3), np.cumsum([len(line) for line in lines])[:-1])
    return tidied_lines(joined([line for line in lines if len(line) > 1]))


def _solid(lines: list[Floats], *, panelled: bool) -> Shape | None:
    """The lines as bars, and the areas between them that are wood and not air."""
    width, height = extent(linework(lines))
    # A short, slanted line belongs to an arm or a cushion in front of the back.
    rim = filled(grown(linework(lines), 1)).boundary
    lines = [line for line in lines if _is_bar(line, width) or shapely.dwithin(rim, shapely.points(line), 2.5).all()]
    bars = grown(linework(lines), _BAR, sharp=True).intersection(grown(linework(lines), 1.45 * _BAR))
    cells = [grown(cell, _BAR + 0.2, sharp=True) for cell in polygons(filled(bars).difference(bars), 20)]
    if not cells:
        return None
    pierced = [cell for cell in cells if filled(cell).area > cell.area + 40]
    cells = [cell for cell in cells if not any(filled(ring).covers(cell) for ring in pierced)]
    widest = max(map(breadth, cells), default=0)
    wood = [cell for cell in cells if breadth(cell) < min(0.15 * width, 0.62 * widest) and roundness(cell) < 0.5]
    framed = sum(cell.length for cell in wood) > 2 * height
    if not pierced and cells[0].area > 0.6 * filled(bars).area and (panelled or not framed):
        wood = cells if panelled or cells[0].area > 0.75 * filled(bars).area else [*wood, cells[0]]
    above = shapely.Polygon()
    for cell in sorted(cells, key=lambda cell: -cell.centroid.y):  # slats and gaps take turns, from the top
        across, up = extent(cell)
        level = across > 0.6 * width and up < 0.6 * height and cell.area > 0.7 * across * up
        if level and (panelled or above.intersection(grown(cell, 1)).area < 0.4 * across):
            wood.append(above := cell)
    return shapely.union_all([bars, *pierced, *wood]).intersection(shapely.box(-999, -3, 999, 999))


def _is_bar(line: Floats, width: float) -> bool:
    across, up = np.ptp(line, axis=0)
    return bool(max(across, up) > 0.4 * width or min(across, up) < 0.2 * max(across, up) or (line[0] == line[-1]).all())


def _let_down(shape: Shape, half: float) -> Shape:
    """With its lowest parts led down into the seat, which is 2 * `half` wide."""
    low = shape.bounds[1]
    feet = shape.intersection(shapely.box(1 - half, low, half - 1, low + 6))
    spans = [foot.bounds[::2] for foot in polygons(feet)]
    if low > 10:  # it floats: two posts, in place of a wall
        spans = [(x - 2 * _BAR, x + 2 * _BAR) for x in np.array([-0.6, 0.6]) * min(extent(shape)[0] / 2, half)]
        low = shape.intersection(shapely.box(spans[1][0], -999, spans[1][1], 999)).bounds[1]
    return shapely.union_all([shape, *(shapely.box(start, -3.2, end, low + 5) for start, end in spans)])
