"""A loudspeaker that is drawn as a horn: its profile, turned about its own axis."""

import math
from dataclasses import replace

import numpy as np
import shapely
from scipy import ndimage

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.lift.patches import tidied
from deep3dsketch.builders.lift.profiles import breadth, ends_at, fixed, placed, slabs, surrounded, turned_profile
from deep3dsketch.builders.lift.scene import Plane, Remade, Scene
from deep3dsketch.builders.trace.axis import find_axis
from deep3dsketch.builders.trace.figure import Figure
from deep3dsketch.designs.primitives import lathe
from deep3dsketch.geometry.camera import View
from deep3dsketch.geometry.polygons import Shape, filled, grown, opened, polygons

_NEAR_ENOUGH = 0.8  # the agreement at which the design is what was drawn
_UPENDED = np.array([[0, 1.0], [-1, 0]])  # a quarter turn, as the axis is looked for near the upright
_THROAT = 0.66  # the widest that the narrow end may be, against the mouth
_MOST_TURNED = 0.7  # the sine of the angle by which the mouth faces the viewer
_WALL = 4.5


def lift_horn(scene: Scene) -> Remade | None:
    if scene.agreement > _NEAR_ENOUGH:
        return None
    figure = scene.figure(scene.facing)
    outline = surrounded(figure, 7)[0]
    if not (outlines := polygons(opened(outline, 3.5), 2500)):
        return None
    upended = Figure(tuple(outlines[:1]), figure.edges, figure.dots).transformed(_UPENDED)
    axis = find_axis(upended, most_lean=0.6)._replace(skew=0.0)
    along, point = np.array([-math.sin(axis.lean), math.cos(axis.lean)]) @ _UPENDED.T, axis.point @ _UPENDED.T
    for way in (along, -along):  # toward the mouth
        frame = np.array([(way[1], -way[0]), way])
        drawn = shapely.transform(outlines[0], lambda points, frame=frame: (points - point) @ frame.T)
        if (profile := _profile(drawn)) is not None:
            break
    else:
        return None
    (rim, radius), shown = profile[-1], _shown(profile)
    turned = min((drawn.bounds[3] - rim) / radius, _MOST_TURNED)
    across = math.sqrt(1 - turned**2)
    profile[:, 0] += turned * profile[0, 1] * np.interp(profile[:, 0], profile[[0, -1], 0], (1, 0))  # the far end's arc
    profile[:, 0] = (profile[:, 0] - rim) / across
    parts = _bell(profile)
    grips = polygons(
        opened(drawn.intersection(shapely.box(-999, -999, 999, rim)).difference(grown(shown, 3)), 2.5), 220
    )
    for grip in [grip for grip in grips if grip.centroid.x * frame[0, 1] < -0.3 * radius][:1]:  # it hangs underneath
        rooted = (
            shapely.union(grip, shapely.Point(0, grip.centroid.y))
            .convex_hull.intersection(shown)
            .union(grown(grip, 3.5))
        )
        rooted = filled(rooted).difference(grown(shown, -0.6 * _WALL))
        rooted = shapely.transform(tidied(rooted), lambda points: (points - (0, rim)) / (1, across))
        parts += slabs("handle", rooted, float(np.clip(breadth(grip), 7, 14)), 2)
    # The camera goes round until the horn points along z.
    right, up = way * across
    view = View(0.0, round(math.degrees(math.atan2(-right, turned)), 1))
    seen = replace(scene.seen, camera=scene.seen.camera._replace(view=view))
    page, forward = Scene(seen, ()).facing, np.array([right, up, turned])
    side = np.append(frame[0], 0)
    origin = np.append(point + rim * way, -0.5 * turned * profile[0, 0]) @ page.axes * page.unit
    plane = Plane(np.array([side, forward, np.cross(side, forward)]) @ page.axes, origin, page.unit)
    names = {part.name for part in scene.parts}
    return Remade([fixed(names, names, placed(plane, parts))], seen.camera)


def _profile(drawn: Shape) -> Floats | None:
    """(N, 2) places and radii up to the rim of the mouth, which is at the top. None unless it flares like a horn."""
    _, low, _, high = drawn.bounds
    places = np.arange(low + 1, high, 1.0)
    left, right = np.nan_to_num(np.abs(ends_at(drawn, places, 0.0)))
    radii = ndimage.median_filter(
        np.minimum((left + right) / 2, np.minimum(left, right) + 4), 5
    )  # one side has a handle
    rim = int(np.average(np.arange(len(radii)), weights=np.exp(40 * (radii / max(radii.max(), 1) - 1))))
    if rim < 0.55 * len(radii) or radii[rim // 4] > _THROAT * radii[rim] or radii[3:rim].min() < 1:
        return None
    start = int(np.argmax(radii > 0.6 * radii[: rim // 6].max()))
    profile = turned_profile(np.column_stack([places, radii])[start : rim + 1], 6)
    profile[0, 0] = low
    return profile


def _shown(profile: Floats) -> Shape:
    return shapely.Polygon([*profile[:, ::-1], *(profile[::-1, ::-1] * (-1, 1))])


def _bell(profile: Floats) -> list[Part]:
    """Hollow for as far as it flares, with a driver in the hollow."""
    places = np.linspace(0, 0.6 * profile[0, 0], 8)
    radii = np.minimum.accumulate(np.interp(places, *profile.T))
    inside = np.column_stack([places + _WALL, radii - _WALL])
    inside = inside[: max(int((radii > 0.4 * radii[0]).sum()), 2)]
    floor, room = inside[-1]
    size = min(0.22 * radii[0], 0.7 * room)
    driver = [(floor - 2, 0.7 * size), (0.3 * floor, size), (0.3 * floor + 0.4 * size, 0.6 * size)]
    bell = lathe([*profile, (_WALL, profile[-1, 1]), *inside], sides=32)
    return [Part("horn", bell, "turned"), Part("drivers", lathe(driver, sides=16), "turned")]
