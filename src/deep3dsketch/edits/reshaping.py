"""Thickening a part, giving it another form, and deleting it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import manifold3d
import numpy as np
import shapely
from scipy import ndimage
from trimesh.geometry import mean_vertex_normals

from deep3dsketch.assembly.part import Form, Moved, Part
from deep3dsketch.assembly.thickness import THINNEST
from deep3dsketch.edits.edit import Edit
from deep3dsketch.edits.gesture import Gesture
from deep3dsketch.edits.picking import picked
from deep3dsketch.edits.space import Space
from deep3dsketch.edits.symmetry import is_turned
from deep3dsketch.edits.uncovering import Uncovered, meets
from deep3dsketch.edits.workpiece import MissError, Workpiece
from deep3dsketch.geometry.forms import extrude, inflate, turn
from deep3dsketch.geometry.frame import Mesh, affine, face_normals
from deep3dsketch.geometry.polygons import Shape, grown, polygons, runs, widest
from deep3dsketch.geometry.solids import to_mesh, to_solid, united
from deep3dsketch.sketch.drawing import SIZE
from deep3dsketch.sketch.polylines import transformed

PART_FORMS: dict[str, Form] = {"round": "inflated", "flat": "extruded", "block": "box", "turned": "turned"}
LEAST = THINNEST * SIZE  # units of thickness
_ROD = 2.2  # a rod is at least so many times as long as it is wide, and a board as wide as it is thick


def delete(gesture: Gesture, edit: Edit) -> Workpiece:
    return _without(gesture.piece, picked(gesture, edit), [])


def _without(piece: Workpiece, groups: list[tuple[int, ...]], made: list[Part]) -> Workpiece:
    """With `made` in place of those parts."""
    gone = {index for group in groups for index in group}
    kept = [part for index, part in enumerate(piece.parts) if index not in gone]
    if not made and not piece.assembly.of_parts(kept).named():
        raise MissError("nothing would be left of the model")
    old = united([piece.parts[index].mesh for index in gone])

    def uncovered(part: Part) -> Part:
        if part.cut or not meets(part.mesh, old):
            return part
        return replace(part, layers=(*part.layers, Moved(Uncovered(part.mesh, old, piece.assembly.solid, piece.unit))))

    return piece.remade([*map(uncovered, kept), *made])


def thicken(gesture: Gesture, edit: Edit) -> Workpiece:
    return _replaced(gesture, edit, partial(_thickened, factor=edit.factor))


def reform(gesture: Gesture, edit: Edit) -> Workpiece:
    assert edit.form
    return _replaced(gesture, edit, partial(_reformed, form=edit.form))


def _replaced(gesture: Gesture, edit: Edit, change: Callable[[Part, Space], Part]) -> Workpiece:
    """Each piece is changed with its holes in it, and goes last, where the earlier cuts no longer reach it."""
    piece, groups, made = gesture.piece, picked(gesture, edit), []
    for group in groups:
        own = [part for index, part in enumerate(piece.parts) if part.cut or index in group]
        main = max((part for part in own if not part.cut), key=lambda part: face_normals(part.mesh)[1].sum())
        for mesh in piece.assembly.of_parts(own).named().values():
            made.append(change(replace(main, mesh=mesh), gesture.view.principal(mesh)))
    if not made:
        raise MissError(f"nothing is left of the part called {edit.part}")
    return _without(piece, groups, made)


def _thickened(part: Part, space: Space, factor: float) -> Part:
    """A rod all round, and anything else through its thinnest side. The floor stays where it is."""
    vertices = space.inward(part.mesh.vertices.astype(float))
    wide, long, thin = np.ptp(vertices, axis=0)
    solid = to_solid(Mesh(vertices, part.mesh.faces))
    radius = 2 * solid.volume() / solid.surface_area()  # of a tube with that volume and area
    if part.form in ("swept", "inflated") and wide > 5 * radius > 1.4 * thin:  # a bent one, such as a handle
        normals, areas = face_normals(part.mesh)
        outward = mean_vertex_normals(len(vertices), part.mesh.faces, normals * areas[:, None])
        growth = max((factor - 1) * radius, min(LEAST / 2 - radius, 0), -0.5 * radius) * space.unit
        swollen = to_solid(Mesh(part.mesh.vertices + growth * outward, part.mesh.faces)).remove_overlaps()
        return replace(part, mesh=to_mesh(swollen)) if swollen.volume() > 0 else part
    zooms = np.array([factor if long > _ROD * wide and wide < _ROD * thin else 1, 1, factor])
    if is_turned(part) and not (thin * _ROD < wide and abs(space.toward[1]) > 0.7):  # a vase stays round
        zooms = np.where(np.abs(space.axes[1]) < 0.7, factor, 1)
    zooms = np.maximum(zooms, np.minimum(LEAST / np.array([wide, long, thin]), 1))
    motion = np.linalg.inv(space.matrix) @ affine(np.diag(zooms), np.zeros(3)) @ space.matrix
    moved = transformed(part.mesh.vertices, motion)
    if abs(space.toward[1]) < 0.7:  # a splayed leg's foot would tilt
        foot = part.mesh.vertices[:, 1] < part.mesh.vertices[:, 1].min() + 0.2 * space.unit
        floor = part.mesh.vertices[:, 1].min()
        moved[:, 1] = np.where(foot, part.mesh.vertices[:, 1], moved[:, 1].clip(floor))
    back = Moved(partial(transformed, homography=np.linalg.inv(motion)))
    return replace(part, mesh=Mesh(moved, part.mesh.faces), layers=(*part.layers, back))


def _reformed(part: Part, space: Space, form: str) -> Part:
    """With the outline that it has across its thinnest side."""
    seen = space.seeing(to_solid(part.mesh))
    wide, long, thin = np.ptp(np.reshape(seen.solid.bounding_box(), (2, 3)), axis=0)
    is_rod, is_board = long > _ROD * wide, wide > _ROD * thin
    if form == "turned" and is_board and not is_rod:  # a table's top becomes a disc that still covers its legs
        reach = np.linalg.norm(shapely.get_coordinates(seen.silhouette) / (wide, long), axis=1).max()
        disc = manifold3d.Manifold.cylinder(thin, 0.97 * reach, quality=64, center=True)
        mesh = to_mesh(disc.scale((wide, long, 1)))
    elif form == "turned":
        upright = space if is_rod else space.turned(space.toward * (1, 0, 1) + (0, 0, 1e-6), space.origin)
        space, mesh = upright, solid_of(upright.seeing(to_solid(part.mesh)).silhouette, form, thin)
    else:
        # Rounding draws the ends back from what they are joined to.
        shape = grown(seen.silhouette, 0.6, sharp=True) if form == "round" else seen.silhouette
        thickness = {
            "flat": min(thin, max(0.3 * thin, 2 * LEAST)),
            "block": max(thin, 0.7 * widest(shape)[1] * is_board),
        }
        mesh = solid_of(shape, form, thickness.get(form, 3 * thin if is_board else np.inf))
    mesh = space.placed(mesh)
    floor = float(part.mesh.vertices[:, 1].min())
    trimmed = to_mesh(to_solid(mesh).trim_by_plane((0, 1, 0), floor))
    return replace(part, mesh=trimmed if len(trimmed.faces) else mesh, form=PART_FORMS[form])


def solid_of(shape: Shape, form: str, thickness: float) -> Mesh:
    """A plane shape in one of the tracer's forms. A round one is at most that thick, and a turned one turns about y."""
    shape = shapely.MultiPolygon(polygons(shape.simplify(0.1), 2))
    if shape.is_empty:
        raise MissError("the shape is too small")
    if form == "round":
        return inflate(shape, min(1.0, thickness / 2 / widest(shape)[1]))
    if form != "turned":
        return extrude(shape, max(thickness, LEAST), bevel=0.8 * (form == "flat"))
    _, bottom, _, top = shape.bounds
    heights = np.linspace(bottom + 1e-3, top - 1e-3, max(int(top - bottom), 8))
    rows, lefts, rights = runs(shape, heights)
    left, right = np.full(len(heights), np.inf), np.full(len(heights), -np.inf)
    np.minimum.at(left, rows, lefts)
    np.maximum.at(right, rows, rights)
    radii = ndimage.gaussian_filter1d(((right - left) / 2).clip(LEAST / 2), 1.0, mode="nearest")
    profile = shapely.Polygon([(0, bottom), *zip(radii, heights, strict=True), (0, top)]).simplify(0.15)
    vertices, faces = turn(profile, 32)
    return Mesh(vertices + np.array([shape.centroid.x, 0, 0]), faces)
