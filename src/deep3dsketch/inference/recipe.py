"""What a model is made from: its sketches, and the options that were set."""

import io
import json
import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, cast

import numpy as np

from deep3dsketch.errors import InputError, cause
from deep3dsketch.sketch.decode import Sketch, decode
from deep3dsketch.sketch.read import AnySketch

FINISHING = "size", "max_faces", "parts", "colour", "stand"  # the options that come after the builder
BUILDING = "category", "kind", "form", "view", "weights", "finish", "layout"
_DEFAULTS = {"weights": "default", "finish": "auto", "parts": False, "colour": True, "stand": False, "draft": False}


@dataclass(frozen=True, eq=False)
class Recipe:
    sketches: Mapping[str, AnySketch]  # by name: "sketch", "front", "side" or "top"
    options: Mapping[str, Any]  # keywords of `generate`, except knobs and those at their defaults

    @classmethod
    def of(cls, sketches: Mapping[str, AnySketch | None], options: Mapping[str, Any]) -> Recipe:
        given = {name: sketch for name, sketch in sketches.items() if sketch is not None}
        chosen = {key: value for key, value in options.items() if value is not None and key != "knobs"}
        return cls(given, {k: v for k, v in chosen.items() if k not in _DEFAULTS or v != _DEFAULTS[k]})

    def plain(self) -> Recipe:
        """With each sketch as a file's bytes or as JSON's lists."""
        return replace(self, sketches={name: _plain(each) for name, each in self.sketches.items()})


def as_json(value: object) -> str:
    """Arrays become lists, and paths text."""
    return json.dumps(value, default=lambda x: os.fspath(x) if isinstance(x, os.PathLike) else np.asarray(x).tolist())


def _plain(sketch: AnySketch) -> bytes | list[Any]:
    if isinstance(sketch, list | tuple):
        return list(json.loads(as_json(sketch)))
    if isinstance(sketch, bytes | bytearray):
        return bytes(sketch)
    if isinstance(sketch, str | os.PathLike):
        try:
            return Path(sketch).read_bytes()
        except OSError as error:
            raise InputError(f"{os.fspath(sketch)}: {cause(error)}") from error
    decode(cast(Sketch, sketch)).save(stream := io.BytesIO(), "PNG")
    return stream.getvalue()
