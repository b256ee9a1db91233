"""From a sketch to its main drawing."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import cast

import numpy as np

from deep3dsketch.arrays import Floats, Ints
from deep3dsketch.errors import InputError
from deep3dsketch.geometry.frame import bounds
from deep3dsketch.options import FREE_VIEW, checked_layout
from deep3dsketch.sketch.colours import coloured
from deep3dsketch.sketch.decode import Sketch, decode
from deep3dsketch.sketch.drawing import Drawing
from deep3dsketch.sketch.given import GivenStrokes, from_strokes, with_fills
from deep3dsketch.sketch.layout import seems_several_views, views_among
from deep3dsketch.sketch.light import evenly_lit
from deep3dsketch.sketch.maps import Maps, maps_of
from deep3dsketch.sketch.marks import Marks
from deep3dsketch.sketch.paper import BLANK, Paper, paper_of
from deep3dsketch.sketch.sheet import sheet_corners, straightened
from deep3dsketch.sketch.subject import Subject, find_subject
from deep3dsketch.sketch.view import View, view_of

__all__ = ["AnySketch", "Drawing", "read_drawing", "read_views"]

_SMALLEST = 8  # pixels across a drawing
_CLOSER_LOOKS = 2
_WELL_FRAMED = 0.85  # a drawing that spans this share of what was looked at needs no closer look
_WORTH_A_NOTE = 0.1  # the length of the lines left out, over that of the drawing's
_OTHER_DRAWINGS = "the page holds other drawings or notes; the main drawing was used"
_SEVERAL_VIEWS = "if these are views of one thing, name them with the option --layout, such as front,side"
_CLUTTER = "writing, a box or the ground was left out of the drawing"

type AnySketch = Sketch | GivenStrokes


def read_drawing(sketch: AnySketch) -> Drawing:
    """From a path, a file's bytes, a Pillow image, an array of pixels, or a list of strokes."""
    if isinstance(sketch, list | tuple):
        drawing = from_strokes(sketch)
        return replace(drawing, notes=(_SEVERAL_VIEWS,)) if seems_several_views(_boxes(drawing)) else drawing
    paper, subject = _page(sketch)
    subjects = _closing_in(paper, subject)
    notes = [_OTHER_DRAWINGS] * any(each.other_drawings > _WORTH_A_NOTE for each in subjects)
    notes += [_SEVERAL_VIEWS] * seems_several_views(_marks(subject)[1])
    notes += [_CLUTTER] * any(each.clutter > _WORTH_A_NOTE for each in subjects)
    return _drawing(sketch, paper, subjects[-1], notes)


def read_views(
    sketches: Mapping[str, AnySketch | None], layout: str | Sequence[str] | None = None
) -> dict[str, Drawing]:
    """The drawings of one thing, by their names: "sketch" for a free view, and "front", "side" and "top".

    With a `layout`, the sketch is a page that holds those views.
    """
    given = {name: sketch for name, sketch in sketches.items() if sketch is not None}
    names = None if layout is None else checked_layout(layout)
    if names and list(given) != [FREE_VIEW]:
        raise InputError("a layout needs one page that holds all the views, and no front, side or top beside it")
    if not given:
        raise InputError("give a sketch, or a front, side or top view")
    if names:
        return dict(zip(names, _read_page(given[FREE_VIEW], len(names)), strict=True))
    drawings = {}
    for name, sketch in given.items():
        try:
            drawings[name] = read_drawing(sketch)
        except InputError as error:
            raise InputError(f"the {name} view: {error}") if name != FREE_VIEW else error from None
    return drawings


def _read_page(sketch: AnySketch, count: int) -> list[Drawing]:
    """Its drawings, in reading order."""
    if isinstance(sketch, list | tuple):
        page = from_strokes(sketch)
        groups = views_among(_boxes(page), count)
        views = [Drawing.of([page.strokes[index] for index in group], page.to_page) for group in groups]
        return [with_fills(sketch, replace(view, is_given=True)) for view in views]
    paper, whole = _page(sketch)
    (owners, boxes), drawings = _marks(whole), []
    for group in views_among(boxes, count):
        own = whole.drawn.copy()
        own[whole.drawn] = np.isin(owners, group)
        subject = whole._replace(edges=[whole.points[own]], rejected=~own)
        if not (closer := find_subject(*_look(paper, subject.box), paper.flat, subject)):
            raise InputError(BLANK)
        drawings.append(_drawing(sketch, paper, _closing_in(paper, closer)[-1]))
    return drawings


def _page(sketch: AnySketch) -> tuple[Paper, Subject]:
    paper = paper_of(decode(cast(Sketch, sketch)))
    view, maps = _look(paper, _whole(paper), as_lit=True)  # a desk is much like a shadow
    if (corners := sheet_corners(view, maps.desk, paper.flat)) is not None:
        paper = straightened(paper, corners)
    if not paper.flat:
        view, maps = _look(paper, _whole(paper))
    if not (subject := find_subject(view, maps, paper.flat)):
        raise InputError(BLANK)
    return paper, subject


def _drawing(sketch: AnySketch, paper: Paper, subject: Subject, notes: Sequence[str] = ()) -> Drawing:
    strokes, paint = coloured(subject, paper)
    drawing = Drawing.of(strokes, paper.to_page @ subject.view.to_picture, paint, notes)
    return replace(drawing, name=Path(sketch).stem) if isinstance(sketch, str | os.PathLike) else drawing


def _marks(subject: Subject) -> tuple[Ints, Floats]:
    """Of all the page's drawings: each point's mark, and the marks' boxes."""
    marks = Marks.of(subject.points[subject.drawn])
    return marks.owners, np.hstack([marks.lows, marks.highs])


def _boxes(drawing: Drawing) -> Floats:
    return np.array([np.concatenate(bounds(stroke.points)) for stroke in drawing.strokes])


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
