"""The design builder: a category's program, fitted to the drawings."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import chain
from statistics import fmean

import numpy as np

from deep3dsketch.assembly.assembly import Assembly
from deep3dsketch.assembly.part import Part
from deep3dsketch.assembly.thickness import thickened
from deep3dsketch.designs.primitives import gathered
from deep3dsketch.fitting.objective import Fit, Objective
from deep3dsketch.fitting.pose import Pose
from deep3dsketch.fitting.search import finished, first_fit
from deep3dsketch.fitting.shape import Shape, ShapeModel
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.options import Measure, Values


def best_fit(objectives: Sequence[Objective], probabilities: Sequence[float]) -> tuple[int, Fit]:
    """Of rival views, the one from which the design explains the drawings best; and its finished fit."""
    fits, trust = [first_fit(objective) for objective in objectives], objectives[0].config.search.view_trust
    best = min(range(len(fits)), key=lambda i: fits[i].cost - trust * math.log(probabilities[i] + 1e-30))
    return best, finished(objectives[best], fits[best])


def design_assembly(model: ShapeModel, pose: Pose, fitted: Values, changes: Values) -> Assembly:
    """In the proportions that were found, and thick enough to print."""
    shape = model.build(fitted, asked=changes)
    vertices, parts, start = pose.apply(shape.mesh.vertices), [], 0
    for name, pieces in shape.parts.items():
        for piece in pieces:
            parts.append(Part(name, Mesh(vertices[start : start + len(piece.vertices)], piece.faces)))
            start += len(piece.vertices)
    cameras = tuple(pose.camera(index) for index in range(len(pose.cameras)))
    rebuild = partial(design_assembly, model, pose, {**fitted, **shape.knobs.values})
    settings, offered = shape.knobs.settings, shape.knobs.offered
    return Assembly(thickened(parts), cameras, settings, offered, rebuild, measures=_measures(shape, pose))


def _measures(shape: Shape, pose: Pose) -> dict[str, Measure]:
    """In the assembly's frame: the design was normalised, and then stretched."""
    built = gathered(chain(*shape.parts.values())).vertices
    zoom = float(np.ptp(shape.mesh.vertices, axis=0).max() / np.ptp(built, axis=0).max())
    stretch = dict(zip("xyz", pose.stretch, strict=True))
    return {
        name: measure.scaled(zoom * math.exp(fmean(stretch[axis] for axis in shape.knobs.axes.get(name, "xyz"))))
        for name, measure in shape.knobs.measures.items()
    }
