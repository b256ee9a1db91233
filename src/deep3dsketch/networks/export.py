"""Between a PyTorch network and its weights file.

The file is an ONNX graph whose tensors keep their PyTorch names, so it also serves to start a new run. Large
tensors are stored as 8-bit integers with a scale for each row, and widened to float32 as the file loads.
"""

import logging
import warnings
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from google.protobuf.message import DecodeError
from onnx import helper, numpy_helper

from deep3dsketch.errors import InputError
from deep3dsketch.files import write_bytes
from deep3dsketch.networks.architecture import Architecture
from deep3dsketch.networks.catalogue import Network, new_network
from deep3dsketch.weights.description import METADATA_KEY, PORTS, Description, not_weights

_SMALLEST_PACKED = 20_000
_STORED, _SCALE = ":stored", ":scale"


def save_weights(network: Network, training: list[dict[str, Any]], path: Path) -> None:
    portable = new_network(network.architecture, network.categories).eval()
    portable.load_state_dict(network.state_dict())
    model = _traced(portable)
    _pack(model.graph, {name for name, _ in portable.named_parameters()})
    description = Description(network.categories, asdict(network.architecture), training)
    helper.set_model_props(model, {METADATA_KEY: description.to_json()})
    write_bytes(path, model.SerializeToString())


def load_weights(path: Path) -> tuple[Network, Description]:
    try:
        model = onnx.load_model_from_string(path.read_bytes())
        description = Description.from_metadata({entry.key: entry.value for entry in model.metadata_props}, path)
        stored = {tensor.name: numpy_helper.to_array(tensor) for tensor in model.graph.initializer}
        network = new_network(Architecture(**description.architecture), description.categories)
        for name, tensor in network.state_dict().items():
            if tensor.is_floating_point():
                value = stored[name] if name in stored else stored[name + _STORED] * stored[name + _SCALE]
                tensor.copy_(torch.tensor(value))
    except InputError:
        raise
    except (OSError, DecodeError, LookupError, TypeError, ValueError, RuntimeError, ArithmeticError) as error:
        raise not_weights(path) from error
    return network, description


def _traced(network: Network) -> onnx.ModelProto:
    size = network.architecture.input_size
    inputs, outputs = PORTS[network.architecture.method]
    example = (
        torch.zeros(1, 1, size, size),
        torch.zeros(1).long(),
        torch.zeros(1, 2),
        torch.eye(3)[None],
        torch.zeros(1, 8, 3),
    )
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)  # it warns that torchvision is not installed
    with warnings.catch_warnings(action="ignore", category=FutureWarning):
        program = torch.onnx.export(
            network,
            example[: len(inputs)],
            input_names=inputs,
            output_names=outputs,
            dynamic_shapes={name: {1: torch.export.Dim.DYNAMIC} if name == "points" else None for name in inputs},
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
    return model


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
