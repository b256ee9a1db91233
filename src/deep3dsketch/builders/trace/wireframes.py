"""Recognising a box, a house or a tent that is drawn from a corner, by fitting its visible edges to the lines."""

from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple

import numpy as np
import shapely

from deep3dsketch.arrays import Complexes, Floats, Ints
from deep3dsketch.builders.trace.figure import Figure
from deep3dsketch.builders.trace.nearness import Nearness
from deep3dsketch.geometry.polygons import Shape, filled, opened, overlap, polygons, rings, widest

_SHARES = np.linspace(0.12, 0.93, 10)  # of the drawn width, that the front may take at the start
_STEPS = 12
_STIFFNESS = 0.25  # how firmly the corners are held to a parallel projection
_ALONG = np.linspace(0.06, 0.94, 10)  # where each edge is compared with the lines
_NEAR = 8.0
_LEAST_EDGE, _LEAST_FIT, SURE_FIT = 0.3, 0.6, 0.77


@dataclass(frozen=True)
class Wireframe:
    """What shows of a solid whose front is on the left. A corner is a sum of its width, height, depth and gable."""

    corners: tuple[tuple[float, float, float, float], ...]
    faces: dict[str, tuple[int, ...]]  # anticlockwise

    @cached_property
    def basis(self) -> Floats:
        return np.array([(*corner, 1.0) for corner in self.corners])

    @cached_property
    def _sides(self) -> list[tuple[int, int]]:
        return [side for face in self.faces.values() for side in zip(face, (*face[1:], face[0]), strict=True)]

    @cached_property
    def edges(self) -> Ints:
        return np.array(sorted({(min(side), max(side)) for side in self._sides}))

    @cached_property
    def outline(self) -> Ints:
        return np.array([side for side in self._sides if side[::-1] not in self._sides])


_WALLS = (0, 0, 0, 0), (1, 0, 0, 0), (1, 1, 0, 0), (0, 1, 0, 0), (1, 0, 1, 0), (1, 1, 1, 0)
_FRONT, _SIDE = (0, 1, 2, 3), (1, 4, 5, 2)
BOX = Wireframe((*_WALLS, (0, 1, 1, 0)), {"front": _FRONT, "side": _SIDE, "top": (3, 2, 5, 6)})
BOX_AT_EYE_LEVEL = Wireframe(_WALLS, {"front": _FRONT, "side": _SIDE})
HOUSE = Wireframe(
    (*_WALLS, (0.5, 1, 0, 1), (0.5, 1, 1, 1)), {"front": (0, 1, 2, 6, 3), "side": _SIDE, "roof": (2, 5, 7, 6)}
)
TENT = Wireframe(
    ((0, 0, 0, 0), (1, 0, 0, 0), (0.5, 0, 0, 1), (1, 0, 1, 0), (0.5, 0, 1, 1)),
    {"front": (0, 1, 2), "roof": (1, 3, 4, 2)},
)


class Fitted(NamedTuple):
    frame: Wireframe
    corners: Complexes  # (N,) as drawn
    fit: float

    @property
    def axes(self) -> Complexes:
        """(4,) the width, height, depth and gable, as drawn."""
        return np.asarray(np.linalg.pinv(self.frame.basis) @ self.corners)[:4]

    def face(self, name: str) -> Shape:
        corners = self.corners[list(self.frame.faces[name])]
        return shapely.Polygon(np.column_stack([corners.real, corners.imag])).buffer(0)


def find_wireframe(figure: Figure, frames: list[Wireframe]) -> Fitted | None:
    """The best of these whose every edge was drawn, and which has the figure's outline."""
    if not frames:
        return None
    whole = filled(figure.area)
    masses = polygons(opened(whole, 0.3 * widest(whole)[1], sharp=True).intersection(whole), 2000)
    if not masses or masses[0].area < 0.8 * masses[0].convex_hull.area or masses[0].bounds[1] > whole.bounds[1] + 35:
        return None
    outline = shapely.line_interpolate_point(masses[0].exterior, np.arange(48) / 48, normalized=True)
    ink = Nearness([*figure.edges, *rings(whole)])
    found = [_fitted(frame, ink, shapely.get_coordinates(outline) @ (1, 1j)) for frame in frames]
    # Two faces side by side are easily found by chance.
    found = [one for one in found if one.fit > (SURE_FIT if one.frame is BOX_AT_EYE_LEVEL else _LEAST_FIT)]
    # So is a box, among the lines within a rectangle.
    oblong = masses[0].oriented_envelope
    oblong = shapely.affinity.scale(oblong, *[np.sqrt(masses[0].area / oblong.area)] * 2)
    found = [one for one in found if one.fit > SURE_FIT or overlap(oblong, masses[0]) < 0.9]
    return max(found, key=lambda one: one.fit, default=None)


