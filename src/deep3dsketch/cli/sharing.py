"""Sharing a folder's sketches among processes, since much of the work holds the GIL."""

import multiprocessing
import signal
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import ExitStack
from queue import SimpleQueue

from deep3dsketch.cli.terminal import silence_pillow
from deep3dsketch.errors import Deep3DSketchError
from deep3dsketch.threads import CORES
from deep3dsketch.workers import follow_parent

_MOST_PROCESSES = 4  # each takes about 400 MB
_WORTH_A_PROCESS = 8  # jobs that take as long as starting one


def in_order[Job, Outcome](work: Callable[[Job], Outcome], jobs: Sequence[Job]) -> Generator[Outcome]:
    """This process, which is warm already, takes its share. `work` must pickle."""
    count = min(CORES, _MOST_PROCESSES, len(jobs) // _WORTH_A_PROCESS)
    if count < 2:
        yield from map(work, jobs)
        return
    with ExitStack() as stack:
        others = stack.enter_context(ProcessPoolExecutor(count - 1, multiprocessing.get_context("spawn"), _attend))
        stack.callback((threads := ThreadPoolExecutor(count)).shutdown, cancel_futures=True)
        idle = SimpleQueue[Callable[[Job], Outcome]]()
        for worker in [work, *[lambda job: others.submit(work, job).result()] * (count - 1)]:
            idle.put(worker)

        def by_whoever_is_idle(job: Job) -> Outcome:
            try:
                return (worker := idle.get())(job)
            except BrokenExecutor as error:
                raise Deep3DSketchError("a worker process was killed, perhaps for want of memory") from error
            finally:
                idle.put(worker)

        yield from threads.map(by_whoever_is_idle, jobs)


def _attend() -> None:
    silence_pillow()
    follow_parent([signal.SIGINT])
