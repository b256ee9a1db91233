"""Colouring whatever a builder made, with what is known of its kind."""

from deep3dsketch.assembly.colouring import Backs, Colouring, colouring_of
from deep3dsketch.builders.trace.figure import read_figure
from deep3dsketch.builders.trace.marks import face_of
from deep3dsketch.fitting.observation import Observation
from deep3dsketch.inference.reconstruction import Reconstruction
from deep3dsketch.kinds import KINDS, Kind
from deep3dsketch.sketch.artwork import Artwork
from deep3dsketch.sketch.drawing import Drawing


def coloured(found: Reconstruction, drawing: Drawing, artwork: Artwork) -> Colouring:
    """In the assembly's frame."""
    assembly, kind, backs = found.assembly, KINDS.get(found.kind or "", Kind()), Backs()
    designed = found.finish == "clean" or all(part.form == "free" for part in assembly.parts)
    if not designed:
        backs = Backs(alike=kind.symmetry == "both")
        # A pair of windows is no face.
        if assembly.knobs.get("form") != "block" and (
            face := face_of(read_figure(drawing, rigid=False, exact=False, upright=False))
        ):
            left, bottom, right, top = face.bounds
            backs = backs._replace(face=(left, -top, right, -bottom))
    project = Observation(drawing, assembly.cameras[0]).project
    return colouring_of(assembly, drawing, artwork, project, backs, designed=designed)
