"""What the network sees at each point of a drawing. It is right part by part, but too rough to be a surface."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from deep3dsketch.arrays import Floats
from deep3dsketch.geometry.frame import bounds
from deep3dsketch.sketch.framing import FILL


@dataclass(frozen=True)
class Relief:
    maps: Floats  # (3, side, side) over the framed picture, with lengths in its units, of which it is 2 wide
    ink: Floats  # the points that were framed

    def at(self, points: Floats) -> Floats:
        """(3, N) for points (N, 2) in the ink's units.

        The rows are the probability of the object (low in a hole), its thickness along the line of sight, and how
        far its middle lies toward the viewer. The lengths are in the ink's units, and mean nothing off the object.
        """
        low, high = bounds(self.ink)
        side, width = self.maps.shape[-1], float((high - low).max()) / FILL
        pixels = (points - (low + high) / 2) * (side / width) + (side - 1) / 2
        values = [ndimage.map_coordinates(each, pixels.T[::-1], order=1, mode="nearest") for each in self.maps]
        return np.asarray(np.stack(values) * np.array([[1], [width / 2], [width / 2]]))
