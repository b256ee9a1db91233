"""Between a PyTorch network and its weights file."""

from base64 import b64decode, b64encode
from dataclasses import asdict
from pathlib import Path
from typing import Any

import onnx
import torch
from google.protobuf.message import DecodeError

from deep3dsketch.errors import InputError
from deep3dsketch.files import write_bytes
from deep3dsketch.networks.architecture import Architecture
from deep3dsketch.networks.catalogue import Network, new_network
from deep3dsketch.networks.field import FieldDecoder, FieldNetwork
from deep3dsketch.networks.onnx_file import restore, to_onnx
from deep3dsketch.weights.description import DECODER_KEY, DECODER_PORTS, METADATA_KEY, PORTS, Description, not_weights


def save_weights(network: Network, training: list[dict[str, Any]], path: Path) -> None:
    architecture, size = network.architecture, network.architecture.input_size
    description = Description(network.categories, asdict(architecture), training)
    example = {"ink": torch.zeros(1, 1, size, size), "category": torch.zeros(1).long(), "view": torch.zeros(1, 2)}

    def graph(portable: Network, inputs: list[str], outputs: list[str]) -> onnx.ModelProto:
        portable.eval().load_state_dict(network.state_dict())
        given = {name: example[name] for name in inputs}
        return to_onnx(portable, given, outputs, {"points": {1: torch.export.Dim.DYNAMIC}})

    portable = new_network(architecture, network.categories)
    model = graph(portable, PORTS[architecture.method][0], description.outputs)
    metadata = {METADATA_KEY: description.to_json()}
    if isinstance(portable, FieldNetwork):
        with torch.no_grad():
            encoding = portable.read(example["ink"])
        example |= {"local": encoding.local, "code": encoding.code}
        example |= {"axes": torch.eye(3)[None], "points": torch.zeros(1, 8, 3)}
        decoder = graph(FieldDecoder(architecture, network.categories), *DECODER_PORTS)
        metadata[DECODER_KEY] = b64encode(decoder.SerializeToString()).decode()
    onnx.helper.set_model_props(model, metadata)
    write_bytes(path, model.SerializeToString())


def load_weights(path: Path) -> tuple[Network, Description]:
    try:
        model = onnx.load_model_from_string(path.read_bytes())
        metadata = {entry.key: entry.value for entry in model.metadata_props}
        description = Description.from_metadata(metadata, path)
        network = new_network(Architecture(**description.architecture), description.categories)
        restore(network, model, onnx.load_model_from_string(b64decode(metadata.get(DECODER_KEY, ""))))
    except InputError:
        raise
    except (OSError, DecodeError, LookupError, TypeError, ValueError, RuntimeError, ArithmeticError) as error:
        raise not_weights(path) from error
    return network, description
