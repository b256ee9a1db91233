"""The bytes of each mesh format, from objects that are already in its axes and units."""

import io
import zipfile
from collections.abc import Sequence
from html import escape
from typing import Any, NamedTuple

import numpy as np
import trimesh
from numpy.typing import ArrayLike
from PIL import Image
from trimesh.visual import TextureVisuals
from trimesh.visual.material import PBRMaterial

from deep3dsketch.arrays import Floats, Pixels
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.names import one_word

_ATTRIBUTES, _INDICES = 34962, 34963
_CLAY = (0.62, 0.66, 0.72, 1.0)

_OPEN_XML = "http://schemas.openxmlformats.org/package/2006"
_MICROSOFT = "http://schemas.microsoft.com/3dmanufacturing"
_XML = '<?xml version="1.0" encoding="UTF-8"?>\n'
_PACKAGE = {
    "[Content_Types].xml": f'<Types xmlns="{_OPEN_XML}/content-types">'
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
    '<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/></Types>',
    "_rels/.rels": f'<Relationships xmlns="{_OPEN_XML}/relationships">'
    f'<Relationship Id="model" Target="/3D/3dmodel.model" Type="{_MICROSOFT}/2013/01/3dmodel"/></Relationships>',
}


class Object(NamedTuple):
    name: str
    mesh: Mesh
    normals: Floats | None = None  # (F, 3, 3) at each corner
    uvs: Floats | None = None  # (F, 3, 2), right and up
    vertex_colours: Pixels | None = None  # (V, 3)
    filaments: Pixels | None = None  # (F,) each face's index in the palette


def glb(objects: Sequence[Object], name: str, texture: Image.Image | None) -> bytes:
    # Without a material, glTF means bare metal, which is nearly black in most viewers.
    look = {"name": name, "baseColorTexture": texture} if texture else {"name": "clay", "baseColorFactor": _CLAY}
    material, scene = PBRMaterial(**look, metallicFactor=0, roughnessFactor=0.7), trimesh.Scene(base_frame="\0")
    for each in objects:
        assert each.normals is not None
        corners, normals = each.mesh.faces.ravel(), each.normals.reshape(-1, 3)
        uvs = None if each.uvs is None else each.uvs.reshape(-1, 2)
        # A vertex is repeated for each normal and each place in the texture that it has.
        keys = [corners, normals * 1e3] + ([] if uvs is None else [uvs * 1e6])
        first, index = trimesh.grouping.unique_rows(np.column_stack(keys).round().astype(np.int64))
        visual = TextureVisuals(None if uvs is None else uvs[first], material)
        vertices, faces = each.mesh.vertices[corners[first]], index.reshape(-1, 3)
        shaded = trimesh.Trimesh(vertices, faces, vertex_normals=normals[first], visual=visual, process=False)
        scene.add_geometry(shaded, node_name=each.name, geom_name=each.name)
    return bytes(trimesh.exchange.gltf.export_glb(scene, include_normals=True, tree_postprocessor=_name_targets))


def _name_targets(tree: dict[str, Any]) -> None:
    """Khronos's validator asks what each buffer view is for, and trimesh does not say."""
    for accessor in tree["accessors"]:
        tree["bufferViews"][accessor["bufferView"]]["target"] = (
            _INDICES if accessor["type"] == "SCALAR" else _ATTRIBUTES
        )


def obj(objects: Sequence[Object], material: str | None) -> bytes:
    """`material` is the name, without its ending, of the MTL file that goes with it."""
    text, counts = [f"mtllib {material}.mtl\n"] if material else [], {"v": 1, "vt": 1, "vn": 1}
    for each in objects:
        vertices, faces = each.mesh
        text.append(f"o {one_word(each.name)}\n")
        if each.vertex_colours is None:
            text.append(_rows("v %.10f %.10f %.10f\n", vertices))
        else:
            text.append(_rows("v %.10f %.10f %.10f %.4f %.4f %.4f\n", np.hstack([vertices, each.vertex_colours / 255])))
        indices = [faces.ravel() + counts["v"]]
        counts["v"] += len(vertices)
        for key, values in (("vt", each.uvs), ("vn", each.normals)):
            if values is not None:
                values = values.reshape(faces.size, -1)
                first, index = trimesh.grouping.unique_rows(values, digits=5)
                text.append(_rows(key + " %.5f" * values.shape[1] + "\n", values[first]))
                indices.append(index + counts[key])
                counts[key] += len(first)
        text += [f"usemtl {material}\n"] if material else []
        corner = " %d//%d" if each.uvs is None else " %d/%d/%d"
        text.append(_rows(f"f{corner * 3}\n", np.column_stack(indices).reshape(len(faces), -1)))
    return "".join(text).encode()


