"""What the lifters share: the drawn areas in a plane, and the slabs and rods that are made of them."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

import numpy as np
import shapely
from scipy import ndimage

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.lift.scene import Detail, Plane, named
from deep3dsketch.builders.trace.closing import closed
from deep3dsketch.builders.trace.figure import Figure
from deep3dsketch.builders.trace.hints import Hints
from deep3dsketch.builders.trace.shaping import wire_parts
from deep3dsketch.builders.trace.tidying import between_corners, bow, squared, steadied
from deep3dsketch.designs.primitives import circle, loft
from deep3dsketch.geometry.forms import extrude, sweep
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.nearest import nearest
from deep3dsketch.geometry.polygons import Shape, filled, grown, linework, mirrored, polygons, rings, runs, smoothed
from deep3dsketch.geometry.triangulation import triangulate
from deep3dsketch.kinds import Kind
from deep3dsketch.sketch.polylines import joined, resampled

ROD = 2.0  # the radius of a part that was drawn as one line: the least that prints


def enclosed(figure: Figure, expected: Shape, least: float = 0.62) -> Figure:
    """If it encloses less than `least` of what is expected, gaping outlines are closed."""
    covered = figure.cells and share_in(figure.area, expected) > least
    return figure if covered else closed(figure, Kind("design"), "block", Hints())


def surrounded(figure: Figure, gap: float) -> tuple[Shape, list[Shape]]:
    """The largest outline that the ink surrounds but for gaps this wide, or an empty one; and the areas in the ink."""
    ink = grown(linework(figure.edges).simplify(0.7), gap / 2)
    whole = filled(ink)
    outline = next(iter(polygons(grown(whole, -gap / 2 - 0.5))), shapely.Polygon())
    return outline, [grown(filled(area), gap / 2) for area in polygons(whole.difference(ink), 12)]


def breadth(shape: Shape) -> float:
    """Of a strip, its width; of a disc, its radius."""
    return float(2 * shape.area / shape.length)


def extent(shape: Shape) -> Floats:
    """Width and height."""
    return np.asarray(np.subtract(shape.bounds[2:], shape.bounds[:2]))


def transposed(shape: Shape) -> Shape:
    """With x and y swapped, so that its rows are the shape's columns."""
    return shapely.transform(shape, lambda points: points[:, ::-1])


def share_in(zone: Shape, shape: Shape) -> float:
    return float(shape.intersection(zone).area / shape.area)


def halfway(one: Shape, other: Shape) -> Shape:
    """The mean of two like outlines: each point of the first, moved half of the way to the second."""
    here, there = (resampled(rings(shape)[0], 2.0) for shape in (one, other))
    moves = ndimage.gaussian_filter1d(there[nearest(here, there)[1]] - here, 2.0, axis=0, mode="wrap")
    return next(iter(polygons(shapely.make_valid(shapely.Polygon(here + moves / 2), method="structure"))), one)


def symmetric(shape: Shape) -> Shape:
    """A smooth outline about x = 0, halfway between the shape and its mirror image."""
    shape = shapely.affinity.translate(shape, -sum(shape.bounds[::2]) / 2)
    half = smoothed(halfway(shape, mirrored(shape, 0)), 3, 16).intersection(shapely.box(0, -9999, 9999, 9999))
    return polygons(half.union(mirrored(half, 0)))[0]


def dividers(lines: Sequence[Floats], zone: Shape, blur: float) -> list[float]:
    """Where upright strokes cross most of a box. They may stray sideways by about `blur`."""
    left, low, right, high = zone.bounds
    lines = [line for line in lines if np.hypot(*(line[0] - line[-1])) > 7] or lines  # no button, and no dot
    steps = np.concatenate([np.stack([line[:-1], line[1:]], axis=1) for line in map(resampled, lines)])
    (x, y), (across, up) = steps.mean(axis=1).T, np.abs(steps[:, 1] - steps[:, 0]).T
    steep = (up > across) & (low < y) & (y < high)
    places = np.arange(left, right)
    shares = np.exp(-0.5 * ((places[:, None] - x[steep]) / blur) ** 4) @ up[steep] / (high - low)
    found = ndimage.find_objects(ndimage.label(shares > 0.45)[0])
    return [float(np.average(places[span], weights=shares[span])) for (span,) in found]


def padded(shape: Shape, span: tuple[float, float], radius: float) -> list[Mesh]:
    """Each piece of a shape, extruded over a span of z, with its edges rounded like a cushion's."""
    (back, front), meshes = span, []
    radius = min(radius, 0.4 * (front - back))
    for piece in polygons(shape.simplify(0.25), 10):
        sheet = triangulate(piece, [ring for share in (0.3, 1) for ring in rings(grown(piece, -share * radius))])
        inward = shapely.distance(piece.boundary, shapely.points(sheet.points)).clip(max=radius)
        drops = radius - np.sqrt(inward * (2 * radius - inward)) * ~sheet.on_rim
        meshes.append(sheet.solid(front - drops, back + drops))
    return meshes


