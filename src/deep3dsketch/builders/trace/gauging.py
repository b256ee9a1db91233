"""The thickness that the network sees across a figure, against the thickness that each form would give it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
from scipy.spatial.distance import cdist

from deep3dsketch.arrays import Floats
from deep3dsketch.builders.trace.figure import Figure
from deep3dsketch.geometry.polygons import filled, grown, widest
from deep3dsketch.geometry.triangulation import triangulate
from deep3dsketch.weights.relief import Relief

_SAMPLES = 350
_LEAST_PART = 10.0  # the size of what may have a depth of its own
_MOST_CHANGE = 2.5
_FORESHORTENING = 1.1  # the network learnt from perspective views, which enlarge an outline against its depth


@dataclass(frozen=True, eq=False)
class Gauge:
    figure: Figure
    points: Floats  # (N, 2) spread evenly over its surface
    seen: Floats  # (N,) the relief's thickness

    @classmethod
    def of(cls, figure: Figure, relief: Relief | None) -> Gauge | None:
        """None without a relief, or for a figure that is mostly lines."""
        if not relief or (inner := grown(figure.body, -2.5)).area < 500:
            return None
        left, bottom, right, top = inner.bounds
        step = max(np.sqrt(inner.area / _SAMPLES), 3)
        grid = np.mgrid[left + step / 2 : right : step, bottom + step / 2 : top : step].reshape(2, -1).T
        points = grid[shapely.contains_xy(inner, *grid.T)]
        return cls(figure, points, relief.at(points * (1, -1))[1].clip(1)) if len(points) > 9 else None

    @cached_property
    def _inflated(self) -> Floats:
        sheet = triangulate(self.figure.body.simplify(0.7).segmentize(9), points=self.points)
        return np.asarray(2 * np.sqrt(3.3 * sheet.poisson()[cdist(self.points, sheet.points).argmin(axis=1)]).clip(1))

    def depth(self, form: str) -> float:
        """At which a round, flat or block form is as thick as the relief, where the figure is bulky."""
        left, bottom, right, top = self.figure.bounds
        width = 2 * widest(filled(self.figure.body))[1]
        made = {"flat": width, "block": np.sqrt(width * min(right - left, top - bottom))}.get(form, self._inflated)
        return float(_FORESHORTENING * self._inflated @ self.seen / (self._inflated * made).sum())

    @cached_property
    def _ratios(self) -> Floats:
        """(N,) of the relief to the inflated figure. A mean over each part, or a ball would be lumpy."""
        blurs = np.maximum(_LEAST_PART, 0.45 * self._inflated)[:, None]
        weights = np.exp(-cdist(self.points, self.points, "sqeuclidean") / (2 * blurs**2)) * self._inflated
        ratios = weights @ self.seen / (weights @ self._inflated) * _FORESHORTENING / self.depth("round")
        return np.asarray(ratios.clip(1 / _MOST_CHANGE, _MOST_CHANGE))

    def unevenness(self, points: Floats) -> Floats:
        """(M,) how much deeper than the rest an inflated figure should be at points (M, 2): less in a fin or an ear."""
        gaps = cdist(points, self.points, "sqeuclidean")
        weights = np.exp((gaps.min(axis=1)[:, None] - gaps) / (2 * _LEAST_PART**2))
        return np.asarray(weights @ self._ratios / weights.sum(axis=1))
