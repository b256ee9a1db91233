"""What the words in a drawing's name say about its design: "pickup_07.png" shows no sedan."""

import re
from collections.abc import Sequence

# For each category and word, the options that a choice may still have.
_MEANINGS: dict[str, dict[str, dict[str, set[str]]]] = {
    "cabinet": {"dresser": {"lower_front": {"drawers"}, "open_doors": {"no"}}},
    "car": {
        "pickup": {"kind": {"pickup"}},
        "race": {"kind": {"racer", "sedan"}},
        "sedan": {"kind": {"sedan", "hatchback"}},
        "suv": {"kind": {"hatchback", "van"}},
        "van": {"kind": {"van", "truck"}},
    },
    "chair": {"armchair": {"kind": {"armchair", "framed", "shell"}, "arms": {"yes"}, "arm_style": {"block", "rolled"}}},
    "display": {"monitor": {"aerial": {"no"}, "dials": {"no"}}},
    "lamp": {
        "floor": {"kind": {"floor", "arched", "jointed"}},
        "tablelamp": {"kind": {"table", "arched", "jointed"}},
    },
    "loudspeaker": {"stereo": {"kind": {"stereo", "upright"}}},
    "rifle": {"rifle": {"kind": {"hunting", "carbine"}}},
    "telephone": {"cell": {"kind": {"smart", "keys"}}},
    "watercraft": {
        "canoe": {"kind": {"canoe"}},
        "cruise": {"kind": {"ship"}},
        "sailboat": {"kind": {"sailing"}},
        "ship": {"kind": {"ship", "sailing"}},
        "speed": {"kind": {"motor"}},
        "speedboat": {"kind": {"motor"}},
        "submarine": {"kind": {"submarine"}},
    },
}


def implied_by(name: str, category: str, columns: Sequence[str]) -> dict[str, float]:
    """The columns that the name settles: 0 for an option that it rules out, and 1 where only one is left."""
    allowed: dict[str, set[str]] = {}
    for word in re.findall("[a-z]+", name.lower()):
        for knob, options in _MEANINGS.get(category, {}).get(word, {}).items():
            allowed[f"{category}/{knob}"] = options & allowed.get(f"{category}/{knob}", options)
    settled = {}
    for column in columns:
        knob, _, option = column.partition("=")
        if (left := allowed.get(knob)) and (option not in left or len(left) == 1):
            settled[column] = float(option in left)
    return settled
