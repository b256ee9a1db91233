"""Training and scoring each system, for each category and seed. Whatever is already done is not done again."""

import json
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from deep3dsketch.data.dataset import Dataset
from deep3dsketch.data.prepare import open_data
from deep3dsketch.errors import InputError
from deep3dsketch.evaluation.report import strips
from deep3dsketch.evaluation.scoring import Figures, Item, score, summarise
from deep3dsketch.files import write_bytes
from deep3dsketch.render.panels import stacked, write_picture
from deep3dsketch.training import launch, loop
from deep3dsketch.training.presets import PRESETS
from deep3dsketch.training.run import CHECKPOINT, Run
from deep3dsketch.weights.description import NAME_IN_RUN
from deep3dsketch.weights.model import load_model

SCORES, PICTURE = "scores.json", "cases.png"
_CASES_SHOWN = 2  # of each set

Scores = dict[str, Figures]  # for the sets "clean", "unsteady" and "people"


class Trial(NamedTuple):
    system: str
    category: str
    seed: int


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
        """Results under other settings would make an unfair table."""
        paths = [str(path.resolve()) for path in (*self.train, self.test, self.sketches) if path]
        settings = {
            "data": paths,
            "cpu": self.on_cpu,
            "minutes": self.minutes,
            "steps": self.steps,
            "views": self.views,
        }
        self._settings, self._record = json.dumps(settings, indent=2).encode(), self.folder / "study.json"
        if self._record.is_file() and self._record.read_bytes() != self._settings:
            raise InputError(f"{self.folder} was begun with other settings (see its study.json); choose another folder")

    @cached_property
    def _training_data(self) -> Dataset:
        return open_data(self.train, self.on_skip)

    @cached_property
    def _sets(self) -> dict[str, tuple[list[Item], float]]:
        """What each set holds, and how unsteadily its shapes are drawn."""
        test = open_data([self.test], self.on_skip, split="test")
        people = open_data([self.sketches] if self.sketches else [], self.on_skip, split="test")
        return {
            "clean": ([*test.all_shapes], 0.0),
            "unsteady": ([*(people.pictured or test.all_shapes)], 1.0),
            "people": ([*people.pictured, *people.drawings], 0.0),
        }

    def categories(self, wanted: list[str]) -> list[str]:
        """Those that have both training and test shapes."""
        shared = sorted({item.category for item in self._sets["clean"][0]}.intersection(self._training_data.categories))
        if not shared or not set(wanted) <= set(shared):
            raise InputError(
                f"the categories in both the training and the test data are: {', '.join(shared) or 'none'}"
            )
        return list(dict.fromkeys(wanted)) or shared

    def trials(self, systems: list[str], categories: list[str], seeds: int) -> Iterator[Trial]:
        """As in the paper, a category that nobody drew has no domain adaptation."""
        drawn = {drawing.category for drawing in self._training_data.drawings}
        drawn |= {shape.category for shape in self._training_data.pictured if shape.by_hand}
        for seed in range(seeds):
            for category in categories:
                for system in systems:
                    if category in drawn or not PRESETS[self._preset(system)].sampling.drawings:
                        yield Trial(system, category, seed)

    def folder_of(self, trial: Trial) -> Path:
        return self.folder / "runs" / trial.system / trial.category / f"seed-{trial.seed}"

    def scores(self, trial: Trial, progress: Callable[[], AbstractContextManager[loop.Report]]) -> Scores:
        folder = self.folder_of(trial)
        write_bytes(self._record, self._settings)
        if not (folder / SCORES).is_file():
            if not (folder / NAME_IN_RUN).is_file():
                with progress() as report:
                    loop.train(*self._run(trial), folder, report)
            (folder / CHECKPOINT).unlink(missing_ok=True)  # many times the size of the weights
            self._score(trial)
        scores: Scores = json.loads((folder / SCORES).read_bytes())
        return scores

    def _preset(self, system: str) -> str:
        return f"{system}-cpu" if self.on_cpu else system

    def _run(self, trial: Trial) -> tuple[Run, Dataset]:
        request = launch.Request(self.folder_of(trial), self.train, self._preset(trial.system), category=trial.category)
        if launch.has_begun(request.folder):
            return launch.resumed(request, lambda _: self._training_data)
        request = request._replace(minutes=self.minutes, steps=self.steps, seed=trial.seed)
        return launch.started(request, lambda _: self._training_data)

    def _score(self, trial: Trial) -> None:
        folder = self.folder_of(trial)
        model, scores, shown = load_model(folder), {}, []
        for name, (items, unsteadiness) in self._sets.items():
            cases = [
                case
                for item in items
                if item.category == trial.category
                for case in score(
                    model, item, views=self.views, tell_category=True, unsteadiness=unsteadiness, surfaces=False
                )
            ]
            if cases:
                scores[name] = summarise(cases)["mean"]
                shown += strips(cases, _CASES_SHOWN, f"{trial.system}, {name}")
        write_picture(folder / PICTURE, stacked(shown, len(shown)))
        write_bytes(folder / SCORES, json.dumps(scores, indent=2).encode())
