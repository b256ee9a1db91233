"""Each part's own picture: the regions of the artwork that belong to it, and the lines that are marks on it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from deep3dsketch.arrays import Floats, Ints, Mask, Pixels
from deep3dsketch.assembly.marks import SLIP, Marks
from deep3dsketch.assembly.registration import Warp
from deep3dsketch.assembly.sight import Sight
from deep3dsketch.geometry.masks import dilated, eroded, nearest_where, over_squares, without_holes
from deep3dsketch.sketch.artwork import SIDE, TO_PIXELS, ZOOM, Artwork
from deep3dsketch.sketch.drawing import Drawing
from deep3dsketch.sketch.polylines import transformed

FRONT, MIRRORED, PLAIN = range(3)  # with all that was drawn; without a face; with only the colours that reach the rim

# In pixels.
_LOOSE_SLIP = 3 * SLIP  # how far a rigid part may lie from where it was drawn
_WIRE = 5 * ZOOM  # half the width of a part that may have been drawn as one line
_RIM = 4 * ZOOM
_LEAST_SEEN = 10 * ZOOM**2
_STEEP = 0.5  # the cosine to the camera below which what is drawn would be stretched far round a curved side
_OWN, _MUCH = 0.5, 0.3  # a region is a part's if this share of it lies on the part, or it covers this share of that
_IN_PLACE = 0.85  # the share of a design's part that lies on the figure
_PLAIN_DESIGN = 0.6  # a design's part that is this much of one colour has only that, and what is wholly on it

type Box = tuple[slice, slice]


class Decal(NamedTuple):
    texels: Pixels  # (H, W, 3): the fill's index in the palette, the ink's, and how much ink there is
    left: int = 0  # in the artwork's pixels; beyond its edges, those go on
    top: int = 0

    @classmethod
    def of_one_colour(cls, index: int) -> Decal:
        return cls(np.array([[[index, index, 0]]], dtype=np.uint8))


class Decals:
    def __init__(
        self,
        drawing: Drawing,
        artwork: Artwork,
        sight: Sight,
        names: Sequence[str],
        face: tuple[float, float, float, float] | None,
        *,
        loose: bool,
        rigid: bool,
    ) -> None:
        self._edges, self._rigid = sight.edges(), rigid
        self._warp = Warp(self._edges, artwork.ink, rigid=rigid)
        sources = self._warp.sources()
        artwork = replace(
            artwork, **{name: getattr(artwork, name).take(sources) for name in ("regions", "with_wires", "drawn")}
        )
        self._drawing, self._artwork, self._sight, self._names, self._loose = drawing, artwork, sight, names, loose
        self._boxes: list[Box | None] = ndimage.find_objects(sight.parts + 1, len(names))
        self._shown = np.bincount(sight.parts.ravel() + 1, minlength=len(names) + 1)[1:]
        self._sizes = self._count(artwork.regions[artwork.drawn & (sight.parts >= 0)])
        self._holes = artwork.bare & (self._sizes < 0.5 * self._count(artwork.regions[artwork.drawn]))
        self._holes |= artwork.vague & loose
        self._on_figure = artwork.drawn & ~self._holes[artwork.regions]
        self._inland = eroded(sight.parts >= 0, _RIM // 2) & without_holes(sight.facing > _STEEP)
        self._face = np.zeros((SIDE, SIDE), dtype=np.bool_)
        if face:
            (left, top), (right, bottom) = transformed(np.reshape(face, (2, 2)), TO_PIXELS).clip(0).astype(int)
            self._face[top:bottom, left:right] = True
        self._made: dict[tuple[int, int, int], Decal] = {}

    def of(self, part: int, axis: int, side: int, outline: Floats) -> Decal:
        """For the part's faces that look along `axis`, or all of them for -1. `outline` is its projected vertices."""
        if self._shown[part] < _LEAST_SEEN:
            part, side = self._stand_in(part, outline), PLAIN
        if not (box := self._boxes[part]):
            return Decal.of_one_colour(0)
        seen = self._sight.parts[box] == part
        if self._loose and (colour := self._only_colour(part, box, outline)) is not None:
            return Decal.of_one_colour(colour)
        if (facet := seen & (self._sight.axes[box] == axis)).sum() > max(0.04 * seen.sum(), _LEAST_SEEN):
            seen = facet
        else:
            axis = -1
        key = part, axis, FRONT if side == MIRRORED and not self._face[box].any() else side
        if key not in self._made:
            self._made[key] = self._decal(part, box, seen, key[2])
        return self._made[key]

    def _only_colour(self, part: int, box: Box, outline: Floats) -> int | None:
        """For a design's part that is too thin, or too far from where it was drawn, to have a pattern."""
        seen, on_figure = self._sight.parts[box] == part, self._on_figure[box]
        is_wire, share = not eroded(seen, _WIRE).any(), on_figure[seen].mean()
        if share > _IN_PLACE and not is_wire:
            return None
        if share < 0.4:  # others of its name may have been drawn
            box, namesakes = np.s_[:, :], np.append(np.array(self._names) == self._names[part], False)
            seen, on_figure = namesakes[self._sight.parts], self._on_figure
        if on_figure[seen].mean() < 0.15 and is_wire and _is_slender(outline) and self._artwork.pen is not None:
            return self._artwork.pen
        regions = self._artwork.regions[box][_or_else(seen & on_figure, seen)]
        return int(np.bincount(self._artwork.colours[regions]).argmax())

    def _stand_in(self, part: int, outline: Floats) -> int:
        """For a hidden part: the most seen of its name, or else the one that hides it."""
        namesakes = self._shown * (np.array(self._names) == self._names[part])
        if namesakes.max() >= _LEAST_SEEN:
            return int(namesakes.argmax())
        columns, rows = outline.round().clip(0, SIDE - 1).astype(int).T
        votes = np.bincount(self._sight.parts[rows, columns] + 1, minlength=len(self._names) + 1)[1:]
        return int((votes * (self._shown >= _LEAST_SEEN) + self._shown / SIDE**2).argmax())

    def _decal(self, part: int, box: Box, seen: Mask, side: int) -> Decal:
        artwork, whole = self._artwork, self._sight.parts[box] == part
        is_wire = not eroded(whole, _WIRE).any()
        regions = (artwork.with_wires if is_wire else artwork.regions)[box]
        own = self._belonging(regions, seen, seen & artwork.drawn[box])
        if side == PLAIN and self._loose:
            return Decal.of_one_colour(int(np.bincount(artwork.colours, self._count(regions[seen]) * own).argmax()))
        if side != FRONT and len(np.unique(artwork.colours[own])) > 1:
            rim = self._count(regions[seen & ~eroded(without_holes(seen), _RIM + ZOOM)]) * own
            goes_round = rim > 0.03 * rim.sum()
            in_face = self._count(regions[seen & self._face[box]]) > 0.7 * self._count(regions[seen])
            own = _or_else(own & (goes_round | (~in_face & (side == MIRRORED))), own)
        present = np.unique(artwork.colours[own])
        ink = np.zeros((*seen.shape, 2), dtype=np.uint8)
        if side != PLAIN and not self._loose and not is_wire:
            ink = self._marks[side][box] * whole[..., None]
        if len(present) == 1 and not ink.any():
            return Decal.of_one_colour(present[0])
        fills = artwork.colours[regions]
        if len(present) == 1:
            fills = np.full_like(fills, present[0])
        else:
            known = own[regions] & seen
            if not self._loose and (inland := known & self._inland[box]).sum() > 0.6 * known.sum():
                # A sliver that only just reaches inland would spread over the side.
                solid = _cores(fills, inland, _RIM) | (inland & eroded(self._inland[box] & seen, _RIM))
                areas = self._count(regions[known])
                stays = (self._count(regions[inland]) < 0.15 * areas) & (areas > 0.025 * areas.sum())  # such as a sole
                known = _or_else(solid, inland) | (known & stays[regions])
            fills = nearest_where(known, fills)[1]
        return Decal(np.dstack([fills.astype(np.uint8), ink]), box[1].start, box[0].start)

    def _belonging(self, regions: Ints, seen: Mask, drawn: Mask) -> Mask:
        """For each region, whether it is meant for this surface, and does not merely slip onto it."""
        colours, covered = self._artwork.colours, self._count(regions[seen])
        covered = covered * ~self._holes if covered[~self._holes].any() else covered
        by_colour = np.bincount(colours, covered)
        main = colours == by_colour.argmax()
        wholly = self._count(regions[drawn]) > (0.8 if self._loose else _OWN) * self._sizes
        if self._loose:  # a speck would seem a fault there
            wholly &= (covered > 0.01 * covered.sum()) & self._wider(regions, drawn, _RIM)
        if self._loose and by_colour.max() > _PLAIN_DESIGN * covered.sum():
            return np.asarray((covered > 0) & (main | wholly))
        deep = self._wider(regions, drawn, 2 * (_LOOSE_SLIP if self._rigid else SLIP))
        return np.asarray((covered > 0) & (main | wholly | deep | (covered > _MUCH * covered.sum())))

    def _wider(self, regions: Ints, where: Mask, width: int) -> Mask:
        """For each region, whether that much of it fits within a mask."""
        return self._count(regions[_cores(regions, where, width)]) > 0

    def _count(self, regions: Ints) -> Ints:
        return np.bincount(regions, minlength=len(self._artwork.colours))

    @cached_property
    def _marks(self) -> tuple[Pixels, Pixels]:
        """For FRONT, and for MIRRORED."""
        grooves = dilated(self._edges, ZOOM) | (not self._rigid)
        return Marks(self._drawing, self._artwork, self._warp, self._sight, grooves, self._inland, self._face).inked()


def _is_slender(points: Floats) -> bool:
    """A part that could be one line, unlike a panel of which only an edge shows."""
    return bool(np.ptp(points @ np.linalg.eigh(np.cov(points.T))[1][:, 0]) < 3 * _WIRE)


def _cores(labels: Ints, where: Mask, width: int) -> Mask:
    """The pixels that have only their own label, and the mask, for half that width around them."""
    marked, side = np.where(where, labels + 1, 0).astype(np.uint16), width + 1
    return np.asarray(where & (over_squares(np.minimum, marked, side) == over_squares(np.maximum, marked, side)))


def _or_else(chosen: Mask, fallback: Mask) -> Mask:
    return chosen if chosen.any() else fallback
