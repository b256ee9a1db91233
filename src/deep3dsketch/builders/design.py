"""The design builder: a category's program, fitted to the drawings."""

import math
from collections.abc import Sequence
from functools import partial

from deep3dsketch.assembly.assembly import Assembly
from deep3dsketch.assembly.part import Part
from deep3dsketch.assembly.thickness import thickened
from deep3dsketch.fitting.objective import Fit, Objective
from deep3dsketch.fitting.pose import Pose
from deep3dsketch.fitting.search import finished, first_fit
from deep3dsketch.fitting.shape import ShapeModel
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.options import Values


def best_fit(objectives: Sequence[Objective], probabilities: Sequence[float]) -> tuple[int, Fit]:
    """Of rival views, the one from which the design explains the drawings best; and its finished fit."""
    fits, trust = [first_fit(objective) for objective in objectives], objectives[0].config.search.view_trust
    best = min(range(len(fits)), key=lambda i: fits[i].cost - trust * math.log(probabilities[i] + 1e-30))
    return best, finished(objectives[best], fits[best])


def design_assembly(model: ShapeModel, pose: Pose, fitted: Values, changes: Values) -> Assembly:
    """In the proportions that were found, and thick enough to print."""
    shape = model.build(changes, fitted)
    vertices, parts, start = pose.apply(shape.mesh.vertices), [], 0
    for name, pieces in shape.parts.items():
        for piece in pieces:
            parts.append(Part(name, Mesh(vertices[start : start + len(piece.vertices)], piece.faces)))
            start += len(piece.vertices)
    cameras = tuple(pose.camera(index) for index in range(len(pose.cameras)))
    rebuild = partial(design_assembly, model, pose, {**fitted, **shape.knobs.values})
    return Assembly(thickened(parts), cameras, shape.knobs.values, shape.knobs.options, rebuild)
