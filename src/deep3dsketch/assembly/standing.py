"""Whether a solid stands by itself, and a base for one that does not."""

import math

import manifold3d
import numpy as np
import shapely
import trimesh
from scipy.spatial import ConvexHull, QhullError

from deep3dsketch.geometry.frame import Mesh, bounds
from deep3dsketch.geometry.solids import to_mesh, to_solid, united
from deep3dsketch.geometry.surface import points_on

_CONTACT = 0.005  # of the longest side, above the lowest point
_TILT_DEGREES = 5.0
_BASE_TILT_DEGREES = 12.0  # a base leaves room for a print's uneven infill, and for a nudge
_BASE_HEIGHTS = 0.025, 0.04, 0.06  # of the longest side
_GRIP = 0.001  # the area by which a base should hold a model, against the longest side's square
_OVERHANG = 0.12  # of the longest side: a centre of mass that is further from where it is held gets a post
_POST = 0.018  # its radius
_RIM = 0.04  # of the longest side


def stands(mesh: Mesh) -> bool:
    return tipping_angle(mesh) >= _TILT_DEGREES


def tipping_angle(mesh: Mesh) -> float:
    """The least tilt, in degrees, that topples the solid from what touches the ground. Negative if it falls at once."""
    low, high = bounds(mesh.vertices)
    feet = mesh.vertices[mesh.vertices[:, 1] <= low[1] + _CONTACT * (high - low).max()]
    x, y, z = centre_of_mass(mesh)
    try:
        sides = ConvexHull(feet[:, ::2]).equations
    except QhullError:  # it rests on a point or a line
        return -90.0
    return math.degrees(math.atan2(-(sides @ np.array([x, z, 1])).max(), y - low[1]))


def base_for(mesh: Mesh, least: float = 0.0, steps: int = 8) -> Mesh:
    """A low plate that takes in the solid's lowest points and reaches well beyond its centre of mass.

    Where that lies far out, a post props it up, or the joint would snap. The base is thicker than `least`.
    Each of its corners has `steps` points; with few, its rim is not bevelled, and with one it has no post.
    """
    low, high = bounds(mesh.vertices)
    size, floor, solid = float((high - low).max()), float(low[1]), to_solid(mesh).rotate((90, 0, 0))
    for share in _BASE_HEIGHTS:  # a model that comes to a point is set deeper
        height = max(min(share * size, 0.25 * float(high[1] - floor)), 1.2 * least)
        if solid.slice(floor + height).area() > _GRIP * size**2:
            break
    held = to_mesh(solid.trim_by_plane((0, 0, -1), -floor - height)).vertices[:, :2] * (1, -1)
    x, y, z = centre_of_mass(mesh)
    posts = []
    if steps > 1 and shapely.MultiPoint(held).convex_hull.distance(shapely.Point(x, z)) > _OVERHANG * size:
        surface, radius = points_on(mesh, 4000), max(_POST * size, 0.75 * least)
        top = surface[(np.linalg.norm(surface[:, ::2] - (x, z), axis=1) + 0.5 * surface[:, 1]).argmin()]
        if top[1] > floor + height:
            post = manifold3d.Manifold.cylinder(top[1] - floor + (radius - height) / 2, 1.3 * radius, radius, 4 * steps)
            posts.append(to_mesh(post.rotate((-90, 0, 0)).translate((top[0], floor + height / 2, top[2]))))
            held = np.vstack([held, top[::2]])
    reach = max(math.tan(math.radians(_BASE_TILT_DEGREES)) * (y - floor), _RIM * size)
    needed = shapely.union(shapely.MultiPoint(held).convex_hull.buffer(_RIM * size), shapely.Point(x, z).buffer(reach))
    plan = _rounded_box(needed, steps)
    bottom, bevel = floor - 1e-3 * size, 0.3 * height  # a little lower, so that no two faces share a plane
    layers = [(plan, bottom), (plan, floor + height)]
    if steps > 2:
        layers[1:] = (plan, floor + height - bevel), (plan.buffer(-0.6 * bevel), floor + height)
    points = [np.insert(shapely.get_coordinates(ring), 1, level, axis=1) for ring, level in layers]
    return united([to_mesh(manifold3d.Manifold.hull_points(np.concatenate(points))), *posts])


def _rounded_box(shape: shapely.Geometry, steps: int) -> shapely.Polygon:
    """The shape's bounding box, with corners as round as the shape allows."""
    left, back, right, front = shape.bounds
    half = min(right - left, front - back) / 2
    for radius in np.multiply((0.99, 0.7, 0.45, 0.2), half) if steps > 1 else ():
        core = shapely.box(left + radius, back + radius, right - radius, front - radius)
        if core.buffer(radius + 0.08 * half).covers(shape):
            return core.buffer(radius, quad_segs=steps - 1)
    return shapely.box(left, back, right, front)


def centre_of_mass(mesh: Mesh) -> tuple[float, float, float]:
    x, y, z = trimesh.triangles.mass_properties(mesh.vertices[mesh.faces], skip_inertia=True).center_mass
    return x, y, z
