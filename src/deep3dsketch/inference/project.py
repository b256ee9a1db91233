"""Saved work: a zip of the sketches, options, knobs and edits, and of the model that they gave.

The model is there so that the work opens as it was left, whatever has become of the weights and the builders.
Every release must open every earlier version; docs/editing.md describes the format.
"""

import io
import json
import os
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_args

import numpy as np

from deep3dsketch.assembly.assembly import Assembly
from deep3dsketch.assembly.part import Form, Part
from deep3dsketch.edits.anchor import Boxes
from deep3dsketch.edits.checks import numbers
from deep3dsketch.errors import InputError, cause
from deep3dsketch.geometry.camera import Camera, Placement, View
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.solids import is_solid
from deep3dsketch.inference.recipe import BUILDING, FINISHING, Recipe, as_json
from deep3dsketch.inference.reconstruction import Reconstruction
from deep3dsketch.kinds import KINDS
from deep3dsketch.names import printable_name
from deep3dsketch.options import FREE_VIEW, PROJECT_SUFFIX, SQUARE_VIEWS, Measure, Values
from deep3dsketch.sketch.given import checked_colour
from deep3dsketch.sketch.read import AnySketch
from deep3dsketch.weights.description import SHIPPED

VERSION = 1
MAX_BYTES, _MAX_INDEX_BYTES = 150_000_000, 50_000_000  # unpacked
_MAX_PARTS, _MAX_FACES = 2_000, 1_000_000
_FORMAT, _INDEX = "deep3dsketch project", "project.json"
_VERTICES, _FACES = "model/vertices.f64", "model/faces.i32"
_LARGEST = 100.0  # a model is about 1 across
_OPTION_TYPES = {"view": list, "size": str | int | float, "max_faces": int} | dict.fromkeys(FINISHING[2:], bool)


@dataclass(frozen=True, eq=False)
class Project:
    name: str
    recipe: Recipe
    knobs: Values  # those that were changed
    edits: list[dict[str, Any]]  # each with its anchor
    found: Reconstruction  # with the knobs and without the edits; it has no drawings, and cannot be rebuilt
    seen: tuple[str, ...]  # the name of each camera's drawing
    fitted: Boxes

    def overridden(self, options: Mapping[str, Any]) -> Recipe:
        """Its recipe with these options. Weights of the user's own are not named in it, so must be given again."""
        own = {key: tuple(value) if key == "view" else value for key, value in self.recipe.options.items()}
        return Recipe(self.recipe.sketches, _without_custom(own) | dict(options))

    def is_made_from(self, recipe: Recipe, knobs: Values) -> bool:
        """Whether its model is that of this recipe, apart from the finishing."""
        ours, theirs = (_without_custom(_saved(each.options)) for each in (self.recipe, recipe))
        same = all(ours.get(key) == theirs.get(key) for key in BUILDING)
        return same and knobs == self.knobs and recipe.sketches == self.recipe.sketches

    def encoded(self) -> bytes:
        recipe, parts = self.recipe.plain(), self.found.assembly.parts
        pictures = {name: each for name, each in recipe.sketches.items() if isinstance(each, bytes)}
        index = {
            "format": _FORMAT,
            "version": VERSION,
            "name": self.name,
            "strokes": {name: each for name, each in recipe.sketches.items() if name not in pictures},
            "pictures": list(pictures),
            "options": _saved(recipe.options),
            "knobs": self.knobs,
            "edits": self.edits,
            "model": _described(self),
        }
        files = {_INDEX: as_json(index).encode()} | {f"pictures/{name}": each for name, each in pictures.items()}
        files[_VERTICES] = np.concatenate([part.mesh.vertices for part in parts]).astype("<f8").tobytes()
        files[_FACES] = np.concatenate([part.mesh.faces for part in parts]).astype("<i4").tobytes()
        _check_sizes({name: len(contents) for name, contents in files.items()})
        with zipfile.ZipFile(stream := io.BytesIO(), "w") as package:
            for name, contents in files.items():
                package.writestr(zipfile.ZipInfo(name), contents, zipfile.ZIP_DEFLATED)  # undated, so repeatable
        return stream.getvalue()


