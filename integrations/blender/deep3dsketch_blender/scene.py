"""Bringing a model into the scene."""

import tempfile
from pathlib import Path

import bpy
import numpy as np
from mathutils import Matrix

from .client import Model
from .page import Page


def add(context: bpy.types.Context, model: Model, page: Page | None) -> bpy.types.Object:
    """Over the strokes of `page`; without one, at the 3D cursor and at its real size. Parts share one parent."""
    if context.mode != "OBJECT":
        bpy.ops.object.mode_set(mode="OBJECT")
    before = set(bpy.data.objects)
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "model.glb")).write_bytes(model.glb)
        bpy.ops.import_scene.gltf(filepath=str(path), merge_vertices=True, import_scene_as_collection=False)
    added = set(bpy.data.objects) - before
    root, *others = (each for each in added if not each.parent)
    if others:
        parts, root = [root, *others], bpy.data.objects.new(model.name, None)
        context.collection.objects.link(root)
        for part in parts:
            part.parent = root
    root.name = model.name
    root.rotation_mode = "XYZ"
    if page:
        vertices = np.array([vertex.co for each in added if each.type == "MESH" for vertex in each.data.vertices])
        root.matrix_world = Matrix(page.placement(vertices, model.elevation, model.azimuth).tolist())
    else:
        root.location = context.scene.cursor.location
    root.select_set(True)
    context.view_layer.objects.active = root
    return root
