"""Prepared data: shapes and people's drawings by category, and the file that holds them."""

import json
import os
import zipfile
import zlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from deep3dsketch.arrays import Floats
from deep3dsketch.data.published import PicturedShape
from deep3dsketch.errors import InputError, cause
from deep3dsketch.files import atomic_write
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.sketch.framing import fitted

FORMAT_VERSION = 1
NAME_IN_FOLDER = "prepared.npz"
_VERTEX_STEPS = 2**15  # for each unit of length
_INK_STEPS = 256  # across a drawing
_DAMAGE = ValueError, LookupError, TypeError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error


class Shape(NamedTuple):
    name: str
    category: str
    mesh: Mesh  # normalised


class LabelledInk(NamedTuple):
    name: str
    category: str
    points: Floats


@dataclass
class Dataset:
    shapes: list[Shape] = field(default_factory=list)
    drawings: list[LabelledInk] = field(default_factory=list)
    pictured: list[PicturedShape] = field(default_factory=list)  # these stay in their folders, and are never saved

    @property
    def all_shapes(self) -> list[Shape | PicturedShape]:
        return [*self.shapes, *self.pictured]

    @property
    def categories(self) -> list[str]:
        """Those that have shapes."""
        return sorted({shape.category for shape in self.all_shapes})

    def save(self, path: Path) -> None:
        check_replaceable(path)
        index = {
            "format_version": FORMAT_VERSION,
            "shapes": [(s.name, s.category, len(s.mesh.vertices), len(s.mesh.faces)) for s in self.shapes],
            "drawings": [(d.name, d.category, len(d.points)) for d in self.drawings],
        }
        with atomic_write(_file(path)) as stream:
            np.savez_compressed(
                stream,
                index=np.frombuffer(json.dumps(index).encode(), dtype=np.uint8),
                vertices=_pack([(s.mesh.vertices * _VERTEX_STEPS).round() for s in self.shapes], 3, np.int16),
                faces=_pack([s.mesh.faces for s in self.shapes], 3, np.int32),
                ink=_pack([fitted(d.points, _INK_STEPS, 0.99).round() for d in self.drawings], 2, np.uint8),
            )

    @classmethod
    def load(cls, path: Path) -> Dataset:
        try:
            with _file(path).open("rb") as stream, np.lib.npyio.NpzFile(stream) as arrays:
                index = json.loads(arrays["index"].tobytes())
                if index["format_version"] > FORMAT_VERSION:
                    raise InputError(f"{path}: prepared by a newer release; upgrade deep3dsketch")
                return cls._unpacked(index, arrays)
        except InputError:
            raise
        except OSError as error:
            raise InputError(f"{path}: {cause(error)}") from error
        except _DAMAGE as error:
            raise InputError(f"{path}: damaged, or not made by `deep3dsketch prepare`") from error

    @classmethod
    def _unpacked(cls, index: dict[str, Any], arrays: Any) -> Dataset:
        shapes, drawings = index["shapes"], index["drawings"]
        vertices = _unpack(arrays["vertices"], [row[2] for row in shapes], 3, np.int16)
        faces = _unpack(arrays["faces"], [row[3] for row in shapes], 3, np.int32)
        ink = _unpack(arrays["ink"], [row[2] for row in drawings], 2, np.uint8)
        meshes = [Mesh(v.astype(np.float32) / _VERTEX_STEPS, f) for v, f in zip(vertices, faces, strict=True)]
        # The renderers do not check bounds.
        if any(not 0 <= mesh.faces.min() <= mesh.faces.max() < len(mesh.vertices) for mesh in meshes):
            raise ValueError("a face names a missing vertex")
        return cls(
            [Shape(row[0], row[1], mesh) for row, mesh in zip(shapes, meshes, strict=True)],
            [LabelledInk(row[0], row[1], p.astype(np.float32)) for row, p in zip(drawings, ink, strict=True)],
        )


def is_prepared(path: Path) -> bool:
    return not path.is_dir() or _file(path).is_file()


def check_replaceable(path: Path) -> None:
    """Only prepared data, of any version, or an empty file makes way for prepared data."""
    if not os.path.isfile(file := _file(path)) or not file.stat().st_size:
        return
    with suppress(OSError, *_DAMAGE), zipfile.ZipFile(file) as archive, archive.open("index.npy") as stream:
        if {"format_version", "shapes"} <= set(json.loads(np.lib.format.read_array(stream).tobytes())):
            return
    raise InputError(f"{file} is not prepared data, and would be replaced; choose another name")


def _file(path: Path) -> Path:
    return path / NAME_IN_FOLDER if path.is_dir() else path


def _pack(parts: Sequence[NDArray[Any]], width: int, dtype: DTypeLike) -> NDArray[Any]:
    """Columns of differences between neighbouring rows, which compress far better than the rows. They may wrap."""
    rows = np.concatenate([np.zeros((1, width), dtype), *(part.astype(dtype) for part in parts)])
    return np.ascontiguousarray(np.diff(rows, axis=0).T)


def _unpack(columns: NDArray[Any], counts: list[int], width: int, dtype: DTypeLike) -> list[NDArray[Any]]:
    if columns.shape != (width, sum(counts)) or min(counts, default=1) < 1:
        raise ValueError("the index does not match the arrays")
    rows = np.ascontiguousarray(columns.cumsum(axis=1, dtype=dtype).T)
    return np.split(rows, np.cumsum(counts, dtype=np.int64))[:-1]
