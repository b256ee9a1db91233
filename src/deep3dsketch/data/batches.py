"""Training batches, drawn afresh from a data set. A batch depends only on the seed and its number."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from deep3dsketch.arrays import Floats, Ints
from deep3dsketch.categories import OTHER, about
from deep3dsketch.data.dataset import Dataset, Drawing, Shape
from deep3dsketch.data.occupancy import Occupancy
from deep3dsketch.data.pen import hand_drawing, redrawn
from deep3dsketch.data.variation import Stretch, drawing_view
from deep3dsketch.designs import DESIGNS, as_shape
from deep3dsketch.designs.columns import as_vector, labelled
from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.designs.words import implied_by
from deep3dsketch.geometry.camera import random_views
from deep3dsketch.render.hard import hard_silhouette

SKETCHES_A_SHAPE = 2
_OTHER_SHARE = 0.3  # drawings of other things, against all those of known ones


@dataclass(frozen=True)
class Sampling:
    shapes: int = 64  # in a batch; each is sketched from two views
    drawings: int = 64  # by people, in a batch, where the data has any
    extra_views: int = 0  # silhouettes of a shape beyond those of its two sketches
    points: int = 0  # for each sketch; if not 0, these take the place of silhouettes
    stretch: float = 0.1  # spread of a shape's proportions
    favoured_views: float = 0.0  # share of sketches from the views that people choose
    designs: float = 0.0  # share of shapes built by the designs, in the categories that have one
    balance: float = 0.0  # 0 draws every shape equally often, 1 every category


class Batch(NamedTuple):
    """S shapes with K views each, and D drawings."""

    ink: Floats  # (2S + D, 1, size, size): each shape's two sketches, then the drawings
    categories: Ints  # (2S + D,)
    views: Floats  # (S, K, 2); the first two are the sketches'
    # Either silhouettes (S, K, side, side), or points (S, 2, N, 3), inside (S, 2, N), placements (S, 2, 6),
    # extents (S, 3) and knobs (S, columns). With drawings, also named_options (D, columns).
    targets: dict[str, Floats]


class Batches:
    def __init__(
        self, data: Dataset, categories: list[str], sampling: Sampling, size: int, seed: int, knobs: Sequence[str] = ()
    ) -> None:
        self._categories, self._sampling, self._size, self._seed, self._knobs = categories, sampling, size, seed, knobs
        counts = Counter(shape.category for shape in data.shapes)
        shares = {category: count ** (1 - sampling.balance) for category, count in counts.items()}
        if OTHER in categories:
            shares.setdefault(OTHER, _OTHER_SHARE * sum(shares.values()))
        self.shapes, self.drawings = data.shapes, [d for d in data.drawings if d.category in shares]
        # The same shares for both, or the domain critic could tell them apart by category.
        self._shape_odds, self._drawing_odds = _odds(self.shapes, shares), _odds(self.drawings, shares)
        self._occupancies: dict[int, Occupancy] = {}

    def make(self, number: int, silhouette_size: int) -> Batch:
        rng, sampling = np.random.default_rng([self._seed, number]), self._sampling
        views = random_views(rng, sampling.shapes, SKETCHES_A_SHAPE + sampling.extra_views)
        ink, names, targets = [], [], defaultdict(list)
        for own_views, index in zip(views, rng.choice(len(self.shapes), len(views), p=self._shape_odds), strict=True):
            sketches, own_targets = self._example(index, own_views, silhouette_size, rng)
            ink += sketches
            names += [self.shapes[index].category] * SKETCHES_A_SHAPE
            for name, value in own_targets.items():
                targets[name].append(value)
        if self.drawings:
            for index in rng.choice(len(self.drawings), sampling.drawings, p=self._drawing_odds):
                ink.append(redrawn(self.drawings[index].points, self._size, rng))
                names.append(self.drawings[index].category)
                implied = implied_by(self.drawings[index].name, names[-1], self._knobs)
                targets["named_options"].append(as_vector(implied, self._knobs))
        categories = np.array([self._categories.index(name) for name in names], dtype=np.int64)
        arrays = {name: np.array(values, dtype=np.float32) for name, values in targets.items()}
        return Batch(np.stack(ink)[:, None], categories, views, arrays)

    def _example(
        self, index: int, views: Floats, silhouette_size: int, rng: np.random.Generator
    ) -> tuple[list[Floats], dict[str, Floats]]:
        """One shape's sketches and targets. The sketches' views are written into `views`."""
        sampling, knobs = self._sampling, Knobs(rng)
        _, category, source = self.shapes[index]
        if designed := category in DESIGNS and rng.random() < sampling.designs:
            source = as_shape(DESIGNS[category](knobs))
        # A design varies of itself, and its parameters must still describe it.
        amount = sampling.stretch * rng.uniform(0.2, 1.5) * (0.6 if designed else 1)
        stretch = Stretch(source, amount, rng, mirror=not designed)
        views[:SKETCHES_A_SHAPE] = [drawing_view(category, sampling.favoured_views, rng) for _ in range(2)]
        drawn = [
            hand_drawing(stretch.mesh, view, self._size, rng, about(category).clutter)
            for view in views[:SKETCHES_A_SHAPE]
        ]
        sketches = [drawing.picture for drawing in drawn]
        if not sampling.points:
            return sketches, {
                "silhouettes": np.array([hard_silhouette(stretch.mesh, v, silhouette_size) for v in views])
            }
        if not designed and index not in self._occupancies:
            self._occupancies[index] = Occupancy(source)
        occupancy = Occupancy(source) if designed else self._occupancies[index]
        points, inside = occupancy.sample(SKETCHES_A_SHAPE * sampling.points, rng)
        order = rng.permutation(len(points)).reshape(SKETCHES_A_SHAPE, -1)
        return sketches, {
            "points": stretch(points)[order],
            "inside": inside[order],
            "placements": np.array([drawing.placement for drawing in drawn]),
            "extents": stretch.extents,
            "knobs": as_vector(labelled(category, knobs), self._knobs),
        }


def _odds(items: Sequence[Shape | Drawing], shares: dict[str, float]) -> Floats:
    counts = Counter(item.category for item in items)
    odds = np.array([shares[item.category] / counts[item.category] for item in items])
    return np.asarray(odds / (odds.sum() or 1))
