"""What a weights file says about itself, and where the shipped ones are."""

import json
import os
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from deep3dsketch.errors import InputError

FORMAT_VERSION = 3  # earlier ones lack the entries of an architecture that have defaults
_LARGEST_INPUT = 4096
METADATA_KEY = "deep3dsketch"
NAME_IN_RUN = "weights.onnx"
SHIPPED: dict[str | Path, str] = {"default": "default.onnx", "paper": "paper.onnx"}
DECODER_KEY = "decoder"  # a field network's second graph, in Base64; before version 3 the two were one
# Each method's inputs and outputs. A field network's encoder may also give `kinds` and `relief`.
PORTS = {
    "paper": (["ink", "category", "view"], ["vertices", "probabilities", "used_view"]),
    "retrieval": (["ink", "category", "view"], ["cells", "probabilities", "used_view"]),
    "field": (["ink"], ["probabilities", "elevations", "azimuths", "local", "code"]),
}
DECODER_PORTS = (
    ["local", "code", "category", "view", "axes", "points"],
    ["placement", "extents", "knobs", "knob_spreads", "reach", "logits"],
)


@dataclass(frozen=True)
class Description:
    categories: list[str]
    architecture: dict[str, Any]
    training: list[dict[str, Any]]  # one entry a run, oldest first
    format_version: int = FORMAT_VERSION

    def __post_init__(self) -> None:
        labels = [*self.categories, *self.architecture["knobs"], *self.kinds]
        sound = isinstance(self.categories, list) and self.categories and isinstance(self.training, list)
        if not (sound and all(isinstance(label, str) for label in labels)):
            raise ValueError("categories and knobs must be lists of names")
        if self.method not in PORTS or not 1 <= self.input_size <= _LARGEST_INPUT:
            raise ValueError("no such network")

    @property
    def method(self) -> str:
        return str(self.architecture["method"])

    @property
    def input_size(self) -> int:
        return int(self.architecture["input_size"])

    @property
    def kinds(self) -> list[str]:
        return list(self.architecture.get("kinds", ()))

    @property
    def outputs(self) -> list[str]:
        """Of the file's first graph."""
        return PORTS[self.method][1] + [name for name in ("kinds", "relief") if self.architecture.get(name)]

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def from_metadata(cls, metadata: dict[str, str], path: Path) -> Description:
        try:
            fields = json.loads(metadata[METADATA_KEY])
            if fields["format_version"] <= FORMAT_VERSION:
                return cls(**fields)
        except (KeyError, TypeError, ValueError, OverflowError) as error:
            raise not_weights(path) from error
        raise InputError(f"{path}: made by a newer release; upgrade deep3dsketch")


def not_weights(path: Path) -> InputError:
    return InputError(f"{path}: damaged, or not a weights file made by `deep3dsketch train`")


def locate(weights: str | Path) -> Path:
    """The file meant by a shipped name, a path, or a training run's folder."""
    if not isinstance(weights, str | os.PathLike):
        raise InputError(f"weights are a path, default or paper, not {weights!r}")
    path = Path(__file__).with_name(SHIPPED[weights]) if weights in SHIPPED else Path(weights)
    path = path / NAME_IN_RUN if os.path.isdir(path) else path
    if not os.path.isfile(path):
        raise InputError(f"{path}: no such weights file; give a path, default or paper")
    return path
