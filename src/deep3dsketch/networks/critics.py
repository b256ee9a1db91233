"""The adversaries: those that judge shapes, and the one that tells people's drawings from rendered ones."""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional

from deep3dsketch.networks.architecture import perceptron

_HIDDEN = 256


class ShapeCritic(nn.Module):
    """A progressively grown convolutional critic of (B, N, size, size) silhouettes.

    Level k looks at pictures of side `sizes[k]`, each twice the last. Every level exists from the start, so
    growing changes neither the optimiser nor the checkpoints.
    """

    def __init__(self, views: int, sizes: tuple[int, ...], width: int) -> None:
        super().__init__()
        self.sizes = sizes
        widths = [max(width >> level, 8) for level in range(len(sizes))]
        self.entries = nn.ModuleList(nn.Sequential(nn.Conv2d(views, w, 1), nn.LeakyReLU(0.2)) for w in widths)
        self.blocks = nn.ModuleList(_halving(finer, coarser) for coarser, finer in pairwise(widths))
        self.head = nn.Sequential(
            _halving(width, 2 * width),
            nn.Flatten(),
            perceptron(2 * width * (sizes[0] // 2) ** 2, 2 * width, 1),
        )

    def forward(self, silhouettes: Tensor, level: int, fade: Tensor | float = 1.0) -> Tensor:
        """A score (B,) that is high for real. As `fade` goes from 0 to 1, the level takes over from the last."""
        pictures = functional.avg_pool2d(silhouettes, silhouettes.shape[-1] // self.sizes[level]) * 2 - 1
        x = self.entries[level](pictures)
        for k in reversed(range(level)):
            x = self.blocks[k](x)
            if k == level - 1:
                x = torch.lerp(self.entries[k](functional.avg_pool2d(pictures, 2)), x, fade)
        scores: Tensor = self.head(x)[:, 0]
        return scores


def _halving(inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Conv2d(inputs, outputs, 4, 2, 1), nn.LeakyReLU(0.2))


class FlatShapeCritic(nn.Module):
    """The ablation's stand-in for `ShapeCritic`: one hidden layer over the silhouettes at one size."""

    def __init__(self, views: int, size: int) -> None:
        super().__init__()
        self.size, self.layers = size, perceptron(views * size**2, _HIDDEN, 1)

    def forward(self, silhouettes: Tensor, level: int, fade: Tensor | float = 1.0) -> Tensor:
        pictures = functional.avg_pool2d(silhouettes, silhouettes.shape[-1] // self.size) * 2 - 1
        scores: Tensor = self.layers(pictures.flatten(1))[:, 0]
        return scores


class ReversingCritic(nn.Module):
    """Scores whole samples (B, ...) with one hidden layer. Its gradient reaches whatever made them reversed."""

    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.layers = perceptron(inputs, _HIDDEN, 1)

    def forward(self, samples: Tensor) -> Tensor:
        flat = samples.flatten(1).float()
        scores: Tensor = self.layers(2 * flat.detach() - flat)[:, 0]
        return scores


class DomainCritic(ReversingCritic):
    """Scores feature maps (B, C, H, W) by their means and peaks, high for people's drawings."""

    def __init__(self, channels: int) -> None:
        super().__init__(2 * channels)

    def forward(self, samples: Tensor) -> Tensor:
        return super().forward(torch.cat([samples.mean(dim=(2, 3)), samples.amax(dim=(2, 3))], dim=1))
