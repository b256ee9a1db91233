"""The options that every interface shares, and their checks. Importing this is quick."""

import math
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from deep3dsketch.errors import InputError

FORMATS = ("glb", "obj", "stl", "ply", "3mf")
PRINT_FORMATS = ("stl", "3mf")
FINISHES = ("auto", "clean", "freeform")
FEWEST_FACES = 20
_METRES = {"mm": 0.001, "cm": 0.01, "m": 1.0, "in": 0.0254, "ft": 0.3048}

type Values = Mapping[str, float | str]  # of knobs


class Measure(NamedTuple):
    """What a knob's place in its range comes to."""

    value: float
    unit: str  # "m", "deg" or "ratio"
    low: float  # at the place 0
    high: float  # at the place 1

    def scaled(self, factor: float) -> Measure:
        """On a model that is so many times as large."""
        if self.unit != "m":
            return self
        return Measure(float(self.value * factor), "m", float(self.low * factor), float(self.high * factor))


def checked_format(name: str) -> str:
    file_format = name.lower().lstrip(".")
    if file_format not in FORMATS:
        raise InputError(f"cannot write {name!r} files; choose from {', '.join(FORMATS)}")
    return file_format


def format_of(path: Path) -> str:
    if not path.suffix:
        raise InputError(f"{path}: the name needs an ending, one of .{', .'.join(FORMATS)}")
    return checked_format(path.suffix)


def metres(size: str | float) -> float:
    """A length such as "120mm" or "1.5 m". A bare number is in millimetres."""
    parts = re.fullmatch(r"(\d+\.?\d*|\.\d+) *(mm|cm|m|in|ft)?", str(size).strip().lower())
    length = float(parts[1]) * _METRES[parts[2] or "mm"] if parts else math.nan
    if not 0.001 <= length <= 1000:
        raise InputError(f"size must be from 1mm to 1000m, written like 120mm, 12cm, 1.5m or 4in, not {size!r}")
    return length


def checked_view(view: Sequence[float]) -> tuple[float, float]:
    try:
        elevation, azimuth = (float(angle) for angle in view)
    except TypeError, ValueError:
        elevation = azimuth = math.nan
    if isinstance(view, str) or not (-90 <= elevation <= 90 and math.isfinite(azimuth)):
        raise InputError(f"a view is an elevation from -90 to 90 and an azimuth, in degrees, not {view!r}")
    return elevation, math.remainder(azimuth, 360)


def check_max_faces(max_faces: int | None) -> None:
    if max_faces is not None and not (isinstance(max_faces, int) and max_faces >= FEWEST_FACES):
        raise InputError(f"the limit on faces must be a whole number of at least {FEWEST_FACES}, not {max_faces!r}")
