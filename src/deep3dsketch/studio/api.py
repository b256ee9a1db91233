"""The HTTP API."""

import base64
import hashlib
import json
import re
from collections.abc import Callable, Mapping
from importlib.metadata import version
from pathlib import Path, PureWindowsPath
from typing import Annotated, Any
from urllib.parse import quote

import anyio
import numpy as np
from fastapi import FastAPI, Form, HTTPException, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from deep3dsketch.designs import DESIGNS
from deep3dsketch.designs.catalogue import checked_knobs
from deep3dsketch.edits.edit import TOOLS
from deep3dsketch.edits.pad import PAD_SIDE, onto_pad, to_pad
from deep3dsketch.errors import InputError
from deep3dsketch.geometry.camera import DISTANCE
from deep3dsketch.geometry.frame import affine
from deep3dsketch.inference.pipeline import Generator
from deep3dsketch.inference.result import Result
from deep3dsketch.kinds import FORMS, KINDS
from deep3dsketch.names import printable_name
from deep3dsketch.options import FORMATS, FREE_VIEW, SQUARE_VIEWS, Values, checked_format
from deep3dsketch.recent import Recent
from deep3dsketch.sketch.decode import PICTURE_SUFFIXES
from deep3dsketch.sketch.framing import fitted
from deep3dsketch.sketch.polylines import transformed
from deep3dsketch.sketch.read import AnySketch, read_drawing, read_views
from deep3dsketch.studio.guard import Guard
from deep3dsketch.studio.schemas import (
    ANY_ERRORS,
    MEDIA_TYPES,
    MESH_FILE,
    POST_ERRORS,
    Answer,
    FittedCamera,
    Info,
    Measured,
    Missed,
    ModelRequest,
    Piece,
    ReadAnswer,
    ReadFill,
    Reading,
    ReadRequest,
    ReadStroke,
    WeightsInfo,
)
from deep3dsketch.threads import CORES
from deep3dsketch.weights.model import load_model

STATIC = Path(__file__).with_name("static")
MAX_WAITING = 16  # models being made, or next in line; an upload takes a place only once it is whole
MAX_FIELD_BYTES = 10_000_000  # room for as many points as strokes may have
_MOST_FITS = 8
_STROKES = {FREE_VIEW: "strokes"} | {name: f"{name}_strokes" for name in SQUARE_VIEWS}  # each picture's other field
_NOT_OPTIONS = {"layout", "format", "name", "weights", "elevation", "azimuth", "knobs", "edits", "quick"}
_NOT_OPTIONS |= {*_STROKES, *_STROKES.values()}


def _sketches(form: ModelRequest) -> dict[str, AnySketch]:
    sketches: dict[str, AnySketch] = {}
    for name, other in _STROKES.items():
        picture, strokes = getattr(form, name), getattr(form, other)
        if picture and strokes:
            raise InputError(f"give either a {name} or {other}")
        if picture or strokes:
            sketches[name] = picture.file.read() if picture else strokes.root
    if not sketches:
        raise InputError("give either a sketch or strokes, or a front, side or top view")
    return sketches


def _name(form: ModelRequest, result: Result) -> str:
    """A browser calls a file with no name "blob"."""
    uploaded = PureWindowsPath(form.sketch.filename or "").stem if form.sketch else ""  # knows both separators
    name = form.name or ("" if uploaded == "blob" else uploaded[:200]) or result.kind or result.category
    return re.sub(r"[/\\:]", "_", printable_name(name))


def _read_strokes(form: ReadRequest) -> ReadAnswer:
    drawing = read_drawing(form.sketch.file.read())
    pad = to_pad(drawing)
    strokes = [
        ReadStroke(
            points=transformed(stroke.points, pad).round(1).tolist(),
            width=round(stroke.width * pad[0, 0], 1) or None,
            colour=f"#{bytes(stroke.colour).hex()}",
        )
        for stroke in drawing.strokes
    ]
    fills = []
    for colour, rings in drawing.artwork.outlines() if drawing.artwork and drawing.paint else ():
        points, *holes = (transformed(ring, pad).round(1).tolist() for ring in rings)
        fills.append(ReadFill(points=points, holes=holes, fill=f"#{bytes(colour).hex()}"))
    return ReadAnswer(strokes=strokes, fills=fills, notes=list(drawing.notes))


