"""`deep3dsketch train`"""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from deep3dsketch.cli.terminal import complain, printable, report_skip, tracked
from deep3dsketch.extras import needing

MinutesOption = Annotated[float | None, typer.Option(metavar="N", help="Fit a run into this much more time.")]
StepsOption = Annotated[int | None, typer.Option(min=1, metavar="N", help="Fit a run into N steps in all.")]


def train(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="RUN", help="The run's folder.")],
    data: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[DATA...]", help="Prepared files, or folders as `prepare` takes them."),
    ] = None,
    preset: Annotated[
        str | None, typer.Option(metavar="NAME", help="default, paper, paper-cpu, or a system of the paper's tables.")
    ] = None,
    minutes: MinutesOption = None,
    steps: StepsOption = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on from RUN's checkpoint.")] = False,
    weights: Annotated[
        str | None, typer.Option("--from", metavar="WEIGHTS", help="Start from these, not from ImageNet.")
    ] = None,
    category: Annotated[str | None, typer.Option(metavar="NAME", help="Train on this category alone.")] = None,
    batch: Annotated[
        int | None, typer.Option(min=1, max=4096, metavar="N", help="Shapes a step, in each process.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**32, metavar="N", help="Of the first weights and the data.")] = 0,
) -> None:
    """Train a network, and write RUN/weights.onnx."""
    with needing("train"):
        from deep3dsketch.training import launch, loop, processes
    from deep3dsketch.data.prepare import open_data

    request = launch.Request(output, data or [], preset, minutes, weights, category, steps, seed, batch)
    if resume and (data or preset) and not launch.has_begun(output):  # it was killed before its first checkpoint
        complain(f"note: {output} has no checkpoint yet; starting the run")
        resume = False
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
    from rich.console import Console
    from rich.progress import Progress

    next_line = 0.0
    with Progress(console=Console(stderr=True), disable=not sys.stderr.isatty(), redirect_stdout=False) as bar:
        task = bar.add_task("Starting", total=1)

        def report(progress: float, step: int, loss: float) -> None:
            nonlocal next_line
            text = f"step {step}, shape loss {loss:.3f}"
            bar.update(task, completed=progress, description=text)
            if bar.disable and time.monotonic() > next_line:
                complain(f"{progress:4.0%} {text}")
                next_line = time.monotonic() + 30

        yield report
