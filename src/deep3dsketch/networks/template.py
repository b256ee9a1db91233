"""From a decoder's output to the vertices of the bent sphere."""

import torch
from torch import Tensor, nn

from deep3dsketch.geometry.template import template_sphere

_STIFFNESS, _UNSMOOTHED_SHARE = 2.0, 0.15
_OFFSET_GAIN, _CENTRE_GAIN, _SCALE_GAIN = 1.5, 0.5, 0.5


class Template(nn.Module):
    """Offsets act in logit space, so that vertices stay within [-0.5, 0.5]³.

    The outputs pass through a fixed linear map on their way. It is invertible, so every mesh can still be reached,
    but broad, smooth and symmetric changes are learnt first. A silhouette pulls only on the few vertices at its
    rim, and without the map those dent the surface while the rest stay put.

    With `octant_lock`, as in SoftRas and Sketch2Model, an offset moves a vertex between the centre and the cube's side.
    """

    logits: Tensor  # (3, V)
    sides: Tensor  # (3, V): -1, 0 or 1
    spread: Tensor
    reflection: Tensor
    twins: Tensor  # each vertex's mirror image

    def __init__(self, *, octant_lock: bool = False, mirrored_share: float = 0.0) -> None:
        super().__init__()
        self.octant_lock, self.mirrored_share = octant_lock, mirrored_share
        vertices, faces = (torch.from_numpy(part) for part in template_sphere())
        reflection = torch.tensor([-1.0, 1.0, 1.0])
        neighbours = torch.zeros(len(vertices), len(vertices))
        neighbours[faces, faces.roll(1, dims=1)] = 1
        laplacian, unit = neighbours.sum(dim=1).diag() - neighbours, torch.eye(len(vertices))
        buffers = {
            "logits": torch.logit(2 * vertices.abs() if octant_lock else vertices + 0.5, eps=1e-6).T,
            "sides": vertices.round(decimals=6).sign().T,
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
        offsets, centre, scale = local @ self.spread, _CENTRE_GAIN * centre, _SCALE_GAIN * scale
        if self.octant_lock:
            offsets = torch.lerp(offsets, offsets.index_select(2, self.twins), self.mirrored_share)
            outward = torch.sigmoid(self.logits + offsets + scale) * self.sides.abs()
            return 0.5 * torch.lerp(centre.tanh(), self.sides, outward).transpose(1, 2)
        offsets = offsets + centre + scale * self.logits
        offsets = torch.lerp(offsets, offsets.index_select(2, self.twins) * self.reflection, self.mirrored_share)
        return (torch.sigmoid(self.logits + offsets) - 0.5).transpose(1, 2)
