import os
import re
import shutil
import subprocess
import sys

import numpy as np
import pytest
from helpers import is_one_solid, reloaded
from pages import STROKES, drawn, photographed, ruled
from playwright.sync_api import expect, sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--enable-unsafe-swiftshader"]


@pytest.fixture(scope="module")
def browser():
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, ["chromium", "google-chrome"])), None)
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no Chromium on PATH or in $CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture(scope="module")
def address(browser):
    arguments = [sys.executable, "-m", "deep3dsketch", "studio", "--port", "0", "--no-browser"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


@pytest.fixture
def page(browser, address):
    page, faults = browser.new_page(viewport={"width": 1200, "height": 640}), []
    expect.set_options(timeout=30_000)
    page.on("pageerror", lambda error: faults.append(error))
    page.on(
        "request", lambda request: request.url.startswith((address, "data:", "blob:")) or faults.append(request.url)
    )
    page.goto(address)
    expect(page.locator("body")).to_have_attribute("data-stage", "empty")
    yield page
    page.close()
    assert faults == []


def settled(page):
    """The model's picture, once no request is under way."""
    expect(page.locator("body:not(.working)")).to_have_attribute("data-stage", "finished")
    return page.locator("#viewer").screenshot()


def draw(page, strokes):
    box = page.locator("#pad").bounding_box()
    for stroke in strokes:
        first, *rest = [(box["x"] + 20 + 4 * x, box["y"] + 10 + 4 * y) for x, y in stroke]
        page.mouse.move(*first)
        page.mouse.down()
        for point in rest:
            page.mouse.move(*point)
        page.mouse.up()


def downloaded(page, file_format):
    page.select_option("#format", file_format)
    with page.expect_download() as download:
        page.click("#save")
    return reloaded(download.value.path().read_bytes(), file_format)


def test_draw_undo_reload_and_download(page):
    draw(page, STROKES[:2])
    begun = settled(page)
    draw(page, STROKES[2:])
    whole = settled(page)
    assert whole != begun
    expect(page.locator("#title")).to_have_text("chair")
    for _ in STROKES[2:]:
        page.keyboard.press("Control+z")
    assert settled(page) == begun
    for _ in STROKES[2:]:
        page.click("#redo")
    page.reload()
    assert settled(page) == whole
    page.fill("#size", "80mm")
    mesh = downloaded(page, "stl")
    assert is_one_solid(mesh) and mesh.extents[2] == pytest.approx(80)


def test_open_a_photo_and_move_a_slider(page):
    rng = np.random.default_rng(0)
    photo = photographed(drawn(at=(150, 250), size=650, pen=4, on=ruled("ruled", rng)), rng)
    page.set_input_files("#file", {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": photo})
    settled(page)
    expect(page.locator("#title")).to_have_text("chair")
    widths = []
    for key in ("Home", "End"):
        page.locator("#knobs [name=width]").press(key)
        settled(page)
        widths.append(downloaded(page, "glb").extents[0])
    assert widths[1] > 1.4 * widths[0]


def test_a_late_answer_does_not_replace_a_newer_one(page):
    held = []
    page.route("**/api/model", lambda route: route.continue_() if held else held.append(route))
    with page.expect_request("**/api/model"):
        page.get_by_role("button", name="lamp").click()
    page.get_by_role("button", name="car", exact=True).click()
    car = settled(page)
    held[0].continue_()
    page.wait_for_timeout(700)
    assert settled(page) == car
    expect(page.locator("#title")).to_have_text("car")


def test_the_keyboard_draws_and_other_readings_can_be_chosen(page):
    page.focus("#pad")
    for key in ["Space", *[f"Arrow{way}" for way in ("Right", "Down", "Left", "Up") for _ in range(5)], "Space"]:
        page.keyboard.press(key)
    before = settled(page)
    page.locator("#readings button").last.click()
    assert settled(page) != before
    expect(page.locator("#reset-reading")).to_be_visible()


def test_a_bad_file_is_named_as_text_and_the_drawing_stays(page):
    page.get_by_role("button", name="table").click()
    table = settled(page)
    page.set_input_files("#file", {"name": "<b>notes.png", "mimeType": "image/png", "buffer": b"words"})
    expect(page.locator("#status")).to_contain_text("<b>notes.png: not a picture")
    assert settled(page) == table
