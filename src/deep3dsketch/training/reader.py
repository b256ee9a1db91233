"""Training the reader's network on made-up pages: `python -m deep3dsketch.training.reader --help`."""

import io
import multiprocessing
import random
import sys
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from multiprocessing.pool import AsyncResult
from pathlib import Path
from typing import Any

import click
import numpy as np
import torch
from PIL import Image
from torch import Tensor
from torch.nn import functional

from deep3dsketch.data.pages.batches import page_batches
from deep3dsketch.data.pages.page import Page
from deep3dsketch.files import write_bytes
from deep3dsketch.networks.auxiliary import load_auxiliary
from deep3dsketch.networks.reader import PageNetwork, save_reader
from deep3dsketch.runtime import READER
from deep3dsketch.training.timed_run import TimedRun, carry_out, run_options

type Batch = tuple[Tensor, ...]  # the fields of `Page`, stacked


@dataclass(frozen=True)
class Settings:
    minutes: float  # by the clock, over all the times that a run is started
    workers: int  # processes that make pages
    batch: int
    pool: int  # pages kept on the device and used again, since making one takes far longer than learning it
    rate: float  # Muon's; Adam has a third of it for the biases and the head
    seed: int


_WARM_UP_STEPS, _DECAY = 100, 0.7  # the rate falls to 0 over that share of the run
_LOSS_WEIGHTS = {"line": 12.0, "clutter": 1.0, "width": 0.5, "paint": 0.5, "desk": 0.7, "offset": 1.5}
_LEAST_USES = 3  # of a page, on average, so that on a CPU most of the time goes to learning


def pooled(order: Callable[[], AsyncResult[list[Page]]], settings: Settings, device: torch.device) -> Iterator[Batch]:
    """Batches from the latest pages, of which `order` has more made. Once there are some, it does not wait for more."""
    pool: deque[Batch] = deque()
    by_shape: dict[torch.Size, deque[Batch]] = defaultdict(deque)
    ordered = deque(order() for _ in range(4 * settings.workers))
    size = made = 0
    for step in count():
        while made < min(8 * settings.batch, settings.pool) or (
            made * _LEAST_USES < step * settings.batch and ordered[0].ready()
        ):
            for pages in ordered.popleft().get():
                pool.append(tuple(torch.from_numpy(field).to(device) for field in pages))
                by_shape[pool[-1][1].shape[1:]].append(pool[-1])
                size, made = size + len(pages.line), made + len(pages.line)
            ordered.append(order())
        while size > settings.pool and len(pool) > 1:
            size -= len(by_shape[pool.popleft()[1].shape[1:]].popleft()[0])
        alike = by_shape[random.choices(list(by_shape), [len(stacks) for stacks in by_shape.values()])[0]]
        chosen: list[Batch] = []
        while sum(len(stack[0]) for stack in chosen) < settings.batch:
            chosen.append(random.choice(alike))
        yield tuple(torch.cat(field)[: settings.batch] for field in zip(*chosen, strict=True))


def as_floats(batch: Batch) -> Batch:
    """Pictures (B, 3, H, W), lines (B, H, W) and the coarse answers, all from 0 to 1."""
    pixels, line, coarse = batch
    return pixels.permute(0, 3, 1, 2) / 255, line / 255, coarse / 255


def augmented(pictures: Tensor, line: Tensor, coarse: Tensor) -> Batch:
    if random.random() < 0.5:
        pictures, line, coarse = pictures.flip(-1), line.flip(-1), coarse.flip(-1)
        coarse[:, 4] = 1 - coarse[:, 4]
    if random.random() < 0.3:
        pictures = pictures.roll(random.choice([1, 2]), 1)
    chances = torch.rand(3, len(pictures), 1, 1, 1, device=pictures.device)
    gain = 1 - (chances[0] < 0.3) * 0.3 * (chances[1] + 0.3 * torch.rand_like(pictures[:, :, :1, :1]))
    return (pictures * gain + (1 - gain) * chances[2]).contiguous(memory_format=torch.channels_last), line, coarse


def losses(outputs: Tensor, line: Tensor, coarse: Tensor) -> dict[str, Tensor]:
    entropy = functional.binary_cross_entropy_with_logits
    fine = functional.pixel_unshuffle(line[:, None], 2)
    clutter, width, paint, desk = outputs[:, 4:8].unbind(1)
    on_line = fine.mean(1)
    on_figure = on_line * (1 - coarse[:, 0])
    # Every page counts alike, however much is drawn on it.
    share, figure_share = (on / (on.sum((1, 2), keepdim=True) + 30) / len(line) for on in (on_line, on_figure))
    return {
        "line": entropy(outputs[:, :4], fine, 1 + fine),
        "clutter": entropy(clutter, coarse[:, 0], share, reduction="sum"),
        "width": ((width - coarse[:, 1]).abs() * share).sum(),
        "paint": entropy(paint, coarse[:, 2]),
        "desk": entropy(desk, coarse[:, 3]),
        "offset": ((outputs[:, 8:] - (2 * coarse[:, 4:] - 1)).abs().sum(1) * figure_share).sum(),
    }


