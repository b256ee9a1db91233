"""ResNet-18 for one-channel pictures, with the parameter names of the published ImageNet weights."""

import torch
from torch import Tensor, nn

from deep3dsketch.networks.pretrained import download

IMAGENET_WEIGHTS = "timm/resnet18.a1_in1k"
IMAGENET_WIDTH = 64
_TINY_MAP = 3
_GREY_SPREAD, _WHITE = 0.226, 2.44  # ImageNet's, and white as it is scaled by that


class _Convolution(nn.Conv2d):
    """3 x 3. On a tiny map, a CPU trains it far faster as one matrix product than with its own routine."""

    def __init__(self, inputs: int, outputs: int, stride: int) -> None:
        super().__init__(inputs, outputs, 3, stride, 1, bias=False)

    def forward(self, x: Tensor) -> Tensor:
        side, stride = x.shape[-1], self.stride[0]
        if not (self.training and x.is_cpu and side <= _TINY_MAP * stride):
            return super().forward(x)
        padded = nn.functional.pad(x.permute(0, 2, 3, 1), (0, 0, 1, 1, 1, 1))
        taps = [padded[:, i : i + side : stride, j : j + side : stride] for i in range(3) for j in range(3)]
        filters = self.weight.permute(0, 2, 3, 1).flatten(1)
        return nn.functional.linear(torch.cat(taps, dim=3), filters).permute(0, 3, 1, 2)


class _Block(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        stride = outputs // inputs
        self.conv1 = _Convolution(inputs, outputs, stride)
        self.bn1 = nn.BatchNorm2d(outputs)
        self.conv2 = _Convolution(outputs, outputs, 1)
        self.bn2 = nn.BatchNorm2d(outputs)
        self.downsample = nn.Sequential()
        if stride > 1:
            self.downsample.extend([nn.Conv2d(inputs, outputs, 1, stride, bias=False), nn.BatchNorm2d(outputs)])

    def forward(self, x: Tensor) -> Tensor:
        branch: Tensor = self.bn2(self.conv2(self.bn1(self.conv1(x)).relu_()))
        return branch.add_(self.downsample(x)).relu_()


class ResNet18(nn.Module):
    def __init__(self, width: int = IMAGENET_WIDTH) -> None:
        super().__init__()
        self.conv1 = nn.Conv2d(1, width, 7, 2, 3, bias=False)
        self.bn1 = nn.BatchNorm2d(width)
        widths = [(width, width), (width, 2 * width), (2 * width, 4 * width), (4 * width, 8 * width)]
        self.layer1, self.layer2, self.layer3, self.layer4 = (
            nn.Sequential(_Block(a, b), _Block(b, b)) for a, b in widths
        )

    def stages(self, ink: Tensor) -> list[Tensor]:
        """Ink (B, 1, size, size) to feature maps at 1/4, 1/8, 1/16 and 1/32 of its size."""
        # Pooling before the ReLU gives the same values for a quarter of the work.
        maps = [nn.functional.max_pool2d(self.bn1(self.conv1(ink)), 3, 2, 1).relu()]
        for layer in (self.layer1, self.layer2, self.layer3, self.layer4):
            maps.append(layer(maps[-1]))
        return maps[1:]

    def freeze_early_layers(self) -> None:
        for layer in (self.conv1, self.bn1, self.layer1):
            layer.requires_grad_(False)

    def load_imagenet(self) -> None:
        state = download(IMAGENET_WEIGHTS)
        # Grey stands in all three colours, and ink is dark: negated, it looks like a drawing on paper.
        state["conv1.weight"] = -torch.sum(state["conv1.weight"], dim=1, keepdim=True)
        # ImageNet's scaling and white paper go into the first batch norm, for use without training.
        white = -_WHITE * state["conv1.weight"].sum(dim=(1, 2, 3))
        state["bn1.running_mean"] = (state["bn1.running_mean"] - white) * _GREY_SPREAD
        state["bn1.running_var"] = state["bn1.running_var"] * _GREY_SPREAD**2
        self.load_state_dict({name: value for name, value in state.items() if not name.startswith("fc.")})
        self._shrink_filters()

    @torch.no_grad()
    def _shrink_filters(self) -> None:
        """These weights are several times the usual size, which makes Adam's steps as many times weaker.

        A batch norm follows each filter, so giving the filters length 1 changes nothing that they compute.
        """
        layers = [module for module in self.modules() if isinstance(module, nn.Conv2d | nn.BatchNorm2d)]
        for convolution, norm in zip(layers[::2], layers[1::2], strict=True):
            length = convolution.weight.flatten(1).norm(dim=1).clamp(min=1)
            convolution.weight /= length[:, None, None, None]
            norm.get_buffer("running_mean").div_(length)
            norm.get_buffer("running_var").div_(length.square())
