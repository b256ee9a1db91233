"""From folders of meshes and drawings, one a category, to a data set."""

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import fast_simplification
import numpy as np

from deep3dsketch.data.dataset import NAME_IN_FOLDER, Dataset, LabelledInk, Shape, is_prepared
from deep3dsketch.data.published import published_classes, read_published
from deep3dsketch.errors import InputError
from deep3dsketch.geometry.frame import Mesh, normalised, rotation_from
from deep3dsketch.geometry.mesh_files import MESH_SUFFIXES, read_mesh
from deep3dsketch.sketch.decode import PICTURE_SUFFIXES
from deep3dsketch.sketch.read import read_drawing

MAX_FACES = 12_000  # more add nothing to a 160 px drawing, and slow every training step
_PARTS_OF_MESHES = {".bin", ".mtl"}
_MOST_NAMED = 3  # files in one message

Track = Callable[[Sequence[Path]], Iterable[Path]]


def prepare(
    folder: Path, on_skip: Callable[[str], None], *, up: str = "y", front: str = "z", track: Track = iter
) -> Dataset:
    """Read `folder`/CATEGORY/**. Files directly in `folder` take its name as their category."""
    rotation = rotation_from(up, front)
    if published_classes(folder):
        raise InputError(f"{folder}: needs no preparing; `train` and `evaluate` read this layout as it is")
    data = Dataset()
    sources, others = _sources(folder)
    for suffix in sorted({path.suffix.lower() for path in others}):
        alike = [str(path) for path in others if path.suffix.lower() == suffix]
        on_skip(f"{_listed(alike)}: not a kind of file that is read")
    for path in track(sources):
        inside = path.relative_to(folder)
        name, category = inside.as_posix(), inside.parts[0] if len(inside.parts) > 1 else folder.resolve().name
        try:
            if path.suffix.lower() in MESH_SUFFIXES:
                vertices, faces = _lightened(read_mesh(path))
                data.shapes.append(Shape(name, category, Mesh(normalised(vertices @ rotation), faces)))
            else:
                data.drawings.append(LabelledInk(name, category, read_drawing(path).points))
        except InputError as error:
            on_skip(f"{path}: {error}")
    if not data.shapes and not data.drawings:
        raise InputError(f"{folder}: holds no usable meshes ({', '.join(sorted(MESH_SUFFIXES))}) or drawings")
    return data


def open_data(
    paths: Sequence[Path], on_skip: Callable[[str], None], track: Track = iter, split: str = "train"
) -> Dataset:
    """Prepared files, plain folders and the published sets alike, as one data set. Only the last have splits."""
    data = Dataset()
    for path in paths:
        if is_prepared(path):
            part = Dataset.load(path)
            if path.is_dir() and (changes := _changes(path, part)):
                on_skip(f"what differs from {path / NAME_IN_FOLDER} ({_listed(changes)}); run `prepare` again")
        elif classes := published_classes(path):
            part = Dataset(pictured=read_published(classes, split, on_skip))
        else:
            part = prepare(path, on_skip, track=track)
        data = Dataset(data.shapes + part.shapes, data.drawings + part.drawings, data.pictured + part.pictured)
    return data


def _changes(folder: Path, prepared: Dataset) -> list[str]:
    """The files added, changed or removed since a folder's prepared file was made. It may also stand there alone."""
    sources = {path.relative_to(folder).as_posix(): path for path in _sources(folder)[0] if os.path.isfile(path)}
    made = (folder / NAME_IN_FOLDER).stat().st_mtime
    held = {item.name for items in (prepared.shapes, prepared.drawings) for item in items}
    newer = {name for name, path in sources.items() if path.stat().st_mtime > made}
    return sorted(newer | held.symmetric_difference(sources)) if sources else []


def _listed(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + f" and {more} more" * (more > 0)


def _sources(folder: Path) -> tuple[list[Path], list[Path]]:
    """The files to read, and those that are passed over."""
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder")
    # Two patterns, because ** does not enter a category's folder that is a link.
    found = sorted({*folder.glob("*"), *folder.glob("*/**/*")})
    visible = [p for p in found if not any(part.startswith(".") for part in p.relative_to(folder).parts)]
    files = [p for p in visible if not p.is_dir()]
    meshes = [p for p in files if p.suffix.lower() in MESH_SUFFIXES]
    # Pictures among meshes are textures and thumbnails, not drawings.
    pictures = [p for p in files if p.suffix.lower() in PICTURE_SUFFIXES]
    known = {*MESH_SUFFIXES, *PICTURE_SUFFIXES, *_PARTS_OF_MESHES}
    return meshes or pictures, [p for p in files if p.suffix.lower() not in known and p.name != NAME_IN_FOLDER]


def _lightened(mesh: Mesh) -> Mesh:
    if len(mesh.faces) <= MAX_FACES:
        return mesh
    vertices, faces = fast_simplification.simplify(mesh.vertices.astype(np.float64), mesh.faces, target_count=MAX_FACES)
    return Mesh(vertices, faces.astype(np.int32))
