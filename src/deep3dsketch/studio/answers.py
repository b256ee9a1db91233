"""Results, drawings and saved work as the API's JSON."""

import base64

import numpy as np

from deep3dsketch.edits.pad import PAD_SIDE, onto_pad, to_pad
from deep3dsketch.geometry.camera import DISTANCE
from deep3dsketch.geometry.frame import affine
from deep3dsketch.inference.project import Project
from deep3dsketch.inference.result import Result
from deep3dsketch.sketch.drawing import Drawing
from deep3dsketch.sketch.framing import fitted
from deep3dsketch.sketch.polylines import transformed
from deep3dsketch.studio.schemas import (
    Answer,
    FittedCamera,
    Measured,
    Missed,
    OpenAnswer,
    Piece,
    ReadAnswer,
    ReadFill,
    Reading,
    ReadStroke,
)


def _encoded(contents: bytes) -> str:
    return base64.b64encode(contents).decode()


def model_answer(result: Result, name: str, file_format: str, *, is_rough: bool) -> Answer:
    encoded = {path.name: _encoded(contents) for path, contents in result.files(f"{name}.{file_format}").items()}
    pieces, owners = ([], np.zeros(0)) if is_rough else result.pickables()
    return Answer(
        category=result.category,
        **result.view._asdict(),
        kind=result.kind,
        stands=result.stands,
        confidence=result.confidence,
        finish=result.finish,
        faces=len(result.mesh.faces),
        notes=list(result.notes),
        other_readings=[Reading(category=other, **view._asdict()) for other, view in result.other_readings],
        knobs=result.knobs,
        measures={knob: Measured(**measure._asdict()) for knob, measure in result.measures.items()},
        options=result.options,
        ink=fitted(result.ink, PAD_SIDE).round().astype(int).tolist(),
        name=name,
        colours=result.colours,
        file=encoded.popitem()[1],
        companions=encoded,
        anchor=result.anchor,
        cameras=_cameras(result),
        symmetric=result.symmetric,
        parts=[Piece(name=piece.name, twin=piece.twin) for piece in pieces],
        owners=_encoded(owners.astype("<u2").tobytes()),
        missed=[Missed(edit=index, reason=why) for index, why in result.missed],
    )


def read_answer(drawing: Drawing) -> ReadAnswer:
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


def open_answer(project: Project) -> OpenAnswer:
    sketches, fields = project.recipe.sketches.items(), dict(project.recipe.options)
    fields |= zip(("elevation", "azimuth"), fields.pop("view", ()), strict=False)
    return OpenAnswer(
        name=project.name,
        category=project.found.category,
        strokes={name: sketch for name, sketch in sketches if isinstance(sketch, list)},
        pictures={name: _encoded(sketch) for name, sketch in sketches if isinstance(sketch, bytes)},
        fields=fields,
        knobs=dict(project.knobs),
        edits=project.edits,
    )
