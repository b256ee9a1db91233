"""The training loop: the schedule, checkpoints and the final weights."""

import itertools
import json
import math
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import asdict
from pathlib import Path

import numpy as np
import torch
from torch import nn

from deep3dsketch.data.batches import Batch, Batches
from deep3dsketch.data.dataset import Dataset
from deep3dsketch.errors import Deep3DSketchError, StoppedError
from deep3dsketch.files import remove_partial_files, write_bytes
from deep3dsketch.networks.export import save_weights
from deep3dsketch.training import processes
from deep3dsketch.training.cache import FeatureCache
from deep3dsketch.training.feed import STOP_SIGNALS, Order, batches_for, fed
from deep3dsketch.training.log import AVERAGED_STEPS, TrainingLog
from deep3dsketch.training.run import SETTINGS, Run
from deep3dsketch.training.step import Outcome
from deep3dsketch.weights.description import NAME_IN_RUN

CHECKPOINT_SECONDS = 120

Report = Callable[[float, int, float], None]  # progress from 0 to 1, step, shape loss


def train(run: Run, data: Dataset, folder: Path, report: Report = lambda *_: None) -> Path:
    """Train to the end, and return the weights file."""
    record, batches = run.record, batches_for(run, data)
    cache = FeatureCache(run, data) if record.preset.cached_shapes else None
    optimise(run, batches, cache, folder, report)
    summary = {
        "preset": record.name,
        "data": [Path(path).name for path in record.data],
        "shapes": len(batches.shapes) + len(batches.things),
        "drawings": len(batches.drawings),
        "steps": record.step,
        "minutes": round(record.seconds / 60, 1),
    }
    if processes.rank() == 0:
        save_weights(run.method.network, [*record.earlier_runs, summary], folder / NAME_IN_RUN)
    return folder / NAME_IN_RUN


def optimise(run: Run, batches: Batches, cache: FeatureCache | None, folder: Path, report: Report) -> None:
    """Take steps until the preset's epochs, steps or minutes are spent.

    Of several processes, each draws its own batches, and only the first writes or reports.
    """
    record, preset, leads = run.record, run.record.preset, processes.rank() == 0
    an_epoch = math.ceil(len(batches.shapes) / (preset.sampling.shapes * processes.count()))
    steps = min((preset.epochs or math.inf) * an_epoch, preset.steps or math.inf)
    seconds = 60 * (preset.minutes or math.inf)

    def progress_at(step: int) -> float:
        return max(step / steps, record.seconds / seconds)

    def orders(first: int) -> Iterator[Order]:
        for step in itertools.count(first):
            yield _batch_number(step), preset.stage(progress_at(step))[0]

    method = processes.shared(run.method)  # also waits until every process has looked at the folder
    if leads:
        remove_partial_files(folder)
        run.save(folder)  # first, since the checkpoint is what marks the folder as a run's
        write_bytes(folder / SETTINGS, json.dumps(asdict(record), indent=2).encode())
    began, saved_at, stopped, loss = time.monotonic() - record.seconds, record.seconds, 0.0, math.nan
    wanted = orders(record.step)
    feed = (cache.batch(number, preset) for number, _ in wanted) if cache else fed(batches, wanted, preset.echoes)
    with ExitStack() as stack:
        stack.callback(feed.close)
        stop = stack.enter_context(_stop_requests())
        log = stack.enter_context(TrainingLog(folder, record.step)) if leads else None
        while (progress := progress_at(record.step)) < 1 and not stopped:
            asked = time.monotonic()
            batch = next(feed)
            waited = time.monotonic() - asked
            outcome = take_step(run, method, batch, progress)
            record.step += 1
            record.seconds, stopped = processes.highest(time.monotonic() - began, max(stop))
            # Reading a value makes the loop wait for a GPU, so it is done seldom.
            if math.isnan(loss) or record.step % AVERAGED_STEPS == 0:
                _check_finite(run)
                loss = next(iter(outcome.terms.values())).item()
            if log:
                log.add(record.step, batch, outcome, {"progress": progress, "seconds_waiting_for_data": waited})
                report(progress, record.step, loss)
            if stopped or progress_at(record.step) >= 1 or record.seconds - saved_at > CHECKPOINT_SECONDS:
                _check_finite(run)
                saved_at = record.seconds
                if leads:
                    run.save(folder)
    if stopped:
        raise StoppedError(f"stopped at step {record.step}; to go on, add --resume", int(stopped))
    processes.agree_on_buffers(run.method)


def _check_finite(run: Run) -> None:
    """A loss that is not finite spoils the weights, in every process alike."""
    if not torch.nn.utils.get_total_norm([p.detach() for p in run.method.parameters()], foreach=True).isfinite():
        raise Deep3DSketchError(f"the loss is not finite by step {run.record.step}; the last checkpoint is kept")


def _batch_number(step: int) -> int:
    return step * processes.count() + processes.rank()


@contextmanager
def _stop_requests() -> Iterator[list[int]]:
    """Ctrl-C and a scheduler's notice let the step finish, so that it can be saved. Yields 0 and the signals."""
    stop, before = [0], {}
    if threading.current_thread() is threading.main_thread():
        for kind in STOP_SIGNALS:
            before[kind] = signal.signal(kind, lambda number, _: stop.append(number))
    try:
        yield stop
    finally:
        for kind, handler in before.items():
            signal.signal(kind, handler)


def take_step(run: Run, method: nn.Module, batch: Batch, progress: float) -> Outcome:
    preset, step = run.record.preset, run.record.step
    if progress >= preset.freeze_early_layers:
        run.method.network.encoder.freeze_early_layers()
    outcome: Outcome = method(batch, progress, np.random.default_rng([preset.seed, _batch_number(step), 1]))
    if not any(term.requires_grad for term in outcome.terms.values()):
        return outcome
    loss = torch.stack([getattr(preset.weights, name) * term for name, term in outcome.terms.items()]).sum()
    run.optimiser.zero_grad()
    loss.backward()
    if preset.max_gradient < math.inf:
        for teacher in (False, True):  # apart, so that neither's gradient slows the other
            groups = [group for group in run.optimiser.param_groups if (group["layers"] == "teacher") == teacher]
            parameters = [p for group in groups for p in group["params"]]
            if parameters:
                torch.nn.utils.clip_grad_norm_(parameters, preset.max_gradient, foreach=True)
    rates = preset.learning_rates_at(progress)
    for group in run.optimiser.param_groups:
        group["lr"] = rates[group["layers"]]
    run.optimiser.step()
    return outcome
