"""One training step of Deep3DSketch, or of a system that it is compared with: from a batch to its loss terms."""

import math
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from deep3dsketch.data.batches import Batch
from deep3dsketch.data.examples import SKETCHES_A_SHAPE
from deep3dsketch.geometry.camera import DISTANCE, camera_axes, project_from, random_views
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.template import template_sphere
from deep3dsketch.networks.critics import DomainCritic, FlatShapeCritic, ReversingCritic, ShapeCritic
from deep3dsketch.networks.paper import PaperNetwork
from deep3dsketch.render.autograd import soft_silhouette
from deep3dsketch.training import losses
from deep3dsketch.training.presets import Preset
from deep3dsketch.training.step import Outcome, Terms, mixed_precision, sent

_FULLNESS_LEFT = 0.15  # at the end of a run; dents form early, and later the term only fattens thin parts


class Stage(NamedTuple):
    sigma: float
    level: int  # of the convolutional critic


def _shape_critic(preset: Preset) -> nn.Module:
    if preset.shape_critic == "convolutional":
        return ShapeCritic(preset.critic_views, preset.critic_sizes, preset.critic_width)
    if preset.shape_critic == "flat":
        return FlatShapeCritic(preset.critic_views, preset.flat_critic_size or preset.stages[0][1])
    return ReversingCritic(template_sphere().vertices.size) if preset.shape_critic == "vertices" else nn.Identity()


