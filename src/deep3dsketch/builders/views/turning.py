"""Vessels and other turned things, which the trace builder makes best: open, with handles and spouts as drawn."""

from dataclasses import replace

import numpy as np
import shapely

from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.trace.footing import footed
from deep3dsketch.builders.trace.shaping import all_mapped
from deep3dsketch.builders.trace.turned import turned_form
from deep3dsketch.builders.views.projection import Projection
from deep3dsketch.geometry.frame import Mesh, bounds, concatenated
from deep3dsketch.geometry.polygons import filled, grown
from deep3dsketch.geometry.solids import to_solid, united
from deep3dsketch.kinds import Kind

_LEAST_FIT = 0.6
_SLIP = 5.0  # how far a turned outline may stray from a drawn one
_MOST_MISSED = 0.04  # the share that may be further


def turned_parts(projections: list[Projection], kind: Kind) -> list[Part] | None:
    """From the widest upright view, and as deep as the others say. None if that would not give every outline."""
    main = max((each for each in projections if each.name != "top"), key=lambda each: each.size[0])
    if not (shaped := turned_form(main.figure, kind, 1.0, _LEAST_FIT)):
        return None
    parts = all_mapped(footed(shaped.parts, kind) if "stands" in kind.traits else shaped.parts, main.axes.T)
    low, high = bounds(concatenated([part.mesh for part in parts if not part.cut]).vertices)
    zooms = np.ones(3)
    for each in projections:
        if each is not main:
            across = int(np.abs(main.axes[:, 2]).argmax())
            zooms[across] = (np.abs(each.axes[across, :2]) @ each.size) / (high - low)[across]
    parts = [replace(p, mesh=Mesh((p.mesh.vertices - (low + high) / 2) * zooms, p.mesh.faces)) for p in parts]
    whole = to_solid(united([part.mesh for part in parts if not part.cut]))
    slip = _SLIP + 0.5 * np.sin(np.radians(abs(shaped.view.elevation))) * main.size[0]  # the ellipses of its ends
    for each in projections:
        made, drawn = filled(each.shadow(whole)), filled(each.silhouette)
        missed = shapely.union(made.difference(grown(drawn, slip)), drawn.difference(grown(made, slip)))
        if missed.area > _MOST_MISSED * drawn.area:
            return None
    return parts
