"""The lines within each view's outline, cut into the surface that the view sees."""

from collections.abc import Sequence

import numpy as np

from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.trace.marks import cutter, engraving
from deep3dsketch.builders.trace.shaping import mapped
from deep3dsketch.builders.views.projection import Projection
from deep3dsketch.geometry.frame import Mesh


def grooves(projections: list[Projection], meshes: Sequence[Mesh], *, panels: bool) -> list[Part]:
    """The side's are on both sides. With `panels`, enclosed areas such as windows are sunk."""
    cuts = []
    for each in projections:
        marks = engraving(each.figure, each.silhouette, panels=panels)
        for axes in (each.axes, each.axes * (1, 1, -1))[: 1 + (each.name == "side")]:
            if cut := cutter([mapped(mesh, axes) for mesh in meshes], marks):
                cuts.append(Part("body", mapped(cut, np.transpose(axes)), cut=True))
    return cuts
