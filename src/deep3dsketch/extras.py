"""Telling the user which optional part of the package to install."""

from collections.abc import Iterator
from contextlib import contextmanager

from deep3dsketch.errors import Deep3DSketchError


class MissingExtraError(Deep3DSketchError, ImportError):
    """An optional dependency is not installed."""


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """Wraps the imports that only work with an extra installed."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError(
            f'{error.name} is not installed; in the project\'s folder, run: pip install ".[{extra}]"'
        ) from error
