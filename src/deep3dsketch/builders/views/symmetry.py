"""Making a nearly symmetric drawing symmetric, which also halves the hand's drift.

This is ICP between the ink and its mirror image, with a smooth displacement that takes each half of the way.
"""

from dataclasses import replace

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree
from scipy.spatial.distance import cdist

from deep3dsketch.arrays import Floats
from deep3dsketch.fitting.observation import Observation
from deep3dsketch.sketch.drawing import SIZE, Drawing

_ROUNDS = (70, 10), (40, 7), (26, 5), (18, 3)  # the displacement's blur, and how far off a match counts half
_NODES, _POINTS = 22, 500
_TURN = 9.0  # the cost, as a length, of matching lines that are 30° apart
_INERTIA = 0.03  # of the weight about a place: nothing slides along its own line
_MATCHED, _STRAY = 3.5, 14.0  # distances from the mirror image
_MOST_MOVE = 11.0


def symmetrised(drawing: Drawing, least: float) -> tuple[Drawing, bool]:
    """As it was, unless this share of its ink has a mirror image. Also whether all of it has one."""
    every = drawing.points.astype(float)
    angles = 2 * Observation.square_on(drawing).directions(4)
    step, width = len(every) // _POINTS + 1, float(every[:, 0].max())
    turns = _TURN * np.column_stack([np.cos(angles), np.sin(angles)])
    normals = np.column_stack([np.sin(angles / 2), np.cos(angles / 2)])[::step]
    nodes = np.stack(np.meshgrid(*[np.linspace(0, SIZE, _NODES)] * 2, indexing="ij"), axis=2).reshape(-1, 2)
    shifts, gaps = np.zeros((_NODES**2, 2)), cdist(nodes, every[::step], "sqeuclidean")

    def moved(points: Floats) -> Floats:
        grids, places = shifts.T.reshape(2, _NODES, _NODES), points.T * (_NODES - 1) / SIZE
        moves: Floats = np.column_stack([ndimage.map_coordinates(g, places, order=1, mode="nearest") for g in grids])
        return points + moves

    def matched() -> tuple[Floats, Floats]:
        """For some of the points: the way to the nearest like line of the mirror image, and that match's cost."""
        ink = np.hstack([moved(every), turns])
        mirror = ink * (-1, 1, 1, -1) + (width, 0, 0, 0)
        costs, nearest = KDTree(mirror).query(ink[::step])
        return mirror[nearest, :2] - ink[::step, :2], costs

    for blur, slack in _ROUNDS:
        pulls, costs = matched()
        weights = np.exp(-gaps / (2 * blur**2)) / (1 + (costs / slack) ** 2) ** 2
        planes = np.einsum("gn,ni,nj->gij", weights, normals, normals, optimize=True)
        planes += (_INERTIA * weights.sum(axis=1) + 1e-3)[:, None, None] * np.eye(2)
        wanted = weights @ (normals * np.vecdot(pulls, normals)[:, None])
        shifts += np.linalg.solve(planes, wanted[..., None])[..., 0] / 2
    distances = np.hypot(*matched()[0].T)
    if (share := (distances < _MATCHED).mean()) < least or np.hypot(*(moved(every) - every).T).max() > _MOST_MOVE:
        return drawing, False
    strokes = tuple(stroke._replace(points=moved(stroke.points)) for stroke in drawing.strokes)
    return replace(drawing, strokes=strokes), bool(share > 0.85 and distances.max() < _STRAY)
