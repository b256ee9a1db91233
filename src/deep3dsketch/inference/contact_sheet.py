"""Many drawings beside their models, to check at a glance."""

import math
import textwrap
from collections.abc import Mapping, Sequence

import numpy as np
from PIL import Image, ImageDraw

from deep3dsketch.errors import InputError
from deep3dsketch.geometry.frame import Mesh
from deep3dsketch.inference.result import Result
from deep3dsketch.render.panels import paper, stacked
from deep3dsketch.render.shaded import shaded_picture
from deep3dsketch.sketch.framing import framed

_SIDE, _LINE, _MARGIN = 200, 22, 8  # pixels
_LETTERS = 44  # in a line
_GREY, _RED = (90, 90, 90), (190, 30, 30)


def contact_sheet(results: Mapping[str, Result]) -> Image.Image:
    """Each drawing beside its model, under its name. What would topple, or has a note, is marked in red."""
    if not results:
        raise InputError("a contact sheet needs at least one result")
    return sheet_of([card(name, result) for name, result in results.items()])


def sheet_of(cards: Sequence[Image.Image]) -> Image.Image:
    return stacked(cards, columns=math.ceil(math.sqrt(len(cards) * 0.75)))


def card(name: str, outcome: Result | str) -> Image.Image:
    """`outcome` may be the reason why there is no model."""
    picture = Image.new("RGB", (2 * (_SIDE + _MARGIN), _SIDE + 2 * _LINE + 2 * _MARGIN), "white")
    draw = ImageDraw.Draw(picture)
    if isinstance(outcome, str):
        lines, is_fine = ["no model:", *textwrap.wrap(outcome, _LETTERS, max_lines=8)], False
    else:
        mesh, azimuth = Mesh(np.asarray(outcome.mesh.vertices), np.asarray(outcome.mesh.faces)), outcome.view.azimuth
        aside = max(outcome.view.elevation, 15), azimuth - math.copysign(30, azimuth)
        model = shaded_picture(mesh, aside, _SIDE, outcome.colouring)
        picture.paste(stacked([paper(framed(outcome.ink, _SIDE, 0.004)), model], 2), (_MARGIN, _MARGIN + 2 * _LINE))
        warnings = ["topples"] * (not outcome.stands) + ["see its note"] * (len(outcome.notes) > (not outcome.stands))
        lines, is_fine = [", ".join([outcome.kind or outcome.category, *warnings])], not warnings
    shown = name if len(name) <= _LETTERS else f"...{name[3 - _LETTERS :]}"
    draw.text((_MARGIN, _MARGIN), shown, "black", font_size=17)
    draw.text((_MARGIN, _MARGIN + _LINE), "\n".join(lines), _GREY if is_fine else _RED, font_size=15)
    outline, width = ((215, 215, 215), 1) if is_fine else (_RED, 3)
    draw.rectangle((2, 2, picture.width - 3, picture.height - 3), outline=outline, width=width)
    return picture
