import base64
import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from pages import STROKES, as_svg, drawn, photographed, ruled, saved, with_notes
from PIL import Image, ImageChops, ImageDraw, ImageFont, ImageOps
from scipy import ndimage
from scipy.spatial import KDTree
from scipy.spatial.transform import Rotation
from skimage.morphology import reconstruction

from deep3dsketch import InputError
from deep3dsketch.sketch.clutter import surroundings
from deep3dsketch.sketch.framing import fitted, framed
from deep3dsketch.sketch.light import flooded
from deep3dsketch.sketch.marks import Marks
from deep3dsketch.sketch.polylines import homography_between, resampled, transformed
from deep3dsketch.sketch.read import read_drawing

CLEAN = fitted(read_drawing(drawn()).points, 100)
ORANGE = (240, 140, 30)
seeds = st.integers(0, 10**6)
colours = st.tuples(*[st.integers(0, 255)] * 3)


def assert_clean_ink(sketch, reach=2.0):
    ink = read_drawing(sketch)
    points = fitted(ink.points, 100)
    assert (KDTree(CLEAN).query(points)[0] < reach).mean() > 0.96, "marks were added"
    assert (KDTree(points).query(CLEAN)[0] < reach).mean() > 0.96, "strokes were lost"
    return ink


def sixteen_bit():
    return Image.fromarray(np.asarray(drawn(ink=(70,) * 3).convert("L")).astype(np.uint16) * 250)


