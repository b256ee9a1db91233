"""The template builder: the paper's bent sphere, or a baseline's voxels, straight from the network."""

import numpy as np

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.assembly import Assembly
from deep3dsketch.assembly.part import Part
from deep3dsketch.geometry.camera import Camera, View
from deep3dsketch.geometry.frame import Mesh, wound_outward
from deep3dsketch.geometry.template import template_sphere
from deep3dsketch.geometry.voxel_meshing import voxel_solid
from deep3dsketch.geometry.voxels import unpacked
from deep3dsketch.sketch.framing import FILL, framed
from deep3dsketch.weights.model import Model


def template_assembly(
    model: Model, ink: Floats, category: str | None, view: View | None
) -> tuple[Assembly, dict[str, float]]:
    """And each category's probability. The category and the view are predicted unless given."""
    names = model.description.categories
    outputs = model.run(
        framed(ink, model.description.input_size)[None],
        np.array(names.index(category) if category else -1, dtype=np.int64),
        np.array(view or (np.nan, np.nan), dtype=np.float32),
    )
    if "cells" in outputs:
        mesh = voxel_solid(unpacked(outputs["cells"].astype(np.uint8)))
    else:
        mesh = wound_outward(Mesh(outputs["vertices"], template_sphere().faces))
    camera = Camera(view or View(*(round(angle, 1) for angle in outputs["used_view"].tolist())))
    assembly = Assembly((Part("body", mesh),), (camera.framing(mesh.vertices, FILL),), tolerance=None)
    return assembly, dict(zip(names, outputs["probabilities"].tolist(), strict=True))
