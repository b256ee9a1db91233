"""Operations on closed meshes that keep them closed."""

import manifold3d
import numpy as np
import shapely
from scipy import sparse
from scipy.spatial import KDTree

from deep3dsketch.arrays import Floats
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.polygons import rings

_CRUMB = 0.004  # of the volume
_STRUT = 0.007  # radius, against the longest side


def to_mesh(solid: manifold3d.Manifold) -> Mesh:
    mesh = solid.to_mesh()
    return Mesh(np.array(mesh.vert_properties[:, :3], dtype=np.float32), np.array(mesh.tri_verts, dtype=np.int32))


def to_solid(mesh: Mesh) -> manifold3d.Manifold:
    return manifold3d.Manifold(
        manifold3d.Mesh(np.array(mesh.vertices, np.float32, order="C"), np.array(mesh.faces, np.uint32, order="C"))
    )


def to_section(shape: shapely.Geometry) -> manifold3d.CrossSection:
    return manifold3d.CrossSection([ring[:-1] for ring in rings(shape)])


def to_shape(section: manifold3d.CrossSection) -> shapely.Geometry:
    outlines = ([ring for ring in piece.to_polygons() if len(ring) > 2] for piece in section.decompose())
    pieces = [shapely.Polygon(outer, holes) for outer, *holes in filter(None, outlines)]
    return shapely.make_valid(shapely.MultiPolygon(pieces), method="structure", keep_collapsed=False)


def is_solid(mesh: Mesh) -> bool:
    """Closed, consistently wound, and with some volume."""
    try:
        return bool(to_solid(mesh).volume() > 0)
    except manifold3d.ManifoldError:
        return False


def united(pieces: list[Mesh]) -> Mesh:
    return to_mesh(_union(pieces))


def subtracted(pieces: list[Mesh], cuts: list[Mesh]) -> Mesh:
    return to_mesh(_union(pieces) - _union(cuts))


def _union(pieces: list[Mesh]) -> manifold3d.Manifold:
    return manifold3d.Manifold.batch_boolean([to_solid(piece) for piece in pieces], manifold3d.OpType.Add)


def padded_hull(points: Floats, radius: float) -> manifold3d.Manifold:
    ball = to_mesh(manifold3d.Manifold.sphere(radius, 8)).vertices
    return manifold3d.Manifold.hull_points((points[:, None] + ball).reshape(-1, 3).astype(np.float64))


def one_solid(pieces: list[Mesh], tolerance: float = 1e-5) -> Mesh:
    """The union as a single body: hollows are filled, crumbs dropped, and loose parts tied on with struts.

    Faces are merged where that moves the surface less than `tolerance` times the longest side.
    """
    size = float(np.ptp(np.concatenate([piece.vertices for piece in pieces]), axis=0).max())
    for attempt in range(4):
        main, *rest = _filled_bodies(_union(pieces))
        for body in (body for body in rest if body.volume() > _CRUMB * main.volume()):
            here, there = to_mesh(body).vertices, to_mesh(main.refine_to_length(size / 30)).vertices
            distances, nearest = KDTree(there).query(here)
            ends = np.stack([here[distances.argmin()], there[nearest[distances.argmin()]]])
            main = main + body + padded_hull(ends, _STRUT * size)
        mesh = _outer_shell(to_mesh(main.simplify(tolerance * size)))
        # Pieces that only touch leave two vertices at one place, which readers weld into a non-manifold edge.
        doubled = KDTree(mesh.vertices).query_pairs(2e-6 * size, output_type="ndarray")[:, 0]
        if not len(doubled):
            return mesh
        rng = np.random.default_rng(attempt)
        pieces = [Mesh(p.vertices + rng.normal(0, 2e-4 * size, 3), p.faces) for p in pieces]
    mesh.vertices[doubled] += rng.normal(0, 1e-4 * size, (len(doubled), 3))  # one piece that touches itself
    return mesh


def _filled_bodies(solid: manifold3d.Manifold) -> list[manifold3d.Manifold]:
    """Largest first, without their hollows or what lies loose in those."""
    if len(bodies := solid.decompose()) == 1:  # nothing is loose, so its hollows can wait for `_outer_shell`
        return [bodies[0]]
    shells = [to_solid(_outer_shell(to_mesh(body))) for body in bodies]
    if sum(shell.num_tri() for shell in shells) < solid.num_tri():
        shells = manifold3d.Manifold.batch_boolean(shells, manifold3d.OpType.Add).decompose()
    return sorted(shells, key=lambda body: -body.volume())


def _outer_shell(mesh: Mesh) -> Mesh:
    """The connected surface that encloses most. The others are hollows, or slivers that simplifying pinched off."""
    vertices, faces = mesh
    edges = sparse.coo_array((np.ones(faces.size), (faces.ravel(), np.roll(faces, 1, axis=1).ravel())))
    _, shell = sparse.csgraph.connected_components(edges)
    kept = shell == np.bincount(shell[faces[:, 0]], np.linalg.det(vertices[faces])).argmax()
    return Mesh(vertices[kept], (kept.cumsum() - 1)[faces[kept[faces[:, 0]]]].astype(np.int32))
