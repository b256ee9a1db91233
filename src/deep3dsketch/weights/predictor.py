"""What the default network makes of a sketch: likely categories and views, and for each a field and a first guess."""

from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from deep3dsketch.arrays import Floats
from deep3dsketch.categories import OTHER
from deep3dsketch.geometry.camera import BIN_AZIMUTHS, Camera, Placement, View, wrap_degrees
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.surface import lattice, level_surface
from deep3dsketch.sketch.framing import framed
from deep3dsketch.threads import side_by_side
from deep3dsketch.weights.model import Model
from deep3dsketch.weights.recogniser import with_second_opinion
from deep3dsketch.weights.relief import Relief

_OTHER_ODDS = 2.0  # people draw many more other things than training has examples of
_PEAK_BINS = 3  # on each side of an azimuth's peak
_DOUBTFUL = -4.0, 2.5  # logits; between coarse samples beyond these, the field hides no thin part and no gap
_FEW = 12  # points along a side, which are all sampled at once
_ONE_POINT = np.zeros((1, 3))  # where the field is not wanted
_MIRRORED_PLACEMENT = Placement(scale=1, x=-1, y=1, lean=-1, slant=-1, perspective=1)
_OTHER_SIDE = {"left": "right", "right": "left"}


class Hypothesis(NamedTuple):
    category: str
    view: View
    probability: float


@dataclass(frozen=True)
class Prediction:
    hypothesis: Hypothesis
    camera: Camera
    extents: Floats  # the sides of the shape's bounding box
    knobs: dict[str, tuple[float, float]]  # for the category's columns: the output, and its spread
    logits: Floats  # on a lattice
    half_sides: Floats  # of the lattice's box

    @cached_property
    def surface(self) -> Mesh:
        return level_surface(self.logits, self.half_sides)


