"""The retrieval baseline: the training shape whose sketch is nearest in ImageNet features."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from deep3dsketch.networks.architecture import Architecture
from deep3dsketch.networks.resnet import ResNet18

_PACKED_CELLS = 32**3 // 8


class RetrievalNetwork(nn.Module):
    views: Tensor
    owners: Tensor  # each remembered sketch's shape, or -1
    kinds: Tensor  # each shape's category
    solids: Tensor  # each shape's voxels, as packed bits
    seen: Tensor

    def __init__(self, architecture: Architecture, categories: list[str]) -> None:
        super().__init__()
        self.architecture, self.categories = architecture, categories
        sketches, shapes = architecture.memory
        self.encoder = ResNet18(architecture.encoder_width)
        self.keys = nn.Parameter(torch.zeros(sketches, 8 * architecture.encoder_width))
        self.register_buffer("views", torch.zeros(sketches, 2))
        self.register_buffer("owners", torch.full((sketches,), -1))
        self.register_buffer("kinds", torch.zeros(shapes, dtype=torch.long))
        self.register_buffer("solids", torch.zeros(shapes, _PACKED_CELLS, dtype=torch.uint8))
        self.register_buffer("seen", torch.tensor(0))

    def read(self, ink: Tensor) -> Tensor:
        return functional.normalize(self.encoder.stages(ink)[-1].mean(dim=(2, 3)), dim=1)

    def remember(self, keys: Tensor, views: Tensor, owners: Tensor, kinds: Tensor, cells: Tensor) -> None:
        """A row of each for every sketch. Once the memory is full, the oldest make room."""
        slots = (self.seen + torch.arange(len(keys), device=keys.device)) % len(self.keys)
        self.keys[slots], self.views[slots], self.owners[slots] = keys, views, owners
        self.kinds[owners], self.solids[owners] = kinds, cells
        self.seen += len(keys)

    def forward(self, ink: Tensor, category: Tensor, view: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Packed voxels, category probabilities and a view. Category -1 and a NaN view are the nearest sketch's."""
        kinds = self.kinds[self.owners.clamp(min=0)]
        likeness = self.read(ink) @ self.keys.T - 8.0 * (self.owners < 0)
        nearest = (likeness + 4.0 * (kinds == category[:, None])).argmax(dim=1)
        probabilities = (kinds[likeness.argmax(dim=1)][:, None] == torch.arange(len(self.categories))).float()
        return self.solids[self.owners[nearest]], probabilities, torch.where(view.isnan(), self.views[nearest], view)
