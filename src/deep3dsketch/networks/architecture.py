"""The sizes of a network, which travel with its weights, and the layers that both networks use."""

import math
from dataclasses import dataclass
from itertools import pairwise

from torch import nn

from deep3dsketch.networks.resnet import IMAGENET_WIDTH


@dataclass(frozen=True)
class Architecture:
    method: str = "paper"  # or "field", or "retrieval"
    input_size: int = 224
    encoder_width: int = IMAGENET_WIDTH
    code_width: int = 512
    decoder_widths: tuple[int, ...] = (1024, 2048)
    azimuth_harmonics: int = 1
    knobs: tuple[str, ...] = ()  # the designs' parameters that a field network predicts
    kinds: tuple[str, ...] = ()  # the fine names that a field network tells apart
    relief: bool = False  # whether it predicts, for each pixel, the surface, its thickness and its middle
    trunk_widths: tuple[int, ...] = ()  # layers on the encoder's flattened map; with none, the map is pooled
    view_aware: bool = True  # if not, the view is only reported, and shapes neither the encoder nor the mesh
    memory: tuple[int, int] = (0, 0)  # the sketches and shapes that retrieval has room for
    octant_lock: bool = False  # each vertex stays in its own octant around the mesh's centre
    mirrored_share: float = 0.47  # of a vertex's offset, taken from its mirror image; at 0.5 all is symmetric
    adapter: bool = False  # a layer on the encoder's map, which can learn when the encoder is frozen

    @property
    def map_cells(self) -> int:
        """In the encoder's last map."""
        return math.ceil(self.input_size / 32) ** 2


def perceptron(*widths: int) -> nn.Sequential:
    layers = [layer for pair in pairwise(widths) for layer in (nn.Linear(*pair), nn.ReLU())]
    return nn.Sequential(*layers[:-1])
