"""One job of `generate`: from its sketch to its files, and what there is to say about them."""

import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image

from deep3dsketch.cli.outputs import Job
from deep3dsketch.cli.terminal import printable
from deep3dsketch.errors import Deep3DSketchError
from deep3dsketch.inference.contact_sheet import card
from deep3dsketch.inference.pipeline import Generator, resumed
from deep3dsketch.inference.project import is_project
from deep3dsketch.inference.recipe import Recipe
from deep3dsketch.inference.result import Result
from deep3dsketch.options import FREE_VIEW
from deep3dsketch.sketch.read import read_views


class Outcome(NamedTuple):
    facts: dict[str, Any]  # for --json
    summary: str  # empty if it failed
    complaints: list[str]
    card: Image.Image | None


@dataclass(frozen=True)
class Request:
    """What the command line asks of every job."""

    options: dict[str, Any]
    views: dict[str, Path]
    layout: str | None
    has_sketch: bool  # or else the job is named after one of the views
    preview: bool
    card: bool  # for a contact sheet

    def check(self) -> None:
        Generator(**self.options)

    def fulfil(self, job: Job) -> Outcome:
        began = time.perf_counter()
        try:
            result = self._result(job)
            result.save(job.mesh)
            if self.preview:
                result.save_preview(job.preview)
        except Deep3DSketchError as error:
            picture = card(printable(job.sketch.name), printable(str(error))) if self.card else None
            return Outcome(
                {"input": str(job.sketch), "error": str(error)}, "", [f"error: {job.sketch}: {error}"], picture
            )
        named = f", {result.kind}" if result.kind and result.kind != result.category else ""
        return Outcome(
            _facts(job, result) | {"seconds": round(time.perf_counter() - began, 4)},
            f"{job.sketch}: {result.category} ({result.confidence:.0%}){named} -> {job.mesh}",
            [f"note: {job.sketch}: {note}" for note in result.notes],
            card(printable(job.mesh.name), result) if self.card else None,
        )

    def _result(self, job: Job) -> Result:
        drawn = {FREE_VIEW: job.sketch if self.has_sketch else None, **self.views}
        if is_project(drawn[FREE_VIEW]):
            return resumed(Recipe.of(drawn, self.options | {"layout": self.layout})).as_written(job.mesh.suffix)
        return Generator(**self.options)(read_views(drawn, self.layout), job.mesh.suffix)


def _facts(job: Job, result: Result) -> dict[str, Any]:
    return {
        "input": str(job.sketch),
        "output": str(job.mesh),
        "category": result.category,
        "kind": result.kind,
        "confidence": round(result.confidence, 4),
        "finish": result.finish,
        "view": result.view._asdict(),
        "vertices": len(result.mesh.vertices),
        "faces": len(result.mesh.faces),
        "watertight": bool(result.mesh.is_watertight),
        "colours": result.colours,
        "stands": result.stands,
        "knobs": result.knobs,
        "measures": {name: measure._asdict() for name, measure in result.measures.items()},
        "notes": list(result.notes),
    }
