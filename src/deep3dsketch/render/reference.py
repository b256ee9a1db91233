"""The soft silhouette written straight from its definition: every face against every pixel."""

import torch
from torch import Tensor

from deep3dsketch.render.coverage import CUTOFF


def dense_soft_silhouette(points: Tensor, faces: Tensor, *, size: int, sigma: float) -> Tensor:
    """What `soft_silhouette` is tested against. Time and memory grow with faces times pixels."""
    centres = (2 * torch.arange(size, dtype=points.dtype) + 1 - size) / size
    pixels = torch.stack(torch.meshgrid(centres, -centres, indexing="xy"), dim=-1)
    starts = points[:, faces.long()][..., None, None, :]  # (B, F, 3, 1, 1, 2)
    edges = starts.roll(-1, dims=2) - starts
    offsets = pixels - starts  # (B, F, 3, size, size, 2)
    along = ((offsets * edges).sum(-1) / edges.square().sum(-1).clamp(min=1e-24)).clamp(0, 1)
    squared_distance = (offsets - along[..., None] * edges).square().sum(-1).min(dim=2).values
    sides = edges[..., 0] * offsets[..., 1] - edges[..., 1] * offsets[..., 0]
    inside = (sides > 0).all(dim=2) | (sides < 0).all(dim=2)
    cover = torch.sigmoid(torch.where(inside, squared_distance, -squared_distance) / sigma)
    return 1 - (1 - torch.where(cover < CUTOFF, 0, cover)).prod(dim=1)