def _saved(options: Mapping[str, Any]) -> dict[str, Any]:
    """No path is among them: a file is never opened because another names it."""
    saved = json.loads(as_json({key: value for key, value in options.items() if key in (*BUILDING, *FINISHING)}))
    if isinstance(saved.get("layout"), list):
        saved["layout"] = ",".join(saved["layout"])
    return dict(saved if saved.get("weights", "default") in SHIPPED else saved | {"weights": "custom"})


def _without_custom(options: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in options.items() if (key, value) != ("weights", "custom")}


def is_project(sketch: AnySketch | None) -> bool:
    """By a path's ending, or by a file's first bytes."""
    if isinstance(sketch, str | os.PathLike):
        return Path(sketch).suffix.lower() == PROJECT_SUFFIX
    return isinstance(sketch, bytes) and sketch.startswith(b"PK\3\4")


def read_project(file: str | os.PathLike[str] | bytes) -> Project:
    try:
        with zipfile.ZipFile(io.BytesIO(file) if isinstance(file, bytes) else file) as package:
            if _INDEX not in package.namelist():
                raise InputError("not a deep3dsketch project")
            _check_sizes({entry.filename: entry.file_size for entry in package.infolist()})
            if any(entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for entry in package.filelist):
                raise ValueError("an unknown compression")
            return _parsed(package)
    except InputError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, OverflowError) as error:
        from_system = isinstance(error, OSError) and error.errno and not isinstance(file, bytes)
        raise InputError(
            cause(error) if from_system else f"the project is cut off or damaged ({cause(error)})"
        ) from error
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise InputError(f"the project is damaged ({type(error).__name__}: {cause(error)})") from error


def _check_sizes(sizes: Mapping[str, int]) -> None:
    if sum(sizes.values()) > MAX_BYTES or sizes[_INDEX] > _MAX_INDEX_BYTES:
        limits = f"{MAX_BYTES // 10**6} MB, of which {_MAX_INDEX_BYTES // 10**6} MB may be strokes and edits"
        raise InputError(f"the project is larger than the limit of {limits}")


def _parsed(package: zipfile.ZipFile) -> Project:
    def read(name: str) -> bytes:
        with package.open(name) as stream:  # a little at a time, in case its stated size is false
            return stream.read(package.getinfo(name).file_size + 1)

    index = json.loads(read(_INDEX))
    if index["format"] != _FORMAT:
        raise InputError("not a deep3dsketch project")
    if (version := _a(int, index["version"])) > VERSION:
        raise InputError(f"the project has format version {version}, and this release reads up to {VERSION}; upgrade")
    sketches: dict[str, AnySketch] = {name: _a(list, strokes) for name, strokes in index["strokes"].items()}
    sketches |= {name: read(f"pictures/{name}") for name in _a(list, index["pictures"])}
    options = {key: _a(_OPTION_TYPES.get(key, str), value) for key, value in index["options"].items()}
    model = index["model"]
    if sketches.keys() - {FREE_VIEW, *SQUARE_VIEWS} or options.keys() - {*BUILDING, *FINISHING}:
        raise ValueError("an unknown view or option")
    if "view" in options:
        options["view"] = list(_view(options["view"]))
    if options.get("weights", "custom") not in (*SHIPPED, "custom"):
        raise ValueError("unknown weights")
    return Project(
        _text(index["name"]),
        Recipe(sketches, options),
        _values(index["knobs"]),
        [_a(dict, edit) for edit in _a(list, index["edits"])],
        _found(model, _parts(model["parts"], read(_VERTICES), read(_FACES))),
        tuple(model["cameras"]),
        {name: _array(box, 2, 3) for name, box in model["fitted"].items()},
    )


