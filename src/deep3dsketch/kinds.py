"""What is known about each fine kind of thing: the 250 of the TU-Berlin sketch collection. Importing this is quick."""

import csv
import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from deep3dsketch.categories import OTHER
from deep3dsketch.errors import InputError

FORMS = ("round", "turned", "flat", "block")
SYMMETRIES = {
    "side": "drawn from the side, and alike on the other side",
    "both": "drawn from the front, and alike from behind",
    "front": "drawn from the front, with a plain back",
}
TRAITS = {
    "stands": "stands by itself in life",
    "steady": "is of no use unless it stands, as furniture, a lamp or a car",
    "afloat": "is often drawn with waves, which are left out",
    "hollow": "open at the top, with a wall and a floor",
    "quadruped": "has its legs in pairs, fore and hind",
    "biped": "has two legs",
    "wings": "has a pair of wings",
    "face": "may have a face, which is not repeated behind",
    "wheels": "has its wheels in pairs",
    "roof": "has a pitched roof",
    "ridge": "slopes to the ground from a ridge",
    "pot": "grows from a turned pot",
    "brim": "a wide ellipse at its foot is a thin brim, saucer or base",
    "canopy": "is domed, and its rim hides what is under it",
    "domed": "its top is a dome, and no ellipse",
    "foam": "may have foam or fruit heaped on it",
    "posts": "the spaces between it and the posts beside it are holes",
    "pan": "its widest part is dished",
    "blade": "thins toward its edge",
    "faceted": "is turned with flat sides",
    "tilted": "is drawn with its axis at any angle",
    "handle": "a loop at its side is a handle",
    "bail": "a loop on its top is a handle",
    "bow": "has a large ornament on top",
    "disc": "is circular, so an ellipse is a view at an angle",
    "ring": "a loop within it is a hole",
    "knot": "the wide spaces between its lines are holes",
    "board": "is far wider than it is thick, when it is drawn edge-on",
    "spout": "has a spout, which may be drawn in one line with its body",
    "necked": "may narrow toward its mouth",
    "temples": "what lies beyond its two lenses runs back from them",
    "bore": "an ellipse on top of it is an opening",
    "cupped": "is open underneath, with a clapper",
    "cords": "the tall spaces below its top are between cords",
    "spokes": "the spaces within its rim are holes",
    "frame": "every wide space in it is a hole",
    "fronds": "its arms or leaves spread all round it",
    "crawls": "has many legs, which spread to both sides",
    "folded": "its two halves meet at an angle",
    "band": "is a ring, of which the front is drawn",
    "wiry": "has thin parts drawn as single lines, which do not bound a surface",
    "open": "is often drawn with its outline left open",
    "smoke": "is often drawn with smoke, steam, light or sound, which are left out",
    "rays": "its loose rays belong to it",
}
FACED = {"quadruped", "biped", "wings", "crawls", "face"}  # with any of these, two spots side by side are eyes


class Kind(NamedTuple):
    name: str = ""  # empty for a thing that is not recognised
    category: str = OTHER  # the one of the 13 that it belongs to
    metres: float = 1.0  # the usual longest side
    form: str | None = None  # one of FORMS, for its main part; None to judge from the drawing
    depth: float | None = None  # its thickness, against the width of its widest part as drawn
    symmetry: str = "front"  # one of SYMMETRIES
    traits: frozenset[str] = frozenset()  # of TRAITS


def _read() -> dict[str, Kind]:
    _, *rows = csv.reader(Path(__file__).with_suffix(".csv").read_text(encoding="utf-8").splitlines())
    return {
        name: Kind(name, category, float(metres), form, float(depth), symmetry, frozenset(traits.split()))
        for name, category, metres, form, depth, symmetry, traits in rows
    }


KINDS = _read()
_SURE = 0.5  # a kind this likely is taken as it is
_VOTERS = 10
_FAIR = 0.24  # the least probability, of all the kinds that have it together, for a trait
_HEDGED, _POSSIBLE = ("steady", "afloat"), 0.08  # cheap if wrong, so this probability is enough
_RESHAPING = {
    "canopy",
    "faceted",
    "band",
    "disc",
    "frame",
    "spokes",
    "pan",
    "ridge",
    "temples",
    "board",
}  # costly if wrong


def checked_kind(name: str) -> str:
    """Its name in the table. Case does not matter, and a space, a hyphen and an underscore are alike."""

    def plain(text: str) -> str:
        return text.strip().lower().replace("-", "_").replace(" ", "_")

    names = {plain(known): known for known in KINDS}
    if (wanted := plain(str(name))) in names:
        return names[wanted]
    alike = [known for known in names if wanted in known.split("_")] or get_close_matches(wanted, names)
    hint = f"did you mean {' or '.join(names[known] for known in alike[:3])}?" if alike else "give a form instead"
    raise InputError(f"no kind {str(name)[:40]!r}; {hint}")


def believed(probabilities: Mapping[str, float]) -> Kind:
    """The likeliest kind if it is sure, and otherwise what the likelier ones agree on, with no name."""
    likelier = [(KINDS[name], p) for name, p in Counter(probabilities).most_common(_VOTERS) if name in KINDS and p > 0]
    if not likelier:
        return Kind()
    kind = likelier[0][0] if likelier[0][1] >= _SURE else _agreed(likelier)
    hedged = {trait for trait in _HEDGED if sum(p for k, p in likelier if trait in k.traits) >= _POSSIBLE}
    if "afloat" in hedged and not kind.name and kind.form in (None, "turned"):  # a hull is no bowl
        kind = kind._replace(form="round", depth=None, traits=kind.traits - {"hollow"})
    return kind._replace(traits=kind.traits | hedged | ({"stands"} if "steady" in hedged else set()))


def _agreed(likelier: Sequence[tuple[Kind, float]]) -> Kind:
    total = sum(p**2 for _, p in likelier)  # a clear leader outvotes a crowd
    votes: dict[str | None, float] = defaultdict(float)
    masses: dict[str | None, float] = defaultdict(float)
    for kind, p in likelier:
        for feature in (kind.form, kind.symmetry, *kind.traits):
            votes[feature] += p**2 / total
            masses[feature] += p
    form = max(FORMS, key=votes.__getitem__)
    depth = math.exp(sum(p * math.log(k.depth or 1) for k, p in likelier if k.form == form) / masses[form])
    least = {trait: _SURE if trait in _RESHAPING else _FAIR for trait in TRAITS}
    traits = frozenset(trait for trait in TRAITS if votes[trait] > 0.5 and masses[trait] >= least[trait])
    agreed = Kind("", OTHER, likelier[0][0].metres, form, depth, max(SYMMETRIES, key=votes.__getitem__), traits)
    return agreed if votes[form] > 0.6 and masses[form] > 1.5 * _FAIR else agreed._replace(form=None, depth=None)
