"""Bodies, heads and fruit: smooth lobes that blend where they join, on legs that come in pairs."""

from itertools import combinations

import manifold3d
import numpy as np
import shapely

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.part import Part
from deep3dsketch.builders.trace.figure import Figure
from deep3dsketch.builders.trace.limbs import Limb, Limbs, find_ears, find_legs, find_wings, spread_wings
from deep3dsketch.builders.trace.marks import engraving, eyes_of, face_of, outside, surface_at
from deep3dsketch.builders.trace.shaping import Shaped, beyond, wire_parts, wire_radius
from deep3dsketch.builders.trace.wheels import find_wheels, wheel_parts
from deep3dsketch.geometry.engraving import Engraving
from deep3dsketch.geometry.forms import Swelling, inflate
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.polygons import (
    Shape,
    clusters,
    filled,
    grown,
    is_ellipse,
    linework,
    opened,
    polygons,
    widest,
)
from deep3dsketch.geometry.solids import to_mesh
from deep3dsketch.kinds import FACED, Kind

_SPLAYS = {"wing": 0.65, "ear": 0.22}  # how far each leans out, for its height
_DEPTHS = {"wing": 0.16, "ear": 0.7, "leg": 1.0}


def round_form(figure: Figure, kind: Kind, depth: float, swelling: Swelling = None) -> Shaped:
    found = _limbs(figure, kind) if figure.cells and kind.symmetry == "side" else {}
    wheels = find_wheels(figure) if "wheels" in kind.traits else []
    body, wires = figure.body, figure.wires
    if taken := [limbs.drawn for limbs in found.values() if limbs.limbs] + [grown(w.disc, 3) for w in wheels]:
        zone = shapely.union_all(taken)
        body = shapely.MultiPolygon(polygons(opened(body.difference(zone), 1.2), 20))
        wires = beyond(wires, zone)
        if body.area < 0.2 * figure.body.area:
            return round_form(figure, kind._replace(traits=frozenset()), depth, swelling)
    if "wings" in kind.traits and kind.symmetry == "front":
        swelling = _with_thin_wings(figure, swelling)
    parts = lobes(figure, body, kind, depth, swelling)
    parts += _bore(figure, parts[0].mesh) if parts and "bore" in kind.traits else []
    for name, (limbs, drawn) in found.items():
        parts += [part for limb in limbs for part in _limb_parts(name, limb, figure, drawn, parts[0].mesh)]
    track = 2 * float(parts[0].mesh.vertices[:, 2].max()) if parts else 0
    return Shaped([*parts, *wheel_parts(wheels, track + 12, figure), *wire_parts(wires, body, wire_radius(figure))])


def _with_thin_wings(figure: Figure, swelling: Swelling) -> Swelling:
    if (wings := spread_wings(figure)).is_empty:
        return swelling
    trunk = figure.area.difference(grown(wings, 0.5))

    def thinned(points: Floats) -> Floats:
        out = shapely.distance(trunk, shapely.points(points))
        return np.asarray((0.3 + 0.7 * np.exp(-((out / 15) ** 2))) * (swelling(points) if swelling else 1))

    return thinned


def _bore(figure: Figure, body: Mesh) -> list[Part]:
    """The opening of a pipe: a level rim through the middle of its ellipse, and a hollow below that."""
    for loop in map(filled, figure.cells[1:8]):
        left, low, right, high = loop.bounds
        x, y, wide = (left + right) / 2, (low + high) / 2, right - left
        if (
            wide < max(22, 1.2 * (high - low))
            or not is_ellipse(loop, 0.28)
            or figure.body.contains(shapely.Point(x, high + 14))
        ):
            continue
        flank = surface_at([body], np.array([(x, y), (x, y - 0.3 * wide)]))[0].min()
        if flank > 9:
            hollow = manifold3d.Manifold.sphere(1, 28).scale((wide / 2 - 4, 0.42 * wide, min(flank - 4.5, wide / 2)))
            above = manifold3d.Manifold.sphere(1, 28).scale((wide / 2 + 9, high - y + 22, 3 * flank))
            cut = (hollow + above.trim_by_plane((0, 1, 0), 0)).translate((x, y, 0))
            return [Part("body", to_mesh(cut), cut=True)]
    return []


