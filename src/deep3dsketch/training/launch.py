"""From what the user asked for to a run that is ready to train."""

import math
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from deep3dsketch.categories import OTHER
from deep3dsketch.data.dataset import Dataset, Shape
from deep3dsketch.data.prepare import Track, open_data
from deep3dsketch.designs import DESIGNS, as_shape
from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.errors import InputError
from deep3dsketch.training.presets import preset_named
from deep3dsketch.training.run import CHECKPOINT, Record, Run
from deep3dsketch.weights.description import NAME_IN_RUN, locate


class Request(NamedTuple):
    folder: Path
    data: list[Path]
    preset: str | None = None
    minutes: float | None = None
    weights: str | None = None
    category: str | None = None


def started(request: Request, on_skip: Callable[[str], None], track: Track = iter) -> tuple[Run, Dataset]:
    if any((request.folder / name).exists() for name in (CHECKPOINT, NAME_IN_RUN)):
        raise InputError(f"{request.folder} already holds a run; add --resume, or choose another folder")
    name = request.preset or "default"
    record = Record(name, preset_named(name), [], [], only_category=request.category)
    weights = locate(request.weights) if request.weights else None
    data = _apply(request, record, on_skip, track)
    record.categories = data.categories
    if record.preset.architecture.method == "field" and any(d.category == OTHER for d in data.drawings):
        record.categories = sorted({*record.categories, OTHER})
    return Run.start(record, weights), data


def resumed(request: Request, on_skip: Callable[[str], None], track: Track = iter) -> tuple[Run, Dataset]:
    """`--from` has done its work by now, so the command that started a run also resumes it."""
    run = Run.resume(request.folder)
    record = run.record
    if request.preset not in (None, record.name) or request.category not in (None, record.only_category):
        raise InputError(f"{request.folder} was started with another preset or category; a run keeps its own")
    data = _apply(request, record, on_skip, track)
    if unknown := [name for name in data.categories if name not in record.categories]:
        raise InputError(f"this run was started without {', '.join(unknown)}; start a new one with --from")
    return run, data


def _apply(request: Request, record: Record, on_skip: Callable[[str], None], track: Track) -> Dataset:
    """Put the request's time and data into the record, and load the data."""
    if request.minutes is not None:
        if not 0 < request.minutes < math.inf:
            raise InputError(f"--minutes must be above 0, not {request.minutes}")
        record.preset = replace(record.preset, minutes=record.seconds / 60 + request.minutes)
    record.data = [str(path.resolve()) for path in request.data] or record.data
    data = open_data([Path(path) for path in record.data], on_skip, track)
    if not record.data:  # the designs alone; these shapes only stand for their categories
        data = Dataset([Shape(name, name, as_shape(design(Knobs(None)))) for name, design in DESIGNS.items()])
        record.preset = replace(record.preset, sampling=replace(record.preset.sampling, designs=1.0))
    found = data.categories
    if not found:
        raise InputError("no shapes to train on; name a file made by `deep3dsketch prepare` from meshes")
    if record.only_category in found:
        return Dataset([shape for shape in data.shapes if shape.category == record.only_category], data.drawings)
    if record.only_category:
        raise InputError(f"the data has no {record.only_category!r}; it has {', '.join(found)}")
    if record.preset.one_category and len(found) > 1:
        raise InputError(f"preset {record.name} trains one category; give --category, one of {', '.join(found)}")
    return data
