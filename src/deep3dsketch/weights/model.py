"""Running a weights file with ONNX Runtime."""

from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from deep3dsketch.arrays import Floats
from deep3dsketch.weights.description import PORTS, Description, locate, not_weights

_LARGEST_OUTPUT = 1e4
_THREADS = 2  # on every machine: their number changes the last bits, and a fit can grow those into another mesh


class Model:
    def __init__(self, path: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = _THREADS
        options.log_severity_level = 4
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        try:
            self._session = onnxruntime.InferenceSession(
                path.read_bytes(), options, providers=["CPUExecutionProvider"], enable_fallback=False
            )
            metadata = self._session.get_modelmeta().custom_metadata_map
        except Exception as error:  # ONNX Runtime's errors have no common base
            raise not_weights(path) from error
        self._path, self.description = path, Description.from_metadata(metadata, path)

    def run(self, *inputs: NDArray[Any]) -> dict[str, Floats]:
        """One sketch's inputs, in the order of PORTS and without a batch axis, to its outputs by name."""
        input_names, output_names = PORTS[self.description.method]
        batches = [(value.astype(np.float32) if value.dtype.kind == "f" else value)[None] for value in inputs]
        try:
            values = self._session.run(output_names, dict(zip(input_names, batches, strict=True)))
        except Exception as error:
            raise not_weights(self._path) from error
        outputs = {name: value[0] for name, value in zip(output_names, values, strict=True)}
        labels = {"probabilities": self.description.categories, "knobs": self.description.architecture["knobs"]}
        if any(name in outputs and len(outputs[name]) != len(names) for name, names in labels.items()) or not all(
            np.abs(value).max(initial=0) < _LARGEST_OUTPUT for value in values
        ):
            raise not_weights(self._path)
        return outputs


def load_model(weights: str | Path) -> Model:
    """Kept between calls, until the file changes."""
    path = locate(weights).resolve()
    return _load(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=4)
def _load(path: Path, _changed: int) -> Model:
    return Model(path)
