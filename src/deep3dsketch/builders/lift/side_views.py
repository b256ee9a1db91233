"""Deciding whether a drawing was made square to the side, whatever view the fit found."""

import math
from dataclasses import replace

import numpy as np

from deep3dsketch.builders.lift.scene import Lifter, Remade, Remaker, Scene
from deep3dsketch.geometry.camera import View

# In agreement, by how askew the fit's view is. A true profile loses some by leaving out waves and the ground.
_LEAST_GAIN = (0.35, 0.7), (-0.2, 0.08)


def from_the_side(lifter: Lifter, elevation: float, azimuth: float) -> Remaker:
    """The lifter is tried where the fit's view is within these degrees of the side."""

    def remake(scene: Scene) -> Remade | None:
        seen, view = scene.seen, scene.seen.camera.view
        if (askew := max(abs(view.elevation) / elevation, abs(abs(view.azimuth) - 90) / azimuth)) > 1:
            return None
        square = replace(seen, camera=seen.camera._replace(view=View(0.0, math.copysign(90, view.azimuth))))
        if not (details := lifter(Scene(square, scene.parts))):
            return None
        drawn = [part for detail in details for part in detail.build(scene.parts) if not part.cut]
        gain = Scene(square, drawn).agreement - scene.agreement
        return Remade(details, square.camera) if gain > np.interp(askew, *_LEAST_GAIN) else None

    return remake
