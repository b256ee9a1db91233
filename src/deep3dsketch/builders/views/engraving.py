"""The lines within each view's outline, cut into the surface that the view sees."""

from collections.abc import Sequence

import numpy as np

from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.trace.marks import cutter, engraving
from deep3dsketch.builders.trace.shaping import mapped
from deep3dsketch.builders.views.projection import FAR, Projection, sides_of
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.polygons import grown, opened, polygons
from deep3dsketch.geometry.solids import to_mesh

_BOARD = 4.5  # the thickness of one that is drawn as a single line
_LEAST_ROOM = 7.0  # half the width of a compartment


def grooves(projections: list[Projection], meshes: Sequence[Mesh], *, panels: bool) -> list[Part]:
    """The side's are on both sides. With `panels`, enclosed areas such as windows are sunk."""
    cuts = []
    for each in projections:
        marks = engraving(each.figure, each.silhouette, panels=panels)
        for axes in (each.axes, each.axes * (1, 1, -1))[: 1 + (each.name == "side")]:
            if cut := cutter([mapped(mesh, axes) for mesh in meshes], marks):
                cuts.append(Part("body", mapped(cut, np.transpose(axes)), cut=True))
    return cuts


def compartments(projections: list[Projection]) -> list[Part]:
    """Each wide area of the front with nothing drawn on it, hollowed out as far as a back board."""
    if not (front := next((each for each in projections if each.name == "front"), None)):
        return []
    back = _BOARD - sides_of(projections)[2] / 2
    within = grown(front.silhouette, -_BOARD, sharp=True)
    rooms = [grown(cell, -_BOARD / 2, sharp=True) & within for cell in front.figure.cells if not cell.interiors]
    rooms = [room for area in rooms for room in polygons(opened(area, _LEAST_ROOM, sharp=True), 1)]
    return [Part("body", to_mesh(front.prism(room, FAR, back)), cut=True) for room in rooms]
