"""Splitting chosen edges of a mesh. Its shape stays the same, and it stays closed."""

import numpy as np

from deep3dsketch.arrays import Floats, Ints
from deep3dsketch.geometry.frame import Mesh


def edges_of(mesh: Mesh) -> tuple[Ints, Ints, Floats]:
    """Their ends (E, 2); each face's (F, 3), of which the first runs from its first corner; and their lengths."""
    starts, ends = mesh.faces.astype(np.int64), np.roll(mesh.faces, -1, axis=1).astype(np.int64)
    keys, of_faces = np.unique(np.minimum(starts, ends) << 32 | np.maximum(starts, ends), return_inverse=True)
    edges = np.column_stack(np.divmod(keys, 2**32))
    return edges, of_faces.reshape(-1, 3), np.linalg.norm(np.subtract(*mesh.vertices[edges.T]), axis=1)


def split(mesh: Mesh, edges: Ints, of_faces: Ints, shares: Floats) -> tuple[Mesh, Ints]:
    """With a new vertex that share of the way along each edge whose share is not 0; and each face's parent."""
    chosen = shares > 0
    starts, ends = mesh.vertices[edges[chosen].T]
    vertices = np.concatenate([mesh.vertices, starts + (ends - starts) * shares[chosen, None]])
    faces, parents = mesh.faces, np.arange(len(mesh.faces))
    news = np.where(chosen, len(mesh.vertices) + chosen.cumsum() - 1, -1)[of_faces]
    while (cut := (news >= 0).any(axis=1)).any():
        corners = vertices[faces[cut]]
        lengths = np.linalg.norm(corners - np.roll(corners, -1, axis=1), axis=2)
        turn = (np.where(news[cut] >= 0, lengths, -1).argmax(axis=1)[:, None] + np.arange(3)) % 3  # the longest first
        (a, b, c), (ab, bc, ca) = (np.take_along_axis(each[cut], turn, axis=1).T for each in (faces, news))
        none = np.full(len(a), -1)
        faces = np.vstack([faces[~cut], np.column_stack([a, ab, c]), np.column_stack([ab, b, c])])
        news = np.vstack([news[~cut], np.column_stack([none, none, ca]), np.column_stack([none, bc, none])])
        parents = np.concatenate([parents[~cut], parents[cut], parents[cut]])
    return Mesh(vertices, faces), parents
