"""The sizes of a network, which travel with its weights, and the layers that both networks use."""

from dataclasses import dataclass
from itertools import pairwise

from torch import nn

from deep3dsketch.networks.resnet import IMAGENET_WIDTH


@dataclass(frozen=True)
class Architecture:
    method: str = "paper"  # or "field"
    input_size: int = 224
    encoder_width: int = IMAGENET_WIDTH
    code_width: int = 512
    decoder_widths: tuple[int, ...] = (1024, 2048)
    azimuth_harmonics: int = 1
    knobs: tuple[str, ...] = ()  # the designs' parameters that a field network predicts


def perceptron(*widths: int) -> nn.Sequential:
    layers = [layer for pair in pairwise(widths) for layer in (nn.Linear(*pair), nn.ReLU())]
    return nn.Sequential(*layers[:-1])
