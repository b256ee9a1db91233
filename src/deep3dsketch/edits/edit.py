"""An edit as plain data, and its checks. Saved work holds this JSON, so its meaning must not change."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from deep3dsketch.arrays import Floats
from deep3dsketch.edits.anchor import Anchor
from deep3dsketch.edits.checks import numbers
from deep3dsketch.errors import InputError
from deep3dsketch.geometry.camera import camera_axes
from deep3dsketch.geometry.frame import affine
from deep3dsketch.kinds import FORMS
from deep3dsketch.names import printable_name
from deep3dsketch.options import checked_view
from deep3dsketch.sketch.drawing import Colour
from deep3dsketch.sketch.given import checked_colour

type GivenEdits = Sequence[Mapping[str, Any]]

MAX_EDITS, MAX_STROKES, MAX_POINTS = 200, 50, 5_000
# Each tool's own keys: those that it needs, and those that it may have.
TOOLS = {
    "outline": ((), ()),
    "add": ((), ("form", "colour", "name", "width")),
    "hole": ((), ("width",)),
    "engrave": ((), ("width",)),
    "paint": (("colour",), ("width", "fill", "part", "all")),
    "thicken": (("part",), ("factor", "all")),
    "form": (("part", "form"), ("all",)),
    "delete": (("part",), ("all",)),
}
_COMMON = "tool", "strokes", "camera", "view", "anchor", "mirror"
_MIRRORED = "add", "thicken", "form", "delete"  # unless the edit says otherwise
_LONGEST_NAME = 100


@dataclass(frozen=True, eq=False)
class Edit:
    text: str  # its JSON, with the anchor
    tool: str
    strokes: tuple[Floats, ...]  # (N, 2) each, as the camera sees them; none for a part that is only named
    camera: Floats  # (4, 4) from the mesh that was drawn on to clip space
    anchor: Anchor
    mirror: bool
    width: float | None  # in the strokes' units
    colour: Colour | None
    form: str | None
    name: str | None  # of a new part
    part: str | None  # the name of the one that was picked
    every: bool  # of that name
    fill: bool
    factor: float


def checked_edits(given: GivenEdits, anchor: Anchor, earlier: int = 0) -> tuple[Edit, ...]:
    """One that has no anchor gets this one."""
    if not isinstance(given, list | tuple):
        raise InputError("edits must be a list")
    if earlier + len(given) > MAX_EDITS:
        raise InputError(f"more than the limit of {MAX_EDITS} edits")
    edits = []
    for number, fields in enumerate(given, earlier + 1):
        try:
            edits.append(_edit(fields, anchor))
        except InputError as error:
            raise InputError(f"edit {number}: {error}") from None
    return tuple(edits)


def _edit(fields: object, anchor: Anchor) -> Edit:
    if not isinstance(fields, Mapping) or not isinstance(tool := fields.get("tool"), str) or tool not in TOOLS:
        raise InputError(f"it needs a tool, one of {', '.join(TOOLS)}")
    fields = {key: value for key, value in fields.items() if value is not None}
    needed, optional = TOOLS[tool]
    keys = (*_COMMON, *needed, *optional)
    if unknown := [key for key in fields if key not in keys]:
        raise InputError(f"{tool} has no key {str(unknown[0])[:40]!r}; choose from {', '.join(keys)}")
    if absent := [key for key in needed if key not in fields]:
        raise InputError(f"{tool} needs a {absent[0]}")
    forms = (*FORMS, "line") if tool == "add" else FORMS
    if (form := _text(fields, "form")) and form not in forms:
        raise InputError(f"no form {form!r}; choose from {', '.join(forms)}")
    only_named = "part" in fields and "strokes" not in fields
    camera = np.eye(4) if only_named and not fields.keys() & {"camera", "view"} else _camera(fields)
    anchor = Anchor.parsed(fields["anchor"]) if "anchor" in fields else anchor
    return Edit(
        tool=tool,
        strokes=() if only_named else _strokes(fields.get("strokes")),
        camera=np.eye(4) if only_named else camera,
        anchor=anchor,
        mirror=_switch(fields, "mirror", tool in _MIRRORED),
        width=_number(fields, "width", 1e-9, 1e9),
        colour=checked_colour(fields["colour"], "colour") if "colour" in fields else None,
        form=form,
        name=_text(fields, "name"),
        part=_text(fields, "part"),
        every=_switch(fields, "all") or only_named,
        fill=_switch(fields, "fill"),
        factor=_number(fields, "factor", 0.25, 4) or 1.5,
        text=json.dumps({**fields, "anchor": anchor.as_json()}, default=lambda array: np.asarray(array).tolist()),
    )


def _strokes(given: object) -> tuple[Floats, ...]:
    if not isinstance(given, list | tuple | np.ndarray) or not np.iterable(given) or not 0 < len(given) <= MAX_STROKES:
        raise InputError(f"its strokes must be a list of 1 to {MAX_STROKES} lists of [x, y] points")
    strokes = tuple(numbers(stroke, (-1, 2), "each of its strokes must be a list of [x, y] points") for stroke in given)
    if sum(map(len, strokes)) > MAX_POINTS:
        raise InputError(f"more than the limit of {MAX_POINTS:,} points")
    return strokes


def _camera(fields: Mapping[str, Any]) -> Floats:
    if ("camera" in fields) == ("view" in fields):
        raise InputError("it needs either a camera or a view")
    if "view" in fields:
        view = checked_view(numbers(fields["view"], (2,), "its view must be two angles").tolist())
        return affine((camera_axes(view) * (1, 1, -1)).T, np.zeros(3))
    camera = numbers(fields["camera"], (4, 4), "its camera must be four rows of four")
    if np.linalg.matrix_rank(camera) < 4:
        raise InputError("its camera must be a matrix that can be inverted")
    return camera


def _number(fields: Mapping[str, Any], key: str, least: float, most: float) -> float | None:
    if key not in fields:
        return None
    if not least <= (value := float(numbers(fields[key], (), f"its {key} must be one number"))) <= most:
        raise InputError(f"its {key} must be from {least:g} to {most:g}")
    return value


def _switch(fields: Mapping[str, Any], key: str, default: bool = False) -> bool:
    if not isinstance(value := fields.get(key, default), bool):
        raise InputError(f"its {key} must be true or false")
    return value


def _text(fields: Mapping[str, Any], key: str) -> str | None:
    if key not in fields:
        return None
    if not isinstance(value := fields[key], str) or not 0 < len(value) <= _LONGEST_NAME:
        raise InputError(f"its {key} must be a name of at most {_LONGEST_NAME} letters")
    return printable_name(value)
