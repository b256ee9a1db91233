"""A training run's whole state, and its checkpoint."""

import json
from collections import defaultdict
from dataclasses import asdict, dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

import safetensors.torch
import torch
from safetensors import SafetensorError, safe_open

from deep3dsketch.designs.columns import all_columns
from deep3dsketch.errors import InputError
from deep3dsketch.files import write_bytes
from deep3dsketch.networks.catalogue import Network, carry_over, new_network, same_kind
from deep3dsketch.networks.export import load_weights
from deep3dsketch.networks.paper import PaperNetwork
from deep3dsketch.networks.retrieval import RetrievalNetwork
from deep3dsketch.training import processes
from deep3dsketch.training.field_method import FieldMethod
from deep3dsketch.training.paper_method import PaperMethod
from deep3dsketch.training.presets import Preset
from deep3dsketch.training.retrieval_method import RetrievalMethod
from deep3dsketch.weights.description import locate

FORMAT_VERSION = 3  # earlier ones lack settings that have defaults; see also `_migrated`
CHECKPOINT, SETTINGS = "checkpoint.safetensors", "settings.json"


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


def _method(network: Network, preset: Preset) -> PaperMethod | FieldMethod | RetrievalMethod:
    if isinstance(network, RetrievalNetwork):
        return RetrievalMethod(network)
    return PaperMethod(network, preset) if isinstance(network, PaperNetwork) else FieldMethod(network, preset)


@cache
def _shipped_encoder(name: str) -> dict[str, torch.Tensor]:
    return load_weights(locate(name))[0].encoder.state_dict()


def _migrated(fields: dict[str, Any], version: int) -> dict[str, Any]:
    """Before version 3 these terms were means over two meshes, not sums, so half the weight gives the same strength."""
    preset = fields["preset"]
    if version < 3 and preset["random_view_share"]:
        for name in {"laplacian", "flatten", "vertex_critic"}.intersection(preset["weights"]):
            preset["weights"][name] /= 2
    return fields


class Run:
    def __init__(self, record: Record, network: Network) -> None:
        self.record = record
        self.method = _method(network, record.preset).to(processes.device())
        if (record.preset.sampling.rehearsed or record.preset.kept_kinds) and not isinstance(network, RetrievalNetwork):
            for layer in network.reader:
                layer.requires_grad_(False).eval()
        network.to(memory_format=torch.channels_last)
        grouped = defaultdict(list)
        for name, parameter in self.method.named_parameters():
            layers = next((part for part in name.split(".") if part in ("encoder", "teacher")), "rest")
            grouped[layers, parameter.ndim > 1].append(parameter)
        groups = [
            {"params": parameters, "layers": layers, "weight_decay": record.preset.weight_decay * decays}
            for (layers, decays), parameters in grouped.items()
        ]
        self.optimiser = torch.optim.AdamW(groups, fused=True)

    @classmethod
    def start(cls, record: Record, weights: Path | None = None) -> Run:
        torch.manual_seed(record.preset.seed)
        architecture, trained = record.preset.architecture, None
        if weights:
            trained, description = load_weights(weights)
            record.earlier_runs = description.training
            architecture = replace(architecture, encoder_width=trained.architecture.encoder_width)
            if same_kind(trained.architecture, architecture):
                if not set(trained.architecture.kinds) <= set(architecture.kinds):
                    record.preset = replace(record.preset, kept_kinds=True, teacher_share=0.0)
                # Weights that know no kinds gain those of the data.
                architecture = replace(trained.architecture, kinds=trained.architecture.kinds or architecture.kinds)
                if not record.preset.one_category:
                    record.preset = record.preset.keeping([c for c in trained.categories if c not in record.categories])
                    record.categories = list(dict.fromkeys(trained.categories + record.categories))
        if architecture.method == "field":
            architecture = replace(architecture, knobs=all_columns())
        record.preset = replace(record.preset, architecture=architecture)
        network = new_network(architecture, record.categories)
        if trained:
            carry_over(trained, network)
        elif record.preset.encoder_from:
            network.encoder.load_state_dict(_shipped_encoder(record.preset.encoder_from))
        elif record.preset.imagenet:
            network.encoder.load_imagenet()
        run = cls(record, network)
        if isinstance(run.method, FieldMethod) and run.method.teacher:
            run.method.teacher.load_pretrained()
        return run

    def save(self, folder: Path) -> None:
        tensors = {f"method/{name}": tensor for name, tensor in self.method.state_dict().items()}
        for name, parameter in self.method.named_parameters():
            tensors |= {f"adam/{name}/{key}": value for key, value in self.optimiser.state.get(parameter, {}).items()}
        metadata = {"format_version": str(FORMAT_VERSION), "record": json.dumps(asdict(self.record))}
        contiguous = {name: tensor.cpu().contiguous() for name, tensor in tensors.items()}
        write_bytes(folder / CHECKPOINT, safetensors.torch.save(contiguous, metadata))

    @classmethod
    def resume(cls, folder: Path) -> Run:
        path = folder / CHECKPOINT
        if not path.is_file():
            raise InputError(f"{folder}: no checkpoint to resume; name the data to start a run")
        try:
            with safe_open(path, "pt") as file:
                metadata = file.metadata()
            if (version := int(metadata["format_version"])) <= FORMAT_VERSION:
                fields = _migrated(json.loads(metadata["record"]), version)
                return cls._restored(fields, safetensors.torch.load_file(path))
        except (SafetensorError, OSError, KeyError, TypeError, ValueError, RuntimeError) as error:
            raise InputError(f"{path}: damaged, or not a checkpoint") from error
        raise InputError(f"{path}: made by a newer release; upgrade deep3dsketch")

    @classmethod
    def _restored(cls, fields: dict[str, Any], tensors: dict[str, torch.Tensor]) -> Run:
        record = Record(preset=Preset.from_dict(fields.pop("preset")), **fields)
        run = cls(record, new_network(record.preset.architecture, record.categories))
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
