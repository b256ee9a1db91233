"""Training batches, drawn afresh from a data set. A batch depends only on the seed and its number."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from deep3dsketch.arrays import Floats, Ints
from deep3dsketch.categories import OTHER
from deep3dsketch.data.assemblies import random_assembly
from deep3dsketch.data.dataset import Dataset, LabelledInk, Shape
from deep3dsketch.data.examples import SKETCHES_A_SHAPE, DrawnExample, Example, PicturedExample
from deep3dsketch.data.labels import kind_of
from deep3dsketch.data.occupancy import Occupancy
from deep3dsketch.data.pen import hand_drawing, redrawn
from deep3dsketch.data.published import PicturedShape
from deep3dsketch.data.relief import relief
from deep3dsketch.data.variation import Stretch, telling_view
from deep3dsketch.designs import DESIGNS, as_shape
from deep3dsketch.designs.columns import as_vector, labelled
from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.designs.name_labels import implied_by

UNKNOWN = -100  # in place of a category or a kind; cross-entropy skips it
_ASSEMBLY_SHARE = 0.35  # of the things
_REHEARSED_SHARE = 0.55
_MOST_OCCUPANCIES = 4000  # kept between batches, at about 60 kB each


@dataclass(frozen=True)
class Sampling:
    shapes: int = 64  # in a batch; each is sketched from two views
    drawings: int = 64  # by people, in a batch, where the data has any
    other_drawings: float = 0.3  # those of other things, against all those of known ones
    things: int = 0  # sketches of meshes in `other` and of random assemblies; if not 0, there are reliefs
    extra_views: int = 0  # silhouettes of a shape beyond those of its two sketches
    points: int = 0  # for each sketch; if not 0, these take the place of silhouettes
    voxels: bool = False  # if so, these take the place of silhouettes
    stretch: float = 0.1  # spread of a shape's proportions
    favoured_views: float = 0.0  # share of sketches from the views that people choose
    designs: float = 0.0  # share of shapes built by the designs, in the categories that have one
    balance: float = 0.0  # 0 draws every shape equally often, 1 every category
    rehearsed: tuple[str, ...] = ()  # categories that the data lacks, for which the designs stand in


class Batch(NamedTuple):
    """S shapes with K views each, T things and D drawings."""

    ink: Floats  # (2S + T + D, 1, size, size): each shape's two sketches, the things, then the drawings
    categories: Ints  # (2S + T + D,)
    views: Floats  # (S, K, 2); the first two are the sketches'
    # With drawings, there is named_options (D, columns). With kinds, there are kinds (T + D,) and the drawings'
    # kind_shares. With things, there are reliefs (S + T, 3, size / 2, size / 2), of each shape's first sketch too.
    # And one of three sets:
    # - silhouettes (S, K, side, side) and the cameras' distances (S, K); from a cache, also the ink's features
    # - points (S, 2, N, 3), inside (S, 2, N), placements (S, 2, 6), extents (S, 3) and knobs (S, columns)
    # - cells (S, 4096) as packed bits, and owners (S,), the shapes' places in the data
    targets: dict[str, NDArray[Any]]


class Batches:
    def __init__(
        self,
        data: Dataset,
        categories: list[str],
        sampling: Sampling,
        size: int,
        seed: int,
        knobs: Sequence[str] = (),
        kinds: Sequence[str] = (),
    ) -> None:
        self._categories, self._knobs = categories, tuple(knobs)
        self._sampling, self._size, self._seed = sampling, size, seed
        self._kinds = {kind: index for index, kind in enumerate(kinds)}
        self.things = [shape for shape in data.shapes if sampling.things and shape.category == OTHER]
        self.shapes = [s for s in data.all_shapes if not (self.things and s.category == OTHER)] or data.all_shapes
        counts = Counter(shape.category for shape in self.shapes)
        shares = {category: count ** (1 - sampling.balance) for category, count in counts.items()}
        if OTHER in categories:
            shares.setdefault(OTHER, sampling.other_drawings * sum(shares.values()))
        shares |= dict.fromkeys(sampling.rehearsed, sum(shares.values()) / max(len(sampling.rehearsed), 1))
        # A drawing in no category still teaches its kind, and comes as often as one of `other`.
        self.drawings = [
            d
            for d in data.drawings
            if sampling.drawings and (d.category in shares or (OTHER in shares and self._kind(d.name) != UNKNOWN))
        ]
        # The same shares for both, or the domain critic could tell them apart by category.
        self._shape_odds, self._drawing_odds = _odds(self.shapes, shares), _odds(self.drawings, shares)
        drawn = np.array([self._kind(drawing.name) for drawing in self.drawings], dtype=int)
        self._kind_shares = np.bincount(drawn[drawn >= 0], self._drawing_odds[drawn >= 0], len(kinds))
        self._occupancies: dict[int, Occupancy] = {}

    def make(self, number: int, silhouette_size: int) -> Batch:
        rng, sampling = np.random.default_rng([self._seed, number]), self._sampling
        ink, names, views, targets = [], [], [], defaultdict(list)
        for index in rng.choice(len(self.shapes), sampling.shapes, p=self._shape_odds).tolist():
            category, knobs, example = self._example(index, rng)
            ink += example.sketches
            names += [category] * SKETCHES_A_SHAPE
            views.append(example.views)
            if sampling.points:
                wanted = self._field_targets(index, example, labelled(category, knobs), rng)
            elif sampling.voxels:
                wanted = {"cells": np.packbits(example.cells()), "owners": np.array(index)}
            else:
                wanted = {"silhouettes": example.silhouettes(silhouette_size), "distances": example.distances}
            for name, value in wanted.items():
                targets[name].append(value)
            if sampling.things:
                targets["reliefs"].append(relief(*example.first_sketched(), self._size // 2).astype(np.float16))
        kinds = []
        for _ in range(sampling.things):
            kind, picture, maps = self._thing(rng)
            ink.append(picture)
            names.append(OTHER)
            kinds.append(kind)
            targets["reliefs"].append(maps.astype(np.float16))
        if self.drawings:
            for index in rng.choice(len(self.drawings), sampling.drawings, p=self._drawing_odds):
                name, category, points = self.drawings[index]
                ink.append(redrawn(points, self._size, rng))
                names.append(category)
                kinds.append(self._kind(name))
                targets["named_options"].append(_named_options(re.sub(r"\d", "", name), category, self._knobs))
        places = {name: index for index, name in enumerate(self._categories)}
        categories = np.array([places.get(name, UNKNOWN) for name in names], dtype=np.int64)
        arrays = {name: np.stack(values) for name, values in targets.items()}
        if self._kind_shares.any():
            arrays |= {"kinds": np.array(kinds, dtype=np.int64), "kind_shares": self._kind_shares.astype(np.float32)}
        return Batch(np.stack(ink)[:, None], categories, np.stack(views), arrays)

    def _kind(self, name: str) -> int:
        return self._kinds.get(kind_of(name) or "", UNKNOWN)

    def _thing(self, rng: np.random.Generator) -> tuple[int, Floats, Floats]:
        """Its kind, its sketch and its relief."""
        if self.things and rng.random() > _ASSEMBLY_SHARE:
            name, _, source = self.things[rng.integers(len(self.things))]
        else:
            name, source = "", random_assembly(rng)
        stretch = Stretch(source, self._sampling.stretch * rng.uniform(0.1, 0.8), rng)
        view = telling_view(stretch.extents, rng)
        picture, placement = hand_drawing(stretch.mesh, view, self._size, rng, details=1.0)
        return self._kind(name), picture, relief(stretch.mesh, view, placement, self._size // 2)

    def _example(self, index: int, rng: np.random.Generator) -> tuple[str, Knobs, Example]:
        """The shape itself, or a design in its place; only a design sets knobs."""
        sampling, knobs, shape = self._sampling, Knobs(rng), self.shapes[index]
        category, views = shape.category, SKETCHES_A_SHAPE + sampling.extra_views
        if rehearsing := sampling.rehearsed and rng.random() < _REHEARSED_SHARE:
            category = sampling.rehearsed[rng.integers(len(sampling.rehearsed))]
        amount = sampling.stretch * rng.uniform(0.2, 1.5)
        if rehearsing or (category in DESIGNS and rng.random() < sampling.designs):
            # A design varies of itself, and its parameters must still describe it.
            source, amount, mirror = as_shape(DESIGNS[category](knobs)), 0.6 * amount, False
        elif isinstance(shape, PicturedShape):
            return category, knobs, PicturedExample(shape, views, self._size, rng)
        else:
            source, mirror = shape.mesh, amount > 0
        stretch = Stretch(source, amount, rng, mirror=mirror)
        return category, knobs, DrawnExample(stretch, category, views, sampling.favoured_views, self._size, rng)

    def _field_targets(
        self, index: int, example: Example, knobs: dict[str, float], rng: np.random.Generator
    ) -> dict[str, NDArray[Any]]:
        occupancy = (not knobs and self._occupancies.get(index)) or Occupancy(example.source)
        if not knobs and len(self._occupancies) < _MOST_OCCUPANCIES:
            self._occupancies[index] = occupancy
        points, inside = occupancy.sample(SKETCHES_A_SHAPE * self._sampling.points, rng)
        order = rng.permutation(len(points)).reshape(SKETCHES_A_SHAPE, -1)
        points, extents, placements = example.laid_out(points)
        return {
            "points": points[order],
            "inside": inside[order],
            "placements": placements,
            "extents": extents,
            "knobs": as_vector(knobs, self._knobs),
        }


@lru_cache(maxsize=1024)
def _named_options(name: str, category: str, columns: tuple[str, ...]) -> Floats:
    return as_vector(implied_by(name, category, columns), columns)


def _odds(items: Sequence[Shape | PicturedShape | LabelledInk], shares: dict[str, float]) -> Floats:
    groups = [item.category if item.category in shares else OTHER for item in items]
    counts = Counter(groups)
    odds = np.array([shares[group] / counts[group] for group in groups])
    return np.asarray(odds / (odds.sum() or 1))
