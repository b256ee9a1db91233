"""Batches made ahead of the network, in processes of their own."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import torch
from torch.utils.data import DataLoader, Dataset

from deep3dsketch.data import dataset
from deep3dsketch.data.batches import Batch, Batches
from deep3dsketch.errors import Deep3DSketchError
from deep3dsketch.threads import CORES
from deep3dsketch.training import processes
from deep3dsketch.training.run import Run
from deep3dsketch.workers import follow_parent

_REMEMBERED = 64  # batches, for echoing

Order = tuple[int, int]  # a batch's number, and the size of its silhouettes
STOP_SIGNALS = signal.SIGINT, signal.SIGTERM


class _Maker(Dataset[Any]):
    def __init__(self, batches: Batches) -> None:
        self._batches = batches

    def __getitem__(self, order: Order) -> Batch | Deep3DSketchError:
        try:
            batch = self._batches.make(*order)
        except Deep3DSketchError as error:
            return error  # raised here, its message would gain a traceback
        return batch._replace(ink=torch.from_numpy(batch.ink).half().numpy())  # half as much to hand over


def batches_for(run: Run, data: dataset.Dataset) -> Batches:
    preset, architecture = run.record.preset, run.record.preset.architecture
    return Batches(
        data,
        run.record.categories,
        preset.sampling,
        architecture.input_size,
        preset.seed,
        architecture.knobs,
        architecture.kinds,
    )


def _follow_the_loop(_: int) -> None:
    follow_parent(STOP_SIGNALS)


@contextmanager
def _stop_signals_held() -> Iterator[None]:
    """Processes started here inherit the mask, and so outlive a Ctrl-C while they are still importing."""
    if os.name == "nt":  # it has no masks
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def fed(batches: Batches, orders: Iterable[Order], echoes: int = 0) -> Generator[Batch]:
    """After each new batch come `echoes` recent ones again, since a GPU is quicker than the cores that feed it.

    The loader turns arrays into tensors, which cross between processes through shared memory.
    """
    recent: deque[Batch] = deque(maxlen=_REMEMBERED if echoes else 1)
    rng = np.random.default_rng(0)
    cores = CORES // processes.count_here()
    makers = max(cores - 2 if torch.cuda.is_available() else cores // 4, 1)
    multiprocessing.set_forkserver_preload([__name__])  # so that PyTorch is imported once for all the workers
    loader = DataLoader(
        _Maker(batches),
        None,
        sampler=orders,
        num_workers=makers,
        worker_init_fn=_follow_the_loop,
        pin_memory=torch.cuda.is_available(),
    )
    with _stop_signals_held():
        started = iter(loader)
    for made in started:
        if isinstance(made, Deep3DSketchError):
            raise made
        *arrays, targets = made
        ink, categories, views = (tensor.numpy() for tensor in arrays)
        recent.append(Batch(ink, categories, views, {name: tensor.numpy() for name, tensor in targets.items()}))
        yield recent[-1]
        yield from [recent[index] for index in rng.integers(len(recent) // 2 + 1, size=echoes)]
