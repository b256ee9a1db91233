"""From a sketch to a result."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, cast

from deep3dsketch.assembly.assembly import Assembly
from deep3dsketch.designs.catalogue import checked_knobs
from deep3dsketch.errors import InputError
from deep3dsketch.geometry.camera import View
from deep3dsketch.inference.base import Base
from deep3dsketch.inference.project import Project, is_project, read_project
from deep3dsketch.inference.recipe import FINISHING, Recipe
from deep3dsketch.inference.reconstruct import check
from deep3dsketch.inference.reconstruction import Options
from deep3dsketch.inference.result import Result
from deep3dsketch.inference.views import reconstruct_views
from deep3dsketch.kinds import checked_kind
from deep3dsketch.options import (
    FREE_VIEW,
    PRINT_FORMATS,
    Values,
    check_max_faces,
    checked_format,
    checked_size,
    checked_view,
)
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
        self.options = Options(
            category, seen, finish, checked_knobs(knobs), draft, length, max_faces, parts, kind, form, colour, stand
        )
        self._model = load_model(weights)
        check(self._model, self.options)

    def __call__(
        self, drawn: Drawing | Mapping[str, Drawing], format: str = "glb", recipe: Recipe | None = None
    ) -> Result:
        """The model of one drawing, or of what `read_views` gives, as that format holds it."""
        drawings = {FREE_VIEW: drawn} if isinstance(drawn, Drawing) else drawn
        found = reconstruct_views(self._model, drawings, self.options)
        return Result.of(
            found,
            next(iter((found.drawings or drawings).values())),
            self.options,
            recipe,
            is_print=checked_format(format) in PRINT_FORMATS,
        )


def made(recipe: Recipe, knobs: Values | None = None, format: str = "glb") -> Result:
    options = dict(recipe.options)
    layout = options.pop("layout", None)
    generator = Generator(**options, knobs=knobs)
    return generator(read_views(recipe.sketches, layout), format, recipe)


def opened(project: Project, recipe: Recipe) -> Result:
    """The project's own model without its edits, finished as the recipe says. It is fitted only if a knob changes."""
    found, drawings = project.found, read_views(recipe.sketches, recipe.options.get("layout"))
    if not drawings.keys() >= set(project.seen):
        raise InputError("the project is damaged: it lacks a drawing")

    @cache
    def refitted() -> Assembly:
        result = made(recipe)
        if (result.category, result.finish) != (found.category, found.finish):  # the weights have changed their mind
            same = {"category": found.category, "finish": found.finish}
            result = made(replace(recipe, options={**recipe.options, **same}))
        return result.assembly

    named = {name: replace(drawings[name], name=project.name) for name in project.seen}
    assembly = replace(found.assembly, rebuild=lambda knobs: refitted().edited({**project.knobs, **knobs}))
    asked = Generator(**{key: recipe.options[key] for key in FINISHING if key in recipe.options}).options
    found, asked = replace(found, assembly=assembly, drawings=named), replace(asked, knobs=project.knobs)
    return Result.finishing(Base(found, named[project.seen[0]], asked, project.fitted, recipe), (), is_print=False)


def resumed(recipe: Recipe, knobs: Values | None = None) -> Result:
    """The saved work that is the recipe's sketch. Its options override the project's; some make the model anew."""
    if len(recipe.sketches) > 1:
        raise InputError("a project holds its own views, and takes no front, side or top")
    project = read_project(cast(bytes, recipe.sketches[FREE_VIEW]))
    recipe = project.overridden(recipe.options)
    is_kept = project.is_made_from(recipe, project.knobs)
    result = opened(project, recipe) if is_kept else made(recipe).edited(project.knobs)
    return (result.edited(knobs) if knobs else result).drawn_on(project.edits)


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
    `Result.knobs`. A .d3s file in place of the sketch is saved work, and is opened.

    Raises `InputError` for an unusable sketch or option.
    """
    building: dict[str, Any] = {
        "category": category,
        "kind": kind,
        "form": form,
        "view": view,
        "weights": weights,
        "finish": finish,
    }
    finishing: dict[str, Any] = {"size": size, "max_faces": max_faces, "parts": parts, "colour": colour, "stand": stand}
    generator = Generator(**building, **finishing, knobs=knobs)
    sketches = {FREE_VIEW: sketch, "front": front, "side": side, "top": top}
    recipe = Recipe.of(sketches, building | finishing | {"layout": layout})
    try:
        if is_project(sketch):
            return resumed(recipe, knobs)
        return generator(read_views(sketches, layout), recipe=recipe)
    except InputError as error:
        if isinstance(sketch, str | os.PathLike) and front is side is top is None:
            raise InputError(f"{os.fspath(sketch)}: {error}") from error
        raise
