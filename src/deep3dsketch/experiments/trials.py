"""Training and scoring each system, for each category and seed. Whatever is already scored is not done again."""

import json
import shutil
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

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

Scores = dict[str, Figures]  # for the sets "clean", "unsteady" and "people", and for the "critic"


class Trial(NamedTuple):
    system: str
    weight: float  # of the random-view silhouette
    category: str
    seed: int


def read_scores(path: Path) -> dict[Trial, Scores]:
    try:
        lines = map(json.loads, path.read_bytes().splitlines() if path.is_file() else ())
        return {Trial(*(line.pop(name) for name in Trial._fields)): line for line in lines}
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
        self._caches: dict[str, FeatureCache] = {}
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
        recipes = json.dumps([asdict(self._preset(system)) for system in SYSTEMS])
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
        """As in the paper, a category that nobody drew has no domain adaptation."""
        drawn = {drawing.category for drawing in self._data["train"].drawings}
        drawn |= {shape.category for shape in self._data["train"].pictured if shape.by_hand}
        weight, published = self._preset("deep3dsketch").weights.random_view, Preset().weights.random_view
        for seed in range(seeds):
            for category in categories:
                for system in SYSTEMS:
                    if category in drawn or not self._preset(system).sampling.drawings:
                        yield Trial(system, weight, category, seed)
                if weight != published:
                    yield from (Trial(system, published, category, seed) for system in ABLATION)

    def shown_meshes(self, trial: Trial) -> Path:
        return self.folder / "runs" / f"{trial.system}-{trial.weight:g}-{trial.category}-{trial.seed}.npz"

    def shown_shapes(self, category: str) -> list[gallery.Example]:
        return gallery.examples(category, self._data["test"])

    def carry_out(self, trial: Trial, progress: Callable[[], AbstractContextManager[loop.Report]]) -> None:
        folder = self.shown_meshes(trial).with_suffix("")
        run, data = self._run(trial, folder)
        preset, batches, cache = run.record.preset, batches_for(run, data), None
        if preset.cached_shapes:
            cache = self._caches[trial.category] = self._caches.get(trial.category) or FeatureCache(run, data)
        with progress() as report:
            loop.optimise(run, batches, cache, folder, report)
        assert not isinstance(run.method, FieldMethod)
        system, sets = run.method.network, self._sets(trial.category)
        scores = {name: probes.accuracy(system, sets[name]) for name in ("clean", "unsteady") if sets[name]}
        if sets["people"]:
            scores["people"] = {"stroke_fit": probes.stroke_fit(system, sets["people"])}
        if isinstance(run.method, PaperMethod) and preset.shape_critic != "none":
            later = range(run.record.step, run.record.step + _CRITIC_BATCHES)
            fresh = (cache.batch(n, preset) if cache else batches.make(n, preset.stage(1)[0]) for n in later)
            scores["critic"] = probes.critic_loss(run.method, fresh)
        gallery.save_meshes(self.shown_meshes(trial), system, self.shown_shapes(trial.category))
        # Read only now, so that processes with other categories can share the folder.
        results = read_scores(self.folder / SCORES) | {trial: scores}
        lines = (json.dumps(each._asdict() | results[each]) + "\n" for each in sorted(results))
        write_bytes(self.folder / SCORES, "".join(lines).encode())
        shutil.rmtree(folder)  # a hundred checkpoints would fill a disk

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


def _checksum(data: Dataset) -> int:
    names = [item.name for item in data.all_shapes] + [drawing.name for drawing in data.drawings]
    return zlib.crc32(json.dumps(names).encode())
