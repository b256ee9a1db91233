"""One step of the retrieval baseline, which learns by remembering and has no gradient."""

import numpy as np
import torch
from torch import nn

from deep3dsketch.data.batches import Batch
from deep3dsketch.data.examples import SKETCHES_A_SHAPE
from deep3dsketch.geometry.voxel_meshing import voxel_solid
from deep3dsketch.geometry.voxels import unpacked
from deep3dsketch.networks.retrieval import RetrievalNetwork
from deep3dsketch.training.step import Outcome, on_device


class RetrievalMethod(nn.Module):
    def __init__(self, network: RetrievalNetwork) -> None:
        super().__init__()
        self.network = network.requires_grad_(False).eval()

    def forward(self, batch: Batch, progress: float, rng: np.random.Generator) -> Outcome:
        network = self.network
        ink, categories, views, targets = on_device(batch, network.keys.device)
        keys = network.read(ink)
        likeness, nearest = (keys @ network.keys.T).max(dim=1)
        owners, cells = (targets[name].repeat_interleave(SKETCHES_A_SHAPE, dim=0) for name in ("owners", "cells"))
        network.remember(keys, views[:, :SKETCHES_A_SHAPE].flatten(0, 1), owners, categories, cells)
        found = network.solids[network.owners[nearest]].numpy(force=True)
        return Outcome({"novelty": torch.mean(1 - likeness)}, lambda sketch: voxel_solid(unpacked(found[sketch])))
