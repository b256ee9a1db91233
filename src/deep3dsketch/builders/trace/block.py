"""Houses, crates and books: planar faces and square corners, from a front view or from a corner."""

from deep3dsketch.builders.trace.elevation import from_front
from deep3dsketch.builders.trace.figure import Figure
from deep3dsketch.builders.trace.gables import find_gable, gabled_house
from deep3dsketch.builders.trace.perspective import from_corner, true_lengths
from deep3dsketch.builders.trace.shaping import Shaped
from deep3dsketch.builders.trace.tidying import squareness, unrotated
from deep3dsketch.builders.trace.wireframes import (
    BOX,
    BOX_AT_EYE_LEVEL,
    HOUSE,
    SURE_FIT,
    TENT,
    Fitted,
    Wireframe,
    find_wireframe,
)
from deep3dsketch.geometry.polygons import filled, rings
from deep3dsketch.kinds import Kind


def block_form(figure: Figure, kind: Kind, depth: float, stretch: float, *, insist: bool) -> Shaped | None:
    """None, unless told to `insist`, for a deep thing whose outline is neither a box's nor an elevation.

    A view from a corner shows its own depth, which only `stretch` changes.
    """
    found = find_wireframe(figure, _wireframes(kind)) if figure.area.area > 2000 else None
    if (
        "roof" in kind.traits
        and not (found and _is_deep(found))
        and (gable := find_gable(figure, 0.18 if kind.name and not found else 0))
    ):
        return gabled_house(figure, gable, depth)
    if found and (kind.name or found.fit > SURE_FIT):
        (left, bottom, right, top), sides = figure.bounds, true_lengths(found)[1][:3]
        toppled = "stands" in kind.traits and top - bottom > 1.8 * (right - left) and sides[1] < sides.max()
        if not toppled and ((kind.depth or 1) > 0.3 or sides.min() < 0.5 * sides.max()):  # a book is no cube
            return from_corner(figure, kind, found, stretch)
    if (
        insist
        or depth < 0.45
        or kind.traits & {"roof", "ridge", "frame"}
        or squareness(unrotated(rings(filled(figure.area)))) > 0.4
    ):
        return from_front(figure, kind, depth)
    return None


def _is_deep(found: Fitted) -> bool:
    """The outline of a house from a corner can pass for a gable, but not with a long side drawn within it."""
    return bool(found.fit > SURE_FIT and abs(found.axes[2]) > 0.2 * abs(found.axes[0]))


def _wireframes(kind: Kind) -> list[Wireframe]:
    if kind.traits & {"wheels", "frame"}:
        return []
    if "ridge" in kind.traits:
        return [TENT, HOUSE]
    if not kind.name:
        return [BOX, HOUSE]
    return [HOUSE] if "roof" in kind.traits else [BOX, BOX_AT_EYE_LEVEL]
