"""A mesh cut along the edges between its colours, for formats that give each face one colour. It stays closed."""

from collections.abc import Callable

import numpy as np

from deep3dsketch.arrays import Floats, Mask, Pixels
from deep3dsketch.geometry.frame import Mesh, face_normals
from deep3dsketch.geometry.subdivision import edges_of, split

# In the drawing's units.
_FINE = 2.0  # the longest side of a face that holds more than one colour, before it is cut
_SPACING = 1.3  # of the places where a face's colour is looked up
_SHORTEST = 0.2  # a cut that is nearer a corner goes through it
_MOST_ROUNDS, _HALVINGS = 24, 4
_MOST_FACES = 200_000
_SCATTER = np.array([0.7548776662, 0.5698402910])  # the steps of the R2 low-discrepancy sequence

type Indices = Callable[[Floats], Pixels]  # in a palette, of points (N, 3)


def cut_along_colours(mesh: Mesh, indices_at: Indices, unit: float) -> Mesh:
    """Only edges are split, so the shape is unchanged."""
    mesh, pending = Mesh(mesh.vertices.astype(float), mesh.faces), np.ones(len(mesh.faces), dtype=np.bool_)
    for _ in range(_MOST_ROUNDS):
        edges, of_faces, lengths = edges_of(mesh)
        longest = lengths[of_faces].max(axis=1)
        pending &= longest > _FINE * unit
        if pending.any():
            pending[pending] = _mixed(Mesh(mesh.vertices, mesh.faces[pending]), longest[pending], indices_at, unit)
        if not pending.any() or len(mesh.faces) > _MOST_FACES:
            break
        shares = np.zeros(len(edges))
        shares[of_faces[pending[:, None] & (lengths[of_faces] > 0.7 * longest[:, None])]] = 0.5
        mesh, parents = split(mesh, edges, of_faces, shares)
        pending = pending[parents]

    edges, of_faces, lengths = edges_of(mesh)
    own = indices_at(mesh.vertices)[edges]
    crossing, shares = own[:, 0] != own[:, 1], np.zeros(len(edges))
    starts, ends = mesh.vertices[edges[crossing].T]
    shares[crossing] = 0.5
    for halving in range(_HALVINGS):
        short = indices_at(starts + (ends - starts) * shares[crossing, None]) == own[crossing, 0]
        shares[crossing] += np.where(short, 1, -1) * 0.25 / 2**halving
    shares[np.minimum(shares, 1 - shares) * lengths < _SHORTEST * unit] = 0
    return split(mesh, edges, of_faces, shares)[0]


def _mixed(mesh: Mesh, longest: Floats, indices_at: Indices, unit: float) -> Mask:
    """Whether each face has more than one colour, at its corners or within."""
    spacing = _SPACING * unit
    counts = 4 + (face_normals(mesh)[1] / spacing**2 + longest / spacing / 2).astype(int)
    firsts = counts.cumsum() - counts
    places = np.arange(counts.sum())[:, None] * _SCATTER % 1
    places = np.where(places.sum(axis=1, keepdims=True) > 1, 1 - places, places)
    places[firsts[:, None] + np.arange(3)] = np.eye(3, 2)
    a, b, c = (mesh.vertices[corners].repeat(counts, axis=0) for corners in mesh.faces.T)
    found = indices_at(c + (a - c) * places[:, :1] + (b - c) * places[:, 1:])
    return np.asarray(np.minimum.reduceat(found, firsts) != np.maximum.reduceat(found, firsts))
