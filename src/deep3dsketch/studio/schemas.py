"""What the API takes and gives, as OpenAPI describes it."""

from typing import Any

from fastapi import UploadFile
from pydantic import BaseModel, ConfigDict, Field, Json, RootModel

from deep3dsketch.edits.edit import MAX_EDITS, TOOLS
from deep3dsketch.edits.pad import PAD_SIDE
from deep3dsketch.kinds import FORMS
from deep3dsketch.options import FORMATS

MEDIA_TYPES = dict.fromkeys(FORMATS, "application/octet-stream") | {
    "glb": "model/gltf-binary",
    "obj": "model/obj",
    "stl": "model/stl",
    "3mf": "model/3mf",
}

type Responses = dict[int | str, dict[str, Any]]


# FastAPI would take a bare list for a field that is repeated.
class Strokes(RootModel[list[Any]]):
    """Points run right and down, in any unit."""


class Edits(RootModel[list[Any]]):
    """Oldest first."""


class ReadRequest(BaseModel):
    sketch: UploadFile = Field(description="A picture of one drawing.")


class OpenRequest(BaseModel):
    project: UploadFile = Field(description="A file that /api/save gave.")


class ModelRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")  # a misspelt field would otherwise be ignored

    sketch: UploadFile | None = Field(None, description="A picture of one drawing. Give this or strokes.")
    strokes: Json[Strokes] | None = Field(
        None,
        description='A JSON list. Each is [[x, y], ...], or {"points": ..., "width": 3, "colour": "#rrggbb"}, '
        'or an area: {"points": ..., "fill": "#rrggbb"}.',
    )
    front: UploadFile | None = Field(None, description="A picture of the same thing from the front, at any scale.")
    side: UploadFile | None = Field(None, description="A picture of it from either side.")
    top: UploadFile | None = Field(None, description="A picture of it from above.")
    front_strokes: Json[Strokes] | None = Field(None, description="In place of front: as strokes has them.")
    side_strokes: Json[Strokes] | None = Field(None, description="In place of side: as strokes has them.")
    top_strokes: Json[Strokes] | None = Field(None, description="In place of top: as strokes has them.")
    layout: str | None = Field(
        None, description="The views in sketch or strokes, in reading order, such as front,side."
    )
    format: str = Field("glb", description=f"One of {', '.join(FORMATS)}.")
    category: str | None = Field(None, description="What was drawn. Default: recognised.")
    kind: str | None = Field(None, description="A finer name from /api/info, such as wine-bottle. Default: recognised.")
    form: str | None = Field(None, description=f"Trace the drawing as one of {', '.join(FORMS)}.")
    elevation: float | None = Field(None, description="The view in degrees; give it with azimuth.")
    azimuth: float | None = Field(None, description="The view in degrees; give it with elevation.")
    weights: str | None = Field(None, description="A name from /api/info, never a path. Default: the first.")
    finish: str = Field("auto", description="auto, clean or freeform.")
    size: str | None = Field(None, description="The longest side, such as 120mm; or height=80mm, width= or depth=.")
    stand: bool = Field(False, description="Add a low base if the model would topple.")
    max_faces: int | None = Field(None, description="Simplify to at most this many triangles.")
    parts: bool = Field(False, description="Keep the parts apart, by name, in GLB, OBJ and 3MF.")
    colour: bool = Field(True, description="Take the drawing's colours, if it has any.")
    name: str = Field("", max_length=200, description="Of the object. Default: the sketch's file's, or the kind.")
    knobs: Json[dict[str, Any]] | None = Field(None, description="A JSON object of design parameters.")
    draft: bool = Field(False, description="Answer sooner, with the network's first guess.")
    edits: Json[Edits] | None = Field(
        None,
        description=f"A JSON list of up to {MAX_EDITS} edits, oldest first. Each is an object with a tool "
        f"({', '.join(TOOLS)}), its strokes, the camera or view that they were drawn from, and the model's anchor.",
    )
    project: UploadFile | None = Field(
        None,
        description="A file that /api/save gave. Alone, it is opened. Beside the drawings, options and knobs that it "
        "holds, its model is used in place of a new one.",
    )
    quick: bool = Field(False, description="For a slider that is being dragged: a rough model, not for download.")


class Reading(BaseModel):
    category: str = Field(description="What was drawn.")
    elevation: float = Field(description="The drawn view, in degrees above the horizon.")
    azimuth: float = Field(description="The drawn view, in degrees from the front.")


class Measured(BaseModel):
    value: float
    unit: str = Field(description="m, deg or ratio.")
    low: float = Field(description="The value with the knob at 0.")
    high: float = Field(description="The value with the knob at 1.")


class FittedCamera(BaseModel):
    drawing: str = Field(description="sketch, front, side or top.")
    matrix: list[list[float]] = Field(
        description="Four rows, from the mesh's frame. (X/W, Y/W) is in the strokes' coordinates, or for a picture in "
        "those of /api/read. Z/W grows away from the camera, within -1 and 1."
    )
    toward: list[float] = Field(description="The direction to the camera.")
    distance: float | None = Field(description="From the anchor's origin, in metres. Null without perspective.")


class Piece(BaseModel):
    name: str = Field(description="What an edit gives as its part.")
    twin: int | None = Field(description="The index of its mirror image.")


class Missed(BaseModel):
    edit: int = Field(description="Its index, from 0.")
    reason: str = Field(description="For the person who drew it.")


