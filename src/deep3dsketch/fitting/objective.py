"""The cost of a design's knobs and pose: a stroke term for each observation, the field term, and the prior."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from deep3dsketch.categories import about
from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.fitting.config import DEFAULT_CONFIG, FitConfig
from deep3dsketch.fitting.correspondences import Correspondences
from deep3dsketch.fitting.field import FieldTerm
from deep3dsketch.fitting.observation import Observation
from deep3dsketch.fitting.pose import VIEW, Pose
from deep3dsketch.fitting.prior import Prior
from deep3dsketch.fitting.shape import Shape, ShapeModel
from deep3dsketch.fitting.strokes import StrokeTerm
from deep3dsketch.geometry.camera import camera_axes, project
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.options import Values
from deep3dsketch.weights.predictor import Prediction


@dataclass(frozen=True)
class Fit:
    shape: Shape
    pose: Pose
    strokes: list[Correspondences]  # for each observation
    field: Correspondences
    cost: float

    @property
    def knobs(self) -> Knobs:
        return self.shape.knobs

    @property
    def misfit(self) -> float:
        """The mean loss of a match; a close fit has under 1."""
        return (float(np.mean([matches.loss for matches in self.strokes])) + self.field.loss) / 4

    @property
    def unexplained(self) -> float:
        """The share of the matches with the strokes that found nothing to hold on to."""
        return float(np.mean([(matches.residual == 0).mean() for matches in self.strokes]))


@dataclass(frozen=True)
class Objective:
    model: ShapeModel
    prior: Prior
    strokes: list[StrokeTerm]
    field: FieldTerm
    start: Pose  # the observations' cameras, and half of the stretch to the proportions that the network predicts
    config: FitConfig

    @classmethod
    def of(
        cls, observations: Sequence[Observation], prediction: Prediction, config: FitConfig = DEFAULT_CONFIG
    ) -> Objective:
        category = prediction.hypothesis.category
        cameras = [observation.camera for observation in observations]
        prior = Prior.of(prediction, cameras, config.prior)
        model = ShapeModel(category, prior.likeliest, config.solver.difference)
        vertices, most = model.build({}).mesh.vertices, prior.pose_spreads.stretch
        stretch = 0.5 * np.log(prediction.extents / np.ptp(vertices, axis=0))
        start = Pose(stretch.clip(-most, most), np.zeros(3), np.array([np.hstack(camera) for camera in cameras]))
        # The field alone would not do: it loses thin legs and aerials.
        expected = np.concatenate([prediction.surface.vertices, start.apply(vertices)])
        usual, inner = config.strokes, about(category).inner_lines
        own = replace(usual, inside_weight=inner * usual.inside_weight, decoration=inner * usual.decoration)
        strokes = [StrokeTerm(seen, start.project(expected, i), own) for i, seen in enumerate(observations)]
        return cls(model, prior, strokes, FieldTerm(prediction, config.field), start, config)

    def __call__(self, values: Values, pose: Pose) -> Fit:
        """Knobs that `values` lacks take the prior's likeliest."""
        shape = self.model.build(values)
        vertices, faces = pose.apply(shape.mesh.vertices), shape.mesh.faces
        # Depth comes from the plain camera; with a flat perspective there would be none to find creases by.
        depths = project(vertices, camera_axes(pose.cameras[:, VIEW]))[1]
        strokes = [term.match(pose.project(vertices, i), depths[i], faces) for i, term in enumerate(self.strokes)]
        field = self.field.match(Mesh(vertices, faces))
        cost = sum(term.cost(matches) for term, matches in zip(self.strokes, strokes, strict=True))
        cost += self.config.field.weight * field.loss + self.prior.cost(shape.knobs, pose)
        return Fit(shape, pose, strokes, field, cost)
