"""The unknowns beside a design's numbers: how its shape is stretched and shifted, and each observation's camera."""

from typing import NamedTuple

import numpy as np

from deep3dsketch.arrays import Floats
from deep3dsketch.geometry.camera import Camera, Placement, View, camera_axes, project_as_drawn, wrap_degrees

VIEW, PLACEMENT, DISTORTION = slice(0, 2), slice(2, 8), slice(5, 8)  # of a camera; the last is lean, slant, perspective


class Pose(NamedTuple):
    """Leading axes, if any, hold several poses."""

    stretch: Floats  # (..., 3): the log of a factor along each axis
    shift: Floats  # (..., 3)
    cameras: Floats  # (..., K, 8): a view, then a placement

    @classmethod
    def from_vector(cls, vector: Floats) -> Pose:
        return cls(vector[..., :3], vector[..., 3:6], vector[..., 6:].reshape(*vector.shape[:-1], -1, PLACEMENT.stop))

    @property
    def vector(self) -> Floats:
        return np.concatenate([self.stretch, self.shift, self.cameras.ravel()])

    def camera(self, index: int) -> Camera:
        elevation, azimuth, *placement = self.cameras[index].tolist()
        view = View(round(min(max(elevation, -90), 90), 1), round(wrap_degrees(azimuth), 1))
        return Camera(view, Placement(*placement))

    def apply(self, vertices: Floats) -> Floats:
        return vertices * np.exp(self.stretch[..., None, :]) + self.shift[..., None, :]

    def project(self, posed: Floats, index: int) -> Floats:
        camera = self.cameras[..., index, :]
        return np.asarray(project_as_drawn(posed, camera_axes(camera[..., VIEW]), camera[..., PLACEMENT]))
