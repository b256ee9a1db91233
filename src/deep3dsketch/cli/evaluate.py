"""`deep3dsketch evaluate`"""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from deep3dsketch.cli.terminal import FinishOption, WeightsOption, printable, report_skip, tracked
from deep3dsketch.errors import InputError


def evaluate(
    data: Annotated[Path, typer.Argument(metavar="DATA", help="A prepared file, a folder, or a published set.")],
    weights: WeightsOption = "default",
    finish: FinishOption = "auto",
    views: Annotated[int, typer.Option(min=1, max=100, help="Sketches to draw of each shape.")] = 4,
    split: Annotated[str, typer.Option(metavar="train|val|test", help="The part of ShapeNet-Synthetic.")] = "test",
    tell_category: Annotated[bool, typer.Option("--tell-category", help="Give the model the true category.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    report: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Write the table and a gallery here.")] = None,
) -> None:
    """Score weights on shapes or on people's drawings."""
    from rich.console import Console
    from rich.table import Table

    from deep3dsketch.data.prepare import open_data
    from deep3dsketch.evaluation.report import table, write_report
    from deep3dsketch.evaluation.scoring import Item, score, summarise
    from deep3dsketch.inference.predict import check
    from deep3dsketch.inference.prediction import Wishes
    from deep3dsketch.weights.model import load_model

    model, dataset = load_model(weights), open_data([data], report_skip, tracked, split)
    check(model, Wishes(finish=finish))
    known = model.description.categories
    items: list[Item] = [*dataset.all_shapes, *dataset.drawings]
    if unknown := sorted({item.category for item in items}.difference(known)):
        report_skip(f"{', '.join(unknown)}: not among these weights' categories")
    if not (items := [item for item in items if item.category in known]):
        raise InputError(f"{data}: holds none of these weights' categories ({', '.join(known)})")
    cases = [
        case
        for item in tracked(items, "Scoring")
        for case in score(model, item, views=views, tell_category=tell_category, finish=finish)
    ]
    summary = summarise(cases)
    if as_json:
        print(json.dumps(summary))
    else:
        headings, *rows = table(summary)
        grid = Table(*headings)
        for row in rows:
            grid.add_row(*map(printable, row))
        Console(markup=False, width=None if sys.stdout.isatty() else 160).print(grid)
    if report:
        write_report(report, summary, cases)
