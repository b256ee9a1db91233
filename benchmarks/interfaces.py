"""`generate` through Python, the command and HTTP, beside a PyTorch ResNet-18 pass and `import torch`.

python benchmarks/interfaces.py FOLDER_OF_SKETCHES
"""

import compileall
import io
import itertools
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx2
import numpy as np
import torch
from PIL import Image
from studio import running_studio
from timing import measured_command, median_ms, print_table

import deep3dsketch
from deep3dsketch import generate
from deep3dsketch.networks.resnet import ResNet18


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


def main():
    compileall.compile_dir(Path(deep3dsketch.__file__).parent, quiet=1)  # as pip does, and has done for PyTorch
    found = sorted(Path(sys.argv[1]).rglob("*.png"))
    sketches = found[:: max(len(found) // 30, 1)]
    photo, turns = photo_of(sketches[0]), itertools.cycle(sketches)
    network, picture = ResNet18().eval(), torch.rand(1, 1, 224, 224)
    with torch.no_grad():
        resnet = median_ms(lambda: network.stages(picture))
    import_torch = median_ms(lambda: subprocess.run([sys.executable, "-c", "import torch"], check=True))

    with tempfile.TemporaryDirectory() as folder, running_studio() as address, httpx2.Client() as client:

        def post(contents, weights):
            client.post(
                f"{address}api/generate", files={"sketch": contents}, data={"weights": weights}
            ).raise_for_status()

        jobs = {
            "Python, warm": (lambda weights: generate(next(turns), weights=weights), 4),
            "Python, warm, 12-megapixel photo": (lambda weights: generate(photo, weights=weights), 0),
            "HTTP": (lambda weights: post(next(turns).read_bytes(), weights), 4),
            "HTTP, 12-megapixel photo": (lambda weights: post(photo, weights), 0),
        }
        rows = [
            [name, *(median_ms(lambda: job(weights), seconds) for weights in ("default", "paper"))]  # noqa: B023
            for name, (job, seconds) in jobs.items()
        ]
        line = "generate", sketches[0], "-o", folder
        rows.append(["Whole command", *(command_ms(*line, "--weights", weights) for weights in ("default", "paper"))])
        print_table(["Milliseconds", "default", "paper"], rows)
        whole, warm = rows[-1][1:], rows[0][1:]
        ratios = [
            ["Warm call, in ResNet-18 passes at 224 px", *(time / resnet for time in warm)],
            ["Whole command, against `import torch`", *(time / import_torch for time in whole)],
        ]
        print_table(["Ratio", "default", "paper"], ratios)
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
