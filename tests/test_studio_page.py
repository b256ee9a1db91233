import base64
import io
import json
import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import numpy as np
import pytest
import trimesh
from helpers import EXAMPLES, is_one_solid, reloaded
from pages import STROKES, drawn, photographed, ruled, saved
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from deep3dsketch import generate
from deep3dsketch.sketch.decode import PICTURE_SUFFIXES

QUIET = ["--disable-background-networking", "--disable-component-update"]
NO_GPU = ["--enable-unsafe-swiftshader", "--disable-gpu-compositing"]
MODEL = "**/api/model"
# Painting, WebGL, other readings and saving files take most of the time, so only an address with ?whole has them.
LEAN = """if (location.search !== "?whole") {
  const { getContext } = HTMLCanvasElement.prototype, { parse } = JSON;
  HTMLCanvasElement.prototype.getContext = function (kind) {
    return kind === "webgl2" ? null : getContext.call(this, kind);
  };
  JSON.parse = (text) => parse(text, (key, value) => (key === "other_readings" ? [] : value));
  addEventListener("DOMContentLoaded", () => { document.body.style.opacity = 0; });
  HTMLAnchorElement.prototype.click = () => {};
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => (blob instanceof File ? window.onFile(blob) : createObjectURL(blob));
}"""
# Loading the page again would take longer than most tests do.
FORGET = """async () => {
  const [{ stack }, { BLANK }] = await Promise.all([import("./app.js"), import("./document.js")]);
  const buttons = "#clear, #close-settings, #my-lines[aria-pressed=true]";
  for (const button of document.querySelectorAll(buttons)) button.onclick();
  for (const menu of document.querySelectorAll(":popover-open")) menu.hidePopover();
  Object.assign(stack, { documents: [BLANK], position: 0 }).onChange();
}"""
DOWNLOAD = """async (id) => {
  const file = await new Promise((resolve, reject) => {
    window.onFile = resolve;
    setTimeout(reject, 30_000, new Error("no file came"));
    document.getElementById(id).click();
  });
  return (await file.bytes()).toBase64();
}"""
BOXES = """(selector) => [...document.querySelectorAll(selector)]
  .filter((each) => each.checkVisibility()).map((each) => each.getBoundingClientRect().toJSON())"""
SCENE = """(id) => new Promise((resolve) => {
  document.getElementById(id).click();
  requestAnimationFrame(() => resolve(document.getElementById("scene").toDataURL()));
})"""
SQUARE = [(20, 20), (80, 20), (80, 80), (20, 80), (20, 20)]
STAR = [(50 + 40 * np.sin(turn), 50 - 40 * np.cos(turn)) for turn in np.linspace(0, 4 * np.pi, 6)]


@pytest.fixture(scope="module")
def browser():
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, ["chromium", "google-chrome"])), None)
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no Chromium on PATH or in $CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET + NO_GPU)


