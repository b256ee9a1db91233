"""Presets that train in seconds and need no download. As a script, this is the command with those presets.

There it also checkpoints after each step, and each process leaves its last state in place of the weights.
"""

import os
import sys
from dataclasses import replace
from pathlib import Path

import pytest
import torch

from deep3dsketch.cli import main
from deep3dsketch.data.prepare import open_data
from deep3dsketch.training import launch, loop
from deep3dsketch.training.presets import PRESETS


def made_tiny(preset):
    architecture, sampling = preset.architecture, preset.sampling
    sizes = {"input_size": 32, "encoder_width": 8, "code_width": 32, "decoder_widths": (32, 32)}
    return replace(
        preset,
        architecture=replace(architecture, trunk_widths=(32,) * len(architecture.trunk_widths), **sizes),
        sampling=replace(sampling, shapes=6, drawings=min(sampling.drawings, 2), points=min(sampling.points, 128)),
        imagenet=False,
        encoder_from=None,
        cached_shapes=min(preset.cached_shapes, 16),
        steps=None,
        flat_critic_size=None,
        epochs=4,
        learning_rate=3e-3,
        half_precision=False,
        stages=((0.0, 16, 1e-3), (0.6, 32, 3e-4)),
        critic_sizes=(8, 16, 32),
        critic_width=8,
    )


def read(paths):
    return open_data(paths, pytest.fail)


def start(folder, data, preset, **more):
    return launch.started(launch.Request(folder, data, preset, **more), read)


def resume(folder, data=()):
    return launch.resumed(launch.Request(folder, list(data)), read)


def _train_and_leave_the_state(run, data, folder, report, train=loop.train):
    train(run, data, folder, report)
    torch.save(run.method.state_dict(), Path(folder, f"state-{os.environ.get('RANK', 0)}.pt"))


if __name__ == "__main__":
    PRESETS.update({name: replace(made_tiny(preset), epochs=None) for name, preset in PRESETS.items()})
    loop.CHECKPOINT_SECONDS, loop.save_weights, loop.train = 0, lambda *_: None, _train_and_leave_the_state
    torch.set_num_threads(1)
    sys.exit(main())
