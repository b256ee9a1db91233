"""Makes the README's picture of the examples: python docs/make_pictures.py"""

from pathlib import Path

from deep3dsketch import generate
from deep3dsketch.render.panels import stacked

DOCS = Path(__file__).parent
SKETCHES = [DOCS.parent / "examples" / f"{name}.svg" for name in ("elephant", "chair", "teapot", "car", "penguin")]
SKETCHES.append(DOCS / "props" / "house.svg")

previews = [generate(path).preview(200) for path in SKETCHES]
stacked(previews, columns=2).save(DOCS / "examples.png", optimize=True)
