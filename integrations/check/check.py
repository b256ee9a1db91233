"""Checks our files in the programs that users have. `make check-programs` installs what it can and runs this.

python integrations/check/check.py TOOLS [validator] [slicer] [blender]

TOOLS holds `node_modules` with gltf-validator, and `bpy`, a Python environment with Blender.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from deep3dsketch import generate

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parents[1]
COLOURED = sorted((PROJECT / "docs" / "class").glob("*.svg"))
PLAIN = sorted((PROJECT / "examples").glob("*.svg"))
GLB_OPTIONS = [{}, {"parts": True, "stand": True}, {"max_faces": 500}, {"parts": True, "max_faces": 500}]
REPAIRS = "degenerate_facets", "edges_fixed", "facets_removed", "facets_reversed", "backwards_edges", "open_edges"


def run(*command, **options):
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False, **options)


def validator(tools, folder):
    """Even a hint counts as a fault."""
    files = [
        generate(path, **GLB_OPTIONS[index % len(GLB_OPTIONS)]).save(folder / f"{path.stem}.glb")
        for index, path in enumerate([*COLOURED, *PLAIN])
    ]
    files.append(generate(PLAIN[0], weights="paper").save(folder / "paper.glb"))
    answer = json.loads(run("node", HERE / "validate.mjs", tools, *files).stdout)
    print(f"glTF Validator {answer['version']}: {len(files)} files")
    return [
        f"{Path(file).name}: {each['code']} {each['message']}"
        for file, messages in answer["found"].items()
        for each in messages[:3]
    ]


def slicer(_, folder):
    prints = [(path, "3mf", {"size": "height=40mm"}) for path in COLOURED]
    prints += [(path, "stl", {"size": "30mm"}) for path in COLOURED]
    others = ("stl", {"size": "50mm", "max_faces": 200}), ("3mf", {"size": "50mm", "parts": True}), ("stl", {})
    prints += [(path, *others[index % len(others)]) for index, path in enumerate(PLAIN)]
    faults = []
    for path, ending, options in prints:
        result = generate(path, stand=True, **options).printable
        file = result.save(folder / f"{path.stem}.{ending}")
        faults += [f"{file.name}: {fault}" for fault in _slicing_faults(file, result)]
    version = re.search(r"PrusaSlicer-[\d.]+", run("prusa-slicer", "--help").stdout)[0]
    print(f"{version}: {len(prints)} files")
    return faults


def _slicing_faults(file, result):
    """A coloured 3MF is sliced for as many filaments as it has colours."""
    filaments, gcode = max(len(result.colours), 1) if file.suffix == ".3mf" else 1, file.with_suffix(".gcode")
    settings = {
        "nozzle-diameter": ",".join(["0.4"] * filaments),
        "layer-height": 0.3,
        "center": "100,100",
        "datadir": file.parent / "settings",
        "output": gcode,
    }
    sliced = run("prusa-slicer", "--info", "--export-gcode", *(f"--{k}={v}" for k, v in settings.items()), file)
    if sliced.returncode or not gcode.exists():
        yield f"not sliced: {sliced.stderr.strip()[-300:]}"
        return
    info = re.findall(r"^(\w+) = +(.+)$", sliced.stdout, re.MULTILINE)
    yield from (f"{name} = {value}" for name, value in info if name in REPAIRS or (name, value) == ("manifold", "no"))
    heights = [float(value) for name, value in info if name == "max_z"]  # each part is an object of its own
    if len(heights) != max(len(result.parts), 1) or abs(max(heights) - 1000 * result.mesh.extents[1]) > 0.1:
        yield f"its objects reach up to {heights} mm"
    if not result.parts and ("number_of_parts", "1") not in info:
        yield "is in several pieces"
    if re.search("empty layer", sliced.stdout + sliced.stderr, re.IGNORECASE):
        yield "has an empty layer"
    if filaments > 1 and len(set(re.findall(r"^T\d+", gcode.read_text(), re.MULTILINE))) < 2:
        yield "is printed in one colour"
    gcode.unlink()


def blender(tools, folder):
    """Blender gets settings of its own, and a studio on a free port."""
    extension = run(sys.executable, PROJECT / "integrations" / "blender" / "build.py", folder).stdout.strip()
    command = [sys.executable, "-m", "deep3dsketch", "studio", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as studio:
        try:
            address = re.search(r"http://\S+", studio.stdout.readline())[0]
            arguments = HERE / "in_blender.py", extension, address, PROJECT / "docs" / "class" / "duck.svg"
            own = os.environ | {"BLENDER_USER_RESOURCES": str(folder / "blender")}
            done = run(tools / "bpy" / "bin" / "python", "-I", *arguments, env=own)
        finally:
            studio.terminate()
    passed = re.findall("^passed: (.*)", done.stdout, re.MULTILINE)
    print(*passed, sep="\n")
    return [] if "everything" in done.stdout else [done.stderr.strip()[-2000:] or "it stopped early"]


CHECKS = {"validator": (validator, "node"), "slicer": (slicer, "prusa-slicer"), "blender": (blender, sys.executable)}


def main():
    tools, names = Path(sys.argv[1]).resolve(), sys.argv[2:] or CHECKS
    if missing := [CHECKS[name][1] for name in names if not shutil.which(CHECKS[name][1])]:
        sys.exit(f"not on the PATH: {', '.join(missing)}; Debian has them as nodejs and prusa-slicer")
    faults = []
    for name in names:
        with tempfile.TemporaryDirectory() as folder:
            faults += [f"{name}: {fault}" for fault in CHECKS[name][0](tools, Path(folder))]
    print(*faults, f"{len(faults)} faults", sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
