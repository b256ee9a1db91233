"""Training batches, drawn afresh from a data set. A batch depends only on the seed and its number."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from deep3dsketch.arrays import Floats, Ints
from deep3dsketch.categories import OTHER
from deep3dsketch.data.dataset import Dataset, LabelledInk, Shape
from deep3dsketch.data.examples import SKETCHES_A_SHAPE, DrawnExample, Example, PicturedExample
from deep3dsketch.data.occupancy import Occupancy
from deep3dsketch.data.pen import redrawn
from deep3dsketch.data.published import PicturedShape
from deep3dsketch.data.variation import Stretch
from deep3dsketch.designs import DESIGNS, as_shape
from deep3dsketch.designs.columns import as_vector, labelled
from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.designs.name_labels import implied_by

_OTHER_SHARE = 0.3  # drawings of other things, against all those of known ones
_REHEARSED_SHARE = 0.55
_MOST_OCCUPANCIES = 4000  # kept between batches, at about 60 kB each


@dataclass(frozen=True)
class Sampling:
    shapes: int = 64  # in a batch; each is sketched from two views
    drawings: int = 64  # by people, in a batch, where the data has any
    extra_views: int = 0  # silhouettes of a shape beyond those of its two sketches
    points: int = 0  # for each sketch; if not 0, these take the place of silhouettes
    voxels: bool = False  # if so, these take the place of silhouettes
    stretch: float = 0.1  # spread of a shape's proportions
    favoured_views: float = 0.0  # share of sketches from the views that people choose
    designs: float = 0.0  # share of shapes built by the designs, in the categories that have one
    balance: float = 0.0  # 0 draws every shape equally often, 1 every category
    rehearsed: tuple[str, ...] = ()  # categories that the data lacks, for which the designs stand in


class Batch(NamedTuple):
    """S shapes with K views each, and D drawings."""

    ink: Floats  # (2S + D, 1, size, size): each shape's two sketches, then the drawings
    categories: Ints  # (2S + D,)
    views: Floats  # (S, K, 2); the first two are the sketches'
    # One of three sets. With drawings, there is also named_options (D, columns).
    # - silhouettes (S, K, side, side) and the cameras' distances (S, K); from a cache, also the ink's features
    # - points (S, 2, N, 3), inside (S, 2, N), placements (S, 2, 6), extents (S, 3) and knobs (S, columns)
    # - cells (S, 4096) as packed bits, and owners (S,), the shapes' places in the data
    targets: dict[str, NDArray[Any]]


class Batches:
    def __init__(
        self, data: Dataset, categories: list[str], sampling: Sampling, size: int, seed: int, knobs: Sequence[str] = ()
    ) -> None:
        self._categories, self._sampling, self._size, self._seed, self._knobs = categories, sampling, size, seed, knobs
        self.shapes = data.all_shapes
        counts = Counter(shape.category for shape in self.shapes)
        shares = {category: count ** (1 - sampling.balance) for category, count in counts.items()}
        if OTHER in categories:
            shares.setdefault(OTHER, _OTHER_SHARE * sum(shares.values()))
        shares |= dict.fromkeys(sampling.rehearsed, sum(shares.values()) / max(len(sampling.rehearsed), 1))
        self.drawings = [d for d in data.drawings if d.category in shares and sampling.drawings]
        # The same shares for both, or the domain critic could tell them apart by category.
        self._shape_odds, self._drawing_odds = _odds(self.shapes, shares), _odds(self.drawings, shares)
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
        if self.drawings:
            for index in rng.choice(len(self.drawings), sampling.drawings, p=self._drawing_odds):
                name, category, points = self.drawings[index]
                ink.append(redrawn(points, self._size, rng))
                names.append(category)
                targets["named_options"].append(as_vector(implied_by(name, category, self._knobs), self._knobs))
        categories = np.array([self._categories.index(name) for name in names], dtype=np.int64)
        arrays = {name: np.stack(values) for name, values in targets.items()}
        return Batch(np.stack(ink)[:, None], categories, np.stack(views), arrays)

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


def _odds(items: Sequence[Shape | PicturedShape | LabelledInk], shares: dict[str, float]) -> Floats:
    counts = Counter(item.category for item in items)
    odds = np.array([shares[item.category] / counts[item.category] for item in items])
    return np.asarray(odds / (odds.sum() or 1))
