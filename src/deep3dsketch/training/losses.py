"""The loss terms, each a mean over the batch."""

from collections.abc import Callable

import numpy as np
import torch
import trimesh
from torch import Tensor, nn
from torch.func import functional_call
from torch.nn import functional

from deep3dsketch.geometry.frame import Mesh


def iou_loss(rendered: Tensor, target: Tensor) -> Tensor:
    """One minus the soft IoU of (..., size, size) silhouettes."""
    both = (rendered * target).sum(dim=(-2, -1))
    either = rendered.sum(dim=(-2, -1)) + target.sum(dim=(-2, -1)) - both
    return 1 - (both / either.clamp(min=1e-6)).mean()


def multi_scale_iou_loss(rendered: Tensor, target: Tensor, coarsest: int) -> Tensor:
    """The mean of `iou_loss` for (B, K, size, size) silhouettes and for each halving down to `coarsest`."""
    losses = [iou_loss(rendered, target)]
    while rendered.shape[-1] > coarsest:
        rendered, target = functional.avg_pool2d(rendered, 2), functional.avg_pool2d(target, 2)
        losses.append(iou_loss(rendered, target))
    return torch.stack(losses).mean()


def reach_loss(points: Tensor, target: Tensor) -> Tensor:
    """How far projected vertices (..., V, 2) fall short of, or pass, a silhouette's extremes in eight directions.

    The IoU only moves an outline across the pixels that it touches, so it never grows a thin leg from nothing.
    """
    size = target.shape[-1]
    angles = torch.arange(8, device=points.device) * (torch.pi / 4)
    directions = torch.stack([angles.cos(), angles.sin()])
    centres = (2 * torch.arange(size, device=points.device) + 1 - size) / size
    # The extremes lie among the first and last pixels of the rows.
    covered, first = (target > 0).max(dim=-1)
    _, last = (target.flip(-1) > 0).max(dim=-1)
    ends = torch.stack(
        [torch.cat([centres[first], -centres[last]], -1), -centres.repeat(2).expand(*first.shape[:-1], -1)], -1
    )
    wanted = (ends @ directions).masked_fill(~torch.cat([covered, covered], -1)[..., None], -2).amax(dim=-2)
    reached = (directions.T @ points.transpose(-1, -2)).max(dim=-1).values
    return ((reached - wanted).abs() * (wanted > -2)).mean()


def fullness_loss(vertices: Tensor, faces: Tensor) -> Tensor:
    """Falls as closed meshes (B, V, 3) gain volume, like air in a balloon.

    No silhouette shows a dent, so without this a car may be hollow from below, or partly inside out.
    """
    a, b, c = (vertices.index_select(1, corner) for corner in faces.T)
    volumes = (torch.linalg.cross(a, b) * c).sum(dim=(1, 2)) / 6
    return -torch.asinh(volumes / 0.01).mean()  # a logarithm that also takes a volume below 0


class Smoothness(nn.Module):
    """The Laplacian and flatten terms for vertices (B, V, 3) of one closed template, each (B,)."""

    faces: Tensor
    edges: Tensor
    face_pairs: Tensor
    valence: Tensor

    def __init__(self, template: Mesh) -> None:
        super().__init__()
        mesh = trimesh.Trimesh(*template, process=False)
        for name, indices in (
            ("faces", mesh.faces),
            ("edges", mesh.edges),
            ("face_pairs", mesh.face_adjacency),
        ):
            self.register_buffer(name, torch.from_numpy(np.array(indices.T, order="C")), persistent=False)
        self.register_buffer("valence", self.edges[0].bincount()[:, None, None], persistent=False)

    def forward(self, vertices: Tensor) -> tuple[Tensor, Tensor]:
        points = vertices.permute(1, 2, 0).contiguous()  # with the batch last, indexing copies whole rows
        around = torch.zeros_like(points).index_add(0, self.edges[0], points.index_select(0, self.edges[1]))
        laplacian = (points - around / self.valence).square().sum(dim=(0, 1))
        a, b, c = (points.index_select(0, corner) for corner in self.faces)
        (ux, uy, uz), (vx, vy, vz) = (b - a).unbind(1), (c - a).unbind(1)
        normals = torch.stack([uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx], dim=1)
        # The small constant keeps the gradient of a collapsed face finite.
        normals = normals * (normals.square().sum(dim=1, keepdim=True) + 1e-9).rsqrt()
        one, other = (normals.index_select(0, side) for side in self.face_pairs)
        # The cosine of the dihedral angle is minus that between the normals.
        flatten = (1 - (one * other).sum(dim=1)).square().sum(dim=0)
        return laplacian, flatten


def critic_losses(score: Callable[[Tensor], Tensor], real: Tensor, fake: Tensor) -> tuple[Tensor, Tensor]:
    """The logistic loss and the R1 penalty. Both train the critic alone."""
    real = real.detach().requires_grad_()
    real_scores = score(real)
    (slope,) = torch.autograd.grad(real_scores.sum(), real, create_graph=True)
    logistic = functional.softplus(-real_scores).mean() + functional.softplus(score(fake.detach())).mean()
    return logistic, slope.square().sum() / len(real)


def adversary_loss(critic: nn.Module, fake: Tensor, level: int, fade: Tensor | float = 1.0) -> Tensor:
    """The non-saturating loss. It trains the generator alone, so that one backward pass can serve both."""
    frozen = {name: parameter.detach() for name, parameter in critic.named_parameters()}
    return functional.softplus(-functional_call(critic, frozen, (fake, level, fade))).mean()


class CategoryLoss(nn.Module):
    """Cross-entropy. The logits of `kept` categories, which the data cannot teach, are left as they are."""

    kept: Tensor

    def __init__(self, kept: list[bool]) -> None:
        super().__init__()
        self.register_buffer("kept", torch.tensor(kept), persistent=False)

    def forward(self, logits: Tensor, categories: Tensor) -> Tensor:
        logits = torch.where(self.kept, logits.detach(), logits).float()
        return functional.cross_entropy(logits, categories, label_smoothing=0.05)


def two_kinds_loss(scores: Tensor, first: int) -> Tensor:
    """Logistic loss for scores of which the `first` should be low and the rest high; the kinds count equally."""
    return (functional.softplus(scores[:first]).mean() + functional.softplus(-scores[first:]).mean()) / 2
