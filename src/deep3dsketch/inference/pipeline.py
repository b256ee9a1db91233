"""From a sketch to a result."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

import trimesh

from deep3dsketch.categories import about
from deep3dsketch.designs.catalogue import checked_knobs
from deep3dsketch.errors import InputError
from deep3dsketch.geometry.camera import View
from deep3dsketch.geometry.frame import Mesh, grounded
from deep3dsketch.geometry.simplify import simplified
from deep3dsketch.geometry.solids import united
from deep3dsketch.inference.predict import check, predict
from deep3dsketch.inference.prediction import Wishes
from deep3dsketch.inference.result import Result
from deep3dsketch.options import check_max_faces, checked_view, metres
from deep3dsketch.sketch.read import AnySketch, Drawing, read_drawing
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
        parts: bool = False,
        knobs: Mapping[str, float | str] | None = None,
        draft: bool = False,
    ) -> None:
        check_max_faces(max_faces)
        if parts and max_faces:
            raise InputError("separate parts cannot be combined with a limit on faces")
        self._wishes = Wishes(
            category, None if view is None else View(*checked_view(view)), finish, checked_knobs(knobs), draft
        )
        self._max_faces, self._parts = max_faces, parts
        self._metres = None if size is None else metres(size)
        self._model = load_model(weights)
        check(self._model, self._wishes)

    def __call__(self, drawing: Drawing) -> Result:
        prediction = predict(self._model, drawing.points, self._wishes)
        whole = simplified(prediction.mesh, self._max_faces) if self._max_faces else prediction.mesh
        length = self._metres or about(prediction.category).metres

        def placed(mesh: Mesh) -> trimesh.Trimesh:
            return trimesh.Trimesh(grounded(mesh.vertices, whole.vertices, length), mesh.faces, process=False)

        return Result(
            placed(whole),
            prediction.category,
            prediction.view,
            prediction.finish,
            prediction.probabilities,
            drawing.points,
            prediction.others,
            knobs=prediction.knobs.values if prediction.knobs else {},
            options=prediction.knobs.options if prediction.knobs else {},
            parts={name: placed(united(pieces)) for name, pieces in prediction.parts.items() if self._parts},
            notes=drawing.notes + prediction.notes,
            sized=self._metres is not None,
        )


def generate(
    sketch: AnySketch,
    *,
    category: str | None = None,
    view: Sequence[float] | None = None,
    weights: str | Path = "default",
    finish: str = "auto",
    size: str | float | None = None,
    max_faces: int | None = None,
    parts: bool = False,
    knobs: Mapping[str, float | str] | None = None,
) -> Result:
    """Turn a sketch (a path, a file's bytes, a Pillow image, an array or a list of strokes) into a mesh.

    `category` and `view` (elevation and azimuth in degrees) are predicted unless given. `weights` is "default",
    "paper" or a path. `size` is the longest side, such as "120mm". `parts` keeps a clean design's parts apart, and
    `knobs` overrides entries of `Result.knobs`. Raises `InputError` for an unusable sketch or option.
    """
    generator = Generator(
        category=category,
        view=view,
        weights=weights,
        finish=finish,
        size=size,
        max_faces=max_faces,
        parts=parts,
        knobs=knobs,
    )
    try:
        return generator(read_drawing(sketch))
    except InputError as error:
        if isinstance(sketch, str | os.PathLike):
            raise InputError(f"{os.fspath(sketch)}: {error}") from error
        raise
