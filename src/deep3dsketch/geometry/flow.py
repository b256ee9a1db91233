"""A smooth deformation of the plane that takes one line to another."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from deep3dsketch.arrays import Floats, kernel

_STEP, _MOST_STEPS = 5.0, 12  # how far a handle moves at a time
_FLAT = 0.05  # what is left of a length
_GRID = 56  # points along each side of the table that the inverse is read from


@dataclass(frozen=True, eq=False)
class Flow:
    """The handles move in small steps, so that nothing folds over. Shepard's interpolation spreads each step."""

    starts: Floats  # (N, 2) close together along a line
    ends: Floats  # (N, 2)
    pins: Floats  # (M, 2) that stay
    reach: float  # nothing moves that is further from the line

    def __call__(self, points: Floats) -> Floats:
        return self._carried(points, self.starts, self.ends)

    def back(self, points: Floats) -> Floats:
        """Roughly the inverse, and quick for many points."""
        low, high = self._box
        inside = np.flatnonzero(((points > low) & (points < high)).all(axis=1))
        places, found = ((points[inside] - low) / (high - low) * (_GRID - 1)).T, points.copy()
        found[inside] += np.column_stack([ndimage.map_coordinates(each, places, order=1) for each in self._table])
        return found

    def crushed_share(self, points: Floats) -> float:
        """Of those of the points (N, 2) that move, the share around which the plane is pressed nearly flat."""
        here, right, up = self(np.concatenate([points + step for step in np.eye(3, 2, -1)])).reshape(3, -1, 2)
        jacobians = np.stack([right - here, up - here], axis=1)[(here != points).any(axis=1)]
        least = np.linalg.svd(jacobians, compute_uv=False)[:, 1] * np.sign(np.linalg.det(jacobians))
        return float((least < _FLAT).sum() / max(len(least), 1))

    @cached_property
    def _box(self) -> tuple[Floats, Floats]:
        both = np.concatenate([self.starts, self.ends])
        return both.min(axis=0) - self.reach, both.max(axis=0) + self.reach

    @cached_property
    def _table(self) -> Floats:
        """(2, G, G) the shifts that undo the flow."""
        grid = np.stack(np.meshgrid(*np.linspace(*self._box, _GRID).T, indexing="ij"), axis=-1).reshape(-1, 2)
        return np.asarray((self._carried(grid, self.ends, self.starts) - grid).T.reshape(2, _GRID, _GRID))

    @cached_property
    def _near_pins(self) -> Floats:
        return np.asarray(self.pins[KDTree([*self.starts, *self.ends]).query(self.pins)[0] < 1.3 * self.reach])

    def _carried(self, points: Floats, starts: Floats, ends: Floats) -> Floats:
        (low, high), found = self._box, np.array(points, np.float64)
        inside = ((points > low) & (points < high)).all(axis=1)
        steps = int(np.clip(np.linalg.norm(ends - starts, axis=1).max() / _STEP, 2, _MOST_STEPS))
        handles = np.concatenate([starts, self._near_pins]).T.astype(np.float32, order="C")
        moves = ((ends - starts) / steps).T.astype(np.float32, order="C")
        # A solid's front and back, and a turned one's rings, come to the same points.
        keys = (found[inside] * 256).round().astype(np.int64) @ (1, 2**32)
        _, firsts, copies = np.unique(keys, return_index=True, return_inverse=True)
        some = found[inside][firsts]
        found[inside] += (_flowed(some.copy(), handles, moves, steps, self.reach) - some)[copies]
        return found


@kernel
def _flowed(points: Floats, handles: Floats, moves: Floats, steps: int, reach: float) -> Floats:
    """`handles` (2, H) begin with those that move by `moves` (2, N) in each step. Both arrays are changed."""
    weights, count = np.empty(handles.shape[1], np.float32), moves.shape[1]
    bits, one = weights.view(np.int32), np.float32(1)
    for _ in range(steps):
        for i in range(len(points)):
            x, y = np.float32(points[i, 0]), np.float32(points[i, 1])
            for j in range(len(weights)):
                weights[j] = (handles[0, j] - x) ** 2 + (handles[1, j] - y) ** 2 + one
            least = bits[0]  # positive floats sort as their bits do, and a minimum of integers is vectorised
            for j in range(count):
                least = min(least, bits[j])
            share = (np.int32(least).view(np.float32) - 1) / (reach * reach)
            if share >= 1:
                continue
            for j in range(len(weights)):
                weights[j] = one / (weights[j] * np.sqrt(weights[j]))
            zoom = (1 - share) ** 2 / weights.sum()
            points[i, 0] += zoom * np.dot(weights[:count], moves[0])
            points[i, 1] += zoom * np.dot(weights[:count], moves[1])
        handles[:, :count] += moves
    return points
