"""Between an auxiliary network, the reader or the recogniser, and its file."""

import json
from pathlib import Path
from typing import Any

import onnx
from google.protobuf.message import DecodeError
from torch import nn

from deep3dsketch.errors import InputError
from deep3dsketch.files import write_bytes
from deep3dsketch.networks.onnx_file import restore
from deep3dsketch.runtime import FORMAT_VERSION, Auxiliary

type History = list[dict[str, Any]]  # one entry for each run that trained a network


def save_auxiliary(which: Auxiliary, model: onnx.ModelProto, path: Path, **description: Any) -> None:
    described = json.dumps({"format_version": FORMAT_VERSION} | description)
    onnx.helper.set_model_props(model, {which.metadata_key: described})
    write_bytes(path, model.SerializeToString())


def load_auxiliary(which: Auxiliary, network: nn.Module, path: Path) -> History:
    try:
        model = onnx.load_model_from_string(path.read_bytes())
        history = list(which.description({entry.key: entry.value for entry in model.metadata_props}, path)["training"])
        restore(network, model)
    except InputError:
        raise
    except (OSError, DecodeError, LookupError, TypeError, ValueError, RuntimeError) as error:
        raise InputError(f"{path}: damaged, or not the {which.name}'s weights") from error
    return history
