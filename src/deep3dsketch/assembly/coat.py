"""The colours of a model whose parts have been added to, moved or painted since the drawing coloured them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from deep3dsketch.arrays import Floats, Pixels
from deep3dsketch.assembly.assembly import Assembly
from deep3dsketch.assembly.colouring import Colouring, Colours, Samples
from deep3dsketch.assembly.part import Layer, Moved, Painted
from deep3dsketch.sketch.pigments import MOST_COLOURS

CLAY = 206, 212, 221  # in sRGB


@dataclass(frozen=True, eq=False)
class Coat(Colours):
    """Each point is followed back through its part's layers, until it meets paint or the drawing's own colours."""

    assembly: Assembly
    under: Colouring | None  # in the assembly's frame; None for clay

    @cached_property
    def palette(self) -> Pixels:
        """(K, 3) the drawing's colours, and then the paints. Paints beyond a slicer's limit count as the nearest."""
        first = list(map(tuple, self.under.palette.tolist())) if self.under else [CLAY]
        paints = [layer.colour for layers in self._stacks for layer in layers if isinstance(layer, Painted)]
        new = [colour for colour in dict.fromkeys(paints) if colour not in first]
        return np.array(first + new[: max(MOST_COLOURS - len(first), 0)], np.uint8)

    @cached_property
    def _stacks(self) -> list[tuple[Layer, ...]]:
        return list(dict.fromkeys(part.layers for part in self.assembly.parts if not part.cut))

    def _in_assembly(self, points: Floats) -> Samples:
        if len(self._stacks) == 1:
            return self._through(self._stacks[0], points)
        stacks = np.array([-1 if part.cut else self._stacks.index(part.layers) for part in self.assembly.parts])
        stacks = stacks[self.assembly.owners(points)]
        found = Samples(np.empty((len(points), 3), np.uint8), np.empty(len(points), np.uint8))
        for index, layers in enumerate(self._stacks):
            if len(own := np.flatnonzero(stacks == index)):
                found.colours[own], found.indices[own] = self._through(layers, points[own])
        return found

    def _through(self, layers: tuple[Layer, ...], points: Floats) -> Samples:
        paints = []
        for layer in reversed(layers):
            if isinstance(layer, Moved):
                points = layer.back(points)
            elif layer.cover:
                paints.append((layer.colour, *layer.cover(points)))
            else:
                found = self._plain(layer.colour, len(points))
                break
        else:
            found = self.under.at(points) if self.under else self._plain(CLAY, len(points))
        for colour, covered, shares in reversed(paints):
            found.colours[covered] = found.colours[covered] * (1 - shares[:, None]) + np.outer(shares, colour) + 0.5
            found.indices[covered[shares > 0.5]] = self._index(colour)
        return found

    def _plain(self, colour: tuple[int, ...], count: int) -> Samples:
        return Samples(np.tile(np.array(colour, np.uint8), (count, 1)), np.full(count, self._index(colour), np.uint8))

    def _index(self, colour: tuple[int, ...]) -> int:
        return int(np.abs(self.palette - np.array(colour)).sum(axis=1).argmin())


def coated(assembly: Assembly, under: Colouring | None, unit: float) -> Colouring | Coat | None:
    """None for clay."""
    layers = [layer for part in assembly.parts if not part.cut for layer in part.layers]
    if not layers or not (under or any(isinstance(layer, Painted) for layer in layers)):
        return under
    return Coat(assembly, under, unit=under.unit if under else unit)
