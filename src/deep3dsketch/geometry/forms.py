"""Solids from plane shapes and lines: inflated, extruded, turned and swept.

Shapes lie in the plane z = 0, and are about 256 across: the spacing of the corners is fixed to suit that.
"""

from collections.abc import Callable, Sequence

import manifold3d
import numpy as np
import shapely
from scipy.spatial import KDTree

from deep3dsketch.arrays import Complexes, Floats
from deep3dsketch.geometry.engraving import Engraving
from deep3dsketch.geometry.frame import Mesh, wound_outward
from deep3dsketch.geometry.polygons import Shape, grown, linework, rings, smoothed
from deep3dsketch.geometry.solids import to_mesh, to_section
from deep3dsketch.geometry.triangulation import Sheet, triangulate

type Swelling = Callable[[Floats], Floats] | None

RIM = 1.5  # half the least thickness
_SPACING = 7.0
_RINGS = 1.0, 3.4, 7.5  # distances from the outline, closer where an inflated surface is steep
_PLAIN = Engraving()


def inflate(
    shape: Shape,
    depth: float = 1.0,
    front: Engraving = _PLAIN,
    back: Engraving = _PLAIN,
    *,
    seams: Sequence[Floats] = (),
    pointed: bool = False,
    blur: float = 1.5,
    swelling: Swelling = None,
) -> Mesh:
    """A disc becomes a ball and a strip a tube, times `depth`: the root of Poisson's equation, as in Monster Mash.

    Lobes swell between the `seams`, which are among the lines. `pointed` gives a lens, not a ball.
    `swelling` gives a further factor (N,) on the depth at points (N, 2). The back's marks are among the front's.
    """
    shape = smoothed(shape, blur, _SPACING)
    sheet = _sheet(shape, front, _inner_points(shape))
    swell = sheet.poisson()
    whole = np.sqrt(3.3 * swell)
    depths = depth * swelling(sheet.points) if swelling else depth
    if pointed:
        whole = whole**2 / max(whole.max(), 1e-9)

    def height(marks: Engraving) -> Floats:
        own = [seam for seam in seams if any(seam is line for line in marks.lines)]
        if not own:
            return np.asarray(np.hypot(depths * whole, RIM))
        pinned = shapely.dwithin(_prepared(linework(own)), shapely.points(sheet.points), 0.05)
        return np.asarray(np.hypot(depths * (0.8 * whole + 0.33 * np.sqrt(3.3 * sheet.poisson(pinned))), RIM))

    near = height(front)
    return _engraved(sheet, near, near if back is front else height(back), front, back)


def extrude(
    shape: Shape, thickness: float, front: Engraving = _PLAIN, back: Engraving = _PLAIN, *, bevel: float = 0.0
) -> Mesh:
    """A slab with straight walls, whose edges are chamfered at 45°."""
    bevel = min(bevel, thickness / 2 - RIM)
    if bevel < 0.3:
        sheet = _sheet(shape, front)
        heights = np.full(len(sheet.points), thickness / 2)
    else:
        shoulder = grown(shape, -bevel, sharp=True).difference(grown(front.area, 0.2))
        sheet = _sheet(shape, front, lines=rings(shoulder))
        heights = thickness / 2 - bevel * sheet.on_rim
    return _engraved(sheet, heights, heights, front, back)


def turn(profile: Shape, sides: int = 48) -> Mesh:
    """The half of the profile at x ≥ 0, revolved about the y axis."""
    solid = manifold3d.Manifold.revolve(to_section(profile), sides)
    return to_mesh(solid.rotate((-90, 0, 0)))


