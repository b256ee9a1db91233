"""How large a sketch may be. docs/formats.md states these."""

from deep3dsketch.errors import InputError

MAX_PIXELS = 150_000_000  # also of all the pictures in an SVG or on a PDF page
MAX_SVG_BYTES = 30_000_000  # after decompression
MAX_PDF_BYTES = 100_000_000
MAX_SVG_ELEMENTS = 500_000  # each counted as often as it is drawn
MAX_SVG_DEPTH = 100  # resvg overflows a stack of 8 MB at about 250
MAX_MEMORY = 2_000_000_000  # bytes, for drawing an SVG or a PDF
MAX_SECONDS = 10  # of processor time for that, and one more for each MB of the file

TOO_MANY_PIXELS = f"larger than the limit of {MAX_PIXELS // 10**6} megapixels"


def check_embedded_pixels(total: int) -> None:
    if total > MAX_PIXELS:
        raise InputError(f"the pictures inside it are {TOO_MANY_PIXELS}")