@pytest.fixture(scope="module")
def address(browser):
    arguments = [sys.executable, "-m", "deep3dsketch", "studio", "--port", "0", "--no-browser"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def tab(browser):
    context = browser.new_context(reduced_motion="reduce")
    context.add_init_script(LEAN)
    expect.set_options(timeout=30_000)
    return context.new_page()


@contextmanager
def studio(tab, address):
    """An empty studio, which must raise no error and ask nothing of any other address."""
    faults = []
    watchers = {
        "weberror": lambda error: faults.append(error.error),
        "request": lambda request: request.url.startswith((address, "data:", "blob:")) or faults.append(request.url),
    }
    for event, watcher in watchers.items():
        tab.context.on(event, watcher)
    tab.set_viewport_size({"width": 1200, "height": 560})
    if tab.url == address:
        tab.evaluate(FORGET)
    else:
        tab.goto(address)
    settle(tab, "empty")
    yield tab
    tab.mouse.up()
    tab.unroute_all(behavior="ignoreErrors")
    tab.evaluate("localStorage.clear(), sessionStorage.clear()")
    for event, watcher in watchers.items():
        tab.context.remove_listener(event, watcher)
    assert faults == []


@pytest.fixture
def page(tab, address):
    with studio(tab, address) as opened:
        yield opened


def settle(page, stage="finished"):
    page.wait_for_selector(f"body[data-stage={stage}]:not(.working, .stale)")


def press(page, selector):
    """Quicker than a click, which waits for frames of software WebGL."""
    page.locator(selector).dispatch_event("click")


def choose(page, name, value):
    """Without opening the panel that the menu is in."""
    page.select_option(f"#{name}", value, force=True)


def example(page, name):
    press(page, f"#examples [name={name}]")
    settle(page)


def downloaded(page, button="save"):
    page.wait_for_selector("#save:enabled")
    return base64.b64decode(page.evaluate(DOWNLOAD, button))


def model(page):
    settle(page)
    return downloaded(page)


def knob(page, name):
    page.evaluate("document.getElementById('settings').hidden = false")
    return page.locator(f"#knobs [name={name}]")


def on_pad(page, strokes):
    """From a square of side 100 to the page."""
    box = page.locator("#pad").bounding_box()
    scale = min(box["width"], box["height"]) / 100
    return [[(box["x"] + scale * x, box["y"] + scale * y) for x, y in stroke] for stroke in strokes]


def on_model(page, strokes):
    """From a square of side 100 in the middle of the model's pane. A square seen with its lines runs from 17 to 83."""
    box = page.locator("#viewer").bounding_box()
    scale, middle = min(box["width"], box["height"]) / 100, (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    return [(middle + scale * np.subtract(stroke, 50)).tolist() for stroke in strokes]


def draw(page, strokes, where=on_pad):
    for first, *rest in where(page, strokes):
        page.mouse.move(*first)
        page.mouse.down()
        for point in rest:
            page.mouse.move(*point)
        page.mouse.up()


def edit(page, tool, stroke):
    press(page, f"#changing [name={tool}]")
    draw(page, [stroke], on_model)


def loop(x, y, radius):
    return [(x + radius * np.cos(turn), y + radius * np.sin(turn)) for turn in np.linspace(0, 2 * np.pi, 9)]


def solid(glb):
    mesh = reloaded(glb, "glb")
    assert is_one_solid(mesh)
    return mesh


def share_coloured(glb, colour):
    mesh = trimesh.load_mesh(io.BytesIO(glb), file_type="glb")
    mesh.visual.material = mesh.visual.material.to_simple()
    *_, colours = trimesh.sample.sample_surface(mesh, 5000, sample_color=True, seed=0)
    return (colours[:, :3] == colour).all(axis=1).mean()


def ink(page, canvas="pad"):
    """The box around a canvas's ink: left, top, right and bottom, as shares of it."""
    return box_in(page.evaluate(f"document.getElementById('{canvas}').toDataURL()"))


def scene(page, button):
    """The same around the model, in the frame that follows a press on this button."""
    return box_in(page.evaluate(SCENE, button))


def box_in(address):
    picture = Image.open(io.BytesIO(base64.b64decode(address.split(",")[1])))
    picture = picture.getchannel("A").point(lambda alpha: alpha > 100)  # without the model's shadow
    return np.divide(picture.getbbox() or [0] * 4, picture.size * 2).round(3).tolist()


def pad_colour(page, x, y):
    return page.locator("#pad").evaluate(
        """(pad, place) => {
          const [x, y] = place.map((at) => at * Math.min(pad.width, pad.height) / 100);
          return [...pad.getContext("2d").getImageData(x, y, 1, 1).data];
        }""",
        [x, y],
    )


def field(request, name):
    return json.loads(re.search(rf'name="{name}"\r\n\r\n(.*)\r', request.post_data)[1])


@contextmanager
def held_requests(page):
    """The requests for models wait in this list; those that are still in it at the end go on."""
    held, is_holding = [], True
    page.route(MODEL, lambda route: held.append(route) if is_holding else route.fallback())
    yield held
    is_holding = False
    for route in held:
        route.continue_()


def next_held(page, held):
    for _ in range(1500):
        if held:
            return held[0]
        page.wait_for_timeout(20)
    pytest.fail("no request was sent")


def strokes_sent(page, action):
    with page.expect_request(MODEL) as request:
        action()
    return [stroke["points"] for stroke in field(request.value, "strokes")]


def test_draw_undo_reload_and_download(page):
    draw(page, STROKES[:2])
    begun = model(page)
    draw(page, STROKES[2:])
    whole = model(page)
    assert whole != begun
    expect(page.locator("#title")).to_have_text("Chair")
    for _ in STROKES[2:]:
        page.keyboard.press("Control+z")
    assert model(page) == begun
    page.reload()
    settle(page)
    for _ in STROKES[2:]:
        press(page, "#redo")
    assert model(page) == whole
    press(page, "#file-options")
    page.fill("#size", "80mm")
    choose(page, "format", "stl")
    page.reload()
    mesh = reloaded(model(page), "stl")
    assert is_one_solid(mesh) and mesh.extents[2] == pytest.approx(80)


def test_a_fill_colours_the_pad_and_the_model_and_the_eraser_takes_it_off(page):
    draw(page, [[(20, 20), (80, 20), (80, 80), (20, 80), (20, 22)], [(50, 20), (50, 80)]])
    page.keyboard.press("f")
    draw(page, [[(5, 5)]])
    expect(page.locator("#status")).to_contain_text("nothing to fill")
    press(page, "#pad-colour")
    page.fill("#colour", "#2244dd")
    page.keyboard.press("Escape")
    draw(page, [[(35, 50)]])
    page.reload()
    glb = trimesh.load_mesh(io.BytesIO(model(page)), file_type="glb")
    texture = np.asarray(glb.visual.material.baseColorTexture.convert("RGB"))
    assert min((texture == colour).all(axis=2).mean() for colour in ((0x22, 0x44, 0xDD), (255, 255, 255))) > 0.1
    assert pad_colour(page, 35, 50) == [0x22, 0x44, 0xDD, 255] and pad_colour(page, 65, 50)[3] == 0
    page.keyboard.press("e")
    draw(page, [[(35, 50)]])
    assert pad_colour(page, 35, 50)[3] == 0 and b"image/png" not in model(page)


def test_an_outlined_fill_in_saved_work_shows_its_line_and_holds_a_new_fill(page, tmp_path):
    square = {"points": (np.subtract(SQUARE, 50) * 10).tolist(), "fill": "#2244dd", "width": 30}
    page.set_input_files("#file", generate([square], form="flat").save(tmp_path / "tile.d3s"))
    settle(page)
    assert ink(page)[1] == pytest.approx(0.185, abs=0.005)  # the fill ends at 0.2
    page.keyboard.press("f")
    draw(page, [[(50, 50)]])
    assert pad_colour(page, 50, 50) == [0xE8, 0x45, 0x3C, 255]


def test_choices_outlast_other_choices_clear_and_a_reload(page):
    example(page, "chair")
    plain = model(page)
    knob(page, "width").press("End")
    choose(page, "finish", "clean")
    wide = model(page)
    assert reloaded(wide, "glb").extents[0] > 1.1 * reloaded(plain, "glb").extents[0]
    for name, other, usual in [
        ("weights", "paper", "default"),
        ("category", "sofa", ""),
        ("finish", "freeform", "clean"),
    ]:
        choose(page, name, other)
        assert model(page) != wide
        choose(page, name, usual)
        expect(page.locator("#finish")).to_have_value("clean")
        assert model(page) == wide
    press(page, "#clear")
    page.reload()
    settle(page, "empty")
    press(page, "#undo")
    assert model(page) == wide
    expect(knob(page, "width")).to_have_value("1")


def test_a_table_that_is_drawn_into_a_chair_keeps_its_knobs_to_itself(page):
    draw(page, [[(20, 50), (80, 50), (80, 55), (20, 55), (20, 50)], [(23, 55), (23, 85)], [(77, 55), (77, 85)]])
    settle(page)
    expect(page.locator("#title")).to_have_text("Table")
    knob(page, "base").select_option("ends")
    knob(page, "depth").press("End")
    table = model(page)
    draw(page, [[(23, 50), (23, 3), (77, 3), (77, 50)], [(23, 15), (77, 15)], [(23, 30), (77, 30)]])
    settle(page)
    assert page.text_content("#title") != "Table"
    choose(page, "category", "chair")
    settle(page)
    assert knob(page, "depth").input_value() != "1" and not page.text_content("#status")
    for _ in range(4):
        press(page, "#undo")
    assert model(page) == table


def test_kind_form_and_thickness_shape_a_tracing(page):
    draw(page, [[(40, 20), (60, 20), (70, 80), (30, 80), (40, 20)]])
    choose(page, "category", "lamp")
    choose(page, "kind", "vase")
    settle(page)
    assert (page.text_content("#title"), page.input_value("#category")) == ("Vase", "")
    (points,) = strokes_sent(page, lambda: choose(page, "form", "flat"))
    settle(page)
    knob(page, "thickness").press("End")
    wanted = generate([{"points": points, "width": 6}], kind="vase", form="flat", knobs={"thickness": 1})
    assert model(page) == wanted.to_bytes()
    assert not knob(page, "form").count()


def test_a_held_key_sends_one_request_at_a_time_and_is_one_step(page):
    example(page, "table")
    before = model(page)
    knob(page, "depth").focus()
    with held_requests(page) as held:
        for _ in range(20):
            page.keyboard.down("ArrowLeft")
        page.keyboard.up("ArrowLeft")
        last = float(knob(page, "depth").input_value())
        expect(page.locator("#stale")).to_be_visible()
        assert field(next_held(page, held).request, "knobs")["depth"] > last and len(held) == 1
        held.pop().continue_()
        assert field(next_held(page, held).request, "knobs") == {"depth": last}
        assert float(knob(page, "depth").input_value()) == last
    assert model(page) != before
    press(page, "#undo")
    assert model(page) == before


@pytest.mark.parametrize("selector", ["#knobs [name=depth]", "#azimuth"])
def test_an_earlier_answer_leaves_a_dragged_slider_alone(page, selector):
    example(page, "table")
    press(page, "#adjust")
    slider = page.locator(selector)
    slider.hover()
    with held_requests(page) as held:
        slider.press("Home")
        box = slider.bounding_box()
        page.mouse.down()
        page.mouse.move(box["x"] + 0.8 * box["width"], box["y"])
        dragged, shown = slider.input_value(), page.get_attribute("body", "data-shown")
        next_held(page, held)
        held.pop().continue_()
        expect(page.locator("body")).not_to_have_attribute("data-shown", shown)
        assert slider.input_value() == dragged


def test_a_late_answer_does_not_replace_the_right_one(page):
    example(page, "car")
    car, shown = model(page), page.get_attribute("body", "data-shown")
    with held_requests(page) as held:
        press(page, "#examples [name=lamp]")
        next_held(page, held)
        press(page, "#undo")
    assert model(page) == car and page.get_attribute("body", "data-shown") == shown


def test_while_the_server_is_away_the_model_is_stale_and_is_what_downloads(page):
    example(page, "table")
    table, faces = model(page), int(re.search(r"(\d+) faces", page.text_content("#detail"))[1])
    page.route("**/api/*", lambda route: route.abort())
    choose(page, "category", "lamp")
    expect(page.locator("#stale")).to_be_visible()
    expect(page.locator("#status")).to_contain_text("does not answer")
    assert downloaded(page) == table

    def busy_for_lamps(route):
        route.fulfill(status=503) if "lamp" in route.request.post_data else route.continue_()

    page.unroute("**/api/*")
    page.route(MODEL, busy_for_lamps)
    choose(page, "format", "ply")
    expect(page.locator("#status")).to_contain_text("busy")
    assert len(reloaded(downloaded(page), "ply").faces) == faces
    page.unroute(MODEL)
    settle(page)
    assert (page.text_content("#title"), page.text_content("#status")) == ("Lamp", "")


def test_a_download_that_would_be_another_model_is_refused(page):
    example(page, "table")
    page.route(MODEL, lambda route: route.fulfill(json=route.fetch().json() | {"faces": 7}))
    choose(page, "format", "obj")
    press(page, "#save")
    expect(page.locator("#status")).to_contain_text("another model")
    expect(page.locator("#detail")).to_contain_text(" 7 faces")
    assert downloaded(page)


def test_an_opened_photo_gives_one_model_wherever_its_file_goes(page, tmp_path):
    rng, path = np.random.default_rng(0), tmp_path / "photo.jfif"
    path.write_bytes(photographed(drawn(at=(20, 60), size=420, on=ruled("ruled", rng, (450, 600))), rng))
    page.set_input_files("#file", path)
    first = model(page)
    assert first == generate(path).to_bytes()
    path.unlink()
    press(page, "#undo")
    press(page, "#redo")
    assert model(page) == first
    page.reload()
    assert model(page) == first
    choose(page, "format", "stl")
    assert is_one_solid(reloaded(model(page), "stl"))
    assert len(strokes_sent(page, lambda: draw(page, [[(40, 40), (60, 38)]]))) > 3


def test_the_picker_takes_what_can_be_read_and_names_what_cannot(page):
    assert set(page.get_attribute("#file", "accept").split(",")) >= PICTURE_SUFFIXES | {".pdf", ".svgz", ".jfif"}
    page.set_input_files("#file", {"name": "a.png", "mimeType": "", "buffer": saved(drawn(), "PNG")})
    chair = model(page)
    page.set_input_files("#file", {"name": "<b>notes.png", "mimeType": "image/png", "buffer": b"words"})
    expect(page.locator("#status")).to_contain_text("<b>notes.png: not a picture")
    assert model(page) == chair


def test_only_ink_that_is_seen_counts(page):
    (inside,) = strokes_sent(page, lambda: draw(page, [[(50, 50), (50, -20)]]))
    assert inside[-1][1] == pytest.approx(-500, abs=3)
    settle(page)
    press(page, "#eraser")
    lower, upper = strokes_sent(page, lambda: draw(page, [[(30, 25), (70, 25)]]))
    assert [lower[-1][1], upper[0][1]] == pytest.approx([-250 + 28, -250 - 28], abs=5)
    press(page, "#clear")
    press(page, "#pen")
    draw(page, [[(5, 40), (5, 60)], [(132, 40), (132, 60)]])
    page.set_viewport_size({"width": 360, "height": 700})
    page.wait_for_function("() => document.getElementById('pad').width < 360")
    left, top, right, bottom = ink(page)
    assert left < 0.1 and right > 0.9 and top < 0.5 < bottom


def test_each_tab_keeps_its_own_drawing_and_a_new_one_gets_the_latest(page, address):
    def loaded(tab):
        tab.goto(address)
        tab.wait_for_selector("#pad-hint", state="hidden")
        tab.wait_for_function("() => document.getElementById('pad').width > 300")
        return ink(tab)

    draw(page, STROKES[:1])
    first = ink(page)
    with page.context.new_page() as other:
        other.set_viewport_size(page.viewport_size)
        assert loaded(other) == first
        draw(other, STROKES[2:3])
        second = ink(other)
        assert loaded(page) == first != second == loaded(other)
        other.evaluate("sessionStorage.clear()")  # as in a new tab
        assert loaded(other) == second


def test_a_drawing_that_the_first_release_kept_is_opened(page):
    marks = [{"tool": "pen", "points": [[0, 0], [200, 0]]}, {"tool": "eraser", "points": [[200, 0]]}]
    page.evaluate("sessionStorage.clear(), localStorage.clear()")
    page.evaluate("(text) => localStorage.setItem('deep3dsketch.drawing.1', text)", json.dumps(marks))
    assert strokes_sent(page, page.reload) == [[[0, 0], [170, 0]]]


def test_a_document_with_one_sheet_is_opened_with_its_picture_and_its_past(page):
    picture = saved(drawn(), "PNG")
    page.set_input_files("#file", {"name": "a.png", "mimeType": "", "buffer": picture})
    settle(page)
    kept = page.evaluate("JSON.parse(sessionStorage['deep3dsketch.documents.3']).documents[1].sheets.sketch.picture")
    rest = {"choices": {}, "view": None, "knobs": {"chair": {"width": 1}}, "format": "glb", "size": ""}
    strokes = [{"width": 6, "points": [[0, 0], [200, 0]]}, {"width": 3, "points": [[-400, -400], [0, 0]]}]
    documents = [{"strokes": [0], **rest}, {"strokes": [1], "picture": kept, **rest}]
    text = json.dumps({"strokes": strokes, "position": 1, "documents": documents})
    page.evaluate("(text) => { sessionStorage.clear(); sessionStorage['deep3dsketch.documents.2'] = text; }", text)
    page.reload()
    assert model(page) == generate(picture).edited({"width": 1}).to_bytes(name="a")
    assert ink(page)[2:] == pytest.approx([0.5, 0.5], abs=0.01)
    assert strokes_sent(page, lambda: press(page, "#undo")) == [[[0, 0], [200, 0]]]


def test_pad_model_and_message_fit_every_screen_and_a_message_moves_nothing(page):
    page.route(MODEL, lambda route: route.fulfill(status=422, json={"detail": "some long message " * 30}))
    for width, height in [(360, 640), (740, 360), (820, 1100)]:
        page.set_viewport_size({"width": width, "height": height})
        press(page, "#clear")
        before = page.locator("#pad").bounding_box()
        draw(page, STROKES[:1])
        expect(page.locator("#status")).to_contain_text("long message")
        assert page.locator("#pad").bounding_box() == before
        for box in page.evaluate(BOXES, "#pad, #viewer, #status, header button, #drawing button"):
            assert min(box["left"], box["top"], width - box["right"], height - box["bottom"]) >= 0
            assert min(box["width"], box["height"]) >= 44


def test_a_palm_neither_blocks_the_stylus_nor_draws(page):
    devices = page.context.new_cdp_session(page)
    (palm, start, end) = ({"x": x, "y": y} for x, y in on_pad(page, [[(80, 80), (20, 20), (40, 20)]])[0])

    def touch(kind, *points, **more):
        devices.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points), **more})

    def stylus_then_palm():
        touch("touchStart", palm)
        for kind, point in [("mousePressed", start), ("mouseMoved", end), ("mouseReleased", end)]:
            devices.send("Input.dispatchMouseEvent", {"type": kind, "pointerType": "pen", "button": "left", **point})
        touch("touchEnd")
        touch("touchStart", palm)
        touch("touchEnd")

    assert len(strokes_sent(page, stylus_then_palm)) == 1
    _, top, _, bottom = ink(page)
    assert 0.15 < top < bottom < 0.25
    touch("touchStart", palm, timestamp=time.time() + 2)
    touch("touchEnd")
    assert ink(page)[3] > 0.75  # with the stylus put down, a finger draws