def straight_runs(edges: Sequence[Floats], least: int) -> list[Floats]:
    """The stretches of the strokes that are nearly straight, and at least this long. Their points are a unit apart."""
    runs = [run for line in joined(edges) for run in between_corners(line)]
    return [run for run in runs if len(run) >= least and bow(run) <= 2 + 0.04 * len(run)]


def tidied_lines(lines: Sequence[Floats]) -> list[Floats]:
    return squared([steadied(line, rigid=True) for line in lines]) if lines else []


def turned_profile(profile: Floats, least: float, *, rigid: bool = False) -> Floats:
    """Places and radii (N, 2): straight where they nearly are, with rising places, and radii of at least `least`."""
    (line,) = squared([steadied(profile, rigid=rigid)], slack=0.4)
    line = shapely.get_coordinates(shapely.LineString(line).simplify(0.7))
    line[:, 0] = np.maximum.accumulate(line[:, 0]) + 0.02 * np.arange(len(line))
    return np.asarray(line.clip((-np.inf, least)))


def slabs(name: str, shape: Shape, thickness: float, bevel: float = 0.0, out: float = 0.0) -> list[Part]:
    """Each piece of a shape, extruded to either side of the plane, or of one that is this far `out`."""
    meshes = [extrude(piece.simplify(0.15), thickness, bevel=bevel) for piece in polygons(shape, 10)]
    return [Part(name, Mesh(vertices + np.array([0, 0, out]), faces), "extruded") for vertices, faces in meshes]


def column(name: str, shape: Shape, depth: float) -> Part:
    """Upright, with this convex outline, and elliptical in section: `depth` times as deep as it is wide."""
    _, low, _, high = shape.bounds
    inset = min(0.12 * (high - low), 4)
    heights = np.linspace(low + inset, high - inset, 5)
    lefts, rights = ends_at(shape.convex_hull, heights)  # the shape may be in pieces
    section = circle(20) * ((rights - lefts) / 2)[:, None, None] * (1, depth)
    heights[[0, -1]] = low, high
    up = np.broadcast_to(heights[:, None], section.shape[:2])
    return Part(
        name, loft(np.stack([section[..., 0] + (lefts + rights)[:, None] / 2, up, section[..., 1]], 2)), "turned"
    )


def tube(places: Floats, middles: Floats, radii: Floats) -> Mesh:
    """Along x, and round in section."""
    up, out = (circle(20) * radii[:, None, None]).transpose(2, 0, 1)
    return loft(np.stack(np.broadcast_arrays(places[:, None], up + middles[:, None], out), axis=2))


def ends_at(shape: Shape, heights: Floats, about: float | None = None) -> Floats:
    """(2, N): a shape's left and right at each height, or NaN. Of the run that is `about` a place, if one is given."""
    rows, lefts, rights = runs(shape, heights)
    if about is not None:
        across = (lefts < about) & (about < rights)
        rows, lefts, rights = rows[across], lefts[across], rights[across]
    ends = np.full((2, len(heights)), np.nan)
    np.fmin.at(ends[0], rows, lefts)
    np.fmax.at(ends[1], rows, rights)
    return ends


def rods(name: str, lines: Sequence[Floats], held_by: Shape, radius: float = ROD) -> list[Part]:
    return wire_parts(tidied_lines(lines), held_by, radius, name, overshoot=12)


def attached(pieces: Sequence[Shape], root: Shape, gap: float) -> list[int]:
    """The indices of the pieces that hang together with the root."""
    shapes = np.array([root, *pieces], dtype=object)
    pairs, reached = shapely.STRtree(shapes).query(shapes, "dwithin", gap), np.arange(len(shapes)) == 0
    while not reached[more := pairs[1, reached[pairs[0]]]].all():
        reached[more] = True
    return np.flatnonzero(reached[1:]).tolist()


def ties(name: str, pieces: Sequence[Shape], root: Shape) -> list[Part]:
    """Rods across the gaps that the hand left between the root and the pieces that hang from it."""
    parts, left = [], list(pieces)
    while left:
        piece = left.pop(int(shapely.distance(root, left).argmin()))
        start, end = shapely.get_coordinates(shapely.shortest_line(piece, root))
        if (gap := np.hypot(*(end - start))) > 0.1:
            further = (end - start) * 2 * ROD / gap
            parts.append(Part(name, sweep(np.array([start - further, end + further]), ROD + 0.1), "swept"))
        root = shapely.union(root, piece)
    return parts


def placed(plane: Plane, parts: Iterable[Part]) -> list[Part]:
    return [replace(part, mesh=plane.placed(part.mesh)) for part in parts]


def fixed(replaces: Collection[str], anchors: Collection[str], parts: Sequence[Part]) -> Detail:
    """A detail that follows its anchors as a whole, and not their surface."""
    return Detail(replaces, anchors, lambda _: list(parts))


def part_by_part(stock: Sequence[Part], drawn: Sequence[Part], anchor: str) -> list[Detail]:
    """All the design's parts replaced. Each drawn one follows its namesake, or else the `anchor`."""
    names = {part.name for part in stock}
    every = sorted(names | {part.name for part in drawn})
    return [fixed((name,), (name if name in names else anchor,), named(drawn, (name,))) for name in every]
