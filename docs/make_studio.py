"""Makes the recording of the studio and its last frame, with Chromium: python docs/make_studio.py

Each frame is a screenshot, taken once the page has settled, so the recording does not show how long anything takes.
"""

import io
import sys
from itertools import batched
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

DOCS = Path(__file__).resolve().parent
sys.path.append(str(DOCS.parent / "benchmarks"))

from studio import RING, lines_of, on_screen, open_page, press, running_studio, settle  # noqa: E402

FILLS = {"pink": (-100, -50), "sky": (100, -20), "black": (-270, -125)}
HAT = [(-275, -190), (-255, -270), (-235, -350), (-192, -275), (-150, -200), (-212, -195), (-275, -190)]
SPOTS = {"yellow": (70, -110, 26), "lime": (175, -85, 22), "purple": (100, -10, 24)}


class Recording:
    def __init__(self, page):
        self.page, self.frames, self.milliseconds = page, [], []

    def shoot(self, milliseconds, pointer=None):
        frame = Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")
        if pointer:  # a screenshot has none
            ImageDraw.Draw(frame).circle(pointer, 8, "#5b3fd9", "white", 2)
        self.frames.append(frame)
        self.milliseconds.append(milliseconds)

    def drag(self, points, frames, *, rest=350, is_live=False):
        """What `is_live` changes the model while it is dragged."""
        self.page.mouse.move(*points[0])
        self.page.mouse.down()
        for stretch in batched(points, -(-len(points) // frames), strict=False):
            for point in stretch:
                self.page.mouse.move(*point)
            if is_live:
                settle(self.page)
            self.shoot(90, stretch[-1])
        self.page.mouse.up()
        settle(self.page)
        self.shoot(rest)

    def turn(self, degrees, frames):
        """A drag as long as the pane is high turns the model once."""
        points = on_screen(self.page, "#viewer", [(x, 380) for x in np.linspace(-0.5, 0.5, frames) * degrees / 0.36])
        self.drag(points, frames, is_live=True)

    def slide(self, knob, places):
        box = self.page.locator(f"#knobs [name={knob}]").bounding_box()
        points = [(box["x"] + 14 + (box["width"] - 28) * place, box["y"] + box["height"] / 2) for place in places]
        self.drag(points, len(points), is_live=True)

    def save(self, path):
        first, *rest = (frame.resize((960, 540), Image.Resampling.LANCZOS) for frame in self.frames)
        first.save(path, save_all=True, append_images=rest, duration=self.milliseconds, quality=85, kmax=0)


with running_studio() as address, open_page(address, viewport={"width": 1280, "height": 720}) as page:
    recording = Recording(page)
    for stroke in lines_of(page, "elephant", step=2):
        recording.drag(on_screen(page, "#pad", stroke), len(stroke) // 24 + 1, rest=500)
    press(page, "#fill")
    for crayon, place in FILLS.items():
        press(page, "#pad-colour", f"#crayons [aria-label={crayon}]")
        recording.drag(on_screen(page, "#pad", [place]), 1, rest=600)
    recording.turn(360, 31)
    press(page, "#adjust")
    recording.shoot(500)
    recording.slide("thickness", [0.5, 0.6, 0.7, 0.8, 0.9, 0.75, 0.6, 0.45, 0.3, 0.15, 0.3, 0.4, 0.5])
    press(page, "#close-settings", "#edit", "#my-lines", "#changing [name=add]")
    recording.shoot(500)
    recording.drag(on_screen(page, "#viewer", HAT), len(HAT))
    press(page, "#changing [name=pick]")
    recording.drag(on_screen(page, "#viewer", [(-225, -260)]), 1)
    press(page, "#model-colour", "#crayons [aria-label=red]", "#changing [name=paint]", "#brush")
    for crayon, (x, y, radius) in SPOTS.items():
        press(page, f"#crayons [aria-label={crayon}]")
        recording.drag(on_screen(page, "#viewer", [(x + radius * right, y + radius * down) for right, down in RING]), 2)
    press(page, "#my-lines")
    for _ in range(2):
        page.press("#viewer", "+")
    page.evaluate("document.activeElement.blur()")
    settle(page)
    recording.shoot(2500)
recording.frames[-1].save(DOCS / "studio.png", optimize=True)
recording.save(DOCS / "studio.webp")