def test_the_keyboard_draws_and_another_reading_is_shown_and_saved(page, address):
    page.goto(f"{address}?whole")
    settle(page, "empty")
    page.focus("#pad")
    for key in ["Space", *[f"Arrow{way}" for way in ("Right", "Down", "Left", "Up") for _ in range(5)], "Space"]:
        page.keyboard.press(key)
    settle(page)
    before = scene(page, "my-lines")
    assert before == pytest.approx(ink(page, "overlay"), abs=0.03)
    press(page, "#readings button:last-child")
    settle(page)
    assert scene(page, "my-lines") != before
    assert page.get_attribute("#reset-reading", "hidden") is None
    with page.expect_download() as download:
        page.click("#save")
    assert download.value.suggested_filename.endswith(".glb")
    assert f" {len(reloaded(download.value.path().read_bytes(), 'glb').faces)} faces" in page.text_content("#detail")


def test_the_page_says_that_the_papers_weights_cannot_make_other_things(page):
    choose(page, "weights", "paper")
    draw(page, [STAR])
    expect(page.locator("#notes")).to_contain_text("categories")
    choose(page, "weights", "default")
    settle(page)
    assert "categories" not in page.text_content("#notes")


def test_a_chosen_category_is_titled_plainly_and_a_dragged_slider_moves_the_model(page):
    example(page, "chair")
    choose(page, "category", "table")
    settle(page)
    assert page.text_content("#title") == "Table" and "%" not in page.text_content("#detail")
    slider = knob(page, "depth")
    slider.hover()
    measure = slider.get_attribute("aria-valuetext")
    page.mouse.down()
    box = slider.bounding_box()
    page.mouse.move(box["x"] + box["width"], box["y"])
    settle(page, "quick")
    assert re.fullmatch(r"[\d.]+\sm?m", slider.get_attribute("aria-valuetext")) and page.is_disabled("#save")
    assert slider.get_attribute("aria-valuetext") != measure
    page.mouse.up()
    settle(page)


