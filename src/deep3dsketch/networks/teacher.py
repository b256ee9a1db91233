"""DINOv2-S, a vision transformer that learns kinds from few drawings better than the encoder does, and teaches it.

Oquab et al., "DINOv2: Learning Robust Visual Features without Supervision", 2023. It is used only in training.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from deep3dsketch.networks.pretrained import download

TEACHER_WEIGHTS = "facebook/dinov2-small"
_WIDTH, _HEADS, _PATCH, _PATCHES, _DEPTH = 384, 6, 14, 14, 12
_GREY, _GREY_SPREAD = 0.449, 0.226  # ImageNet's


class Teacher(nn.Module):
    def __init__(self, outputs: int) -> None:
        super().__init__()
        self.patches = nn.Conv2d(1, _WIDTH, _PATCH, _PATCH)
        self.positions = nn.Parameter(torch.zeros(1, 1 + _PATCHES**2, _WIDTH))  # the first holds the class token too
        self.blocks = nn.Sequential(*(_block() for _ in range(_DEPTH)))
        self.norm = nn.LayerNorm(_WIDTH, 1e-6)
        self.head = nn.Linear(2 * _WIDTH, outputs)
        nn.init.zeros_(self.head.weight)

    def forward(self, ink: Tensor) -> Tensor:
        grey = (1 - _GREY - functional.interpolate(ink, _PATCH * _PATCHES, mode="bilinear")) / _GREY_SPREAD
        tokens = functional.pad(self.patches(grey).flatten(2).transpose(1, 2), (0, 0, 1, 0)) + self.positions
        tokens = self.norm(self.blocks(tokens))
        # The rate that suits the pretrained layers would leave a new one far behind.
        logits: Tensor = 4 * self.head(torch.cat([tokens[:, 0], tokens[:, 1:].mean(dim=1)], dim=1))
        return logits.float()

    def load_pretrained(self) -> None:
        given = download(TEACHER_WEIGHTS)
        first, rest = given["embeddings.position_embeddings"].tensor_split([1], dim=1)
        grid = rest.mT.unflatten(2, (round(rest.shape[1] ** 0.5), -1))
        rest = functional.interpolate(grid, _PATCHES, mode="bicubic").flatten(2).mT
        state = self.state_dict() | {"positions": torch.cat([first + given["embeddings.cls_token"], rest], dim=1)}
        for end in ("weight", "bias"):
            state[f"patches.{end}"] = given[f"embeddings.patch_embeddings.projection.{end}"]
            state[f"norm.{end}"] = given[f"layernorm.{end}"]
            for i in range(_DEPTH):
                state |= {f"blocks.{i}.{name}": value for name, value in _block_state(given, i, end).items()}
        state["patches.weight"] = state["patches.weight"].sum(dim=1, keepdim=True)
        self.load_state_dict(state)


def _block() -> nn.Module:
    return nn.TransformerEncoderLayer(_WIDTH, _HEADS, 4 * _WIDTH, 0.0, "gelu", 1e-6, batch_first=True, norm_first=True)


def _block_state(given: dict[str, Tensor], index: int, end: str) -> dict[str, Tensor]:
    """A block's weights or biases under PyTorch's names, with the layer scales multiplied in."""

    def part(name: str, scale: int = 0) -> Tensor:
        value = given[f"encoder.layer.{index}.{name}.{end}"]
        return (
            value * given[f"encoder.layer.{index}.layer_scale{scale}.lambda1"].view(-1, *[1] * (value.ndim - 1))
            if scale
            else value
        )

    return {
        f"self_attn.in_proj_{end}": torch.cat([part(f"attention.attention.{x}") for x in ("query", "key", "value")]),
        f"self_attn.out_proj.{end}": part("attention.output.dense", 1),
        f"linear1.{end}": part("mlp.fc1"),
        f"linear2.{end}": part("mlp.fc2", 2),
        f"norm1.{end}": part("norm1"),
        f"norm2.{end}": part("norm2"),
    }
