"""From whatever the user has to an upright Pillow picture."""

import gzip
import io
import os
import re
import zlib
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageOps, UnidentifiedImageError

from deep3dsketch.errors import InputError, cause
from deep3dsketch.sketch.formats.isolation import render
from deep3dsketch.sketch.formats.limits import MAX_PDF_BYTES, MAX_PIXELS, MAX_SVG_BYTES, TOO_MANY_PIXELS

Sketch = str | os.PathLike[str] | bytes | Image.Image | NDArray[Any]

# What a folder is searched for. A file's format is told by its contents.
PICTURE_SUFFIXES = frozenset(
    {".apng", ".avif", ".bmp", ".dib", ".gif", ".heic", ".heif", ".hif", ".jfif", ".jif", ".jpe", ".jpeg", ".jpg"}
    | {".pdf", ".pjp", ".pjpeg", ".png", ".svg", ".svgz", ".tif", ".tiff", ".webp"}
)
_PILLOW_FORMATS = ("PNG", "JPEG", "WEBP", "AVIF", "TIFF", "BMP", "GIF")
_ENOUGH_DETAIL = 2400  # a PDF is drawn at this size
_LEAST_JPEG_SIDE = 1400  # a JPEG decodes faster at a fraction of its size
_SVG_SIZES = 600, _ENOUGH_DETAIL  # the second for a drawing that is small on its page
_NOT_A_PICTURE = "not a picture (PNG, JPEG, WebP, HEIC, AVIF, TIFF, BMP, GIF, SVG or PDF)"


def decode(sketch: Sketch) -> Image.Image:
    """In mode L or RGB, or RGBA if some pixel is not opaque."""
    try:
        if isinstance(sketch, Image.Image):
            return _plain(sketch)
        if isinstance(sketch, np.ndarray):
            return _plain(_from_array(sketch))
        if isinstance(sketch, bytes | bytearray):
            return _from_stream(io.BytesIO(sketch))
        if isinstance(sketch, str | os.PathLike):
            with Path(sketch).open("rb") as stream:
                return _from_stream(stream)
    except InputError:
        raise
    except Image.DecompressionBombError as error:
        raise InputError(TOO_MANY_PIXELS) from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, zlib.error) as error:
        from_system = isinstance(error, OSError) and error.errno
        raise InputError(cause(error) if from_system else f"cut off or damaged ({cause(error)})") from error
    raise InputError(f"a sketch is a path, bytes, a Pillow image or an array, not {type(sketch).__name__}")


def _from_stream(stream: BinaryIO) -> Image.Image:
    head = stream.read(1024)
    stream.seek(0)
    if not head:
        raise InputError("the file is empty")
    picture: Image.Image
    if head[4:8] == b"ftyp" and not re.search(b"avi[fs]", head[:64]):
        try:
            import pillow_heif
        except ImportError as error:  # a bundle may leave it out, as its wheels are under the GPL
            raise InputError("reading HEIC needs the package pillow-heif") from error
        if not pillow_heif.is_supported(head):
            raise InputError(_NOT_A_PICTURE)
        picture = pillow_heif.HeifImageFile(stream)  # type: ignore[no-untyped-call]
    else:
        try:
            picture = Image.open(stream, formats=_PILLOW_FORMATS)
        except UnidentifiedImageError:
            stream.seek(0)
            if b"%PDF-" in head:
                return _from_pdf(stream.read(MAX_PDF_BYTES + 1))
            return _from_svg((gzip.open(stream) if head.startswith(b"\x1f\x8b") else stream).read(MAX_SVG_BYTES + 1))
    _check_size(*picture.size)
    picture.draft(None, (_LEAST_JPEG_SIDE, _LEAST_JPEG_SIDE))
    return _plain(picture)


def _from_pdf(contents: bytes) -> Image.Image:
    if len(contents) > MAX_PDF_BYTES:
        raise InputError(f"larger than the limit of {MAX_PDF_BYTES // 10**6} MB for a PDF")
    return _plain(Image.open(io.BytesIO(render("pdf", contents, _ENOUGH_DETAIL))))


def _from_svg(contents: bytes) -> Image.Image:
    if not re.search(rb"[<:]\0?s\0?v\0?g", contents):  # UTF-16 has the zeros
        raise InputError(_NOT_A_PICTURE)
    if len(contents) > MAX_SVG_BYTES:
        raise InputError(f"larger than the limit of {MAX_SVG_BYTES // 10**6} MB for an SVG")
    for size in _SVG_SIZES:
        picture = _plain(Image.open(io.BytesIO(render("svg", contents, size))))
        corner = Image.new(picture.mode, picture.size, picture.getpixel((0, 0)))
        box = ImageChops.difference(picture, corner).getbbox(alpha_only=False)
        if box and max(box[2] - box[0], box[3] - box[1]) > size / 3:
            break
    return picture


def _from_array(array: NDArray[Any]) -> Image.Image:
    pixels = array[..., 0] if array.ndim == 3 and array.shape[2] == 1 else array
    if pixels.dtype.kind not in "buif" or pixels.ndim < 2 or pixels.shape[2:] not in ((), (2,), (3,), (4,)):
        raise InputError(f"an array needs numbers in shape (H, W), (H, W, 3) or (H, W, 4), not {array.shape}")
    _check_size(*pixels.shape[:2])
    if pixels.dtype != np.uint8 or pixels.max() <= 1:
        low, high = float(pixels.min()), float(pixels.max())
        if not np.isfinite(high - low):
            raise InputError("the picture holds values that are not finite numbers")
        low = min(low, 0)
        pixels = ((pixels.astype(np.float32) - low) * (255 / (high - low or 1)) + 0.5).astype(np.uint8)
    return Image.fromarray(pixels)


def _check_size(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise InputError(TOO_MANY_PIXELS)
    if not width * height:
        raise InputError("the picture has no pixels")


def _plain(picture: Image.Image) -> Image.Image:
    _check_size(*picture.size)
    if picture.getexif().get(274, 1) != 1:  # transposing always copies
        picture = ImageOps.exif_transpose(picture)
    picture.load()
    if picture.mode.startswith(("I", "F")):  # Pillow would clip these to 8 bits, not scale them
        return _from_array(np.asarray(picture))
    if picture.has_transparency_data:
        picture = picture.convert("RGBA")
        if any(picture.getchannel("A").histogram()[:255]):
            return picture
    return picture if picture.mode in ("L", "RGB") else picture.convert("L" if picture.mode == "1" else "RGB")