def _described(project: Project) -> dict[str, Any]:
    found, assembly = project.found, project.found.assembly
    return {
        "category": found.category,
        "kind": found.kind,
        "finish": found.finish,
        "view": found.view,
        "probabilities": found.probabilities,
        "other_readings": found.others,
        "notes": found.notes,
        "knobs": assembly.knobs,
        "options": assembly.options,
        "measures": assembly.measures,
        "tolerance": assembly.tolerance,
        "cameras": dict(zip(project.seen, assembly.cameras, strict=True)),
        "fitted": project.fitted,
        "parts": [
            {
                "name": part.name,
                "form": part.form,
                "cut": part.cut,
                "colour": part.colour and f"#{bytes(part.colour).hex()}",
                "vertices": len(part.mesh.vertices),
                "faces": len(part.mesh.faces),
            }
            for part in assembly.parts
        ],
    }


def _found(model: dict[str, Any], parts: tuple[Part, ...]) -> Reconstruction:
    cameras = tuple(Camera(_view(view), _placement(placement)) for view, placement in model["cameras"].values())
    tolerance = None if model["tolerance"] is None and len(parts) == 1 else float(_array(model["tolerance"]))
    assembly = Assembly(
        parts,
        cameras,
        _values(model["knobs"]),
        {name: list(map(_text, options)) for name, options in model["options"].items()},
        tolerance=tolerance,
        measures={
            name: Measure(_number(value), _text(unit), _number(low), _number(high))
            for name, (value, unit, low, high) in model["measures"].items()
        },
    )
    if not cameras or not 0 <= (tolerance or 0) < 0.1 or not assembly.named():
        raise ValueError("it has no model")
    category, probabilities = _text(model["category"]), {k: _number(v) for k, v in model["probabilities"].items()}
    return Reconstruction(
        assembly,
        category,
        {category: 0.0} | probabilities,
        _view(model["view"]),
        "clean" if model["finish"] == "clean" else "freeform",
        tuple((_text(name), _view(view)) for name, view in model["other_readings"]),
        tuple(map(_text, model["notes"])),
        model["kind"] if model["kind"] in KINDS else None,
    )


def _parts(described: list[dict[str, Any]], vertex_bytes: bytes, face_bytes: bytes) -> tuple[Part, ...]:
    vertices, faces = np.frombuffer(vertex_bytes, "<f8").reshape(-1, 3), np.frombuffer(face_bytes, "<i4").reshape(-1, 3)
    if len(described) > _MAX_PARTS or len(faces) > _MAX_FACES:
        raise InputError(f"the project's model is over the limit of {_MAX_PARTS:,} parts or {_MAX_FACES:,} faces")
    parts, vertices = [], _array(vertices, -1, 3)
    for each in described:
        (own, vertices), (joined, faces) = np.split(vertices, [each["vertices"]]), np.split(faces, [each["faces"]])
        mesh = Mesh(own, joined.astype(np.int32))
        if not 0 <= joined.min() <= joined.max() < len(own) or np.abs(own).max() > _LARGEST or not _is_closed(mesh):
            raise ValueError("a part is not a solid")
        colour = checked_colour(each["colour"], "colour") if each["colour"] else None
        form: Form = each["form"] if each["form"] in get_args(Form.__value__) else "free"
        parts.append(Part(_text(each["name"]), mesh, form, _a(bool, each["cut"]), colour))
    return tuple(parts)


def _is_closed(mesh: Mesh) -> bool:
    return is_solid(mesh) or is_solid(Mesh(mesh.vertices, mesh.faces[:, ::-1]))


def _a(kind: Any, value: Any) -> Any:
    if not isinstance(value, kind):
        raise TypeError(f"{value!r:.40} is of the wrong type")
    return value


def _text(value: object) -> str:
    return printable_name(_a(str, value))


def _array(value: object, *shape: int) -> Any:
    return numbers(value, shape, "the project is damaged: it lacks numbers")


def _number(value: object) -> float:
    return float(_array(value))


def _view(value: object) -> View:
    return View(*_array(value, 2).tolist())


def _placement(value: object) -> Placement:
    placement = Placement(*_array(value, 6).tolist())
    if not (0.01 < placement.scale < _LARGEST and max(map(abs, placement[1:])) < 10):
        raise ValueError("a camera is out of range")
    return placement


def _values(knobs: dict[str, Any]) -> dict[str, float | str]:
    return {name: _text(value) if isinstance(value, str) else _number(value) for name, value in knobs.items()}
