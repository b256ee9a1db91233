"""Training and scoring each system, for each category and seed. Whatever is already scored is not done again."""

import json
import shutil
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import asdict, dataclass
from functools import cached_property
from itertools import groupby, islice, product
from pathlib import Path
from typing import Any, NamedTuple

import torch

from deep3dsketch.data.dataset import Dataset
from deep3dsketch.data.prepare import open_data
from deep3dsketch.errors import InputError
from deep3dsketch.evaluation.scoring import Figures
from deep3dsketch.experiments import gallery, probes
from deep3dsketch.experiments.probes import HeldOutSketch, held_out_sketches
from deep3dsketch.files import check_unclaimed, write_bytes
from deep3dsketch.training import launch, loop
from deep3dsketch.training.cache import FeatureCache
from deep3dsketch.training.feed import batches_for
from deep3dsketch.training.field_method import FieldMethod
from deep3dsketch.training.paper_method import PaperMethod
from deep3dsketch.training.presets import PRESETS, Preset
from deep3dsketch.training.run import Run
from deep3dsketch.training.short_runs import optimise_together

SYSTEMS = {
    "retrieval": "Retrieval",
    "auto-encoder": "Auto-encoder",
    "sketch2model": "Sketch2Model",
    "sketch2model-da": "Sketch2Model + DA",
    "ablation-no-critic": "No critic",
    "ablation-neither": "Vertex critic",
    "ablation-poses": "Random poses",
    "deep3dsketch": "Deep3DSketch",
    "deep3dsketch-da": "Deep3DSketch + DA",
}
ABLATION = "ablation-neither", "ablation-poses", "deep3dsketch"  # the paper's Table 3
SETTINGS, SCORES, TABLES, GALLERY = "study.json", "scores.jsonl", "tables.md", "gallery.png"
_CRITIC_BATCHES = 100
_ON_A_GPU = 6  # runs at once

Scores = dict[str, Figures]  # for the sets "clean", "unsteady" and "people", and for the "critic"


class Trial(NamedTuple):
    system: str
    weight: float  # of the random-view silhouette
    category: str
    seed: int


def read_scores(path: Path) -> dict[Trial, Scores]:
    try:
        lines = map(json.loads, path.read_bytes().splitlines() if path.is_file() else ())
        return {Trial(*(line[name] for name in Trial._fields)): line["scores"] for line in lines}
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise InputError(f"{path}: damaged, or not made by `deep3dsketch tables`") from error


