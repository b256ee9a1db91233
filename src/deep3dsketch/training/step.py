"""What the methods' training steps share."""

from collections.abc import Callable
from typing import Any, NamedTuple

import torch
from numpy.typing import NDArray
from torch import Tensor

from deep3dsketch.data.batches import Batch
from deep3dsketch.geometry.frame import Mesh

Terms = dict[str, Tensor]  # named as in LossWeights; the first is the one shown as progress


class Outcome(NamedTuple):
    terms: Terms
    mesh_of: Callable[[int], Mesh]  # a sketch's mesh, for the logs


def on_device(batch: Batch, device: torch.device) -> tuple[Tensor, Tensor, Tensor, dict[str, Tensor]]:
    ink, categories, views = (sent(part, device) for part in batch[:3])
    return ink, categories, views, {name: sent(part, device) for name, part in batch.targets.items()}


def sent(array: NDArray[Any], device: torch.device) -> Tensor:
    """Without waiting for a GPU, and with any floats as float32."""
    tensor = torch.from_numpy(array)
    if device.type == "cuda":
        tensor = tensor.pin_memory().to(device, non_blocking=True)
    return tensor.float() if tensor.is_floating_point() else tensor


def mixed_precision(device: torch.device, wanted: bool) -> torch.autocast:
    """bfloat16 where the hardware has it; emulated, it is slower than float32."""
    if device.type == "cuda":
        available = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        available = torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device.type, torch.bfloat16, wanted and available)
