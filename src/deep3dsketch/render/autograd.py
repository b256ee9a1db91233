"""The soft rasterizer as a differentiable PyTorch function."""

import os
from functools import cache
from importlib.util import find_spec
from typing import Any

import torch
from torch import Tensor
from torch.autograd.function import once_differentiable

from deep3dsketch.render.soft import SoftSilhouettes


class _CpuSilhouettes:
    def __init__(self, points: Tensor, faces: Tensor, *, size: int, sigma: float) -> None:
        arrays = points.numpy(force=True), faces.numpy(force=True)
        self._rendered = SoftSilhouettes(*arrays, size=size, sigma=sigma, threads=torch.get_num_threads())
        self.pictures = torch.from_numpy(self._rendered.pictures)

    def gradient(self, picture_gradient: Tensor) -> Tensor:
        return torch.from_numpy(self._rendered.gradient(picture_gradient.numpy(force=True)))


@cache
def _renderer(device_type: str) -> Any:
    """The GPU's kernel wherever Triton can run it. Otherwise, as on Windows, the points visit the CPU."""
    if (device_type == "cuda" or os.environ.get("TRITON_INTERPRET") == "1") and find_spec("triton"):
        from deep3dsketch.render.soft_gpu import GpuSilhouettes

        return GpuSilhouettes
    return _CpuSilhouettes


class _SoftSilhouette(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, points: Tensor, faces: Tensor, size: int, sigma: float) -> Tensor:
        context.rendered = _renderer(points.device.type)(points.detach().float(), faces, size=size, sigma=sigma)
        # Detached, or the context would hold its own output and neither would be freed.
        pictures: Tensor = context.rendered.pictures.detach().to(points)
        return pictures

    @staticmethod
    @once_differentiable
    def backward(context: Any, incoming: Tensor) -> tuple[Tensor, None, None, None]:
        return context.rendered.gradient(incoming.detach().float()).to(incoming), None, None, None


def soft_silhouette(points: Tensor, faces: Tensor, *, size: int = 224, sigma: float = 1e-5) -> Tensor:
    """Render points (B, V, 2) and faces (F, 3) to silhouettes (B, size, size), differentiably in the points.

    Picture coordinates run from -1 to 1, x to the right and y up; row 0 is the top. A face covers a pixel with
    D = sigmoid(±d²/sigma), where d is the distance to its nearest edge, and the silhouette is 1 - Π(1 - D).
    The work is done in float32, and the result has the type and device of `points`.
    """
    points = points if points.is_floating_point() else points.float()
    silhouettes: Tensor = _SoftSilhouette.apply(points, torch.as_tensor(faces), size, sigma)
    return silhouettes
