"""Mesh files, each with the axes and units that its readers expect."""

import numpy as np
import trimesh
from trimesh.visual import TextureVisuals
from trimesh.visual.material import PBRMaterial

from deep3dsketch.geometry.frame import rotation_from
from deep3dsketch.options import PRINT_FORMATS

PRINT_MILLIMETRES = 100.0
_CLAY = (0.62, 0.66, 0.72, 1.0)


def encode(mesh: trimesh.Trimesh, file_format: str, *, name: str, keep_size: bool) -> bytes:
    """`mesh` is Y-up in metres. Print formats become Z-up in millimetres, and 100 long unless `keep_size`."""
    vertices = np.asarray(mesh.vertices)
    if file_format in PRINT_FORMATS:
        scale = 1000 if keep_size else PRINT_MILLIMETRES / mesh.extents.max()
        vertices = vertices @ rotation_from("z", "-y").T * scale
    written = trimesh.Trimesh(vertices, mesh.faces, process=False)
    if file_format == "glb":
        # Without a material, glTF means bare metal, which is nearly black in most viewers.
        written.visual = TextureVisuals(
            material=PBRMaterial("clay", baseColorFactor=_CLAY, metallicFactor=0, roughnessFactor=0.7)
        )
        contents = trimesh.Scene({name: written}).export(file_type="glb", include_normals=True)
    elif file_format == "obj":
        contents = written.export(file_type="obj", include_normals=True, header=None, digits=9)
    else:
        contents = written.export(file_type=file_format)
    return contents.encode() if isinstance(contents, str) else bytes(contents)
