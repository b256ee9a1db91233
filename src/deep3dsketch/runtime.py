"""ONNX Runtime's sessions, and the two small networks that ship with the package and serve any weights."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import onnxruntime

from deep3dsketch.errors import InputError

FORMAT_VERSION = 1  # of an auxiliary network's file and of its checkpoints


def session(graph: bytes, threads: int) -> onnxruntime.InferenceSession:
    """`threads` is the same on every machine: it changes the last bits, and a fit can grow those into another mesh."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 4
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"], enable_fallback=False)


@dataclass(frozen=True)
class Auxiliary:
    name: str
    threads: int

    @property
    def path(self) -> Path:
        return Path(__file__).parent / "weights" / f"{self.name}.onnx"

    @property
    def metadata_key(self) -> str:
        return f"deep3dsketch.{self.name}"

    @cached_property
    def session(self) -> onnxruntime.InferenceSession:
        opened = session(self.path.read_bytes(), self.threads)
        self.description(opened.get_modelmeta().custom_metadata_map, self.path)
        return opened

    def description(self, metadata: Mapping[str, str], path: Path) -> dict[str, Any]:
        """From a file's metadata, with one entry a run under "training". Refuses a file of a later format."""
        description: dict[str, Any] = json.loads(metadata[self.metadata_key])
        if description["format_version"] > FORMAT_VERSION:
            raise InputError(f"{path}: made by a newer release; upgrade deep3dsketch")
        return description


READER, RECOGNISER = Auxiliary("reader", threads=2), Auxiliary("recogniser", threads=1)
