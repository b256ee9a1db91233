"""The soft rasterizer as a differentiable PyTorch function."""

from typing import Any

import torch
from torch import Tensor
from torch.autograd.function import once_differentiable

from deep3dsketch.render.soft import SoftSilhouettes


class _SoftSilhouette(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, points: Tensor, faces: Tensor, size: int, sigma: float) -> Tensor:
        context.rendered = SoftSilhouettes(
            points.float().numpy(force=True),
            faces.numpy(force=True),
            size=size,
            sigma=sigma,
            threads=torch.get_num_threads(),
        )
        return torch.from_numpy(context.rendered.pictures).to(points)

    @staticmethod
    @once_differentiable
    def backward(context: Any, incoming: Tensor) -> tuple[Tensor, None, None, None]:
        gradient = context.rendered.gradient(incoming.float().numpy(force=True))
        return torch.from_numpy(gradient).to(incoming), None, None, None


def soft_silhouette(points: Tensor, faces: Tensor, *, size: int = 224, sigma: float = 1e-5) -> Tensor:
    """Render points (B, V, 2) and faces (F, 3) to silhouettes (B, size, size), differentiably in the points.

    Picture coordinates run from -1 to 1, x to the right and y up; row 0 is the top. A face covers a pixel with
    D = sigmoid(±d²/sigma), where d is the distance to its nearest edge, and the silhouette is 1 - Π(1 - D).
    The work is done in float32 on the CPU, and the result has the type and device of `points`.
    """
    points = points if points.is_floating_point() else points.float()
    silhouettes: Tensor = _SoftSilhouette.apply(points, torch.as_tensor(faces), size, sigma)  # type: ignore[no-untyped-call]
    return silhouettes