def _cameras(result: Result) -> list[FittedCamera]:
    anchor, cameras = result.anchor, []
    to_assembly = np.linalg.inv(affine(anchor["scale"] * np.eye(3), anchor["origin"]))
    for name, seen in result.observations.items():
        (x, y, w), toward, strength = onto_pad(seen), seen.camera.axes[:, 2], seen.camera.placement.perspective
        matrix = np.array([x, y, np.append(-toward / 4, 0), w]) @ to_assembly
        distance = anchor["scale"] * DISTANCE / strength if strength > 1e-3 else None
        cameras.append(FittedCamera(drawing=name, matrix=matrix.tolist(), toward=toward.tolist(), distance=distance))
    return cameras


def create_app(offered: Mapping[str, str | Path], host_names: frozenset[str] = frozenset({"localhost"})) -> FastAPI:
    """`offered` gives the weights that a request may ask for by name; the first is the default."""
    app = FastAPI(
        title="deep3dsketch",
        version=version("deep3dsketch"),
        responses=ANY_ERRORS,
        form_limits={"max_part_size": MAX_FIELD_BYTES},
        docs=None,  # FastAPI's own pages load their scripts from the internet
        # By default it reports each request to any OpenTelemetry provider that the environment sets up.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.add_middleware(Guard, host_names=host_names)
    workers, places = anyio.CapacityLimiter(min(CORES, 4)), anyio.Semaphore(MAX_WAITING)
    fits, drafts, turned = (Recent[Result](_MOST_FITS) for _ in range(3))

    def with_knobs(
        sketches: dict[str, AnySketch], layout: str | None, weights: str | Path, options: dict[str, Any], knobs: Values
    ) -> Result:
        generator = Generator(weights=weights, **options)
        contents = (each if isinstance(each, bytes) else json.dumps(each).encode() for each in sketches.values())
        key = (
            *sketches,
            *(hashlib.sha256(each).digest() for each in contents),
            layout,
            load_model(weights),
            *options.items(),
        )
        kept = drafts if options["draft"] else fits
        fitted = kept.get(key) or kept.keep(key, generator(read_views(sketches, layout)))
        if not knobs:
            return fitted
        if known := turned.get(key := (fitted._base, *sorted(knobs.items()))):
            return known
        if fitted.finish == "freeform" and fitted.category in DESIGNS and knobs.keys() - fitted.knobs.keys():
            # Knobs bring back a design that was given up.
            return turned.keep(key, Generator(weights=weights, knobs=knobs, **options)(read_views(sketches, layout)))
        return turned.keep(key, fitted.edited(knobs))

    def fulfil(form: ModelRequest) -> Result:
        name, view = form.weights or next(iter(offered)), (form.elevation, form.azimuth)
        if name not in offered:
            raise InputError(f"no weights {name!r}; choose from {', '.join(offered)}")
        if view.count(None) == 1:
            raise InputError("give elevation and azimuth together")
        form.format = checked_format(form.format)
        options = form.model_dump(exclude=_NOT_OPTIONS)
        options["view"] = None if None in view else view
        result = with_knobs(_sketches(form), form.layout, offered[name], options, checked_knobs(form.knobs))
        return result.drawn_on(form.edits.root if form.edits else []).as_written(form.format)

    def as_one_file(form: ModelRequest) -> tuple[Result, bytes]:
        return (result := fulfil(form)), result.to_bytes(form.format, _name(form, result))

    def as_files(form: ModelRequest) -> tuple[Result, dict[Path, bytes]]:
        return (result := fulfil(form)), result.files(f"{_name(form, result)}.{form.format}")

    async def in_turn[Fields, Outcome](work: Callable[[Fields], Outcome], form: Fields) -> Outcome:
        if not places.value:
            raise HTTPException(503, "busy; try again in a moment", {"Retry-After": "1"})
        async with places:
            return await anyio.to_thread.run_sync(work, form, limiter=workers)

    @app.post("/api/generate", response_class=Response, responses=MESH_FILE | POST_ERRORS)
    async def generate(
        form: Annotated[ModelRequest, Form(media_type="multipart/form-data")],
        file_format: Annotated[str | None, Query(alias="format", description="The same as the form's field.")] = None,
    ) -> Response:
        """Answers with the mesh file. Headers describe it."""
        form.format = checked_format(file_format or form.format)
        result, contents = await in_turn(as_one_file, form)
        name = quote(_name(form, result), safe="")
        headers = {
            "Content-Disposition": f'attachment; filename="{name}.{form.format}"',
            "X-Category": quote(result.category, safe=""),
            "X-Kind": quote(result.kind or "", safe=""),
            "X-Stands": json.dumps(result.stands),
            "X-Confidence": f"{result.confidence:.4f}",
            "X-View": f"{result.view.elevation} {result.view.azimuth}",
            "X-Finish": result.finish,
            "X-Notes": json.dumps(result.notes),  # escapes line breaks and all but ASCII
        }
        return Response(contents, headers=headers, media_type=MEDIA_TYPES[form.format])

    @app.post("/api/model", responses=POST_ERRORS)
    async def model(form: Annotated[ModelRequest, Form(media_type="multipart/form-data")]) -> Answer:
        """Answers with JSON: the mesh file, and all that is known about it."""
        result, files = await in_turn(as_files, form)
        encoded = {path.name: base64.b64encode(contents).decode() for path, contents in files.items()}
        pieces, owners = ([], np.zeros(0)) if form.draft or form.quick else result.pickables()
        return Answer(
            category=result.category,
            **result.view._asdict(),
            kind=result.kind,
            stands=result.stands,
            confidence=result.confidence,
            finish=result.finish,
            faces=len(result.mesh.faces),
            notes=list(result.notes),
            other_readings=[Reading(category=name, **view._asdict()) for name, view in result.other_readings],
            knobs=result.knobs,
            measures={name: Measured(**measure._asdict()) for name, measure in result.measures.items()},
            options=result.options,
            ink=fitted(result.ink, PAD_SIDE).round().astype(int).tolist(),
            name=_name(form, result),
            colours=result.colours,
            file=encoded.popitem()[1],
            companions=encoded,
            anchor=result.anchor,
            cameras=_cameras(result),
            symmetric=result.symmetric,
            parts=[Piece(name=piece.name, twin=piece.twin) for piece in pieces],
            owners=base64.b64encode(owners.astype("<u2").tobytes()).decode(),
            missed=[Missed(edit=index, reason=why) for index, why in result.missed],
        )

    @app.post("/api/read", responses=POST_ERRORS)
    async def read(form: Annotated[ReadRequest, Form(media_type="multipart/form-data")]) -> ReadAnswer:
        """Answers with the strokes that a picture holds. They can be edited, and sent back as `strokes`."""
        return await in_turn(_read_strokes, form)

    @app.get("/api/info")
    def info() -> Info:
        """What this server offers."""
        described = {name: load_model(weights).description for name, weights in offered.items()}
        return Info(
            weights=[
                WeightsInfo(name=n, categories=d.categories, has_designs=d.method == "field")
                for n, d in described.items()
            ],
            kinds=sorted(KINDS),
            forms=list(FORMS),
            formats=list(FORMATS),
            sketch_suffixes=sorted(PICTURE_SUFFIXES),
            project_suffix=".d3s",
            tools=list(TOOLS),
            examples=sorted(path.stem for path in STATIC.glob("examples/*.svg")),
        )

    @app.get("/docs", include_in_schema=False)
    def docs() -> FileResponse:
        return FileResponse(STATIC / "docs.html")

    @app.exception_handler(InputError)
    async def unusable(_: Request, error: InputError) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, 422)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> JSONResponse:
        faults = (f"{'.'.join(map(str, fault['loc'][1:]))}: {fault['msg']}" for fault in error.errors())
        return JSONResponse({"detail": "; ".join(faults)}, 422)

    app.mount("/", StaticFiles(directory=STATIC, html=True))
    return app
