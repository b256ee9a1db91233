"""The default network: category, kind, view, a first guess at a design, an occupancy field and a relief."""

import math
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from deep3dsketch.geometry.camera import AZIMUTH_BINS, PLAIN_PLACEMENT, project_as_drawn
from deep3dsketch.networks.architecture import Architecture, perceptron
from deep3dsketch.networks.resnet import ResNet18
from deep3dsketch.networks.views import ViewCoding

_OCTAVES = 3
_ELEVATION_UNIT = 20.0
_DROPOUT = 0.2
THINNEST = 0.04  # added to a thickness before its logarithm is taken


class FieldEncoding(NamedTuple):
    features: Tensor  # the encoder's last map
    local: Tensor  # (B, C, size / 4, size / 4)
    code: Tensor
    category_logits: Tensor
    summary: Tensor  # what the kind is read from


class Guess(NamedTuple):
    """What follows from a sketch once its category and view are fixed."""

    code: Tensor
    placement: Tensor  # (B, 6), as `project_as_drawn` takes it
    extents: Tensor  # (B, 3): the sides of the shape's bounding box
    knobs: Tensor  # (B, K): a number's place, or an option's logit
    knob_spreads: Tensor  # (B, K): a number's expected error


def _normed(inputs: int, outputs: int, kernel: int) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, kernel, padding=kernel // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU())


