"""Telling the user which optional part of the package to install."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

from deep3dsketch.errors import Deep3DSketchError


class MissingExtraError(Deep3DSketchError, ImportError):
    """An optional dependency is not installed."""


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """Wraps the imports that only work with an extra installed."""
    try:
        yield
    except ModuleNotFoundError as error:
        # Naming this interpreter adds to the package that is installed, wherever that came from. uv leaves pip out.
        installer = '"{}" -m pip install' if find_spec("pip") else 'uv pip install --python "{}"'
        command = f'{installer.format(sys.executable)} "deep3dsketch[{extra}]"'
        raise MissingExtraError(f"{error.name} is not installed; run: {command}") from error