@dataclass
class Study:
    folder: Path
    train: list[Path]
    test: Path
    sketches: Path | None  # by people: drawings alone, or ShapeNet-Sketch
    on_cpu: bool
    minutes: float | None
    steps: int | None
    views: int
    on_skip: Callable[[str], None]

    def __post_init__(self) -> None:
        self._caches: dict[str | None, FeatureCache] = {}
        self._held_out: dict[str, dict[str, list[HeldOutSketch]]] = {}

    @cached_property
    def _data(self) -> dict[str, Dataset]:
        return {
            "train": open_data(self.train, self.on_skip),
            "test": open_data([self.test], self.on_skip, split="test"),
            "people": open_data([self.sketches] if self.sketches else [], self.on_skip, split="test"),
        }

    def begin(self) -> None:
        """Results under other settings would make an unfair table. No path is kept, so a study can change machines."""
        recipes = json.dumps([_changes(asdict(self._preset(system)), asdict(Preset())) for system in SYSTEMS])
        settings = {"minutes": self.minutes, "steps": self.steps, "views": self.views}
        settings |= {name: _checksum(data) for name, data in self._data.items()}
        contents = json.dumps(settings | {"presets": zlib.crc32(recipes.encode())}, indent=2).encode() + b"\n"
        if not (self.folder / SETTINGS).is_file():
            check_unclaimed(self.folder, [SCORES, TABLES, GALLERY, "runs", *(f"table{n}.csv" for n in "123")])
            write_bytes(self.folder / SETTINGS, contents)
        elif (self.folder / SETTINGS).read_bytes() != contents:
            raise InputError(f"{self.folder} was begun with other settings, data or presets; choose another folder")

    def categories(self, wanted: list[str]) -> list[str]:
        """Those that have both training and test shapes."""
        shared = sorted(set(self._data["test"].categories).intersection(self._data["train"].categories))
        if not shared or not set(wanted) <= set(shared):
            raise InputError(
                f"the categories in both the training and the test data are: {', '.join(shared) or 'none'}"
            )
        return list(dict.fromkeys(wanted)) or shared

    def trials(self, categories: list[str], seeds: int) -> Iterator[Trial]:
        """The ablation comes first. As in the paper, a category that nobody drew has no domain adaptation."""
        drawn = {drawing.category for drawing in self._data["train"].drawings}
        drawn |= {shape.category for shape in self._data["train"].pictured if shape.by_hand}
        weight, published = self._preset("deep3dsketch").weights.random_view, Preset().weights.random_view
        rows = [(system, weight) for system in dict.fromkeys([*ABLATION, *reversed(SYSTEMS)])]
        rows[-1:-1] = [(system, published) for system in ABLATION if weight != published]
        for (system, each), category, seed in product(rows, categories, range(seeds)):
            if category in drawn or not self._preset(system).sampling.drawings:
                yield Trial(system, each, category, seed)

    def groups(self, trials: list[Trial]) -> Iterator[list[Trial]]:
        """Those that are trained side by side."""
        for short, alike in groupby(trials, self._is_short):
            while group := list(islice(alike, _ON_A_GPU if short and torch.cuda.is_available() else 1)):
                yield group

    def shown_meshes(self, trial: Trial) -> Path:
        return self.folder / "runs" / f"{trial.system}-{trial.weight:g}-{trial.category}-{trial.seed}.npz"

    def shown_shapes(self, category: str) -> list[gallery.Example]:
        return gallery.examples(category, self._data["test"])

    def carry_out(self, group: list[Trial], progress: Callable[[], AbstractContextManager[loop.Report]]) -> None:
        folder = self.shown_meshes(group[0]).with_suffix("")
        runs = [self._run(trial, folder) for trial in group]
        with progress() as report:
            if self._is_short(group[0]) and (steps := runs[0][0].record.preset.steps):
                optimise_together([(run, self._cache(run, data)) for run, data in runs], steps, report)
            else:
                [(run, data)] = runs
                cache = self._cache(run, data) if run.record.preset.cached_shapes else None
                loop.optimise(run, batches_for(run, data), cache, folder, report)
        device = torch.cuda.get_device_name() if torch.cuda.is_available() else "CPU"
        for trial, (run, data) in zip(group, runs, strict=True):
            line = json.dumps(trial._asdict() | {"device": device, "scores": self._score(trial, run, data)})
            # Appended, so that processes with other categories can share the folder.
            with (self.folder / SCORES).open("ab", buffering=0) as stream:
                stream.write(f"{line}\n".encode())
        if folder.is_dir():
            shutil.rmtree(folder)  # a hundred checkpoints would fill a disk

    def _is_short(self, trial: Trial) -> bool:
        preset = self._preset(trial.system)
        return bool(preset.cached_shapes and (self.steps or preset.steps) and not self.minutes)

    def _cache(self, run: Run, data: Dataset) -> FeatureCache:
        if (category := run.record.only_category) not in self._caches:
            self._caches[category] = FeatureCache(run, data)
        return self._caches[category]

    def _score(self, trial: Trial, run: Run, data: Dataset) -> Scores:
        preset = run.record.preset
        assert not isinstance(run.method, FieldMethod)
        system, sets = run.method.network, self._sets(trial.category)
        scores = {name: probes.accuracy(system, sets[name]) for name in ("clean", "unsteady") if sets[name]}
        if sets["people"]:
            scores["people"] = {"stroke_fit": probes.stroke_fit(system, sets["people"])}
        if isinstance(run.method, PaperMethod) and preset.shape_critic != "none":
            later = range(run.record.step, run.record.step + _CRITIC_BATCHES)
            if preset.cached_shapes:
                fresh = (self._cache(run, data).batch(number, preset) for number in later)
            else:
                fresh = (batches_for(run, data).make(number, preset.stage(1)[0]) for number in later)
            scores["critic"] = probes.critic_loss(run.method, fresh)
        if trial.seed == 0:
            gallery.save_meshes(self.shown_meshes(trial), system, self.shown_shapes(trial.category))
        return scores

    def _preset_name(self, system: str) -> str:
        return f"{system}-cpu" if self.on_cpu else system

    def _preset(self, system: str) -> Preset:
        return PRESETS[self._preset_name(system)]

    def _run(self, trial: Trial, folder: Path) -> tuple[Run, Dataset]:
        request = launch.Request(folder, self.train, self._preset_name(trial.system), category=trial.category)
        if launch.has_begun(folder):
            return launch.resumed(request, lambda _: self._data["train"])
        request = request._replace(minutes=self.minutes, steps=self.steps, seed=trial.seed)
        return launch.started(request._replace(random_view_weight=trial.weight), lambda _: self._data["train"])

    def _sets(self, category: str) -> dict[str, list[HeldOutSketch]]:
        if category not in self._held_out:
            test, people = self._data["test"], self._data["people"]
            sets = {
                "clean": ([*test.all_shapes], 0.0),
                "unsteady": ([*(people.pictured or test.all_shapes)], 1.0),
                "people": ([*people.pictured, *people.drawings], 0.0),
            }
            self._held_out[category] = {
                name: held_out_sketches((item for item in items if item.category == category), self.views, unsteadiness)
                for name, (items, unsteadiness) in sets.items()
            }
        return self._held_out[category]


def _changes(settings: dict[str, Any], defaults: dict[str, Any]) -> dict[str, Any]:
    """Only these are recorded, so that a release which adds a setting can go on with a study."""
    changed = {name: value for name, value in sorted(settings.items()) if value != defaults[name]}
    return {name: _changes(v, defaults[name]) if isinstance(v, dict) else v for name, v in changed.items()}


def _checksum(data: Dataset) -> int:
    names = [item.name for item in data.all_shapes] + [drawing.name for drawing in data.drawings]
    return zlib.crc32(json.dumps(names).encode())
