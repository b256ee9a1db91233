"""What `generate` returns."""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import trimesh
from numpy.typing import ArrayLike
from PIL import Image
from trimesh.visual import ColorVisuals

from deep3dsketch.arrays import Floats, Ints
from deep3dsketch.assembly.assembly import Assembly
from deep3dsketch.assembly.coat import Coat, coated
from deep3dsketch.assembly.colouring import Colouring
from deep3dsketch.assembly.export import PART_FORMATS, TEXTURED_FORMATS, Export
from deep3dsketch.assembly.finishing import BASE, finished
from deep3dsketch.assembly.part import Painted, Part
from deep3dsketch.assembly.standing import stands
from deep3dsketch.assembly.texture import Texture, baked
from deep3dsketch.categories import about
from deep3dsketch.designs.catalogue import checked_knobs
from deep3dsketch.edits.anchor import Anchor, boxes_of
from deep3dsketch.edits.edit import Edit, GivenEdits, checked_edits
from deep3dsketch.edits.picking import Pickable, pickables
from deep3dsketch.errors import InputError
from deep3dsketch.files import write_bytes
from deep3dsketch.fitting.observation import Observation
from deep3dsketch.geometry.camera import Camera, View
from deep3dsketch.geometry.frame import Mesh, concatenated, grounded
from deep3dsketch.inference.base import Base
from deep3dsketch.inference.project import Project
from deep3dsketch.inference.recipe import Recipe
from deep3dsketch.inference.reconstruction import Options, Reconstruction
from deep3dsketch.inference.rough import bent
from deep3dsketch.kinds import KINDS
from deep3dsketch.names import printable_name
from deep3dsketch.options import PRINT_FORMATS, PROJECT_SUFFIX, Measure, Size, Values, checked_format, format_of
from deep3dsketch.render.panels import panels, write_picture
from deep3dsketch.sketch.drawing import SIZE, Drawing
from deep3dsketch.sketch.framing import framed

