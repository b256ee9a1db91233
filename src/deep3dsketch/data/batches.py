"""Training batches, drawn afresh from a data set. A batch depends only on the seed and its number."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

import numpy as np

from deep3dsketch.arrays import Floats, Ints
from deep3dsketch.data.dataset import Dataset, Drawing, Shape
from deep3dsketch.data.pen import hand_drawing, redrawn
from deep3dsketch.data.variation import drawing_view, stretched
from deep3dsketch.designs import DESIGNS
from deep3dsketch.designs.knobs import Knobs
from deep3dsketch.designs.primitives import gathered
from deep3dsketch.geometry.camera import random_views
from deep3dsketch.geometry.frame import Mesh, normalised
from deep3dsketch.render.hard import hard_silhouette

SKETCHES_A_SHAPE = 2


@dataclass(frozen=True)
class Sampling:
    shapes: int = 64  # in a batch; each is sketched from two views
    drawings: int = 64  # by people, in a batch, where the data has any
    extra_views: int = 0  # silhouettes of a shape beyond those of its two sketches
    stretch: float = 0.1  # spread of a shape's proportions
    favoured_views: float = 0.0  # share of sketches from the views that people choose
    designs: float = 0.0  # share of shapes built by the designs, in the categories that have one
    balance: float = 0.0  # 0 draws every shape equally often, 1 every category


class Batch(NamedTuple):
    """S shapes with K views each, and D drawings."""

    ink: Floats  # (2S + D, 1, size, size): each shape's two sketches, then the drawings
    categories: Ints  # (2S + D,)
    views: Floats  # (S, K, 2); the first two are the sketches'
    silhouettes: Floats  # (S, K, side, side)


class Batches:
    def __init__(self, data: Dataset, categories: list[str], sampling: Sampling, input_size: int, seed: int) -> None:
        self._categories, self._sampling, self._size, self._seed = categories, sampling, input_size, seed
        counts = Counter(shape.category for shape in data.shapes)
        shares = {category: count ** (1 - sampling.balance) for category, count in counts.items()}
        self.shapes, self.drawings = data.shapes, [d for d in data.drawings if d.category in counts]
        # The same shares for both, or the domain critic could tell them apart by category.
        self._shape_odds, self._drawing_odds = _odds(self.shapes, shares), _odds(self.drawings, shares)

    def make(self, number: int, silhouette_size: int) -> Batch:
        rng, sampling = np.random.default_rng([self._seed, number]), self._sampling
        views = random_views(rng, sampling.shapes, SKETCHES_A_SHAPE + sampling.extra_views)
        ink, names, silhouettes = [], [], []
        for own_views, index in zip(views, rng.choice(len(self.shapes), len(views), p=self._shape_odds), strict=True):
            _, category, mesh = self.shapes[index]
            if category in DESIGNS and rng.random() < sampling.designs:
                vertices, faces = gathered(chain(*DESIGNS[category](Knobs(rng)).values()))
                mesh = Mesh(normalised(vertices), faces)
            mesh = stretched(mesh, sampling.stretch * rng.uniform(0.2, 1.5), rng)
            for k in range(SKETCHES_A_SHAPE):
                own_views[k] = drawing_view(category, sampling.favoured_views, rng)
                ink.append(hand_drawing(mesh, own_views[k], self._size, rng))
                names.append(category)
            silhouettes.append([hard_silhouette(mesh, view, silhouette_size) for view in own_views])
        if self.drawings:
            for index in rng.choice(len(self.drawings), sampling.drawings, p=self._drawing_odds):
                ink.append(redrawn(self.drawings[index].points, self._size, rng))
                names.append(self.drawings[index].category)
        categories = np.array([self._categories.index(name) for name in names], dtype=np.int64)
        return Batch(np.stack(ink)[:, None], categories, views, np.array(silhouettes))


def _odds(items: Sequence[Shape | Drawing], shares: dict[str, float]) -> Floats:
    counts = Counter(item.category for item in items)
    odds = np.array([shares[item.category] / counts[item.category] for item in items])
    return odds / (odds.sum() or 1)
