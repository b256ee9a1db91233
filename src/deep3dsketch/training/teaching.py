"""Loss terms for kinds: from the drawings' names, and from a teacher (Hinton et al., 2015)."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from deep3dsketch.data.batches import UNKNOWN
from deep3dsketch.networks.teacher import Teacher
from deep3dsketch.training.step import Terms

_TEMPERATURE = 2.0


def labelled_loss(logits: Tensor, labels: Tensor) -> Tensor:
    """Cross-entropy, averaged over the labels that are known."""
    total = functional.cross_entropy(logits.float(), labels, reduction="sum", label_smoothing=0.05)
    return total / (labels != UNKNOWN).sum().clamp(min=1)


def log_prior(shares: Tensor) -> Tensor:
    """Added to the logits in training, it keeps the network from favouring the kinds that it is shown most."""
    return (shares + 1e-6).log()


def taught(
    teacher: Teacher, ink: Tensor, answers: tuple[Tensor, ...], labels: tuple[Tensor, ...], schooling: float
) -> Terms:
    """The teacher learns from the labels, which cover the first pictures, until its `schooling` reaches 1.

    `answers` are the student's logits for each question. It follows the teacher more as that learns.
    """
    with torch.set_grad_enabled(schooling < 1):
        outputs = teacher(ink).split([answer.shape[1] for answer in answers], dim=1)
    apart = [_distillation_loss(answer, output) for answer, output in zip(answers, outputs, strict=True)]
    wrong = [labelled_loss(output[: len(truth)], truth) for output, truth in zip(outputs, labels, strict=True)]
    return {"distillation": min(schooling, 1) ** 2 * torch.stack(apart).sum(), "teacher": torch.stack(wrong).sum()}


def _distillation_loss(student: Tensor, teacher: Tensor) -> Tensor:
    student, teacher = ((logits.float() / _TEMPERATURE).log_softmax(dim=1) for logits in (student, teacher.detach()))
    return _TEMPERATURE**2 * functional.kl_div(student, teacher, reduction="batchmean", log_target=True)


def spliced(ink: Tensor, rng: np.random.Generator) -> Tensor:
    """Each picture cut in two, with the second piece of its neighbour: new drawings that only a teacher can label."""
    axis = int(rng.choice([2, 3]))
    first, second = ink.tensor_split([int(ink.shape[axis] * rng.uniform(0.25, 0.75))], dim=axis)
    return torch.cat([first, second.roll(1, dims=0)], dim=axis)
