"""From a decoder's output to the vertices of the bent sphere."""

import torch
from torch import Tensor, nn

from deep3dsketch.geometry.template import template_sphere

_STIFFNESS, _UNSMOOTHED_SHARE = 2.0, 0.15
_OFFSET_GAIN, _CENTRE_GAIN, _SCALE_GAIN = 1.5, 0.5, 0.5
_MIRRORED_SHARE = 0.47


class Template(nn.Module):
    """Offsets act in logit space, so that vertices stay within [-0.5, 0.5]³.

    The outputs pass through a fixed linear map on their way. It is invertible, so every mesh can still be reached,
    but broad, smooth and symmetric changes are learnt first. A silhouette pulls only on the few vertices at its
    rim, and without the map those dent the surface while the rest stay put.
    """

    logits: Tensor  # (3, V)
    spread: Tensor
    reflection: Tensor
    twins: Tensor  # each vertex's mirror image

    def __init__(self) -> None:
        super().__init__()
        vertices, faces = (torch.from_numpy(part) for part in template_sphere())
        reflection = torch.tensor([-1.0, 1.0, 1.0])
        neighbours = torch.zeros(len(vertices), len(vertices))
        neighbours[faces, faces.roll(1, dims=1)] = 1
        laplacian, unit = neighbours.sum(dim=1).diag() - neighbours, torch.eye(len(vertices))
        buffers = {
            "logits": torch.logit(vertices + 0.5).T,
            "spread": (torch.linalg.inv(unit + _STIFFNESS * laplacian) + _UNSMOOTHED_SHARE * unit) * _OFFSET_GAIN,
            "reflection": reflection[:, None],
            "twins": torch.cdist(vertices * reflection, vertices).argmin(dim=1),
        }
        for name, value in buffers.items():
            self.register_buffer(name, value.contiguous(), persistent=False)
        self.width = 3 * (len(vertices) + 2)

    def forward(self, outputs: Tensor) -> Tensor:
        """(B, width), holding a centre, a scale and the offsets for each axis, to (B, V, 3)."""
        rows = outputs.unflatten(1, (3, -1))
        centre, scale, local = rows[..., :1], rows[..., 1:2], rows[..., 2:].contiguous()
        offsets = local @ self.spread + _CENTRE_GAIN * centre + _SCALE_GAIN * scale * self.logits
        mirrored = offsets.index_select(2, self.twins) * self.reflection
        moved = self.logits + (1 - _MIRRORED_SHARE) * offsets + _MIRRORED_SHARE * mirrored
        return (torch.sigmoid(moved) - 0.5).transpose(1, 2)
