"""Each feature through Python, HTTP and the command, in passes of PyTorch's ResNet-18 at 224 px in the same run.

python benchmarks/speed.py FOLDER_OF_SKETCHES [MOST_INPUTS_A_ROW]

The folder has one for each category, and `other`. A small sketch is a drawing as it is, and a large one a photo of it
with 12 megapixels. The features that work on a finished model start from saved work, which is opened in the time
given: a small one is a clay design, and a large one a coloured tracing. The command is started for the row's median
input, so its time includes its imports.
"""

import compileall
import json
import statistics
import subprocess
import sys
import tempfile
from itertools import chain
from pathlib import Path
from timeit import timeit
from typing import NamedTuple

import httpx2
import numpy as np
import torch
from pages import SIDE, coloured_in, saved
from PIL import Image
from serving import running_studio
from steadiness import sample
from timing import measured_command, median_ms, print_table

import deep3dsketch
from deep3dsketch import generate
from deep3dsketch.builders.views.projection import VIEWS
from deep3dsketch.geometry.frame import Mesh, normalised
from deep3dsketch.networks.resnet import ResNet18
from deep3dsketch.options import FORMATS
from deep3dsketch.render.lines import line_points
from deep3dsketch.render.panels import paper
from deep3dsketch.sketch.framing import framed
from deep3dsketch.sketch.read import read_drawing

PHOTOS, FOLDER = 5, 80
GRAIN = np.random.default_rng(0).integers(0, 10, (3000, 4000, 1), dtype=np.uint8)
TOOLS = {"tool": "add"}, {"tool": "hole"}, {"tool": "engrave"}, {"tool": "paint", "colour": "#4682dc"}


class Feature(NamedTuple):
    name: str
    small: list[dict[str, Path]]  # each input's files, by the HTTP field that takes them
    large: list[dict[str, Path]]
    options: tuple[tuple[str, object], ...] = ()
    format: str | None = "glb"  # None only reads


class Inputs:
    """Makes them, as files in a folder. The first of each list only warms up."""

    def __init__(self, folder):
        self.folder, self.count = folder, 0

    def file(self, contents, suffix):
        self.count += 1
        (path := self.folder / f"{self.count}.{suffix}").write_bytes(contents)
        return path

    def photos(self, inputs):
        return [{field: self.photo(path) for field, path in each.items()} for each in inputs[: PHOTOS + 1]]

    def photo(self, sketch):
        """Unevenly lit and grainy."""
        page = Image.new("RGB", (4000, 3000), "white")
        page.paste(Image.open(sketch).convert("RGB").resize((2200, 2200), Image.Resampling.BILINEAR), (900, 400))
        light = np.linspace(155, 230, 4000).astype(np.uint16)[:, None]
        pixels = (np.asarray(page) * light >> 8).astype(np.uint8) + GRAIN
        return self.file(saved(Image.fromarray(pixels), "JPEG"), "jpg")

    def coloured(self, sketch):
        picture = Image.open(sketch).convert("RGB").resize((SIDE, SIDE))
        return {"sketch": self.file(saved(coloured_in(picture, np.random.default_rng(0)), "PNG"), "png")}

    def views(self, result):
        mesh = Mesh(normalised(np.asarray(result.mesh.vertices)), np.asarray(result.mesh.faces))
        lines = {name: line_points(mesh, np.array(VIEWS[name], float)) for name in ("front", "side")}
        return {name: self.file(saved(paper(framed(ink, 256, 0.004)), "PNG"), "png") for name, ink in lines.items()}

    def projects(self, results):
        return [{"project": self.file(result.to_project(), "d3s")} for result in results]


def edited(results):
    """Each with one tool, along an arch over its middle."""
    for index, result in enumerate(results):
        arch = (result.mesh.extents[:2] * [(-0.2, 0.5), (0, 0.7), (0.2, 0.5)]).tolist()
        yield result.drawn_on([TOOLS[index % len(TOOLS)] | {"view": (0, 0), "strokes": [arch]}])


def features(folder, inputs, most):
    paths = sample(folder, None)
    designs = [{"sketch": path} for path in paths if path.parent.name != "other"][: min(39, most) + 1]
    others = [{"sketch": path} for path in paths if path.parent.name == "other"][: min(30, most) + 1]
    coloured = [inputs.coloured(each["sketch"]) for each in chain(*zip(others[:7], designs, strict=False))][: most + 1]
    clay = [generate(each["sketch"]) for each in designs[:13]]
    painted = [generate(inputs.coloured(each["sketch"])["sketch"]) for each in others[:5]]
    views, photos = [inputs.views(result) for result in clay[:9]], inputs.photos(designs)
    work = inputs.projects(clay), inputs.projects(painted)
    return [
        Feature("Reading", designs, photos, format=None),
        Feature("The 13 categories", designs, photos),
        Feature("Other things", others, inputs.photos(others)),
        Feature("Colour", coloured, inputs.photos(coloured)),
        Feature("Two views", views, inputs.photos(views[:4])),
        Feature("`--weights paper`", designs, photos, (("weights", "paper"),)),
        *(Feature(f"Saved work to {name.upper()}", *work, format=name) for name in FORMATS),
        Feature("With an edit", inputs.projects(edited(clay)), inputs.projects(edited(painted))),
        Feature("`--max-faces 300`", *work, (("max_faces", 300),)),
        Feature("`--stand`", *work, (("stand", True),)),
    ]