def _limbs(figure: Figure, kind: Kind) -> dict[str, Limbs]:
    found, face = {}, face_of(figure)
    if kind.traits & {"quadruped", "biped"}:
        found["leg"] = find_legs(figure, 2 if "quadruped" in kind.traits else 1)
    if "wings" in kind.traits:
        found["wing"] = find_wings(figure)
    elif "quadruped" in kind.traits and not face and (eyes := eyes_of(figure)):
        found["ear"] = find_ears(figure, eyes[0].centroid)
    return found


def _limb_parts(name: str, limb: Limb, figure: Figure, drawn: Shape, body: Mesh) -> list[Part]:
    """Each leans out from a root in the body. That is a shear, so the drawn view does not change."""
    girth = widest(limb.shape)[1]
    marks = engraving(figure, limb.shape.intersection(drawn)) if girth > 9 else Engraving()
    mesh = inflate(limb.shape, max(_DEPTHS[name], 4 / max(girth, 4)), marks, marks, blur=2)
    flank = float(np.nan_to_num(surface_at([body], np.array([limb.root]))[0][0], nan=8))
    rise = mesh.vertices[:, 1] - limb.root[1]
    if name == "leg":
        hip = max(flank - 0.9 * girth, 0.35 * flank)
        foot = max(hip, 0.62 * flank, 1.1 * girth + 2, 0.14 * -rise.min())
        out = hip + (foot - hip) * (rise / rise.min()).clip(0)
    else:
        out = 0.4 * flank + _SPLAYS[name] * rise.clip(0)
    return [
        Part(name, Mesh(mesh.vertices + np.outer(side * out, (0, 0, 1)), mesh.faces), "inflated") for side in limb.sides
    ]


def lobes(figure: Figure, shape: Shape, kind: Kind, depth: float, swelling: Swelling = None) -> list[Part]:
    if shape.is_empty:
        return []
    front = back = engraving(figure, shape, bosses=True)
    seams = _seams(front, shape)
    if kind.symmetry == "front":
        joints = _joints(figure)
        back = Engraving([line for line in seams if shapely.contains_xy(joints, *line.T).all()])
        back = outside(back, grown(face, -0.07 * face.length)) if (face := face_of(figure)) else back
    elif (kind.traits & FACED or not kind.name) and (face := face_of(figure)):
        back = outside(front, face)
    return [Part("body", inflate(shape, depth, front, back, seams=seams, swelling=swelling), "inflated")]


def _joints(figure: Figure) -> Shape:
    """About the lines that go round to the back: each parts two cells, and starts from a notch in the outline."""
    area = figure.area.simplify(0.5)
    notches = shapely.MultiPolygon(polygons(grown(grown(area, 12), -12).difference(grown(area, 0.6)), 5))
    outer = [cell for cell in figure.cells[:16] if cell.area > 150 and cell.dwithin(notches, 3)]
    borders = [one.boundary.intersection(other.buffer(0.1)) for one, other in combinations(outer, 2)]
    return shapely.union_all(
        [grown(border, 0.5) for border in borders if border.dwithin(notches, 3)] or shapely.Polygon()
    )


def _seams(marks: Engraving, shape: Shape) -> list[Floats]:
    """The lines that part one lobe from another: those of a network that reaches the outline twice, or runs far."""
    lines, seams = shapely.get_parts(linework(marks.lines)), []
    outline = shape.boundary
    shapely.prepare(outline)
    for network in clusters(lines, 0.6):
        ends = np.concatenate([marks.lines[index][[0, -1]] for index in network])
        contacts = shapely.dwithin(outline, shapely.points(ends), 3.5).sum()
        if contacts > 1 or (contacts and shapely.length(lines[network]).sum() > 45):
            seams += [marks.lines[index] for index in network]
    return seams