def sweep(line: Floats, radius: float, sides: int = 8) -> Mesh:
    """A tube with round ends along a line (N, 2), which must not bend more tightly than the radius.

    A third column lifts the line out of the plane.
    """
    line, lifts = line[:, :2], line[:, 2] if line.shape[1] > 2 else np.zeros(len(line))
    steps = np.diff(line, axis=0)
    steps /= np.linalg.norm(steps, axis=1, keepdims=True)
    ahead = np.concatenate([steps[:1], steps[:-1] + steps[1:], steps[-1:]])
    ahead /= np.linalg.norm(ahead, axis=1, keepdims=True).clip(1e-9)
    centres = np.concatenate([line[:1] - 0.7 * radius * ahead[0], line, line[-1:] + 0.7 * radius * ahead[-1]])
    radii = radius * np.pad(np.ones(len(line)), 1, constant_values=0.7)[:, None, None]
    left = np.pad(ahead[:, ::-1] * (-1, 1), ((1, 1), (0, 1)), mode="edge") * (1, 1, 0)
    angles = (np.arange(sides)[:, None] + 0.5) * 2 * np.pi / sides
    hoops = np.pad(centres, ((0, 0), (0, 1)))[:, None] + radii * (
        np.cos(angles) * left[:, None] + np.sin(angles) * (0, 0, 1)
    )
    tips = np.pad([line[0] - radius * ahead[0], line[-1] + radius * ahead[-1]], ((0, 0), (0, 1)))
    index = np.arange(len(centres) * sides).reshape(-1, sides)
    beside, first, last = np.roll(index, -1, axis=1), np.full(sides, index.size), np.full(sides, index.size + 1)
    faces = [
        np.stack([index[:-1], beside[:-1], beside[1:]], axis=-1),
        np.stack([index[:-1], beside[1:], index[1:]], axis=-1),
        np.stack([first, beside[0], index[0]], axis=-1),
        np.stack([last, index[-1], beside[-1]], axis=-1),
    ]
    vertices = np.concatenate([hoops.reshape(-1, 3), tips])
    vertices[:, 2] += np.append(np.pad(lifts, 1, mode="edge").repeat(sides), lifts[[0, -1]])
    return wound_outward(Mesh(vertices, np.concatenate([some.reshape(-1, 3) for some in faces])))


def _sheet(shape: Shape, marks: Engraving, points: Floats | None = None, lines: Sequence[Floats] = ()) -> Sheet:
    if points is not None and marks.lines:
        points = points[~shapely.dwithin(marks.area, shapely.points(points), 0.9)]
    every = marks.points if points is None else np.concatenate([points, marks.points])
    return triangulate(shape, [*marks.edges, *lines], every)


def _engraved(sheet: Sheet, near: Floats, far: Floats, front: Engraving, back: Engraving) -> Mesh:
    cuts = front.heights(sheet.points)
    far_cuts = cuts if back is front else back.heights(sheet.points)
    return sheet.solid(np.maximum(near + cuts, RIM), -np.maximum(far + far_cuts, RIM))


def _prepared(shape: Shape) -> Shape:
    shapely.prepare(shape)
    return shape


def _inner_points(shape: Shape) -> Floats:
    """Rings that follow the outline, the medial axis of thin parts, and a hexagonal grid over the rest."""
    outlines = [ring[:-1] @ (1, 1j) for ring in rings(shape)]
    corners = np.concatenate(outlines)
    inward = 1j * np.concatenate([np.roll(ring, -1) - np.roll(ring, 1) for ring in outlines])
    inward /= np.abs(inward).clip(1e-9)
    # The largest circle that touches the outline at each corner.
    dense = shapely.get_coordinates(shape.segmentize(2.4)) @ (1, 1j)
    chords = (dense[None] - corners[:, None]) * np.conj(inward)[:, None]
    room = 0.5 / (chords.real / (chords.real**2 + chords.imag**2 + 1e-6)).max(axis=1).clip(1e-3)
    layers = [((corners + inward * room.clip(0, 20))[(room < 13) & (room > 1)], 1.5)]
    layers += [((corners + inward * step)[room > 1.3 * step + 0.6], 0.55 * step + 0.5) for step in _RINGS]
    left, bottom, right, top = shape.bounds
    columns, rows = np.meshgrid(np.arange(left, right, 8.5), np.arange(bottom, top, 7.4))
    grid = (columns + 4.25 * (np.arange(len(rows))[:, None] % 2) + 1j * rows).ravel()
    grid = grid[shapely.contains_xy(_prepared(shape), grid.real, grid.imag)]
    layers.append((grid[KDTree(_pairs(corners)).query(_pairs(grid))[0] > 12.5], 0))
    return np.concatenate([_thinned(_pairs(points), gap) for points, gap in layers])


def _pairs(points: Complexes) -> Floats:
    return np.stack([points.real, points.imag], axis=1)


def _thinned(points: Floats, gap: float) -> Floats:
    kept = np.ones(len(points), dtype=bool)
    for one, other in sorted(KDTree(points).query_pairs(gap)):
        kept[other] &= not kept[one]
    return points[kept]
