"""One training step of Deep3DSketch, or of a system that it is compared with: from a batch to its loss terms."""

import math
from functools import partial

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from deep3dsketch.arrays import Floats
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
from deep3dsketch.training.step import Outcome, Terms, mixed_precision, on_device

_FULLNESS_LEFT = 0.15  # at the end of a run; dents form early, and later the term only fattens thin parts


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
        network, preset, device = self.network, self.preset, self.network.template.logits.device
        ink, categories, views, targets = on_device(batch, device)
        silhouettes, distances = targets["silhouettes"], targets["distances"]
        sketches = len(views) * SKETCHES_A_SHAPE
        repeated = math.ceil(sketches * preset.random_view_share)
        true_views = views[:, :SKETCHES_A_SHAPE].flatten(0, 1)
        false_views = random_views(rng, repeated)
        mixed = mixed_precision(device, preset.half_precision)

        with mixed:
            reading = network.read_features(targets["features"]) if "features" in targets else network.read(ink)
        view_terms, predicted_views = self._view_terms(reading.view_code[:sketches], true_views)
        on_its_own = torch.from_numpy(rng.random((sketches, 1)) < preset.predicted_view_share).to(device)
        given = torch.cat([torch.where(on_its_own, predicted_views, true_views), views.new_tensor(false_views)])
        rows = torch.arange(sketches + repeated, device=device) % sketches
        with mixed:
            both = network.build(reading.shape_code[rows], categories[rows], given)
        meshes, false_meshes = both.split([sketches, repeated])

        size, sigma = silhouettes.shape[-1], preset.stage(progress)[1]
        match = partial(losses.multi_scale_iou_loss, coarsest=preset.stages[0][1])
        wanted, away = (part.repeat_interleave(SKETCHES_A_SHAPE, dim=0) for part in (silhouettes, distances))
        points = _projected(meshes, batch.views.repeat(SKETCHES_A_SHAPE, axis=0), away)
        terms = {"silhouette": match(self._render(points, size, sigma), wanted), **view_terms}
        terms["reach"] = losses.reach_loss(points, wanted)
        terms["fullness"] = _FULLNESS_LEFT**progress * losses.fullness_loss(meshes, self.smoothness.faces.T)
        for name, each in zip(("laplacian", "flatten"), self.smoothness(both), strict=True):
            terms[name] = each[:sketches].mean() + each[sketches:].sum() / max(repeated, 1)
        terms["category"] = self.category_loss(reading.category_logits, categories)
        if repeated:
            drawn, away = (p[:, :SKETCHES_A_SHAPE].flatten(0, 1)[:repeated, None] for p in (silhouettes, distances))
            false_points = _projected(false_meshes, false_views[:, None], away)
            terms["random_view"] = match(self._render(false_points, size, sigma), drawn)
            terms |= self._shape_critic_terms(meshes[:repeated], false_meshes, progress, rng)
        if len(ink) > sketches:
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

    def _shape_critic_terms(self, real: Tensor, fake: Tensor, progress: float, rng: np.random.Generator) -> Terms:
        preset = self.preset
        if preset.shape_critic == "none":
            return {}
        if preset.shape_critic == "vertices":
            # The sum of the two kinds' losses, and the reversed gradient reaches both meshes.
            return {"vertex_critic": 2 * losses.two_kinds_loss(self.shape_critic(torch.cat([fake, real])), len(fake))}
        # Random pose sampling: both meshes are seen from the same N new views.
        growth, poses = preset.growth(progress), random_views(rng, len(real), preset.critic_views)
        needed = preset.critic_sizes[math.ceil(growth)] if preset.shape_critic == "convolutional" else 0
        size, sigma = next((size, sigma) for _, size, sigma in preset.stages if size >= needed)
        away = real.new_full(poses.shape[:2], DISTANCE)
        real, fake = (self._render(_projected(meshes, poses, away), size, sigma) for meshes in (real.detach(), fake))
        logistic, r1 = losses.critic_losses(partial(self.shape_critic, growth=growth), real, fake)
        adversary = losses.adversary_loss(self.shape_critic, fake, growth)
        return {"shape_critic": logistic, "r1": r1, "shape_adversary": adversary}

    def _render(self, points: Tensor, size: int, sigma: float) -> Tensor:
        pictures = soft_silhouette(points.flatten(0, 1), self.smoothness.faces.T, size=size, sigma=sigma)
        return pictures.view(*points.shape[:2], size, size)


def _projected(vertices: Tensor, views: Floats, distances: Tensor) -> Tensor:
    """(B, V, 3) seen from (B, K, 2) views at (B, K) distances, as (B, K, V, 2)."""
    points: Tensor = project_from(vertices[:, None], vertices.new_tensor(camera_axes(views)), distances[..., None])
    return points
