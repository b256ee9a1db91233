"""Published weights, from the model hub."""

from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor

from deep3dsketch.errors import Deep3DSketchError, cause


def download(name: str) -> dict[str, Tensor]:
    try:
        return load_file(hf_hub_download(name, "model.safetensors"))
    except Exception as error:  # the hub's client has many errors for "not reachable"
        raise Deep3DSketchError(
            f"cannot download {name} ({cause(error)}); to train offline, start with --from, in a preset with no teacher"
        ) from error
