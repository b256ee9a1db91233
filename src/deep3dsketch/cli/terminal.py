"""Messages and progress, on standard error so that standard output stays clean for programs."""

import sys
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from typing import TYPE_CHECKING, Never

if TYPE_CHECKING:
    from tqdm import tqdm


def printable(text: str) -> str:
    """File names may hold line breaks, terminal escapes and bytes that are no text at all."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def complain(message: str) -> None:
    print(printable(message), file=sys.stderr)


def report_skip(message: str) -> None:
    complain(f"skipped {message}")


def silence_pillow() -> None:
    """It warns of large pictures, for which we have our own limit."""
    warnings.filterwarnings("ignore", module="PIL")


def announce_compiling() -> None:
    """Say why the first run is slow."""
    from numba.core import event

    class Once(event.Listener):  # type: ignore[misc]
        due = True

        def on_start(self, _: object) -> None:
            if self.due:
                complain("Compiling for this machine; later runs are quick.")
            self.due = False

        on_end = on_start

    event.register("numba:compile", Once())


def tracked[Item](items: Sequence[Item], description: str = "Reading") -> Iterable[Item]:
    if len(items) < 2 or not sys.stderr.isatty():
        return items

    def with_bar() -> Iterable[Item]:
        with progress_bar(description, len(items)) as bar:
            for item in items:
                yield item
                bar.update()

    return with_bar()


@contextmanager
def progress_bar(description: str, total: float, layout: str | None = None) -> Iterator[tqdm[Never]]:
    """It shows only on a terminal, and what is printed meanwhile goes above it."""
    from tqdm import tqdm
    from tqdm.contrib import DummyTqdmFile

    with tqdm(desc=description, total=total, bar_format=layout, leave=False, disable=None) as bar, ExitStack() as stack:
        for stream, redirect in ((sys.stdout, redirect_stdout), (sys.stderr, redirect_stderr)):
            if stream.isatty():
                stack.enter_context(redirect(DummyTqdmFile(stream)))
        yield bar


def print_columns(rows: Sequence[Sequence[str]]) -> None:
    """The first to the left, and the others to the right."""
    rows = [[printable(cell) for cell in row] for row in rows]
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for name, *cells in rows:
        print(name.ljust(first), *map(str.rjust, cells, widths, strict=True), sep="  ")
