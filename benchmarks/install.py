"""Installs the last commit from a wheel and from a git URL, each in a fresh environment, and uses it there offline.

python benchmarks/install.py    # with uv on the PATH
"""

import json
import os
import shutil
import subprocess
import tempfile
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


def run(*line, **options):
    return subprocess.run(list(map(str, line)), check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def installed(source, folder):
    """The environment's megabytes, and how many of its outputs are watertight."""
    run("uv", "venv", "--quiet", "--python", PYTHON, folder)
    python = folder / "bin" / "python"
    run("uv", "pip", "install", "--quiet", "--compile-bytecode", "--python", python, source)
    size = sum(path.lstat().st_blocks * 512 for path in folder.rglob("*")) / 1e6
    shutil.copytree(PROJECT / "examples", folder / "sketches")
    lines = [
        json.loads(line)
        for options in (["--format", "3mf", "--preview"], ["--weights", "paper"])
        for line in run(python, "-c", OFFLINE, "generate", "sketches", "--json", *options, cwd=folder).splitlines()
    ]
    return size, f"{sum(line['watertight'] for line in lines)} of {len(lines)}"


def packages_for(platform, wheel):
    options = "--quiet", "--no-header", "--no-annotate", "--only-binary=:all:", "--python-version", PYTHON
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": "14.0"}
    line = "uv", "pip", "compile", *options, "--python-platform", platform, "-"
    return len(run(*line, input=str(wheel), env=environment).splitlines())


def main():
    with tempfile.TemporaryDirectory() as name:
        folder, url = Path(name), f"git+{PROJECT.as_uri()}"
        run("git", "clone", "--quiet", PROJECT, folder / "clone")
        run("uv", "build", "--quiet", "--wheel", "--python", PYTHON, "-o", folder, folder / "clone")
        (wheel,) = folder.glob("*.whl")
        rows = [[kind, *installed(source, folder / kind)] for kind, source in (("wheel", wheel), ("git", url))]
        print_table(["Installed from", "MB on disk", "Solid meshes"], rows)
        rows = [[system, packages_for(platform, wheel)] for system, platform in OTHER_SYSTEMS.items()]
        print_table(["System", "Packages, all found as wheels"], rows)


if __name__ == "__main__":
    main()
