"""What was drawn: strokes, and the regions and outline that they make."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from deep3dsketch.arrays import Floats, Pixels
from deep3dsketch.sketch.polylines import resampled

if TYPE_CHECKING:  # Shapely is loaded only when a builder asks for more than strokes
    from shapely import MultiPolygon

    from deep3dsketch.sketch.artwork import Artwork
    from deep3dsketch.sketch.topology import Graph, Region

SIZE = 256  # a drawing's longer side, in its own units

Colour = tuple[int, int, int]


class Stroke(NamedTuple):
    points: Floats  # (N, 2) along its middle; a closed stroke ends on its first point
    width: float  # 0 for the edge of a fill, where no pen went
    colour: Colour


class Paint(NamedTuple):
    pixels: Pixels  # (H, W, 4): the picture's colours, opaque where the figure is coloured in
    to_page: Floats  # (3, 3) from these pixels to the page
    paper: Colour = (255, 255, 255)  # which shows between the marks of crayon or hatching
    photographed: bool = False  # so shadows may lie on it
    chosen: bool = False  # given as fills, and not read from a picture


@dataclass(frozen=True, eq=False)
class Drawing:
    """Coordinates run right and down from the corner of the strokes' bounding box, whose longer side is SIZE."""

    strokes: tuple[Stroke, ...]
    to_page: Floats  # (3, 3) homography to the decoded picture's pixels, or to the unit of the strokes given
    paint: Paint | None = None
    notes: tuple[str, ...] = ()  # what the user should know about the reading
    name: str = ""  # of its file, without the ending
    is_given: bool = False  # as strokes, and not read from a picture

    @classmethod
    def of(
        cls,
        strokes: Sequence[Stroke],
        to_page: Floats | None = None,
        paint: Paint | None = None,
        notes: Sequence[str] = (),
    ) -> Drawing:
        """From strokes in any unit, which `to_page` takes to the page."""
        every = np.concatenate([stroke.points for stroke in strokes])
        corner, unit = every.min(axis=0), float(np.ptp(every, axis=0).max()) / SIZE
        scaled = tuple(Stroke((points - corner) / unit, width / unit, colour) for points, width, colour in strokes)
        back = np.array([[unit, 0, corner[0]], [0, unit, corner[1]], [0, 0, 1]])
        return cls(scaled, back if to_page is None else to_page @ back, paint, tuple(notes))

    @cached_property
    def points(self) -> Floats:
        """(N, 2), one a unit along the strokes: the ink that the networks and the fit take."""
        return np.concatenate([resampled(stroke.points) for stroke in self.strokes], dtype=np.float32)

    @cached_property
    def graph(self) -> Graph:
        """The strokes with their small gaps closed, cut where they meet."""
        from deep3dsketch.sketch.topology import stroke_graph

        return stroke_graph([stroke.points for stroke in self.strokes])

    @cached_property
    def regions(self) -> tuple[Region, ...]:
        """The areas that the graph encloses, each before those that lie in it."""
        from deep3dsketch.sketch.topology import regions

        return regions(self)

    @cached_property
    def outline(self) -> MultiPolygon:
        """The figure's silhouette: its regions, and its strokes at their width. Largest piece first, with no holes."""
        from deep3dsketch.sketch.topology import outline

        return outline(self)

    @cached_property
    def artwork(self) -> Artwork | None:
        """Its colours as flat areas. None for a plain drawing: one pen, of any colour, and at most shading in it."""
        if not self.paint and len({stroke.colour for stroke in self.strokes}) == 1:
            return None
        from deep3dsketch.sketch.artwork import artwork_of

        return artwork_of(self)