PRINT_MILLIMETRES = 100.0  # the longest side, unless a size is asked for
_TOPPLES = "the model would topple; the option --stand gives it a base"
_STAND_COLOUR = 200, 200, 200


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
    colouring: Colouring | Coat | None = field(repr=False)  # the colour of any place on the mesh; None for clay
    assembly: Assembly = field(repr=False)  # the parts and cameras, before the mesh got its size and was grounded
    missed: tuple[tuple[int, str], ...] = field(repr=False)  # each skipped edit's index, and why
    _base: Base = field(repr=False)
    _edits: tuple[Edit, ...] = field(repr=False)
    _frame: Floats = field(repr=False)  # (2, 3): where the assembly's origin and (1, 0, 0) lie in the mesh's frame
    _is_print: bool = field(repr=False)

    @classmethod
    def of(
        cls,
        found: Reconstruction,
        drawing: Drawing,
        asked: Options,
        recipe: Recipe | None = None,
        *,
        is_print: bool = False,
    ) -> Result:
        return cls.finishing(Base(found, drawing, asked, boxes_of(found.assembly), recipe), (), is_print=is_print)

    @classmethod
    def finishing(cls, base: Base, edits: tuple[Edit, ...], *, is_print: bool) -> Result:
        found, drawing, asked = base.found, base.drawing, base.asked
        piece = base.editor.after(edits) if edits else None
        assembly, missed = (piece.assembly, piece.missed) if piece else (found.assembly, ())
        usual = KINDS[found.kind] if found.kind else about(found.category)
        size = asked.size or Size(PRINT_MILLIMETRES / 1000 if is_print else usual.metres)
        whole, apart, stand = finished(
            assembly,
            max_faces=asked.max_faces,
            stand=asked.stand,
            apart=asked.parts,
            printed=size if is_print else None,
        )
        extents = np.ptp(whole.vertices.astype(np.float64), axis=0)
        length = size.metres * (extents.max() / size.side(extents))
        if piece and not (asked.size or is_print):  # what was not touched keeps its size
            length *= float(np.ptp(assembly.solid.vertices, axis=0).max()) / (SIZE * piece.unit)
        frame = grounded(np.eye(2, 3, -1), whole.vertices, length)
        colouring = coated(assembly, base.colouring, extents.max() / SIZE) if asked.colour else None
        if colouring and stand:
            parts = *assembly.parts, Part(BASE, stand, layers=(Painted(_STAND_COLOUR),))
            colouring = Coat(assembly.of_parts(parts), base.colouring, unit=colouring.unit)
        colouring = colouring and colouring.placed(frame)

        def placed(mesh: Mesh) -> trimesh.Trimesh:
            moved = trimesh.Trimesh(grounded(mesh.vertices, whole.vertices, length), mesh.faces, process=False)
            if colouring:
                moved.visual = ColorVisuals(moved, face_colors=colouring(moved.triangles_center))
            return moved

        notes = [f"edit {index + 1} ({edits[index].tool}) was left out: {why}" for index, why in missed]
        notes += [] if asked.draft or stands(whole) else [_TOPPLES]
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
            (*drawing.notes, *found.notes, *notes),
            colouring,
            assembly,
            missed,
            base,
            edits,
            frame,
            is_print,
        )

    @cached_property
    def printable(self) -> Result:
        """The model as STL and 3MF hold it: at the print's size, and at least 1 mm thick."""
        return self if self._is_print else Result.finishing(self._base, self._edits, is_print=True)

    def as_written(self, format: str) -> Result:
        """The model that a file of this format holds."""
        return self.printable if checked_format(format) in PRINT_FORMATS else self

    @property
    def confidence(self) -> float:
        """The network's probability for `category`, also where the user chose it."""
        return self.probabilities[self.category]

    @property
    def kind(self) -> str | None:
        """The likeliest fine name, such as "wine-bottle". None if the weights know none and none was given."""
        return self._base.found.kind

    @property
    def colours(self) -> list[str]:
        """As "#rrggbb", in the order of a 3MF's filaments. Empty for clay."""
        return [f"#{bytes(colour).hex()}" for colour in self.colouring.palette] if self.colouring else []

    @property
    def measures(self) -> dict[str, Measure]:
        """What each knob that is a number comes to on `mesh`, and the ends of its range."""
        return {name: measure.scaled(self._zoom) for name, measure in self.assembly.measures.items()}

    @property
    def stands(self) -> bool:
        """Whether the mesh stands by itself."""
        return stands(_plain(self.mesh))

    @property
    def camera(self) -> Camera:
        """The fitted camera, in the assembly's frame."""
        return self.assembly.cameras[0]

    def project(self, points: ArrayLike) -> Floats:
        """Where points (N, 3) in the mesh's frame lie among `ink`, through the fitted camera."""
        return Observation(self._base.drawing, self.camera).project((np.asarray(points) - self._frame[0]) / self._zoom)

    @property
    def _zoom(self) -> float:
        return float(self._frame[1, 0] - self._frame[0, 0])

    def edited(self, knobs: Values) -> Result:
        """With these knobs changed. The mesh is rebuilt without the network or the fit."""
        return Result.finishing(self._base.edited(checked_knobs(knobs)), self._edits, is_print=self._is_print)

    def roughly_edited(self, knobs: Values) -> Result | None:
        """A quick stand-in for `edited`, good only for a GLB to look at. None where there is no quicker way."""
        vertices, is_plain = (
            (np.asarray(self.mesh.vertices) - self._frame[0]) / self._zoom,
            not (self._edits or self.colouring),
        )
        found = bent(self._base.found.assembly, vertices, knobs, is_design=self.finish == "clean", is_plain=is_plain)
        if self.parts or not found:
            return None
        (vertices, after), length = found, float(np.ptp(self.mesh.vertices, axis=0).max())
        rough = replace(
            self,
            mesh=trimesh.Trimesh(grounded(vertices, vertices, length), self.mesh.faces, process=False),
            knobs=dict(after.knobs),
            assembly=replace(self.assembly, measures=after.measures),
            _frame=grounded(np.eye(2, 3, -1), vertices, length),
        )
        vars(rough)["_texture"] = self._small_texture
        return rough

    def drawn_on(self, edits: GivenEdits) -> Result:
        """With these edits after its own. Their strokes are on `mesh`, unless they have another mesh's `anchor`."""
        more = checked_edits(edits, self._anchor, len(self._edits))
        return Result.finishing(self._base, self._edits + more, is_print=self._is_print) if more else self

    @property
    def edits(self) -> list[dict[str, Any]]:
        """Each with its anchor, so that `drawn_on` can carry them to another model of the same drawing."""
        return [json.loads(edit.text) for edit in self._edits]

    @property
    def anchor(self) -> dict[str, Any]:
        """How `mesh` lies against the drawing, as an edit of it records that."""
        return self._anchor.as_json()

    @property
    def _anchor(self) -> Anchor:
        return self._base.editor.anchors[0].placed(self._frame[0], self._zoom)

    @property
    def symmetric(self) -> bool:
        """Whether edits can be mirrored."""
        return self._base.editor.unedited.mirror is not None

    @property
    def observations(self) -> Mapping[str, Observation]:
        """Each drawing with its camera, in the assembly's frame."""
        return self._base.observations

    def pickables(self) -> tuple[list[Pickable], Ints]:
        """The pieces that an edit can pick; and for each face of `mesh`, the index of its piece."""
        pieces, indices = pickables(self._base.editor.after(self._edits)), np.zeros(len(self.assembly.parts), int)
        for index, piece in enumerate(pieces):
            indices[list(piece.parts)] = index
        return pieces, indices[self.assembly.owners((self.mesh.triangles_center - self._frame[0]) / self._zoom)]

    def to_bytes(self, format: str = "glb", name: str = "") -> bytes:
        """The object in the file is named after the sketch's file, or else its kind, unless `name` is given."""
        file_format = checked_format(format)
        return self.as_written(file_format)._export(file_format, name).encoded(file_format)

    def files(self, path: str | os.PathLike[str], format: str | None = None) -> dict[Path, bytes]:
        """What `save` would write: the mesh file, and before it a coloured OBJ's texture and material."""
        if not format and Path(path).suffix.lower() == PROJECT_SUFFIX:
            return {Path(path): self.to_project(Path(path).stem)}
        file_format = checked_format(format) if format else format_of(Path(path))
        return self.as_written(file_format)._export(file_format, Path(path).stem).files(Path(path), file_format)

    def save(self, path: str | os.PathLike[str], format: str | None = None) -> Path:
        """Write the mesh, named after its file, by default in the format that the name ends with."""
        for file, contents in self.files(path, format).items():
            write_bytes(file, contents)
        return Path(path)

    def to_project(self, name: str = "") -> bytes:
        """The work as one file, which `generate` and the studio open. `save` writes it for a name that ends .d3s."""
        base = self._base
        if not base.recipe:
            raise InputError("only what `generate` has made can be saved as a project")
        name, seen = name or base.drawing.name, tuple(base.observations)
        return Project(name, base.recipe, base.asked.knobs, self.edits, base.found, seen, base.fitted).encoded()

    def _export(self, file_format: str, name: str) -> Export:
        name = printable_name(name or self._base.drawing.name or self.kind or self.category)
        meshes = self.parts if self.parts and file_format in PART_FORMATS else {name: self.mesh}
        return Export(
            name,
            {key: _plain(mesh) for key, mesh in meshes.items()},
            self.colouring,
            self._texture if file_format in TEXTURED_FORMATS else None,
            creased=self.finish == "clean" or any(part.form != "free" for part in self.assembly.parts),
            keep_faces=self._base.asked.max_faces is not None,
        )

    @cached_property
    def _texture(self) -> Texture | None:
        meshes = concatenated([_plain(mesh) for mesh in self.parts.values() or [self.mesh]])
        return baked(meshes, self.colouring, self.colouring.palette[0]) if self.colouring else None

    @cached_property
    def _small_texture(self) -> Texture | None:
        return self._texture and self._texture._replace(picture=self._texture.picture.reduce(2))

    def preview(self, size: int = 320) -> Image.Image:
        """The ink that was read, the mesh as drawn, and the mesh from another side."""
        mesh = _plain(self.mesh)
        return panels(framed(self.ink, size, 0.004), mesh, self.view, colours=self.colouring)

    def save_preview(self, path: str | os.PathLike[str]) -> None:
        write_picture(Path(path), self.preview())


def _plain(mesh: trimesh.Trimesh) -> Mesh:
    return Mesh(np.asarray(mesh.vertices), np.asarray(mesh.faces))
