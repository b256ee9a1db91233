"""The drawn lines that the shape does not account for, and that are therefore painted on it."""

from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from deep3dsketch.arrays import Floats, Mask, Pixels
from deep3dsketch.assembly.registration import Warp
from deep3dsketch.assembly.sight import Sight, beside, indices
from deep3dsketch.sketch.artwork import SIDE, TO_PIXELS, ZOOM, Artwork
from deep3dsketch.sketch.drawing import Drawing
from deep3dsketch.sketch.polylines import resampled, transformed

SLIP = 3 * ZOOM  # pixels: how far a part may lie from where it was drawn
_THINNEST_LINE = 1.2 * ZOOM
_LONG = 40  # units of a line


@dataclass(frozen=True)
class Marks:
    _drawing: Drawing
    _artwork: Artwork  # bent onto the model
    _warp: Warp
    _sight: Sight
    _grooves: Mask  # where a mark may lie
    _inland: Mask  # away from the model's rim
    _face: Mask

    def inked(self) -> tuple[Pixels, Pixels]:
        """Index and cover (SIDE, SIDE, 2) of all the marks, and of those that are no face."""
        drawing, kept = self._drawing, list[tuple[Floats, int]]()
        lines = [(edge.points, edge.stroke) for edge in drawing.graph.edges if edge.stroke is not None]
        lines += [(stroke.points, i) for i, stroke in enumerate(drawing.strokes) if not np.ptp(stroke.points, 0).any()]
        tallies = np.zeros((len(drawing.strokes), 2))
        for points, stroke in lines:
            if width := drawing.strokes[stroke].width * ZOOM:
                line = self._warp.onto_model(transformed(resampled(points), TO_PIXELS))
                # A groove beside the line looks like a fold from one distance, but not from two.
                form = self._sight.is_form(line, width / 2 + SLIP) & self._sight.is_form(line, width / 2 + 1.7 * SLIP)
                form |= (along_rim := self._is_along_rim(line, width / 2 + SLIP)) | ~self._inland[indices(line)]
                tallies[stroke] += form.sum(), len(form)
                # A block's camera may be far from the drawing's, and a line beside its groove is worse than none.
                if form.mean() < 0.5 and self._grooves[indices(line)].mean() > 0.7:
                    away = ndimage.median_filter(~along_rim, 7, mode="nearest")
                    kept += [(line[run], stroke) for (run,) in ndimage.find_objects(ndimage.label(away)[0])]
        # A stretch of an outline that crosses a leg is no mark, and neither is its overshoot.
        kept = [(line, i) for line, i in kept if tallies[i, 0] < 0.6 * tallies[i, 1] or len(line) > _LONG]
        faceless = [(line, stroke) for line, stroke in kept if self._face[indices(line)].mean() < 0.7]
        front = self._drawn(kept)
        return front, front if len(faceless) == len(kept) else self._drawn(faceless)

    def _is_along_rim(self, line: Floats, reach: float) -> Mask:
        """Of the model, or of the drawing."""
        (left, right), drawn = beside(line, reach), self._artwork.drawn
        inland, (far_left, far_right) = self._inland, beside(line, 2.5 * reach)
        outlying = ~inland[indices(line)] & (inland[far_left] != inland[far_right])
        return np.asarray(outlying | (inland[left] != inland[right]) | (drawn[left] != drawn[right]))

    def _drawn(self, lines: list[tuple[Floats, int]]) -> Pixels:
        pens, cover = Image.new("L", (SIDE, SIDE)), Image.new("L", (3 * SIDE, 3 * SIDE))
        for line, stroke in lines:
            width = max(self._drawing.strokes[stroke].width * ZOOM, _THINNEST_LINE)
            _draw(pens, line, width + 4, int(self._artwork.pens[stroke]))
            _draw(cover, 3 * line + 1, 3 * width, 255)
        return np.dstack([np.asarray(pens), np.asarray(cover.reduce(3))])


def _draw(picture: Image.Image, line: Floats, width: float, level: int) -> None:
    pen = ImageDraw.Draw(picture)
    for point in line.tolist():  # a unit apart, and Pillow's wide lines crack at their bends
        pen.circle(point, width / 2 - 0.5, level)
    pen.line((line[[0, *range(len(line))]] + 0.5).ravel().tolist(), level, round(width))
