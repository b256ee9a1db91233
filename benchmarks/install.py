"""Installs the last commit from a wheel and from a git URL, each in a fresh environment, and uses it there offline.

python benchmarks/install.py
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import print_table

PROJECT = Path(__file__).resolve().parent.parent
# Wheels only, so that a dependency that would need a compiler there fails too.
OTHER_SYSTEMS = {"Windows": ["win_amd64"], "macOS": ["macosx_14_0_arm64"]}
OFFLINE = """
import importlib.util, socket, sys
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
    run(sys.executable, "-m", "venv", folder)
    python = folder / "bin" / "python"
    run(python, "-m", "pip", "install", "--quiet", source)
    size = sum(path.lstat().st_blocks * 512 for path in folder.rglob("*")) / 1e6
    shutil.copytree(PROJECT / "examples", folder / "sketches")
    lines = [
        json.loads(line)
        for options in (["--format", "3mf", "--preview"], ["--weights", "paper"])
        for line in run(python, "-c", OFFLINE, "generate", "sketches", "--json", *options, cwd=folder).splitlines()
    ]
    return size, f"{sum(line['watertight'] for line in lines)} of {len(lines)}"


def packages_for(platforms, wheel, folder):
    options = "--quiet", "--dry-run", "--only-binary=:all:", "--target", folder, "--report", "-"
    report = run(sys.executable, "-m", "pip", "install", *options, *(f"--platform={p}" for p in platforms), wheel)
    return len(json.loads(report)["install"])


def main():
    with tempfile.TemporaryDirectory() as name:
        folder, url = Path(name), f"git+{PROJECT.as_uri()}"
        run(sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "-w", folder, url)
        (wheel,) = folder.glob("*.whl")
        rows = [[kind, *installed(source, folder / kind)] for kind, source in (("wheel", wheel), ("git", url))]
        print_table(["Installed from", "MB on disk", "Solid meshes"], rows)
        rows = [[system, packages_for(tags, wheel, folder / "none")] for system, tags in OTHER_SYSTEMS.items()]
        print_table(["System", "Packages, all found as wheels"], rows)


if __name__ == "__main__":
    main()
