"""Fitting a design to the strokes and the field, from the network's first guess.

The design's numbers, its proportions and the camera are found together by damped Gauss-Newton steps. The choices
that the network doubts are then tried the other way. The cost is a negative log-probability throughout.
"""

import math
from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from deep3dsketch.arrays import Floats
from deep3dsketch.categories import about
from deep3dsketch.designs import DESIGNS, as_shape
from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.designs.primitives import Parts
from deep3dsketch.geometry.camera import PLAIN_PLACEMENT, View, camera_axes, project, project_as_drawn, wrap_degrees
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.inference.evidence import Evidence
from deep3dsketch.inference.pulls import Field, Pulls, Strokes

Values = dict[str, float | str]
Change = tuple[tuple[str, str], ...]  # choices and their new options

# A pose is the log of three stretches, a shift in space, the view, and the placement.
_STRETCH, _SHIFT, _VIEW, _PLACEMENT = slice(0, 3), slice(3, 6), slice(6, 8), slice(8, 14)
_DISTORTION = slice(11, 14)  # the placement's lean, slant and perspective
_POSE_SPREADS = np.array([0.002, 0.03, 0.03, 6.0, 6.0, 0.08, 0.04, 0.04, 0.02, 0.025, 0.12])  # after the stretches
# How far a match may be off before it is doubted, and how many independent matches each source is worth.
_STROKE_SLACK, _STROKE_WORTH = 0.03, 100.0
_FIELD_SLACK, _FIELD_WORTH = 0.015, 25.0
_WIDER = 1.4  # than the network's own spreads, which it learnt on designs alone
_NUDGE = 0.02
_DOUBT = 5.0  # an option is tried if the network rates it within this many nats of its favourite
_MOST_TRIALS = 14
_MORE_INK = 0.02
_NEAR_MISS, _SECOND_CHANCES = 60.0, 2  # options that lose by less may win once the numbers have followed
_PLAIN_ENOUGH = 0.25  # lean and slant


@dataclass(frozen=True)
class Fit:
    knobs: Knobs
    parts: Parts  # as the design built them
    shape: Mesh  # the same, gathered and normalised
    pose: Floats
    strokes: Pulls
    field: Pulls
    cost: float

    @property
    def view(self) -> View:
        elevation, azimuth = self.pose[_VIEW].tolist()
        return View(round(min(max(elevation, -90), 90), 1), round(wrap_degrees(azimuth), 1))

    @property
    def misfit(self) -> tuple[float, float]:
        """Against the strokes and against the field; a close fit has under 1 for each."""
        return _loss(self.strokes, _STROKE_SLACK) / 2, _loss(self.field, _FIELD_SLACK) / 2

    def posed_parts(self) -> Parts:
        """In the proportions that were found."""
        vertices, posed, start = _posed(self.shape.vertices, self.pose), {}, 0
        for name, pieces in self.parts.items():
            ends = start + np.cumsum([0, *(len(piece.vertices) for piece in pieces)])
            posed[name] = [
                Mesh(vertices[a:b], piece.faces) for piece, a, b in zip(pieces, ends, ends[1:], strict=False)
            ]
            start = int(ends[-1])
        return {name: pieces for name, pieces in posed.items() if pieces}


def _posed(vertices: Floats, pose: Floats) -> Floats:
    return vertices * np.exp(pose[..., None, _STRETCH]) + pose[..., None, _SHIFT]


def _spots(vertices: Floats, pose: Floats) -> Floats:
    return np.asarray(project_as_drawn(vertices, camera_axes(pose[..., _VIEW]), pose[..., _PLACEMENT]))


def _loss(pulls: Pulls, slack: float) -> float:
    """Cauchy's, so that strokes which no part explains do not bend the rest."""
    return float(pulls.weight @ np.log1p((pulls.distance / slack) ** 2))


