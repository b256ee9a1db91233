"""The small network that gives a second opinion on a drawing's kind. See `weights.recogniser` for its use."""

from pathlib import Path
from typing import Any

import timm
import torch
from timm.models import adapt_input_conv
from torch import Tensor, nn

from deep3dsketch.kinds import KINDS
from deep3dsketch.networks.auxiliary import History, save_auxiliary
from deep3dsketch.networks.onnx_file import to_onnx
from deep3dsketch.networks.pretrained import download
from deep3dsketch.runtime import RECOGNISER
from deep3dsketch.weights.recogniser import INPUT_SIZE

IMAGENET_WEIGHTS = "timm/mobilenetv4_conv_small.e2400_r224_in1k"
_BLACK = -4.4  # against white paper, as ImageNet's pictures are scaled


class KindNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.body: Any = timm.create_model("mobilenetv4_conv_small", in_chans=1, num_classes=len(KINDS), drop_rate=0.15)

    def forward(self, ink: Tensor) -> Tensor:
        """Ink (B, 1, size, size) to a logit for each of KINDS."""
        logits: Tensor = self.body(_BLACK * ink)
        return logits

    def load_imagenet(self) -> None:
        state = {name: value for name, value in download(IMAGENET_WEIGHTS).items() if not name.startswith("classifier")}
        state["conv_stem.weight"] = adapt_input_conv(1, state["conv_stem.weight"])
        self.body.load_state_dict(state, strict=False)

    def freeze_early_layers(self) -> None:
        """They take half of a step's time."""
        for layer in (self.body.conv_stem, self.body.bn1, self.body.blocks[0]):
            layer.requires_grad_(False)


def save_recogniser(network: KindNetwork, training: History, path: Path) -> None:
    portable = KindNetwork().eval()
    portable.load_state_dict(network.state_dict())
    model = to_onnx(portable, {"ink": torch.zeros(1, 1, INPUT_SIZE, INPUT_SIZE)}, ["logits"], {})
    save_auxiliary(RECOGNISER, model, path, training=training, kinds=list(KINDS))
