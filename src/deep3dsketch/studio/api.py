"""The HTTP API."""

import base64
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

import anyio
from fastapi import FastAPI, Form, Query, Request, Response, UploadFile
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel, Field, Json

from deep3dsketch.errors import InputError
from deep3dsketch.inference.pipeline import Generator
from deep3dsketch.inference.result import Result
from deep3dsketch.options import FORMATS, checked_format
from deep3dsketch.sketch.framing import fitted
from deep3dsketch.sketch.read import read_drawing
from deep3dsketch.studio.guard import Guard
from deep3dsketch.threads import CORES
from deep3dsketch.weights.model import load_model

STATIC = Path(__file__).with_name("static")
_MEDIA_TYPES = {"glb": "model/gltf-binary", "obj": "model/obj", "stl": "model/stl", "3mf": "model/3mf"}
_INK_SCALE = 1000


class Order(BaseModel):
    sketch: UploadFile = Field(description="A picture of one drawing.")
    format: str = Field("glb", description=f"One of {', '.join(FORMATS)}.")
    category: str | None = Field(None, description="What was drawn. Default: recognised.")
    elevation: float | None = Field(None, description="The view in degrees; give it with azimuth.")
    azimuth: float | None = Field(None, description="The view in degrees; give it with elevation.")
    weights: str | None = Field(None, description="A name from /api/info, never a path. Default: the first.")
    finish: str = Field("auto", description="auto, clean or freeform.")
    size: str | None = Field(None, description="The longest side, such as 120mm.")
    max_faces: int | None = Field(None, description="Simplify to at most this many triangles.")
    parts: bool = Field(False, description="Keep a clean design's parts apart, by name, in a GLB.")
    knobs: Json[dict[str, float | str]] | None = Field(None, description="A JSON object of design parameters.")
    draft: bool = Field(False, description="Answer sooner, with the network's first guess.")


class Reading(BaseModel):
    category: str
    elevation: float
    azimuth: float


class Answer(Reading):
    confidence: float
    finish: str
    faces: int
    notes: list[str]
    other_readings: list[Reading]
    knobs: dict[str, float | str] = Field(description="A clean design's parameters; numbers run from 0 to 1.")
    options: dict[str, list[str]] = Field(description="For each knob that is a choice.")
    ink: list[tuple[int, int]] = Field(description=f"The points that were read, in a square of side {_INK_SCALE}.")
    file: str = Field(description="The mesh file, in base64.")


class WeightsInfo(BaseModel):
    name: str
    categories: list[str]
    has_designs: bool


class Info(BaseModel):
    weights: list[WeightsInfo]
    formats: list[str]
    examples: list[str]


def create_app(offered: Mapping[str, str | Path], host_names: frozenset[str] = frozenset({"localhost"})) -> FastAPI:
    """`offered` gives the weights that a request may ask for by name; the first is the default."""
    # FastAPI's own pages of documentation load their scripts from the internet.
    app = FastAPI(title="deep3dsketch", version=version("deep3dsketch"), docs_url=None, redoc_url=None)
    app.add_middleware(Guard, host_names=host_names)
    workers = anyio.CapacityLimiter(min(CORES, 4))

    def fulfil(order: Order) -> tuple[Result, bytes]:
        name, view = order.weights or next(iter(offered)), (order.elevation, order.azimuth)
        if name not in offered:
            raise InputError(f"no weights {name!r}; choose from {', '.join(offered)}")
        if view.count(None) == 1:
            raise InputError("give elevation and azimuth together")
        options = order.model_dump(include={"category", "finish", "size", "max_faces", "parts", "knobs", "draft"})
        generator = Generator(weights=offered[name], view=[a for a in view if a is not None] or None, **options)
        result = generator(read_drawing(order.sketch.file.read()))
        return result, result.to_bytes(order.format)

    @app.post("/api/generate", response_class=Response)
    async def generate(
        order: Annotated[Order, Form(media_type="multipart/form-data")],
        file_format: Annotated[str | None, Query(alias="format", description="The same as the form's field.")] = None,
    ) -> Response:
        """Answers with the mesh file. The headers X-Category, X-Confidence, X-View and X-Finish describe it."""
        order.format = checked_format(file_format or order.format)
        result, contents = await anyio.to_thread.run_sync(fulfil, order, limiter=workers)
        name = quote(result.category, safe="")
        headers = {
            "Content-Disposition": f'attachment; filename="{name}.{order.format}"',
            "X-Category": name,
            "X-Confidence": f"{result.confidence:.4f}",
            "X-View": f"{result.view.elevation} {result.view.azimuth}",
            "X-Finish": result.finish,
        }
        return Response(
            contents, headers=headers, media_type=_MEDIA_TYPES.get(order.format, "application/octet-stream")
        )

    @app.post("/api/model")
    async def model(order: Annotated[Order, Form(media_type="multipart/form-data")]) -> Answer:
        """Answers with JSON: the mesh file, and all that is known about it."""
        result, contents = await anyio.to_thread.run_sync(fulfil, order, limiter=workers)
        return Answer(
            category=result.category,
            **result.view._asdict(),
            confidence=result.confidence,
            finish=result.finish,
            faces=len(result.mesh.faces),
            notes=list(result.notes),
            other_readings=[Reading(category=name, **view._asdict()) for name, view in result.other_readings],
            knobs=result.knobs,
            options=result.options,
            ink=fitted(result.ink, _INK_SCALE).round().astype(int).tolist(),
            file=base64.b64encode(contents).decode(),
        )

    @app.get("/api/info")
    def info() -> Info:
        """What this server offers."""
        described = {name: load_model(weights).description for name, weights in offered.items()}
        return Info(
            weights=[
                WeightsInfo(name=n, categories=d.categories, has_designs=d.method == "field")
                for n, d in described.items()
            ],
            formats=list(FORMATS),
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
