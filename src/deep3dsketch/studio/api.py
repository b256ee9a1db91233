"""The HTTP API."""

import json
import re
from collections.abc import Callable, Mapping
from importlib.metadata import version
from pathlib import Path, PureWindowsPath
from typing import Annotated
from urllib.parse import quote

import anyio
from fastapi import FastAPI, Form, HTTPException, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles

from deep3dsketch.designs.catalogue import checked_knobs
from deep3dsketch.edits.edit import TOOLS
from deep3dsketch.errors import InputError
from deep3dsketch.inference.recipe import BUILDING, FINISHING, Recipe
from deep3dsketch.inference.result import Result
from deep3dsketch.kinds import FORMS, KINDS
from deep3dsketch.names import printable_name
from deep3dsketch.options import FORMATS, FREE_VIEW, PROJECT_SUFFIX, SQUARE_VIEWS, checked_format
from deep3dsketch.sketch.decode import PICTURE_SUFFIXES
from deep3dsketch.sketch.read import AnySketch, read_drawing
from deep3dsketch.studio.answers import model_answer, open_answer, read_answer
from deep3dsketch.studio.guard import Guard
from deep3dsketch.studio.schemas import (
    ANY_ERRORS,
    MEDIA_TYPES,
    MESH_FILE,
    POST_ERRORS,
    PROJECT_FILE,
    PROJECT_MEDIA_TYPE,
    Answer,
    Info,
    ModelRequest,
    OpenAnswer,
    OpenRequest,
    ReadAnswer,
    ReadRequest,
    WeightsInfo,
)
from deep3dsketch.studio.usage import (
    GENERATE_EXAMPLE,
    INFO_EXAMPLE,
    MODEL_EXAMPLE,
    OPEN_EXAMPLE,
    READ_EXAMPLE,
    SAVE_EXAMPLE,
)
from deep3dsketch.studio.workshop import Order, Workshop
from deep3dsketch.threads import CORES
from deep3dsketch.weights.model import load_model

STATIC = Path(__file__).with_name("static")
MAX_WAITING = 16  # models being made, or next in line; an upload takes a place only once it is whole
MAX_FIELD_BYTES = 10_000_000  # room for as many points as strokes may have
_STROKES = {FREE_VIEW: "strokes"} | {name: f"{name}_strokes" for name in SQUARE_VIEWS}  # each picture's other field


def _sketches(form: ModelRequest) -> dict[str, AnySketch]:
    sketches: dict[str, AnySketch] = {}
    for name, other in _STROKES.items():
        picture, strokes = getattr(form, name), getattr(form, other)
        if picture and strokes:
            raise InputError(f"give either a {name} or {other}")
        if picture or strokes:
            sketches[name] = picture.file.read() if picture else strokes.root
    return sketches


def _name(form: ModelRequest, result: Result) -> str:
    """A browser calls a file with no name "blob"."""
    uploaded = PureWindowsPath(form.sketch.filename or "").stem if form.sketch else ""  # knows both separators
    name = form.name or ("" if uploaded == "blob" else uploaded[:200]) or result.kind or result.category
    return re.sub(r"[/\\:]", "_", printable_name(name))


