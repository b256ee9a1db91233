"""File formats, and the limits on them."""

import base64
import gzip
import struct
import subprocess
import sys
import threading
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pages import drawn, saved
from PIL import Image

from deep3dsketch import InputError
from deep3dsketch.sketch.decode import PICTURE_SUFFIXES, decode
from deep3dsketch.sketch.formats import limits

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces both limits")


def svg(body, attributes='viewBox="0 0 100 100"'):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {namespaces} {attributes}>{body}</svg>".encode()


def line(attributes='stroke="black"', y=50):
    return f'<path d="M10 {y}H90" {attributes}/>'


def on_white(sketch):
    picture = decode(sketch)
    if picture.mode != "RGBA":
        return np.asarray(picture.convert("RGB"))
    return np.asarray(Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB"))


def ink_across(pixels):
    """The summed width in pixels of what crosses the page's middle column, for black ink."""
    return (1 - pixels[:, pixels.shape[1] // 2, 0] / 255).sum()


def pdf(drawing="", page="/MediaBox [0 0 100 100]", *objects, trailer=""):
    """Without a cross-reference table, which PDFium rebuilds. `objects` are numbered from 5."""
    parts = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R/Contents 4 0 R {page}>>",
        pdf_stream(drawing),
        *objects,
    ]
    body = "".join(f"{number} 0 obj\n{part}\nendobj\n" for number, part in enumerate(parts, 1))
    return f"%PDF-1.7\n{body}trailer\n<</Root 1 0 R {trailer}>>\n%%EOF".encode()


def pdf_stream(contents, entries=""):
    return f"<<{entries}/Length {len(contents)}>>\nstream\n{contents}\nendstream"


def embedded(png):
    return f'<image width="100" height="100" xlink:href="data:image/png;base64,{base64.b64encode(png).decode()}"/>'


def png_claiming(side):
    png = saved(Image.new("1", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


# Pictures


def test_transparency_is_kept_only_where_there_is_some():
    cut_out = drawn(mode="RGBA", ink="white", paper=(0, 0, 0, 0))
    assert np.array_equal(decode(saved(cut_out, "PNG")), cut_out)
    assert decode(saved(drawn(mode="RGBA"), "PNG")).mode == "RGB"


@pytest.mark.parametrize(
    ("suffix", "file_format"),
    [(".jfif", "JPEG"), (".jpe", "JPEG"), (".avif", "AVIF"), (".hif", "HEIF"), (".pdf", "PDF")],
)
def test_a_kind_of_file_is_searched_for_and_read(suffix, file_format):
    heic = Path(__file__).with_name("chair.heic")
    picture = decode(heic if file_format == "HEIF" else saved(drawn(), file_format))
    ink, truth = (np.asarray(each.convert("L").resize((100, 100))) < 200 for each in (picture, drawn()))
    assert suffix in PICTURE_SUFFIXES and (ink & truth).sum() > 0.85 * (ink | truth).sum()


def test_the_libraries_of_other_formats_stay_out_of_the_process():
    program = (
        "import sys; from deep3dsketch.sketch.decode import decode as read;"
        f"read({svg(line())}); read({saved(Image.new('L', (9, 9)), 'PNG')});"
        "print(*sys.modules.keys() & {'pillow_heif', 'pypdfium2', 'resvg_py'})"
    )
    assert subprocess.check_output([sys.executable, "-c", program]).strip() == b""


def test_heic_without_its_decoder_names_the_package(monkeypatch):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    with pytest.raises(InputError, match="pillow-heif"):
        decode(Path(__file__).with_name("chair.heic"))


# SVG


def test_svgz_is_the_same_picture():
    assert ".svgz" in PICTURE_SUFFIXES
    assert decode(gzip.compress(svg(line()))) == decode(svg(line()))


RED_LINES = {
    "light-dark": ('stroke="blue" style="stroke: light-dark(rgb(255, 0, 0), rgb(255, 255, 255));"', ""),
    "nested": ('style="stroke: light-dark(var(--none, red), var(--ge-dark-color, #121212))"', ""),
    "dark scheme": ('style="color-scheme: dark; stroke: light-dark(blue, red)"', ""),
    "attribute": ('stroke="var(--root)"', ":root { --root: var(--later); --later: red }"),
    "in a colour": ('stroke="rgb(var(--channels))"', "svg { --channels: 255, 0, 0 }"),
    "nearest": ('class="near" stroke="var(--pen)"', "svg { --pen: blue } .near { --pen: red }"),
    "supports": ('stroke="var(--new, blue)"', "@supports (color: light-dark(#000, #fff)) { svg { --new: red } }"),
    "media": ('class="m"', ".m { stroke: red } @media (prefers-color-scheme: dark) { .m { stroke: white } }"),
    "important": ('class="i" style="stroke: blue"', ".i { stroke: var(--none, red) !important } a:nonsense {}"),
    "specific": ('id="s" class="s" stroke="blue"', "#s { stroke: red } .s { stroke: blue }"),
    "unset": ('color="red" stroke="var(--none)"', ""),
    "cycle": ('stroke="red" style="--a: var(--b); --b: var(--a); stroke: var(--a)"', ""),
    "wide gamut": ('stroke="red" style="stroke: red; stroke: color(display-p3 0.9 0.2 0.1)"', ""),
}


def test_colours_are_those_that_a_browser_shows():
    sheet = "".join(rules for _, rules in RED_LINES.values())
    lines = "".join(line(attributes, 5 * row) for row, (attributes, _) in enumerate(RED_LINES.values(), 1))
    pixels = on_white(svg(f"<style>{sheet}</style>{lines}"))
    assert [name for row, name in enumerate(RED_LINES, 1) if tuple(pixels[30 * row, 300]) != (255, 0, 0)] == []


def test_each_use_has_its_own_variables():
    uses = '<use href="#a" style="--pen: red"/><use xlink:href="#a" y="20" style="--pen: blue"/>'
    pixels = on_white(svg(f'<symbol id="a">{line('stroke="var(--pen)"')}</symbol>{uses}'))
    assert pixels[[300, 420], 300].tolist() == [[255, 0, 0], [0, 0, 255]]


def test_a_label_that_draw_io_also_gives_as_a_picture_is_left_out():
    black = embedded(saved(Image.new("L", (4, 4)), "PNG"))
    label = f'<switch><foreignObject requiredFeatures="Extensibility"/>{black}</switch>'
    assert ink_across(on_white(svg(line() + label))) == pytest.approx(6, abs=0.1)


@settings(max_examples=12, deadline=None, derandomize=True)
@given(st.floats(-4, 0.5), st.floats(-2, 3), st.sampled_from(["group", "matrix", "page", "symbol"]))
def test_a_stroke_keeps_its_width_but_is_never_under_a_pixel(log_width, log_unit, way):
    width, unit = 10**log_width, 10**log_unit
    stroke = f'<path d="M{10 * unit} {50 * unit}H{90 * unit}"/>'
    box = f'viewBox="0 0 {100 * unit} {100 * unit}"'
    body = {
        "group": f'<g transform="scale({1 / unit})">{stroke}</g>',
        "matrix": f'<g transform="matrix({1 / unit} 0 0 {-1 / unit} 0 100)">{stroke}</g>',
        "page": f"<svg {box}>{stroke}</svg>",
        "symbol": f'<symbol id="a" {box}>{stroke}</symbol><use href="#a"/>',
    }[way]
    page = f'viewBox="0 0 100 100" width="3cm" height="3cm" stroke="black" style="stroke-width: {width * unit}"'
    assert ink_across(on_white(svg(body, page))) == pytest.approx(max(6 * width, 1), abs=0.3)


def test_a_stroke_that_does_not_scale_and_one_of_no_width():
    lines = line('stroke-width="3" vector-effect="non-scaling-stroke"') + line('stroke-width="0"', 20)
    assert ink_across(on_white(svg(f'<g stroke="black">{lines}</g>'))) == pytest.approx(3, abs=0.1)


def test_only_dashes_too_fine_to_see_are_a_line():
    lines = line('stroke-dasharray="0.0002"') * 300 + line('stroke-dasharray="5, 5"', 20)
    pixels = on_white(svg(f'<g stroke="black">{lines}</g>'))[:, 60:540, 0]
    assert pixels[300].max() == 0 and pixels[120].mean() == pytest.approx(127.5, abs=2)


def test_a_pencil_texture_is_read_as_its_strokes():
    pencil = (
        '<filter id="f" filterUnits="userSpaceOnUse" x="0" y="0" width="100" height="100">'
        '<feTurbulence baseFrequency=".3" numOctaves="4"/><feDisplacementMap in="SourceGraphic" scale="3"/></filter>'
    )
    textured = svg(pencil + line('stroke="black" filter="url(#f)"') * 400)
    assert np.array_equal(on_white(textured), on_white(svg(line() * 400)))


def test_filters_that_a_drawing_needs_are_kept():
    paper = '<filter id="p"><feFlood flood-color="white"/></filter><rect width="100" height="100" filter="url(#p)"/>'
    whiten = '<filter id="w"><feColorMatrix values="0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 0 0 0 1 0"/></filter>'
    mask = '<mask id="m"><rect width="100" height="100" filter="url(#w)"/></mask>'
    pixels = on_white(svg(f'{paper}{whiten}{mask}<rect x="10" y="49" width="80" height="2" mask="url(#m)"/>'))
    assert ink_across(pixels) == pytest.approx(12, abs=0.1)


LINKS = {  # an element, and its contents that draw the one before it
    "use": ("<g id='e{}'>{}</g>", "<use href='#e{}'/>"),
    "pattern": ("<pattern id='e{}' width='1' height='1'>{}</pattern>", "<rect width='9' height='9' fill='url(#e{})'/>"),
    "mask": ("<mask id='e{}'>{}</mask>", "<rect width='9' height='9' fill='white' style='mask: url(\"#e{}\")'/>"),
    "clip path": ("<clipPath id='e{}'>{}</clipPath>", "<rect width='9' height='9' clip-path='url(#e{})'/>"),
    "marker": ("<marker id='e{}'>{}</marker>", "<path d='M0 0H1' stroke='red' marker-end='url(#e{})'/>"),
}


def chain(kind, levels, copies):
    outer, inner = LINKS[kind]
    elements = "".join(outer.format(level + 1, inner.format(level) * copies) for level in range(levels))
    return svg(f"<defs>{elements}</defs>{inner.format(levels)}")


def nested(levels):
    return svg('<g opacity="0.9999">' * levels + line() + "</g>" * levels)


@pytest.mark.parametrize("kind", LINKS)
def test_references_count_towards_the_limits(kind):
    with pytest.raises(InputError, match="limit of 100 levels"):
        decode(chain(kind, 400, 1))
    with pytest.raises(InputError, match="limit of 500,000 elements"):
        decode(chain(kind, 9, 10))


def test_the_deepest_nesting_is_drawn_from_a_thread_with_a_small_stack():
    usual = threading.stack_size(256 * 1024)
    try:
        with ThreadPoolExecutor(1) as pool:
            pixels = pool.submit(on_white, nested(limits.MAX_SVG_DEPTH - 2)).result()
    finally:
        threading.stack_size(usual)
    assert ink_across(pixels) == pytest.approx(6, abs=0.3)


def test_a_use_of_itself_is_cut_off():
    assert ink_across(on_white(svg(f'<g id="a">{line()}<use href="#a"/></g>'))) == pytest.approx(6, abs=0.1)


# PDF


def test_a_pdf_gives_its_first_page():
    pages = saved(Image.new("L", (20, 10), 0), "PDF", save_all=True, append_images=[Image.new("L", (10, 20), 255)])
    pixels = on_white(pages)
    assert pixels.shape[:2] == (1200, 2400) and pixels.max() < 9


def test_a_vast_turned_page_with_a_hairline_and_typed_text():
    font = "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    drawing = "0 w 250000 100000 m 250000 900000 l S BT /F 300000 Tf 400000 400000 Td (HH) Tj ET"
    ink = on_white(pdf(drawing, f"/MediaBox [0 0 1000000 1000000] /Rotate 90 {font}"))[..., 0] < 200
    rows, columns = ink.nonzero()
    assert abs(rows - 600).max() <= 2 and np.ptp(columns) == pytest.approx(1920, abs=3)


def test_a_drawing_made_with_a_markup_pen_is_read():
    pen = "<</Type/Annot/Subtype/Ink/Rect[0 0 100 100]/InkList[[10 50 90 50]]/C[0 0 0]/BS<</W 1>>>>"
    assert ink_across(on_white(pdf("", f"/MediaBox [0 0 100 100] /Annots[{pen}]"))) == pytest.approx(24, abs=1)


def test_pdfs_are_read_side_by_side():
    files = [pdf(f"{width} w 10 50 m 90 50 l S") for width in (1, 2, 3)]
    with ThreadPoolExecutor(3) as pool:
        assert [ink_across(page) for page in pool.map(on_white, files)] == pytest.approx([24, 48, 72], abs=1)


# Refusals


def vast_scan():
    image = pdf_stream("", "/Subtype/Image/Width 20000/Height 20000/ColorSpace/DeviceGray/BitsPerComponent 1")
    return pdf("/I Do", "/MediaBox [0 0 9 9] /Resources<</XObject<</I 5 0 R>>>>", image)


def locked():
    lock = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'ab' * 32}>/U<{'cd' * 32}>>>/ID[<00><00>]"
    return pdf(trailer=lock)


def entity_bomb():
    entities = "".join(f'<!ENTITY e{level + 1} "{f"&e{level};" * 10}">' for level in range(10))
    return f'<!DOCTYPE svg [<!ENTITY e0 "ha">{entities}]>'.encode() + svg("<desc>&e10;</desc>")


REFUSED = {
    "one level too deep": (lambda: nested(limits.MAX_SVG_DEPTH - 1), "limit of 100 levels"),
    "far too deep": (lambda: nested(20_000), "limit of 100 levels"),
    "vast picture in an svg": (lambda: svg(embedded(png_claiming(24_000))), "inside it .* 150 megapixels"),
    "many large pictures": (lambda: svg(embedded(png_claiming(8_000)) * 3), "inside it .* 150 megapixels"),
    "gzip bomb": (lambda: gzip.compress(b"<svg>") + gzip.compress(b" " * 10**6) * 5000, "limit of 30 MB"),
    "cut svgz": (lambda: gzip.compress(svg(line()))[:-20], "cut off"),
    "damaged svgz": (lambda: gzip.compress(b"")[:10] + b"\xff" * 20, "damaged"),
    "other gzip": (lambda: gzip.compress(b"a chair"), "not a picture"),
    "web page": (lambda: b"<html><svg/></html>", "not a picture"),
    "entities": (entity_bomb, "damaged"),
    "video": (lambda: b"\0\0\0\x18ftypmp42" + bytes(99), "not a picture"),
    "cut heic": (lambda: Path(__file__).with_name("chair.heic").read_bytes()[:-300], "cut off"),
    "vast scan in a pdf": (vast_scan, "inside it .* 150 megapixels"),
    "password": (locked, "password"),
    "cut pdf": (lambda: pdf()[:60], "cut off"),
    "long pdf": (lambda: pdf() + bytes(limits.MAX_PDF_BYTES), "limit of 100 MB"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_refusal_names_its_cause_in_one_line(case):
    make, message = REFUSED[case]
    with pytest.raises(InputError, match=message) as refusal:
        decode(make())
    assert "\n" not in str(refusal.value)


@on_linux
def test_an_svg_within_the_counted_limits_is_stopped_when_its_time_is_up(monkeypatch):
    monkeypatch.setattr(limits, "MAX_SECONDS", 1)
    noise = '<filter id="f"><feTurbulence baseFrequency=".3" numOctaves="900"/></filter>'
    with pytest.raises(InputError, match="too complex to draw within 1 s"):
        decode(svg(noise + '<rect width="100" height="100" filter="url(#f)"/>' * 99))


@on_linux
def test_a_renderer_is_stopped_when_its_memory_is_used_up(monkeypatch):
    large = svg(embedded(saved(Image.new("1", (7000, 7000)), "PNG")))
    monkeypatch.setattr(limits, "MAX_MEMORY", 200_000_000)
    assert ink_across(on_white(svg(line()))) == pytest.approx(6, abs=0.1)
    with pytest.raises(InputError, match=r"too complex .* 0\.2 GB"):
        decode(large)
