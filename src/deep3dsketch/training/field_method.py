"""One training step of the default network: from a batch to its loss terms."""

import math

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from deep3dsketch.categories import OTHER
from deep3dsketch.data.batches import Batch, Sampling
from deep3dsketch.data.examples import SKETCHES_A_SHAPE
from deep3dsketch.geometry.camera import BIN_AZIMUTHS, camera_axes
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.surface import lattice, level_surface
from deep3dsketch.networks.critics import DomainCritic
from deep3dsketch.networks.field import THINNEST, FieldNetwork, Guess
from deep3dsketch.networks.teacher import Teacher
from deep3dsketch.training import losses
from deep3dsketch.training.presets import Preset
from deep3dsketch.training.step import Outcome, Terms, mixed_precision, on_device, sent
from deep3dsketch.training.teaching import labelled_loss, log_prior, spliced, taught

_VIEW_NOISE = 3.0  # degrees; in use the view is a guess
_AZIMUTH_BLUR = 5.0


class FieldMethod(nn.Module):
    is_option: Tensor
    bin_azimuths: Tensor
    other_prior: Tensor

    def __init__(self, network: FieldNetwork, preset: Preset) -> None:
        super().__init__()
        self.network, self.preset = network, preset
        self.domain_critic = DomainCritic(8 * network.architecture.encoder_width)
        self.category_loss = losses.CategoryLoss([name in preset.kept for name in network.categories])
        options = torch.tensor(["=" in column for column in network.architecture.knobs])
        self.register_buffer("is_option", options, persistent=False)
        self.register_buffer("bin_azimuths", torch.tensor(BIN_AZIMUTHS, dtype=torch.float32), persistent=False)
        # So that the weights' odds of `other` do not depend on how much of it they were shown.
        shown = math.log(preset.sampling.other_drawings / Sampling.other_drawings)
        prior = torch.tensor([shown * (name == OTHER) for name in network.categories])
        self.register_buffer("other_prior", prior, persistent=False)
        self._with_shapes = [index for index, name in enumerate(network.categories) if name != OTHER]
        kinds = len(network.architecture.kinds)
        self.teacher = Teacher(kinds + len(network.categories)) if kinds and preset.teacher_share else None

    def forward(self, batch: Batch, progress: float, rng: np.random.Generator) -> Outcome:
        network, device = self.network, self.is_option.device
        ink, categories, _, targets = on_device(batch, device)
        points, inside, placements = (targets[name].flatten(0, 1) for name in ("points", "inside", "placements"))
        extents, knobs = (targets[name].repeat_interleave(SKETCHES_A_SHAPE, dim=0) for name in ("extents", "knobs"))
        views, count = batch.views[:, :SKETCHES_A_SHAPE].reshape(-1, 2), len(points)
        first_drawing, labelled = count + self.preset.sampling.things, len(ink)
        shaken = views + rng.normal(0, _VIEW_NOISE, views.shape)
        axes = sent(camera_axes(shaken), device)
        mixed = mixed_precision(device, self.preset.half_precision)
        if self.teacher:
            ink = torch.cat([ink, spliced(ink[(first_drawing + labelled) // 2 :], rng)])

        with mixed:
            encoding = network.read(ink)
        code, local = encoding.code[:count].float(), encoding.local[:count]
        guess = network.guess(code, categories[:count], sent(shaken, device))
        # Part of the way to its own guess, so that the field learns how far to trust the alignment.
        placement = torch.lerp(placements, guess.placement.detach(), 0.4 * progress)
        with mixed:
            logits = network.occupancy(local, guess.code, points, axes, placement)

        category_logits = encoding.category_logits.float() + self.other_prior
        terms = {
            "occupancy": functional.binary_cross_entropy_with_logits(logits, inside),
            "category": self.category_loss(category_logits[:labelled], categories),
            "frame": functional.l1_loss(guess.placement, placements)
            + functional.l1_loss((guess.extents + 0.03).log(), (extents + 0.03).log()),
            **self._view_terms(code, categories[:count], sent(views, device)),
            **self._knob_terms(guess, knobs),
        }
        with mixed:
            if network.architecture.relief and "reliefs" in targets:
                rows = sent(np.r_[:count:SKETCHES_A_SHAPE, count:first_drawing], device)
                terms |= _relief_terms(network.relief(encoding.local[rows], encoding.code[rows]), targets["reliefs"])
            if "kinds" in targets:
                kinds = network.kind_head(encoding.summary[count:]).float() + log_prior(targets["kind_shares"])
                terms["kind"] = labelled_loss(kinds[: labelled - count], targets["kinds"])
            if self.teacher and "kinds" in targets:
                things = first_drawing - count
                answers = kinds[things:], category_logits[first_drawing:]
                labels = targets["kinds"][things:], categories[first_drawing:]
                terms |= taught(
                    self.teacher, ink[first_drawing:], answers, labels, progress / self.preset.teacher_share
                )
        # People's drawings of the categories that have shapes.
        known = np.flatnonzero(np.isin(batch.categories[first_drawing:], self._with_shapes))
        if len(known):
            rows = sent(known, device)
            terms["named_options"] = self._named_options(
                encoding.code[first_drawing + rows].float(),
                categories[first_drawing + rows],
                targets["named_options"][rows],
            )
            features = torch.cat([encoding.features[:count], encoding.features[first_drawing + rows]])
            terms["domain"] = losses.two_kinds_loss(self.domain_critic(features), count)

        @torch.no_grad()
        def mesh_of(sketch: int) -> Mesh:
            grid, one = lattice((40, 40, 40)) / 2, slice(sketch, sketch + 1)
            field = network.occupancy(
                local[one], guess.code[one], ink.new_tensor(grid.reshape(1, -1, 3)), axes[one], placement[one]
            )
            return level_surface(field.numpy(force=True).reshape(grid.shape[:3]), np.full(3, 0.5))

        return Outcome(terms, mesh_of)

    def _view_terms(self, code: Tensor, categories: Tensor, views: Tensor) -> Terms:
        elevation, logits = self.network.views(code, categories)
        apart = (views[:, 1:] - self.bin_azimuths + 180) % 360 - 180
        return {
            "azimuth": functional.cross_entropy(logits, (-0.5 * (apart / _AZIMUTH_BLUR).square()).softmax(dim=1)),
            "elevation": functional.l1_loss(elevation, views[:, 0]),
        }

    def _named_options(self, code: Tensor, categories: Tensor, truth: Tensor) -> Tensor:
        """People's drawings have no known view, so the network's own stands in."""
        with torch.no_grad():
            elevation, logits = self.network.views(code, categories)
            views = torch.stack([elevation, self.bin_azimuths[logits.argmax(dim=1)]], dim=1)
        return self._knob_terms(self.network.guess(code, categories, views), truth)["options"]

    def _knob_terms(self, guess: Guess, truth: Tensor) -> Terms:
        known, truth = ~truth.isnan(), truth.nan_to_num()
        options = functional.binary_cross_entropy_with_logits(guess.knobs, truth, reduction="none")
        # A Laplace likelihood: numbers that the drawing cannot show get a wide spread, and stop mattering.
        numbers = (0.5 + 0.25 * guess.knobs - truth).abs() / guess.knob_spreads + (4 * guess.knob_spreads).log()
        return {
            "options": (options * (known & self.is_option)).sum() / len(truth),
            "numbers": (numbers * (known & ~self.is_option)).sum() / len(truth),
        }


def _relief_terms(predicted: Tensor, truth: Tensor) -> Terms:
    surface, thickness, middle = truth.unbind(dim=1)
    # Each sketch counts alike, however little of the picture its shape covers.
    weights = surface / (surface.sum(dim=(1, 2), keepdim=True).clamp(min=1) * len(truth))
    return {
        "surface": functional.binary_cross_entropy_with_logits(predicted[:, 0], surface),
        "thickness": (weights * (predicted[:, 1] - (thickness + THINNEST).log()).abs()).sum(),
        "middle": (weights * (predicted[:, 2] - middle).abs()).sum(),
    }