class Predictor:
    """The network, on one sketch and on its mirror image.

    The mirror image is of the mirrored thing, so it gives a second opinion on everything, and their mean is steadier.
    """

    def __init__(self, model: Model, ink: Floats) -> None:
        self._model, self._names = model, model.description.categories
        self._columns = model.description.architecture["knobs"]
        self._mirrored_columns = _mirrored_columns(tuple(self._columns))
        picture = framed(ink, model.description.input_size)[None]
        one, other = self._encodings = side_by_side(model.encode, [picture, picture[..., ::-1]])
        self._elevations = (one["elevations"] + other["elevations"]) / 2
        self._azimuths = (one["azimuths"] + other["azimuths"][:, -np.arange(len(BIN_AZIMUTHS))]) / 2
        smooth = ndimage.gaussian_filter1d(self._azimuths, 1, mode="wrap")
        self._peaks = smooth == ndimage.maximum_filter1d(smooth, 4 * _PEAK_BINS + 1, mode="wrap")
        odds = np.where(np.array(self._names) == OTHER, _OTHER_ODDS, 1)
        self.probabilities = _agreed(self._names, odds * one["probabilities"], odds * other["probabilities"])
        # Weights that were trained without these give none.
        self.kinds = _agreed(model.description.kinds, one["kinds"], other["kinds"]) if "kinds" in one else {}
        if self.kinds:
            self.probabilities, self.kinds = with_second_opinion(ink, self.probabilities, self.kinds)
        self.relief = Relief((one["relief"] + other["relief"][..., ::-1]) / 2, ink) if "relief" in one else None

    def hypotheses(self, category: str | None, view: View | None) -> list[Hypothesis]:
        """Likeliest first. The first has the likeliest category, however unsure its view is."""
        found = []
        for name in [category] if category else self._names:
            views = [(view, 1.0)] if view else self._views(self._names.index(name))
            found += [Hypothesis(name, seen, self.probabilities[name] * share / views[0][1]) for seen, share in views]
        return sorted(found, key=lambda hypothesis: -hypothesis.probability)

    def predict(self, hypothesis: Hypothesis, side: int) -> Prediction:
        """With a field of this many points along each side of the shape's box."""
        return self._predict(hypothesis, (side, side, side))

    def predict_evenly(self, hypothesis: Hypothesis, side: int) -> Prediction:
        """With as many points in all, but in cubic cells, as a surface needs. That takes a second run."""
        box = self._run(hypothesis.category, hypothesis.view)["reach"]
        return self._predict(hypothesis, tuple(np.maximum(side * box / box.prod() ** (1 / 3), 4).astype(int)))

    def _predict(self, hypothesis: Hypothesis, sides: tuple[int, ...]) -> Prediction:
        """The field is sampled half as finely first, and then wherever the surface may be."""
        points = lattice(sides)
        kept = [np.union1d(np.arange(0, side, 2 if side > _FEW else 1), side - 1) for side in sides]
        coarse = np.ix_(*kept)
        outputs = self._run(hypothesis.category, hypothesis.view, points[coarse].reshape(-1, 3))
        places = (np.interp(np.arange(each[-1] + 1), each, np.arange(len(each))) for each in kept)
        logits = outputs["logits"].reshape(*map(len, kept))
        logits = ndimage.map_coordinates(logits, np.meshgrid(*places, indexing="ij"), order=1, mode="nearest")
        doubtful = (logits > _DOUBTFUL[0]) & (logits < _DOUBTFUL[1])
        doubtful[coarse] = False
        if doubtful.any():
            logits[doubtful] = self._run(hypothesis.category, hypothesis.view, points[doubtful])["logits"]
        prefix = f"{hypothesis.category}/"
        guesses = zip(self._columns, outputs["knobs"].tolist(), outputs["knob_spreads"].tolist(), strict=True)
        knobs = {
            name.removeprefix(prefix): (value, spread) for name, value, spread in guesses if name.startswith(prefix)
        }
        camera = Camera(hypothesis.view, Placement(*outputs["placement"].tolist()))
        return Prediction(hypothesis, camera, outputs["extents"], knobs, logits, outputs["reach"])

    def _run(self, category: str, view: View, points: Floats = _ONE_POINT) -> dict[str, Floats]:
        index = self._names.index(category)
        questions = [
            (self._encodings[0], index, view, points),
            (self._encodings[1], index, View(view[0], -view[1]), points * (-1, 1, 1)),
        ]
        one, other = side_by_side(lambda question: self._model.decode(*question), questions)
        other["placement"] = other["placement"] * _MIRRORED_PLACEMENT
        other["knobs"] = other["knobs"][self._mirrored_columns]
        return {name: (one[name] + other[name]) / 2 for name in one}

    def _views(self, index: int) -> list[tuple[View, float]]:
        """The peaks of the azimuth's distribution, with their shares, largest first."""
        shares, window = self._azimuths[index], np.arange(-_PEAK_BINS, _PEAK_BINS + 1)
        elevation = round(float(np.clip(self._elevations[index], -89, 89)), 1)
        views = []
        for peak in np.flatnonzero(self._peaks[index]):
            near = shares[(peak + window) % len(shares)].astype(float) + 1e-12
            azimuth = BIN_AZIMUTHS[peak] + near**2 @ window / (near**2).sum() * 360 / len(shares)
            views.append((View(elevation, round(float(wrap_degrees(azimuth)), 1)), float(near.sum())))
        return sorted(views, key=lambda pair: -pair[1])[:2]


@cache
def _mirrored_columns(columns: tuple[str, ...]) -> list[int]:
    """For each knob's column, the one that means the same of the mirrored shape."""
    index = {name: i for i, name in enumerate(columns)}
    split = (name.partition("=") for name in columns)
    return [index.get(f"{knob}={_OTHER_SIDE.get(option)}", i) for i, (knob, _, option) in enumerate(split)]


def _agreed(names: list[str], one: Floats, other: Floats) -> dict[str, float]:
    """The geometric mean of two opinions, as probabilities."""
    odds = np.sqrt(one.astype(float) * other + 1e-30)
    return dict(zip(names, (odds / odds.sum()).tolist(), strict=True))
