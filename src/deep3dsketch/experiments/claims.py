"""The paper's claims as paired differences between systems, and which runs are a fair test of them."""

from typing import NamedTuple

import numpy as np
from scipy import stats

from deep3dsketch.experiments.probes import CHANCE
from deep3dsketch.experiments.trials import Scores, Trial

LEAST_SHIFT = 0.03


class Claim(NamedTuple):
    """`system` scores higher than `rival`."""

    system: str
    rival: str
    scored_on: str = "clean"


class Interval(NamedTuple):
    """A mean, and the half-width of its 95% interval from Student's t."""

    mean: float
    margin: float
    pairs: int

    def __str__(self) -> str:
        return f"{self.mean:+.3f} ± {self.margin:.3f}"

    @property
    def verdict(self) -> str:
        return "not shown" if abs(self.mean) <= self.margin else "holds" if self.mean > 0 else "reversed"


def critic_learned(scores: Scores) -> bool:
    """Its loss is under chance by two standard errors, and the view moves the mesh enough for it to judge."""
    critic = scores["critic"]
    return critic["loss"] + 2 * critic["error"] < CHANCE and scores["clean"]["vertex_shift"] >= LEAST_SHIFT


def counts(scores: Scores) -> bool:
    return "critic" not in scores or critic_learned(scores)


def gain(results: dict[Trial, Scores], claim: Claim, weight: float, figure: str) -> Interval | None:
    """Over the pairs of runs that share a category and a seed."""
    differences = []
    for trial, scores in results.items():
        if (trial.system, trial.weight) == (claim.system, weight):
            pair = [
                each.get(claim.scored_on, {}) for each in (scores, results.get(trial._replace(system=claim.rival), {}))
            ]
            if all(figure in each for each in pair):
                differences.append(pair[0][figure] - pair[1][figure])
    if (count := len(differences)) < 2:
        return None
    return Interval(float(np.mean(differences)), float(stats.t.ppf(0.975, count - 1) * stats.sem(differences)), count)
