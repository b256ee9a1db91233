"""A free-form deformation that takes a fitted design the rest of the way to the strokes.

It is one smooth field over the whole shape, so parts stay joined, and it is symmetric in x. What each coordinate's
displacement may vary with says what survives: where y varies only with y, level things stay level.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.part import Part
from deep3dsketch.designs.primitives import gathered
from deep3dsketch.fitting.config import StrokeConfig
from deep3dsketch.fitting.observation import Observation
from deep3dsketch.fitting.strokes import StrokeTerm
from deep3dsketch.geometry.camera import project
from deep3dsketch.geometry.frame import Mesh, bounds

_MATCHING = StrokeConfig(raster_size=160, samples=500, inside_weight=0.6, decoration=0.045, extremes_weight=2.0)
_STEPS = 3
_EVIDENCE = 150.0  # how many independent matches the strokes are worth
_FURTHEST = 2.5  # spreads; further, and thin parts would fold
_DIFFERENCE = 1e-3


class Mode(NamedTuple):
    """Gaussian bumps on a lattice over the bounding box, each of which moves what is near it."""

    moves: str  # an axis; or "xz", for the distance from the upright axis
    lattice: tuple[int, int, int]  # bumps along |x|, y and z; with 1, the displacement does not vary that way
    spread: float  # of each bump's height, as a share of the shape's extent that way
    rising: bool = False  # it fades out toward the ground, which leaves the underside flat
    only: tuple[str, ...] = ()  # names of parts; all if empty
    rigid: tuple[str, ...] = ()  # parts whose pieces move as wholes, so that a wheel stays round


@dataclass(frozen=True)
class Warp:
    modes: Sequence[Mode] = ()
    heights: Floats | None = None  # of the bumps, in their spreads

    def __call__(self, parts: Sequence[Part]) -> list[Part]:
        if self.heights is None:
            return list(parts)
        moves = np.tensordot(self.heights, _basis(self.modes, parts), 1)
        starts = np.cumsum([len(part.mesh.vertices) for part in parts])[:-1]
        return [
            replace(part, mesh=Mesh(part.mesh.vertices + move, part.mesh.faces))
            for part, move in zip(parts, np.split(moves, starts), strict=True)
        ]


def fit_warp(modes: Sequence[Mode], parts: Sequence[Part], seen: Observation, ignored: Collection[str] = ()) -> Warp:
    """Gauss-Newton steps on the fit's own stroke term, matching afresh after each."""
    # What lies along the line of sight is known only to the design.
    across = dict(zip("xyz", 1 - seen.camera.axes[:, 2] ** 2, strict=True))
    modes = [mode._replace(spread=mode.spread * share) for mode in modes if (share := across.get(mode.moves, 1)) > 0.25]
    if not modes:
        return Warp()
    (rest, faces), basis, camera = gathered(part.mesh for part in parts), _basis(modes, parts), seen.camera
    faces = faces[np.repeat([part.name not in ignored for part in parts], [len(part.mesh.faces) for part in parts])]
    term, heights = StrokeTerm(seen, camera.project(rest), _MATCHING), np.zeros(len(basis), dtype=np.float32)
    slopes = np.stack([camera.project(rest + step) - camera.project(rest) for step in _DIFFERENCE * np.eye(3)], axis=1)
    moves = np.matmul(basis.transpose(1, 0, 2), slopes.astype(np.float32) / _DIFFERENCE)  # (V, bumps, 2)
    moves = np.ascontiguousarray(moves.transpose(0, 2, 1))
    for _ in range(_STEPS):
        vertices = rest + np.tensordot(heights, basis, 1)
        matches = term.match(camera.project(vertices), project(vertices, camera.axes)[1], faces)
        hessian, gradient = matches.normal_equations(moves, _EVIDENCE)
        heights -= np.linalg.solve(hessian + np.eye(len(basis)), gradient + heights)
        heights = heights.clip(-_FURTHEST, _FURTHEST)
    return Warp(modes, heights)


def _basis(modes: Sequence[Mode], parts: Sequence[Part]) -> Floats:
    """(bumps, V, 3): how far each bump moves each vertex."""
    vertices = np.concatenate([part.mesh.vertices for part in parts]).astype(np.float32)
    low, high = bounds(vertices)
    shares = (vertices - low) / (high - low)
    across = vertices[:, 0] / max(-low[0], high[0])
    shares[:, 0] = np.abs(across)
    counts, found = [len(part.mesh.vertices) for part in parts], []
    for mode in modes:
        moved = "xyz".index(mode.moves[0])
        bumps = np.full((1, len(vertices)), mode.spread * (high - low)[moved], dtype=np.float32)
        for axis, count in enumerate(mode.lattice):
            if count > 1:
                along = np.exp(-((shares[:, axis] * (count - 1) - np.arange(count, dtype=np.float32)[:, None]) ** 2))
                bumps = (bumps[:, None] * along).reshape(-1, len(vertices))
        if mode.rising:
            bumps *= (2.5 * shares[:, 1] - 0.5).clip(0, 1)
        if mode.only:
            bumps *= np.repeat([part.name in mode.only for part in parts], counts)
        direction = np.zeros_like(vertices)
        if mode.moves == "xz":
            direction[:, ::2] = (vertices - (low + high) / 2)[:, ::2] / (high[0] - low[0]) * 2
        else:
            direction[:, moved] = across if mode.moves == "x" else 1
        found.append(moves := bumps[..., None] * direction)
        for part, end, count in zip(parts, np.cumsum(counts), counts, strict=True):
            if part.name in mode.rigid:
                moves[:, end - count : end] = moves[:, end - count : end].mean(axis=1, keepdims=True)
    return np.concatenate(found)
