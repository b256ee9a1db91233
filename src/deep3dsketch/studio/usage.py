"""An example of each endpoint, for OpenAPI: a command, and the text fields that it sends."""

import shlex
from typing import Any

_ADDRESS = "http://127.0.0.1:8765/api/"
_KEY_FOB = {
    "strokes": "[[[0,0],[90,0],[90,50],[0,50],[0,0]]]",
    "form": "flat",
    "size": "60mm",
    "edits": '[{"tool":"hole","view":[0,0],"strokes":[[[-0.02,0.017]]],"width":0.008}]',
}


def _example(endpoint: str, fields: dict[str, str], *others: str) -> dict[str, Any]:
    """`others` are further arguments of the command."""
    sent = [word for name, text in fields.items() for word in ("-F", f"{name}={text}")]
    return {"x-example": {"curl": shlex.join(["curl", _ADDRESS + endpoint, *sent, *others]), "fields": fields}}


GENERATE_EXAMPLE = _example("generate", _KEY_FOB | {"format": "stl"}, "-o", "fob.stl")
MODEL_EXAMPLE = _example("model", _KEY_FOB)
READ_EXAMPLE = _example("read", {}, "-F", "sketch=@examples/chair.svg")
SAVE_EXAMPLE = _example("save", _KEY_FOB, "-o", "fob.d3s")
OPEN_EXAMPLE = _example("open", {}, "-F", "project=@fob.d3s")
INFO_EXAMPLE = _example("info", {})
