"""Running compiled kernels side by side.

Numba's own thread pool aborts the process when two Python threads use it at once, unless TBB or OpenMP is
installed; plain threads around kernels that release the GIL have no such limit.
"""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from numba import config

CORES: int = config.NUMBA_NUM_THREADS


@cache
def _pool(process: int) -> ThreadPoolExecutor:
    """One for each process, because a forked child inherits no threads."""
    return ThreadPoolExecutor(CORES, thread_name_prefix=f"deep3dsketch-{process}")


def side_by_side[Job, Outcome](work: Callable[[Job], Outcome], jobs: Sequence[Job]) -> list[Outcome]:
    """The calling thread takes the first job, so one job costs no hand-over."""
    others = [_pool(os.getpid()).submit(work, job) for job in jobs[1:]]
    return [work(job) for job in jobs[:1]] + [other.result() for other in others]
