"""What is believed of a design's knobs and pose before the fit: the network's prediction, as Gaussians."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from deep3dsketch.arrays import Floats
from deep3dsketch.categories import about
from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.fitting.config import PriorConfig
from deep3dsketch.fitting.pose import DISTORTION, Pose
from deep3dsketch.geometry.camera import PLAIN_PLACEMENT, Camera
from deep3dsketch.options import Values
from deep3dsketch.weights.predictor import Prediction


@dataclass(frozen=True)
class Prior:
    numbers: dict[str, tuple[float, float]]  # mean and standard deviation
    unknown_number: tuple[float, float]
    option_costs: dict[str, dict[str, float]]  # negative log-probabilities
    pose: Pose
    pose_spreads: Pose

    @classmethod
    def of(cls, prediction: Prediction, cameras: Sequence[Camera], config: PriorConfig) -> Prior:
        numbers, option_costs = {}, dict[str, dict[str, float]]()
        for column, (output, spread) in prediction.knobs.items():
            name, _, option = column.partition("=")
            if option:
                option_costs.setdefault(name, {})[option] = config.option_trust * float(np.logaddexp(0, -output))
            else:
                numbers[name] = min(max(0.5 + 0.25 * output, 0), 1), config.widening * spread
        means, spreads = np.array([_camera_prior(camera, config) for camera in cameras]).swapaxes(0, 1)
        stretchiness = np.array(about(prediction.hypothesis.category).stretchiness)
        pose, pose_spreads = Pose(np.zeros(3), np.zeros(3), means), Pose(stretchiness, np.array(config.shift), spreads)
        return cls(numbers, (0.5, config.unknown_number), option_costs, pose, pose_spreads)

    @property
    def likeliest(self) -> Values:
        choices = {name: min(costs, key=costs.__getitem__) for name, costs in self.option_costs.items()}
        return {name: mean for name, (mean, _) in self.numbers.items()} | choices

    def gaussians(self, names: Sequence[str]) -> tuple[Floats, Floats]:
        """The means and standard deviations of these numbers, each followed by the pose's."""
        means, spreads = np.reshape([self.numbers.get(name, self.unknown_number) for name in names], (-1, 2)).T
        return np.concatenate([means, self.pose.vector]), np.concatenate([spreads, self.pose_spreads.vector])

    def option_cost(self, name: str, option: float | str) -> float:
        return self.option_costs.get(name, {}).get(str(option), 0)

    def cost(self, knobs: Knobs, pose: Pose) -> float:
        means, spreads = self.gaussians(list(knobs.numbers))
        errors = (np.concatenate([list(knobs.numbers.values()), pose.vector]) - means) / spreads
        return float(errors @ errors) / 2 + sum(self.option_cost(*choice) for choice in knobs.choices.items())


def _camera_prior(camera: Camera, config: PriorConfig) -> tuple[Floats, Floats]:
    """Means and spreads. They go over to the plain camera's gradually, so that no slight change tips a balance."""
    means, spreads = np.hstack(camera), np.hstack([config.view, config.placement])
    if not camera.placement.perspective:  # square-on, and aligned beforehand
        return means, config.square_on_narrowing * spreads
    kept = np.interp(abs(camera.placement.lean) + abs(camera.placement.slant), config.false_perspective, (0, 1))
    means[DISTORTION] = kept * means[DISTORTION] + (1 - kept) * np.array(PLAIN_PLACEMENT[3:])
    spreads[DISTORTION] *= kept + (1 - kept) * config.plain_narrowing
    return means, spreads