def test_a_coloured_example_keeps_its_colours_and_a_note_offers_its_cure(page):
    example(page, "snail")
    assert share_coloured(model(page), (0xE8, 0x75, 0x3C)) > 0.3
    press(page, "#clear")
    choose(page, "form", "round")
    draw(page, [[(20, 20), (80, 20), (50, 90), (20, 20)]])
    settle(page)
    press(page, "#notes button:text-is('Add a base')")
    settle(page)
    assert page.input_value("#stand") == "yes" and not page.text_content("#notes")


def test_the_api_page_gives_types_and_statuses_and_runs_its_example(page):
    page.goto(page.evaluate("document.getElementById('api').href"))
    press(page, "#generate button")
    expect(page.locator("#generate [role=status]")).to_contain_text(re.compile(r"200 OK.*\.stl \(\d+ bytes", re.DOTALL))
    assert all(text in page.text_content("#generate") for text in ("standboolean = false", "422The sketch"))


def test_front_and_side_on_two_sheets_or_on_one_give_width_and_depth(page):
    press(page, "#sides")
    draw(page, [[(10, 30), (90, 30), (90, 70), (10, 70), (10, 30)]])
    press(page, "#sheets [name=side]")
    draw(page, [[(40, 10), (60, 10), (60, 90), (40, 90), (40, 10)]])
    page.reload()
    width, height, depth = solid(model(page)).extents
    assert [width / height, depth / height] == pytest.approx([2, 0.25], rel=0.2)
    press(page, "#undo")
    expect(page.locator("#sheets [name=side]")).to_have_attribute("aria-pressed", "true")
    assert ink(page) == [0, 0, 0, 0]
    press(page, "#clear")
    choose(page, "layout", "side,front")
    draw(page, [[(5, 30), (15, 30), (15, 70), (5, 70), (5, 30)], [(40, 30), (120, 30), (120, 70), (40, 70), (40, 30)]])
    width, height, depth = solid(model(page)).extents
    assert [width / height, depth / height] == pytest.approx([2, 0.25], rel=0.2) and page.is_hidden("#sheets")


