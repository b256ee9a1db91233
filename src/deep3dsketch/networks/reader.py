"""The small U-Net that reads a page. See `sketch.maps` for what its outputs mean."""

import math
from itertools import pairwise
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from deep3dsketch.networks.auxiliary import History, save_auxiliary
from deep3dsketch.networks.onnx_file import to_onnx
from deep3dsketch.runtime import READER

WIDTHS = (16, 32, 48, 80, 128)  # channels at 1/2 to 1/32 of the picture's size
COARSE_MAPS = 6
_LEAST_CONTRAST = 0.05  # a picture is not stretched further than this, or grain would look like pencil


class Convolution(nn.Module):
    """Its weights are a matrix, as Muon needs them."""

    def __init__(self, inputs: int, outputs: int, size: int = 3, stride: int = 1, gain: float = 1.4) -> None:
        super().__init__()
        fan_in = size * size * inputs
        self.weight = nn.Parameter(torch.randn(outputs, fan_in) * gain / math.sqrt(fan_in))
        self.bias = nn.Parameter(torch.zeros(outputs))
        self._shape, self._stride, self._padding = (outputs, size, size, inputs), stride, (size - 1) // 2

    def forward(self, features: Tensor) -> Tensor:
        kernel = self.weight.view(self._shape).permute(0, 3, 1, 2)
        return functional.conv2d(features, kernel, self.bias, self._stride, self._padding)


class Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.convolution = Convolution(width, width, gain=0.5)

    def forward(self, features: Tensor) -> Tensor:
        return features + functional.relu(self.convolution(features), inplace=True)


class PageNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.detail = Convolution(3, WIDTHS[0], 4, 2)
        self.colour = Convolution(3, WIDTHS[1], 3)
        pairs = list(pairwise(WIDTHS))
        self.downs = nn.ModuleList(Convolution(fine, coarse, 3, 2) for fine, coarse in pairs)
        self.encoders = nn.ModuleList(
            nn.Sequential(*(Residual(width) for _ in range(count)))
            for width, count in zip(WIDTHS, (1, 1, 2, 3, 4), strict=True)
        )
        self.context = Convolution(WIDTHS[-1], WIDTHS[-1], 1, gain=0.3)
        self.ups = nn.ModuleList(Convolution(coarse, fine, 1, gain=0.5) for fine, coarse in pairs)
        self.decoders = nn.ModuleList(Convolution(width, width, gain=1) for width in WIDTHS[:-1])
        self.head = Convolution(WIDTHS[0], 4 + COARSE_MAPS, 3, gain=0.1)

    def forward(self, pictures: Tensor) -> Tensor:
        """Pictures (B, 3, H, W) from 0 to 1, with sides that 32 divides, to (B, 10, H / 2, W / 2).

        The first four channels are the line logits of the four pixels that each place covers, in reading order.
        """
        with torch.autocast(pictures.device.type, enabled=False):
            small = functional.avg_pool2d(pictures, 4)
            colours = 3 * (small - small.mean((2, 3), keepdim=True))
            # Differences from the surroundings, stretched, make faint pencil look much like ink.
            differences = pictures - functional.interpolate(
                functional.avg_pool2d(small, 4), scale_factor=16, mode="bilinear"
            )
            contrast = differences.abs().amax((1, 2, 3), keepdim=True) + _LEAST_CONTRAST
            differences = differences * (5 / contrast)
        skips = [self.encoders[0](functional.relu(self.detail(differences), inplace=True))]
        for level, down in enumerate(self.downs, 1):
            features = down(skips[-1]) + self.colour(colours) if level == 1 else down(skips[-1])
            skips.append(self.encoders[level](functional.relu(features, inplace=True)))
        features = skips.pop()
        features = features + self.context(features.mean((2, 3), keepdim=True))
        for level in reversed(range(len(skips))):
            merged = skips[level] + functional.interpolate(self.ups[level](features), scale_factor=2)
            features = functional.relu(self.decoders[level](merged), inplace=True)
        maps: Tensor = self.head(features)
        return maps


def save_reader(network: PageNetwork, training: History, path: Path) -> None:
    portable = PageNetwork().eval()
    portable.load_state_dict(network.state_dict())
    sides = {2: 32 * torch.export.Dim("rows", min=2), 3: 32 * torch.export.Dim("columns", min=2)}
    model = to_onnx(portable, {"pictures": torch.zeros(1, 3, 160, 224)}, ["maps"], {"pictures": sides})
    save_auxiliary(READER, model, path, training=training)
