"""The field term: how far a mesh is from the surface of the network's occupancy field."""

import math

import numpy as np
from scipy import ndimage

from deep3dsketch.arrays import Ints
from deep3dsketch.fitting.config import FieldConfig
from deep3dsketch.fitting.correspondences import Correspondences, joined, subsample
from deep3dsketch.geometry.frame import Mesh, face_normals
from deep3dsketch.geometry.nearest import nearest
from deep3dsketch.weights.predictor import Prediction


class FieldTerm:
    def __init__(self, prediction: Prediction, config: FieldConfig) -> None:
        self._config, self._logits, self._half_sides = config, prediction.logits, prediction.half_sides
        vertices, faces = prediction.surface
        some = faces[subsample(len(faces), 4 * config.field_samples)]
        self._normals, _ = face_normals(Mesh(vertices, some))
        self._points = vertices[some].mean(axis=1) - config.margin * self._normals
        self._barycentric = np.random.default_rng(0).dirichlet(np.ones(3), 2 * config.mesh_samples)

    def match(self, mesh: Mesh) -> Correspondences:
        """What sticks out of the field is drawn in, and what the field has beyond the mesh draws it out.

        Nothing pulls on faces that are buried where parts overlap.
        """
        config, barycentric = self._config, self._barycentric
        normals, areas = face_normals(mesh)
        totals, count = areas.cumsum(), len(barycentric)
        face = totals.searchsorted((np.arange(count) + 0.5) * (totals[-1] / count))
        corners, normals = mesh.faces[face], normals[face]
        points = (barycentric[:, None] @ mesh.vertices.take(corners, axis=0))[:, 0]

        some = slice(None, None, 2)
        cells = (points[some] / self._half_sides + 1) / 2 * (np.array(self._logits.shape) - 1)
        outside = ndimage.map_coordinates(self._logits, cells.T, order=1, cval=-9) < config.empty
        near: Ints = np.zeros(len(outside), dtype=np.intp)
        near[outside] = nearest(points[some][outside], self._points)[1]
        residual = np.where(outside, np.vecdot(points[some] - self._points[near], self._normals[near]).clip(0), 0)
        weight = np.full(len(near), 1 / len(near))
        inward = Correspondences(corners[some], barycentric[some], self._normals[near], residual, residual, weight)

        wanted, facing = self._points[: config.field_samples], self._normals[: config.field_samples]
        _, near = nearest(
            np.hstack([wanted, config.direction * facing]), np.hstack([points, config.direction * normals])
        )
        away = points[near] - wanted
        residual = np.vecdot(away, normals[near])
        distance = np.maximum(np.abs(residual), np.linalg.norm(away, axis=1) - math.sqrt(2 * totals[-1] / count))
        weight = np.full(len(near), 1 / len(near))
        outward = Correspondences(corners[near], barycentric[near], normals[near], residual, distance, weight)
        return joined(inward, outward).in_scale(config.robust_scale)
