"""Training the reader's network on made-up pages: `python -m deep3dsketch.training.reader --help`."""

import io
import multiprocessing
import random
import sys
import time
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
from deep3dsketch.errors import Deep3DSketchError, InputError
from deep3dsketch.files import atomic_write, write_bytes
from deep3dsketch.networks.reader import PageNetwork, load_reader, save_reader
from deep3dsketch.sketch.maps import FORMAT_VERSION, WEIGHTS
from deep3dsketch.training.memory import keep_freed_memory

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
_CHECKPOINT_SECONDS = 30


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


def train(data: Path, run: Path, start: Path | None, settings: Settings) -> Path:
    """Goes on from the run's checkpoint, if there is one. Returns the weights file."""
    began = time.monotonic()
    torch.manual_seed(settings.seed)
    random.seed(settings.seed)
    network, history = load_reader(start) if start else (PageNetwork(), [])
    checkpoint = run / "reader.pt"
    state: dict[str, Any] = {"format_version": FORMAT_VERSION, "steps": 0, "seconds": 0.0, "history": history}
    if checkpoint.exists():
        state = _restored(checkpoint)
    held_out = [pages for task in range(4) for pages in page_batches(data, (), task, held_out=True)]
    # Not from the fork server: if `feed` started that, its children block the signal that ends a pool.
    with multiprocessing.get_context("spawn").Pool(settings.workers) as workers:
        seed = (settings.seed, len(state["history"]), state["steps"])
        device, tasks = torch.device("cuda" if torch.cuda.is_available() else "cpu"), count()
        feed = pooled(lambda: workers.apply_async(page_batches, (data, seed, next(tasks))), settings, device)
        _learn(network.to(device), feed, state, checkpoint, settings, began)
    batches = [as_floats(tuple(torch.from_numpy(field).to(device) for field in pages)) for pages in held_out]
    scores = validate(network, batches, run / "validation.jpg")
    print(f"on drawings held out: {scores}", file=sys.stderr)
    this_run = vars(settings) | {"steps": state["steps"], "device": device.type, "held_out_losses": scores}
    save_reader(network, [*state["history"], this_run], run / WEIGHTS.name)
    return run / WEIGHTS.name


def _restored(checkpoint: Path) -> dict[str, Any]:
    try:
        state: dict[str, Any] = torch.load(checkpoint, "cpu")
        known = state["format_version"] <= FORMAT_VERSION
    except Exception as error:  # unpickling can raise anything
        raise InputError(f"{checkpoint}: damaged, or not the reader's checkpoint") from error
    if not known:
        raise InputError(f"{checkpoint}: made by a newer release; upgrade deep3dsketch")
    return state


def _learn(
    network: PageNetwork,
    feed: Iterator[Batch],
    state: dict[str, Any],
    checkpoint: Path,
    settings: Settings,
    began: float,
) -> None:
    matrices = {name: p for name, p in network.named_parameters() if p.ndim == 2 and not name.startswith("head")}
    rest = [p for name, p in network.named_parameters() if name not in matrices]
    optimisers = torch.optim.Muon(matrices.values(), weight_decay=0.02), torch.optim.Adam(rest, betas=(0.9, 0.99))
    parts: list[Any] = [network, *optimisers]
    for part, saved in zip(parts, state.get("parts", ()), strict=False):
        part.load_state_dict(saved)
    began, recent, budget = began - state["seconds"], [], 60 * settings.minutes
    while state["seconds"] < budget:
        pictures, line, coarse = augmented(*as_floats(next(feed)))
        with torch.autocast(line.device.type, torch.bfloat16, line.is_cuda or torch.cpu._is_avx512_bf16_supported()):
            outputs = network(pictures)
        terms = losses(outputs.float(), line, coarse)
        network.zero_grad()
        torch.stack([_LOSS_WEIGHTS[name] * term for name, term in terms.items()]).sum().backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        state["steps"] += 1
        seconds = time.monotonic() - began
        rate = settings.rate * min(state["steps"] / _WARM_UP_STEPS, max(1 - seconds / budget, 0) / _DECAY, 1)
        for optimiser, share in zip(optimisers, (1, 1 / 3), strict=True):
            optimiser.param_groups[0]["lr"] = rate * share
            optimiser.step()
        recent.append(torch.stack(list(terms.values())).detach())
        if seconds > min(state["seconds"] + _CHECKPOINT_SECONDS, budget):
            state |= {"seconds": seconds, "parts": [part.state_dict() for part in parts]}
            with atomic_write(checkpoint) as stream:
                torch.save(state, stream)
            means = ", ".join(
                f"{name} {mean:.4f}" for name, mean in zip(terms, torch.stack(recent).mean(0), strict=True)
            )
            print(f"{seconds:.0f} s, step {state['steps']}: {means}", file=sys.stderr, flush=True)
            recent.clear()


@click.command(context_settings={"show_default": True})
@click.argument("data", type=click.Path(exists=True, path_type=Path))
@click.option("--output", "-o", type=click.Path(file_okay=False, path_type=Path), required=True, metavar="RUN")
@click.option(
    "--start", type=click.Path(exists=True, dir_okay=False, path_type=Path), help="A reader.onnx to go on from."
)
@click.option("--minutes", type=click.FloatRange(0, min_open=True), default=15)
@click.option("--workers", type=click.IntRange(1), default=2, help="Processes that make pages.")
@click.option("--batch", type=click.IntRange(1), default=64)
@click.option("--pool", type=click.IntRange(1), default=8000, help="Pages kept for reuse, at 0.4 MB each.")
@click.option("--rate", type=click.FloatRange(0, min_open=True), default=0.01, help="The highest learning rate.")
@click.option("--seed", type=click.IntRange(0, 2**32), default=0)
def main(data: Path, output: Path, start: Path | None, **settings: Any) -> None:
    """Train the reader on pages made from the drawings in DATA, a prepared file, and write RUN/reader.onnx.

    The same command resumes a run that was stopped.
    """
    keep_freed_memory()
    try:
        print(f"weights: {train(data, output, start, Settings(**settings))}")
    except Deep3DSketchError as error:
        raise click.ClickException(str(error)) from error


if __name__ == "__main__":
    main()
