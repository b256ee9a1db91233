"""What `generate` returns."""

import os
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
import trimesh
from numpy.typing import ArrayLike
from PIL import Image

from deep3dsketch.arrays import Floats
from deep3dsketch.assembly.assembly import Assembly
from deep3dsketch.assembly.export import encode, encode_glb
from deep3dsketch.assembly.standing import stands
from deep3dsketch.categories import OTHER, about
from deep3dsketch.designs.catalogue import checked_knobs
from deep3dsketch.files import write_bytes
from deep3dsketch.fitting.observation import Observation
from deep3dsketch.geometry.camera import Camera, View
from deep3dsketch.geometry.frame import Mesh, bounds, grounded
from deep3dsketch.geometry.simplify import simplified
from deep3dsketch.inference.reconstruction import Options, Reconstruction
from deep3dsketch.kinds import KINDS
from deep3dsketch.options import Measure, Values, checked_format, format_of
from deep3dsketch.render.panels import panels, write_picture
from deep3dsketch.sketch.drawing import Drawing
from deep3dsketch.sketch.framing import framed


@dataclass(frozen=True)
class Result:
    mesh: trimesh.Trimesh  # +Y up, front toward +Z, in metres, standing on y = 0
    category: str
    view: View  # where to stand to see the mesh as it was drawn
    finish: str  # "clean" or "freeform"
    probabilities: dict[str, float] = field(repr=False)
    ink: Floats = field(repr=False)  # the points (N, 2) that were read from the sketch
    other_readings: tuple[tuple[str, View], ...]  # the next likeliest; pass one back as category and view
    knobs: dict[str, float | str] = field(repr=False)  # a design's parameters, or a tracing's
    options: dict[str, list[str]] = field(repr=False)  # for each knob that is a choice
    parts: dict[str, trimesh.Trimesh] = field(repr=False)  # if they were asked for
    notes: tuple[str, ...]
    _reconstruction: Reconstruction = field(repr=False)
    _drawing: Drawing = field(repr=False)
    _asked: Options = field(repr=False)

    @classmethod
    def of(cls, found: Reconstruction, drawing: Drawing, asked: Options) -> Result:
        whole = simplified(found.mesh, asked.max_faces) if asked.max_faces else found.mesh
        usual = KINDS[found.kind] if found.category == OTHER and found.kind else about(found.category)
        length = asked.metres or usual.metres

        def placed(mesh: Mesh) -> trimesh.Trimesh:
            return trimesh.Trimesh(grounded(mesh.vertices, whole.vertices, length), mesh.faces, process=False)

        apart = found.assembly.named() if asked.parts and len(found.assembly.parts) > 1 else {}
        return cls(
            placed(whole),
            found.category,
            found.view,
            found.finish,
            found.probabilities,
            drawing.points,
            found.others,
            dict(found.assembly.knobs),
            dict(found.assembly.options),
            {name: placed(mesh) for name, mesh in apart.items()},
            drawing.notes + found.notes,
            found,
            drawing,
            asked,
        )

    @property
    def confidence(self) -> float:
        """The network's probability for `category`, also where the user chose it."""
        return self.probabilities[self.category]

    @property
    def kind(self) -> str | None:
        """The likeliest fine name, such as "wine-bottle". None if the weights know none and none was given."""
        return self._reconstruction.kind

    @property
    def measures(self) -> dict[str, Measure]:
        """What each knob that is a number comes to on `mesh`, and the ends of its range."""
        zoom = self.mesh.extents.max() / np.ptp(self.assembly.solid.vertices, axis=0).max()
        return {name: measure.scaled(zoom) for name, measure in self.assembly.measures.items()}

    @property
    def stands(self) -> bool:
        """Whether the mesh stands by itself."""
        return stands(Mesh(np.asarray(self.mesh.vertices), np.asarray(self.mesh.faces)))

    @property
    def assembly(self) -> Assembly:
        """The parts and cameras, before the mesh was given its size and put on the ground."""
        return self._reconstruction.assembly

    @property
    def camera(self) -> Camera:
        """The fitted camera, in the assembly's frame."""
        return self.assembly.cameras[0]

    def project(self, points: ArrayLike) -> Floats:
        """Where points (N, 3) in the mesh's frame lie among `ink`, through the fitted camera."""
        (low, high), (own_low, own_high) = bounds(self.assembly.solid.vertices), self.mesh.bounds
        zoom = (high - low).max() / (own_high - own_low).max()
        return Observation(self._drawing, self.camera).project((np.asarray(points) - own_low) * zoom + low)

    def edited(self, knobs: Values) -> Result:
        """With these knobs changed. The mesh is rebuilt without the network or the fit."""
        changed = replace(self._reconstruction, assembly=self.assembly.edited(checked_knobs(knobs)))
        return Result.of(changed, self._drawing, self._asked)

    def to_bytes(self, format: str = "glb") -> bytes:
        file_format, creased = checked_format(format), any(part.form != "free" for part in self.assembly.parts)
        creased |= self.finish == "clean"
        if file_format == "glb":
            return encode_glb(self.parts or {self.category: self.mesh}, creased=creased)
        return encode(self.mesh, file_format, keep_size=self._asked.metres is not None, creased=creased)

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
