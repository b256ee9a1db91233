"""Writing a file so that it is either whole or untouched."""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from deep3dsketch.errors import Deep3DSketchError, cause


@contextmanager
def atomic_write(path: Path) -> Iterator[BinaryIO]:
    """Yield a stream whose contents replace `path` only if the block ends well."""
    partial = path.parent / f".{uuid.uuid4().hex}.partial"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("wb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        partial.replace(path)
    except OSError as error:
        raise Deep3DSketchError(f"cannot write {path}: {cause(error)}") from error
    finally:
        with suppress(OSError):
            partial.unlink()


def remove_partial_files(folder: Path) -> None:
    """What a killed process was writing. Only for a folder that no other is writing to."""
    for path in folder.glob(f".{'[0-9a-f]' * 32}.partial"):
        path.unlink()


def write_bytes(path: Path, contents: bytes) -> None:
    with atomic_write(path) as stream:
        stream.write(contents)
