"""Running a weights file with ONNX Runtime."""

from base64 import b64decode
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from deep3dsketch.arrays import Floats
from deep3dsketch.geometry.camera import FRONT, View, camera_axes
from deep3dsketch.runtime import session
from deep3dsketch.weights.description import DECODER_KEY, PORTS, Description, locate, not_weights

_LARGEST_OUTPUT = 1e4

type Outputs = dict[str, NDArray[Any]]


class Model:
    def __init__(self, path: Path) -> None:
        try:
            contents = path.read_bytes()
            # A field network runs twice at once, on a sketch and on its mirror image, which beats splitting each run.
            self._graph = session(contents, 1 if contents.rfind(DECODER_KEY.encode()) >= 0 else 2)
            metadata = self._graph.get_modelmeta().custom_metadata_map
            self._decoder = session(b64decode(metadata[DECODER_KEY]), 1) if DECODER_KEY in metadata else None
        except Exception as error:  # ONNX Runtime's errors have no common base
            raise not_weights(path) from error
        self._path, self.description = path, Description.from_metadata(metadata, path)

    def run(self, *inputs: NDArray[Any]) -> Outputs:
        """One sketch's inputs, in the order of PORTS and without a batch axis, to its outputs by name."""
        return self._run(self._graph, dict(zip(PORTS[self.description.method][0], inputs, strict=True)))

    def encode(self, ink: Floats) -> Outputs:
        """What a field network says of a picture alone."""
        if self._decoder:
            return self.run(ink)
        return self.decode({"ink": ink}, 0, FRONT, np.zeros((1, 3))) | {"ink": ink}

    def decode(self, encoding: Outputs, category: int, view: View, points: Floats) -> Outputs:
        """What it says of that picture as a category seen from a view, with its field at the points."""
        asked: Outputs = {"category": np.array(category, dtype=np.int64), "view": np.array(view, dtype=np.float32)}
        return self._run(self._decoder or self._graph, encoding | asked | {"axes": camera_axes(view), "points": points})

    def _run(self, graph: onnxruntime.InferenceSession, inputs: Outputs) -> Outputs:
        try:
            given = {port.name: inputs[port.name][None] for port in graph.get_inputs()}
            values = graph.run(None, {k: v.astype(np.float32) if v.dtype.kind == "f" else v for k, v in given.items()})
        except Exception as error:
            raise not_weights(self._path) from error
        outputs = {port.name: value[0] for port, value in zip(graph.get_outputs(), values, strict=True)}
        description = self.description
        labels = {
            "probabilities": description.categories,
            "knobs": description.architecture["knobs"],
            "kinds": description.kinds,
        }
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
