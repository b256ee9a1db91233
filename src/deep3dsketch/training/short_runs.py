"""Runs from a cache, side by side, with no log or checkpoint. One such run is far too small to fill a GPU."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
import torch
from torch import Tensor

from deep3dsketch.errors import Deep3DSketchError
from deep3dsketch.training.cache import FeatureCache
from deep3dsketch.training.paper_method import PaperMethod, Stage
from deep3dsketch.training.replay import Replayed
from deep3dsketch.training.run import Run
from deep3dsketch.training.step import sent

_STEPS_BETWEEN_REPORTS = 50  # each waits for the device


def _descend(run: Run, method: PaperMethod, inputs: dict[str, Tensor], stage: Stage) -> Tensor:
    preset, terms = run.record.preset, method.outcome(inputs, stage).terms
    run.optimiser.zero_grad()
    torch.stack([getattr(preset.weights, name) * term for name, term in terms.items()]).sum().backward()
    torch.nn.utils.clip_grad_norm_(method.parameters(), preset.max_gradient, foreach=True)
    run.optimiser.step()
    return terms["silhouette"].detach()


class _Stepper:
    def __init__(self, run: Run, cache: FeatureCache) -> None:
        assert isinstance(run.method, PaperMethod)
        self._run, self._method, self._cache = run, run.method, cache
        self._device = run.method.network.template.logits.device
        self._rate = torch.zeros((), device=self._device)
        self._stream = torch.cuda.Stream() if self._rate.is_cuda else None
        # Not a method: in a reference cycle, a graph could be freed while another is being recorded.
        descend = partial(_descend, run, run.method)
        self._descend = Replayed(descend) if self._rate.is_cuda else descend
        for group in run.optimiser.param_groups:
            group.update(lr=self._rate, capturable=self._rate.is_cuda)
        if self._stream is not None:
            self._stream.wait_stream(torch.cuda.current_stream())

    def advance(self, progress: float) -> None:
        record, preset = self._run.record, self._run.record.preset
        rng = np.random.default_rng([preset.seed, record.step, 1])
        arrays, stage = self._method.inputs(self._cache.batch(record.step, preset), progress, rng)
        with torch.cuda.stream(self._stream):
            self._rate.fill_(preset.learning_rate_at(progress))
            self._loss = self._descend({name: sent(array, self._device) for name, array in arrays.items()}, stage)
        record.step += 1

    def loss(self) -> float:
        with torch.cuda.stream(self._stream):
            return self._loss.item()


def optimise_together(
    runs: Sequence[tuple[Run, FeatureCache]], steps: int, report: Callable[[float, int, float], None]
) -> None:
    steppers = [_Stepper(*each) for each in runs]
    for step in range(1, steps + 1):
        for stepper in steppers:
            stepper.advance((step - 1) / steps)
        if step % _STEPS_BETWEEN_REPORTS == 0 or step == steps:
            if not np.isfinite(loss := float(np.mean([stepper.loss() for stepper in steppers]))):
                raise Deep3DSketchError(f"the loss is not finite by step {step}")
            report(step / steps, step, loss)
