"""Makes the picture of the studio, with Chromium: python docs/make_studio.py"""

import sys
from pathlib import Path

DOCS = Path(__file__).parent
sys.path.append(str(DOCS.parent / "benchmarks"))

from studio import RING, draw, open_page, press, running_studio  # noqa: E402

HAT = [(-275, -190), (-235, -350), (-150, -200), (-275, -190)]
SPOTS = {"yellow": (70, -110, 26), "lime": (175, -85, 22), "purple": (100, -10, 24)}

with running_studio() as address, open_page(address, viewport={"width": 1280, "height": 720}) as page:
    for button in ("#examples [name=elephant]", "#edit", "#my-lines", "#changing [name=add]"):
        press(page, button)
    draw(page, "#viewer", HAT)
    press(page, "#changing [name=pick]")
    draw(page, "#viewer", [(-225, -260)])
    for button in ("#model-colour", "#crayons [aria-label=red]", "#changing [name=paint]", "#brush"):
        press(page, button)
    for crayon, (x, y, radius) in SPOTS.items():
        press(page, f"#crayons [aria-label={crayon}]")
        draw(page, "#viewer", [(x + radius * across, y + radius * down) for across, down in RING])
    press(page, "#my-lines")
    for _ in range(2):
        page.press("#viewer", "+")
    page.evaluate("document.activeElement.blur()")
    page.screenshot(path=DOCS / "studio.png")
