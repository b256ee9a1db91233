"""The training loop: batches ahead of time, the schedule, checkpoints and the final weights."""

import json
import math
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path

import numpy as np
import torch

from deep3dsketch.data.batches import Batch, Batches
from deep3dsketch.data.dataset import Dataset
from deep3dsketch.errors import Deep3DSketchError
from deep3dsketch.files import write_bytes
from deep3dsketch.networks.export import save_weights
from deep3dsketch.threads import CORES
from deep3dsketch.training.log import TrainingLog
from deep3dsketch.training.run import Run
from deep3dsketch.training.step import Outcome
from deep3dsketch.weights.description import NAME_IN_RUN

CHECKPOINT_SECONDS = 120
_MAKERS = min(max(CORES // 4, 1), 4)

Report = Callable[[float, int, float], None]  # progress from 0 to 1, step, shape loss


def train(run: Run, data: Dataset, folder: Path, report: Report = lambda *_: None) -> Path:
    """Train until the preset's epochs or minutes are spent, and return the weights file."""
    record, preset = run.record, run.record.preset
    batches = Batches(
        data, record.categories, preset.sampling, preset.architecture.input_size, preset.seed, preset.architecture.knobs
    )
    steps = (preset.epochs or math.inf) * math.ceil(len(data.shapes) / preset.sampling.shapes)
    seconds = 60 * (preset.minutes or math.inf)
    write_bytes(folder / "settings.json", json.dumps(asdict(record), indent=2).encode())
    run.save(folder)
    ahead: deque[Future[Batch]] = deque()
    began, saved_at = time.monotonic() - record.seconds, record.seconds
    with ThreadPoolExecutor(_MAKERS) as makers, TrainingLog(folder, record.step) as log:
        while (progress := max(record.step / steps, record.seconds / seconds)) < 1:
            while len(ahead) <= 2 * _MAKERS:
                size, _ = preset.stage(max(progress, (record.step + len(ahead)) / steps))
                ahead.append(makers.submit(batches.make, record.step + len(ahead), size))
            asked = time.monotonic()
            batch = ahead.popleft().result()
            waited = time.monotonic() - asked
            outcome = _step(run, batch, progress)
            record.step, record.seconds = record.step + 1, time.monotonic() - began
            log.add(record.step, batch, outcome, {"progress": progress, "seconds_waiting_for_data": waited})
            report(progress, record.step, next(iter(outcome.terms.values())).item())
            if record.seconds - saved_at > CHECKPOINT_SECONDS:
                run.save(folder)
                saved_at = record.seconds
    run.save(folder)
    summary = {
        "preset": record.name,
        "data": [Path(path).name for path in record.data],
        "shapes": len(batches.shapes),
        "drawings": len(batches.drawings),
        "steps": record.step,
        "minutes": round(record.seconds / 60, 1),
    }
    save_weights(run.method.network, [*record.earlier_runs, summary], folder / NAME_IN_RUN)
    return folder / NAME_IN_RUN


def _step(run: Run, batch: Batch, progress: float) -> Outcome:
    preset, step = run.record.preset, run.record.step
    run.method.network.encoder.freeze_early_layers(progress >= preset.freeze_early_layers)
    outcome: Outcome = run.method(batch, progress, np.random.default_rng([preset.seed, step, 1]))
    loss = torch.stack([getattr(preset.weights, name) * term for name, term in outcome.terms.items()]).sum()
    run.optimiser.zero_grad()
    loss.backward()
    norm = torch.nn.utils.get_total_norm([p.grad for p in run.method.parameters() if p.grad is not None], foreach=True)
    if not (loss + norm).isfinite():
        raise Deep3DSketchError(f"the loss is not finite at step {step}; the last checkpoint is kept")
    if norm > preset.max_gradient:
        torch.nn.utils.clip_grads_with_norm_(run.method.parameters(), preset.max_gradient, norm, foreach=True)
    for group in run.optimiser.param_groups:
        group["lr"] = preset.learning_rate_at(progress)
    run.optimiser.step()
    return outcome