def _fitted(frame: Wireframe, ink: Nearness, outline: Complexes) -> Fitted:
    """Iterated closest points, both ways, from the best of many starts."""
    count, eye = len(frame.corners), np.eye(len(frame.corners))
    samples = (eye[frame.edges[:, :1]] * (1 - _ALONG[:, None]) + eye[frame.edges[:, 1:]] * _ALONG[:, None]).reshape(
        -1, count
    )
    starts = _starts(frame, outline)
    places = starts @ samples.T
    rough = (_alignment(frame, starts, ink, places) / (1 + (ink.distances(places) / 12) ** 2)).mean(axis=1)
    rough -= np.abs(np.matvec(_feet(frame, starts, outline[::4]), starts) - outline[::4]).clip(max=30).mean(axis=1) / 40
    groups = rough.reshape(2 * len(_SHARES), -1)
    corners = starts.reshape(*groups.shape, count)[np.arange(len(groups)), groups.argmax(axis=1)]
    corners = corners[np.argsort(-groups.max(axis=1))[:12]]
    unbent = eye - frame.basis @ np.linalg.pinv(frame.basis)
    for reach in np.geomspace(24, _NEAR, _STEPS):
        bending = _STIFFNESS * (reach / _NEAR) ** 2 * unbent
        shares = np.concatenate(
            [np.broadcast_to(samples, (len(corners), *samples.shape)), _feet(frame, corners, outline)], axis=1
        )
        places = np.matvec(shares, corners)
        targets = np.concatenate([ink.nearest(places[:, : len(samples)]), np.tile(outline, (len(corners), 1))], axis=1)
        weights = 1 / (1 + (np.abs(targets - places) / reach) ** 2) ** 2
        weights[:, : len(samples)] *= 0.1 + _alignment(frame, corners, ink, places[:, : len(samples)])
        weighted = shares.mT * weights[:, None]
        pulls = np.matvec(weighted, targets - places) - corners @ bending
        corners = corners + 1.5 * np.linalg.solve(weighted @ shares + bending + 0.05 * eye, pulls[..., None])[..., 0]
    places = corners @ samples.T
    drawn = np.exp(-((ink.distances(places) / _NEAR) ** 2)) * _alignment(frame, corners, ink, places)
    drawn = drawn.reshape(len(corners), -1, len(_ALONG)).mean(axis=2)
    covered = np.exp(-((np.abs(np.matvec(_feet(frame, corners, outline), corners) - outline) / (1.5 * _NEAR)) ** 2))
    fits = (
        (0.8 * drawn.mean(axis=1) + 0.2 * drawn.min(axis=1)) * covered.mean(axis=1) * (drawn.min(axis=1) > _LEAST_EDGE)
    )
    tried = [Fitted(frame, one, float(fit)) for one, fit in zip(corners, fits, strict=True)]
    return max(filter(_is_plausible, tried), key=lambda one: one.fit, default=tried[0]._replace(fit=0))


def _starts(frame: Wireframe, outline: Complexes) -> Complexes:
    """(K, N) parallel projections from either side, each stretched over the outline's bounding box."""
    gables = (0.25, 0.4, 0.55) if frame is HOUSE else (float(frame is TENT),)
    rises = (0.05, 0.1, 0.2, 0.35, 0.55, 0.9, 1.6, 3, 7) if frame is BOX else (0, 0.12, 0.24, 0.36, 0.5)
    side, share, rise, slope, gable = np.array(list(product((1, -1), _SHARES, rises, (0, 0.4, 1), gables))).T
    axes = np.stack([share - 1j * slope * rise, 1j * (1 - gable), 1 - share + 1j * rise, 1j * gable])
    corners = (frame.basis[:, :4] @ axes).T
    if frame is HOUSE:  # with no rise, the far end of a roof may be drawn upright, or sloping back
        corners[:, -1] += (rise == 0) * (slope > 0) * np.where(slope == 1, 0.5, 0.25) * share

    def stretched(values: Floats, over: Floats) -> Floats:
        return np.asarray(
            (values - values.min(axis=1)[:, None]) / np.ptp(values, axis=1)[:, None] * np.ptp(over) + over.min()
        )

    return stretched(corners.real * side[:, None], outline.real) + 1j * stretched(corners.imag, outline.imag)


def _feet(frame: Wireframe, corners: Complexes, points: Complexes) -> Floats:
    """(K, points, N): the nearest place on each wireframe's outline, as shares of its corners."""
    starts, ends = corners[:, None, frame.outline[:, 0]], corners[:, None, frame.outline[:, 1]]
    along = ((points[:, None] - starts) / (ends - starts + 1e-9)).real.clip(0, 1)
    side = np.abs(starts + along * (ends - starts) - points[:, None]).argmin(axis=2)
    along, eye = np.take_along_axis(along, side[..., None], axis=2), np.eye(corners.shape[1])
    return np.asarray(eye[frame.outline[side, 0]] * (1 - along) + eye[frame.outline[side, 1]] * along)


def _alignment(frame: Wireframe, corners: Complexes, ink: Nearness, places: Complexes) -> Floats:
    """1 where the nearest line runs along the edge, and 0 where it crosses."""
    edges = np.repeat(corners[:, frame.edges[:, 1]] - corners[:, frame.edges[:, 0]], len(_ALONG), axis=1)
    return np.asarray(np.cos(np.angle(edges) - ink.directions(places)) ** 4)


def _is_plausible(found: Fitted) -> bool:
    width, height, depth, gable = found.axes
    if not found.fit or width.real * depth.real <= 0 or abs((height + gable).real) > 0.6 * (height + gable).imag:
        return False
    areas = [found.face(name).area for name in found.frame.faces]
    if min(areas) < (0.025 if found.frame is BOX else 0.08) * sum(areas):
        return False
    if found.frame in (HOUSE, TENT):
        if abs(width) < 0.3 * abs(height + gable):
            return False
        return bool(gable.imag > 0.2 * abs(width) and abs(gable.real) < 0.45 * abs(width) + abs(height.real))
    # Otherwise it is a flat thing with lines on it.
    top_left, top_right = found.corners[2] - found.corners[3], found.corners[5] - found.corners[2]
    return bool(max(abs(np.angle(depth / width)), abs(np.angle(top_right / top_left))) > 0.3)
