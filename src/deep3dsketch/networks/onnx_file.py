"""Between a PyTorch module and an ONNX graph.

The graph's tensors keep their PyTorch names, so it also serves to start a new run. Large tensors are stored as 8-bit
integers with a scale for each row, and widened to float32 as the file loads.
"""

import logging
import warnings
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn

_SMALLEST_PACKED = 20_000
_STORED, _SCALE = ":stored", ":scale"


def to_onnx(
    network: nn.Module, example: Mapping[str, Tensor], outputs: Sequence[str], free: Mapping[str, Mapping[int, Any]]
) -> onnx.ModelProto:
    """`example` holds the inputs by name, and `free` the axes of each whose size may change."""
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)  # it warns that torchvision is not installed
    with warnings.catch_warnings(action="ignore", category=FutureWarning):
        program = torch.onnx.export(
            network,
            tuple(example.values()),
            input_names=list(example),
            output_names=outputs,
            dynamic_shapes={name: free.get(name) for name in example},
            opset_version=18,
            dynamo=True,
            optimize=False,  # it would fold the batch norms away, and training needs them
            verbose=False,
        )
    assert program is not None
    model: onnx.ModelProto = program.model_proto
    graph = model.graph
    for part in (graph, *graph.node, *graph.initializer, *graph.input, *graph.output):
        part.ClearField("metadata_props")  # stack traces, with the paths of the machine that trained
    graph.ClearField("value_info")
    used = {name for node in graph.node for name in node.input}
    for tensor in [tensor for tensor in graph.initializer if tensor.name not in used]:
        graph.initializer.remove(tensor)
    _pack(graph, {name for name, _ in network.named_parameters()})
    return model


def restore(network: nn.Module, *models: onnx.ModelProto) -> None:
    stored = {tensor.name: numpy_helper.to_array(tensor) for model in models for tensor in model.graph.initializer}
    for name, tensor in network.state_dict().items():
        if tensor.is_floating_point():
            value = stored[name] if name in stored else stored[name + _STORED] * stored[name + _SCALE]
            tensor.copy_(torch.tensor(value))


def _pack(graph: onnx.GraphProto, parameters: set[str]) -> None:
    tensors, widening = [], []
    for tensor in graph.initializer:
        name, values = tensor.name, numpy_helper.to_array(tensor)
        if name not in parameters or values.size < _SMALLEST_PACKED:
            tensors.append(numpy_helper.from_array(values, name))
            continue
        scale = np.abs(values).max(axis=tuple(range(1, values.ndim)), keepdims=True).clip(1e-12) / np.float32(127)
        packed = (values / scale).round().astype(np.int8)
        tensors += [
            numpy_helper.from_array(packed, name + _STORED),
            numpy_helper.from_array(scale, name + _SCALE),
        ]
        widening += [
            helper.make_node("Cast", [name + _STORED], [name + ":wide"], to=onnx.TensorProto.FLOAT),
            helper.make_node("Mul", [name + ":wide", name + _SCALE], [name]),
        ]
    nodes = [*widening, *graph.node]
    del graph.initializer[:], graph.node[:]
    graph.initializer.extend(tensors)
    graph.node.extend(nodes)
