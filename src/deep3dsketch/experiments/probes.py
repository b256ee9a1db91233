"""What a trained system is asked: its accuracy from right and wrong views, and whether its critic learned."""

import math
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
import torch

from deep3dsketch.arrays import Floats, Mask
from deep3dsketch.data.batches import Batch
from deep3dsketch.data.dataset import LabelledInk, Shape
from deep3dsketch.evaluation import measures
from deep3dsketch.evaluation.scoring import Figures, Item, sketches_of
from deep3dsketch.geometry.camera import random_views
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.geometry.template import template_sphere
from deep3dsketch.geometry.voxel_meshing import voxel_solid
from deep3dsketch.geometry.voxels import iou, unpacked
from deep3dsketch.networks.paper import PaperNetwork
from deep3dsketch.networks.retrieval import RetrievalNetwork
from deep3dsketch.sketch.framing import framed
from deep3dsketch.training.paper_method import PaperMethod

CHANCE = 2 * math.log(2)  # the loss of a shape critic that cannot tell real from fake
WRONG_DEGREES, SHIFT_DEGREES = 45, 90
_AT_ONCE = 32

type System = PaperNetwork | RetrievalNetwork


class HeldOutSketch(NamedTuple):
    ink: Floats
    view: Floats | None = None  # a drawing with no known shape has neither of these
    cells: Mask | None = None


def held_out_sketches(items: Iterable[Item], views: int, unsteadiness: float) -> list[HeldOutSketch]:
    found = []
    for item in items:
        if isinstance(item, LabelledInk):
            found.append(HeldOutSketch(item.points))
            continue
        cells = measures.voxels(item.mesh) if isinstance(item, Shape) else item.cells()
        found += [HeldOutSketch(ink, view, cells) for view, ink in islice(sketches_of(item, unsteadiness), views)]
    return found


class Decoded:
    """Some sketches through a system, with each view that it might be told."""

    @torch.no_grad()
    def __init__(self, system: System, sketches: Sequence[HeldOutSketch]) -> None:
        self._system, device = system.eval(), system.encoder.conv1.weight.device
        pictures = np.stack([framed(sketch.ink, system.architecture.input_size) for sketch in sketches])
        chunks = torch.from_numpy(pictures)[:, None].to(device).split(_AT_ONCE)
        if isinstance(system, PaperNetwork):
            encodings = [system.read(chunk) for chunk in chunks]
            self._codes = torch.cat([encoding.shape_code for encoding in encodings])
            views = system.view_coding.decode(system.code_to_view(torch.cat([each.view_code for each in encodings])))
        else:
            unknown = torch.tensor([-1], device=device), torch.full((1, 2), torch.nan, device=device)
            self._codes, _, views = map(torch.cat, zip(*(system(chunk, *unknown) for chunk in chunks), strict=True))
        self.views: dict[str, Floats] = {"predicted": views.numpy(force=True)}
        if sketches[0].view is not None and isinstance(system, PaperNetwork) and system.architecture.view_aware:
            true, turn = np.array([sketch.view for sketch in sketches]), np.resize([1, -1], len(sketches))
            self.views["true"] = true
            self.views["wrong"] = true + np.outer(turn, (0, WRONG_DEGREES))
            self.views["random"] = random_views(np.random.default_rng(0), len(sketches))

    @torch.no_grad()
    def meshes(self, views: Floats) -> list[Mesh]:
        if isinstance(self._system, RetrievalNetwork):
            return [voxel_solid(unpacked(bits)) for bits in self._codes.numpy(force=True)]
        category = torch.zeros(len(views), dtype=torch.long, device=self._codes.device)
        vertices = self._system.build(self._codes, category, self._codes.new_tensor(views))
        return [Mesh(each, template_sphere().faces) for each in vertices.numpy(force=True)]


def accuracy(system: System, sketches: Sequence[HeldOutSketch]) -> Figures:
    """Voxel IoU from each kind of view, and how far the view moves a vertex, as a share of the diagonal."""
    decoded, figures = Decoded(system, sketches), {}
    for name, views in decoded.views.items():
        pairs = zip(decoded.meshes(views), sketches, strict=True)
        figures[name] = np.mean([iou(measures.voxels(mesh), s.cells) for mesh, s in pairs if s.cells is not None])
    if (true := decoded.views.get("true")) is not None:
        one, other = (np.stack([m.vertices for m in decoded.meshes(true + (0, by))]) for by in (0, SHIFT_DEGREES))  # noqa: RUF005
        figures["vertex_shift"] = np.linalg.norm(one - other, axis=2).mean()
    return {name: round(float(value), 4) for name, value in figures.items()}


def stroke_fit(system: System, sketches: Sequence[HeldOutSketch]) -> float:
    decoded = Decoded(system, sketches)
    views = decoded.views["predicted"]
    cases = zip(sketches, decoded.meshes(views), views, strict=True)
    return round(float(np.mean([measures.stroke_fit(sketch.ink, mesh, view) for sketch, mesh, view in cases])), 4)


def critic_loss(method: PaperMethod, batches: Iterable[Batch]) -> Figures:
    """The mean and its standard error at the end of training, with new random views and poses."""
    rng, losses = np.random.default_rng(0), []
    for batch in batches:
        terms = method.eval()(batch, 1.0, rng).terms
        losses.append((terms["shape_critic"] if "shape_critic" in terms else terms["vertex_critic"]).detach())
    values = torch.stack(losses).numpy(force=True)
    return {"loss": round(float(values.mean()), 4), "error": round(float(values.std() / len(values) ** 0.5), 4)}
