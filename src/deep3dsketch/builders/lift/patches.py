"""Drawn areas as they were meant: rectangles and circles, of like sizes, in rows and columns."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from deep3dsketch.arrays import Floats
from deep3dsketch.builders.trace.tidying import squared, steadied
from deep3dsketch.designs.primitives import rounded
from deep3dsketch.geometry.polygons import Shape, overlap, polygons, rings

SMALL = 30.0  # a key or a knob: too small for the hand to have controlled its shape
_LEAST = 5.5  # leaves a top that can be printed
_ALIGNED = 4.0
_ANGLES = np.linspace(0, 2 * np.pi, 24, endpoint=False)
_CIRCLE = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])


class Patch(NamedTuple):
    centre: Floats
    size: Floats  # width and height
    form: str  # "oblong", "oval" or "free"
    corner: float = 0.0  # an oblong's radius
    free: Shape | None = None

    @property
    def polygon(self) -> shapely.Polygon:
        if self.form == "free":
            return self.free
        half = self.size / 2
        if self.form == "oval":
            return shapely.Polygon(self.centre + _CIRCLE[:: 1 + int(half.max() < 9)] * half)
        if self.corner:
            return shapely.Polygon(self.centre + rounded(half[0], half[1], self.corner, 4))
        return shapely.box(*(self.centre - half), *(self.centre + half))


def moments(shape: Shape) -> tuple[Floats, Floats]:
    """The centroid, and the covariance (2, 2) of the area about it."""
    centre = shapely.get_coordinates(shape.centroid)[0]
    points = np.concatenate([np.hstack([ring[:-1], ring[1:]]) for ring in rings(shape)]) - np.tile(centre, 2)
    here, there = points[:, :2], points[:, 2:]
    areas, both = here[:, 0] * there[:, 1] - here[:, 1] * there[:, 0], here + there
    return centre, sum((some.T * areas) @ some for some in (here, there, both)) / (12 * areas.sum())


def patch_of(area: shapely.Polygon, likeness: float, *, oval: bool = True, sharp: bool = False) -> Patch:
    """The oblong or oval with the area's moments, if it overlaps the area by `likeness`; else its tidied outline."""
    centre, covariance = moments(area)
    spread = np.sqrt(covariance.diagonal())
    oblong, ellipse = Patch(centre, 12**0.5 * spread, "oblong"), Patch(centre, 4 * spread, "oval")
    square, round_ = overlap(area, oblong.polygon), oval * overlap(area, ellipse.polygon)
    small = oblong.size.max() < SMALL
    if max(square, round_) < likeness and oblong.size.max() > 0.6 * SMALL and oblong.size.min() > _LEAST:
        return oblong._replace(form="free", free=tidied(area))
    even = spread.max() < (1.45 if small else 1.2) * spread.min()
    if round_ > square + (0.0 if even else 0.04) or (oval and even and oblong.size.max() < 8):
        return ellipse._replace(
            size=np.maximum(np.full(2, ellipse.size.prod() ** 0.5) if even else ellipse.size, _LEAST + 1)
        )
    gaps = shapely.distance(area, shapely.points(shapely.get_coordinates(oblong.polygon)[:4]))
    corner = float(np.sort(gaps)[1] * 3)
    if corner > (3 if small else 7) and oval and not sharp:  # the corners' absence has shrunk the moments
        return oblong._replace(
            size=np.maximum(oblong.size + 0.2 * corner**2 / oblong.size[::-1], _LEAST), corner=corner
        )
    return oblong._replace(size=np.maximum(oblong.size, _LEAST))


def tidied(shape: Shape, *, rigid: bool = True) -> Shape:
    """The largest piece, with its sides straight, level or smooth as they nearly are."""
    outer, *holes = squared(
        [steadied(_from_corner(ring), rigid=rigid) for ring in rings(polygons(shape)[0])], 1 if rigid else 0.3
    )
    if len(outer) < 4:
        return shape
    found = shapely.make_valid(shapely.Polygon(outer, [hole for hole in holes if len(hole) > 3]), method="structure")
    return next(iter(polygons(found)), shape)


def _from_corner(ring: Floats) -> Floats:
    """A line's ends stay as they are, so a ring had better end at a corner."""
    start = int(np.linalg.norm(ring - ring.mean(axis=0), axis=1).argmax())
    return np.concatenate([ring[start:-1], ring[: start + 1]])


def regular(patches: Sequence[Patch]) -> list[Patch]:
    """Small ones of a size are made alike and lined up by their middles; large ones line up by their edges."""
    found = list(patches)
    small = [i for i, patch in enumerate(found) if patch.form != "free" and patch.size.prod() < SMALL**2]
    left = set(small)
    while left:
        sizes = np.log([found[i].size for i in sorted(left)])
        alike = np.abs(sizes[:, None] - sizes).max(axis=2) < 0.42
        group = np.array(sorted(left))[alike[alike.sum(axis=1).argmax()]].tolist()
        left -= set(group)
        ovals = [i for i in group if found[i].form == "oval"]
        typical = ovals if 2 * len(ovals) > len(group) else [i for i in group if i not in ovals]
        size = np.median([found[i].size for i in typical], axis=0)
        corner = float(np.median([found[i].corner for i in typical]))
        centres = np.array([found[i].centre for i in group])
        centres = np.column_stack([snapped(centres[:, axis], max(0.45 * size[axis], 5)) for axis in range(2)])
        steps = np.abs(centres[:, None] - centres)
        for axis in range(2):  # neighbours must not run into one another
            beside = steps[..., axis][(steps[..., 1 - axis] < 1e-6) & (steps[..., axis] > _LEAST)]
            size = np.minimum(size, np.where((np.arange(2) == axis) | (typical is ovals), beside.min(initial=99), 99))
        for i, centre in zip(group, centres, strict=True):
            found[i] = Patch(centre, size, found[typical[0]].form, corner)
    large = [i for i, patch in enumerate(found) if patch.form == "oblong" and i not in small]
    if large:
        edges = np.array([(found[i].centre - found[i].size / 2, found[i].centre + found[i].size / 2) for i in large])
        for axis, side in np.ndindex(2, 2):
            edges[:, side, axis] = snapped(edges[:, side, axis], _ALIGNED)
        for i, (low, high) in zip(large, edges, strict=True):
            found[i] = found[i]._replace(centre=(low + high) / 2, size=np.maximum(high - low, _LEAST))
    return found


def snapped(values: Floats, gap: float) -> Floats:
    """Each run of values that are within `gap` of their neighbours takes its mean, unless it is a long drift."""
    order, result = np.argsort(values), np.array(values, dtype=float)
    for run in np.split(order, np.flatnonzero(np.diff(values[order]) > gap) + 1):
        if len(run) and np.ptp(values[run]) < 2.5 * gap:
            result[run] = values[run].mean()
    return result
