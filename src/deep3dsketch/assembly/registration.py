"""Bending the drawing onto the model, whose builder has straightened, levelled and stretched it.

This is ICP between the model's edges and the strokes: first affine, and then with Gaussian-smoothed displacements.
"""

import numpy as np
from scipy import ndimage

from deep3dsketch.arrays import Floats, Ints, Mask
from deep3dsketch.geometry.nearest import nearest

_CELL = 8  # pixels between the displacements
_SCALES = 36, 24, 16, 11, 8, 6, 14, 11, 8, 6  # pixels: in each round, a longer match counts for little
_AFFINE, _DAMPING = 6, 0.004  # the first rounds
_SMOOTHING = 32  # pixels, in the others
_OVERSHOOT = 1.5  # a line pulls only across itself, so a plain step falls short
_TURN = 13.0  # the cost, in pixels, of matching lines that are 30° apart
_POINTS = 700  # of each side
_INERTIA = 0.02  # of the mean weight: far from any line, nothing moves


class Warp:
    """From the model's picture to the drawing's, both in the same square of pixels."""

    def __init__(self, edges: Mask, ink: Mask, *, rigid: bool) -> None:
        """What is `rigid` gets only the affine map, which keeps straight lines straight."""
        (model, model_turns), (drawn, drawn_turns) = _oriented(edges), _oriented(ink)
        cells, wanted = -(-len(edges) // _CELL) + 1, np.hstack([drawn, drawn_turns])
        self._side, self._shifts = len(edges), np.zeros((2, cells, cells))
        grid = np.dstack([*np.mgrid[:cells, :cells][::-1] * _CELL / self._side - 0.5, np.ones((cells, cells))])
        for number, scale in enumerate(_SCALES[: _AFFINE if rigid else None] if len(model) and len(drawn) else ()):
            moved = np.hstack([model + self._at(model), model_turns])
            (there, targets), (back, sources) = nearest(moved, wanted), nearest(wanted, moved)
            sources, targets = np.append(np.arange(len(model)), sources), np.append(targets, np.arange(len(drawn)))
            weights = 1 / (1 + (np.append(there, back) / scale) ** 2) ** 2
            columns, rows = (model[sources] / _CELL).round().astype(int).T
            pulls = drawn[targets] - moved[sources, :2]
            if number < _AFFINE:
                step = _affine_step(grid[rows, columns], pulls, drawn_turns[targets], weights)
                self._shifts += (grid @ step).transpose(2, 0, 1)
                continue
            sums = np.zeros((cells, cells, 3))
            np.add.at(sums, (rows, columns), np.column_stack([_OVERSHOOT * pulls * weights[:, None], weights]))
            sums = ndimage.gaussian_filter(sums, _SMOOTHING / _CELL, mode="constant", axes=(0, 1)).transpose(2, 0, 1)
            self._shifts += sums[:2] / (sums[2] + _INERTIA * sums[2].mean())

    def sources(self) -> Ints:
        """For each pixel of the model's picture, its number in the drawing's, in reading order."""
        grid = np.arange(self._side)
        spread = (1 - np.abs(grid[:, None] / _CELL - np.arange(self._shifts.shape[1]))).clip(0).astype(np.float32)
        across, down = spread @ self._shifts.astype(np.float32) @ spread.T + 0.5
        rows, columns = (each.clip(0, self._side - 1).astype(int) for each in (down + grid[:, None], across + grid))
        return np.asarray(rows * self._side + columns)

    def onto_model(self, points: Floats) -> Floats:
        found = points
        for _ in range(3):
            found = points - self._at(found)
        return found

    def _at(self, points: Floats) -> Floats:
        places = points.T[::-1] / _CELL
        return np.column_stack(
            [ndimage.map_coordinates(each, places, order=1, mode="nearest") for each in self._shifts]
        )


def _affine_step(places: Floats, pulls: Floats, turns: Floats, weights: Floats) -> Floats:
    """(3, 2) from homogeneous places to shifts, by damped least squares on the distances across the lines."""
    angles = np.arctan2(turns[:, 1], turns[:, 0]) / 2
    normals = np.column_stack([-np.sin(angles), np.cos(angles)])
    jacobian = (places[:, :, None] * normals[:, None]).reshape(-1, 6)
    weighted = jacobian.T * weights
    damped = weighted @ jacobian + _DAMPING * weights.sum() * np.eye(6)
    return np.asarray(np.linalg.solve(damped, weighted @ (pulls * normals).sum(axis=1))).reshape(3, 2)


def _oriented(lines: Mask) -> tuple[Floats, Floats]:
    """Some of the pixels (N, 2), and the line's direction at each as a vector at twice its angle."""
    places = np.argwhere(lines)
    places = places[:: len(places) // _POINTS + 1]
    offsets = np.argwhere(np.ones((11, 11))) - 5
    offsets = offsets[np.hypot(*offsets.T) < 5.5]
    around = np.pad(lines, 5).take(((places + 5) @ (row := (len(lines) + 10, 1)))[:, None] + offsets @ row)
    steps = offsets @ (1j, 1)
    turns = around @ steps**2 - (around @ steps) ** 2 / around.sum(axis=1)
    turns *= _TURN / (np.abs(turns) + 1e-9)
    return places[:, ::-1].astype(float), np.column_stack([turns.real, turns.imag])
