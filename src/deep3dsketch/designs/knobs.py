"""A design's parameters. The design asks for each as it builds, so only those that matter are ever set."""

import math

import numpy as np

from deep3dsketch.options import Values


def as_option(value: float | str) -> str:
    """A count may be given as a number."""
    return value if isinstance(value, str) else f"{value:g}"


class Knobs:
    """Answers with the `given` values, and draws the others at random or, without `rng`, takes the usual ones.

    Of several given values for a name, the first that the design can use counts. A number is kept as its place
    from 0 to 1 within its range, so that it stays valid when the range moves with another parameter. `values` builds
    the same shape again.
    """

    def __init__(self, rng: np.random.Generator | None, *given: Values) -> None:
        self._rng, self._given = rng, given
        self.values: dict[str, float | str] = {}
        self.options: dict[str, list[str]] = {}  # of each choice made

    @property
    def choices(self) -> dict[str, float | str]:
        return {name: self.values[name] for name in self.options}

    @property
    def numbers(self) -> dict[str, float]:
        return {name: value for name, value in self.values.items() if not isinstance(value, str)}

    def number(self, name: str, low: float, high: float) -> float:
        """Sizes are spread evenly in ratio; ranges that reach 0 are spread evenly in value."""
        if name not in self.values:
            for given in self._given:
                if not isinstance(value := given.get(name, ""), str):
                    break
            else:
                value = self._rng.random() if self._rng else 0.5
            self.values[name] = value
        place = float(self.values[name])
        return low * math.pow(high / low, place) if low > 0 else low + (high - low) * place

    def count(self, name: str, low: int, high: int) -> int:
        return int(self.choice(name, **{str(count): 1 / count for count in range(low, high + 1)}))

    def choice(self, name: str, **odds: float) -> str:
        if name not in self.values:
            self.options[name] = [option for option, chance in odds.items() if chance]
            wanted = (as_option(given[name]) for given in self._given if name in given)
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
