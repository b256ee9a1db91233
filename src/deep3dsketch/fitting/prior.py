"""What is believed of a design's knobs and pose before the fit: the network's prediction, as Gaussians."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from deep3dsketch.arrays import Floats
from deep3dsketch.categories import about
from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.fitting.config import PriorConfig
from deep3dsketch.fitting.pose import Pose
from deep3dsketch.geometry.camera import Camera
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
                option_costs.setdefault(name, {})[option] = float(np.logaddexp(0, -output))
            else:
                numbers[name] = min(max(0.5 + 0.25 * output, 0), 1), config.widening * spread
        pose = Pose(np.zeros(3), np.zeros(3), np.array([(*view, *placement) for view, placement in cameras]))
        spreads = Pose(
            np.array(about(prediction.hypothesis.category).stretchiness),
            np.array(config.shift),
            np.tile((*config.view, *config.placement), (len(cameras), 1)),
        )
        return cls(numbers, (0.5, config.unknown_number), option_costs, pose, spreads)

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
