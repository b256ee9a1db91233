"""The latest fits, so that moving a slider only rebuilds the mesh."""

import threading
from collections import OrderedDict
from collections.abc import Hashable

from deep3dsketch.inference.result import Result

_MOST_FITS = 8


class RecentFits:
    """Results as they were before any knob was set. The one that was used longest ago makes way."""

    def __init__(self) -> None:
        self._results, self._lock = OrderedDict[Hashable, Result](), threading.Lock()

    def get(self, key: Hashable) -> Result | None:
        with self._lock:
            return self._results.get(key)

    def keep(self, key: Hashable, result: Result) -> None:
        with self._lock:
            self._results[key] = result
            self._results.move_to_end(key)
            while len(self._results) > _MOST_FITS:
                self._results.popitem(last=False)
