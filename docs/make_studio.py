"""Makes the picture of the studio, with Chromium: python docs/make_studio.py"""

import sys
from pathlib import Path

DOCS = Path(__file__).parent
sys.path.append(str(DOCS.parent / "benchmarks"))

from studio import open_page, press, running_studio  # noqa: E402

with running_studio() as address, open_page(address, viewport={"width": 1280, "height": 720}) as page:
    press(page, "#examples [name=elephant]")
    press(page, "#edit")
    press(page, "#changing [name=paint]")
    page.screenshot(path=DOCS / "studio.png")
