"""Fattening whatever would be too thin to print."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import trimesh
from scipy.spatial import KDTree

from deep3dsketch.arrays import Floats, Ints
from deep3dsketch.assembly.part import Part
from deep3dsketch.geometry.closest import FaceTree
from deep3dsketch.geometry.frame import Mesh, face_normals
from deep3dsketch.geometry.solids import padded_hull, to_mesh

THINNEST = 0.012  # of the longest side: 1 mm at the default print size, with room for that side to grow
_NEARLY = 0.95
_PADDING = 0.55  # a pad's radius, against the least thickness; its ball has flat faces
_FIRST_SAMPLES, _MOST_SAMPLES = 20_000, 200_000
_DENSITY = 12  # samples on a square whose side is the least thickness
_SPECK = 4  # so few thin samples are a sliver, not a wall
_PLAIN_FACES = 200
_ROUNDS, _FURTHEST = 25, 2.0  # of swelling; a vertex moves at most so many least thicknesses
_PROBES = np.array([(2, 2, 2), (4, 1, 1), (1, 4, 1), (1, 1, 4)]) / 6  # on a face, in barycentric coordinates
_PATCH = 1.5  # a pad's side, against the least thickness


def thickened(parts: Sequence[Part], share: float = THINNEST) -> tuple[Part, ...]:
    """Each added part at least this share of the whole's longest side thick."""
    least = share * np.ptp(np.concatenate([part.mesh.vertices for part in parts if not part.cut]), axis=0).max()
    return tuple(
        replace(part, mesh=mesh)
        for part in parts
        for mesh in ([part.mesh] if part.cut else _thickened(part.mesh, least))
    )


def _thickened(piece: Mesh, least: float) -> list[Mesh]:
    """A sharp rim stays sharp when its faces are pushed outward, so what is left gets a rounded pad."""
    piece, depths = _pushed_apart(piece, least)
    (vertices, faces), thin = piece, depths < _NEARLY * least
    middles = vertices[faces[thin]] - (face_normals(piece)[0] * depths[:, None] / 2)[thin, None]
    return [piece, *(to_mesh(padded_hull(triangle, _PADDING * least)) for triangle in middles)]


def stouter(part: Part, least: float) -> Part:
    """A plain box, board or rod made `least` thick, and still crisp. A part that this would distort stays as it is."""
    if part.cut or len(part.mesh.faces) > _PLAIN_FACES:
        return part
    mesh, depths = _pushed_apart(part.mesh, least, rounds=2)
    turns = (face_normals(mesh)[0] * face_normals(part.mesh)[0]).sum(axis=1)
    return replace(part, mesh=mesh) if depths.min() > _NEARLY * least and turns.min() > 0.9 else part


def _pushed_apart(piece: Mesh, least: float, rounds: int = 4) -> tuple[Mesh, Floats]:
    """With its thin faces pushed outward; and the depths that they then have."""
    vertices, faces = piece.vertices.astype(np.float64), np.ascontiguousarray(piece.faces, dtype=np.int32)
    normals, _ = face_normals(piece)
    depths = face_depths(vertices, faces, normals, least)
    if depths.min() >= _NEARLY * least or not rounds:
        return piece, depths
    moves = _moves(len(vertices), faces, normals, (least - depths) / 2, damping=0.01)
    return _pushed_apart(Mesh(vertices + _at_most(moves, least), faces), least, rounds - 1)


def _moves(count: int, faces: Ints, normals: Floats, distances: Floats, damping: float) -> Floats:
    """For each vertex, the move that best takes all of its faces so far outward. That keeps a box square."""
    planes, wanted = np.tile(damping * np.eye(3), (count, 1, 1)), np.zeros((count, 3))
    np.add.at(planes, faces, (normals[:, :, None] * normals[:, None])[:, None])
    np.add.at(wanted, faces, (normals * distances[:, None])[:, None])
    return np.linalg.solve(planes, wanted[..., None])[..., 0]


def _at_most(moves: Floats, length: float) -> Floats:
    return np.asarray(moves * length / np.linalg.norm(moves, axis=1, keepdims=True).clip(length))


def has_thin_walls(solid: Mesh, least: float) -> bool:
    return len(_thin_middles(solid, _NEARLY * least)) > _SPECK


def pads_for(solid: Mesh, least: float) -> list[Mesh]:
    """Rounded pads, `least` thick, about the middle of each thinner wall and rod."""
    middles = _thin_middles(solid, _NEARLY * least)
    middles[:, 1] = middles[:, 1].clip(solid.vertices[:, 1].min() + 1.01 * _PADDING * least)  # it keeps its feet
    _, seeds = np.unique(np.floor(middles / (_PATCH * least)), axis=0, return_index=True)
    patches = KDTree(middles).query_ball_point(middles[seeds], _PATCH * least)
    return [to_mesh(padded_hull(middles[patch], _PADDING * least)) for patch in patches if len(patch) > _SPECK]


def swollen(solid: Mesh, least: float) -> Mesh:
    """With its thin walls pushed apart. That adds no faces, but a sharp edge stays sharp."""
    start, faces = solid.vertices.astype(np.float64), np.ascontiguousarray(solid.faces, dtype=np.int32)
    vertices = start
    for _ in range(_ROUNDS):
        normals, areas = face_normals(Mesh(vertices, faces))
        probes = (_PROBES @ vertices[faces]).reshape(-1, 3)
        outward = normals.repeat(len(_PROBES), axis=0)
        depths = FaceTree(Mesh(vertices, faces)).depths(probes, outward, least).reshape(len(faces), -1).min(axis=1)
        if areas[thin := depths < _NEARLY * least].sum() < least**2:
            break
        # Undamped, a knife's edge would run forward and leave the blade as thin as before.
        moves = _moves(len(vertices), faces[thin], normals[thin], (1.1 * least - depths[thin]) / 2, damping=1.5)
        vertices = start + _at_most(vertices + moves - start, _FURTHEST * least)
        vertices[:, 1] = vertices[:, 1].clip(start[:, 1].min())
    return Mesh(vertices, faces)


def _thin_middles(solid: Mesh, least: float) -> Floats:
    """Random points halfway through the walls that are thinner than `least`. A first few find the faces to search."""
    normals, areas = face_normals(solid)
    surface, tree = trimesh.Trimesh(*solid, process=False), FaceTree(solid)

    def search(count: int, weights: Floats) -> tuple[Ints, Floats]:
        points, on = trimesh.sample.sample_surface(surface, count, face_weight=weights, seed=0)
        depths = tree.depths(points, normals[on], least)
        thin = depths < least
        return on[thin], (points - normals[on] * depths[:, None] / 2)[thin]

    suspect = tree.depths(surface.triangles_center, normals, least) < least
    suspect[search(_FIRST_SAMPLES, areas)[0]] = True
    count = min(int(_DENSITY * areas[suspect].sum() / least**2), _MOST_SAMPLES)
    return search(count, areas * suspect)[1] if count else np.empty((0, 3))


def face_depths(vertices: Floats, faces: Ints, normals: Floats, most: float) -> Floats:
    """The depth at each face's middle."""
    return FaceTree(Mesh(vertices, faces)).depths(vertices[faces].mean(axis=1), normals, most)
