"""Fattening the pieces of a design that would be too thin to print."""

from itertools import chain

import numpy as np

from deep3dsketch.arrays import Floats, Ints, kernel
from deep3dsketch.geometry.frame import Mesh


def thickened(parts: dict[str, list[Mesh]], share: float) -> dict[str, list[Mesh]]:
    """Push faces outward until each piece is at least this share of the whole's longest side thick."""
    least = share * np.ptp(np.concatenate([piece.vertices for piece in chain(*parts.values())]), axis=0).max()
    return {name: [_thickened(piece, least) for piece in pieces] for name, pieces in parts.items()}


def _thickened(piece: Mesh, least: float) -> Mesh:
    vertices, faces = piece.vertices.astype(np.float64), np.ascontiguousarray(piece.faces, dtype=np.int32)
    normals, depths = face_depths(vertices, faces, least)
    if depths.min() >= least:
        return piece
    # Each vertex moves so as to suit all of its faces at once, which keeps a box square.
    planes, wanted = np.tile(0.01 * np.eye(3), (len(vertices), 1, 1)), np.zeros((len(vertices), 3))
    np.add.at(planes, faces, (normals[:, :, None] * normals[:, None])[:, None])
    np.add.at(wanted, faces, (normals * (least - depths)[:, None] / 2)[:, None])
    moves = np.linalg.solve(planes, wanted[..., None])[..., 0]
    return Mesh(vertices + moves * least / np.linalg.norm(moves, axis=1, keepdims=True).clip(least), faces)


@kernel
def face_depths(vertices: Floats, faces: Ints, most: float) -> tuple[Floats, Floats]:
    """Each face's normal, and the way from its middle straight in to a wall that faces away, up to `most`."""
    count = len(faces)
    normals, centres, depths = np.zeros((count, 3)), np.zeros((count, 3)), np.full(count, most)
    for f in range(count):
        a, b, c = faces[f, 0], faces[f, 1], faces[f, 2]
        for x in range(3):
            y, z = (x + 1) % 3, (x + 2) % 3
            centres[f, x] = (vertices[a, x] + vertices[b, x] + vertices[c, x]) / 3
            normals[f, x] = (vertices[b, y] - vertices[a, y]) * (vertices[c, z] - vertices[a, z]) - (
                vertices[b, z] - vertices[a, z]
            ) * (vertices[c, y] - vertices[a, y])
        length = np.sqrt(normals[f, 0] ** 2 + normals[f, 1] ** 2 + normals[f, 2] ** 2) + 1e-30
        for x in range(3):
            normals[f, x] /= length
    for f in range(count):
        for g in range(count):
            facing = gap = 0.0
            for x in range(3):
                facing += normals[f, x] * normals[g, x]
                gap += (centres[f, x] - centres[g, x]) * normals[g, x]
            if facing > -0.7 or not 0 < gap / facing < depths[f]:
                continue
            within = True
            for corner in range(3):
                a, b, side = faces[g, corner], faces[g, (corner + 1) % 3], 0.0
                for x in range(3):
                    y, z = (x + 1) % 3, (x + 2) % 3
                    hit = centres[f, x] - normals[f, x] * gap / facing - vertices[a, x]
                    side += hit * (
                        normals[g, y] * (vertices[b, z] - vertices[a, z])
                        - normals[g, z] * (vertices[b, y] - vertices[a, y])
                    )
                within &= side > -1e-12
            if within:
                depths[f] = gap / facing
    return normals, depths
