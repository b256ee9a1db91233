"""Batches made ahead of the network, in processes of their own."""

import signal
from collections.abc import Generator, Iterable
from typing import Any

import torch
from torch.utils.data import DataLoader, Dataset

from deep3dsketch.data.batches import Batch, Batches
from deep3dsketch.errors import Deep3DSketchError
from deep3dsketch.threads import CORES
from deep3dsketch.training import processes

Order = tuple[int, int]  # a batch's number, and the size of its silhouettes


class _Maker(Dataset[Any]):
    def __init__(self, batches: Batches) -> None:
        self._batches = batches

    def __getitem__(self, order: Order) -> Batch | Deep3DSketchError:
        try:
            return self._batches.make(*order)
        except Deep3DSketchError as error:
            return error  # raised here, its message would gain a traceback


def _leave_interrupts_to_the_loop(_: int) -> None:
    for kind in (signal.SIGINT, signal.SIGTERM):
        signal.signal(kind, signal.SIG_IGN)


def fed(batches: Batches, orders: Iterable[Order]) -> Generator[Batch]:
    """The loader turns arrays into tensors, which cross between processes through shared memory."""
    cores = CORES // processes.count_here()
    makers = max(cores - 2 if torch.cuda.is_available() else cores // 4, 1)
    loader = DataLoader(
        _Maker(batches), None, sampler=orders, num_workers=makers, worker_init_fn=_leave_interrupts_to_the_loop
    )
    for made in loader:
        if isinstance(made, Deep3DSketchError):
            raise made
        *arrays, targets = made
        ink, categories, views = (tensor.numpy() for tensor in arrays)
        yield Batch(ink, categories, views, {name: tensor.numpy() for name, tensor in targets.items()})