class TestDrawingOnASlab:
    """One page serves them all, since each ends with the Undo that it also tests."""

    @pytest.fixture(scope="class")
    @classmethod
    def editing(cls, tab, address):
        with studio(tab, address) as page:
            choose(page, "form", "flat")
            draw(page, [SQUARE])
            plain = model(page)
            press(page, "#edit")
            press(page, "#my-lines")
            yield page, plain

    @pytest.fixture
    def page(self, editing):
        page, plain = editing
        yield page
        press(page, "#undo")
        assert model(page) == plain
        press(page, "#my-lines")  # twice, which frames the plain slab again
        press(page, "#my-lines")

    @pytest.fixture
    def slab(self, editing):
        return solid(editing[1])

    def test_a_redrawn_outline_is_followed(self, page, slab):
        edit(page, "outline", [(25, 17), (36, 30), (50, 35), (64, 30), (75, 17)])
        dented = solid(model(page))
        assert 0.8 < dented.volume / slab.volume < 0.95 and dented.extents == pytest.approx(slab.extents, rel=0.05)

    def test_a_hole_goes_through_and_a_stroke_that_misses_leaves_no_step(self, page, slab):
        edit(page, "hole", loop(50, 50, 10))
        holed = model(page)
        assert solid(holed).euler_number == slab.euler_number - 2
        edit(page, "hole", loop(6, 50, 4))
        expect(page.locator("#status")).not_to_be_empty()
        assert model(page) == holed

    def test_the_keyboard_engraves_a_line(self, page, slab):
        press(page, "#changing [name=engrave]")
        page.focus("#viewer")
        for key in ["Space", *["ArrowRight"] * 6, "Space"]:
            page.keyboard.press(key)
        engraved = solid(model(page))
        assert 0.95 < engraved.volume / slab.volume < 1 and engraved.area > slab.area

    def test_paint_takes_the_chosen_crayon(self, page, slab):
        press(page, "#model-colour")
        press(page, "#crayons [aria-label=green]")
        press(page, "#brush")
        edit(page, "paint", [(30, 50), (70, 50)])
        painted = model(page)
        assert 0.005 < share_coloured(painted, (0x2E, 0x9E, 0x4F)) < 0.1
        assert solid(painted).volume == pytest.approx(slab.volume, rel=0.01)

    def test_a_finger_draws_and_two_turn_the_model(self, page, slab):
        def touch(kind, *points):
            fingers = [
                {"x": x, "y": y, "id": i} for i, point in enumerate(points) for ((x, y),) in on_model(page, [[point]])
            ]
            devices.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

        devices = page.context.new_cdp_session(page)
        press(page, "#changing [name=hole]")
        for kind, *points in [("touchStart", (50, 8)), ("touchMove", (50, 92)), ("touchEnd",)]:
            touch(kind, *points)
        sawn = model(page)
        assert solid(sawn).volume < 0.7 * slab.volume
        touch("touchStart", (30, 50))
        touch("touchMove", (35, 50))
        touch("touchStart", (35, 50), (60, 50))
        touch("touchMove", (45, 50), (70, 50))
        touch("touchEnd")
        expect(page.locator("#my-lines")).to_have_attribute("aria-pressed", "false")
        assert model(page) == sawn
        press(page, "#my-lines")

    def test_a_part_is_added_thickened_reformed_and_deleted(self, page, slab):
        def beyond(mesh):
            """The volume above the slab, and the height, in its width."""
            zoom = slab.extents[[0, 2]].max() / mesh.extents[[0, 2]].max()
            return mesh.volume * zoom**3 - slab.volume, mesh.extents[1] * zoom / slab.extents[1]

        def after(button):
            press(page, button)
            changed = beyond(solid(model(page)))
            press(page, "#undo")
            settle(page)
            return changed

        edit(page, "add", loop(50, 11, 9))
        volume, height = beyond(solid(model(page)))
        assert volume > 0 and height == pytest.approx(81 / 66, abs=0.05)
        edit(page, "pick", [(50, 8)])
        expect(page.locator("#thicker")).to_be_visible()
        assert after("#thicker")[0] > 1.2 * volume
        assert after("#forms [name=block]")[0] != pytest.approx(volume, rel=0.1)
        assert after("#delete") == pytest.approx((0, 1), abs=0.05 * volume)


def test_an_edit_from_above_outlasts_a_reload_a_stroke_and_a_saved_file(page):
    def holes(glb):
        return (plain.euler_number - solid(glb).euler_number) // 2

    page.set_input_files("#file", EXAMPLES / "table.svg")
    plain = solid(model(page))
    press(page, "#edit")
    for _ in range(5):
        press(page, "#next-side")
    edit(page, "hole", loop(50, 50, 6))
    holed = model(page)
    page.reload()
    assert model(page) == holed and holes(holed) == 1
    work = downloaded(page, "save-work")
    press(page, "#clear")
    page.set_input_files("#file", {"name": "table.d3s", "mimeType": "", "buffer": work})
    assert model(page) == holed
    draw(page, [[(30, 40), (31, 40)]])
    assert holes(model(page)) == 1
