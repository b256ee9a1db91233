"""The studio's delay from pen up to a model, and its server under eight clients for a minute. Linux only.

python benchmarks/studio.py FOLDER_OF_SKETCHES
"""

import random
import re
import shutil
import statistics
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import httpx2
from playwright.sync_api import sync_playwright
from timing import print_table

SERVERS = []
# An example as strokes; and the time from each pen up to the frame that shows its models.
DRAW = """async (name) => {
  const { strokesOf } = await import("./strokes.js");
  return strokesOf(await (await fetch(`examples/${name}.svg`)).text())
    .map(({ points }) => points.filter((_, i) => i % 12 === 0 || i === points.length - 1));
}"""
WATCH = """() => {
  window.times = { draft: [], finished: [] };
  addEventListener("pointerup", () => { window.lifted = performance.now(); }, true);
  new MutationObserver(() => {
    const { stage } = document.body.dataset;
    requestAnimationFrame(() => times[stage]?.push(performance.now() - lifted));
  }).observe(document.body, { attributeFilter: ["data-shown"] });
}"""


@contextmanager
def running_studio():
    arguments = [sys.executable, "-m", "deep3dsketch", "studio", "--port", "0", "--no-browser"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        SERVERS.append(server)
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


def pen_to_model(address):
    flags = ["--disable-background-networking", "--disable-component-update", "--enable-unsafe-swiftshader"]
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags).new_page()
        page.goto(address)
        page.wait_for_selector("body[data-stage]")
        page.evaluate(WATCH)
        box = page.locator("#pad").bounding_box()
        scale, x, y = min(box["width"], box["height"]) / 1000, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        for name in ("chair", "car", "lamp"):
            for stroke in page.evaluate(DRAW, name):
                for index, (across, down) in enumerate(stroke):
                    page.mouse.move(x + across * scale, y + down * scale)
                    if not index:
                        page.mouse.down()
                page.mouse.up()
                page.wait_for_timeout(500)
                page.wait_for_selector("body:not(.working)")
            page.click("#clear")
        return {stage: statistics.median(times) for stage, times in page.evaluate("times").items()}


def server_side(address, sketches, draft):
    with httpx2.Client() as client:
        answers = [client.post(f"{address}api/model", files={"sketch": s}, data={"draft": draft}) for s in sketches]
    return 1000 * statistics.median(answer.raise_for_status().elapsed.total_seconds() for answer in answers)


def megabytes():
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{SERVERS[-1].pid}/status").read_text())[1]) // 1000


def crowd(address, sketches):
    end = time.monotonic() + 60

    def client(seed):
        rng, statuses = random.Random(seed), Counter()
        with httpx2.Client(timeout=60) as session:
            while time.monotonic() < end:
                good = rng.choice(sketches)
                upload = good if rng.random() < 0.7 else rng.choice([good[:300], b"", rng.randbytes(200_000), b"<svg"])
                fields = {"format": rng.choice(["glb", "stl", "3mf"]), "weights": rng.choice(["default", "paper"])}
                statuses[session.post(f"{address}api/generate", files={"sketch": upload}, data=fields).status_code] += 1
        return statuses

    with ThreadPoolExecutor(8) as clients:
        counts, memory = clients.map(client, range(8)), []
        for _ in range(6):
            time.sleep(10)
            memory.append(megabytes())
        print(f"Answers by status: {dict(sum(counts, Counter()))}; megabytes every ten seconds: {memory}")


def main():
    found = sorted(Path(sys.argv[1]).rglob("*.png"))
    sketches = [path.read_bytes() for path in found[:: max(len(found) // 30, 1)]]
    with running_studio() as address:
        on_screen = pen_to_model(address)
        rows = [[stage, server_side(address, sketches, stage == "draft"), on_screen[stage]] for stage in on_screen]
        print_table(["Median milliseconds", "Server", "Pen up to screen"], rows)
        crowd(address, sketches)


if __name__ == "__main__":
    main()
