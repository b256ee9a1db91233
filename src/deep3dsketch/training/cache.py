"""Sketches that are drawn and encoded once, for runs whose encoder is frozen."""

import math
from dataclasses import replace

import numpy as np
import torch

from deep3dsketch.data.batches import Batch, Batches
from deep3dsketch.data.dataset import Dataset
from deep3dsketch.data.examples import SKETCHES_A_SHAPE
from deep3dsketch.training.presets import Preset
from deep3dsketch.training.run import Run

_LEVELS = np.float32(255)
_AT_ONCE = 16


class FeatureCache:
    """It depends on neither the seed nor the critics, so runs with the same data and encoder can share one."""

    def __init__(self, run: Run, data: Dataset) -> None:
        preset, encoder = run.record.preset, run.method.network.encoder
        sampling = replace(preset.sampling, shapes=_AT_ONCE, drawings=_AT_ONCE // 2)
        batches = Batches(data, run.record.categories, sampling, preset.architecture.input_size, 0)
        sketched, drawn, device = [], [], encoder.conv1.weight.device
        for number in range(math.ceil(preset.cached_shapes / _AT_ONCE)):
            batch = batches.make(number, preset.stages[-1][1])
            with torch.no_grad():
                features = encoder.eval().stages(torch.from_numpy(batch.ink).to(device))[-1].half().numpy(force=True)
            pictures = (batch.ink * _LEVELS).astype(np.uint8), features, batch.categories
            count = len(batch.views) * SKETCHES_A_SHAPE
            silhouettes = batch.targets["silhouettes"].astype(np.float16)
            by_shape = (part[:count].reshape(-1, SKETCHES_A_SHAPE, *part.shape[1:]) for part in pictures)
            sketched.append([*by_shape, batch.views, silhouettes, batch.targets["distances"]])
            drawn.append([part[count:].copy() for part in pictures])
        self._sketched = [np.concatenate(parts) for parts in zip(*sketched, strict=True)]
        self._drawn = [np.concatenate(parts) for parts in zip(*drawn, strict=True)]

    def batch(self, number: int, preset: Preset) -> Batch:
        """Presets with one seed get the same shapes, whether or not they take drawings too."""
        rng, sampling = np.random.default_rng([preset.seed, number]), preset.sampling
        shapes = rng.integers(len(self._sketched[0]), size=sampling.shapes)
        drawings = rng.integers(max(len(self._drawn[0]), 1), size=sampling.drawings if len(self._drawn[0]) else 0)
        *pictures, views, silhouettes, distances = (part[shapes] for part in self._sketched)
        ink, features, categories = (
            np.concatenate([*by_shape, drawn[drawings]]) for by_shape, drawn in zip(pictures, self._drawn, strict=True)
        )
        targets = {"features": features, "silhouettes": silhouettes, "distances": distances}
        return Batch(ink / _LEVELS, categories, views, targets)