@torch.no_grad()
def validate(network: PageNetwork, batches: list[Batch], picture: Path) -> dict[str, float]:
    """The mean losses. Draws each page above its reading: figure green, clutter red, paint blue and desk grey."""
    totals: dict[str, float] = defaultdict(float)
    tiles = []
    for pictures, line, coarse in batches:
        outputs = network(pictures)
        for name, term in losses(outputs, line, coarse).items():
            totals[name] += term.item() * len(line) / sum(len(batch[0]) for batch in batches)
        found = functional.pixel_shuffle(outputs[:, :4], 2).sigmoid()
        clutter, _, paint, desk = functional.interpolate(outputs[:, 4:8], scale_factor=2).sigmoid().split(1, 1)
        reading = torch.cat([found * clutter, found * (1 - clutter), 0.6 * paint], 1) + 0.3 * desk
        tiles += list((torch.cat([pictures, reading], 2).clip(0, 1) * 255).byte().permute(0, 2, 3, 1).cpu().numpy())
    height, width = np.max([tile.shape[:2] for tile in tiles], axis=0).tolist()
    sheet = Image.new("RGB", (7 * width, 3 * height), "grey")
    for index, tile in enumerate(tiles[:21]):
        sheet.paste(Image.fromarray(tile), (index % 7 * width, index // 7 * height))
    sheet.save(stream := io.BytesIO(), "JPEG", quality=90)
    write_bytes(picture, stream.getvalue())
    return {name: round(total, 4) for name, total in totals.items()}


def train(data: Path, folder: Path, start: Path | None, settings: Settings) -> Path:
    """Returns the weights file."""
    torch.manual_seed(settings.seed)
    random.seed(settings.seed)
    network = PageNetwork()
    run = TimedRun(READER, folder, settings.minutes, load_auxiliary(READER, network, start) if start else [])
    held_out = [pages for task in range(4) for pages in page_batches(data, (), task, held_out=True)]
    # Not from the fork server: if `feed` started that, its children block the signal that ends a pool.
    with multiprocessing.get_context("spawn").Pool(settings.workers) as workers:
        seed, tasks = (settings.seed, len(run.earlier_runs), run.steps), count()
        feed = pooled(lambda: workers.apply_async(page_batches, (data, seed, next(tasks))), settings, run.device)
        _learn(network.to(run.device), feed, run, settings.rate)
    batches = [as_floats(tuple(torch.from_numpy(field).to(run.device) for field in pages)) for pages in held_out]
    scores = validate(network, batches, folder / "validation.jpg")
    print(f"on drawings held out: {scores}", file=sys.stderr)
    save_reader(network, run.history(vars(settings) | {"held_out_losses": scores}), run.weights)
    return run.weights


def _learn(network: PageNetwork, feed: Iterator[Batch], run: TimedRun, highest_rate: float) -> None:
    matrices = {name: p for name, p in network.named_parameters() if p.ndim == 2 and not name.startswith("head")}
    rest = [p for name, p in network.named_parameters() if name not in matrices]
    optimisers = torch.optim.Muon(matrices.values(), weight_decay=0.02), torch.optim.Adam(rest, betas=(0.9, 0.99))
    for progress in run.stepping([network, *optimisers]):
        pictures, line, coarse = augmented(*as_floats(next(feed)))
        with run.in_half_precision():
            outputs = network(pictures)
        run.log(terms := losses(outputs.float(), line, coarse))
        network.zero_grad()
        torch.stack([_LOSS_WEIGHTS[name] * term for name, term in terms.items()]).sum().backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        rate = highest_rate * min(run.steps / _WARM_UP_STEPS, (1 - progress) / _DECAY, 1)
        for optimiser, share in zip(optimisers, (1, 1 / 3), strict=True):
            optimiser.param_groups[0]["lr"] = rate * share
            optimiser.step()


@click.command(context_settings={"show_default": True})
@click.argument("data", type=click.Path(exists=True, path_type=Path))
@run_options
@click.option("--workers", type=click.IntRange(1), default=2, help="Processes that make pages.")
@click.option("--batch", type=click.IntRange(1), default=64)
@click.option("--pool", type=click.IntRange(1), default=8000, help="Pages kept for reuse, at 0.4 MB each.")
@click.option("--rate", type=click.FloatRange(0, min_open=True), default=0.01, help="The highest learning rate.")
def main(data: Path, output: Path, start: Path | None, **settings: Any) -> None:
    """Train the reader on pages made from the drawings in DATA, a prepared file, and write RUN/reader.onnx.

    The same command resumes a run that was stopped.
    """
    carry_out(lambda: train(data, output, start, Settings(**settings)))


if __name__ == "__main__":
    main()
