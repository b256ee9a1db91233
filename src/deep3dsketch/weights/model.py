"""Running a weights file with ONNX Runtime."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnxruntime

from deep3dsketch.arrays import Floats
from deep3dsketch.errors import InputError
from deep3dsketch.geometry.camera import View
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.template import template_sphere
from deep3dsketch.sketch.framing import framed
from deep3dsketch.threads import CORES
from deep3dsketch.weights.description import Description, locate, not_weights


class Prediction(NamedTuple):
    mesh: Mesh
    category: str
    probabilities: dict[str, float]
    view: View


class Model:
    def __init__(self, path: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = min(CORES, 4)
        options.log_severity_level = 4
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        try:
            self._session = onnxruntime.InferenceSession(path.read_bytes(), options, providers=["CPUExecutionProvider"])
        except Exception as error:  # ONNX Runtime's errors have no common base
            raise not_weights(path) from error
        self.description = Description.from_metadata(self._session.get_modelmeta().custom_metadata_map, path)

    def check_category(self, category: str | None) -> None:
        if category is not None and category not in self.description.categories:
            raise InputError(f"no category {category!r}; choose from {', '.join(self.description.categories)}")

    def predict(self, points: Floats, category: str | None = None, view: View | None = None) -> Prediction:
        """From ink points; whichever of category and view is not given is predicted."""
        self.check_category(category)
        names = self.description.categories
        inputs = {
            "ink": framed(points, self.description.input_size)[None, None],
            "category": np.array([-1 if category is None else names.index(category)], dtype=np.int64),
            "view": np.array([view or (np.nan, np.nan)], dtype=np.float32),
        }
        vertices, probabilities, used_view = (output[0] for output in self._session.run(None, inputs))
        return Prediction(
            Mesh(vertices, template_sphere().faces),
            category or names[probabilities.argmax()],
            dict(zip(names, probabilities.tolist(), strict=True)),
            view or View(*(round(angle, 1) for angle in used_view.tolist())),
        )


def load_model(weights: str | Path) -> Model:
    """Kept between calls, until the file changes."""
    path = locate(weights).resolve()
    return _load(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=4)
def _load(path: Path, _changed: int) -> Model:
    return Model(path)
