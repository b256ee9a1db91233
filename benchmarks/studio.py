"""The studio's delays from a stroke, a slider and an edit to a model.

python benchmarks/studio.py
"""

import shutil
from collections import defaultdict
from contextlib import contextmanager

import numpy as np
from playwright.sync_api import sync_playwright
from serving import running_studio
from timing import print_table

# An example's lines as strokes.
DRAW = """async ([name, step]) => {
  const { strokesOf } = await import("./strokes.js");
  return strokesOf(await (await fetch(`examples/${name}.svg`)).text()).filter(({ fill }) => !fill)
    .map(({ points }) => points.filter((_, i) => i % step === 0 || i === points.length - 1));
}"""
# For each model: the time from the pen's lift or the slider's move until it is on the stage, and until it is drawn.
WATCH = """() => {
  window.times = [];
  for (const type of ["pointerup", "input", "click"]) {
    addEventListener(type, () => { window.began = performance.now(); }, true);
  }
  new MutationObserver(() => {
    const { stage } = document.body.dataset, { began } = window, arrived = performance.now() - began;
    requestAnimationFrame(() => {
      const gl = document.getElementById("scene").getContext("webgl2");
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4)); // waits for the picture
      times.push([stage, arrived, performance.now() - began]);
    });
  }).observe(document.body, { attributeFilter: ["data-shown"] });
}"""
FLAGS = ["--disable-background-networking", "--disable-component-update", "--enable-unsafe-swiftshader"]
FLAGS += ["--disable-gpu-compositing"]  # or software WebGL would draw the whole page
RING = [(np.cos(turn), np.sin(turn)) for turn in np.linspace(0, 2 * np.pi, 13)]
# On a model that is seen with its lines, and so fills the square from -330 to 330 one way.
EDITS = {
    "outline": lambda top: [(-90, top), (-50, top - 50), (0, top - 65), (50, top - 50), (90, top)],
    "add": lambda top: [(60 * x, top - 20 + 60 * y) for x, y in RING],
    "hole": lambda top: [(30 * x, top + 70 + 30 * y) for x, y in RING],
    "engrave": lambda top: [(-60, top + 50), (0, top + 80), (60, top + 50)],
    "paint": lambda top: [(-60, top + 50), (0, top + 80), (60, top + 50)],
}


@contextmanager
def open_page(address, **options):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        page = browser.new_page(reduced_motion="reduce", **options)
        page.set_default_timeout(120_000)  # software WebGL is slow on a busy machine
        page.goto(address)
        page.wait_for_selector("body[data-stage]")
        yield page


def settle(page):
    page.wait_for_selector("body:not(.working)")
    page.evaluate("new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 50)))")


def press(page, *selectors):
    for selector in selectors:
        page.locator(selector).dispatch_event("click")
        settle(page)


def lines_of(page, example, step=12):
    return page.evaluate(DRAW, [example, step])


def on_screen(page, canvas, stroke):
    """The canvas's shorter side runs from -500 to 500."""
    box = page.locator(canvas).bounding_box()
    scale, x, y = min(box["width"], box["height"]) / 1000, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    return [(x + across * scale, y + down * scale) for across, down in stroke]


def draw(page, canvas, stroke):
    for index, point in enumerate(on_screen(page, canvas, stroke)):
        page.mouse.move(*point)
        if not index:
            page.mouse.down()
    page.mouse.up()
    settle(page)


def timed_actions(page):
    """Does one thing after another, and then yields the row that each stage of its models belongs in."""
    for name in ("chair", "car", "lamp", "snail"):
        for stroke in lines_of(page, name):
            draw(page, "#pad", stroke)
            yield {"draft": "Stroke: first guess", "finished": "Stroke: fitted model"}
        press(page, "#clear")
    press(page, "#adjust")
    for name in ("chair", "car", "vase", "elephant"):
        press(page, f"#examples [name={name}]")
        slider = page.locator("#knobs [type=range]").first
        slider.hover()
        box = slider.bounding_box()
        page.mouse.down()
        settle(page)
        yield {}
        for share in np.linspace(0.15, 0.85, 8):
            page.mouse.move(box["x"] + share * box["width"], box["y"] + box["height"] / 2)
            settle(page)
            yield {"quick": f"Slider: {name}"}
        page.mouse.up()
    press(page, "#adjust")
    press(page, "#edit")
    for name, top in {"sofa": -165, "penguin": -330, "elephant": -215}.items():
        press(page, f"#examples [name={name}]")
        if page.get_attribute("#my-lines", "aria-pressed") == "false":
            press(page, "#my-lines")
        for tool, stroke in EDITS.items():
            press(page, f"#changing [name={tool}]")
            yield {}
            draw(page, "#viewer", stroke(top))
            if not page.text_content("#status"):  # it met the model
                yield {"finished": f"Edit: {tool}"}
                press(page, "#undo")
        press(page, "#changing [name=pick]")
        draw(page, "#viewer", [(0, top + 70)])
        for tool, button in {"thicken": "#thicker", "form": "#forms [name=flat]"}.items():
            yield {}
            press(page, button)
            if not page.text_content("#status"):
                yield {"finished": f"Edit: {tool}"}
                press(page, "#undo")


def delays(address):
    times = defaultdict(list)
    with open_page(address, viewport={"width": 1180, "height": 760}) as page:
        page.evaluate(WATCH)
        for rows in timed_actions(page):
            for stage, *milliseconds in page.evaluate("times.splice(0)"):
                if stage in rows:
                    times[rows[stage]].append(milliseconds)
    return [[row, len(each), *np.median(each, axis=0)] for row, each in times.items()]


def main():
    with running_studio() as address:
        print_table(["Median milliseconds", "Models", "Arrived", "Drawn"], delays(address))


if __name__ == "__main__":
    main()
