"""`generate` through Python, the command and HTTP, beside a PyTorch ResNet-18 pass and `import torch`.

python benchmarks/interfaces.py FOLDER_OF_SKETCHES
"""

import compileall
import io
import statistics
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from timeit import timeit

import httpx2
import numpy as np
import torch
from PIL import Image
from studio import running_studio
from timing import measured_command, median_ms, print_table

import deep3dsketch
from deep3dsketch import generate
from deep3dsketch.networks.resnet import ResNet18

WEIGHTS = "default", "paper"


def photo_of(sketch, zoom=1):
    """Twelve megapixels times the square of `zoom`, unevenly lit and grainy."""
    page = Image.new("L", (4000, 3000), 255)
    page.paste(Image.open(sketch).convert("L").resize((2200, 2200)), (900, 400))
    pixels = np.asarray(page) * np.linspace(0.6, 0.9, 4000) + np.random.default_rng(0).normal(0, 3, (3000, 4000))
    Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).resize((4000 * zoom, 3000 * zoom)).convert("RGB").save(
        stream := io.BytesIO(), "JPEG", quality=90
    )
    return stream.getvalue()


def command_ms(*arguments):
    return 1000 * statistics.median(measured_command(*arguments)[0] for _ in range(5))


def spread_ms(work, sketches):
    """The median, and the time that one in 20 exceeds."""
    for sketch in sketches[::5]:  # these are not timed, since the server would remember them
        work(sketch)
    times = [1000 * timeit(partial(work, sketch), number=1) for index, sketch in enumerate(sketches) if index % 5]
    return np.percentile(times, (50, 95)).tolist()


def main():
    compileall.compile_dir(Path(deep3dsketch.__file__).parent, quiet=1)  # as pip does, and has done for PyTorch
    found = sorted(Path(sys.argv[1]).rglob("*.png"))
    groups = {"the 13": [], "other things": []}
    for path in found:
        groups["other things" if path.parent.name == "other" else "the 13"].append(path)
    groups = {name: paths[:: len(paths) // 50 + 1] for name, paths in groups.items() if paths}
    photos, mixed = [photo_of(path) for path in found[:: len(found) // 4 + 1]], found[:: len(found) // 120 + 1]
    network, picture = ResNet18().eval(), torch.rand(1, 1, 224, 224)
    with torch.no_grad():
        resnet = median_ms(lambda: network.stages(picture), 3)
    import_torch = median_ms(lambda: subprocess.run([sys.executable, "-c", "import torch"], check=True))

    with tempfile.TemporaryDirectory() as folder, running_studio() as address, httpx2.Client() as client:

        def post(sketch, weights):
            files = {"sketch": sketch.read_bytes() if isinstance(sketch, Path) else sketch}
            client.post(f"{address}api/generate", files=files, data={"weights": weights}).raise_for_status()

        rows = []
        for interface, work in (("Python", generate), ("HTTP", post)):
            for name, sketches in (groups | {"12-megapixel photo": photos}).items():
                times = [ms for each in WEIGHTS for ms in spread_ms(partial(work, weights=each), sketches)]
                rows.append([f"{interface}, {name}", *(f"{ms:.0f} ({ms / resnet:.2g})" for ms in times)])
        print_table(["Milliseconds (passes)", "default", "Slowest twentieth", "paper", "Slowest twentieth"], rows)
        line = "generate", found[0], "-o", folder
        whole = [command_ms(*line, "--weights", weights) for weights in WEIGHTS]
        each = 1000 * measured_command("generate", *mixed, "-o", folder)[0] / len(mixed)
        rows = [[name, ms, ms / import_torch, "imports"] for name, ms in zip(WEIGHTS, whole, strict=True)]
        print_table(["Command", "ms", "Ratio", "To"], [*rows, [f"Each of {len(mixed)}", each, each / resnet, "passes"]])
        first_seconds, first_memory = measured_command(*line, NUMBA_CACHE_DIR=f"{folder}/empty")
        others = [
            ["ResNet-18 pass, ms", resnet],
            ["`import torch`, ms", import_torch],
            ["`--help`, ms", command_ms("--help")],
            ["Command's peak memory, MB", measured_command(*line)[1]],
            ["Very first run, s", first_seconds],
            ["Very first run, MB", first_memory],
        ]
        print_table(["", ""], others)


if __name__ == "__main__":
    main()
