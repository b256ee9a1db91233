"""Fattening whatever would be too thin to print."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from deep3dsketch.arrays import Floats, Ints, kernel
from deep3dsketch.assembly.part import Part
from deep3dsketch.geometry.frame import Mesh, face_normals
from deep3dsketch.geometry.solids import padded_hull, to_mesh
from deep3dsketch.geometry.vectors import corners, cross, dot, minus, row

THINNEST = 0.012  # of the longest side: 1 mm at the default print size, with room for that side to grow
_NEARLY = 0.95


def thickened(parts: Sequence[Part], share: float = THINNEST) -> tuple[Part, ...]:
    """Each added part at least this share of the whole's longest side thick. Quadratic in a part's faces."""
    least = share * np.ptp(np.concatenate([part.mesh.vertices for part in parts if not part.cut]), axis=0).max()
    return tuple(
        replace(part, mesh=mesh)
        for part in parts
        for mesh in ([part.mesh] if part.cut else _thickened(part.mesh, least))
    )


def _thickened(piece: Mesh, least: float, rounds: int = 4) -> list[Mesh]:
    """Faces are pushed outward. A sharp rim stays sharp under that, so what is left gets a rounded pad."""
    vertices, faces = piece.vertices.astype(np.float64), np.ascontiguousarray(piece.faces, dtype=np.int32)
    normals, _ = face_normals(piece)
    depths = face_depths(vertices, faces, normals, least)
    thin = depths < _NEARLY * least
    if not thin.any() or not rounds:
        middles = vertices[faces[thin]] - (normals * depths[:, None] / 2)[thin, None]
        return [piece, *(to_mesh(padded_hull(triangle, 0.55 * least)) for triangle in middles)]
    # Each vertex moves so as to suit all of its faces at once, which keeps a box square.
    planes, wanted = np.tile(0.01 * np.eye(3), (len(vertices), 1, 1)), np.zeros((len(vertices), 3))
    np.add.at(planes, faces, (normals[:, :, None] * normals[:, None])[:, None])
    np.add.at(wanted, faces, (normals * (least - depths)[:, None] / 2)[:, None])
    moves = np.linalg.solve(planes, wanted[..., None])[..., 0]
    moves *= least / np.linalg.norm(moves, axis=1, keepdims=True).clip(least)
    return _thickened(Mesh(vertices + moves, faces), least, rounds - 1)


@kernel
def face_depths(vertices: Floats, faces: Ints, normals: Floats, most: float) -> Floats:
    """The way from each face's middle straight in to a wall that faces away, up to `most`."""
    depths = np.full(len(faces), most)
    for f in range(len(faces)):
        (p, q, r), n = corners(vertices, faces, f), row(normals, f)
        middle = (p[0] + q[0] + r[0]) / 3, (p[1] + q[1] + r[1]) / 3, (p[2] + q[2] + r[2]) / 3
        for g in range(len(faces)):
            wall = row(normals, g)
            if dot(n, wall) > -0.7:
                continue
            a, b, c = corners(vertices, faces, g)
            depth = dot(minus(middle, a), wall) / dot(n, wall)
            if 0 < depth < depths[f]:
                hit = minus(middle, (n[0] * depth, n[1] * depth, n[2] * depth))
                a, b, c = minus(a, hit), minus(b, hit), minus(c, hit)
                if min(dot(cross(a, b), wall), dot(cross(b, c), wall), dot(cross(c, a), wall)) > -1e-12:
                    depths[f] = depth
    return depths
