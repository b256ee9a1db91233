"""From a sketch to a result."""

import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import trimesh

from deep3dsketch.categories import about
from deep3dsketch.errors import InputError
from deep3dsketch.geometry.camera import View
from deep3dsketch.geometry.frame import grounded
from deep3dsketch.geometry.solids import simplified, wound_outward
from deep3dsketch.inference.result import Result
from deep3dsketch.options import check_finish, check_max_faces, checked_view, metres
from deep3dsketch.sketch.decode import Sketch
from deep3dsketch.sketch.read import Ink, read_ink
from deep3dsketch.weights.model import load_model


class Generator:
    """Options, checked once, for any number of sketches. See `generate` for their meaning."""

    def __init__(
        self,
        *,
        category: str | None = None,
        view: Sequence[float] | None = None,
        weights: str | Path = "default",
        finish: str = "auto",
        size: str | float | None = None,
        max_faces: int | None = None,
    ) -> None:
        check_finish(finish)
        check_max_faces(max_faces)
        self._category, self._max_faces = category, max_faces
        self._view = None if view is None else View(*checked_view(view))
        self._metres = None if size is None else metres(size)
        self._model = load_model(weights)
        self._model.check_category(category)

    def __call__(self, ink: Ink) -> Result:
        prediction = self._model.predict(ink.points, self._category, self._view)
        mesh = wound_outward(prediction.mesh)
        if self._max_faces:
            mesh = simplified(mesh, self._max_faces)
        vertices = grounded(mesh.vertices.astype(np.float64), self._metres or about(prediction.category).metres)
        return Result(
            trimesh.Trimesh(vertices, mesh.faces, process=False),
            prediction.category,
            prediction.view,
            prediction.probabilities,
            ink.points,
            ink.notes,
            sized=self._metres is not None,
        )


def generate(
    sketch: Sketch,
    *,
    category: str | None = None,
    view: Sequence[float] | None = None,
    weights: str | Path = "default",
    finish: str = "auto",
    size: str | float | None = None,
    max_faces: int | None = None,
) -> Result:
    """Turn a sketch (a path, a file's bytes, a Pillow image or an array) into a mesh.

    `category` and `view` (elevation and azimuth in degrees) are predicted unless given. `weights` is "default",
    "paper" or a path. `size` is the longest side, such as "120mm". Raises `InputError` for an unusable sketch or
    option.
    """
    generator = Generator(category=category, view=view, weights=weights, finish=finish, size=size, max_faces=max_faces)
    try:
        return generator(read_ink(sketch))
    except InputError as error:
        if isinstance(sketch, str | os.PathLike):
            raise InputError(f"{os.fspath(sketch)}: {error}") from error
        raise
