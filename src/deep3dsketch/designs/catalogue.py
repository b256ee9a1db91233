"""Which knobs and options the designs have, and checking a user's against them."""

from collections import defaultdict
from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache
from numbers import Real
from typing import cast

import numpy as np

from deep3dsketch.designs import DESIGNS
from deep3dsketch.designs.knobs import Knobs, as_option
from deep3dsketch.errors import InputError
from deep3dsketch.kinds import FORMS
from deep3dsketch.options import Values

_SWITCH = {"true": "yes", "false": "no"}


@cache
def variants(category: str) -> list[Knobs]:
    """Builds that between them ask for every knob. A design asks only for what its earlier values need."""
    found, tried = [], set()
    queue: list[Values] = [{}]
    for given in queue:
        DESIGNS[category](knobs := Knobs(None, given))
        found.append(knobs)
        kind = next(iter(knobs.choices.values()), None)
        changes: list[Values] = [{name: option} for name, options in knobs.options.items() for option in options]
        changes += [dict.fromkeys(knobs.numbers, end) for end in (0.0, 1.0)]
        for change in changes:
            label = kind, *(change.items() if change.keys() <= knobs.options.keys() else set(change.values()))
            if label not in tried and not change.items() <= knobs.values.items():
                queue.append({**knobs.values, **change})
            tried.add(label)
    return found


@cache
def _known() -> tuple[set[str], dict[str, set[str]]]:
    """The numbers' names, and each choice's options. A name may be a number in one design and a choice in another."""
    numbers, options = {"thickness", "roundness"}, defaultdict(set, form=set(FORMS))  # with no design
    for knobs in (knobs for category in DESIGNS for knobs in variants(category)):
        numbers |= knobs.numbers.keys()
        for name, offered in knobs.options.items():
            options[name].update(offered)
    return numbers, dict(options)


def checked_knobs(knobs: Values | None) -> dict[str, float | str]:
    """Refuses what no design has. What only another design has is passed over later, as the design is built."""
    if knobs is not None and not isinstance(knobs, Mapping):
        raise InputError(f"knobs must map names to values, not be {knobs!r}")
    return {name: _checked_value(name, value) for name, value in (knobs or {}).items()}


def _checked_value(name: str, value: object) -> float | str:
    numbers, choices = _known()
    if name not in numbers and name not in choices:
        alike = get_close_matches(str(name).lower(), [*numbers, *choices])
        hint = f"did you mean {' or '.join(alike)}?" if alike else "a result's `knobs` lists its design's"
        raise InputError(f"no design has a knob {name!r}; {hint}")
    options, is_switch = choices.get(name, set()), isinstance(value, bool | np.bool_)
    if isinstance(value, str) or is_switch:
        if (option := _SWITCH.get(text := str(value).lower(), text)) in options:
            return option
    elif isinstance(value, Real) and 0 <= cast(float, value) < 1000:
        if name in numbers and value <= 1:
            return float(value)
        if (option := as_option(float(value))) in options:
            return option
    allowed = ["a number from 0 to 1"] * (name in numbers) + [f"one of {', '.join(sorted(options))}"] * bool(options)
    raise InputError(f"knob {name!r} is {' or '.join(allowed)}, not {value!r}")