class Answer(Reading):
    kind: str | None = Field(description="The likeliest fine name, if the weights know one or one was given.")
    stands: bool = Field(description="Whether the model stands by itself.")
    confidence: float = Field(description="The network's probability for the category.")
    finish: str = Field(description="clean or freeform.")
    faces: int = Field(description="The number of triangles.")
    notes: list[str] = Field(description="What the user should know about this model.")
    other_readings: list[Reading] = Field(description="The next likeliest; send one back to get its model.")
    knobs: dict[str, float | str] = Field(description="The model's parameters; numbers run from 0 to 1.")
    measures: dict[str, Measured] = Field(description="For each knob that is a number: its value in real units.")
    options: dict[str, list[str]] = Field(description="For each knob that is a choice.")
    ink: list[tuple[int, int]] = Field(description=f"The points that were read, in a square of side {PAD_SIDE}.")
    name: str = Field(description="Of the object, and of its file without the ending.")
    colours: list[str] = Field(description="As #rrggbb, in the order of a 3MF's filaments. Empty for clay.")
    file: str = Field(description="The mesh file, in base64.")
    companions: dict[str, str] = Field(description="A coloured OBJ's material and texture: each name, and its base64.")
    anchor: dict[str, Any] = Field(
        description="To be copied into an edit of this mesh. (point - origin) / scale stays put under edits and knobs."
    )
    cameras: list[FittedCamera] = Field(description="One for each drawing, the main one first.")
    symmetric: bool = Field(description="Whether edits can be mirrored.")
    parts: list[Piece] = Field(description="What can be picked. Empty for a draft or a quick model.")
    owners: str = Field(description="For each triangle, its index in parts: 16 bits, little-endian, in base64.")
    missed: list[Missed] = Field(description="The edits that were skipped.")


class ReadStroke(BaseModel):
    points: list[tuple[float, float]]
    width: float | None = Field(description="Null for the edge of a filled area.")
    colour: str


class ReadFill(BaseModel):
    points: list[tuple[float, float]]
    holes: list[list[tuple[float, float]]]
    fill: str


class ReadAnswer(BaseModel):
    strokes: list[ReadStroke] = Field(description=f"Centred in a square of side {PAD_SIDE}, with y downward.")
    fills: list[ReadFill] = Field(description="The areas that are coloured in. They can be sent among the strokes.")
    notes: list[str] = Field(description="What the user should know about the reading.")


class OpenAnswer(BaseModel):
    name: str = Field(description="Of the object.")
    category: str = Field(description="Of the saved model.")
    strokes: dict[str, list[Any]] = Field(description="The drawings that are strokes, by sketch, front, side or top.")
    pictures: dict[str, str] = Field(description="The drawings that are files, likewise, in base64.")
    fields: dict[str, bool | int | float | str] = Field(description="The form's other fields that were set.")
    knobs: dict[str, float | str] = Field(description="Those that were changed.")
    edits: list[dict[str, Any]] = Field(description="Oldest first.")


class WeightsInfo(BaseModel):
    name: str
    categories: list[str]
    has_designs: bool


class Info(BaseModel):
    weights: list[WeightsInfo] = Field(description="The first is the default.")
    kinds: list[str] = Field(description="For weights that have designs.")
    forms: list[str] = Field(description="For weights that have designs.")
    formats: list[str] = Field(description="Of mesh files.")
    sketch_suffixes: list[str] = Field(description="The endings of the files that can be read as a sketch.")
    project_suffix: str = Field(description="The ending of saved work.")
    tools: list[str] = Field(description="Of edits.")
    examples: list[str] = Field(description="Each is at /examples/NAME.svg.")


class Error(BaseModel):
    detail: str = Field(description="The cause.")


def _headers(descriptions: dict[str, str]) -> dict[str, Any]:
    return {
        name: {"description": text, "required": True, "schema": {"type": "string"}}
        for name, text in descriptions.items()
    }


def _errors(causes: dict[int, str]) -> Responses:
    return {status: {"model": Error, "description": cause} for status, cause in causes.items()}


ANY_ERRORS = _errors(
    {
        400: "The host name is not this server's, or the form cannot be parsed or has too long a field.",
        403: "The request comes from another website.",
        413: "The upload is too large.",
    }
)
POST_ERRORS = _errors(
    {
        408: "The upload stalled.",
        422: "The sketch or a field cannot be used.",
        503: "Too many requests are already under way.",
    }
)
POST_ERRORS[503]["headers"] = _headers({"Retry-After": "Seconds to wait."})
PROJECT_MEDIA_TYPE = "application/zip"
PROJECT_FILE: Responses = {
    200: {
        "description": "The saved work.",
        "content": {PROJECT_MEDIA_TYPE: {"schema": {"type": "string", "contentMediaType": PROJECT_MEDIA_TYPE}}},
        "headers": _headers({"Content-Disposition": "A name for the file."}),
    }
}
MESH_FILE: Responses = {
    200: {
        "description": "The mesh file.",
        "content": {kind: {"schema": {"type": "string", "contentMediaType": kind}} for kind in MEDIA_TYPES.values()},
        "headers": _headers(
            {
                "Content-Disposition": "A name for the file.",
                "X-Category": "What was drawn, percent-encoded.",
                "X-Kind": "The likeliest fine name, percent-encoded; empty if there is none.",
                "X-Stands": "true if the model stands by itself, or false.",
                "X-Confidence": "The network's probability for the category.",
                "X-View": "The drawn view: elevation and azimuth in degrees.",
                "X-Finish": "clean or freeform.",
                "X-Notes": "What the user should know about this model: a JSON list of strings, in ASCII.",
            }
        ),
    }
}
