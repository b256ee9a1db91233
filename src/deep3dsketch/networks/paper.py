"""The paper's generator: a sketch to shape and view codes, and those to a bent sphere."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from deep3dsketch.networks.architecture import Architecture, perceptron
from deep3dsketch.networks.resnet import ResNet18
from deep3dsketch.networks.template import Template
from deep3dsketch.networks.views import ViewCoding


class Encoding(NamedTuple):
    """What the encoder makes of a batch of sketches."""

    features: Tensor  # (B, C, H, W)
    shape_code: Tensor
    view_code: Tensor
    category_logits: Tensor


class _Code(nn.Module):
    """Two layers and L2 normalisation. The length is √width, not 1, so that each element is near unit size."""

    def __init__(self, inputs: int, width: int) -> None:
        super().__init__()
        self.layers = perceptron(inputs, width, width)
        self.length: float = width**0.5

    def forward(self, x: Tensor) -> Tensor:
        return functional.normalize(self.layers(x).float(), dim=1) * self.length


def _keep_signal(layer: nn.Module) -> None:
    """He's initialisation. Under PyTorch's own, the first steps drown the sketch and every mesh comes out alike."""
    if isinstance(layer, nn.Linear):
        nn.init.kaiming_normal_(layer.weight, nonlinearity="relu")
        nn.init.zeros_(layer.bias)


class PaperNetwork(nn.Module):
    def __init__(self, architecture: Architecture, categories: list[str]) -> None:
        super().__init__()
        self.architecture, self.categories = architecture, categories
        features, code = 8 * architecture.encoder_width, architecture.code_width
        self.template = Template(octant_lock=architecture.octant_lock, mirrored_share=architecture.mirrored_share)
        self.view_coding = ViewCoding(architecture.azimuth_harmonics)
        self.encoder = ResNet18(architecture.encoder_width)
        self.adapter = perceptron(features, features // 8, features) if architecture.adapter else None
        self.trunk: nn.Module | None = None
        if trunk := architecture.trunk_widths:
            self.trunk = nn.Sequential(nn.Flatten(), perceptron(features * architecture.map_cells, *trunk), nn.ReLU())
            features = trunk[-1]
        self.shape_head, self.view_head = _Code(features, code), _Code(features, code)
        self.category_head = nn.Linear(features, len(categories))
        self.category_codes = nn.Embedding(len(categories), code)
        self.code_to_view = perceptron(code, code, self.view_coding.width)
        self.view_to_code = _Code(self.view_coding.width, code)
        self.fusion = _Code(2 * code, code)
        self.decoder = perceptron(code, *architecture.decoder_widths, self.template.width)
        nn.init.normal_(self.category_codes.weight, std=0.5)
        for part in (self.trunk, self.shape_head, self.view_head, self.view_to_code, self.fusion, self.decoder):
            if part:
                part.apply(_keep_signal)
        for layers in filter(None, (self.decoder, self.adapter)):
            for parameter in layers[-1].parameters():
                nn.init.zeros_(parameter)  # start from the smooth sphere, and from the encoder's own map

    @property
    def reader(self) -> list[nn.Module]:
        """The layers that recognising a category rests on."""
        return [layer for layer in (self.encoder, self.adapter, self.trunk) if layer]

    def read(self, ink: Tensor) -> Encoding:
        return self.read_features(self.encoder.stages(ink)[-1])

    def read_features(self, features: Tensor) -> Encoding:
        """From the encoder's last map (B, C, H, W)."""
        if self.adapter:
            features = (features + self.adapter(features.movedim(1, -1)).movedim(-1, 1)).relu()
        summary = self.trunk(features) if self.trunk else features.mean(dim=(2, 3))
        view_code = self.view_head(summary if self.architecture.view_aware else summary.detach())
        return Encoding(features, self.shape_head(summary), view_code, self.category_head(summary))

    def build(self, shape_code: Tensor, category: Tensor, view: Tensor) -> Tensor:
        """Vertices (B, 642, 3) within [-0.5, 0.5]³, for category indices (B,) and views (B, 2) in degrees."""
        view_code = self.view_to_code(self.view_coding.encode(view))
        if not self.architecture.view_aware:
            view_code = torch.zeros_like(view_code)
        fused = self.fusion(torch.cat([shape_code + self.category_codes(category), view_code], dim=1))
        hidden = self.decoder[:-1](fused)
        with torch.autocast(hidden.device.type, enabled=False):  # 16-bit offsets would roughen the surface
            vertices: Tensor = self.template(self.decoder[-1](hidden.float()))
        return vertices

    def forward(self, ink: Tensor, category: Tensor, view: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Vertices, category probabilities and the view used. Category -1 and a NaN view are predicted."""
        reading = self.read(ink)
        category = torch.where(category < 0, reading.category_logits.argmax(dim=1), category)
        view = torch.where(view.isnan(), self.view_coding.decode(self.code_to_view(reading.view_code)), view)
        return self.build(reading.shape_code, category, view), reading.category_logits.softmax(dim=1), view
