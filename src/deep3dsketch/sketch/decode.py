"""From whatever the user has to an upright Pillow picture."""

import io
import os
from pathlib import Path
from typing import Any, BinaryIO
from xml.etree import ElementTree

import numpy as np
import pi_heif
import resvg_py
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageOps, UnidentifiedImageError

from deep3dsketch.errors import InputError, cause

Sketch = str | os.PathLike[str] | bytes | Image.Image | NDArray[Any]

PICTURE_SUFFIXES = frozenset(
    {".avif", ".bmp", ".gif", ".heic", ".heif", ".jpeg", ".jpg", ".png", ".svg", ".tif", ".tiff", ".webp"}
)
MAX_PIXELS = 150_000_000
MAX_SVG_BYTES = 30_000_000
_FORMATS = ("PNG", "JPEG", "WEBP", "HEIF", "AVIF", "TIFF", "BMP", "GIF")
_ENOUGH_DETAIL = 2400  # a JPEG decodes faster at a fraction of its size
_SVG_SIZES = 600, 2400  # the second for a drawing that is small on its page
_SVG_NAMESPACE = "http://www.w3.org/2000/svg"
_INNER_LINKS = (
    "#",
    "data:image/png",
    "data:image/jpeg",
    "data:image/jpg",
    "data:image/gif",
    "data:image/webp",
)
_NOT_A_PICTURE = "not a picture (PNG, JPEG, WebP, HEIC, AVIF, TIFF, BMP, GIF or SVG)"
_TOO_LARGE = f"larger than the limit of {MAX_PIXELS // 10**6} megapixels"

pi_heif.register_heif_opener()


def decode(sketch: Sketch) -> Image.Image:
    """Opaque, in mode L or RGB."""
    picture = decode_with_alpha(sketch)
    return _on_paper(picture) if picture.mode == "RGBA" else picture


def decode_with_alpha(sketch: Sketch) -> Image.Image:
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
        raise InputError(_TOO_LARGE) from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        from_system = isinstance(error, OSError) and error.errno
        raise InputError(cause(error) if from_system else f"cut off or damaged ({cause(error)})") from error
    raise InputError(f"a sketch is a path, bytes, a Pillow image or an array, not {type(sketch).__name__}")


def _from_stream(stream: BinaryIO) -> Image.Image:
    try:
        picture = Image.open(stream, formats=_FORMATS)
    except UnidentifiedImageError:
        stream.seek(0)
        return _from_svg(stream.read(MAX_SVG_BYTES + 1))
    _check_size(*picture.size)
    picture.draft(None, (_ENOUGH_DETAIL, _ENOUGH_DETAIL))
    return _plain(picture)


def _from_svg(contents: bytes) -> Image.Image:
    if not contents:
        raise InputError("the file is empty")
    if len(contents) > MAX_SVG_BYTES and b"<svg" in contents:
        raise InputError(f"larger than the limit of {MAX_SVG_BYTES // 10**6} MB for an SVG")
    try:
        root = ElementTree.fromstring(contents.lstrip())
    except (ElementTree.ParseError, LookupError) as error:
        if b"<svg" not in contents:
            raise InputError(_NOT_A_PICTURE) from error
        raise
    if root.tag == "svg":
        root.set("xmlns", _SVG_NAMESPACE)
    elif root.tag != f"{{{_SVG_NAMESPACE}}}svg":
        raise InputError(_NOT_A_PICTURE)
    for element in root.iter():
        # The renderer would open any file that a link names.
        element.attrib = {k: v for k, v in element.items() if not k.endswith("href") or v.startswith(_INNER_LINKS)}
    text = ElementTree.tostring(root, encoding="unicode")
    for size in _SVG_SIZES:
        png = resvg_py.svg_to_bytes(svg_string=text, width=size, height=size, dpi=96, skip_system_fonts=True)
        picture = _plain(Image.open(io.BytesIO(png)))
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
        raise InputError(_TOO_LARGE)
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


def _on_paper(picture: Image.Image) -> Image.Image:
    """White paper, or black if all that is visible is too pale to show on white."""
    alpha = picture.getchannel("A")
    shades = picture.convert("L").histogram(alpha)
    paper = Image.new("RGB", picture.size, "white" if sum(shades[:200]) > 0.005 * sum(shades) else "black")
    paper.paste(picture, mask=alpha)
    return paper
