"""From a sketch to its main drawing."""

import os
from dataclasses import replace
from pathlib import Path
from typing import cast

import numpy as np

from deep3dsketch.arrays import Floats
from deep3dsketch.errors import InputError
from deep3dsketch.sketch.colours import coloured
from deep3dsketch.sketch.decode import Sketch, decode
from deep3dsketch.sketch.drawing import Drawing
from deep3dsketch.sketch.given import GivenStrokes, from_strokes
from deep3dsketch.sketch.light import evenly_lit
from deep3dsketch.sketch.maps import Maps, maps_of
from deep3dsketch.sketch.paper import BLANK, Paper, paper_of
from deep3dsketch.sketch.sheet import sheet_corners, straightened
from deep3dsketch.sketch.subject import Subject, find_subject
from deep3dsketch.sketch.view import View, view_of

__all__ = ["AnySketch", "Drawing", "read_drawing"]

_SMALLEST = 8  # pixels across a drawing
_CLOSER_LOOKS = 2
_WELL_FRAMED = 0.85  # a drawing that spans this share of what was looked at needs no closer look
_WORTH_A_NOTE = 0.1  # the length of the lines left out, over that of the drawing's
_OTHER_DRAWINGS = "the page holds other drawings or notes; the main drawing was used"
_CLUTTER = "writing, a box or the ground was left out of the drawing"

type AnySketch = Sketch | GivenStrokes


def read_drawing(sketch: AnySketch) -> Drawing:
    """From a path, a file's bytes, a Pillow image, an array of pixels, or a list of strokes."""
    if isinstance(sketch, list | tuple):
        return from_strokes(sketch)
    paper = paper_of(decode(cast(Sketch, sketch)))
    view, maps = _look(paper, _whole(paper), as_lit=True)  # a desk is much like a shadow
    if (corners := sheet_corners(view, maps.desk, paper.flat)) is not None:
        paper = straightened(paper, corners)
    if not paper.flat:
        view, maps = _look(paper, _whole(paper))
    if not (subject := find_subject(view, maps, paper.flat)):
        raise InputError(BLANK)
    subjects = _closing_in(paper, subject)
    notes = [_OTHER_DRAWINGS] * any(each.other_drawings > _WORTH_A_NOTE for each in subjects)
    notes += [_CLUTTER] * any(each.clutter > _WORTH_A_NOTE for each in subjects)
    strokes, paint = coloured(subjects[-1], paper)
    drawing = Drawing.of(strokes, paper.to_page @ subjects[-1].view.to_picture, paint, notes)
    return replace(drawing, name=Path(sketch).stem) if isinstance(sketch, str | os.PathLike) else drawing


def _closing_in(paper: Paper, subject: Subject) -> list[Subject]:
    """The subject in ever closer views, until it fills one."""
    subjects = [subject]
    for _ in range(_CLOSER_LOOKS):
        box = subject.box
        if _WELL_FRAMED < _span(box) / _span(subject.view.box) < 1 / _WELL_FRAMED**0.5:
            break
        if not (closer := find_subject(*_look(paper, box), paper.flat, subject)):
            raise InputError(BLANK)
        subjects.append(subject := closer)
    return subjects


def _look(paper: Paper, box: Floats, as_lit: bool = False) -> tuple[View, Maps]:
    if _span(box) < _SMALLEST:
        raise InputError(f"no drawing found: the only mark is under {_SMALLEST} pixels across")
    if paper.flat or as_lit:
        view = view_of(paper.picture, box, paper.colour)
        return view, maps_of(view.pixels)
    view = view_of(paper.picture, box, None)
    pixels, shadow_edges = evenly_lit(view.pixels)
    maps = maps_of(pixels)
    return view._replace(pixels=pixels), maps._replace(line=maps.line * ~shadow_edges)


def _whole(paper: Paper) -> Floats:
    return np.array([0.0, 0.0, *paper.picture.size])


def _span(box: Floats) -> float:
    return float((box[2:] - box[:2]).max())
