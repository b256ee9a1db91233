"""Steps that are recorded once as a CUDA graph, and then replayed with new inputs at almost no cost in Python."""

from collections.abc import Callable, Hashable

import torch
from torch import Tensor

_REHEARSALS = 2  # ordinary steps, in which kernels compile and the optimiser makes its state


class Replayed[Setting: Hashable]:
    """`step` must never wait for the device, and must launch the same kernels for as long as the setting is the same.

    It is called on the current stream, which must not be the default one.
    """

    def __init__(self, step: Callable[[dict[str, Tensor], Setting], Tensor]) -> None:
        self._step, self._calls = step, 0
        self._setting: Setting | None = None

    def __call__(self, inputs: dict[str, Tensor], setting: Setting) -> Tensor:
        """The next call overwrites the result."""
        self._calls, self._setting = self._calls + 1 if setting == self._setting else 0, setting
        if self._calls < _REHEARSALS:
            return self._step(inputs, setting)
        if self._calls == _REHEARSALS:
            self._graph, self._inputs = torch.cuda.CUDAGraph(), {name: each.clone() for name, each in inputs.items()}
            with torch.cuda.graph(self._graph, stream=torch.cuda.current_stream()):
                self._result = self._step(self._inputs, setting)
        for name, tensor in inputs.items():
            self._inputs[name].copy_(tensor)
        self._graph.replay()
        return self._result
