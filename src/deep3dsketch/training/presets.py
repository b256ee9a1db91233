"""Training recipes. The defaults of `Preset` are the published ones."""

import math
from dataclasses import dataclass, field, replace
from typing import Any

from deep3dsketch.data.batches import Sampling
from deep3dsketch.designs import DESIGNS
from deep3dsketch.errors import InputError
from deep3dsketch.networks.architecture import Architecture

_TEACHER_RATE = 0.03


@dataclass(frozen=True)
class LossWeights:
    silhouette: float = 1.0
    random_view: float = 0.1
    laplacian: float = 5e-3
    flatten: float = 5e-4
    view: float = 10.0
    view_round_trip: float = 10.0
    view_code: float = 100.0
    shape_adversary: float = 0.1  # the generator's side of the game
    shape_critic: float = 0.1  # the critic's side
    r1: float = 0.1  # with the critic's weight, a gamma of 2
    vertex_critic: float = 0.1  # Sketch2Model's, for both sides
    domain: float = 0.1
    category: float = 0.0
    reach: float = 0.0  # this and the next are not in the paper
    fullness: float = 0.0
    # The field method's terms.
    occupancy: float = 8.0
    frame: float = 1.2
    azimuth: float = 0.18
    elevation: float = 0.01
    options: float = 0.25
    numbers: float = 0.2
    named_options: float = 0.15
    kind: float = 0.5
    surface: float = 3.0
    thickness: float = 1.0
    middle: float = 2.0
    teacher: float = 1.0  # its own learning
    distillation: float = 1.0


@dataclass(frozen=True)
class Preset:
    architecture: Architecture = field(default_factory=lambda: Architecture(octant_lock=True))
    sampling: Sampling = field(default_factory=Sampling)
    weights: LossWeights = field(default_factory=LossWeights)
    one_category: bool = True
    imagenet: bool = True
    encoder_from: str | None = None  # shipped weights whose encoder takes the place of ImageNet's
    cached_shapes: int = 0  # if not 0, the encoder is frozen, and so many shapes are sketched and encoded once
    epochs: int | None = 2000
    steps: int | None = None
    minutes: float | None = None  # the run ends at whichever limit comes first
    learning_rate: float = 1e-4
    encoder_rate: float = 1.0  # the encoder's learning rate, as a share of that
    teacher_share: float = 0.0  # if not 0, a teacher learns the kinds for this share of the run, and teaches throughout
    echoes: int = 0  # steps on recent batches after each step on a new one
    cosine_decay: bool = False  # otherwise times 0.3 at 40% and 80% of the run
    weight_decay: float = 0.0
    max_gradient: float = math.inf
    freeze_early_layers: float = 1.0  # from this share of the run on; it saves a fifth of a step
    half_precision: bool = True  # bfloat16, on hardware that has it
    # From this share of the run on, silhouettes have this size and sigma. Each size is twice the last.
    stages: tuple[tuple[float, int, float], ...] = ((0.0, 56, 1e-4), (0.4, 112, 3e-5), (0.8, 224, 1e-5))
    predicted_view_share: float = 0.0  # of the sketches, decoded with the network's own view
    random_view_share: float = 1.0  # of the sketches, also decoded with a random view
    # "convolutional" and "flat" judge silhouettes from random poses; "vertices" is Sketch2Model's; or "none".
    shape_critic: str = "convolutional"
    critic_views: int = 3
    critic_sizes: tuple[int, ...] = (28, 56, 112, 224)
    critic_width: int = 128
    flat_critic_size: int | None = None  # by default, that of the first silhouettes
    kept: tuple[str, ...] = ()  # categories of the starting weights that the data lacks
    kept_kinds: bool = False  # whether the starting weights know kinds that the data does not teach
    seed: int = 0

    def keeping(self, categories: list[str]) -> Preset:
        """The designs stand in for these, and nothing wears down what the network knows of them."""
        rehearsed = tuple(name for name in categories if name in DESIGNS)
        decay = 0.0 if categories else self.weight_decay
        sampling = replace(self.sampling, rehearsed=rehearsed)
        return replace(self, kept=tuple(categories), sampling=sampling, weight_decay=decay)

    def stage(self, progress: float) -> tuple[int, float]:
        return [(size, sigma) for start, size, sigma in self.stages if start <= progress][-1]

    def growth(self, progress: float) -> float:
        """The critic's levels share the run equally, and each fades in over the first half of its share."""
        level, within = divmod(min(progress, 1 - 1e-9) * len(self.critic_sizes), 1)
        return max(level - 1 + min(2 * within, 1), 0)

    def learning_rate_at(self, progress: float) -> float:
        if self.cosine_decay:
            return self.learning_rate * min(0.05 + progress / 0.02, 1) * (1 + math.cos(math.pi * progress)) / 2
        return self.learning_rate * 0.3 ** min(int(progress / 0.4), 2)

    def learning_rates_at(self, progress: float) -> dict[str, float]:
        """For each group of layers. The teacher goes through the whole schedule in its share of the run."""
        rate, taught = self.learning_rate_at(progress), min(progress / (self.teacher_share or 1), 1)
        return {
            "encoder": self.encoder_rate * rate,
            "teacher": _TEACHER_RATE * self.learning_rate_at(taught),
            "rest": rate,
        }

    @classmethod
    def from_dict(cls, settings: dict[str, Any]) -> Preset:
        parts = {"architecture": Architecture, "sampling": Sampling, "weights": LossWeights}
        return cls(**{name: parts[name](**value) if name in parts else value for name, value in settings.items()})


