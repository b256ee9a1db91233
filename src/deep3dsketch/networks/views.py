"""Views as numbers that a network can regress with a squared error.

Azimuth is written as its first few harmonics, so that -180° and 180° agree. With more than one, the regression's
average over a drawing's possible views is the Fourier series of their distribution, and its peak can be read
off: a table that could face either way then gets one of the two, not the view between them.
"""

import torch
from torch import Tensor, nn

from deep3dsketch.geometry.camera import ELEVATION_RANGE

_LOWEST, _SPAN = ELEVATION_RANGE[0], ELEVATION_RANGE[1] - ELEVATION_RANGE[0]


class ViewCoding(nn.Module):
    orders: Tensor
    azimuths: Tensor

    def __init__(self, harmonics: int) -> None:
        super().__init__()
        self.width = 1 + 2 * harmonics
        self.register_buffer("orders", torch.deg2rad(torch.arange(1.0, harmonics + 1)), persistent=False)
        self.register_buffer("azimuths", torch.arange(-180.0, 180.0), persistent=False)

    def encode(self, views: Tensor) -> Tensor:
        """(B, 2) degrees to (B, width), scaled to about [0, 1]."""
        return torch.cat([(views[:, :1] - _LOWEST) / _SPAN, 0.5 + 0.5 * self._waves(views[:, 1:])], dim=1)

    def decode(self, coded: Tensor) -> Tensor:
        """The likeliest view, to the nearest degree of azimuth."""
        likelihood = (coded[:, 1:] - 0.5) @ self._waves(self.azimuths[:, None]).T
        elevation = (coded[:, 0] * _SPAN + _LOWEST).clamp(-90, 90)
        return torch.stack([elevation, self.azimuths[likelihood.argmax(dim=1)]], dim=1)

    def _waves(self, azimuths: Tensor) -> Tensor:
        return torch.cat([(azimuths * self.orders).cos(), (azimuths * self.orders).sin()], dim=1)
