"""Mesh files, each with the axes and units that its readers expect."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np
import trimesh
from scipy import sparse
from trimesh.visual import TextureVisuals
from trimesh.visual.material import PBRMaterial

from deep3dsketch.geometry.frame import rotation_from
from deep3dsketch.options import PRINT_FORMATS

PRINT_MILLIMETRES = 100.0
CREASE_DEGREES = 35.0
_ATTRIBUTES, _INDICES = 34962, 34963
_CLAY = (0.62, 0.66, 0.72, 1.0)


def encode(mesh: trimesh.Trimesh, file_format: str, *, keep_size: bool, creased: bool) -> bytes:
    """Any format but GLB. `mesh` is Y-up in metres; print formats become Z-up in millimetres, by default 100 long."""
    vertices = np.asarray(mesh.vertices)
    if file_format in PRINT_FORMATS:
        scale = 1000 if keep_size else PRINT_MILLIMETRES / mesh.extents.max()
        vertices = vertices @ rotation_from("z", "-y").T * scale
    if file_format == "3mf":  # its origin is the bed's corner
        vertices = vertices - vertices.min(axis=0)
    written = trimesh.Trimesh(vertices, mesh.faces, process=False)
    if file_format == "obj":
        return str(
            _with_normals(written, creased).export(file_type="obj", include_normals=True, header=None, digits=10)
        ).encode()
    contents = written.export(file_type=file_format)
    assert isinstance(contents, bytes)
    return contents


def encode_glb(meshes: Mapping[str, trimesh.Trimesh], *, creased: bool) -> bytes:
    # Without a material, glTF means bare metal, which is nearly black in most viewers.
    clay = PBRMaterial("clay", baseColorFactor=_CLAY, metallicFactor=0, roughnessFactor=0.7)
    scene = trimesh.Scene()
    for name, mesh in meshes.items():
        shaded = _with_normals(mesh, creased)
        shaded.visual = TextureVisuals(material=clay)
        scene.add_geometry(shaded, node_name=name, geom_name=name)
    return bytes(trimesh.exchange.gltf.export_glb(scene, include_normals=True, tree_postprocessor=_name_targets))


def _name_targets(tree: dict[str, Any]) -> None:
    """Khronos's validator asks what each buffer view is for, and trimesh does not say."""
    for accessor in tree["accessors"]:
        tree["bufferViews"][accessor["bufferView"]]["target"] = (
            _INDICES if accessor["type"] == "SCALAR" else _ATTRIBUTES
        )


def _with_normals(mesh: trimesh.Trimesh, creased: bool) -> trimesh.Trimesh:
    """Each corner takes the normals of the faces around it that are not across a crease, large ones most.

    A vertex is repeated for each normal that it has, as these formats require.
    """
    corners, weighted = np.asarray(mesh.faces).ravel(), np.asarray(mesh.triangles_cross).repeat(3, axis=0)
    own = trimesh.util.unitize(weighted / np.abs(weighted).max())
    at_vertex = sparse.csr_array((np.ones(len(corners)), (np.arange(len(corners)), corners)))
    corner, other = (at_vertex @ at_vertex.T).nonzero()
    if creased:
        # A face without area has no normal of its own, and takes all its neighbours'.
        cosines = (own[corner] * own[other]).sum(axis=1)
        alike = (cosines > math.cos(math.radians(CREASE_DEGREES))) | ~own[corner].any(axis=1)
        corner, other = corner[alike], other[alike]
    sums = sparse.csr_array((np.ones(len(corner)), (corner, other)), (len(corners),) * 2) @ weighted + (0, 1e-30, 0)
    normals = sums / np.linalg.norm(sums, axis=1, keepdims=True)
    first, index = trimesh.grouping.unique_rows(np.column_stack([corners, (normals * 1000).round()]).astype(np.int64))
    vertices = np.asarray(mesh.vertices)[corners[first]]
    return trimesh.Trimesh(vertices, index.reshape(-1, 3), vertex_normals=normals[first], process=False)
