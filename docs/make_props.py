"""Makes the games guide's pictures from the files that its command writes: python docs/make_props.py"""

import io
from pathlib import Path

import numpy as np
import trimesh
from PIL import Image

from deep3dsketch import generate
from deep3dsketch.geometry.closest import FaceTree
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.render.panels import stacked
from deep3dsketch.render.shaded import shaded_picture
from deep3dsketch.sketch.decode import decode

DOCS = Path(__file__).parent
SIDE = 150


def opened(glb):
    """The mesh, its texture, and the colours of points on it as a game would look them up."""
    (model,) = trimesh.load_scene(io.BytesIO(glb), file_type="glb").geometry.values()
    mesh, texture = Mesh(np.asarray(model.vertices), np.asarray(model.faces)), model.visual.material.baseColorTexture

    def colours(points):
        faces = mesh.faces[FaceTree(mesh).closest(points)]
        weights = np.nan_to_num(trimesh.triangles.points_to_barycentric(mesh.vertices[faces], points))
        return trimesh.visual.uv_to_color((model.visual.uv[faces] * weights[..., None]).sum(axis=1), texture)[:, :3]

    return mesh, texture, colours


def on_white(path):
    drawing = decode(path).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", drawing.size, "white"), drawing).resize((SIDE, SIDE))


columns = []
for path in sorted(DOCS.glob("props/*.svg")):
    result = generate(path, max_faces=500)
    mesh, texture, colours = opened(result.to_bytes())
    print(path.stem, result.kind, len(mesh.faces), f"{result.mesh.extents.max():.2f} m")
    views = [(15, result.view.azimuth + turn) for turn in (25, 140)]
    pictures = [shaded_picture(mesh, view, SIDE, colours) for view in views]
    columns.append(stacked([on_white(path), *pictures, texture.resize((SIDE - 10, SIDE - 10))], columns=1))
stacked(columns, columns=len(columns)).save(DOCS / "props.png", optimize=True)
