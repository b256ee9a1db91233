"""Installs the last commit from a wheel and from a git URL, each in a fresh environment, and uses it there offline.

python benchmarks/install.py    # with uv on the PATH
"""

import json
import os
import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path

from timing import print_table

PROJECT = Path(__file__).resolve().parent.parent
PYTHON = (PROJECT / ".python-version").read_text().strip()
# Wheels only, so that a dependency that would need a compiler there fails too.
OTHER_SYSTEMS = {"Windows": "x86_64-pc-windows-msvc", "macOS": "aarch64-apple-darwin"}
OFFLINE = """
import importlib.util, sys
assert not importlib.util.find_spec("torch")
def refuse(event, _):
    if event.startswith("socket."): raise RuntimeError(event)
sys.addaudithook(refuse)
from deep3dsketch.cli import main
main()
"""


def run(*line, env=None, **options):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | (env or {})
    return subprocess.check_output(list(map(str, line)), text=True, env=environment, **options)


def installed(source, folder):
    """The environment's megabytes, without and with all of its bytecode; and what it makes of the examples."""
    run("uv", "venv", "--quiet", "--python", PYTHON, folder)
    python = folder / "bin" / "python"
    run("uv", "pip", "install", "--quiet", "--compile-bytecode", "--python", python, source)
    sizes = {path: path.lstat().st_blocks * 512 / 1e6 for path in folder.rglob("*")}
    bytecode = sum(size for path, size in sizes.items() if "__pycache__" in path.parts)
    shutil.copytree(PROJECT / "examples", folder / "sketches")
    lines = [
        json.loads(line)
        for options in (["--format", "3mf", "--preview"], ["-o", "glb/"], ["--weights", "paper"])
        for line in run(python, "-c", OFFLINE, "generate", "sketches", "--json", *options, cwd=folder).splitlines()
    ]
    coloured = [folder / line["output"] for line in lines if len(line["colours"]) > 1]
    assert coloured and all(map(holds_colours, coloured))
    solid = f"{sum(line['watertight'] for line in lines)} of {len(lines)}"
    return sum(sizes.values()) - bytecode, sum(sizes.values()), solid, len(coloured)


def holds_colours(path):
    if path.suffix == ".glb":
        return b"baseColorTexture" in path.read_bytes()
    return zipfile.Path(path, "3D/3dmodel.model").read_text().count("<m:color ") > 1


def packages_for(platform, wheel):
    options = "--quiet", "--no-header", "--no-annotate", "--only-binary=:all:", "--python-version", PYTHON
    environment = {"MACOSX_DEPLOYMENT_TARGET": "14.0"}
    line = "uv", "pip", "compile", *options, "--python-platform", platform, "-"
    return len(run(*line, input=str(wheel), env=environment).splitlines())


def main():
    with tempfile.TemporaryDirectory() as name:
        folder, url = Path(name), f"git+{PROJECT.as_uri()}"
        run("git", "clone", "--quiet", PROJECT, folder / "clone")
        run("uv", "build", "--quiet", "--wheel", "--python", PYTHON, "-o", folder, folder / "clone")
        (wheel,) = folder.glob("*.whl")
        rows = [[kind, *installed(source, folder / kind)] for kind, source in (("wheel", wheel), ("git", url))]
        print_table(
            ["Installed from", "MB, as uv installs", "MB, with pip's bytecode", "Solid meshes", "Coloured"], rows
        )
        rows = [[system, packages_for(platform, wheel)] for system, platform in OTHER_SYSTEMS.items()]
        print_table(["System", "Packages, all found as wheels"], rows)


if __name__ == "__main__":
    main()
