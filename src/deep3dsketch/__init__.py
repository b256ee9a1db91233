"""Turn one free-hand sketch into a 3D model."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

from deep3dsketch.errors import Deep3DSketchError, InputError

if TYPE_CHECKING:
    from deep3dsketch import render
    from deep3dsketch.inference.contact_sheet import contact_sheet
    from deep3dsketch.inference.pipeline import generate
    from deep3dsketch.inference.result import Result

__all__ = ["Deep3DSketchError", "InputError", "Result", "contact_sheet", "generate", "render"]

# These libraries report to their makers by default, and read the switch once, as they load.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")


def __getattr__(name: str) -> Any:
    # Loaded on first use, so that `--help` does not wait for NumPy.
    if name == "render":
        return import_module("deep3dsketch.render")
    if name in __all__:
        module = name if name == "contact_sheet" else "pipeline"
        return getattr(import_module(f"deep3dsketch.inference.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
