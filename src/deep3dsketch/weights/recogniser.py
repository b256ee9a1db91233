"""Running the recogniser: a small network that only names a drawing's kind.

It sees a finer picture than the shape network does and errs on other drawings, so the two together beat either.
"""

from collections.abc import Mapping
from functools import cache

import numpy as np
from scipy.special import softmax

from deep3dsketch.arrays import Floats
from deep3dsketch.categories import OTHER
from deep3dsketch.kinds import KINDS
from deep3dsketch.runtime import RECOGNISER
from deep3dsketch.sketch.framing import framed
from deep3dsketch.threads import side_by_side

INPUT_SIZE = 160
# Chosen on held-out drawings and meshes.
_SAY = 0.55  # the recogniser's weight in a geometric mean of the two opinions
_OTHER_ODDS = 50.0  # of all other things, against one category

type Opinion = dict[str, float]


def with_second_opinion(ink: Floats, categories: Opinion, kinds: Opinion) -> tuple[Opinion, Opinion]:
    """The shape network's probabilities, blended with the recogniser's."""
    picture = framed(ink, INPUT_SIZE)
    shares = softmax(np.mean(side_by_side(_logits, [picture, picture[:, ::-1]]), axis=0, dtype=float))
    # It learnt with every kind equally likely, so a category of many kinds would be favoured by their sum.
    means = {name: float(shares[members].mean()) for name, members in _members().items()}
    means[OTHER] *= _OTHER_ODDS
    return _blended(categories, means), _blended(kinds, dict(zip(_kinds(), shares.tolist(), strict=True)))


def _blended(own: Opinion, second: Mapping[str, float]) -> Opinion:
    """What the second knows nothing of, such as a user's own category, keeps its probability."""
    shared = [name for name in own if name in second]
    odds = {name: (own[name] + 1e-30) ** (1 - _SAY) * (second[name] + 1e-30) ** _SAY for name in shared}
    scale = sum(own[name] for name in shared) / (sum(odds.values()) or 1)
    return own | {name: scale * value for name, value in odds.items()}


def _logits(picture: Floats) -> Floats:
    logits: Floats = RECOGNISER.session.run(None, {"ink": np.ascontiguousarray(picture)[None, None]})[0][0]
    return logits


@cache
def _kinds() -> list[str]:
    metadata = RECOGNISER.session.get_modelmeta().custom_metadata_map
    return list(RECOGNISER.description(metadata, RECOGNISER.path)["kinds"])


@cache
def _members() -> dict[str, list[int]]:
    """The places of each category's kinds."""
    members: dict[str, list[int]] = {}
    for index, name in enumerate(_kinds()):
        members.setdefault(KINDS[name].category, []).append(index)
    return members
