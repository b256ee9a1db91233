"""`generate` through Python, the command and HTTP, beside a PyTorch ResNet-18 pass and `import torch`.

python benchmarks/interfaces.py FOLDER_OF_SKETCHES
"""

import io
import itertools
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx
import numpy as np
import torch
from PIL import Image
from studio import running_studio
from timing import median_ms, print_table

from deep3dsketch import generate
from deep3dsketch.networks.resnet import ResNet18


def photo_of(sketch):
    """Twelve megapixels, unevenly lit and grainy."""
    page = Image.new("L", (4000, 3000), 255)
    page.paste(Image.open(sketch).convert("L").resize((2200, 2200)), (900, 400))
    pixels = np.asarray(page) * np.linspace(0.6, 0.9, 4000) + np.random.default_rng(0).normal(0, 3, (3000, 4000))
    Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).convert("RGB").save(
        stream := io.BytesIO(), "JPEG", quality=90
    )
    return stream.getvalue()


def main():
    found = sorted(Path(sys.argv[1]).rglob("*.png"))
    sketches = found[:: max(len(found) // 30, 1)]
    photo, turns = photo_of(sketches[0]), itertools.cycle(sketches)
    network, picture = ResNet18().eval(), torch.rand(1, 1, 224, 224)
    with torch.no_grad():
        resnet = median_ms(lambda: network.stages(picture))
    import_torch = median_ms(lambda: subprocess.run([sys.executable, "-c", "import torch"], check=True))

    with tempfile.TemporaryDirectory() as folder, running_studio() as address, httpx.Client() as client:

        def command(*arguments):
            subprocess.run([sys.executable, "-m", "deep3dsketch", *arguments], check=True, capture_output=True)

        def post(contents, weights):
            client.post(
                f"{address}api/generate", files={"sketch": contents}, data={"weights": weights}
            ).raise_for_status()

        jobs = {
            "Python, warm": (lambda weights: generate(next(turns), weights=weights), 4),
            "Python, warm, 12-megapixel photo": (lambda weights: generate(photo, weights=weights), 0),
            "HTTP": (lambda weights: post(next(turns).read_bytes(), weights), 4),
            "HTTP, 12-megapixel photo": (lambda weights: post(photo, weights), 0),
            "Whole command": (lambda weights: command("generate", sketches[0], "-o", folder, "--weights", weights), 0),
        }
        rows = [
            [name, *(median_ms(lambda: job(weights), seconds) for weights in ("default", "paper"))]  # noqa: B023
            for name, (job, seconds) in jobs.items()
        ]
        print_table(["Milliseconds", "default", "paper"], rows)
        yardsticks = [["ResNet-18 at 224 px", resnet], ["import torch", import_torch]]
        print_table(["Milliseconds", ""], [*yardsticks, ["--help", median_ms(lambda: command("--help"))]])


if __name__ == "__main__":
    main()