def _attachment(name: str) -> str:
    return f'attachment; filename="{quote(name, safe="")}"'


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
    workshop = Workshop()

    def fulfil(form: ModelRequest) -> tuple[Result, str]:
        """The model, and its name."""
        weights, view = form.weights or next(iter(offered)), (form.elevation, form.azimuth)
        if weights not in offered:
            raise InputError(f"no weights {weights!r}; choose from {', '.join(offered)}")
        if view.count(None) == 1:
            raise InputError("give elevation and azimuth together")
        form.format = checked_format(form.format)
        options = form.model_dump(include={*BUILDING, *FINISHING, "draft"})
        options |= {"weights": offered[weights], "view": None if None in view else view}
        recipe, knobs, edits = Recipe.of(_sketches(form), options), checked_knobs(form.knobs), form.edits
        saved = form.project.file.read() if form.project else None
        order = Order(recipe, knobs, edits.root if edits else [], saved, form.quick and form.format == "glb")
        if saved is not None and not recipe.sketches:
            project = workshop.project(saved)
            recipe, form.name = project.overridden(recipe.options), form.name or project.name
            order = Order(recipe, {**project.knobs, **knobs}, project.edits + order.edits, saved, quick=False)
        elif not recipe.sketches:
            raise InputError("give either a sketch or strokes, or a front, side or top view, or a project")
        return (result := workshop.model(order)), _name(form, result)

    def as_one_file(form: ModelRequest) -> tuple[Result, str, bytes]:
        result, name = fulfil(form)
        return result.as_written(form.format), name, result.to_bytes(form.format, name)

    def as_answer(form: ModelRequest) -> Answer:
        result, name = fulfil(form)
        return model_answer(result.as_written(form.format), name, form.format, is_rough=form.draft or form.quick)

    def as_project(form: ModelRequest) -> tuple[str, bytes]:
        result, name = fulfil(form.model_copy(update={"draft": False, "quick": False}))
        return name, result.to_project(name)

    async def in_turn[Fields, Outcome](work: Callable[[Fields], Outcome], form: Fields) -> Outcome:
        if not places.value:
            raise HTTPException(503, "busy; try again in a moment", {"Retry-After": "1"})
        async with places:
            return await anyio.to_thread.run_sync(work, form, limiter=workers)

    @app.post(
        "/api/generate", response_class=Response, responses=MESH_FILE | POST_ERRORS, openapi_extra=GENERATE_EXAMPLE
    )
    async def generate(
        form: Annotated[ModelRequest, Form(media_type="multipart/form-data")],
        file_format: Annotated[str | None, Query(alias="format", description="The same as the form's field.")] = None,
    ) -> Response:
        """Answers with the mesh file. Headers describe it."""
        form.format = checked_format(file_format or form.format)
        result, name, contents = await in_turn(as_one_file, form)
        headers = {
            "Content-Disposition": _attachment(f"{name}.{form.format}"),
            "X-Category": quote(result.category, safe=""),
            "X-Kind": quote(result.kind or "", safe=""),
            "X-Stands": json.dumps(result.stands),
            "X-Confidence": f"{result.confidence:.4f}",
            "X-View": f"{result.view.elevation} {result.view.azimuth}",
            "X-Finish": result.finish,
            "X-Notes": json.dumps(result.notes),  # escapes line breaks and all but ASCII
        }
        return Response(contents, headers=headers, media_type=MEDIA_TYPES[form.format])

    @app.post("/api/model", responses=POST_ERRORS, openapi_extra=MODEL_EXAMPLE)
    async def model(form: Annotated[ModelRequest, Form(media_type="multipart/form-data")]) -> Answer:
        """Answers with JSON: the mesh file, and all that is known about it."""
        return await in_turn(as_answer, form)

    @app.post("/api/read", responses=POST_ERRORS, openapi_extra=READ_EXAMPLE)
    async def read(form: Annotated[ReadRequest, Form(media_type="multipart/form-data")]) -> ReadAnswer:
        """Answers with the strokes that a picture holds. They can be edited, and sent back as `strokes`."""
        return await in_turn(lambda file: read_answer(read_drawing(file.read())), form.sketch.file)

    @app.post("/api/save", response_class=Response, responses=PROJECT_FILE | POST_ERRORS, openapi_extra=SAVE_EXAMPLE)
    async def save(form: Annotated[ModelRequest, Form(media_type="multipart/form-data")]) -> Response:
        """Answers with the work as one file: the drawings, options, knobs and edits, and the model that they give."""
        name, contents = await in_turn(as_project, form)
        headers = {"Content-Disposition": _attachment(name + PROJECT_SUFFIX)}
        return Response(contents, headers=headers, media_type=PROJECT_MEDIA_TYPE)

    @app.post("/api/open", responses=POST_ERRORS, openapi_extra=OPEN_EXAMPLE)
    async def open_project(form: Annotated[OpenRequest, Form(media_type="multipart/form-data")]) -> OpenAnswer:
        """Answers with the fields that saved work was made from."""
        return await in_turn(lambda file: open_answer(workshop.project(file.read())), form.project.file)

    @app.get("/api/info", openapi_extra=INFO_EXAMPLE)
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
            project_suffix=PROJECT_SUFFIX,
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
