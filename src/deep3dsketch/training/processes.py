"""The processes that share a run under `torchrun` or `accelerate launch`. Without those, there is one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import torch
from torch import distributed, nn


@contextmanager
def joined() -> Iterator[None]:
    """Join the launcher's process group, if it has set one up."""
    if torch.cuda.is_available():
        torch.cuda.set_device(int(os.environ.get("LOCAL_RANK", 0)))
        torch.backends.cudnn.benchmark = True
    if int(os.environ.get("WORLD_SIZE", 1)) < 2:
        yield
        return
    distributed.init_process_group("nccl" if torch.cuda.is_available() else "gloo")
    try:
        yield
    finally:
        distributed.destroy_process_group()


def device() -> torch.device:
    return torch.device("cuda", torch.cuda.current_device()) if torch.cuda.is_available() else torch.device("cpu")


def rank() -> int:
    return distributed.get_rank() if distributed.is_initialized() else 0


def count() -> int:
    return distributed.get_world_size() if distributed.is_initialized() else 1


def count_here() -> int:
    """Those on this machine, which share its cores."""
    return int(os.environ.get("LOCAL_WORLD_SIZE", 1))


def shared(module: nn.Module) -> nn.Module:
    """The module, with its gradients averaged over the processes."""
    if count() == 1:
        return module
    # The critic's finer levels are unused at first, and frozen layers later.
    return nn.parallel.DistributedDataParallel(module, find_unused_parameters=True)


def highest(*values: float) -> list[float]:
    """Over the processes, so that all take the same decisions."""
    if count() == 1:
        return list(values)
    tensor = torch.tensor(values, dtype=torch.float64, device=device())
    distributed.all_reduce(tensor, distributed.ReduceOp.MAX)
    return tensor.tolist()


def agree_on_buffers(module: nn.Module) -> None:
    """Each process's last batch has moved its own batch norms."""
    for buffer in module.buffers() if count() > 1 else ():
        distributed.broadcast(buffer, 0)
