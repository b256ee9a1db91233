"""Makes the printing guide's pictures, by running its command: python docs/make_printing.py"""

import io
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import resvg_py
from PIL import Image

from deep3dsketch import generate
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.render.panels import stacked
from deep3dsketch.render.shaded import shaded_picture

DOCS = Path(__file__).resolve().parent
PROJECT = DOCS.parent


def drawing(path):
    return Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg_path=str(path), width=150, background="white")))


def picture(result):
    return shaded_picture(Mesh(result.mesh.vertices, result.mesh.faces), (15, -25), 200, result.colouring)


for command in re.findall("^    (deep3dsketch .*)", (DOCS / "printing.md").read_text(encoding="utf-8"), re.MULTILINE):
    subprocess.run([sys.executable, "-m", *shlex.split(command)], cwd=PROJECT, check=True)
shutil.copy(PROJECT / "out" / "class" / "contact-sheet.preview.png", DOCS / "printing-sheet.png")
stacked([drawing(path) for path in sorted(DOCS.glob("class/*.svg"))], 6).save(DOCS / "printing-drawings.png")
pairs = [
    picture(result)
    for path in (DOCS / "class" / "ice-cream.svg", DOCS / "class" / "flower.svg", PROJECT / "examples" / "sailboat.svg")
    for result in (generate(path), generate(path, size="30mm", stand=True).printable)
]
stacked(pairs, 6).save(DOCS / "printing-finish.png", optimize=True)
