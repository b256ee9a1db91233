"""Making the model that a request asks for, with as little work as the requests before it allow."""

import hashlib
import json
from dataclasses import dataclass
from typing import Any

from deep3dsketch.designs import DESIGNS
from deep3dsketch.inference.pipeline import made, opened
from deep3dsketch.inference.project import Project, read_project
from deep3dsketch.inference.recipe import Recipe
from deep3dsketch.inference.result import Result
from deep3dsketch.options import Values
from deep3dsketch.recent import Recent
from deep3dsketch.weights.model import load_model

_MOST_KEPT = 8  # of each stage


@dataclass(frozen=True)
class Order:
    recipe: Recipe  # a plain one
    knobs: Values
    edits: list[Any]
    project: bytes | None  # saved work, whose model is used if it is of the same recipe and knobs
    quick: bool


def _digest(value: object) -> bytes:
    return hashlib.sha256(value if isinstance(value, bytes) else json.dumps(value).encode()).digest()


class Workshop:
    def __init__(self) -> None:
        self._projects = Recent[Project](_MOST_KEPT)
        self._fits, self._drafts, self._bases = (Recent[Result](_MOST_KEPT) for _ in range(3))
        self._latest = Recent[tuple[Values, Result]](_MOST_KEPT)  # for each recipe and list of edits

    def project(self, file: bytes) -> Project:
        return self._projects.get(key := _digest(file)) or self._projects.keep(key, read_project(file))

    def model(self, order: Order) -> Result:
        recipe = order.recipe
        # Weights that are loaded again have been changed on disk.
        key = (
            *((name, _digest(sketch)) for name, sketch in recipe.sketches.items()),
            load_model(recipe.options.get("weights", "default")),
            *recipe.options.items(),
        )
        project = self.project(order.project) if order.project else None
        knobs, latest = self._latest.get(last := (key, project, _digest(order.edits))) or ({}, None)
        if latest and knobs == order.knobs:
            return latest
        if latest and order.quick and (rough := latest.roughly_edited(order.knobs)):
            return rough
        result = self._base(key, order, project).drawn_on(order.edits)
        return result if recipe.options.get("draft") else self._latest.keep(last, (order.knobs, result))[1]

    def _base(self, key: tuple[Any, ...], order: Order, project: Project | None) -> Result:
        """With the knobs, and without the edits."""
        recipe, knobs = order.recipe, order.knobs
        if project and project.is_made_from(recipe, knobs):
            return self._bases.get((key, project)) or self._bases.keep((key, project), opened(project, recipe))
        fits = self._drafts if recipe.options.get("draft") else self._fits
        fitted = fits.get(key) or fits.keep(key, made(recipe))
        if not knobs:
            return fitted
        if known := self._bases.get(key := (key, *sorted(knobs.items()))):
            return known
        # Knobs bring back a design that was given up.
        given_up = fitted.finish == "freeform" and fitted.category in DESIGNS and knobs.keys() - fitted.knobs.keys()
        return self._bases.keep(key, made(recipe, knobs) if given_up else fitted.edited(knobs))