class PaperMethod(nn.Module):
    """The generator with its critics."""

    def __init__(self, network: PaperNetwork, preset: Preset) -> None:
        super().__init__()
        self.network, self.preset = network, preset
        self.shape_critic = _shape_critic(preset)
        channels = 8 * network.architecture.encoder_width
        whole_map = channels * network.architecture.map_cells
        self.domain_critic = ReversingCritic(whole_map) if network.trunk else DomainCritic(channels)
        self.category_loss = losses.CategoryLoss([name in preset.kept for name in network.categories])
        self.smoothness = losses.Smoothness(template_sphere())

    def forward(self, batch: Batch, progress: float, rng: np.random.Generator) -> Outcome:
        arrays, stage = self.inputs(batch, progress, rng)
        device = self.network.template.logits.device
        return self.outcome({name: sent(array, device) for name, array in arrays.items()}, stage)

    def inputs(self, batch: Batch, progress: float, rng: np.random.Generator) -> tuple[dict[str, NDArray[Any]], Stage]:
        """All that changes from step to step, so that `outcome` can be replayed."""
        preset, sketches = self.preset, len(batch.views) * SKETCHES_A_SHAPE
        false_views = random_views(rng, math.ceil(sketches * preset.random_view_share))
        level = math.ceil(growth := preset.growth(progress))
        arrays = {
            **({"features": batch.targets["features"]} if "features" in batch.targets else {"ink": batch.ink}),
            **{name: batch.targets[name] for name in ("silhouettes", "distances")},
            "categories": batch.categories,
            "views": np.concatenate([*batch.views[:, :SKETCHES_A_SHAPE], false_views]),
            "on_its_own": rng.random((sketches, 1)) < preset.predicted_view_share,
            "axes": camera_axes(batch.views.repeat(SKETCHES_A_SHAPE, axis=0)),
            # Each false view, and then the poses from which the critic sees both meshes.
            "false_axes": camera_axes(
                np.hstack([false_views[:, None], random_views(rng, len(false_views), preset.critic_views)])
            ),
            "schedule": np.array([_FULLNESS_LEFT**progress, growth - level + 1], np.float32),
        }
        return arrays, Stage(preset.stage(progress)[1], level if preset.shape_critic == "convolutional" else 0)

    def outcome(self, inputs: dict[str, Tensor], stage: Stage) -> Outcome:
        network, preset = self.network, self.preset
        silhouettes, distances, categories = inputs["silhouettes"], inputs["distances"], inputs["categories"]
        sketches, repeated, (fullness, fade) = len(inputs["axes"]), len(inputs["false_axes"]), inputs["schedule"]
        true_views, false_views = inputs["views"].split([sketches, repeated])
        mixed = mixed_precision(silhouettes.device, preset.half_precision)

        with mixed:
            reading = network.read_features(inputs["features"]) if "features" in inputs else network.read(inputs["ink"])
        view_terms, predicted_views = self._view_terms(reading.view_code[:sketches], true_views)
        given = torch.cat([torch.where(inputs["on_its_own"], predicted_views, true_views), false_views])
        codes, kinds = (torch.cat([each[:sketches], each[:repeated]]) for each in (reading.shape_code, categories))
        with mixed:
            both = network.build(codes, kinds, given)
        meshes, false_meshes = both.split([sketches, repeated])

        render = partial(self._render, size=silhouettes.shape[-1], sigma=stage.sigma)
        match = partial(losses.multi_scale_iou_loss, coarsest=preset.stages[0][1])
        wanted, away = (part.repeat_interleave(SKETCHES_A_SHAPE, dim=0) for part in (silhouettes, distances))
        points = _projected(meshes, inputs["axes"], away)
        terms = {"silhouette": match(render(points), wanted), **view_terms}
        terms["reach"] = losses.reach_loss(points, wanted)
        terms["fullness"] = fullness * losses.fullness_loss(meshes, self.smoothness.faces.T)
        for name, each in zip(("laplacian", "flatten"), self.smoothness(both), strict=True):
            terms[name] = each[:sketches].mean() + each[sketches:].sum() / max(repeated, 1)
        terms["category"] = self.category_loss(reading.category_logits, categories)
        if repeated:
            axes, poses = inputs["false_axes"].split([1, preset.critic_views], dim=1)
            drawn, away = (p[:, :SKETCHES_A_SHAPE].flatten(0, 1)[:repeated, None] for p in (silhouettes, distances))
            terms["random_view"] = match(render(_projected(false_meshes, axes, away)), drawn)
            terms |= self._shape_critic_terms(meshes[:repeated], false_meshes, poses, stage.level, fade)
        if len(categories) > sketches:
            terms["domain"] = losses.two_kinds_loss(self.domain_critic(reading.features), sketches)
        return Outcome(terms, lambda sketch: Mesh(meshes[sketch].numpy(force=True), template_sphere().faces))

    def _view_terms(self, codes: Tensor, true_views: Tensor) -> tuple[Terms, Tensor]:
        network = self.network
        truth, predicted = network.view_coding.encode(true_views), network.code_to_view(codes)
        terms = {
            "view": functional.mse_loss(predicted, truth),
            "view_round_trip": functional.mse_loss(network.code_to_view(network.view_to_code(truth)), truth),
            # The published weight is for codes of length 1.
            "view_code": functional.mse_loss(network.view_to_code(predicted), codes) / codes.shape[1],
        }
        return terms, network.view_coding.decode(predicted.detach())

    def _shape_critic_terms(self, real: Tensor, fake: Tensor, poses: Tensor, level: int, fade: Tensor) -> Terms:
        preset = self.preset
        if preset.shape_critic == "none":
            return {}
        if preset.shape_critic == "vertices":
            # The sum of the two kinds' losses, and the reversed gradient reaches both meshes.
            return {"vertex_critic": 2 * losses.two_kinds_loss(self.shape_critic(torch.cat([fake, real])), len(fake))}
        # Random pose sampling: both meshes are seen from the same N new views.
        needed = preset.critic_sizes[level] if preset.shape_critic == "convolutional" else 0
        size, sigma = next((size, sigma) for _, size, sigma in preset.stages if size >= needed)
        away = real.new_full(poses.shape[:2], DISTANCE)
        real, fake = (self._render(_projected(meshes, poses, away), size, sigma) for meshes in (real.detach(), fake))
        logistic, r1 = losses.critic_losses(partial(self.shape_critic, level=level, fade=fade), real, fake)
        adversary = losses.adversary_loss(self.shape_critic, fake, level, fade)
        return {"shape_critic": logistic, "r1": r1, "shape_adversary": adversary}

    def _render(self, points: Tensor, size: int, sigma: float) -> Tensor:
        pictures = soft_silhouette(points.flatten(0, 1), self.smoothness.faces.T, size=size, sigma=sigma)
        return pictures.view(*points.shape[:2], size, size)


def _projected(vertices: Tensor, axes: Tensor, distances: Tensor) -> Tensor:
    """(B, V, 3) seen along (B, K, 3, 3) axes from (B, K) distances, as (B, K, V, 2)."""
    points: Tensor = project_from(vertices[:, None], axes, distances[..., None])
    return points