class FieldNetwork(nn.Module):
    plain_placement: Tensor
    mirror: Tensor
    rows_downward: Tensor

    def __init__(self, architecture: Architecture, categories: list[str]) -> None:
        super().__init__()
        self.architecture, self.categories = architecture, categories
        width, code, hidden = architecture.encoder_width, architecture.code_width, architecture.decoder_widths
        local, cells = hidden[0] // 4, architecture.map_cells
        self.encoder = ResNet18(width)
        self.squeeze = _normed(8 * width, width, 1)
        self.laterals = nn.ModuleList(nn.Conv2d(width << level, 2 * local, 1) for level in (3, 2, 1, 0))
        self.blends = nn.ModuleList(_normed(2 * local, outputs, 3) for outputs in (2 * local, 2 * local, local))
        self.to_code = nn.Sequential(nn.Linear(8 * width + cells * width, code), nn.LayerNorm(code), nn.ReLU())
        self.category_head = nn.Linear(8 * width + code, len(categories))
        self.category_codes = nn.Embedding(len(categories), code)
        self.view_head = perceptron(code, code // 2, AZIMUTH_BINS + 1)
        self.view_coding = ViewCoding(architecture.azimuth_harmonics)
        self.view_to_code = nn.Linear(self.view_coding.width, 2 * code)
        self.fusion = nn.Sequential(perceptron(code, code, code), nn.LayerNorm(code), nn.ReLU())
        self.frame_head = nn.Linear(code, len(PLAIN_PLACEMENT) + 3)
        self.knob_head, self.knob_spread_head = (nn.Linear(code, len(architecture.knobs)) for _ in range(2))
        inputs = 2 * local + 3 + 6 * _OCTAVES + 2
        self.layers = nn.ModuleList(nn.Linear(a, b) for a, b in zip((inputs, *hidden), hidden, strict=False))
        self.modulation = nn.Linear(code, 2 * sum(hidden))
        self.occupancy_head = nn.Linear(hidden[-1], 1)
        nn.init.normal_(self.category_codes.weight, std=0.5)
        if architecture.kinds:
            self.kind_head = nn.Linear(8 * width + code, len(architecture.kinds))
        if architecture.relief:
            self.relief_code = nn.Linear(code, local)
            self.relief_head = nn.Sequential(
                _normed(local, 2 * local, 3), nn.Conv2d(2 * local, 3 * 4, 3, padding=1), nn.PixelShuffle(2)
            )
        constants = {"plain_placement": PLAIN_PLACEMENT, "mirror": (-1.0, 1.0, 1.0), "rows_downward": (1.0, -1.0)}
        for name, values in constants.items():
            self.register_buffer(name, torch.tensor(values), persistent=False)

    @property
    def reader(self) -> list[nn.Module]:
        """The layers that recognising a category or a kind rests on."""
        return [self.encoder, self.squeeze, self.to_code, *([self.kind_head] if self.architecture.kinds else [])]

    def read(self, ink: Tensor) -> FieldEncoding:
        maps = self.encoder.stages(ink)[::-1]
        local = self.laterals[0](maps[0])
        for lateral, blend, finer in zip(self.laterals[1:], self.blends, maps[1:], strict=True):
            local = blend(lateral(finer) + functional.interpolate(local, finer.shape[2:]))
        pooled = maps[0].mean(dim=(2, 3))
        code = self.to_code(torch.cat([pooled, self.squeeze(maps[0]).flatten(1)], dim=1))
        summary = functional.dropout(
            torch.cat([pooled, code], dim=1), _DROPOUT * bool(self.architecture.kinds), self.training
        )
        return FieldEncoding(maps[0], local, code, self.category_head(summary), summary)

    def relief(self, local: Tensor, code: Tensor) -> Tensor:
        """(B, 3, size / 2, size / 2): the surface's logit, log(thickness + THINNEST), and the middle."""
        maps: Tensor = self.relief_head(local + self.relief_code(code)[..., None, None])
        surface, thickness, middle = maps.float().unbind(dim=1)
        return torch.stack([2 * surface, thickness - 1, middle / 2], dim=1)

    def views(self, code: Tensor, category: Tensor) -> tuple[Tensor, Tensor]:
        """The elevation (B,) in degrees, and logits (B, AZIMUTH_BINS) for the azimuth."""
        outputs = self.view_head(code + self.category_codes(category)).float()
        return outputs[:, 0] * _ELEVATION_UNIT, outputs[:, 1:]

    def guess(self, code: Tensor, category: Tensor, view: Tensor) -> Guess:
        # The view decides which of the drawing's sides is which of the shape's, so it gates as well as adds.
        gate, shift = self.view_to_code(2 * self.view_coding.encode(view) - 1).chunk(2, dim=1)
        fused = self.fusion((code + self.category_codes(category)) * (1 + gate) + shift)
        placement, extents = (0.2 * self.frame_head(fused)).split([len(PLAIN_PLACEMENT), 3], dim=1)
        spreads = 0.03 + 0.4 * self.knob_spread_head(fused).sigmoid()
        placement = placement + self.plain_placement
        return Guess(fused, placement, 0.5 * extents.exp(), self.knob_head(fused), spreads)

    def occupancy(self, local: Tensor, code: Tensor, points: Tensor, axes: Tensor, placement: Tensor) -> Tensor:
        """Logits (B, N) for points (B, N, 3), from the features where each, and its mirror image, was drawn."""
        with torch.autocast(points.device.type, enabled=False):
            both = torch.cat([points, points * self.mirror], dim=1)
            spots = project_as_drawn(both, axes, placement)
            grid = (spots * self.rows_downward)[:, None]
            seen = functional.grid_sample(local.float().contiguous(), grid, align_corners=False)[:, :, 0]
            depths = (both @ axes)[..., 2:] * 4
            waves = torch.cat([points * (math.tau * 2**octave) for octave in range(_OCTAVES)], dim=2)
        halves = torch.cat([seen.transpose(1, 2), depths], dim=2)
        count = points.shape[1]
        x = torch.cat([halves[:, :count], halves[:, count:], 4 * points, waves.sin(), waves.cos()], dim=2)
        widths = self.architecture.decoder_widths
        gains, shifts = (part.split(list(widths), dim=2) for part in self.modulation(code)[:, None].chunk(2, dim=2))
        for layer, gain, shift in zip(self.layers, gains, shifts, strict=True):
            # Scaling the layer costs far less than scaling its output for every point.
            x = torch.baddbmm(shift + layer.bias * (1 + gain), x, layer.weight.T * (1 + gain)).relu_()
        logits: Tensor = self.occupancy_head(x)[..., 0]
        return 3 * logits.float()

    def forward(self, ink: Tensor) -> tuple[Tensor, ...]:
        """What a weights file's first graph gives, as `Description.outputs` names it."""
        encoding = self.read(ink)
        elevations, azimuths = self.views(encoding.code, torch.arange(len(self.categories)))
        outputs = [encoding.category_logits.softmax(dim=1), elevations[None], azimuths.softmax(dim=1)[None]]
        outputs += [encoding.local, encoding.code]
        if self.architecture.kinds:
            outputs.append(self.kind_head(encoding.summary).softmax(dim=1))
        if self.architecture.relief:
            surface, thickness, middle = self.relief(encoding.local, encoding.code).unbind(dim=1)
            outputs.append(torch.stack([surface.sigmoid(), (thickness.exp() - THINNEST).relu(), middle], dim=1))
        return tuple(outputs)


class FieldDecoder(FieldNetwork):
    """The same layers, as a weights file's second graph, which is run for each category and view that is tried."""

    def forward(  # type: ignore[override]
        self, local: Tensor, code: Tensor, category: Tensor, view: Tensor, axes: Tensor, points: Tensor
    ) -> tuple[Tensor, ...]:
        """Points run from -1 to 1 across a box with room for the shape."""
        guess = self.guess(code, category, view)
        half_sides = 0.56 * guess.extents + 0.04
        logits = self.occupancy(local, guess.code, points * half_sides[:, None], axes, guess.placement)
        return *guess[1:], half_sides, logits
