"""A local search over a design's choices: those that the network doubts are tried the other way."""

from deep3dsketch.fitting.objective import Fit, Objective
from deep3dsketch.fitting.solver import refined

type Change = tuple[tuple[str, str], ...]  # choices and their new options


def first_fit(objective: Objective) -> Fit:
    """With the network's own choices."""
    return refined(objective, objective({}, objective.start), objective.config.search.first_steps)


def finished(objective: Objective, fit: Fit) -> Fit:
    config = objective.config.search
    fit, near_misses = _rechosen(objective, refined(objective, fit, config.settling_steps))
    tried = set()
    for _ in range(config.restarts):
        if not (change := next((change for change in near_misses if change not in tried), None)):
            break
        tried.add(change)
        # Afresh, because the numbers have bent to make up for the missing part: a seat thickens to cover arms.
        trial = refined(objective, objective(fit.knobs.choices | dict(change), objective.start), config.restart_steps)
        if trial.cost < fit.cost - config.margin:  # one changed choice sheds new light on the others
            fit, near_misses = _rechosen(objective, trial)
    return refined(objective, fit, config.last_steps)


def _rechosen(objective: Objective, fit: Fit) -> tuple[Fit, list[Change]]:
    """The fit with each option that does better as the numbers stand; and the near misses, likeliest first."""
    config = objective.config.search
    queue, losers = sorted(_alternatives(objective, fit, list(fit.knobs.options))), []
    for _ in range(config.most_trials):
        if not queue:
            break
        extra, change = queue.pop(0)
        trial = objective(fit.knobs.values | dict(change), fit.pose)
        # Rails in place of a panel raise the question of how many.
        settled = fit.knobs.options.keys() | dict(change)
        raised = _alternatives(objective, trial, [name for name in trial.knobs.options if name not in settled])
        queue = sorted(queue + [(extra + more / 2, change + further) for more, further in raised])
        option, was = change[-1][1], str(fit.knobs.values.get(change[-1][0], ""))
        recounted = option.isdecimal() and was.isdecimal()
        if recounted and abs(int(option) - int(was)) > 1:
            continue  # many thin rails would each take one edge of a few wide ones
        if trial.cost < fit.cost - config.margin:
            fit = trial
        # One more rail moves them all, so its cost says nothing until the numbers have followed.
        elif recounted or trial.cost < fit.cost + config.near_miss:
            new_part = trial.shape.parts.keys() != fit.shape.parts.keys()
            gain = fit.unexplained - trial.unexplained
            if new_part or option.isdecimal() or gain > config.more_ink:
                losers.append((extra - config.ink_bonus * max(gain, 0), change))
    return fit, [change for _, change in sorted(losers)]


def _alternatives(objective: Objective, fit: Fit, names: list[str]) -> list[tuple[float, Change]]:
    """The other options of these choices that the network half believes in, with how much more each costs."""
    found = []
    for name in names:
        costs, chosen = objective.prior.option_costs.get(name, {}), str(fit.knobs.values[name])
        others = [option for option in fit.knobs.options[name] if option in costs and option != chosen]
        found += [(costs[option] - costs.get(chosen, 0), ((name, option),)) for option in others]
    return [(extra, change) for extra, change in found if extra < objective.config.search.option_window]