_ON_TWO_CORES = Preset(
    architecture=Architecture(input_size=96, decoder_widths=(1024, 1024), azimuth_harmonics=4),
    sampling=Sampling(shapes=16, drawings=8, extra_views=2, stretch=0.2, favoured_views=0.55, designs=0.4, balance=0.7),
    # With the published view weight, the view's gradient in the encoder is eight times the silhouettes'.
    weights=LossWeights(
        view=0.8,
        laplacian=0.015,
        flatten=2.5e-4,
        category=0.05,
        reach=1.0,
        fullness=0.04,
        shape_adversary=0.02,
        domain=0.02,
    ),
    one_category=False,
    epochs=None,
    minutes=120,
    learning_rate=4e-4,
    cosine_decay=True,
    weight_decay=0.05,
    max_gradient=2.0,
    freeze_early_layers=0.1,
    stages=((0.0, 56, 1e-4), (0.6, 112, 3e-5)),
    predicted_view_share=0.5,
    random_view_share=0.125,
    critic_sizes=(14, 28, 56),
    critic_width=32,
)


def _compared_systems(adapted: Preset, trunk_widths: tuple[int, ...]) -> dict[str, Preset]:
    """The systems of the paper's tables, as changes to Deep3DSketch with domain adaptation."""

    def unadapted(preset: Preset) -> Preset:
        return replace(preset, sampling=replace(preset.sampling, drawings=0))

    def rebuilt(preset: Preset, **changes: Any) -> Preset:
        return replace(preset, architecture=replace(preset.architecture, **changes))

    plain = unadapted(adapted)
    sketch2model = replace(rebuilt(adapted, trunk_widths=trunk_widths), shape_critic="vertices")
    as_they_are = replace(plain.sampling, voxels=True, stretch=0.0, designs=0.0, balance=0.0)
    return {
        "retrieval": replace(rebuilt(plain, method="retrieval"), sampling=as_they_are, epochs=10, cached_shapes=0),
        "auto-encoder": replace(
            rebuilt(unadapted(sketch2model), view_aware=False), shape_critic="none", random_view_share=0.0
        ),
        "sketch2model": unadapted(sketch2model),
        "sketch2model-da": sketch2model,
        "deep3dsketch": plain,
        "deep3dsketch-da": adapted,
        "ablation-no-critic": replace(plain, shape_critic="none"),
        "ablation-neither": replace(plain, shape_critic="vertices"),
        "ablation-poses": replace(plain, shape_critic="flat"),
        "ablation-both": plain,
    }


# The tables take over a hundred runs, so the encoder is frozen and the rest is narrow. The critics are what they
# compare, so those get more samples than in `paper-cpu`, and the published weights.
_COMPARED_ON_TWO_CORES = replace(
    _ON_TWO_CORES,
    architecture=Architecture(
        input_size=96, code_width=256, decoder_widths=(256, 256), octant_lock=True, mirrored_share=0.0, adapter=True
    ),
    sampling=replace(_ON_TWO_CORES.sampling, shapes=8, drawings=8, extra_views=0, favoured_views=0.0),
    # A critic has nothing to learn unless the decoder uses the view. The published weight on the random view asks
    # little of that, and the view code's term shrinks the code's differences until the decoder cannot see them.
    weights=LossWeights(random_view=1.0, view=0.8, view_code=0.0, reach=1.0, fullness=0.04),
    one_category=True,
    encoder_from="paper",
    cached_shapes=4000,
    steps=2500,
    minutes=None,
    learning_rate=1.5e-3,
    half_precision=False,
    stages=_ON_TWO_CORES.stages[:1],
    predicted_view_share=0.0,
    random_view_share=1.0,
    critic_width=16,
    flat_critic_size=28,
)

_DEFAULT = replace(
    _ON_TWO_CORES,
    architecture=Architecture("field", 160, decoder_widths=(128, 128, 128), azimuth_harmonics=4, relief=True),
    sampling=Sampling(
        shapes=12,
        things=4,
        drawings=12,
        other_drawings=2.5,
        points=640,
        stretch=0.22,
        favoured_views=0.5,
        designs=0.5,
        balance=0.7,
    ),
    weights=LossWeights(category=0.5, domain=0.05),
    max_gradient=15.0,
)

PRESETS = {
    "paper": Preset(),
    "paper-cpu": _ON_TWO_CORES,
    "default": _DEFAULT,
    "default-gpu": replace(
        _DEFAULT,
        sampling=replace(_DEFAULT.sampling, shapes=64, things=32, drawings=96, points=1024),
        minutes=20,
        learning_rate=1e-3,
        encoder_rate=0.4,
        teacher_share=0.15,
        echoes=1,
        freeze_early_layers=1.0,
    ),
    **_compared_systems(Preset(), (2048, 2048)),
    **{f"{name}-cpu": preset for name, preset in _compared_systems(_COMPARED_ON_TWO_CORES, (256, 256)).items()},
}


def preset_named(name: str) -> Preset:
    if name not in PRESETS:
        raise InputError(f"no preset {name!r}; choose from {', '.join(PRESETS)}")
    return PRESETS[name]
