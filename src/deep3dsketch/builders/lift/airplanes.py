"""An airplane that is drawn from beside and above: its own fuselage, fin, wings and tailplane."""

import numpy as np
import shapely
from scipy import ndimage

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.lift.facades import Facade, lift_facade
from deep3dsketch.builders.lift.patches import SMALL, Patch
from deep3dsketch.builders.lift.profiles import (
    ROD,
    ends_at,
    extent,
    part_by_part,
    placed,
    share_in,
    slabs,
    surrounded,
    transposed,
    tube,
)
from deep3dsketch.builders.lift.scene import Plane, Remade, Scene, printable
from deep3dsketch.designs.airplane import AEROFOIL
from deep3dsketch.designs.primitives import both_sides, loft, moved
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.nearest import nearest
from deep3dsketch.geometry.polygons import Shape, filled, grown, opened, overlap, polygons, runs, smoothed

_BESIDE = 0.85  # the least sine of the azimuth
_LOWEST_VIEW = 0.25  # the sine of the elevation, below which a wing's plan does not show
_NEAR_ENOUGH = 0.88  # the agreement at which the design is what was drawn
_LEAST_INK = 14  # points that nothing else explains, for an engine or a propeller
_STATIONS = 41
_HUMP = 11  # of the stations: what stands out of the fuselage for less is a wing or a fin
_TAIL = 0.26  # of the length
_SPAN = np.array([0, 0.2, 0.4, 0.6, 0.75, 0.87, 0.95, 0.995])  # where a wing is measured
_DIHEDRALS = np.radians([-2, 3, 8, 13])
_LEAST_GAIN = -0.06  # the stock windows and the creases of the design's tail explain some ink by chance


def _window(patch: Patch, face: Shape, under: str) -> str | None:
    return "windows" if patch.form != "free" and patch.size.max() < 1.4 * SMALL and not under else None


CABIN_WINDOWS = Facade(("fuselage",), "round", ("windows",), _window, seams="none")


def lift_airplane(scene: Scene) -> Remade | None:
    x, y, z = scene.toward
    if abs(x) < _BESIDE * np.hypot(x, z) or y < _LOWEST_VIEW or len(scene.named(("wings",))) != 2:
        return None
    side, out = scene.plane("x"), np.array([x, y, 0]) / np.hypot(x, y)
    plane = side._replace(axes=np.array([side.axes[0], np.cross(out, side.axes[0]), out]))
    stock, figure = plane.outline(scene.named(("fuselage",))), scene.figure(plane)
    zone = grown(stock, 10)
    cells = [filled(cell) for cell in figure.cells[:12] if cell.area > 150 and share_in(zone, cell) > 0.55]
    if scene.agreement > _NEAR_ENOUGH or (sections := _sections(shapely.union_all(cells), stock)) is None:
        return None
    places, lows, highs = sections
    body = shapely.Polygon([*np.column_stack([places, lows]), *np.column_stack([places, highs])[::-1]])
    if overlap(body, stock) < 0.5:
        return None
    whole = surrounded(figure, 11)[0]
    tail, limbs = places[0 if side.axes[0, 2] > 0 else -1], dict[tuple[bool, bool], Shape]()
    for piece in polygons(opened(whole.difference(grown(body, 1)), 2), 120):
        if root := piece.intersection(grown(body, 8)).centroid:
            is_above = root.y > np.interp(root.x, places, (lows + highs) / 2)
            limbs.setdefault((abs(root.x - tail) < _TAIL * np.ptp(places), is_above), piece)  # the largest of each
    # The axis stays in the plane of symmetry.
    middles, radii = (lows + highs) / 2 / plane.axes[1, 1], (highs - lows) / 2
    level = float(np.median(middles - 0.2 * radii))
    if not (wings := _wings(scene, plane, limbs.get((False, False)), limbs.get((False, True)), level)):
        return None
    parts = [Part("fuselage", side.placed(tube(places, middles, radii)), "swept")]
    parts += [Part("wings", wing, "swept") for wing in wings]
    if fin := limbs.get((True, True)):
        fin = fin.union(grown(fin, 14, sharp=True).intersection(whole).intersection(grown(body, 1.5)))
        fin = smoothed(grown(grown(scene.carried(fin, plane, side), 3.5), -3), 2.5, 12)
        parts += placed(side, slabs("fin", fin, 3 * ROD, 1.2))
    if near := limbs.get((True, False)):
        level = float(np.interp(near.centroid.x, places, middles))
        parts += [Part("tailplane", wing, "swept") for wing in _wings(scene, plane, near, None, level)]
    remade = Scene(scene.seen, parts + _fittings(scene, Scene(scene.seen, parts)))
    if remade.agreement < scene.agreement + _LEAST_GAIN:
        return None
    windows = [part for found in lift_facade(remade, CABIN_WINDOWS) for part in found.build(parts[:1])]
    return Remade(part_by_part(scene.parts, [*remade.parts, *windows], "fuselage"), scene.seen.camera)