def in_python(feature, files):
    if not feature.format:
        return read_drawing(files["sketch"])
    sketches = {"sketch" if field == "project" else field: path for field, path in files.items()}
    return generate(**sketches, **dict(feature.options)).to_bytes(feature.format)


def over_http(client, feature, files):
    fields = {key: json.dumps(value).strip('"') for key, value in feature.options}
    path = f"api/generate?format={feature.format}" if feature.format else "api/read"
    client.post(path, files={field: file.read_bytes() for field, file in files.items()}, data=fields).raise_for_status()


def as_command(feature, files, folder):
    line = ["generate", "-o", folder / f"out.{feature.format}"]
    for key, value in (*files.items(), *feature.options):
        line += [] if key in ("sketch", "project") else [f"--{key.replace('_', '-')}"]
        line += [] if value is True else [value]
    return line


def rounded(number):
    return f"{number:.2g}" if number < 10 else f"{number:.0f}"


def timed_ms(work, inputs):
    work(inputs[0])
    return np.array([1000 * timeit(lambda each=each: work(each), number=1) for each in inputs[1:]])


class Passes:
    """Measured again between rows, since a shared machine's speed drifts."""

    def __init__(self):
        self.network, self.picture, self.times = ResNet18().eval(), torch.rand(1, 1, 224, 224), []

    def measure(self):
        with torch.no_grad():
            self.times.append(median_ms(lambda: self.network.stages(self.picture), 0.2))

    @property
    def ms(self):
        return statistics.median(self.times)


def print_features(chosen, folder, passes):
    """No input is timed while the server still has it among its last eight."""
    found = {}
    with running_studio() as address, httpx2.Client(base_url=address, timeout=120) as client:
        for feature in chosen:
            passes.measure()
            for inputs in (feature.small, feature.large):
                python = timed_ms(lambda files, feature=feature: in_python(feature, files), inputs)
                http = timed_ms(lambda files, feature=feature: over_http(client, feature, files), inputs)
                middle = inputs[1 + python.argsort()[len(python) // 2]]
                command = feature.format and 1000 * measured_command(*as_command(feature, middle, folder))[0]
                found.setdefault(feature.name, []).append((python, http, command))

    def spread(times):
        return "{} ({})".format(*map(rounded, np.percentile(times, (50, 95)) / passes.ms))

    def cells(python, http, command):
        return spread(python), spread(http), f"{command / passes.ms:.0f}" if command else ""

    rows = [[name, f"{len(s[0])}, {len(big[0])}", *cells(*s), *cells(*big)] for name, (s, big) in found.items()]
    interfaces = [f"{size}: {name}" for size in ("Small", "Large") for name in ("Python", "HTTP", "command")]
    print_table(["Passes: median (slowest twentieth)", "Inputs", *interfaces], rows)


def print_commands(sketch, many, folder, passes):
    """The commands alternate with `import torch`, which they are compared with."""
    line, seconds = ("generate", sketch, "-o", folder), {"`import torch`": []}
    lines = {"One sketch": line, "One sketch, `paper`": (*line, "--weights", "paper"), "`--help`": ("--help",)}
    importing = [sys.executable, "-c", "import torch"]
    for _ in range(3):
        seconds["`import torch`"].append((timeit(lambda: subprocess.run(importing, check=True), number=1), 0))
        for name, each in lines.items():
            seconds.setdefault(name, []).append(measured_command(*each))
    seconds[f"A folder of {len(many)}"] = [whole := measured_command("generate", *many, "-o", folder)]
    seconds["The very first run, which compiles"] = [measured_command(*line, NUMBA_CACHE_DIR=f"{folder}/empty")]
    medians = {name: np.median(each, axis=0).tolist() for name, each in seconds.items()}
    rows = [[name, took, took / medians["`import torch`"][0], peak or ""] for name, (took, peak) in medians.items()]
    print_table(["Whole command", "Seconds", "Times `import torch`", "Peak MB"], rows)
    each = 1000 * whole[0] / len(many) / passes.ms
    print(f"A pass took {passes.ms:.0f} ms. In the folder, a sketch took {each:.1f} passes.")


def main(sketches, most=FOLDER):
    compileall.compile_dir(Path(deep3dsketch.__file__).parent, quiet=1)  # as pip does, and has done for PyTorch
    found, most, passes = sorted(Path(sketches).rglob("*.png")), int(most), Passes()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        print_features(features(Path(sketches), Inputs(folder), most), folder, passes)
        print_commands(found[0], found[:: len(found) // most][:most], folder, passes)


if __name__ == "__main__":
    main(*sys.argv[1:])
