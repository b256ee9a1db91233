"""One shape's two sketches, and what a network can be asked about them. The shape is drawn here or came pictured."""

from functools import cached_property

import numpy as np

from deep3dsketch.arrays import Floats, Mask
from deep3dsketch.categories import about
from deep3dsketch.data.pen import hand_drawing, placement_on
from deep3dsketch.data.published import PicturedShape
from deep3dsketch.data.variation import Stretch, drawing_view
from deep3dsketch.geometry.camera import DISTANCE, random_views
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.voxel_meshing import voxel_solid
from deep3dsketch.geometry.voxels import voxelise
from deep3dsketch.render.hard import hard_silhouette
from deep3dsketch.sketch.framing import fitted, framed

SKETCHES_A_SHAPE = 2


class DrawnExample:
    def __init__(
        self, stretch: Stretch, category: str, views: int, favoured_share: float, size: int, rng: np.random.Generator
    ) -> None:
        self._stretch, self.source = stretch, stretch.source
        self.views, self.distances = random_views(rng, views), np.full(views, DISTANCE, dtype=np.float32)
        self.views[:SKETCHES_A_SHAPE] = [drawing_view(category, favoured_share, rng) for _ in range(SKETCHES_A_SHAPE)]
        clutter = about(category).clutter
        self._drawn = [hand_drawing(stretch.mesh, view, size, rng, clutter) for view in self.views[:SKETCHES_A_SHAPE]]
        self.sketches = [drawing.picture for drawing in self._drawn]

    def silhouettes(self, size: int) -> Floats:
        return np.stack([hard_silhouette(self._stretch.mesh, view, size) for view in self.views])

    def cells(self) -> Mask:
        return voxelise(self._stretch.mesh)

    def first_sketched(self) -> tuple[Mesh, Floats, Floats]:
        """The mesh, the view and the placement of the first sketch."""
        return self._stretch.mesh, self.views[0], self._drawn[0].placement

    def laid_out(self, points: Floats) -> tuple[Floats, Floats, Floats]:
        """Where points around `source` are in the sketched shape; that shape's extents; each sketch's placement."""
        return self._stretch(points), self._stretch.extents, np.stack([drawing.placement for drawing in self._drawn])


class PicturedExample:
    def __init__(self, shape: PicturedShape, views: int, size: int, rng: np.random.Generator) -> None:
        self._shape, self._size, self.cells = shape, size, shape.cells
        self._chosen = np.resize(rng.permutation(len(shape.views)), views)
        self.views, self.distances = shape.views[self._chosen], shape.distances[self._chosen]
        self._inks = [fitted(shape.ink(index), size) for index in self._chosen[:SKETCHES_A_SHAPE]]
        self.sketches = [framed(ink, size) for ink in self._inks]

    @cached_property
    def source(self) -> Mesh:
        return voxel_solid(self.cells())

    def silhouettes(self, size: int) -> Floats:
        return np.stack([self._shape.silhouette(index, size) for index in self._chosen.tolist()])

    def first_sketched(self) -> tuple[Mesh, Floats, Floats]:
        return self.source, self.views[0], self._placements[0]

    def laid_out(self, points: Floats) -> tuple[Floats, Floats, Floats]:
        return points, np.ptp(self.source.vertices, axis=0), self._placements

    @cached_property
    def _placements(self) -> Floats:
        placements = [
            placement_on(ink, self._size, self.source, view, (0, 0, DISTANCE / distance))
            for ink, view, distance in zip(self._inks, self.views, self.distances, strict=False)
        ]
        return np.stack(placements)


Example = DrawnExample | PicturedExample
