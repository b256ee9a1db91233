"""A design's parameters. The design asks for each as it builds, so only those that matter are ever set."""

import math

import numpy as np


class Knobs:
    """Answers with the `given` values, and draws the others at random or, without `rng`, takes the usual ones.

    A number is kept as its place from 0 to 1 within its range, so that it stays valid when the range moves
    with another parameter. `values` builds the same shape again.
    """

    def __init__(self, rng: np.random.Generator | None, given: dict[str, float | str] | None = None) -> None:
        self._rng, self._given = rng, given or {}
        self.values: dict[str, float | str] = {}
        self.options: dict[str, list[str]] = {}  # of each choice made

    @property
    def choices(self) -> dict[str, float | str]:
        return {name: self.values[name] for name in self.options}

    def number(self, name: str, low: float, high: float) -> float:
        """Sizes are spread evenly in ratio; ranges that reach 0 are spread evenly in value."""
        if name not in self.values:
            self.values[name] = self._given[name] if name in self._given else self._rng.random() if self._rng else 0.5
        place = float(self.values[name])
        return low * math.pow(high / low, place) if low > 0 else low + (high - low) * place

    def count(self, name: str, low: int, high: int) -> int:
        return int(self.choice(name, **{str(count): 1 / count for count in range(low, high + 1)}))

    def choice(self, name: str, **odds: float) -> str:
        if name not in self.values:
            self.options[name] = [option for option, chance in odds.items() if chance]
            if odds.get(str(self._given.get(name))):
                self.values[name] = self._given[name]
            elif self._rng is None:
                self.values[name] = max(odds, key=odds.__getitem__)
            else:
                limits = np.cumsum(list(odds.values()))
                self.values[name] = list(odds)[np.searchsorted(limits, self._rng.random() * limits[-1], "right")]
        return str(self.values[name])

    def switch(self, name: str, chance: float) -> bool:
        return self.choice(name, yes=chance, no=1 - chance) == "yes"
