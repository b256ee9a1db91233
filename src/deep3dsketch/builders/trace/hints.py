"""What the network's relief says about areas of a figure. It is too rough for outlines, and overfills narrow gaps."""

from dataclasses import dataclass

import numpy as np
import shapely

from deep3dsketch.arrays import Floats
from deep3dsketch.geometry.polygons import Shape, grown
from deep3dsketch.weights.relief import Relief

_BLUR = 7.0  # how far a line's own surface spreads


@dataclass(frozen=True)
class Hints:
    relief: Relief | None = None  # with none, every answer is that it cannot tell

    def surface(self, area: Shape) -> float:
        """The probability that an area is part of the thing, and no hole or gap. NaN where it is too narrow to tell."""
        if not self.relief or area.area < 4 * _BLUR**2 or (inner := grown(area, -_BLUR)).is_empty:
            return np.nan
        return float(self.relief.at(spread_over(inner))[0].mean())


def spread_over(area: Shape) -> Floats:
    """Points over an area, in the drawing's coordinates."""
    left, bottom, right, top = area.bounds
    grid = np.stack(np.meshgrid(np.linspace(left, right, 12), np.linspace(bottom, top, 12)), axis=2).reshape(-1, 2)
    points = [grid[shapely.contains_xy(area, *grid.T)], shapely.get_coordinates(area.point_on_surface())]
    return np.asarray(np.concatenate(points) * (1, -1))