def mtl(name: str, texture_file: str) -> bytes:
    return f"newmtl {name}\nKd 1 1 1\nKs 0 0 0\nillum 1\nmap_Kd {texture_file}\n".encode()


def ply(only: Object, palette: Pixels | None) -> bytes:
    """Colours go on both vertices and faces, since Blender reads only the first, and only the second are crisp."""
    columns: list[list[tuple[str, ArrayLike]]] = [
        [("<3f4", only.mesh.vertices)],
        [("u1", 3), ("<3i4", only.mesh.faces)],
    ]
    colours = ""
    if palette is not None and only.vertex_colours is not None:
        colours = "".join(f"property uchar {channel}\n" for channel in ("red", "green", "blue"))
        columns[0].append(("3u1", only.vertex_colours))
        columns[1].append(("3u1", palette[only.filaments]))
    contents = (
        f"ply\nformat binary_little_endian 1.0\nelement vertex {len(only.mesh.vertices)}\n"
        f"property float x\nproperty float y\nproperty float z\n{colours}"
        f"element face {len(only.mesh.faces)}\nproperty list uchar int vertex_indices\n{colours}end_header\n"
    ).encode()
    for fields, rows in zip(columns, only.mesh, strict=True):
        table = np.empty(len(rows), [(str(number), kind) for number, (kind, _) in enumerate(fields)])
        for number, (_, values) in enumerate(fields):
            table[str(number)] = values
        contents += table.tobytes()
    return contents


def three_mf(objects: Sequence[Object], name: str, palette: Pixels | None) -> bytes:
    """Several objects are the components of one. Each face's colour is given in three ways.

    The standard's colour group is for viewers. PrusaSlicer reads only its own painting, and Bambu Studio and OrcaSlicer
    read the same under another name.
    """
    text = [
        f'<model unit="millimeter" xmlns="{_MICROSOFT}/core/2015/02" xmlns:m="{_MICROSOFT}/material/2015/02" '
        'xmlns:slic3rpe="http://schemas.slic3r.org/3mf/2017/06">\n'
    ]
    group, paints = len(objects) + 2, [""]
    if palette is None:
        text.append("<resources>\n")
    else:
        colours = "".join(f'<m:color color="#{bytes(colour).hex().upper()}"/>' for colour in palette.tolist())
        text.append('<metadata name="slic3rpe:MmPaintingVersion">1</metadata>\n')
        text.append(f'<resources>\n<m:colorgroup id="{group}">{colours}</m:colorgroup>\n')
        codes = ["4", "8", *(f"{number:X}C" for number in range(len(palette) - 2))]  # filament 1, 2, and 3 on
        paints = [
            f' pid="{group}" p1="{index}" slic3rpe:mmu_segmentation="{code}" paint_color="{code}"'
            for index, code in enumerate(codes)
        ]
    for number, each in enumerate(objects, 1):
        default = "" if palette is None else f' pid="{group}" pindex="0"'
        filaments = [0] * len(each.mesh.faces) if each.filaments is None else each.filaments.tolist()
        text += [
            f'<object id="{number}" type="model" name="{escape(each.name)}"{default}><mesh><vertices>\n',
            _rows('<vertex x="%.9g" y="%.9g" z="%.9g"/>\n', each.mesh.vertices),
            "</vertices><triangles>\n",
            *(
                f'<triangle v1="{a}" v2="{b}" v3="{c}"{paints[filament]}/>\n'
                for (a, b, c), filament in zip(each.mesh.faces.tolist(), filaments, strict=True)
            ),
            "</triangles></mesh></object>\n",
        ]
    if (whole := len(objects)) > 1:
        components = "".join(f'<component objectid="{number + 1}"/>' for number in range(whole))
        whole += 1
        text.append(f'<object id="{whole}" type="model" name="{escape(name)}"><components>{components}</components>')
        text.append("</object>\n")
    text.append(f'</resources>\n<build><item objectid="{whole}"/></build>\n</model>\n')
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as package:
        for path, contents in (_PACKAGE | {"3D/3dmodel.model": "".join(text)}).items():
            package.writestr(zipfile.ZipInfo(path), _XML + contents, zipfile.ZIP_DEFLATED, 3)  # undated, so repeatable
    return stream.getvalue()


def _rows(pattern: str, table: np.ndarray[Any, Any]) -> str:
    return pattern * len(table) % tuple(table.ravel().tolist())
