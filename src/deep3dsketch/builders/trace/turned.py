"""Bottles, barrels and cups: truly round about an axis, with whatever sticks out left as drawn."""

import numpy as np
import shapely
from scipy import ndimage

from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.trace.attachments import attachments, between_posts, feet, handle_holes
from deep3dsketch.builders.trace.axis import Axis, find_axis
from deep3dsketch.builders.trace.bending import spread
from deep3dsketch.builders.trace.ellipses import STEEPEST, hoops_and_marks, seen_level, with_brim
from deep3dsketch.builders.trace.figure import Figure
from deep3dsketch.builders.trace.marks import cutter, face_of
from deep3dsketch.builders.trace.profiles import (
    Profile,
    belly,
    core_of,
    profile_of,
    topping_row,
    waist_row,
    without_stalks,
)
from deep3dsketch.builders.trace.shaping import (
    Shaped,
    all_mapped,
    mapped,
)
from deep3dsketch.geometry.camera import View
from deep3dsketch.geometry.forms import turn
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.polygons import grown, opened, polygons
from deep3dsketch.kinds import Kind

_WALL, _THINNEST_LIP = 6.0, 5


def turned_form(figure: Figure, kind: Kind, depth: float, least_fit: float) -> Shaped | None:
    """None if less than `least_fit` of the figure is symmetric about an axis."""
    if figure.area.area < 300:
        return None
    most_lean = 0.9 if kind.name and "handle" not in kind.traits else 0.15  # a handle can pass for the other side
    axis = find_axis(figure, lengthwise="tilted" in kind.traits, most_lean=most_lean)
    if "spout" in kind.traits:
        axis = Axis(0, 0, shapely.get_coordinates(belly(figure).envelope.centroid)[0])
    figure = axis.upright(figure)
    if "posts" in kind.traits:
        figure = figure.pierced(between_posts(figure))
    core = core_of(figure, kind)
    if (
        not (
            drawn := profile_of(
                core,
                45
                if kind.traits & {"canopy", "faceted", "domed"} or kind.traits & {"brim", "handle"} == {"brim"}
                else 12,
            )
        )
        or drawn.radii.max() < 11
    ):
        return None
    topping = (
        topping_row(figure, drawn) if "foam" in kind.traits else waist_row(drawn) if "pot" in kind.traits else None
    )
    drawn = without_stalks(drawn, stands="stands" in kind.traits) if topping is None else drawn.up_to(topping)
    silhouette, widest = drawn.section, float(drawn.radii.max())
    if "handle" in kind.traits:
        figure = figure.pierced(handle_holes(figure, silhouette))
        core = core.intersection(figure.body)
    # Against the core in the rows that are turned, and against all of the figure.
    rows = core.intersection(shapely.box(-999, drawn.heights[0], 999, drawn.heights[-1]))
    fits = silhouette.intersection(rows).area / (rows.area + 1), silhouette.area / (figure.body.area + 1)
    if min(fits[0], fits[1] + (0.6 if topping else 0.25 if kind.form or "handle" in kind.traits else 0)) < least_fit:
        return None
    hollow = "hollow" in kind.traits and not topping
    profile, slant = (
        (drawn, 0.0) if topping or kind.traits & {"domed", "canopy"} else seen_level(drawn, figure, hollow=hollow)
    )
    if not hollow:  # what rises from a lid is no part of the body
        lid = profile.heights[-1] + slant * profile.radii[-1] + 3
        silhouette = drawn.up_to(int(np.searchsorted(drawn.heights, lid))).section
        core = core.intersection(shapely.box(-999, -999, 999, lid + 2)) if lid < drawn.heights[-1] - 9 else core
    elif "brim" in kind.traits:  # a cup has no neck: that is what a sloping rim leaves
        upper = profile.radii[::-1][: len(profile.radii) // 3]
        profile = profile.up_to(len(profile.radii) - int((upper > 0.86 * upper.max()).argmax()))
    elif kind.name and "necked" not in kind.traits and profile.radii[-1] < 0.75 * profile.radii.max():
        dome = int((profile.radii[::-1] > 0.93 * profile.radii.max()).argmax())  # the far half of its rim
        profile, slant = profile.up_to(max(len(profile.radii) - dome, 10)), max(slant, min(dome / widest, STEEPEST))
    neck = drawn.heights[0]
    if "brim" in kind.traits and (brimmed := with_brim(drawn, profile, dished=hollow)):
        profile, neck, slant = brimmed[0], brimmed[1], slant if slant or hollow else brimmed[2]
    if "cupped" in kind.traits:  # below its widest part is its mouth, seen from below
        lip = int((profile.radii[: len(profile.radii) // 2] > 0.95 * widest).argmax())
        profile, neck = Profile(profile.heights[lip:], profile.radii[lip:]), profile.heights[lip] + 4 * bool(lip)
    profile = profile._replace(radii=ndimage.grey_opening(profile.radii, _THINNEST_LIP, mode="constant").clip(2))
    hoops, marks = hoops_and_marks(figure, drawn, profile, slant, neck)
    section = profile.section.simplify(5 if "faceted" in kind.traits else 0.3)
    grooves = [shapely.Point(r, y).buffer(1.9, quad_segs=1) for y in hoops if (r := profile.at(y)) > 6]
    sides = 8 if "faceted" in kind.traits else 48 if widest > 35 else 28
    body = turn(section.difference(shapely.union_all(grooves)) if grooves else section, sides)
    parts = [Part("body", body, "turned")]
    if "faceted" not in kind.traits and (cut := cutter([body], marks, np.array([0, -slant]))):
        parts.append(Part("body", cut, cut=True))
        if kind.symmetry != "front" and (kind.name or not face_of(figure)):
            parts.append(Part("body", mapped(cut, np.diag([-1.0, 1.0, -1.0])), cut=True))
    squash = np.diag([1, 1, depth])
    parts = all_mapped(parts, squash)
    # Neither a wobble of the core's own outline nor its lopsided bulk is a part.
    bulk = core if kind.traits & {"faceted", "canopy"} else grown(opened(core, 0.24 * widest), 0.12 * widest + 2)
    ignored = [core.intersection(grown(silhouette, 10 + 0.16 * widest))]
    ignored += [] if topping else [bulk.intersection(grown(rows.envelope, 12))]
    ignored += [shapely.box(-999, -999, 999, neck - 4)] if neck > drawn.heights[0] else []
    legs, underneath = feet(figure, drawn, depth) if "stands" in kind.traits else ([], shapely.Polygon())
    parts += legs
    attached = attachments(figure, kind, silhouette, profile, shapely.union_all([*ignored, underneath]))
    parts += spread(attached, figure, silhouette) if "pot" in kind.traits else attached
    if hollow and (cavity := _cavity(profile, sides, _WALL / min(depth, 1))):
        parts.append(Part("body", mapped(cavity, squash), "turned", cut=True))
    if "cupped" in kind.traits:
        parts += all_mapped(_bell_inside(profile, sides, _WALL / min(depth, 1)), squash)
    upright = np.diag([1, 1 / np.sqrt(1 - slant**2), 1])
    if "stands" not in kind.traits and (abs(axis.lean) > 0.15 or "tilted" in kind.traits):
        upright = upright @ axis.rotation
    return Shaped(all_mapped(parts, upright), View(round(float(np.degrees(np.arcsin(slant))), 1), 0))


def _bell_inside(profile: Profile, sides: int, wall: float) -> list[Part]:
    """A hollow that opens downward, and a clapper that hangs in it."""
    if not (cavity := _cavity(Profile(-profile.heights[::-1], profile.radii[::-1]), sides, wall)):
        return []
    cavity, lip, size = mapped(cavity, np.diag([1.0, -1.0, 1.0])), profile.heights[0], 0.14 * profile.radii[0] + 3
    rod = shapely.box(-3.5, lip, 3.5, cavity.vertices[:, 1].max() + wall / 2)
    clapper = turn(shapely.union(rod, shapely.Point(0, lip - 0.3 * size).buffer(size, quad_segs=5)), 16)
    return [Part("body", cavity, "turned", cut=True), Part("clapper", clapper, "turned")]


def _cavity(profile: Profile, sides: int, wall: float) -> Mesh | None:
    heights, radii = profile
    above = Profile(np.append(heights, heights[-1] + 3 * wall), np.append(radii, radii[-1]))
    spaces = polygons(opened(grown(above.section.simplify(0.3), -wall), 5))
    top = heights[-1]
    if not (open_spaces := [space for space in spaces if space.bounds[3] > top > space.bounds[1]]):
        return None
    space = open_spaces[0].intersection(shapely.box(-999, -9999, 999, top + 1))
    return turn(space.simplify(0.3), sides)
