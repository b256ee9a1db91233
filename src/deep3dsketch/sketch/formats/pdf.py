"""The first page of a PDF as a picture."""

import io

import pypdfium2
from pypdfium2 import raw

from deep3dsketch.errors import InputError
from deep3dsketch.sketch.formats.isolation import serve
from deep3dsketch.sketch.formats.limits import check_embedded_pixels


def draw(contents: bytes, size: int) -> bytes:
    try:
        page = pypdfium2.PdfDocument(contents)[0]
    except pypdfium2.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise InputError("the PDF needs a password: save a copy without one") from error
        raise
    pixels = 0
    for item in page.get_objects():
        if item.type == raw.FPDF_PAGEOBJ_IMAGE:
            width, height = item.get_px_size()
            pixels += width * height
        elif item.type == raw.FPDF_PAGEOBJ_TEXT:  # typed text is no part of a drawing
            raw.FPDFTextObj_SetTextRenderMode(item, raw.FPDF_TEXTRENDERMODE_INVISIBLE)
    check_embedded_pixels(pixels)
    file = io.BytesIO()
    page.render(scale=size / max(page.get_size())).to_pil().convert("RGB").save(file, "BMP")
    return file.getvalue()


if __name__ == "__main__":
    serve(draw)