class Fitter:
    def __init__(self, ink: Floats, evidence: Evidence) -> None:
        self._design, habits = DESIGNS[evidence.reading.category], about(evidence.reading.category)
        self._usual_pose = np.concatenate([np.zeros(6), evidence.reading.view, evidence.placement])
        self._pose_spreads = np.concatenate([habits.stretchiness, _POSE_SPREADS])
        self._numbers: dict[str, tuple[float, float]] = {}  # mean and spread
        self._surprise: dict[str, dict[str, float]] = {}  # of each option, in nats
        self._kept_slopes: dict[tuple[float | str, ...], Floats] = {}
        for column, (output, spread) in evidence.knobs.items():
            name, _, option = column.partition("=")
            if option:
                self._surprise.setdefault(name, {})[option] = float(np.logaddexp(0, -output))
            else:
                self._numbers[name] = min(max(0.5 + 0.25 * output, 0), 1), _WIDER * spread
        self._first: Values = {name: mean for name, (mean, _) in self._numbers.items()}
        self._first |= {name: min(options, key=options.__getitem__) for name, options in self._surprise.items()}
        vertices, self._first_pose = self._built(self._first)[2].vertices, self._usual_pose.copy()
        stretch, most = 0.5 * np.log(evidence.extents / np.ptp(vertices, axis=0)), self._pose_spreads[_STRETCH]
        self._first_pose[_STRETCH] = stretch.clip(-most, most)
        # The field alone would not do: it loses thin legs and aerials.
        expected = np.concatenate([evidence.surface.vertices, _posed(vertices, self._first_pose)])
        self._strokes = Strokes(ink, _spots(expected, self._first_pose), habits.inner_lines)
        self._field = Field(evidence)

    def guess(self) -> Fit:
        """The network's design, stretched half of the way to the proportions that it predicts."""
        return self._assessed(self._first, self._first_pose)

    def first_fit(self) -> Fit:
        return self._refined(self.guess(), steps=4)

    def finished(self, fit: Fit) -> Fit:
        """Try the doubtful choices the other way, and settle the numbers."""
        start = self._refined(fit, steps=2)
        fit, near_misses = self._rechosen(start)
        for change in near_misses[:_SECOND_CHANCES]:
            # Afresh, because the numbers have bent to make up for the missing part: a seat thickens to cover arms.
            trial = self._assessed(self._first | fit.knobs.choices | dict(change), self._usual_pose)
            fit = min(fit, self._refined(trial, steps=5), key=lambda candidate: candidate.cost)
        if fit is not start:  # one changed choice sheds new light on the others
            fit = self._refined(self._rechosen(fit)[0], steps=2)
        return self._for_the_plain_camera(fit)

    def _rechosen(self, fit: Fit) -> tuple[Fit, list[Change]]:
        """The fit with each option that does better as the numbers stand; and the near misses, likeliest first."""
        queue, losers = sorted(self._doubts(fit, list(fit.knobs.options))), []
        for _ in range(_MOST_TRIALS):
            if not queue:
                break
            doubt, change = queue.pop(0)
            trial = self._assessed(self._first | fit.knobs.values | dict(change), fit.pose)
            # Rails in place of a panel raise the question of how many.
            raised = self._doubts(trial, [name for name in trial.knobs.options if name not in fit.knobs.options])
            queue = sorted(queue + [(doubt + more / 2, change + further) for more, further in raised])
            if trial.cost < fit.cost:
                fit = trial
            elif trial.cost < fit.cost + _NEAR_MISS:
                new_part = trial.parts.keys() != fit.parts.keys()
                gain = self._unexplained(fit) - self._unexplained(trial)
                recounted = change[-1][1].isdecimal()  # one more rail moves them all
                if new_part or recounted or gain > _MORE_INK:
                    losers.append((doubt - 60 * max(gain, 0), change))
        return fit, [change for _, change in sorted(losers)]

    def _doubts(self, fit: Fit, names: list[str]) -> list[tuple[float, Change]]:
        """The other options of these choices that the network half believes in, with their doubt in nats."""
        found = []
        for name in names:
            surprise, chosen = self._surprise.get(name, {}), str(fit.knobs.values[name])
            others = [option for option in fit.knobs.options[name] if option in surprise and option != chosen]
            found += [(surprise[option] - surprise.get(chosen, 0), ((name, option),)) for option in others]
        return [(doubt, change) for doubt, change in found if doubt < _DOUBT]

    @staticmethod
    def _unexplained(fit: Fit) -> float:
        """The share of the springs that found nothing to hold on to."""
        return float((fit.strokes.offset == 0).mean())

    def _for_the_plain_camera(self, fit: Fit) -> Fit:
        """A drawing's false perspective is no part of the shape, but the reported view has to do without it."""
        if np.abs(fit.pose[_DISTORTION][:2]).sum() > _PLAIN_ENOUGH:
            return self._refined(fit, steps=2)
        plain = copy(self)
        plain._usual_pose, plain._pose_spreads = fit.pose.copy(), self._pose_spreads.copy()
        plain._usual_pose[_DISTORTION], plain._pose_spreads[_DISTORTION] = PLAIN_PLACEMENT[3:], 1e-3
        names, values, _, spreads = self._unknowns(fit.knobs, fit.pose)
        plain._numbers = {
            name: (value, 0.7 * spread) for name, value, spread in zip(names, values, spreads, strict=False)
        }
        return plain._refined(plain._assessed(self._first | fit.knobs.values, plain._usual_pose), steps=4)

    def changed(self, fit: Fit, values: Mapping[str, float | str]) -> Fit:
        """The same fit with the user's own values, and nothing else moved. Another design's knobs are ignored."""
        knobs = Knobs(None, values, fit.knobs.values, self._first)
        self._design(knobs)
        return self._assessed(knobs.values, fit.pose)

    def _built(self, values: Values) -> tuple[Knobs, Parts, Mesh]:
        parts = self._design(knobs := Knobs(None, values))
        return knobs, parts, as_shape(parts)

    def _assessed(self, values: Values, pose: Floats) -> Fit:
        knobs, parts, shape = self._built(values)
        vertices = _posed(shape.vertices, pose)
        # Depth comes from the plain camera; with a flat perspective there would be none to find creases by.
        _, nearness = project(vertices, camera_axes(pose[_VIEW]))
        strokes = self._strokes.pulls(_spots(vertices, pose), nearness, shape.faces)
        field = self._field.pulls(Mesh(vertices, shape.faces))
        _, current, usual, spreads = self._unknowns(knobs, pose)
        cost = _STROKE_WORTH * _loss(strokes, _STROKE_SLACK) + _FIELD_WORTH * _loss(field, _FIELD_SLACK)
        cost += float((((current - usual) / spreads) ** 2).sum()) / 2
        cost += sum(self._surprise.get(name, {}).get(str(knobs.values[name]), 0) for name in knobs.options)
        return Fit(knobs, parts, shape, pose, strokes, field, cost)

    def _unknowns(self, knobs: Knobs, pose: Floats) -> tuple[list[str], Floats, Floats, Floats]:
        """The numbers' names; then their values, means and spreads, each followed by the pose's."""
        names = [name for name in knobs.values if name not in knobs.options]
        means, spreads = np.array([self._numbers.get(name, (0.5, 0.3)) for name in names]).T
        current = np.concatenate([[float(knobs.values[name]) for name in names], pose])
        return names, current, np.concatenate([means, self._usual_pose]), np.concatenate([spreads, self._pose_spreads])

    def _slopes(self, fit: Fit, names: list[str]) -> Floats:
        """How the vertices move with each number: (numbers, V, 3). They are costly and change slowly, so are kept."""
        kind = (*fit.knobs.choices.values(), *names, len(fit.shape.vertices))
        if kind in self._kept_slopes:
            return self._kept_slopes[kind]
        slopes = self._kept_slopes[kind] = np.zeros((len(names), *fit.shape.vertices.shape), dtype=np.float32)
        for row, name in enumerate(names):
            value = float(fit.knobs.values[name])
            for nudge in (math.copysign(_NUDGE, 0.5 - value), -math.copysign(_NUDGE, 0.5 - value)):
                moved = self._built(self._first | fit.knobs.values | {name: value + nudge})[2].vertices
                if moved.shape == fit.shape.vertices.shape:  # not so where the nudge adds a drawer, say
                    slopes[row] = (moved - fit.shape.vertices) / nudge
                    break
        return slopes

    def _refined(self, fit: Fit, steps: int) -> Fit:
        damping = 0.5
        for _ in range(steps):
            names, current, usual, spreads = self._unknowns(fit.knobs, fit.pose)
            curvature, gradient = self._normal_equations(fit, self._slopes(fit, names), spreads)
            curvature += np.eye(len(spreads)) * (1 + damping)
            gradient += (current - usual) / spreads
            # A number at the end of its range that is pushed further stays out of the step.
            free = np.ones(len(spreads), dtype=np.bool_)
            free[: len(names)] = np.where(gradient > 0, current > 0, current < 1)[: len(names)]
            moved = current.copy()
            moved[free] -= 1.3 * np.linalg.solve(curvature[free][:, free], gradient[free]) * spreads[free]
            numbers = dict(zip(names, moved[: len(names)].clip(0, 1).tolist(), strict=True))
            trial = self._assessed(self._first | fit.knobs.values | numbers, moved[len(names) :])
            fit, damping = (trial, damping / 2) if trial.cost < fit.cost else (fit, 4 * damping + 4)
        return fit

    def _normal_equations(self, fit: Fit, slopes: Floats, spreads: Floats) -> tuple[Floats, Floats]:
        """For unknowns measured in their spreads."""
        count, step = len(slopes), 0.01
        poses = np.tile(fit.pose, (len(spreads) + 1, 1)).astype(np.float32)
        poses[count:-1] += np.diag(step * spreads[count:])
        shapes = np.tile(fit.shape.vertices, (len(poses), 1, 1))
        shapes[:count] += slopes * (step * spreads[:count, None, None])
        vertices = _posed(shapes, poses)
        curvature, gradient = np.zeros((len(spreads),) * 2), np.zeros(len(spreads))
        for pulls, places, slack, worth in (
            (fit.strokes, _spots(vertices, poses), _STROKE_SLACK, _STROKE_WORTH),
            (fit.field, vertices, _FIELD_SLACK, _FIELD_WORTH),
        ):
            width, moves = places.shape[2], ((places[:-1] - places[-1]) / step).reshape(len(spreads), -1)
            entries = (pulls.blend[:, :, None] * pulls.normal[:, None]).ravel()
            columns = (pulls.corners[:, :, None] * width + np.arange(width)).ravel()
            starts = np.arange(0, len(entries) + 1, 3 * width)
            jacobian = sparse.csr_array((entries, columns, starts), (len(pulls.offset), moves.shape[1])) @ moves.T
            weights = 2 * worth * pulls.weight / (slack**2 + pulls.distance**2) * (pulls.offset != 0)
            curvature += jacobian.T @ (jacobian * weights[:, None])
            gradient += jacobian.T @ (weights * pulls.offset)
        return curvature, gradient
