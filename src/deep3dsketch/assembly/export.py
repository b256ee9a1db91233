"""Mesh files, each with the axes, the units and the kind of colour that its readers expect."""

import io
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import trimesh
from PIL import Image

from deep3dsketch.assembly import writers
from deep3dsketch.assembly.coat import Coat
from deep3dsketch.assembly.colouring import Colouring
from deep3dsketch.assembly.patches import cut_along_colours
from deep3dsketch.assembly.texture import Texture
from deep3dsketch.assembly.writers import Object
from deep3dsketch.geometry.frame import Mesh, bounds, rotation_from
from deep3dsketch.geometry.normals import corner_normals
from deep3dsketch.names import companions
from deep3dsketch.options import PRINT_FORMATS

TEXTURED_FORMATS = ("glb", "obj")
PART_FORMATS = ("glb", "obj", "3mf")


@dataclass(frozen=True)
class Export:
    name: str
    meshes: Mapping[str, Mesh]  # Y-up in metres; several only for PART_FORMATS
    colouring: Colouring | Coat | None = None
    texture: Texture | None = None  # of all the meshes, one after another; only for TEXTURED_FORMATS
    creased: bool = False
    keep_faces: bool = False  # none is cut to follow a colour's edge

    def encoded(self, file_format: str) -> bytes:
        """As one file, so an OBJ has its colours on its vertices. Print formats become Z-up, in millimetres."""
        if file_format == "glb":
            objects, texture = self._textured()
            return writers.glb(objects, self.name, texture)
        objects = [self._object(name, mesh, file_format != "stl") for name, mesh in self.meshes.items()]
        palette = self.colouring.palette if self.colouring else None
        if file_format in PRINT_FORMATS:
            objects = self._for_printing(objects, from_corner=file_format == "3mf")
        match file_format:
            case "obj":
                return writers.obj([self._shaded(each) for each in objects], None)
            case "ply":
                return writers.ply(objects[0], palette)
            case "3mf":
                return writers.three_mf(objects, self.name, palette)
        return bytes(trimesh.exchange.stl.export_stl(trimesh.Trimesh(*objects[0].mesh, process=False)))

    def files(self, path: Path, file_format: str) -> dict[Path, bytes]:
        """The file, after any that it refers to: a coloured OBJ has a material and a texture beside it."""
        if file_format != "obj" or not self.colouring:
            return {path: self.encoded(file_format)}
        (objects, texture), (material, picture) = self._textured(), companions(path)
        assert texture
        texture.save(stream := io.BytesIO(), "PNG")
        return {
            picture: stream.getvalue(),
            material: writers.mtl(material.stem, picture.name),
            path: writers.obj(objects, material.stem),
        }

    def _textured(self) -> tuple[list[Object], Image.Image | None]:
        """All share one texture."""
        objects = [self._shaded(Object(name, mesh)) for name, mesh in self.meshes.items()]
        if not self.texture:
            return objects, None
        uvs = np.split(self.texture.uvs, np.cumsum([len(each.mesh.faces) for each in objects[:-1]], dtype=int))
        return [each._replace(uvs=own) for each, own in zip(objects, uvs, strict=True)], self.texture.picture

    def _object(self, name: str, mesh: Mesh, coloured: bool) -> Object:
        if not (colouring := self.colouring) or not coloured:
            return Object(name, mesh)
        if not self.keep_faces:
            mesh = cut_along_colours(mesh, lambda points: colouring.at(points).indices, colouring.unit)
        filaments = colouring.at(mesh.vertices[mesh.faces].mean(axis=1)).indices
        return Object(name, mesh, vertex_colours=colouring(mesh.vertices), filaments=filaments)

    def _shaded(self, plain: Object) -> Object:
        return plain._replace(normals=corner_normals(plain.mesh, self.creased))

    def _for_printing(self, objects: list[Object], from_corner: bool) -> list[Object]:
        turn = rotation_from("z", "-y").T
        origin = bounds(np.concatenate([each.mesh.vertices for each in objects]) @ turn)[0] * from_corner
        return [o._replace(mesh=Mesh((o.mesh.vertices @ turn - origin) * 1000, o.mesh.faces)) for o in objects]
