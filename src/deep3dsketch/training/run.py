"""A training run's whole state, and its checkpoint."""

import json
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

import safetensors.torch
import torch
from safetensors import SafetensorError, safe_open

from deep3dsketch.errors import InputError
from deep3dsketch.files import write_bytes
from deep3dsketch.networks.export import load_weights
from deep3dsketch.networks.paper import PaperNetwork
from deep3dsketch.training.method import PaperMethod
from deep3dsketch.training.presets import Preset

FORMAT_VERSION = 1
CHECKPOINT = "checkpoint.safetensors"


@dataclass
class Record:
    """Everything about a run but its tensors."""

    name: str
    preset: Preset
    categories: list[str]
    data: list[str]  # absolute paths, so that resuming need not name them again
    only_category: str | None = None
    earlier_runs: list[dict[str, Any]] = field(default_factory=list)
    step: int = 0
    seconds: float = 0.0


class Run:
    def __init__(self, record: Record, network: PaperNetwork) -> None:
        self.record = record
        device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self.method = PaperMethod(network, record.preset).to(device)
        network.encoder.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
        parameters = list(self.method.parameters())
        groups = [
            {"params": [p for p in parameters if p.ndim > 1], "weight_decay": record.preset.weight_decay},
            {"params": [p for p in parameters if p.ndim <= 1], "weight_decay": 0.0},
        ]
        self.optimiser = torch.optim.AdamW(groups, fused=True)

    @classmethod
    def start(cls, record: Record, weights: Path | None = None) -> "Run":
        torch.manual_seed(record.preset.seed)
        if weights is None:
            network = PaperNetwork(record.preset.architecture, record.categories)
            if record.preset.imagenet:
                network.encoder.load_imagenet()
            return cls(record, network)
        trained, description = load_weights(weights)
        network = _with_categories(trained, record.categories)
        preset = replace(record.preset, architecture=network.architecture)
        return cls(
            replace(record, preset=preset, categories=network.categories, earlier_runs=description.training),
            network,
        )

    def save(self, folder: Path) -> None:
        tensors = {f"method/{name}": tensor for name, tensor in self.method.state_dict().items()}
        for name, parameter in self.method.named_parameters():
            tensors |= {f"adam/{name}/{key}": value for key, value in self.optimiser.state.get(parameter, {}).items()}
        metadata = {"format_version": str(FORMAT_VERSION), "record": json.dumps(asdict(self.record))}
        contiguous = {name: tensor.cpu().contiguous() for name, tensor in tensors.items()}
        write_bytes(folder / CHECKPOINT, safetensors.torch.save(contiguous, metadata))

    @classmethod
    def resume(cls, folder: Path) -> "Run":
        path = folder / CHECKPOINT
        if not path.is_file():
            raise InputError(f"{folder}: no checkpoint to resume; leave out --resume to start a run")
        try:
            with safe_open(path, "pt") as file:
                metadata = file.metadata()
            if int(metadata["format_version"]) <= FORMAT_VERSION:
                return cls._restored(json.loads(metadata["record"]), safetensors.torch.load_file(path))
        except (SafetensorError, OSError, KeyError, TypeError, ValueError, RuntimeError) as error:
            raise InputError(f"{path}: damaged, or not a checkpoint") from error
        raise InputError(f"{path}: made by a newer release; upgrade deep3dsketch")

    @classmethod
    def _restored(cls, fields: dict[str, Any], tensors: dict[str, torch.Tensor]) -> "Run":
        record = Record(**fields | {"preset": Preset.from_dict(fields["preset"])})
        run = cls(record, PaperNetwork(record.preset.architecture, record.categories))
        run.method.load_state_dict({name: tensors[f"method/{name}"] for name in run.method.state_dict()})
        for name, parameter in run.method.named_parameters():
            if f"adam/{name}/step" in tensors:
                # Fused Adam walks memory in order, so its moments need the parameter's own layout.
                state = {
                    k: torch.empty_like(parameter).copy_(tensors[f"adam/{name}/{k}"]) for k in ("exp_avg", "exp_avg_sq")
                }
                run.optimiser.state[parameter] = state | {
                    "step": tensors[f"adam/{name}/step"].to(parameter.device, copy=True)
                }
        return run


def _with_categories(trained: PaperNetwork, wanted: list[str]) -> PaperNetwork:
    """The same network with room for the categories that it does not know yet."""
    added = [name for name in wanted if name not in trained.categories]
    network = PaperNetwork(trained.architecture, trained.categories + added)
    known = trained.state_dict()
    for name, tensor in network.state_dict().items():
        (tensor[: len(trained.categories)] if name.startswith("category_") else tensor).copy_(known[name])
    return network
