"""Floors under what the shipped weights make, so that a stage which stops working is noticed."""

from dataclasses import replace
from itertools import chain

import numpy as np
import pytest
import trimesh
from helpers import EXAMPLES, thin_share
from pages import drawn, saved
from PIL import Image, ImageOps

from deep3dsketch import generate
from deep3dsketch.builders.design import design_assembly
from deep3dsketch.builders.field import field_assembly
from deep3dsketch.data.pen import unsteady
from deep3dsketch.designs import DESIGNS, as_shape
from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.evaluation.measures import f_score, outer_points, voxels
from deep3dsketch.evaluation.scoring import as_drawing
from deep3dsketch.fitting.config import DEFAULT_CONFIG
from deep3dsketch.fitting.pose import Pose
from deep3dsketch.fitting.shape import ShapeModel
from deep3dsketch.geometry.camera import FRONT, Camera
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.solids import one_solid
from deep3dsketch.geometry.surface import lattice
from deep3dsketch.geometry.voxels import iou
from deep3dsketch.inference.pipeline import Generator
from deep3dsketch.render.lines import line_points
from deep3dsketch.weights.predictor import Hypothesis, Prediction


def mesh_of(result):
    return Mesh(result.mesh.vertices, result.mesh.faces)


@pytest.fixture(scope="module")
def cases():
    """A random shape of each design, and its drawing by an unsteady hand."""
    found = []
    for seed, (category, design) in enumerate(DESIGNS.items()):
        shape = as_shape(design(Knobs(rng := np.random.default_rng(seed))))
        ink = unsteady(line_points(shape, np.array([20, (40, -50)[seed % 2]])), 0.6, rng)
        found.append((category, voxels(shape), as_drawing(ink)))
    return found


def accuracy(cases, **options):
    """How many are recognised, and the mean voxel IoU."""
    generator = Generator(**options)
    results = [(category, cells, generator(drawing)) for category, cells, drawing in cases]
    recognised = sum(result.category == category for category, _, result in results)
    return recognised, np.mean([iou(cells, voxels(mesh_of(result))) for _, cells, result in results])


def test_the_default_weights_accuracy_and_what_the_fit_adds(cases):
    (recognised, fitted), (_, guessed) = accuracy(cases), accuracy(cases, draft=True)
    assert recognised >= 12 and fitted > 0.78 and fitted > guessed + 0.03


def test_the_papers_weights_accuracy(cases):
    recognised, overlap = accuracy(cases, weights="paper")
    assert recognised >= 11 and overlap > 0.6


def test_a_slight_change_to_the_picture_gives_the_same_model():
    picture = drawn()
    tilted = picture.rotate(1, Image.Resampling.BICUBIC, expand=True, fillcolor="white")
    plain, *changed = (
        outer_points(mesh_of(generate(sketch)))
        for sketch in (picture, saved(picture, "JPEG"), ImageOps.scale(picture, 2), tilted)
    )
    assert min(f_score(plain, points) for points in changed) > 0.85


@pytest.mark.parametrize("category", ["airplane", "rifle"])
def test_a_design_with_thin_parts_is_made_thick_enough_to_print(category):
    model, unstretched = ShapeModel(category, {}, 0.02), Pose(np.zeros(3), np.zeros(3), np.zeros((1, 8)))
    assert thin_share(one_solid(list(chain(*model.build().parts.values()))), 0.01) > 0.01
    assert thin_share(design_assembly(model, unstretched, {}, {}).solid, 0.01) < 0.001


def test_a_design_that_cannot_explain_the_drawing_is_given_up_unless_it_is_asked_for(monkeypatch):
    assert generate(EXAMPLES / "chair.svg").finish == "clean"
    strict = replace(DEFAULT_CONFIG, search=replace(DEFAULT_CONFIG.search, worst_misfit=0.1))
    monkeypatch.setattr("deep3dsketch.inference.reconstruct.DEFAULT_CONFIG", strict)
    traced = generate(EXAMPLES / "chair.svg")
    assert traced.finish == "freeform" and "form" in traced.knobs
    assert generate(EXAMPLES / "chair.svg", finish="clean").finish == "clean"


def surface_of(logits):
    prediction = Prediction(Hypothesis("cabinet", FRONT, 1), Camera(FRONT), np.ones(3), {}, logits, np.full(3, 0.5))
    return field_assembly(prediction).solid


def test_a_field_that_is_unsure_of_a_thin_plate_makes_it_thick_enough_to_print():
    logits = np.full((33, 65, 33), -4.0)
    logits[2:-2, 32, 2:-2] = 2
    assert thin_share(surface_of(logits), 0.01) < 0.1


def test_a_lumpy_field_gives_flat_sides():
    block = 20 * (0.6 - np.abs(lattice((33, 33, 33))).max(axis=-1))
    mesh = trimesh.Trimesh(*surface_of(block + np.random.default_rng(0).normal(0, 0.7, block.shape)))
    square_on = np.abs(mesh.face_normals).max(axis=1) > np.cos(np.radians(3))
    assert mesh.area_faces[square_on].sum() > 0.54 * mesh.area
