"""Colouring whatever a builder made, with what is known of its kind."""

from collections.abc import Iterable

import numpy as np

from deep3dsketch.assembly.colouring import Backs, Colouring, colouring_of, merged
from deep3dsketch.builders.trace.figure import read_figure
from deep3dsketch.builders.trace.marks import face_of
from deep3dsketch.fitting.observation import Observation
from deep3dsketch.inference.reconstruction import Reconstruction
from deep3dsketch.kinds import KINDS, Kind
from deep3dsketch.sketch.artwork import Artwork
from deep3dsketch.sketch.drawing import Drawing
from deep3dsketch.sketch.paper import WHITE

_DARK, _ALIKE = 110, 30  # levels


def coloured(found: Reconstruction, observations: Iterable[Observation]) -> Colouring | None:
    """In the assembly's frame, from those of the drawings that have colours. None if none has."""
    views = {seen: _coloured(found, seen, seen.drawing.artwork) for seen in observations if seen.drawing.artwork}
    if len(views) < 2:
        return next(iter(views.values()), None)
    return merged(list(views.values()), [seen.camera for seen in views], found.assembly.solid)


def _coloured(found: Reconstruction, seen: Observation, artwork: Artwork) -> Colouring:
    assembly, drawing, backs = found.assembly, seen.drawing, Backs()
    designed = found.finish == "clean" or all(part.form == "free" for part in assembly.parts)
    if not designed:
        alike = KINDS.get(found.kind or "", Kind()).symmetry == "both"
        faceless = assembly.knobs.get("form") == "block" or (alike and _is_spotted(drawing))  # windows, or apples
        backs = Backs(alike, None if faceless else _face(drawing))
    return colouring_of(assembly, drawing, artwork, seen.project, seen.camera, backs, designed=designed)


def _face(drawing: Drawing) -> tuple[float, float, float, float] | None:
    if not (face := face_of(read_figure(drawing, rigid=False, exact=False, upright=False))):
        return None
    left, bottom, right, top = face.bounds
    return left, -top, right, -bottom


def _is_spotted(drawing: Drawing) -> bool:
    """Three light spots of one size and colour are a pattern, though two of them might be eyes."""
    spots = [r for r in drawing.regions if r.parent is not None and max(r.fill or WHITE) > _DARK]
    spots = [spot for spot in spots if not spot.polygon.interiors][:100]
    sizes, colours = np.log([spot.polygon.area for spot in spots]), np.array([spot.fill or WHITE for spot in spots])
    return any(
        ((np.abs(sizes - size) < 0.6) & (np.abs(colours - colour).max(axis=1) < _ALIKE)).sum() > 2
        for size, colour in zip(sizes, colours, strict=True)
    )
