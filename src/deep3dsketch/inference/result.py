"""What `generate` returns."""

import os
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import trimesh
from PIL import Image

from deep3dsketch.arrays import Floats
from deep3dsketch.files import write_bytes
from deep3dsketch.geometry.camera import View
from deep3dsketch.geometry.export import encode, encode_glb
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.options import checked_format, format_of
from deep3dsketch.render.panels import panels, write_picture
from deep3dsketch.sketch.framing import framed


@dataclass(frozen=True)
class Result:
    mesh: trimesh.Trimesh  # +Y up, front toward +Z, in metres, standing on y = 0
    category: str
    view: View  # where to stand to see the mesh as it was drawn
    finish: str  # "clean" or "freeform"
    probabilities: dict[str, float] = field(repr=False)
    ink: Floats = field(repr=False)  # the points (N, 2) that were read from the sketch
    other_readings: tuple[tuple[str, View], ...] = ()  # the next likeliest; pass one back as category and view
    knobs: dict[str, float | str] = field(default_factory=dict, repr=False)  # a clean design's parameters
    options: dict[str, list[str]] = field(default_factory=dict, repr=False)  # for each knob that is a choice
    parts: dict[str, trimesh.Trimesh] = field(default_factory=dict, repr=False)  # if they were asked for
    notes: tuple[str, ...] = ()
    sized: bool = field(default=False, repr=False)  # whether the user chose the size

    @property
    def confidence(self) -> float:
        """The network's probability for `category`, also where the user chose it."""
        return self.probabilities[self.category]

    def to_bytes(self, format: str = "glb") -> bytes:
        file_format, creased = checked_format(format), self.finish == "clean"
        if file_format == "glb":
            return encode_glb(self.parts or {self.category: self.mesh}, creased=creased)
        return encode(self.mesh, file_format, keep_size=self.sized, creased=creased)

    def save(self, path: str | os.PathLike[str], format: str | None = None) -> Path:
        """Write the mesh, by default in the format that the name ends with."""
        path = Path(path)
        write_bytes(path, self.to_bytes(format or format_of(path)))
        return path

    def preview(self, size: int = 320) -> Image.Image:
        """The ink that was read, the mesh as drawn, and the mesh from another side."""
        mesh = Mesh(np.asarray(self.mesh.vertices), np.asarray(self.mesh.faces))
        return panels(framed(self.ink, size, 0.004), mesh, self.view)

    def save_preview(self, path: str | os.PathLike[str]) -> None:
        write_picture(Path(path), self.preview())
