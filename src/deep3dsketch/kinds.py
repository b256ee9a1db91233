"""What is known about each fine kind of thing: the 250 of the TU-Berlin sketch collection. Importing this is quick."""

import csv
from pathlib import Path
from typing import NamedTuple

FORMS = ("round", "turned", "flat", "block")
SYMMETRIES = {
    "side": "drawn from the side, and alike on the other side",
    "both": "drawn from the front, and alike from behind",
    "front": "drawn from the front, with a plain back",
}
TRAITS = {
    "stands": "stands by itself in life",
    "hollow": "open at the top, with a wall and a floor",
    "quadruped": "has its legs in pairs, fore and hind",
    "biped": "has two legs",
    "wings": "has a pair of wings",
    "wheels": "has its wheels in pairs",
    "roof": "has a pitched roof",
    "pot": "grows from a turned pot",
    "pan": "its widest part is dished",
    "blade": "thins toward its edge",
    "faceted": "is turned with flat sides",
    "tilted": "is drawn with its axis at any angle",
    "handle": "a loop at its side is a handle",
    "bail": "a loop on its top is a handle",
    "bow": "has a large ornament on top",
    "ring": "a loop within it is a hole",
    "spokes": "the spaces within its rim are holes",
    "frame": "every wide space in it is a hole",
    "wiry": "has thin parts drawn as single lines, which do not bound a surface",
    "open": "is often drawn with its outline left open",
    "smoke": "is often drawn with smoke, steam, light or sound, which are left out",
    "rays": "its loose rays belong to it",
}


class Kind(NamedTuple):
    name: str = ""  # empty for a thing that is not recognised
    metres: float = 1.0  # the usual longest side
    form: str | None = None  # one of FORMS, for its main part; None to judge from the drawing
    depth: float | None = None  # its thickness, against the width of its widest part as drawn
    symmetry: str = "front"  # one of SYMMETRIES
    traits: frozenset[str] = frozenset()  # of TRAITS


def _read() -> dict[str, Kind]:
    _, *rows = csv.reader(Path(__file__).with_suffix(".csv").read_text(encoding="utf-8").splitlines())
    return {
        name: Kind(name, float(metres), form, float(depth), symmetry, frozenset(traits.split()))
        for name, metres, form, depth, symmetry, traits in rows
    }


KINDS = _read()
