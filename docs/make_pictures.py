"""Makes the README's picture, from the studio's own view of each model: python docs/make_pictures.py"""

import base64
import io
import sys
from pathlib import Path

from PIL import Image, ImageOps

from deep3dsketch.render.panels import stacked
from deep3dsketch.sketch.decode import decode

DOCS = Path(__file__).resolve().parent
sys.path.append(str(DOCS.parent / "benchmarks"))

from studio import open_page, running_studio, settle  # noqa: E402

SKETCHES = [
    *("../examples/elephant.svg", "heart-chair.svg"),
    *("../examples/teapot.svg", "../examples/car.svg"),
    *("../examples/snail.svg", "props/house.svg"),
]
TILE, MARGIN = (260, 220), 18
# The model's canvas can be read only in the frame that draws it.
TURNED = """(keys) => new Promise((resolve) => {
  for (const key of keys) document.getElementById("viewer").dispatchEvent(new KeyboardEvent("keydown", { key }));
  requestAnimationFrame(() => resolve(document.getElementById("scene").toDataURL()));
})"""


def turned(page, keys):
    return Image.open(io.BytesIO(base64.b64decode(page.evaluate(TURNED, keys).split(",")[1])))


def tile(picture):
    """On white, cropped to its marks."""
    picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA")).convert("RGB")
    marks = picture.crop(picture.convert("L").point(lambda level: level < 254).getbbox())
    inner = [side - 2 * MARGIN for side in TILE]
    return ImageOps.expand(ImageOps.pad(marks, inner, Image.Resampling.LANCZOS, "white"), MARGIN, "white")


tiles = []
with running_studio() as address, open_page(address, viewport={"width": 1280, "height": 720}) as page:
    for name in SKETCHES:
        page.set_input_files("#file", DOCS / name)
        settle(page)
        print(name, page.text_content("#title"))
        near, behind = turned(page, ["ArrowLeft", "ArrowRight"]), turned(page, ["ArrowLeft"] * 18)
        tiles += map(tile, (decode(DOCS / name), near, behind))
stacked(tiles, columns=6).save(DOCS / "examples.png", optimize=True)
