"""From an assembly to the solid that was asked for: thick enough, light enough, and standing."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from deep3dsketch.assembly.assembly import Assembly
from deep3dsketch.assembly.budget import simplified_parts
from deep3dsketch.assembly.standing import base_for, stands
from deep3dsketch.assembly.thickness import has_thin_walls, pads_for, stouter, swollen
from deep3dsketch.errors import InputError
from deep3dsketch.geometry.frame import Mesh, concatenated
from deep3dsketch.geometry.simplify import simplified
from deep3dsketch.geometry.solids import one_solid, united
from deep3dsketch.geometry.surface import points_on
from deep3dsketch.options import FEWEST_FACES, Size

LEAST_METRES = 0.001  # that a print is thick
BASE = "stand"  # its name among the parts; a lamp has a "base" of its own
_MARGIN = 1.12  # thickening falls a little short, and makes the model a little larger
_STOUTEST = 0.25  # of the longest side: a tiny print keeps some of its shape
_SEAMS = 0.02  # of the least thickness: faces are merged where pads meet


class Finished(NamedTuple):
    """In the assembly's frame."""

    solid: Mesh
    parts: dict[str, Mesh]  # empty unless they were asked for
    base: Mesh | None = None  # what was added to make it stand; it is in `solid` and `parts` too


def finished(
    assembly: Assembly, *, max_faces: int | None, stand: bool, apart: bool, printed: Size | None = None
) -> Finished:
    """With `printed`, the solid is `LEAST_METRES` thick once it has that size."""
    apart &= len(assembly.parts) > 1
    if printed is None:
        return _within(Finished(assembly.solid, assembly.named() if apart else {}), max_faces, stand, 0)

    def needed(mesh: Mesh) -> float:
        extents = np.ptp(mesh.vertices, axis=0)
        return min(printed.side(extents) * LEAST_METRES / printed.metres, _STOUTEST * float(extents.max()))

    found = _within(Finished(assembly.solid, {}), None, stand, 0)
    for _ in range(3):  # a base or a thicker wall may lengthen the side that is measured, which thins all the rest
        least = _MARGIN * needed(found.solid)
        found = _within(_thick(assembly, least, apart), max_faces, stand, least)
        if needed(found.solid) < 0.95 * least:
            break
    return found


def _thick(assembly: Assembly, least: float, apart: bool) -> Finished:
    pads = []
    if has_thin_walls(assembly.solid, least):
        if assembly.tolerance is not None:
            assembly = replace(assembly, parts=tuple(stouter(part, least) for part in assembly.parts))
        pads = pads_for(assembly.solid, least)
    solid, parts = assembly.solid, assembly.named() if apart else {}
    if not pads:
        return Finished(solid, parts)
    if parts:
        middles = np.array([pad.vertices.mean(axis=0) for pad in pads])
        owners = np.argmin([KDTree(points_on(mesh, 4000)).query(middles)[0] for mesh in parts.values()], axis=0)
        parts = {
            name: united([mesh, *(pads[i] for i in np.flatnonzero(owners == index))])
            for index, (name, mesh) in enumerate(parts.items())
        }
    return Finished(one_solid([solid, *pads], _SEAMS * least / float(np.ptp(solid.vertices, axis=0).max())), parts)


def _within(whole: Finished, max_faces: int | None, stand: bool, least: float) -> Finished:
    """With at most `max_faces`, counting those of any base."""
    steps = 8 if not max_faces or max_faces >= 2000 else 2 if max_faces >= 150 else 1
    allowed = max_faces
    if max_faces and stand and not stands(whole.solid):
        allowed = max(max_faces - len(base_for(whole.solid, least, steps).faces) * 3 // 2, FEWEST_FACES)
    while True:
        solid, parts, _ = _simplified(whole, allowed, least) if allowed else whole
        shapes = [solid, concatenated(list(parts.values()))] if parts and allowed else [solid]
        if not stand or all(map(stands, shapes)):
            return Finished(solid, parts)
        base = base_for(concatenated(shapes), least, steps)
        found = Finished(one_solid([solid, base]), parts and {**parts, BASE: base}, base)
        count = max(len(found.solid.faces), sum(len(mesh.faces) for mesh in found.parts.values()))
        if not (allowed and max_faces) or count <= max_faces:
            return found
        if allowed == FEWEST_FACES:
            raise InputError(f"this shape and the base that it needs cannot have only {max_faces} faces")
        allowed = max(min(allowed, count - len(base.faces)) - (count - max_faces) - max_faces // 40, FEWEST_FACES)


def _simplified(whole: Finished, max_faces: int, least: float) -> Finished:
    def kept_thick(lighter: Mesh, original: Mesh | None) -> Mesh:
        return swollen(lighter, least) if least and lighter is not original else lighter

    parts = simplified_parts(whole.parts, max_faces)
    return Finished(
        kept_thick(simplified(whole.solid, max_faces), whole.solid),
        {name: kept_thick(mesh, whole.parts.get(name)) for name, mesh in parts.items()},
    )
