"""From what the user asked for to a run that is ready to train."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from deep3dsketch.categories import OTHER
from deep3dsketch.data.dataset import Dataset, LabelledInk, Shape
from deep3dsketch.data.labels import kinds_in
from deep3dsketch.designs import DESIGNS, as_shape
from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.errors import InputError
from deep3dsketch.files import check_unclaimed
from deep3dsketch.training import processes
from deep3dsketch.training.presets import preset_named
from deep3dsketch.training.run import CHECKPOINT, SETTINGS, Record, Run
from deep3dsketch.weights.description import NAME_IN_RUN, locate

_REMEMBERED_A_SHAPE = 20  # sketches, by the retrieval baseline

Read = Callable[[Sequence[Path]], Dataset]


class Request(NamedTuple):
    folder: Path
    data: list[Path]
    preset: str | None = None
    minutes: float | None = None
    weights: str | None = None
    category: str | None = None
    steps: int | None = None
    seed: int = 0
    batch: int | None = None
    random_view_weight: float | None = None


def has_begun(folder: Path) -> bool:
    return any((folder / name).exists() for name in (CHECKPOINT, NAME_IN_RUN))


def started(request: Request, read: Read) -> tuple[Run, Dataset]:
    if has_begun(request.folder):
        raise InputError(f"{request.folder} already holds a run; add --resume, or choose another folder")
    check_unclaimed(request.folder, [SETTINGS])
    name = request.preset or "default"
    preset = replace(preset_named(name), seed=request.seed)
    if request.random_view_weight is not None:
        preset = replace(preset, weights=replace(preset.weights, random_view=request.random_view_weight))
    record = Record(name, preset, [], [], only_category=request.category)
    weights = locate(request.weights) if request.weights else None
    data = _apply(request, record, read)
    record.categories, architecture = data.categories, record.preset.architecture
    if architecture.method == "field" and any(d.category == OTHER for d in data.drawings):
        record.categories = sorted({*record.categories, OTHER})
        kinds = kinds_in(drawing.name for drawing in data.drawings)
        record.preset = replace(record.preset, architecture=replace(architecture, kinds=kinds))
    if architecture.method == "retrieval":
        if processes.count() > 1:
            raise InputError("retrieval has no gradients to share; run it as one process")
        memory = _REMEMBERED_A_SHAPE * len(data.all_shapes), len(data.all_shapes)
        record.preset = replace(record.preset, architecture=replace(architecture, memory=memory))
    return Run.start(record, weights), data


def resumed(request: Request, read: Read) -> tuple[Run, Dataset]:
    """`--from` and `--seed` have done their work by now, so the command that started a run also resumes it."""
    run = Run.resume(request.folder)
    record = run.record
    if request.preset not in (None, record.name) or request.category not in (None, record.only_category):
        raise InputError(f"{request.folder} was started with another preset or category; a run keeps its own")
    if request.minutes is not None and record.step >= (record.preset.steps or math.inf):
        record.preset = replace(record.preset, steps=None)  # or it would end at once
    data = _apply(request, record, read)
    if unknown := [name for name in data.categories if name not in record.categories]:
        raise InputError(f"this run was started without {', '.join(unknown)}; start a new one with --from")
    if record.preset.architecture.memory[1] not in (0, len(data.all_shapes)):
        raise InputError("a retrieval run keeps the shapes that it was started with")
    return run, data


def _apply(request: Request, record: Record, read: Read) -> Dataset:
    """Put the request's length, batch and data into the record, and load the data."""
    if request.steps is not None:
        record.preset = replace(record.preset, steps=request.steps, minutes=None)
    if request.minutes is not None:
        if not 0 < request.minutes < math.inf:
            raise InputError(f"--minutes must be above 0, not {request.minutes}")
        record.preset = replace(record.preset, minutes=record.seconds / 60 + request.minutes)
    if request.batch:
        sampling = record.preset.sampling
        drawings, things = (
            math.ceil(n * request.batch / sampling.shapes) for n in (sampling.drawings, sampling.things)
        )
        record.preset = replace(
            record.preset, sampling=replace(sampling, shapes=request.batch, drawings=drawings, things=things)
        )
    record.data = [str(path.resolve()) for path in request.data] or record.data
    data = read([Path(path) for path in record.data])
    if not record.data:  # the designs alone; these shapes only stand for their categories
        data = Dataset([Shape(name, name, as_shape(design(Knobs(None)))) for name, design in DESIGNS.items()])
        record.preset = replace(record.preset, sampling=replace(record.preset.sampling, designs=1.0))
    found = sorted({shape.category for shape in data.shapes} | {s.category for s in data.pictured if not s.by_hand})
    if not found:
        raise InputError(
            "no shapes to train on; name meshes, a file that `prepare` made of them, or ShapeNet-Synthetic"
        )
    if record.only_category and record.only_category not in found:
        raise InputError(f"the data has no {record.only_category!r}; it has {', '.join(found)}")
    if record.preset.one_category and len(found) > 1 and not record.only_category:
        raise InputError(f"preset {record.name} trains one category; give --category, one of {', '.join(found)}")
    wanted = [record.only_category] if record.only_category else found
    pictured = [shape for shape in data.pictured if shape.category in wanted]
    # One sketch gives no second view to learn a shape from, but it shows how people draw.
    by_hand = [LabelledInk(shape.name, shape.category, shape.ink(0)) for shape in pictured if shape.by_hand]
    return Dataset(
        [shape for shape in data.shapes if shape.category in wanted],
        data.drawings + by_hand,
        [shape for shape in pictured if not shape.by_hand],
    )
