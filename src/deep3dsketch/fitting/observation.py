"""A drawing, and the camera that it was drawn through."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from deep3dsketch.arrays import Floats
from deep3dsketch.geometry.camera import FRONT, Camera, Placement, View
from deep3dsketch.geometry.frame import bounds
from deep3dsketch.sketch.drawing import Drawing
from deep3dsketch.sketch.framing import FILL
from deep3dsketch.sketch.polylines import resampled


@dataclass(frozen=True, eq=False)
class Observation:
    """The camera's picture holds the drawing as the network sees it: centred, and filling FILL of the frame."""

    drawing: Drawing
    camera: Camera

    @classmethod
    def square_on(cls, drawing: Drawing, view: View = FRONT) -> Observation:
        """Through an orthographic camera."""
        return cls(drawing, Camera(view, Placement(perspective=0)))

    @property
    def ink(self) -> Floats:
        """The drawing's points (N, 2) in picture coordinates."""
        return self._in_picture(self.drawing.points)

    def directions(self, span: int) -> Floats:
        """The angle (N,) of the stroke at each point of the ink, from the chord to `span` units either way."""
        chords = []
        for stroke in self.drawing.strokes:
            padded = np.pad(resampled(stroke.points), ((span, span), (0, 0)), mode="edge")
            chords.append(padded[2 * span :] - padded[: -2 * span])
        right, down = np.concatenate(chords).T
        return np.asarray(np.arctan2(-down, right))

    @property
    def unit(self) -> float:
        """The length in the model of one unit of the drawing, at the origin's depth."""
        return float(self._frame[1][0] / self.camera.magnification)

    def project(self, vertices: ArrayLike) -> Floats:
        """From the model's frame (N, 3) to the drawing's units (N, 2)."""
        centre, zoom = self._frame
        return self.camera.project(vertices) / zoom + centre

    def unproject(self, points: ArrayLike, depth: ArrayLike = 0.0) -> Floats:
        """From the drawing's units (N, 2) to the model's frame (N, 3), `depth` nearer the viewer than the origin."""
        return self.camera.unproject(self._in_picture(points), depth)

    def _in_picture(self, points: ArrayLike) -> Floats:
        centre, zoom = self._frame
        return np.asarray(np.subtract(points, centre) * zoom)

    @cached_property
    def _frame(self) -> tuple[Floats, Floats]:
        low, high = bounds(self.drawing.points.astype(float))
        return (low + high) / 2, np.array([2, -2]) * FILL / (high - low).max()
