"""The stroke term: how far a mesh's visible lines are from a drawing's ink."""

import math

import numpy as np

from deep3dsketch.arrays import Floats, Ints
from deep3dsketch.fitting.config import StrokeConfig
from deep3dsketch.fitting.correspondences import Correspondences, joined, subsample
from deep3dsketch.fitting.observation import Observation
from deep3dsketch.geometry.nearest import nearest
from deep3dsketch.render.hard import rasterise
from deep3dsketch.render.lines import edge_points

_COMPASS = np.array([(math.cos(i * math.pi / 4), math.sin(i * math.pi / 4)) for i in range(8)])
_MOST_INK_POINTS, _MOST_LINE_POINTS = 900, 2000


class StrokeTerm:
    def __init__(self, observation: Observation, expected: Floats, config: StrokeConfig) -> None:
        """Ink well beyond the `expected` shape's points (N, 2), in picture coordinates, is left out."""
        self._config, size = config, config.raster_size
        ink = self._oriented(observation.ink, observation.directions(config.chord))
        beyond = (ink[:, :2] @ _COMPASS.T - (expected @ _COMPASS.T).max(axis=0)).max(axis=1)
        if beyond.max() > config.clutter and (near := beyond < config.clutter / 4).mean() > config.least_kept:
            ink = ink[near]
        self._extremes = (ink[:, :2] @ _COMPASS.T).max(axis=0)
        self._ink = ink = ink[subsample(len(ink), _MOST_INK_POINTS)]
        self._pixels = ((ink[: config.samples, :2] * (1, -1) + 1) * size / 2).astype(int).clip(0, size - 1)

    def match(self, projected: Floats, inverse_depth: Floats, faces: Ints) -> Correspondences:
        """For vertices `projected` (V, 2). Lines go to the nearest ink, and ink draws the nearest line."""
        config = self._config
        raster = rasterise(projected, inverse_depth, faces, config.raster_size)
        ends, along, outline = edge_points(raster, projected, faces)
        if not len(ends):  # nothing is in the picture; let the first face stand for it
            ends, along, outline = faces[:1, :2], np.zeros(1), np.ones(1, dtype=np.bool_)
        kept = subsample(len(ends), _MOST_LINE_POINTS)
        ends, along, outline = ends[kept], along[kept], outline[kept]
        run = projected[ends[:, 1]] - projected[ends[:, 0]]
        angles = np.arctan2(run[:, 1], run[:, 0])
        lines = self._oriented(projected[ends[:, 0]] + along[:, None] * run, angles)
        normals = np.column_stack([-np.sin(angles), np.cos(angles)])

        def matches(line: Ints, ink: Ints, normal: Floats, distance: Floats, weight: Floats) -> Correspondences:
            barycentric = np.column_stack([1 - along[line], along[line], np.zeros(len(line))])
            residual = np.vecdot(lines[line, :2] - self._ink[ink, :2], normal)
            return Correspondences(ends[line][:, [0, 1, 1]], barycentric, normal, residual, distance, weight)

        some = np.arange(min(len(lines), config.samples))
        distance, ink = nearest(lines[some], self._ink)
        weight = np.where(outline[some], 1.0, config.inner_line_weight)
        to_ink = matches(some, ink, normals[some], distance, weight / weight.sum())

        ink = np.arange(len(self._pixels))
        distance, line = nearest(self._ink[ink], lines)
        inside = raster.face[self._pixels[:, 1], self._pixels[:, 0]] >= 0
        away = lines[line, :2] - self._ink[ink, :2]
        length = np.linalg.norm(away, axis=1, keepdims=True)
        normal = np.where(~inside[:, None] & (length > config.point_to_point), away / length.clip(1e-9), normals[line])
        weight = np.where(inside, config.inside_weight, config.outside_weight) / len(ink)
        # Ink within the silhouette may be decoration, so it lets go once it is off a line. Ink outside does not.
        let_go = inside & (distance > config.decoration)
        to_lines = matches(line, ink, normal, np.where(let_go, config.decoration, distance), weight)
        to_lines = to_lines._replace(residual=to_lines.residual * ~let_go)
        to_lines = to_lines.in_scale(np.where(inside, 1, config.outside_scale))
        return joined(to_ink, to_lines, self._match_extremes(projected)).in_scale(config.robust_scale)

    def cost(self, matches: Correspondences) -> float:
        """The log of the loss, as for noise of unknown size.

        A drawing that the design follows closely counts in full. One that it cannot follow has many fits that are
        about as poor, among which chance would choose; so it counts less, and the network's guess more.
        """
        return self._config.weight * math.log1p(matches.loss / self._config.least_loss)

    def weight(self, matches: Correspondences) -> float:
        """The cost's derivative in the loss."""
        return self._config.weight / (self._config.least_loss + matches.loss)

    def _match_extremes(self, projected: Floats) -> Correspondences:
        """The mesh should extend as far as the ink in each direction, whatever lines lie between."""
        support, count = projected @ _COMPASS.T, len(_COMPASS)
        corners, residual = support.argmax(axis=0)[:, None].repeat(3, 1), support.max(axis=0) - self._extremes
        weight = np.full(count, self._config.extremes_weight / count)
        found = Correspondences(corners, np.full((count, 3), 1 / 3), _COMPASS, residual, abs(residual), weight)
        return found.in_scale(self._config.extremes_scale)

    def _oriented(self, points: Floats, angles: Floats) -> Floats:
        """Four coordinates, in which points are near only if their lines also run the same way."""
        length = self._config.direction
        return np.column_stack([points, length * np.cos(2 * angles), length * np.sin(2 * angles)])
