"""The kinds that files' names give: "other/fish-12.png" is a fish."""

import re
from collections import Counter
from collections.abc import Iterable

_FEWEST_DRAWINGS, _FEWEST_KINDS = 30, 10  # so that a camera's "IMG-0012.jpg" makes no kind


def kind_of(name: str) -> str | None:
    found = re.search(r"([^/]+)-\d+(\.\w+)?$", name)
    return found and found[1]


def kinds_in(names: Iterable[str]) -> tuple[str, ...]:
    """Those with enough drawings to learn from."""
    counts = Counter(map(kind_of, set(names)))
    kinds = tuple(sorted(kind for kind, count in counts.items() if kind and count >= _FEWEST_DRAWINGS))
    return kinds if len(kinds) >= _FEWEST_KINDS else ()
