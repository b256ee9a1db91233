"""Writing a file so that it is either whole or untouched."""

import errno
import os
import stat
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from deep3dsketch.errors import Deep3DSketchError, InputError, cause


@contextmanager
def atomic_write(path: Path) -> Iterator[BinaryIO]:
    """Yield a stream whose contents replace `path` only if the block ends well. A link stays a link."""
    target = Path(os.path.realpath(path))
    partial = target.parent / f".{uuid.uuid4().hex}.partial"
    try:
        if path.exists() and not path.is_file():  # a pipe or a device is written to, not replaced
            with path.open("wb") as stream:
                yield stream
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("wb") as stream:
            if os.path.lexists(target):
                _take_over_access(target, partial)
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        partial.replace(target)
    except OSError as error:
        raise Deep3DSketchError(f"cannot write {path}: {cause(error)}") from error
    finally:
        with suppress(OSError):
            partial.unlink()


def _take_over_access(old: Path, new: Path) -> None:
    status = old.stat()
    if not os.access(old, os.W_OK):
        raise PermissionError(errno.EACCES, "it is read-only")
    if hasattr(os, "chown"):
        for owner in (-1, status.st_uid):  # anyone may keep a group of their own, but only root the owner
            with suppress(OSError):
                os.chown(new, owner, status.st_gid)
    with suppress(OSError):  # some disks have no modes
        new.chmod(stat.S_IMODE(status.st_mode))


def check_unclaimed(folder: Path, names: Iterable[str]) -> None:
    """For a folder that is about to get files of these names for the first time."""
    if taken := [name for name in names if os.path.lexists(folder / name)]:
        raise InputError(f"{folder} already has a {taken[0]}, which would be replaced; choose another folder")


def remove_partial_files(folder: Path) -> None:
    """What a killed process was writing. Only for a folder that no other is writing to."""
    for path in folder.glob(f".{'[0-9a-f]' * 32}.partial"):
        path.unlink()


def write_bytes(path: Path, contents: bytes) -> None:
    with atomic_write(path) as stream:
        stream.write(contents)
