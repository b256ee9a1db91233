"""An edit's strokes as the tools take them: smooth, and in the space of the viewer who drew them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
from scipy import ndimage

from deep3dsketch.arrays import Floats
from deep3dsketch.edits.space import FAR, Seen, Space
from deep3dsketch.edits.workpiece import MissError, Workpiece
from deep3dsketch.geometry.frame import bounds
from deep3dsketch.geometry.polygons import Shape, filled, opened, overlap, polygons, smoothed
from deep3dsketch.sketch.polylines import arc_lengths, resampled, transformed

# In units.
SPACING = 1.5
_FURTHEST, _LONGEST = 700, 8_000  # from the model's middle; and all of an edit's strokes together
_WIDEST = 120
_SMALLEST_LOOP = 6  # in area


@dataclass(frozen=True, eq=False)
class Gesture:
    piece: Workpiece  # what it was drawn on
    view: Space
    lines: list[Floats]  # (N, 2) each, `SPACING` apart; a click has one point
    width: float | None

    @classmethod
    def of(cls, piece: Workpiece, camera: Floats, strokes: tuple[Floats, ...], width: float | None) -> Gesture:
        """`camera` (4, 4) goes from the assembly to clip space, where the strokes are."""
        if not strokes:
            return cls(piece, Space(np.eye(3), np.zeros(3), piece.unit), [], None)
        view = _view(piece, camera)
        to_view = np.linalg.inv((camera @ np.linalg.inv(view.matrix))[np.ix_([0, 1, 3], [0, 1, 3])])
        lines = [transformed(stroke, to_view) for stroke in strokes]
        if not (np.abs(np.concatenate(lines)) < _FURTHEST).all():
            raise MissError("the line is too far from the model")
        if sum(arc_lengths(line)[-1] for line in lines) > _LONGEST:
            raise MissError("the line is too long; draw it in several strokes")
        if width is not None:
            across = transformed(strokes[0][0] + np.array([(0, 0), (0, width)]), to_view)
            width = float(np.nan_to_num(arc_lengths(across)[-1]).clip(1, _WIDEST))
        return cls(piece, view, [_smooth(line) for line in lines], width)

    @cached_property
    def seen(self) -> Seen:
        return self.view.seeing(self.piece.solid)


def _view(piece: Workpiece, camera: Floats) -> Space:
    vertices = piece.assembly.solid.vertices.astype(float)
    middle = np.mean(bounds(vertices), axis=0)
    eye, (_, _, z, w) = np.linalg.inv(camera)[:, 2], camera @ np.append(middle, 1)
    toward = eye[:3] - middle * eye[3]
    sign = -np.sign((camera[2, :3] * w - camera[3, :3] * z) @ toward)  # depth falls toward the viewer
    convergence = float(sign * eye[3] / np.linalg.norm(toward) * piece.unit)
    view = Space.facing(sign * toward, middle, piece.unit, convergence * (abs(convergence) > 1e-3 / FAR))
    if not (convergence > -1 / FAR and ((vertices - middle) @ view.toward).max() / piece.unit * convergence < 0.9):
        raise MissError("the view is too close to the model; zoom out")
    return view


def _smooth(line: Floats) -> Floats:
    """Without the hand's tremor."""
    line = resampled(line, SPACING)
    return line if len(line) < 5 else blurred(line, 1.0)


def blurred(line: Floats, sigma: float) -> Floats:
    """By a Gaussian, in steps between its points. Its ends stay."""
    margin = round(4 * sigma)
    padded = np.pad(line, ((margin, margin), (0, 0)), mode="reflect", reflect_type="odd")
    return np.asarray(ndimage.gaussian_filter1d(padded, sigma, axis=0)[margin:-margin])


def openness(line: Floats) -> float:
    """The gap between its ends, against its length: 0 for a loop and 1 for a straight line."""
    return float(np.linalg.norm(line[-1] - line[0]) / max(arc_lengths(line)[-1], 1e-9)) if len(line) > 3 else 1.0


def enclosed(line: Floats) -> Shape:
    """What the line goes round, once its ends are joined. Empty if that is next to nothing."""
    if len(line) < 4:
        return shapely.Polygon()
    ring = shapely.LineString([*line, line[0]]).simplify(0.15)
    shape = filled(shapely.union_all(polygons(shapely.polygonize([shapely.union_all(ring)]))))
    return shapely.MultiPolygon(polygons(opened(shape, 0.6, sharp=True), _SMALLEST_LOOP))


def neatened(shape: Shape) -> Shape:
    """The ellipse or the plain polygon that it was meant for, if it is very near one."""
    pieces = []
    for piece in polygons(shape):
        plain = piece.simplify(0.018 * piece.length)
        guesses = [_ellipse(piece), plain if shapely.get_num_coordinates(plain) <= 6 else shapely.Polygon()]
        best = max(guesses, key=lambda guess: overlap(guess, piece))
        pieces.append(best if overlap(best, piece) > 0.93 else smoothed(piece, 1.0, 7))
    return shapely.union_all(pieces)


def _ellipse(shape: Shape) -> Shape:
    """With the same centre, area and principal axes."""
    ring, centre = shapely.get_coordinates(shape), shapely.get_coordinates(shape.centroid)[0]
    a, b = ring[:-1] - centre, ring[1:] - centre
    areas = a[:, 0] * b[:, 1] - a[:, 1] * b[:, 0]
    spreads, axes = np.linalg.eigh(sum((each.T * areas) @ each for each in (a, b, a + b)) / areas.sum())
    radii = np.sqrt(spreads.clip(1e-6))
    radii = np.ones(2) if radii[0] > 0.9 * radii[1] else radii
    radii *= np.sqrt(shape.area / np.pi / radii.prod())
    return shapely.transform(shapely.Point(0, 0).buffer(1, quad_segs=10), lambda p: p * radii @ axes.T + centre)


def samples(shape: Shape, count: int = 60) -> Floats:
    """Points (N, 2) round the shape, and about so many within it."""
    left, bottom, right, top = shape.bounds
    step = max(np.sqrt(shape.area / count), (right - left) / 100, (top - bottom) / 100)
    grid = np.mgrid[left + step / 2 : right : step, bottom + step / 2 : top : step].reshape(2, -1).T
    rim = shapely.get_coordinates(shape.segmentize(max(shape.length / (4 * count), 2)))
    return np.concatenate([grid[shapely.contains_xy(shape, *grid.T)], rim])