FORMS = {
    **{name: lambda name=name: saved(drawn(), name) for name in ("PNG", "JPEG", "WEBP", "TIFF", "BMP", "GIF")},
    "heic": lambda: Path(__file__).with_name("chair.heic"),
    "16-bit png": lambda: saved(sixteen_bit(), "PNG"),
    "16-bit tiff": lambda: saved(sixteen_bit(), "TIFF"),
    "1-bit": lambda: saved(drawn().convert("1"), "PNG"),
    "cmyk": lambda: saved(drawn().convert("CMYK"), "JPEG"),
    "palette with transparency": lambda: saved(drawn(mode="P", ink=1, paper=0), "PNG", transparency=0, bits=8),
    "black on clear": lambda: saved(drawn(mode="RGBA", paper=(0, 0, 0, 0)), "PNG"),
    "white on clear": lambda: saved(drawn(mode="RGBA", ink="white", paper=(255, 255, 255, 0)), "PNG"),
    "grey with alpha": lambda: saved(drawn(mode="LA", ink=(0, 255), paper=(0, 0)), "PNG"),
    "white on black": lambda: ImageOps.invert(drawn()),
    "faint pencil": lambda: drawn(ink=(215,) * 3),
    "cropped tight": lambda: drawn().crop(ImageOps.invert(drawn()).getbbox()),
    "small in a corner": lambda: drawn((4000, 3000), at=(3650, 40), size=300, pen=1, mode="L"),
    "sheet on a desk": lambda: ImageOps.expand(drawn((500, 500), (50, 50)), 150, (60, 40, 30)),
    "svg": lambda: as_svg().encode(),
    "svg in utf-16": lambda: as_svg().encode("utf-16"),
    "svg in millimetres": lambda: as_svg('xmlns="http://www.w3.org/2000/svg" width="30mm" height="30mm"').encode(),
    "svg without a namespace": lambda: b"\n" + as_svg('viewBox="0 0 100 100"').encode(),
    "vast svg": lambda: as_svg(
        'xmlns="http://www.w3.org/2000/svg" width="9e6" height="9e6" viewBox="0 0 99 99"'
    ).encode(),
    "uint8 array": lambda: np.asarray(drawn()),
    "float array": lambda: np.asarray(drawn()) / 255,
    "bool array": lambda: np.asarray(drawn(mode="L")) < 128,
    "array of 0 and 1": lambda: (np.asarray(drawn(mode="L")) < 128).astype(np.uint8),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_clean_ink(form):
    assert assert_clean_ink(FORMS[form]()).notes == ()


@pytest.mark.parametrize(("orientation", "stored"), [(3, "ROTATE_180"), (6, "ROTATE_90"), (8, "ROTATE_270")])
def test_a_photo_is_turned_as_its_exif_says(orientation, stored):
    exif = Image.Exif()
    exif[274] = orientation
    assert_clean_ink(saved(drawn().transpose(Image.Transpose[stored]), "JPEG", exif=exif))


@settings(max_examples=8)
@given(seeds, st.sampled_from([("black", "white"), ("white", "black"), ("navy", "wheat")]))
def test_cropping_to_the_ink_changes_nothing(seed, inks):
    page, rng = Image.new("RGB", (600, 600), inks[1]), np.random.default_rng(seed)
    ImageDraw.Draw(page).rectangle((100, 100, *rng.integers(200, 500, 2)), outline=inks[0], width=3)
    ImageDraw.Draw(page).line(rng.uniform(90, 400, 12).tolist(), inks[0], 3)
    page = page.reduce(2)
    cropped = page.crop(ImageChops.difference(page, Image.new("RGB", page.size, inks[1])).getbbox())
    assert np.array_equal(read_drawing(cropped).points, read_drawing(page).points)


@given(colours, colours)
def test_any_pen_colour_on_any_paper(ink, paper):
    if max(abs(a - b) for a, b in zip(ink, paper, strict=True)) > 40:
        assert_clean_ink(drawn(ink=ink, paper=paper))


@given(st.integers(64, 900), st.floats(0, 0.04), st.floats(0, 1), st.floats(0, 1))
def test_any_size_place_and_pen_width(size, pen, x, y):
    at = x * (1200 - size), y * (900 - size)
    assert_clean_ink(drawn((1200, 900), at, size, max(round(pen * size), 1), mode="L"), reach=3)


@settings(max_examples=12)
@given(
    seeds, st.sampled_from(["plain", "ruled", "squared"]), st.sampled_from([(20, 20, 25), (25, 40, 130), (90, 90, 90)])
)
def test_a_phone_photo(seed, paper, ink):
    rng = np.random.default_rng(seed)
    assert_clean_ink(photographed(drawn(at=(150, 250), size=650, pen=4, ink=ink, on=ruled(paper, rng)), rng))


@pytest.mark.parametrize("at", [(600, 250), (10, 300), (330, 650), (640, 20)])
def test_notes_beside_the_drawing_are_left_out(at):
    assert assert_clean_ink(with_notes(drawn((850, 800), (100, 30), 600), at)).notes


def test_of_several_drawings_the_main_one_is_taken_and_the_user_told():
    page = drawn((900, 500), size=480)
    ImageDraw.Draw(page).ellipse((600, 150, 820, 330), outline="black", width=3)
    assert "main drawing" in assert_clean_ink(page).notes[0]


@given(seeds)
def test_a_drawing_in_loose_strokes_stays_whole(seed):
    page = drawn()
    for x, y in np.random.default_rng(seed).uniform(0, 400, (250, 2)):
        ImageDraw.Draw(page).circle((x, y), 4, "white")
    assert_clean_ink(page, reach=3.5)


def test_a_filled_shape_is_read_as_its_outline():
    page = Image.new("L", (300, 300), 255)
    ImageDraw.Draw(page).circle((150, 150), 100, 0)
    radii = np.linalg.norm(fitted(read_drawing(page).points, 100) - 49.5, axis=1)
    assert len(radii) > 500 and radii.min() > 42


def fill_at(drawing, x, y):
    """Of the region at this place on the page."""
    place = shapely.Point(transformed(np.array([[x, y]]), np.linalg.inv(drawing.to_page))[0])
    return next(region.fill for region in drawing.regions if region.polygon.contains(place))


def coloured_in(manner):
    paint, stencil = Image.new("RGB", (400, 400), "white" if manner != "flat" else ORANGE), Image.new("1", (400, 400))
    rng = np.random.default_rng(0)
    for x in range(-400, 400, 7) if manner != "flat" else ():
        ends = np.array([x, 400, x + 400, 0]) + rng.normal(0, 4, 4) * (manner == "crayon")
        ImageDraw.Draw(paint).line(ends.tolist(), ORANGE, 5 if manner == "crayon" else 2)
    for stroke in STROKES[:2]:
        ImageDraw.Draw(stencil).polygon([(4 * x, 4 * y) for x, y in stroke], 1)
    return drawn(on=Image.composite(paint, Image.new("RGB", (400, 400), "white"), stencil))


@pytest.mark.parametrize("manner", ["flat", "crayon", "hatching"])
def test_colouring_in_is_a_fill_and_keeps_the_lines_within_it(manner):
    drawing = assert_clean_ink(coloured_in(manner))
    assert np.allclose([fill_at(drawing, 170, 150), fill_at(drawing, 210, 225)], ORANGE, atol=45)


def test_two_colours_that_meet_make_an_edge_with_no_width():
    page = Image.new("RGB", (300, 300), "white")
    ImageDraw.Draw(page).circle((150, 190), 90, ORANGE)
    ImageDraw.Draw(page).polygon([(70, 150), (230, 150), (150, 20)], (40, 80, 200))
    drawing = read_drawing(page)
    assert [fill_at(drawing, 150, 220), fill_at(drawing, 150, 90)] == [ORANGE, (40, 80, 200)]
    assert {stroke.width for stroke in drawing.strokes} == {0}


@pytest.mark.parametrize("head", [(250, 245, 245), (255, 255, 255)])
def test_a_pale_cut_out_is_what_its_alpha_outlines(head):
    page = Image.new("RGBA", (300, 400))
    ImageDraw.Draw(page).rectangle((110, 200, 190, 380), (30, 30, 30))
    ImageDraw.Draw(page).circle((150, 120), 100, head)
    drawing = read_drawing(page)
    assert [fill_at(drawing, 150, 100), fill_at(drawing, 150, 300)] == [head, (30, 30, 30)]


def test_strokes_have_their_pens_width_and_colour():
    drawing = read_drawing(drawn(pen=9, ink=(200, 30, 40)))
    longest = max(drawing.strokes, key=lambda stroke: len(stroke.points))
    assert longest.width * drawing.to_page[0, 0] == pytest.approx(9, rel=0.2) and longest.colour == (200, 30, 40)
    assert drawing.paint is None


CLUTTER = {
    "box": lambda pen: pen.rectangle((110, 50, 490, 560), None, "black", 3),
    "ground": lambda pen: pen.line((70, 480, 540, 480), "black", 3),
    "title": lambda pen: pen.text((200, 70), "My chair", "black", ImageFont.load_default(40)),
    "grass": lambda pen: pen.rectangle((0, 480, 600, 600), (90, 180, 70)),
}


@pytest.mark.parametrize("kind", CLUTTER)
def test_what_surrounds_a_drawing_is_left_out_and_the_user_told(kind):
    page = drawn((600, 600), (100, 100))
    CLUTTER[kind](ImageDraw.Draw(page))
    assert assert_clean_ink(page).notes


def clutter_among(marks, owners, probability, widths):
    return surroundings(marks, owners, probability, widths, widths, np.zeros(len(owners), dtype=bool))


@pytest.mark.parametrize(("left", "settled"), [(0, False), (70, True)])
def test_a_trunk_that_touches_only_the_ground_stays(left, settled):
    crown = [(60.0, 20), (200, 20), (200, 150), (60, 150), (60, 20)]
    edges = [resampled(np.array(line)) for line in (crown, [(130, 158), (130, 200)], [(left, 200), (270, 200)])]
    owners = np.arange(3).repeat([len(edge) for edge in edges])
    ground, widths = owners == 2, np.ones(len(owners))
    found = surroundings(Marks.of(np.concatenate(edges)), owners, ground * 0.95, widths, widths, ground & settled)
    assert np.array_equal(found | (ground & settled), ground)


@pytest.mark.parametrize(("shape", "dropped"), [("ground", True), ("top", False), ("base", False)])
def test_a_suspected_line_that_touches_the_figure_goes_only_if_it_lies_like_the_ground(shape, dropped):
    line = {"ground": [(20, 200), (230, 200)], "top": [(20, 60), (230, 60)], "base": [(80, 200), (170, 200)]}[shape]
    edges = [np.linspace(*ends, 200) for ends in ([(80, 60), (80, 200)], [(170, 60), (170, 200)], line)]
    owners = np.arange(3).repeat(200)
    found = clutter_among(Marks.of(np.concatenate(edges)), owners, (owners == 2) * 0.95, np.ones(600))
    assert np.array_equal(found, (owners == 2) & dropped)


@pytest.mark.parametrize(("lean", "broader", "kept"), [(0, 1, False), (-40, 1, False), (60, 1, True), (0, 1.3, True)])
def test_the_ground_between_two_sides_stays_if_they_curve_into_it_or_it_is_drawn_twice(lean, broader, kept):
    left, right = (80, 200), (170, 200)
    top = (80 - lean, 140), (170 + lean, 140)
    ends = [top, (top[0], left), (top[1], right), (left, right), ((-20, 200), left), (right, (270, 200))]
    owners = np.arange(6).repeat(150)
    points = np.concatenate([np.linspace(*pair, 150) for pair in ends])
    found = clutter_among(Marks.of(points), owners, (owners >= 3) * 0.95, np.where(owners == 3, broader, 1.0))
    assert np.array_equal(found, owners >= 3 + kept)


@pytest.mark.parametrize("case", ["trusted between the legs", "suspected aerial", "broken", "barely suspected"])
def test_the_whole_ground_goes_from_under_a_table(case):
    table = [((80, 120), (170, 120)), ((80, 120), (80, 200)), ((170, 120), (170, 200)), ((120, 120), (120, 60))]
    ground = [((20, 200), (80, 200)), ((80, 200), (170, 200)), ((176 if case == "broken" else 170, 200), (230, 200))]
    probability = np.array([0, 0, 0, 0.9 * (case == "suspected aerial"), 0.9, 0.9, 0.9])
    probability[5] *= case != "trusted between the legs"
    probability[4:] *= 0.3 if case == "barely suspected" else 1
    points, owners = np.concatenate([np.linspace(*pair, 100) for pair in table + ground]), np.arange(7).repeat(100)
    assert np.array_equal(clutter_among(Marks.of(points), owners, probability[owners], np.ones(700)), owners >= 4)


def test_a_suspected_side_of_the_figure_does_not_go_with_the_ground():
    ends = [((80, 60), (170, 60)), ((170, 60), (170, 200)), ((79, 60), (75, 200)), ((20, 200), (230, 200))]
    owners = np.arange(4).repeat(200)
    points = np.concatenate([np.linspace(*pair, 200) for pair in ends])
    assert np.array_equal(clutter_among(Marks.of(points), owners, (owners >= 2) * 0.7, np.ones(800)), owners == 3)


@pytest.mark.parametrize("gap", [0, 6])
def test_a_suspected_box_under_a_handle_stays(gap):
    handle = np.array([(90.0, 60), (90, 30), (150, 30), (150, 60)]) - (0, gap)
    box = np.array([(20.0, 60), (220, 60), (220, 200), (20, 200), (20, 60)])
    edges = [resampled(handle), *(resampled(box[i : i + 2]) for i in range(4))]
    owners = np.arange(5).repeat([len(edge) for edge in edges])
    assert not clutter_among(Marks.of(np.concatenate(edges)), owners, (owners > 0) * 0.7, np.ones(len(owners))).any()


@pytest.mark.parametrize(("wobble", "dropped"), [(0, True), (4, False)])
def test_a_suspected_frame_stays_if_it_is_drawn_by_hand_around_a_detail(wobble, dropped):
    frame = resampled(np.array([(20.0, 20), (220, 20), (220, 220), (20, 220), (20, 20)]))
    points = np.concatenate([np.linspace((60, 80), (170, 160), 150), frame + wobble * np.sin(frame[:, ::-1] / 20)])
    owners = (np.arange(len(points)) >= 150).astype(int)
    assert clutter_among(Marks.of(points), owners, owners * 0.95, np.ones(len(points))).any() == dropped


def test_a_drawing_that_a_photo_cuts_off_is_left_out():
    page = drawn((700, 700), (20, 60), 600, on=drawn((700, 700), (380, 0), 600))
    assert_clean_ink(photographed(page, np.random.default_rng(0)))


def test_a_box_alone_is_the_drawing():
    page = Image.new("RGB", (600, 600), "white")
    CLUTTER["box"](ImageDraw.Draw(page))
    assert len(read_drawing(page).regions) == 1


def test_of_two_drawings_above_each_other_one_is_taken():
    page = drawn(at=(30, 400), size=320, on=drawn((400, 760)))
    assert "main drawing" in assert_clean_ink(page).notes[0]


@pytest.mark.parametrize("tilt", [(0.55, 0), (0, -0.5), (0.4, 0.3)])
def test_a_sheet_photographed_at_an_angle_is_straightened(tilt):
    sheet, corners = drawn((600, 840), (40, 150), 520), np.array([(0, 0), (600, 0), (600, 840), (0, 840)])
    placed = Rotation.from_euler("xyz", [*tilt, 0.08]).apply(np.column_stack([corners - (300, 420), np.zeros(4)]))
    seen = 1000 * placed[:, :2] / (placed[:, 2:] + 1150) + (450, 600)
    warp = homography_between(seen, corners)
    photo = sheet.transform((900, 1200), Image.Transform.PERSPECTIVE, warp.ravel()[:8], 2, fillcolor=(110, 75, 50))
    drawing = assert_clean_ink(photographed(photo, np.random.default_rng(0)))
    on_sheet = transformed(drawing.points, warp @ drawing.to_page)
    assert np.allclose([on_sheet.min(axis=0), on_sheet.max(axis=0)], [[180, 186], [446, 644]], atol=5)


def test_an_svg_cannot_read_another_file_but_may_hold_a_picture(tmp_path):
    drawn().save(tmp_path / "private.png")
    page = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink" viewBox="0 0 9 9">{}</svg>'
    linked = page.format(f'<image href="{tmp_path}/private.png" width="9" height="9"/>')
    nested = f"data:image/png;base64,{base64.b64encode(linked.encode()).decode()}"
    for link in (f'href="{tmp_path}/private.png"', f'x:href="{tmp_path}/private.png"', f'href="{nested}"'):
        with pytest.raises(InputError, match="blank"):
            read_drawing(page.format(f'<image {link} width="9" height="9"/>').encode())
    inline = base64.b64encode(saved(drawn(), "PNG")).decode()
    assert_clean_ink(page.format(f'<image href="data:image/png;base64,{inline}" width="9" height="9"/>').encode())


def claiming(side):
    """A PNG whose header claims a size that its data does not have."""
    png = saved(drawn(), "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


UNUSABLE = {
    "white": (lambda: Image.new("L", (300, 200), 255), "blank"),
    "black": (lambda: Image.new("RGB", (300, 200)), "blank"),
    "clear": (lambda: Image.new("RGBA", (300, 200)), "blank"),
    "one pixel": (lambda: Image.new("L", (1, 1)), "blank"),
    "blank photo": (lambda: photographed(ruled("plain", rng := np.random.default_rng(0)), rng), "no drawing"),
    "blank sheet on a desk": (
        lambda: photographed(ImageOps.expand(ruled("plain", rng := np.random.default_rng(1)), 90, "#333"), rng),
        "blank",
    ),
    "blank squared paper": (lambda: ruled("squared", np.random.default_rng(0)), "no drawing"),
    "noise": (lambda: np.random.default_rng(0).random((300, 300)), "no drawing"),
    "empty": (lambda: b"", "empty"),
    "text": (lambda: b"a chair", "not a picture"),
    "other xml": (lambda: b"<html/>", "not a picture"),
    "cut png": (lambda: saved(drawn(), "PNG")[:900], "cut off"),
    "cut jpeg": (lambda: saved(drawn(), "JPEG")[:3000], "cut off"),
    "cut svg": (lambda: as_svg().encode()[:200], "cut off"),
    "large": (lambda: claiming(13_000), "limit of 150 megapixels"),
    "vast": (lambda: claiming(60_000), "limit of 150 megapixels"),
    "missing": (lambda: "nowhere.png", "no such file"),
    "nan": (lambda: np.full((9, 9), np.nan), "finite"),
    "volume": (lambda: np.zeros((9, 9, 9)), "shape"),
    "number": (lambda: 7, "not int"),
}


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("case", UNUSABLE)
def test_an_unusable_sketch_names_its_cause(case):
    make, message = UNUSABLE[case]
    with pytest.raises(InputError, match=message):
        read_drawing(make())


@settings(max_examples=40)
@given(seeds, st.integers(1, 60), st.integers(1, 60), st.floats(0, 1))
def test_any_small_picture_gives_ink_or_a_clear_error(seed, height, width, density):
    try:
        ink = read_drawing(np.random.default_rng(seed).random((height, width)) < density**3)
    except InputError as error:
        assert "no drawing" in str(error)
    else:
        assert framed(ink.points, 96).max() > 0.5


@pytest.mark.parametrize("seed", range(3))
def test_a_crayons_streaks_are_no_lines_but_a_pens_line_across_them_is(seed):
    mask, pen = Image.new("1", (512, 512)), Image.new("RGB", (512, 512), "white")
    ImageDraw.Draw(mask).ellipse((150, 215, 360, 295), 1)
    ImageDraw.Draw(pen).ellipse((150, 215, 360, 295), None, "black", 2)
    ImageDraw.Draw(pen).line((215, 235, 295, 275), "black", 2)
    grain = ndimage.gaussian_filter(np.random.default_rng(seed).standard_normal((512, 512)), (5, 0.8))
    cover = (0.7 + 0.5 * grain / grain.std()).clip(0, 1) * np.asarray(mask)
    drawing = read_drawing((np.asarray(pen) * (1 - cover[..., None] * (0.1, 0.76, 0.8))).astype(np.uint8))
    plain = read_drawing(pen).points
    assert (KDTree(plain).query(drawing.points)[0] < 4).mean() > 0.95
    assert (KDTree(drawing.points).query(plain)[0] < 4).mean() > 0.95


def test_the_edges_between_flat_shades_of_one_colour_stay():
    pen = ImageDraw.Draw(picture := Image.new("RGB", (300, 300), "white"))
    pen.rectangle((40, 60, 150, 240), (20, 60, 200))
    pen.rectangle((150, 60, 260, 240), (130, 155, 228))
    assert len(read_drawing(picture).regions) == 2


@pytest.mark.parametrize("seed", range(4))
def test_flooding_is_reconstruction_by_erosion_from_the_rim(seed):
    levels = np.random.default_rng(seed).random((30, 41), dtype=np.float32)
    rim = np.pad(np.ones((28, 39), dtype=np.float32), 1)
    assert np.array_equal(flooded(levels), reconstruction(np.maximum(rim, levels), levels, "erosion"))
