"""Messages and progress, on standard error so that standard output stays clean for programs."""

import sys
import warnings
from collections.abc import Iterable, Sequence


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
    from rich.console import Console
    from rich.progress import Progress

    def with_bar() -> Iterable[Item]:
        with Progress(console=Console(stderr=True), transient=True, redirect_stdout=sys.stdout.isatty()) as progress:
            yield from progress.track(items, description=description)

    return with_bar()
