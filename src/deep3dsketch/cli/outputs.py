"""Which sketches a command line means, and where each one's files go."""

import os
from itertools import count
from pathlib import Path
from typing import NamedTuple

from deep3dsketch.errors import InputError
from deep3dsketch.options import checked_format, format_of
from deep3dsketch.sketch.decode import PICTURE_SUFFIXES

_PREVIEW_ENDING = ".preview.png"
_LONGEST_STEM = 230  # bytes; leaves room for a number and an ending in a name of 255


class Job(NamedTuple):
    sketch: Path
    mesh: Path

    @property
    def preview(self) -> Path:
        return self.mesh.with_suffix(_PREVIEW_ENDING)


def plan(inputs: list[Path], output: str | None, file_format: str | None) -> list[Job]:
    """With no `output`, each mesh goes beside its sketch. No two jobs share a file."""
    sketches = [sketch for path in inputs for sketch in _sketches_in(path)]
    ending = checked_format(file_format or "glb")
    target = None if output is None else Path(output)
    if output and target and target.suffix and not output.endswith(("/", os.sep)) and not os.path.isdir(target):
        if format_of(target) != ending and file_format:
            raise InputError(f"--format {file_format} does not match the name {target.name}")
        if len(sketches) > 1:
            raise InputError(f"{len(sketches)} sketches cannot share {target}; give a folder, ending with /")
        return [Job(sketches[0], target)]
    jobs: list[Job] = []
    taken: set[str] = set()
    next_number: dict[str, int] = {}
    for sketch in sketches:
        folder = target or sketch.parent
        stem = os.fsencode(sketch.stem)[:_LONGEST_STEM].decode(errors="ignore") or "sketch"
        # A file beside the sketch may be the user's own work, so only a named output replaces anything.
        for number in count(next_number.get(_key(folder / stem), 1)):
            job = Job(sketch, folder / f"{stem}{f'-{number}' * (number > 1)}.{ending}")
            if _key(job.mesh) not in taken and (target or not os.path.lexists(job.mesh)):
                break
        next_number[_key(folder / stem)] = number + 1
        taken.add(_key(job.mesh))
        jobs.append(job)
    return jobs


def _key(path: Path) -> str:
    """Equal for names that are one file on some disks."""
    return os.path.realpath(path).casefold()


def _sketches_in(path: Path) -> list[Path]:
    if not os.path.isdir(path):
        return [path]
    found = [
        file
        for file in sorted(path.rglob("*"))
        if file.suffix.lower() in PICTURE_SUFFIXES
        and not file.name.endswith(_PREVIEW_ENDING)
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
        and not file.is_dir()
    ]
    if not found:
        raise InputError(f"{path}: holds no pictures")
    return found
