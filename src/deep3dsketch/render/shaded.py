"""Lit pictures of meshes, for previews and galleries."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from deep3dsketch.arrays import Floats, Pixels
from deep3dsketch.geometry.camera import camera_axes, project
from deep3dsketch.geometry.frame import Mesh, face_normals, filling, normalised
from deep3dsketch.render.hard import rasterise, surface_points
from deep3dsketch.render.lines import traced

_CLAY = np.array([150, 185, 235])
_LIGHT = np.array([-0.4, 0.65, 0.65])

type Colours = Callable[[Floats], Pixels]  # of points (N, 3) on a mesh


def shaded_picture(mesh: Mesh, view: ArrayLike, size: int, colours_at: Colours | None = None) -> Image.Image:
    """The mesh on white, filling the picture. Without colours it is clay."""
    vertices, axes = normalised(mesh.vertices), camera_axes(view)
    points, inverse_depth = project(vertices, axes)
    points, zoom = filling(points, 1.8)
    normals, _ = face_normals(Mesh(vertices @ axes, mesh.faces))
    normals[normals[:, 2] < 0] *= -1
    brightness = 0.3 + 0.2 * normals[:, 2] + 0.55 * (normals @ _LIGHT).clip(0)
    colours = np.vstack([brightness[:, None] * _CLAY, [255, 255, 255]]).clip(0, 255).astype(np.uint8)
    raster = rasterise(points, inverse_depth, mesh.faces, 2 * size)
    picture = colours[raster.face]
    if colours_at:
        seen = raster.face >= 0
        # A softer light leaves the colours known, and some shine shows the form of what is black.
        light = brightness[raster.face[seen], None].clip(max=1)
        albedo = colours_at(surface_points(mesh, points, inverse_depth, raster.face))
        picture[seen] = albedo * (0.3 + 0.58 * light) + 26 * light**2
    # Seen square-on, a drawer has the shade of its cabinet; only a line shows it.
    columns, rows = traced(raster, zoom)[0].astype(int).T
    picture[rows, columns] -= picture[rows, columns] // (4 if colours_at else 2)
    return Image.fromarray(picture).reduce(2)
