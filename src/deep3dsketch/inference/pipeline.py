"""From a sketch to a result."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from deep3dsketch.designs.catalogue import checked_knobs
from deep3dsketch.errors import InputError
from deep3dsketch.geometry.camera import View
from deep3dsketch.inference.reconstruct import check
from deep3dsketch.inference.reconstruction import Options
from deep3dsketch.inference.result import Result
from deep3dsketch.inference.views import reconstruct_views
from deep3dsketch.kinds import checked_kind
from deep3dsketch.options import FREE_VIEW, PRINT_FORMATS, check_max_faces, checked_format, checked_size, checked_view
from deep3dsketch.sketch.read import AnySketch, Drawing, read_views
from deep3dsketch.weights.model import load_model


class Generator:
    """Options, checked once, for any number of sketches. See `generate` for their meaning."""

    def __init__(
        self,
        *,
        category: str | None = None,
        kind: str | None = None,
        form: str | None = None,
        view: Sequence[float] | None = None,
        weights: str | Path = "default",
        finish: str = "auto",
        size: str | float | None = None,
        max_faces: int | None = None,
        parts: bool = False,
        colour: bool = True,
        stand: bool = False,
        knobs: Mapping[str, float | str] | None = None,
        draft: bool = False,
    ) -> None:
        check_max_faces(max_faces)
        seen = None if view is None else View(*checked_view(view))
        length = None if size is None else checked_size(size)
        kind = None if kind is None else checked_kind(kind)
        self._options = Options(
            category, seen, finish, checked_knobs(knobs), draft, length, max_faces, parts, kind, form, colour, stand
        )
        self._model = load_model(weights)
        check(self._model, self._options)

    def __call__(self, drawn: Drawing | Mapping[str, Drawing], format: str = "glb") -> Result:
        """The model of one drawing, or of what `read_views` gives, as that format holds it."""
        drawings = {FREE_VIEW: drawn} if isinstance(drawn, Drawing) else drawn
        found = reconstruct_views(self._model, drawings, self._options)
        return Result.of(
            found,
            next(iter((found.drawings or drawings).values())),
            self._options,
            is_print=checked_format(format) in PRINT_FORMATS,
        )


def generate(
    sketch: AnySketch | None = None,
    *,
    front: AnySketch | None = None,
    side: AnySketch | None = None,
    top: AnySketch | None = None,
    layout: str | Sequence[str] | None = None,
    category: str | None = None,
    kind: str | None = None,
    form: str | None = None,
    view: Sequence[float] | None = None,
    weights: str | Path = "default",
    finish: str = "auto",
    size: str | float | None = None,
    max_faces: int | None = None,
    parts: bool = False,
    colour: bool = True,
    stand: bool = False,
    knobs: Mapping[str, float | str] | None = None,
) -> Result:
    """Turn a sketch (a path, a file's bytes, a Pillow image, an array or a list of strokes) into a mesh.

    `front`, `side` and `top` are square-on sketches of the same thing, at any scale, with or without a free one.
    `layout`, such as "front,side", names the views on the one page `sketch`, in reading order.

    `category`, the finer `kind` and `view` (elevation and azimuth in degrees) are predicted unless given. `form`
    ("round", "turned", "flat" or "block") has the drawing traced in that form. `weights` is "default", "paper" or a
    path. `size` is the longest side, such as "120mm", or a named one, such as "height=80mm". `parts` keeps the parts
    apart, `colour=False` asks for clay, `stand` adds a base to what would topple, and `knobs` overrides entries of
    `Result.knobs`. Raises `InputError` for an unusable sketch or option.
    """
    generator = Generator(
        category=category,
        kind=kind,
        form=form,
        view=view,
        weights=weights,
        finish=finish,
        size=size,
        max_faces=max_faces,
        parts=parts,
        colour=colour,
        stand=stand,
        knobs=knobs,
    )
    try:
        return generator(read_views({FREE_VIEW: sketch, "front": front, "side": side, "top": top}, layout))
    except InputError as error:
        if isinstance(sketch, str | os.PathLike) and front is side is top is None:
            raise InputError(f"{os.fspath(sketch)}: {error}") from error
        raise
