"""The design builder: a category's program, fitted to the drawings."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from statistics import fmean
from typing import NamedTuple

import numpy as np

from deep3dsketch.assembly.assembly import Assembly
from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.lift import Lifting, lift
from deep3dsketch.designs.primitives import gathered
from deep3dsketch.fitting.objective import Fit, Objective
from deep3dsketch.fitting.observation import Observation
from deep3dsketch.fitting.pose import Pose
from deep3dsketch.fitting.search import finished, first_fit
from deep3dsketch.fitting.shape import Shape, ShapeModel
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.options import Measure, Values
from deep3dsketch.sketch.drawing import Drawing

_NOTHING_LIFTED = Lifting()
_STILL = 1e-4


class Fitted(NamedTuple):
    model: ShapeModel
    fit: Fit

    @property
    def parts(self) -> list[Part]:
        return _posed(self.model.build(self.fit.knobs.values), self.fit.pose)


def best_fit(objectives: Sequence[Objective], probabilities: Sequence[float]) -> tuple[int, Fit]:
    """Of rival views, the one from which the design explains the drawings best; and its finished fit."""
    fits, trust = [first_fit(objective) for objective in objectives], objectives[0].config.search.view_trust
    best = min(range(len(fits)), key=lambda i: fits[i].cost - trust * math.log(probabilities[i] + 1e-30))
    return best, finished(objectives[best], fits[best])


def lifted_assembly(model: ShapeModel, pose: Pose, fitted: Values, drawing: Drawing, changes: Values) -> Assembly:
    """The fitted design, shaped by the strokes. `changes` are made afterwards, as an edit would make them."""
    lifting = lift(model.category, fitted, _posed(model.build(fitted), pose), Observation(drawing, pose.camera(0)))
    return design_assembly(model, pose, fitted, changes, lifting)


def design_assembly(
    model: ShapeModel, pose: Pose, fitted: Values, changes: Values, lifting: Lifting = _NOTHING_LIFTED
) -> Assembly:
    """In the proportions that were found, and thick enough to print."""
    # A part that was not drawn is hidden and not switched off, which would rescale the design under its camera.
    lifting = replace(lifting, undrawn=frozenset(name for name in lifting.undrawn if changes.get(name) != "yes"))
    shape = model.build(fitted, asked={name: value for name, value in changes.items() if name not in lifting.undrawn})
    first, *cameras = (pose.camera(index) for index in range(len(pose.cameras)))
    knobs, idle = shape.knobs, _idle(model, shape, lifting)
    return Assembly(
        lifting(_posed(shape, pose), knobs.choices),
        (lifting.camera or first, *cameras),
        {
            name: "no" if name in lifting.undrawn else value
            for name, value in knobs.settings.items()
            if name not in idle
        },
        knobs.offered,
        partial(design_assembly, model, pose, {**fitted, **knobs.values}, lifting=lifting),
        lifting.tolerance,
        measures={name: measure for name, measure in _measures(shape, pose).items() if name not in idle},
    )


def _idle(model: ShapeModel, shape: Shape, lifting: Lifting) -> set[str]:
    """The numbers that move only parts which the drawing has overruled."""
    if not (overruled := lifting.overruled) or lifting.is_rechosen(shape.knobs.choices):
        return set()
    counts = [sum(len(piece.vertices) for piece in pieces) for pieces in shape.parts.values()]
    live = np.repeat([name not in overruled for name in shape.parts], counts)
    moves = np.abs(model.jacobian(shape)).max(axis=2)
    return {
        name for name, move in zip(shape.knobs.numbers, moves, strict=True) if move[live].max() < _STILL < move.max()
    }


def _posed(shape: Shape, pose: Pose) -> list[Part]:
    vertices, parts, start = pose.apply(shape.mesh.vertices), [], 0
    for name, pieces in shape.parts.items():
        for piece in pieces:
            parts.append(Part(name, Mesh(vertices[start : start + len(piece.vertices)], piece.faces)))
            start += len(piece.vertices)
    return parts


def _measures(shape: Shape, pose: Pose) -> dict[str, Measure]:
    """In the assembly's frame: the design was normalised, and then stretched."""
    built = gathered(chain(*shape.parts.values())).vertices
    zoom = float(np.ptp(shape.mesh.vertices, axis=0).max() / np.ptp(built, axis=0).max())
    stretch = dict(zip("xyz", pose.stretch, strict=True))
    return {
        name: measure.scaled(zoom * math.exp(fmean(stretch[axis] for axis in shape.knobs.axes.get(name, "xyz"))))
        for name, measure in shape.knobs.measures.items()
    }
