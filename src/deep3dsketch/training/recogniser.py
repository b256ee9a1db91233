"""Training the recogniser: `python -m deep3dsketch.training.recogniser --help`."""

import math
import sys
from collections.abc import Sequence
from pathlib import Path

import click
import torch
from torch import Tensor
from torch.nn import functional

from deep3dsketch.data.batches import UNKNOWN, Batch, Batches, Sampling
from deep3dsketch.data.labels import kind_of
from deep3dsketch.data.prepare import open_data
from deep3dsketch.errors import InputError
from deep3dsketch.kinds import KINDS
from deep3dsketch.networks.auxiliary import load_auxiliary
from deep3dsketch.networks.recogniser import KindNetwork, save_recogniser
from deep3dsketch.runtime import RECOGNISER
from deep3dsketch.training.teaching import log_prior
from deep3dsketch.training.timed_run import TimedRun, carry_out, run_options
from deep3dsketch.weights.recogniser import INPUT_SIZE

CATEGORIES = sorted({kind.category for kind in KINDS.values()})
_MEMBERS = torch.tensor([[kind.category == name for kind in KINDS.values()] for name in CATEGORIES])
_SAMPLING = Sampling(
    shapes=3, things=3, drawings=55, other_drawings=4, stretch=0.22, favoured_views=0.4, designs=0.3, balance=0.5
)
_SMALL_SIZE, _SMALL_SHARE = 112, 0.6  # most of a run is on smaller pictures, which take half the time
_UNFROZEN_SHARE, _WARM_UP_STEPS = 0.1, 100
_UNUSED_SILHOUETTES = 8  # pixels


def kind_loss(logits: Tensor, batch: Batch) -> Tensor:
    """A mesh has a category but no kind, so any of the category's kinds will do for its sketch."""
    arrays = batch.categories, batch.targets["kinds"], batch.targets["kind_shares"]
    categories, kinds, shares = (torch.from_numpy(array).to(logits.device) for array in arrays)
    logits = logits + log_prior(shares)
    kinds = functional.pad(kinds, (len(logits) - len(kinds), 0), value=UNKNOWN)
    unnamed = (kinds == UNKNOWN) & (categories != UNKNOWN)
    members = _MEMBERS.to(logits.device)[categories[unnamed]]
    likelihoods = logits[unnamed].log_softmax(1).masked_fill(~members, -math.inf).logsumexp(1)
    named = functional.cross_entropy(logits, kinds, reduction="sum", label_smoothing=0.1)
    return (named - likelihoods.sum()) / len(logits)


def train(paths: Sequence[Path], folder: Path, start: Path | None, minutes: float, rate: float, seed: int) -> Path:
    """Returns the weights file."""
    torch.manual_seed(seed)
    network = KindNetwork()
    history = load_auxiliary(RECOGNISER, network, start) if start else []
    data = open_data(paths, lambda message: print(f"skipped {message}", file=sys.stderr))
    missing = KINDS.keys() - {kind_of(drawing.name) for drawing in data.drawings}
    if missing or not data.all_shapes:
        lack = f"drawings of {len(missing)} kinds, named such as {min(missing)}-1.png" if missing else "meshes"
        raise InputError(f"the data lacks {lack}")
    run = TimedRun(RECOGNISER, folder, minutes, history)
    if not start and not run.steps:
        network.load_imagenet()
    network.to(run.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    filters, rest = ([p for p in network.parameters() if (p.ndim > 1) == wanted] for wanted in (True, False))
    groups = [{"params": filters, "weight_decay": 0.05}, {"params": rest, "weight_decay": 0}]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.99), fused=True)
    sizes = _SMALL_SIZE, INPUT_SIZE
    small, full = (Batches(data, CATEGORIES, _SAMPLING, size, seed, kinds=list(KINDS)) for size in sizes)
    for progress in run.stepping([network, optimiser]):
        if progress > _UNFROZEN_SHARE:
            network.freeze_early_layers()
        batch = (full if progress > _SMALL_SHARE else small).make(run.steps, _UNUSED_SILHOUETTES)
        with run.in_half_precision():
            logits = network(torch.from_numpy(batch.ink).to(run.device, memory_format=torch.channels_last))
        run.log({"kind": (loss := kind_loss(logits.float(), batch))})
        optimiser.zero_grad()
        loss.backward()
        for group in optimiser.param_groups:
            group["lr"] = rate * min(run.steps / _WARM_UP_STEPS, 1) * (1 + math.cos(math.pi * progress)) / 2
        optimiser.step()
    save_recogniser(network, run.history({"minutes": minutes, "rate": rate, "seed": seed}), run.weights)
    return run.weights


@click.command(context_settings={"show_default": True})
@click.argument("data", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@run_options
@click.option("--rate", type=click.FloatRange(0, min_open=True), default=0.0015, help="The highest learning rate.")
def main(data: tuple[Path, ...], output: Path, start: Path | None, minutes: float, rate: float, seed: int) -> None:
    """Train the recogniser on the drawings and meshes in DATA, and write RUN/recogniser.onnx.

    The same command resumes a run that was stopped.
    """
    carry_out(lambda: train(data, output, start, minutes, rate, seed))


if __name__ == "__main__":
    main()
