"""A model as its builder made it, with what all edits of it share."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from deep3dsketch.assembly.colouring import Colouring
from deep3dsketch.edits.anchor import Anchor, Boxes, boxes_of
from deep3dsketch.edits.replay import Editor
from deep3dsketch.fitting.observation import Observation
from deep3dsketch.inference.colour import coloured
from deep3dsketch.inference.recipe import Recipe
from deep3dsketch.inference.reconstruction import Options, Reconstruction
from deep3dsketch.options import FREE_VIEW, Values
from deep3dsketch.sketch.drawing import Drawing


@dataclass(frozen=True, eq=False)
class Base:
    found: Reconstruction
    drawing: Drawing
    asked: Options
    fitted: Boxes  # where the parts were before any knob was changed
    recipe: Recipe | None = None  # which saving the work needs

    @cached_property
    def observations(self) -> Mapping[str, Observation]:
        """By the drawings' names, the main one first."""
        drawings = self.found.drawings or {FREE_VIEW: self.drawing}
        pairs = zip(drawings.items(), self.found.assembly.cameras, strict=True)
        return {name: Observation(drawing, camera) for (name, drawing), camera in pairs}

    @cached_property
    def colouring(self) -> Colouring | None:
        return coloured(self.found, self.observations.values()) if self.asked.colour else None

    @cached_property
    def editor(self) -> Editor:
        assembly = self.found.assembly
        return Editor(assembly, [Anchor.of(assembly, *each, self.fitted) for each in self.observations.items()])

    def edited(self, knobs: Values) -> Base:
        before, assembly = self.found.assembly, self.found.assembly.edited(knobs)
        if assembly is before:
            return self
        return replace(
            self,
            found=replace(self.found, assembly=assembly),
            asked=replace(self.asked, knobs={**self.asked.knobs, **knobs}),
            fitted=self.fitted if assembly.cameras == before.cameras else boxes_of(assembly),
        )
