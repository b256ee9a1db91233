"""A design's parameters. The design asks for each as it builds, so only those that matter are ever set."""

import math
from typing import NamedTuple, TypedDict, Unpack

import numpy as np

from deep3dsketch.options import Measure, Values


def as_option(value: float | str) -> str:
    """A count may be given as a number."""
    return value if isinstance(value, str) else f"{value:g}"


class Limits(TypedDict, total=False):
    """A range may reach past these. Random designs and fits then often land just on one: straight, flush or square."""

    least: float
    most: float
    used: bool  # false where other choices leave the number nothing to move


class _Range(NamedTuple):
    low: float
    high: float
    in_ratio: bool

    def at(self, place: float) -> float:
        low, high = self.low, self.high
        return low * math.pow(high / low, place) if self.in_ratio else low + (high - low) * place

    def place(self, value: float) -> float:
        low, high = self.low, self.high
        return math.log(value / low, high / low) if self.in_ratio else (value - low) / (high - low)


class Knobs:
    """Answers with the `given` values, and draws the others at random or, without `rng`, takes the usual ones.

    Of several given values for a name, the first that the design can use counts. A number is kept as its place
    from 0 to 1 within its range, so that it stays valid when the range moves with another parameter. `values` builds
    the same shape again.

    The network and the fit work in those places. A person's, in `asked` and `settings`, span only the part of the
    range within its `Limits`, so that every position counts. `asked` comes before `given`.
    """

    def __init__(self, rng: np.random.Generator | None, *given: Values, asked: Values | None = None) -> None:
        self._rng, self._given, self._asked = rng, given, asked or {}
        self.values: dict[str, float | str] = {}
        self.options: dict[str, list[str]] = {}  # of each choice made
        self.measures: dict[str, Measure] = {}  # of each number among the `settings`, in the design's own scale
        self.axes: dict[str, str] = {}  # of each length
        self._shown: dict[str, float | str | None] = {}  # where `settings` differs from `values`
        self._reachable: dict[str, list[str]] = {}  # where `offered` differs from `options`

    @property
    def choices(self) -> dict[str, float | str]:
        return {name: self.values[name] for name in self.options}

    @property
    def numbers(self) -> dict[str, float]:
        return {name: value for name, value in self.values.items() if not isinstance(value, str)}

    @property
    def settings(self) -> dict[str, float | str]:
        """The knobs as people see them. As `asked`, they build the same shape again."""
        settings = self.values | self._shown
        return {name: value for name, value in settings.items() if value is not None}

    @property
    def offered(self) -> dict[str, list[str]]:
        """The options of each choice among the `settings`."""
        options = self.options | self._reachable
        return {name: options[name] for name in self.settings if name in options}

    def number(self, name: str, low: float, high: float, **limits: Unpack[Limits]) -> float:
        """A ratio. Sizes are spread evenly in ratio; ranges that reach 0 are spread evenly in value."""
        return self._number(name, low, high, "ratio", **limits)

    def angle(self, name: str, low: float, high: float, **limits: Unpack[Limits]) -> float:
        return self._number(name, low, high, "deg", **limits)

    def length(self, name: str, low: float, high: float, along: str = "xyz", **limits: Unpack[Limits]) -> float:
        """`along` names the axes that it is measured on, because a fit stretches each by itself."""
        self.axes[name] = along
        return self._number(name, low, high, "m", **limits)

    def _number(
        self,
        name: str,
        low: float,
        high: float,
        unit: str,
        least: float = -math.inf,
        most: float = math.inf,
        used: bool = True,
    ) -> float:
        whole = _Range(low, high, in_ratio=low > 0)
        live = _Range(max(low, least), min(high, most), whole.in_ratio)
        movable = used and live.low < live.high
        if name not in self.values:
            if movable and not isinstance(asked := self._asked.get(name, ""), str):
                # The ends go to the whole range's, so that rounding leaves straight things straight.
                self.values[name] = asked if live == whole or asked in (0, 1) else whole.place(live.at(asked))
            else:
                given = (value for values in self._given if not isinstance(value := values.get(name, ""), str))
                if (found := next(given, None)) is None:
                    found = self._rng.random() if self._rng else 0.5
                self.values[name] = found
        value = min(max(whole.at(float(self.values[name])), least), most)
        if not movable:
            self._shown[name] = None
            return value
        if live != whole:
            self._shown[name] = round(live.place(value), 12)
        self.measures[name] = Measure(value, unit, live.low, live.high)
        return value

    def count(self, name: str, low: int, high: int, most: int | None = None) -> int:
        """`most` is how many there is room for."""
        count = int(self.choice(name, **{str(count): 1 / count for count in range(low, high + 1)}))
        if most is not None and most < high:
            count = min(count, most)
            self._shown[name] = str(count) if most > low else None
            self._reachable[name] = self.options[name][: most - low + 1]
        return count

    def choice(self, name: str, **odds: float) -> str:
        if name not in self.values:
            self.options[name] = [option for option, chance in odds.items() if chance]
            wanted = (as_option(given[name]) for given in (self._asked, *self._given) if name in given)
            if usable := next((option for option in wanted if odds.get(option)), None):
                self.values[name] = usable
            elif self._rng is None:
                self.values[name] = max(odds, key=odds.__getitem__)
            else:
                limits = np.cumsum(list(odds.values()))
                self.values[name] = list(odds)[np.searchsorted(limits, self._rng.random() * limits[-1], "right")]
        return str(self.values[name])

    def switch(self, name: str, chance: float) -> bool:
        return self.choice(name, yes=chance, no=1 - chance) == "yes"
