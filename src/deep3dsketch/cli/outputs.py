"""Which sketches a command line means, and where each one's files go."""

import os
from collections.abc import Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from deep3dsketch.cli.terminal import report_skip
from deep3dsketch.errors import InputError, cause
from deep3dsketch.names import MATERIAL_ENDING, TEXTURE_ENDING, companions
from deep3dsketch.options import FORMATS, checked_format, format_of
from deep3dsketch.sketch.decode import PICTURE_SUFFIXES

CARDS_A_SHEET = 40
_PREVIEW_ENDING = ".preview.png"
_OWN_ENDINGS = _PREVIEW_ENDING, MATERIAL_ENDING, TEXTURE_ENDING
_LONGEST_STEM = 230  # bytes; leaves room for a number and an ending in a name of 255


class Job(NamedTuple):
    sketch: Path
    mesh: Path

    @property
    def preview(self) -> Path:
        return self.mesh.with_suffix(_PREVIEW_ENDING)

    def outputs(self, preview: bool) -> list[Path]:
        beside = companions(self.mesh) if self.mesh.suffix.lower() == ".obj" else ()
        return [self.mesh, *beside, *[self.preview] * preview]


def plan(
    inputs: list[Path], output: str | None, file_format: str | None, preview: bool, views: Sequence[Path] = ()
) -> list[Job]:
    """With no `output`, each mesh goes beside its sketch. No two jobs share a file, and none replaces a drawing."""
    sketches = [sketch for path in inputs for sketch in _sketches_in(path)]
    taken = set(map(_key, [*sketches, *views]))
    ending = checked_format(file_format or "glb")
    target = None if output is None else Path(output)
    if output and target and target.suffix and not output.endswith(("/", os.sep)) and not os.path.isdir(target):
        if format_of(target) != ending and file_format:
            raise InputError(f"--format {file_format} does not match the name {target.name}")
        if len(sketches) > 1:
            raise InputError(f"{len(sketches)} sketches cannot share {target}; give a folder, ending with /")
        job = Job(sketches[0], target)
        if taken.intersection(map(_key, job.outputs(preview))):
            raise InputError(f"{job.sketch} is the sketch, and would be replaced; choose another name")
        return [job]
    jobs: list[Job] = []
    next_number: dict[str, int] = {}
    for sketch in sketches:
        folder = target or sketch.parent
        stem = os.fsencode(sketch.stem)[:_LONGEST_STEM].decode(errors="ignore") or "sketch"
        # A file beside the sketch may be the user's own work, so only a named output replaces anything.
        for number in count(next_number.get(_key(folder / stem), 1)):
            job = Job(sketch, folder / f"{stem}{f'-{number}' * (number > 1)}.{ending}")
            if all(_key(path) not in taken and (target or not os.path.lexists(path)) for path in job.outputs(preview)):
                break
        next_number[_key(folder / stem)] = number + 1
        taken.update(map(_key, job.outputs(preview)))
        jobs.append(job)
    return jobs


def contact_sheets(inputs: list[Path], output: str | None, jobs: list[Job]) -> list[Path]:
    """One for every `CARDS_A_SHEET` sketches, or none for a lone file. Like meshes, they replace only with `output`."""
    if len(jobs) < 2 and (not os.path.isdir(inputs[0]) or (output and Path(output) == jobs[0].mesh)):
        return []
    folder = jobs[0].mesh.parent if output or not os.path.isdir(inputs[0]) else inputs[0]
    taken = {_key(path) for job in jobs for path in (job.sketch, job.preview)}
    paths = (folder / f"contact-sheet{f'-{number}' * (number > 1)}{_PREVIEW_ENDING}" for number in count(1))
    free = (path for path in paths if _key(path) not in taken and (output or not os.path.lexists(path)))
    return list(islice(free, -(-len(jobs) // CARDS_A_SHEET)))


def _key(path: Path) -> str:
    """Equal for names that are one file on some disks."""
    return os.path.realpath(path).casefold()


def _sketches_in(path: Path) -> list[Path]:
    if not os.path.isdir(path):
        return [path]
    if not (found := sorted(_pictures_under(path))):
        raise InputError(f"{path}: holds no pictures")
    return found


def _pictures_under(folder: Path) -> Iterator[Path]:
    """Whatever else is there is named, except hidden files and the kinds that `generate` writes."""
    for parent, folders, names in folder.walk(on_error=lambda error: report_skip(f"{error.filename}: {cause(error)}")):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            file, suffix = parent / name, Path(name).suffix.lower()
            if name.startswith(".") or name.endswith(_OWN_ENDINGS) or suffix[1:] in FORMATS:
                continue
            if os.path.isdir(file):
                report_skip(f"{file}: a link to a folder; name it to have it searched")
            elif suffix in PICTURE_SUFFIXES:
                yield file
            else:
                report_skip(f"{file}: its suffix is not a picture's")
