"""Makes the README's picture of the examples: python docs/make_pictures.py"""

from pathlib import Path

from deep3dsketch import generate
from deep3dsketch.render.panels import stacked

DOCS = Path(__file__).parent

previews = [generate(path).preview(200) for path in sorted((DOCS.parent / "examples").glob("*.svg"))]
stacked(previews, columns=2).save(DOCS / "examples.png", optimize=True)
