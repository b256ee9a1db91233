"""Large folders of sketches and of meshes, and a step of training.

python benchmarks/scale.py FOLDER_OF_SKETCHES FOLDER_OF_MESHES [PART...]

The parts are folders, meshes and training; by default all run.
"""

import itertools
import shutil
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import trimesh
from timing import measured_command, print_table

from deep3dsketch.data.batches import Batches
from deep3dsketch.data.prepare import open_data
from deep3dsketch.render.soft import SoftSilhouettes
from deep3dsketch.training import launch, loop


def folders(sketches, _, folder):
    rows, shuffled = [], np.random.default_rng(0).permutation(sketches)
    for count in (100, 1000):
        (folder / str(count)).mkdir()
        for number, sketch in zip(range(count), itertools.cycle(shuffled)):
            shutil.copy(sketch, folder / str(count) / f"{number}.png")
        rows.append([f"`generate`, {count} sketches", *measured_command("generate", folder / str(count))])
    print_table(["Command", "Seconds", "MB"], rows)


def meshes(_, source, folder):
    (folder / "dense").mkdir()
    ball = trimesh.creation.icosphere(8)
    trimesh.Trimesh(ball.vertices * (2 + np.sin(9 * ball.vertices[:, :1])), ball.faces).export(
        folder / "dense/ball.stl"
    )
    for copy, category in itertools.product(range(10), (path for path in source.iterdir() if path.is_dir())):
        shutil.copytree(category, folder / "tenfold" / category.name / str(copy))
    count = sum(path.is_file() for path in source.glob("*/*"))
    jobs = {
        f"`prepare`, one mesh of {len(ball.faces):,} faces": ("prepare", folder / "dense", "-o", folder / "dense.npz"),
        f"`prepare`, {count:,} meshes": ("prepare", source, "-o", folder / "once.npz"),
        f"`prepare`, {10 * count:,} meshes": ("prepare", folder / "tenfold", "-o", folder / "tenfold.npz"),
        f"`evaluate --views 1 --weights paper`, {count:,} shapes": (
            "evaluate", folder / "once.npz", "--views", 1, "--weights", "paper",
        ),
    }  # fmt: skip
    print_table(["Command", "Seconds", "MB"], [[label, *measured_command(*line)] for label, line in jobs.items()])


def training(_, source, folder):
    """The shares are of a step done in one process, so that nothing hides behind another core."""
    data, rows, rasterizing = open_data([source], print), [], []

    def timed(function):
        def call(*arguments, **keywords):
            began, result = time.perf_counter(), function(*arguments, **keywords)
            rasterizing.append(time.perf_counter() - began)
            return result

        return call

    SoftSilhouettes.__init__, SoftSilhouettes.gradient = (
        timed(SoftSilhouettes.__init__),
        timed(SoftSilhouettes.gradient),
    )
    for name, weights in (("default", "default"), ("paper-cpu", "paper")):
        run, _ = launch.started(launch.Request(folder, [source], name, weights=weights), lambda _: data)
        preset, steps = run.record.preset, []
        batches = Batches(data, run.record.categories, preset.sampling, 96, 0, preset.architecture.knobs)
        for number, progress in enumerate([0.5] * 5 + np.linspace(0, 1, 20).tolist()):
            rasterizing.clear()
            began, batch = time.perf_counter(), batches.make(number, preset.stage(progress)[0])
            made = time.perf_counter()
            loop.take_step(run, run.method, batch, progress)
            steps.append((time.perf_counter() - began, made - began, sum(rasterizing)))
        whole, making, drawing = np.mean(steps[5:], axis=0)
        rows.append([f"`{name}`", 1000 * whole, f"{making / whole:.0%}", f"{drawing / whole:.0%}"])
    print_table(["Preset", "Step, ms", "Making data", "Soft rasterizer"], rows)


if __name__ == "__main__":
    for part in (folders, meshes, training):
        if part.__name__ in sys.argv[3:] or not sys.argv[3:]:
            with tempfile.TemporaryDirectory() as scratch:
                part(sorted(Path(sys.argv[1]).rglob("*.png")), Path(sys.argv[2]), Path(scratch))
