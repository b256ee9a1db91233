"""`deep3dsketch train`"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from deep3dsketch.cli.parameters import PATH, minutes_option, steps_option
from deep3dsketch.cli.terminal import complain, printable, progress_bar, report_skip, tracked
from deep3dsketch.extras import needing


@click.command()
@click.argument("data", type=PATH, nargs=-1)
@click.option("--output", "-o", type=PATH, required=True, metavar="RUN", help="The run's folder.")
@click.option("--preset", metavar="NAME", help="default, paper, paper-cpu, or a system of the paper's tables.")
@minutes_option
@steps_option
@click.option("--resume", is_flag=True, help="Go on from RUN's checkpoint.")
@click.option("--from", "weights", metavar="WEIGHTS", help="Start from these, not from ImageNet.")
@click.option("--category", metavar="NAME", help="Train on this category alone.")
@click.option("--batch", type=click.IntRange(1, 4096), metavar="N", help="Shapes a step, in each process.")
@click.option("--seed", type=click.IntRange(0, 2**32), default=0, metavar="N", help="Of the first weights and data.")
def train(
    data: tuple[Path, ...],
    output: Path,
    preset: str | None,
    minutes: float | None,
    steps: int | None,
    resume: bool,
    weights: str | None,
    category: str | None,
    batch: int | None,
    seed: int,
) -> None:
    """Train a network, and write RUN/weights.onnx.

    DATA are prepared files, or folders as `prepare` takes them.
    """
    with needing("train"):
        from deep3dsketch.training import launch, loop, memory, processes
    from deep3dsketch.data.prepare import open_data

    request = launch.Request(output, list(data), preset, minutes, weights, category, steps, seed, batch)
    if resume and (data or preset) and not launch.has_begun(output):  # it was killed before its first checkpoint
        complain(f"note: {output} has no checkpoint yet; starting the run")
        resume = False
    memory.keep_freed_memory()
    with processes.joined():
        run, dataset = (launch.resumed if resume else launch.started)(
            request, lambda paths: open_data(paths, report_skip, tracked)
        )
        with training_progress() as report:
            written = loop.train(run, dataset, output, report)
        if processes.rank() == 0:
            print(printable(f"weights: {written}"))


@contextmanager
def training_progress() -> Iterator[Callable[[float, int, float], None]]:
    """A bar on a terminal, and a line every half minute in a log."""
    next_line = 0.0
    with progress_bar("Starting", 1, "{l_bar}{bar}| {elapsed}<{remaining}") as bar:

        def report(progress: float, step: int, loss: float) -> None:
            nonlocal next_line
            text = f"step {step}, shape loss {loss:.3f}"
            bar.set_description_str(text, refresh=False)
            bar.update(min(progress, 1) - bar.n)
            if bar.disable and time.monotonic() > next_line:
                complain(f"{progress:4.0%} {text}")
                next_line = time.monotonic() + 30

        yield report
