"""Each part's own picture: the regions of the artwork that belong to it, and the lines that are marks on it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from deep3dsketch.arrays import Floats, Ints, Mask, Pixels
from deep3dsketch.assembly.registration import Warp
from deep3dsketch.geometry.masks import dilated, eroded, nearest_where, over_squares, without_holes
from deep3dsketch.sketch.artwork import SIDE, TO_PIXELS, ZOOM, Artwork
from deep3dsketch.sketch.drawing import Drawing
from deep3dsketch.sketch.polylines import resampled, transformed

FRONT, MIRRORED, PLAIN = range(3)  # with all that was drawn; without a face; with only the colours that reach the rim

# In pixels.
_SLIP, _LOOSE_SLIP = 3 * ZOOM, 9 * ZOOM  # how far a part may lie from where it was drawn
_WIRE = 5 * ZOOM  # half the width of a part that may have been drawn as one line
_RIM = 4 * ZOOM
_LEAST_SEEN = 10 * ZOOM**2
_THINNEST_LINE = 1.2 * ZOOM
_LONG = 40  # units of a line
_STEP = 5.0  # in units of depth, between a line's sides, where it is an outline
_FOLD = 0.6  # the cosine between the normals there, where it is an edge
_CREASE = 0.78  # likewise, two pixels apart, where the model shows a line
_STEEP = 0.5  # the cosine to the camera below which what is drawn would be stretched far round a curved side
_OWN, _MUCH = 0.5, 0.3  # a region is a part's if this share of it lies on the part, or it covers this share of that
_IN_PLACE = 0.85  # the share of a design's part that lies on the figure
_PLAIN_DESIGN = 0.6  # a design's part that is this much of one colour has only that, and what is wholly on it

type Box = tuple[slice, slice]


class Sight(NamedTuple):
    """The model as the drawing's camera sees it, in the artwork's pixels. Indices are -1 beside it."""

    faces: Ints
    parts: Ints
    axes: Ints  # the one that the surface looks along most
    facing: Floats  # the cosine between its normal and the way to the camera
    normals: Floats  # (F, 3)
    planes: Floats  # (F, 3), as a raster has them, in the drawing's units

    def edges(self) -> Mask:
        """The rim, the meetings of parts, creases and grooves."""
        found, normals = np.zeros((SIDE, SIDE), dtype=np.bool_), np.vstack([self.normals, np.zeros(3)])
        for one, other in ((np.s_[:-2], np.s_[2:]), (np.s_[:, :-2], np.s_[:, 2:])):
            changes = self.faces[one] != self.faces[other]
            cosines = (normals[self.faces[one][changes]] * normals[self.faces[other][changes]]).sum(axis=1)
            middle = found[1:-1] if isinstance(one, slice) else found[:, 1:-1]
            middle[changes] |= (cosines < _CREASE) | (self.parts[one][changes] != self.parts[other][changes])
        return found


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
        deep = self._wider(regions, drawn, 2 * (_LOOSE_SLIP if self._rigid else _SLIP))
        return np.asarray((covered > 0) & (main | wholly | deep | (covered > _MUCH * covered.sum())))

    def _wider(self, regions: Ints, where: Mask, width: int) -> Mask:
        """For each region, whether that much of it fits within a mask."""
        return self._count(regions[_cores(regions, where, width)]) > 0

    def _count(self, regions: Ints) -> Ints:
        return np.bincount(regions, minlength=len(self._artwork.colours))

    @cached_property
    def _marks(self) -> tuple[Pixels, Pixels]:
        """Index and cover (SIDE, SIDE, 2) of the lines that the shape does not account for: FRONT, and MIRRORED."""
        drawing, kept = self._drawing, list[tuple[Floats, int]]()
        lines = [(edge.points, edge.stroke) for edge in drawing.graph.edges if edge.stroke is not None]
        lines += [(stroke.points, i) for i, stroke in enumerate(drawing.strokes) if not np.ptp(stroke.points, 0).any()]
        grooves = dilated(self._edges, ZOOM) | (not self._rigid)
        tallies = np.zeros((len(drawing.strokes), 2))
        for points, stroke in lines:
            if width := drawing.strokes[stroke].width * ZOOM:
                line = self._warp.onto_model(transformed(resampled(points), TO_PIXELS))
                # A groove beside the line looks like a fold from one distance, but not from two.
                form = self._is_form(line, width / 2 + _SLIP) & self._is_form(line, width / 2 + 1.7 * _SLIP)
                form |= (along_rim := self._is_along_rim(line, width / 2 + _SLIP)) | ~self._inland[_indices(line)]
                tallies[stroke] += form.sum(), len(form)
                # A block's camera may be far from the drawing's, and a line beside its groove is worse than none.
                if form.mean() < 0.5 and grooves[_indices(line)].mean() > 0.7:
                    away = ndimage.median_filter(~along_rim, 7, mode="nearest")
                    kept += [(line[run], stroke) for (run,) in ndimage.find_objects(ndimage.label(away)[0])]
        # A stretch of an outline that crosses a leg is no mark, and neither is its overshoot.
        kept = [(line, i) for line, i in kept if tallies[i, 0] < 0.6 * tallies[i, 1] or len(line) > _LONG]
        faceless = [(line, stroke) for line, stroke in kept if self._face[_indices(line)].mean() < 0.7]
        front = self._inked(kept)
        return front, front if len(faceless) == len(kept) else self._inked(faceless)

    def _is_along_rim(self, line: Floats, reach: float) -> Mask:
        """Of the model, or of the drawing."""
        (left, right), drawn = _beside(line, reach), self._artwork.drawn
        inland, (far_left, far_right) = self._inland, _beside(line, 2.5 * reach)
        outlying = ~inland[_indices(line)] & (inland[far_left] != inland[far_right])
        return np.asarray(outlying | (inland[left] != inland[right]) | (drawn[left] != drawn[right]))

    def _is_form(self, line: Floats, reach: float) -> Mask:
        """Where a line runs along a step, a fold or the meeting of two parts."""
        sight, (left, right) = self._sight, _beside(line, reach)
        form = (sight.parts[left] != sight.parts[right]) | (sight.parts[left] < 0)
        one, other = sight.faces[left][~form], sight.faces[right][~form]
        places = np.column_stack([line, np.ones(len(line))])[~form]
        steps = np.abs(((sight.planes[one] - sight.planes[other]) * places).sum(axis=1))
        form[~form] = (steps > _STEP) | ((sight.normals[one] * sight.normals[other]).sum(axis=1) < _FOLD)
        return np.asarray(form)

    def _inked(self, lines: list[tuple[Floats, int]]) -> Pixels:
        indices, cover = Image.new("L", (SIDE, SIDE)), Image.new("L", (3 * SIDE, 3 * SIDE))
        for line, stroke in lines:
            width = max(self._drawing.strokes[stroke].width * ZOOM, _THINNEST_LINE)
            _draw(indices, line, width + 4, int(self._artwork.pens[stroke]))
            _draw(cover, 3 * line + 1, 3 * width, 255)
        return np.dstack([np.asarray(indices), np.asarray(cover.reduce(3))])


def _is_slender(points: Floats) -> bool:
    """A part that could be one line, unlike a panel of which only an edge shows."""
    return bool(np.ptp(points @ np.linalg.eigh(np.cov(points.T))[1][:, 0]) < 3 * _WIRE)


def _draw(picture: Image.Image, line: Floats, width: float, level: int) -> None:
    pen = ImageDraw.Draw(picture)
    for point in line.tolist():  # a unit apart, and Pillow's wide lines crack at their bends
        pen.circle(point, width / 2 - 0.5, level)
    pen.line((line[[0, *range(len(line))]] + 0.5).ravel().tolist(), level, round(width))


def _beside(line: Floats, reach: float) -> tuple[tuple[Ints, Ints], tuple[Ints, Ints]]:
    across = np.gradient(line, axis=0)[:, ::-1] * (1, -1) if len(line) > 1 else np.ones((1, 2))
    across *= reach / (np.linalg.norm(across, axis=1, keepdims=True) + 1e-9)
    return _indices(line - across), _indices(line + across)


def _indices(points: Floats) -> tuple[Ints, Ints]:
    columns, rows = points.round().clip(0, SIDE - 1).astype(int).T
    return rows, columns


def _cores(labels: Ints, where: Mask, width: int) -> Mask:
    """The pixels that have only their own label, and the mask, for half that width around them."""
    marked, side = np.where(where, labels + 1, 0).astype(np.uint16), width + 1
    return np.asarray(where & (over_squares(np.minimum, marked, side) == over_squares(np.maximum, marked, side)))


def _or_else(chosen: Mask, fallback: Mask) -> Mask:
    return chosen if chosen.any() else fallback
