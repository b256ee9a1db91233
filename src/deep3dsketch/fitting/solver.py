"""Levenberg-Marquardt steps on a design's numbers and pose together, matching afresh after each as ICP does."""

import numpy as np

from deep3dsketch.arrays import Floats
from deep3dsketch.fitting.objective import Fit, Objective
from deep3dsketch.fitting.pose import Pose

_DIFFERENCE = 0.01  # in standard deviations


def refined(objective: Objective, fit: Fit, steps: int) -> Fit:
    """The choices stay as they are. Unknowns are measured in the prior's standard deviations."""
    config = objective.config.solver
    damping, equations = config.damping, None
    for _ in range(steps):
        numbers, count = fit.knobs.numbers, len(fit.knobs.numbers)
        current = np.concatenate([list(numbers.values()), fit.pose.vector])
        means, spreads = objective.prior.gaussians(list(numbers))
        equations = equations or _normal_equations(objective, fit, spreads)
        hessian = equations[0] + np.eye(len(spreads)) * (1 + damping)
        gradient = equations[1] + (current - means) / spreads
        # A number at the end of its range that is pushed further stays out of the step.
        free = np.ones(len(spreads), dtype=np.bool_)
        free[:count] = np.where(gradient > 0, current > 0, current < 1)[:count]
        current[free] -= config.overshoot * np.linalg.solve(hessian[free][:, free], gradient[free]) * spreads[free]
        moved = dict(zip(numbers, current[:count].clip(0, 1).tolist(), strict=True))
        trial = objective(fit.knobs.values | moved, Pose.from_vector(current[count:]))
        if trial.cost < fit.cost:
            fit, damping, equations = trial, damping / 2, None
        else:
            damping = 4 * damping + 4
    return fit


def _normal_equations(objective: Objective, fit: Fit, spreads: Floats) -> tuple[Floats, Floats]:
    """JᵀWJ and JᵀWr, where W reweights least squares into the Cauchy loss."""
    by_number = objective.model.jacobian(fit.shape)
    count, config = len(by_number), objective.config
    # One row for a step in each unknown, and a last for none.
    vectors = np.tile(fit.pose.vector, (len(spreads) + 1, 1)).astype(np.float32)
    vectors[count:-1] += np.diag(_DIFFERENCE * spreads[count:])
    shapes = np.tile(fit.shape.mesh.vertices, (len(vectors), 1, 1))
    shapes[:count] += by_number * (_DIFFERENCE * spreads[:count, None, None])
    poses = Pose.from_vector(vectors)
    vertices = poses.apply(shapes)
    terms = [
        (matches, poses.project(vertices, i), objective.strokes[i].weight(matches))
        for i, matches in enumerate(fit.strokes)
    ]
    sums = [
        matches.normal_equations(((places[:-1] - places[-1]) / _DIFFERENCE).transpose(1, 2, 0), weight)
        for matches, places, weight in (*terms, (fit.field, vertices, config.field.weight))
    ]
    hessian, gradient = (np.sum(each, axis=0) for each in zip(*sums, strict=True))
    return hessian, gradient
