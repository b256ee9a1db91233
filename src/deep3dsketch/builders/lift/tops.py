"""A table's top, where it is drawn as neither an oblong nor an oval."""

import numpy as np
import shapely

from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.lift.profiles import fixed, placed, slabs
from deep3dsketch.builders.lift.scene import Detail, Scene
from deep3dsketch.builders.trace.tidying import corners
from deep3dsketch.geometry.frame import Mesh, bounds
from deep3dsketch.geometry.polygons import filled, grown, overlap, polygons, smoothed
from deep3dsketch.sketch.polylines import resampled

_LOWEST_VIEW = 0.26  # the sine of the elevation; from lower, a wobble of the hand is a bay in the top
_BAY = 7.0  # on the page: the least depth of one that was meant


def lift_top(scene: Scene) -> list[Detail]:
    low, high = bounds(scene.vertices(("top",)))
    plane = scene.plane("y", high[1])
    if scene.toward[1] < _LOWEST_VIEW or scene.named(("drawers", "supports")):
        return []
    stock, cells = plane.outline(scene.named(("top",))), [filled(cell) for cell in scene.figure(plane).cells[:4]]
    if not cells or overlap(drawn := max(cells, key=lambda cell: overlap(cell, stock)), stock) < 0.5:
        return []
    ring = resampled(scene.page(plane, shapely.get_coordinates(drawn)))
    hull = shapely.multipoints(ring).convex_hull.exterior
    if shapely.distance(hull, shapely.points(ring[::4])).max() < _BAY or len(corners(ring, 2)) > 4:
        return []
    outline, thickness = polygons(smoothed(drawn, 7, 14))[0], max((high[1] - low[1]) / plane.unit, 4.5)
    top = placed(plane, slabs("top", outline, thickness, 1, -thickness / 2))
    legs = []
    for leg in scene.named(("legs",)):
        vertices = plane.local(leg.mesh.vertices)
        head = shapely.multipoints(vertices[vertices[:, 2] > vertices[:, 2].max() - 8, :2]).convex_hull
        if (room := grown(outline, -(head.area**0.5) - 2)).is_empty:
            return []
        shift = np.diff(shapely.get_coordinates(shapely.shortest_line(head.centroid, room)), axis=0)[0]
        legs.append(Part("legs", Mesh(vertices + np.append(shift, 0), leg.mesh.faces), "swept"))
    under = [fixed(("legs", "apron", "stretchers", "shelf", "drawers"), ("legs",), placed(plane, legs))]
    return [fixed(("top",), ("top",), top), *under[: len(legs)]]
