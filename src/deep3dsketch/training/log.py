"""Losses and pictures for TensorBoard."""

from collections import defaultdict
from pathlib import Path
from typing import Self

import numpy as np
import torch
from torch import Tensor
from torch.utils.tensorboard import SummaryWriter

from deep3dsketch.data.batches import Batch
from deep3dsketch.data.examples import SKETCHES_A_SHAPE
from deep3dsketch.render.panels import panels, stacked
from deep3dsketch.training.step import Outcome

AVERAGED_STEPS, _STEPS_BETWEEN_PICTURES = 25, 500


class TrainingLog:
    def __init__(self, folder: Path, first_step: int) -> None:
        # Hides what an interrupted run logged after its last checkpoint.
        self._writer = SummaryWriter(str(folder / "tensorboard"), purge_step=first_step + 1, flush_secs=20)
        self._values: defaultdict[str, list[Tensor]] = defaultdict(list)
        self._step = first_step

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._write_means()
        self._writer.close()

    def add(self, step: int, batch: Batch, outcome: Outcome, figures: dict[str, float]) -> None:
        self._step = step
        for name, term in outcome.terms.items():
            self._values[f"loss/{name}"].append(term.detach().float())
        for name, value in figures.items():
            self._values[f"run/{name}"].append(torch.tensor(value))
        if step % AVERAGED_STEPS == 0:
            self._write_means()
        if step % _STEPS_BETWEEN_PICTURES == 1:
            shown = [(SKETCHES_A_SHAPE * shape, views[0]) for shape, views in enumerate(batch.views[:8])]
            sheet = stacked(
                [panels(batch.ink[i, 0].astype(np.float32), outcome.mesh_of(i), view) for i, view in shown], columns=2
            )
            self._writer.add_image("sketch, mesh as drawn, another side", np.array(sheet), step, dataformats="HWC")

    def _write_means(self) -> None:
        for name, values in self._values.items():
            self._writer.add_scalar(name, torch.stack(values).mean().item(), self._step)
        self._values.clear()