def _sections(drawn: Shape, stock: Shape) -> Floats | None:
    """(3, N): places along the fuselage, with its bottom and top at each."""
    left, low, right, high = stock.bounds
    drawn = grown(grown(drawn, 16), -15)  # across the root of a wing
    core = polygons(drawn.intersection(shapely.box(left - 30, low, right + 30, high)))
    if not core or extent(core[0])[0] < 0.8 * (right - left):
        return None
    places, middle = np.linspace(core[0].bounds[0] + 1, core[0].bounds[2] - 1, _STATIONS), (low + high) / 2
    rows, lows, highs = runs(transposed(drawn), places)
    shared = np.minimum(highs, high) - np.maximum(lows, low)
    own = [np.flatnonzero(rows == row)[shared[rows == row].argmax()] for row in range(_STATIONS)]
    reaches = np.pad([middle - lows[own], highs[own] - middle], ((0, 0), (8, 8)), constant_values=0.2 * (high - low))
    below, above = ndimage.gaussian_filter1d(ndimage.grey_opening(reaches, (1, _HUMP))[:, 8:-8], 1.0)
    middles, radii = ndimage.gaussian_filter1d(middle + (above - below) / 2, 2.0), ((above + below) / 2).clip(1.5 * ROD)
    radii[[0, -1]] = np.maximum(0.45 * radii[[0, -1]], ROD)
    return np.stack([places, middles - radii, middles + radii])[:, np.r_[0:4, 4 : _STATIONS - 4 : 2, -4:0]]


def _wings(scene: Scene, plane: Plane, near: Shape | None, far: Shape | None, level: float) -> list[Mesh]:
    """A pair with the mean plan of those that were drawn, raised so that those come out equally long."""
    largest = max(piece.area if piece else 0 for piece in (near, far))
    toward = np.sign(scene.toward[0])
    drawn = {way: piece for way, piece in ((toward, near), (-toward, far)) if piece and piece.area > 0.3 * largest}
    if not drawn:
        return []

    def wing_plane(way: float, dihedral: float) -> Plane:
        across, back = np.array([way * np.cos(dihedral), np.sin(dihedral), 0]), np.array([0, 0, -1.0])
        return Plane(np.array([across, back, np.cross(across, back)]), np.array([0, level * plane.unit, 0]), plane.unit)

    def plans(dihedral: float) -> list[Shape]:
        return [scene.carried(piece, plane, wing_plane(way, dihedral)) for way, piece in drawn.items()]

    dihedral = _DIHEDRALS[1]
    if len(drawn) == 2:
        dihedral = np.interp(0, [one.bounds[2] - other.bounds[2] for one, other in map(plans, _DIHEDRALS)], _DIHEDRALS)
    measured = []
    for plan in map(transposed, plans(dihedral)):
        spans = np.interp(_SPAN, (0, 1), (0.8 * plan.bounds[1] + 0.2 * plan.bounds[3], plan.bounds[3]))
        measured.append([spans, *ends_at(plan, spans)])
    spans, fronts, backs = np.average(measured, axis=0, weights=[spans[-1] ** -2 for spans, _, _ in measured])
    if not 0 < spans[0] < spans[-1] - 10:
        return []
    # Its middle follows one curve, and it only narrows. Its root carries on into the fuselage.
    middles, halves = np.polyval(np.polyfit(spans, (fronts + backs) / 2, 2), spans), (backs - fronts) / 2
    halves[:5] = np.polyval(np.polyfit(spans[:5], halves[:5], 1), spans[:5])
    halves = np.maximum.accumulate(halves[::-1])[::-1].clip(1.5 * ROD)
    root = middles[0] - 0.7 * spans[0] * np.polyfit(spans, middles, 1)[0]
    spans, middles, halves = np.c_[(-0.5, root, halves[0]), np.stack([spans, middles, halves])][..., None]
    along, up = (
        middles - halves * AEROFOIL[:, 0],
        np.maximum(0.11 * halves, max(1.8 * ROD, 0.026 * spans.max())) * AEROFOIL[:, 1],
    )
    wing = loft(np.stack(np.broadcast_arrays(spans, along, up), axis=2))
    return both_sides(wing_plane(1, dihedral).placed(wing))


def _fittings(stock: Scene, remade: Scene) -> list[Part]:
    """The design's engines, wheels and propeller, if they were drawn, moved to the new wings and nose."""
    ink = stock.seen.drawing.points[::2]
    ink = ink[~remade.explained(ink, 3)]
    lines = {name: stock.lines_of((name,)) for name in ("engines", "wheels", "propeller")}
    names = [name for name, points in lines.items() if len(points) and (nearest(ink, points)[0] < 8).sum() > _LEAST_INK]
    fuselages, wings = [scene.vertices(("fuselage",)) for scene in (remade, stock)], remade.vertices(("wings",))
    nose = np.subtract(*(points[points[:, 2] > points[:, 2].max() - 0.012].mean(axis=0) for points in fuselages))
    parts = []
    for part in stock.named(names):
        shift = nose * (part.name == "propeller")
        if part.name == "engines":
            x, y, z = part.mesh.vertices.mean(axis=0)
            ring = wings[np.abs(wings[:, 0] - x).argsort()[:16]]
            shift = np.array(
                [
                    0,
                    ring[:, 1].min() - y - 0.3 * np.ptp(part.mesh.vertices[:, 1]),
                    ring[:, 2].mean() + 0.3 * np.ptp(ring[:, 2]) - z,
                ]
            )
        parts.append(Part(part.name, moved(part.mesh, *shift), part.form))
    return printable(parts, remade.parts)
