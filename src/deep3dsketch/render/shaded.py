"""Lit pictures of meshes, for previews and galleries."""

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from deep3dsketch.geometry.camera import camera_axes, project
from deep3dsketch.geometry.frame import Mesh, face_normals, filling, normalised
from deep3dsketch.render.hard import rasterise
from deep3dsketch.render.lines import traced

_CLAY = np.array([150, 185, 235])
_LIGHT = np.array([-0.4, 0.65, 0.65])


def shaded_picture(mesh: Mesh, view: ArrayLike, size: int) -> Image.Image:
    """The mesh on white, filling the picture."""
    vertices, axes = normalised(mesh.vertices), camera_axes(view)
    points, inverse_depth = project(vertices, axes)
    points, zoom = filling(points, 1.8)
    normals, _ = face_normals(Mesh(vertices @ axes, mesh.faces))
    normals[normals[:, 2] < 0] *= -1
    brightness = 0.3 + 0.2 * normals[:, 2] + 0.55 * (normals @ _LIGHT).clip(0)
    colours = np.vstack([brightness[:, None] * _CLAY, [255, 255, 255]]).clip(0, 255).astype(np.uint8)
    raster = rasterise(points, inverse_depth, mesh.faces, 2 * size)
    picture = colours[raster.face]
    # Seen square-on, a drawer has the shade of its cabinet; only a line shows it.
    columns, rows = traced(raster, zoom)[0].astype(int).T
    picture[rows, columns] //= 2
    return Image.fromarray(picture).reduce(2)
