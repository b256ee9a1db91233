"""What the methods' training steps share."""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor

from deep3dsketch.data.batches import Batch
from deep3dsketch.geometry.frame import Mesh

Terms = dict[str, Tensor]  # named as in LossWeights; the first is the one shown as progress


class Outcome(NamedTuple):
    terms: Terms
    mesh_of: Callable[[int], Mesh]  # a sketch's mesh, for the logs


def on_device(batch: Batch, device: torch.device) -> tuple[Tensor, Tensor, Tensor, dict[str, Tensor]]:
    ink, categories, views = (torch.from_numpy(part).to(device) for part in batch[:3])
    return ink, categories, views, {name: torch.from_numpy(part).to(device) for name, part in batch.targets.items()}


def mixed_precision(device: torch.device, wanted: bool) -> torch.autocast:
    """bfloat16 where the hardware has it; emulated, it is slower than float32."""
    if device.type == "cuda":
        available = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        available = torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device.type, torch.bfloat16, wanted and available)
