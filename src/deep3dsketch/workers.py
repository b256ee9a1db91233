"""What a worker process does first."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterable


def follow_parent(ignored: Iterable[signal.Signals]) -> None:
    """Leaves these signals to the parent, and ends with it even if that is killed."""
    for kind in ignored:
        signal.signal(kind, signal.SIG_IGN)
    threading.Thread(target=_exit_after_parent, daemon=True).start()


def _exit_after_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)  # an orderly exit would wait for ever to hand over what is ready
