"""What the runs of the reader and of the recogniser share: a budget by the clock, checkpoints, and the command."""

import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import click
import torch
from torch import Tensor

from deep3dsketch.errors import Deep3DSketchError, InputError
from deep3dsketch.files import atomic_write
from deep3dsketch.networks.auxiliary import History
from deep3dsketch.runtime import FORMAT_VERSION, Auxiliary
from deep3dsketch.training.memory import keep_freed_memory

_CHECKPOINT_SECONDS = 30


class TimedRun:
    """It goes on from the checkpoint in its folder, if there is one."""

    def __init__(self, which: Auxiliary, folder: Path, minutes: float, history: History) -> None:
        self.weights, self._checkpoint = folder / which.path.name, folder / f"{which.name}.pt"
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        state: dict[str, Any] = {"format_version": FORMAT_VERSION, "steps": 0, "seconds": 0.0, "history": history}
        self._state = self._restored(which) if self._checkpoint.exists() else state
        self._began, self._budget = time.monotonic() - self._state["seconds"], 60 * minutes
        self._losses = defaultdict[str, list[Tensor]](list)

    @property
    def steps(self) -> int:
        return int(self._state["steps"])

    @property
    def earlier_runs(self) -> History:
        return list(self._state["history"])

    def history(self, settings: Mapping[str, Any]) -> History:
        return [*self.earlier_runs, {**settings, "steps": self.steps, "device": self.device.type}]

    def stepping(self, parts: Sequence[Any]) -> Iterator[float]:
        """The share of the budget that is spent, before each step. `parts` are what a checkpoint holds."""
        state = self._state
        for part, saved in zip(parts, state.get("parts", ()), strict=False):
            part.load_state_dict(saved)
        while state["seconds"] < self._budget:
            state["steps"] += 1
            yield min((time.monotonic() - self._began) / self._budget, 1)
            if (seconds := time.monotonic() - self._began) > min(state["seconds"] + _CHECKPOINT_SECONDS, self._budget):
                state |= {"seconds": seconds, "parts": [part.state_dict() for part in parts]}
                with atomic_write(self._checkpoint) as stream:
                    torch.save(state, stream)
                means = ", ".join(f"{name} {torch.stack(each).mean():.4f}" for name, each in self._losses.items())
                print(f"{seconds:.0f} s, step {self.steps}: {means}", file=sys.stderr, flush=True)
                self._losses.clear()

    def log(self, losses: Mapping[str, Tensor]) -> None:
        for name, loss in losses.items():
            self._losses[name].append(loss.detach())

    def in_half_precision(self) -> torch.autocast:
        """Where that is faster."""
        is_faster = self.device.type == "cuda" or torch.cpu._is_avx512_bf16_supported()
        return torch.autocast(self.device.type, torch.bfloat16, is_faster)

    def _restored(self, which: Auxiliary) -> dict[str, Any]:
        try:
            state: dict[str, Any] = torch.load(self._checkpoint, "cpu")
            known = state["format_version"] <= FORMAT_VERSION
        except Exception as error:  # unpickling can raise anything
            raise InputError(f"{self._checkpoint}: damaged, or not the {which.name}'s checkpoint") from error
        if not known:
            raise InputError(f"{self._checkpoint}: made by a newer release; upgrade deep3dsketch")
        return state


def run_options[Command: Callable[..., None]](command: Command) -> Command:
    folder, file = click.Path(file_okay=False, path_type=Path), click.Path(exists=True, dir_okay=False, path_type=Path)
    for option in (
        click.option("--seed", type=click.IntRange(0, 2**32), default=0),
        click.option("--minutes", type=click.FloatRange(0, min_open=True), default=15),
        click.option("--start", type=file, help="This network's weights file, to go on from."),
        click.option("--output", "-o", type=folder, required=True, metavar="RUN"),
    ):
        command = option(command)
    return command


def carry_out(train: Callable[[], Path]) -> None:
    keep_freed_memory()
    try:
        print(f"weights: {train()}")
    except Deep3DSketchError as error:
        raise click.ClickException(str(error)) from error
