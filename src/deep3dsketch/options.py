"""The options that every interface shares, and their checks. Importing this is quick."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from deep3dsketch.errors import InputError

FORMATS = ("glb", "obj", "stl", "ply", "3mf")
PRINT_FORMATS = ("stl", "3mf")
PROJECT_SUFFIX = ".d3s"  # of saved work
FINISHES = ("auto", "clean", "freeform")
SQUARE_VIEWS, FREE_VIEW = ("front", "side", "top"), "sketch"  # the names of the drawings of one thing
FEWEST_FACES = 20
_SIDES = {"width": 0, "height": 1, "depth": 2}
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


class Size(NamedTuple):
    metres: float
    axis: int | None = None  # x, y or z; None is the longest side

    def side(self, extents: Iterable[float]) -> float:
        """Which of a box's three sides is meant."""
        return float(max(extents) if self.axis is None else list(extents)[self.axis])


def checked_size(size: str | float) -> Size:
    """Such as "120mm", "1.5 m" or "height=80mm". A bare number is in millimetres."""
    pattern = rf"(?:({'|'.join(_SIDES)}) *= *)?(\d+\.?\d*|\.\d+) *({'|'.join(_METRES)})?"
    parts = re.fullmatch(pattern, str(size).strip().lower())
    if not parts or not 0.001 <= (length := float(parts[2]) * _METRES[parts[3] or "mm"]) <= 1000:
        raise InputError(
            "size must be from 1mm to 1000m, written like 120mm, 12cm, 1.5m or 4in, "
            f"after one of width=, height= or depth= if it is not the longest side; not {size!r}"
        )
    return Size(length, _SIDES.get(parts[1]))


def checked_view(view: Sequence[float]) -> tuple[float, float]:
    try:
        elevation, azimuth = (float(angle) for angle in view)
    except TypeError, ValueError:
        elevation = azimuth = math.nan
    if isinstance(view, str) or not (-90 <= elevation <= 90 and math.isfinite(azimuth)):
        raise InputError(f"a view is an elevation from -90 to 90 and an azimuth, in degrees, not {view!r}")
    return elevation, math.remainder(azimuth, 360)


def checked_layout(layout: str | Sequence[str]) -> tuple[str, ...]:
    """Such as "front,side" or ("front", "side", "top")."""
    parts = layout if isinstance(layout, list | tuple) else str(layout).split(",")
    names = tuple(str(name).strip().lower() for name in parts)
    if len(names) < 2 or len(set(names) & set(SQUARE_VIEWS)) < len(names):
        raise InputError(f"a layout is two or three of front, side and top, such as front,side; not {layout!r:.60}")
    return names


def check_max_faces(max_faces: int | None) -> None:
    if max_faces is not None and not (isinstance(max_faces, int) and max_faces >= FEWEST_FACES):
        raise InputError(f"the limit on faces must be a whole number of at least {FEWEST_FACES}, not {max_faces!r}")
