"""`deep3dsketch generate`"""

import gc
import json
import os
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from itertools import batched
from pathlib import Path
from typing import Any

import click

from deep3dsketch.cli.parameters import PATH, finish_option, weights_option
from deep3dsketch.cli.terminal import announce_compiling, complain, printable, tracked
from deep3dsketch.kinds import FORMS
from deep3dsketch.options import FORMATS, SQUARE_VIEWS, checked_layout


@contextmanager
def _importing_quickly() -> Iterator[None]:
    """Imports make no garbage, and searching them for it, now and at exit, is slow."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@contextmanager
def _hidden(modules: list[str]) -> Iterator[None]:
    absent: dict[str, Any] = dict.fromkeys(set(modules) - set(sys.modules))
    sys.modules.update(absent)  # None makes an import fail
    try:
        yield
    finally:
        for name in absent:
            del sys.modules[name]


@click.command()
@click.argument("sketches", type=PATH, nargs=-1, metavar="[SKETCH]...")
@click.option("--front", type=PATH, metavar="FILE", help="The same thing, drawn square-on from the front.")
@click.option("--side", type=PATH, metavar="FILE", help="From either side, at any scale.")
@click.option("--top", type=PATH, metavar="FILE", help="From above.")
@click.option("--layout", metavar="front,side[,top]", help="The views on each page, in reading order.")
@click.option("--output", "-o", metavar="FILE|FOLDER/", help="Default: beside each sketch.")
@click.option("--format", "file_format", metavar="|".join(FORMATS), help="Default: FILE's ending, or glb.")
@click.option("--category", metavar="NAME", help="What was drawn. Default: recognised.")
@click.option("--kind", metavar="NAME", help="A finer name, such as dog or mug. Default: recognised.")
@click.option("--form", metavar="|".join(FORMS), help="Trace the drawing in this form. Default: its kind's.")
@click.option("--view", type=float, nargs=2, metavar="ELEV AZIM", help="In degrees. Default: predicted.")
@weights_option
@finish_option
@click.option(
    "--size", metavar="120mm", help="The longest side, in mm, cm, m, in or ft; or height=80mm, width= or depth=."
)
@click.option("--stand", is_flag=True, help="Add a low base if the model would topple.")
@click.option("--max-faces", type=int, metavar="N", help="Simplify to at most N triangles.")
@click.option("--parts", is_flag=True, help="Keep the parts apart, by name, in GLB, OBJ and 3MF.")
@click.option("--colour/--no-colour", default=True, help="Take the drawing's colours, if it has any. Default: yes.")
@click.option("--preview", is_flag=True, help="Also write NAME.preview.png, and for a folder a contact sheet.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON line for each sketch.")
def generate(
    sketches: tuple[Path, ...],
    layout: str | None,
    output: str | None,
    file_format: str | None,
    preview: bool,
    as_json: bool,
    **options: Any,
) -> None:
    """Make a 3D model from each sketch.

    SKETCH is a picture, a folder of them, or work that the studio saved as .d3s. With --front, --side or --top it is
    one more view, or may be left out.
    """
    views = {name: path for name in SQUARE_VIEWS if (path := options.pop(name))}
    if not sketches and not views:
        raise click.UsageError("give a SKETCH, or --front, --side or --top")
    if views and (len(sketches) > 1 or any(map(os.path.isdir, [*sketches, *views.values()]))):
        raise click.UsageError("--front, --side and --top are files that show one thing, with at most one SKETCH")
    if layout is not None and checked_layout(layout) and views:
        raise click.UsageError(
            "--layout is for views on one page, and cannot be combined with --front, --side or --top"
        )
    inputs = list(sketches) or list(views.values())[:1]
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are small, and idle threads spin at first
    with _importing_quickly():
        from deep3dsketch.cli.outputs import CARDS_A_SHEET, contact_sheets, plan
        from deep3dsketch.weights.model import load_model

        jobs = plan(inputs, output, file_format, preview, list(views.values()))
        sheets = contact_sheets(inputs, output, jobs) if preview else []
        unneeded = ["scipy.optimize", "networkx"]  # trimesh loads these if it finds them
        with ThreadPoolExecutor(1) as loader, _hidden(unneeded):
            loader.submit(
                load_model, options["weights"]
            )  # meanwhile; the generator then finds them loaded, or meets the error
            from deep3dsketch.cli.modelling import Request
            from deep3dsketch.cli.sharing import in_order
            from deep3dsketch.inference.contact_sheet import sheet_of
            from deep3dsketch.render.panels import write_picture

    request = Request(options, views, layout, has_sketch=bool(sketches), preview=preview, card=bool(sheets))
    request.check()
    announce_compiling()
    failed, cards = False, []
    with closing(in_order(request.fulfil, jobs)) as outcomes:
        for _, outcome in zip(tracked(jobs, "Modelling"), outcomes, strict=True):
            failed |= "error" in outcome.facts
            cards += [outcome.card] if outcome.card else []
            for complaint in outcome.complaints:
                complain(complaint)
            if as_json:
                print(json.dumps(outcome.facts), flush=True)
            elif outcome.summary:
                print(printable(outcome.summary))
    for path, some in zip(sheets, batched(cards, CARDS_A_SHEET, strict=False), strict=True):
        write_picture(path, sheet_of(some))
        if not as_json:
            print(printable(f"contact sheet -> {path}"))
    gc.freeze()  # Numba has imported much more by now
    sys.exit(int(failed))
