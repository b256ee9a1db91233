"""`deep3dsketch evaluate`"""

import json
import os
from contextlib import suppress
from pathlib import Path

import click

from deep3dsketch.cli.parameters import PATH, finish_option, views_option, weights_option
from deep3dsketch.cli.terminal import print_columns, report_skip, tracked
from deep3dsketch.errors import InputError
from deep3dsketch.files import check_unclaimed


@click.command()
@click.argument("data", type=PATH)
@weights_option
@finish_option
@views_option
@click.option("--split", default="test", show_default=True, metavar="train|val|test", help="Of ShapeNet-Synthetic.")
@click.option("--tell-category", is_flag=True, help="Give the model the true category.")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
@click.option("--report", type=PATH, metavar="FOLDER", help="Write the table and a gallery here.")
def evaluate(
    data: Path,
    weights: str,
    finish: str,
    views: int,
    split: str,
    tell_category: bool,
    as_json: bool,
    report: Path | None,
) -> None:
    """Score weights on shapes or on people's drawings.

    DATA is a prepared file, a folder, or a published set.
    """
    from deep3dsketch.data.prepare import open_data
    from deep3dsketch.evaluation.report import table, write_report
    from deep3dsketch.evaluation.scoring import Item, score, summarise
    from deep3dsketch.inference.reconstruct import check
    from deep3dsketch.inference.reconstruction import Options
    from deep3dsketch.weights.model import load_model

    if report:
        _check_free_for_a_report(report)
    model, dataset = load_model(weights), open_data([data], report_skip, tracked, split)
    check(model, Options(finish=finish))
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
        print_columns(table(summary))
    if report:
        write_report(report, summary, cases)


def _check_free_for_a_report(folder: Path) -> None:
    """Only an earlier report is replaced."""
    if os.path.isfile(folder):
        raise InputError(f"{folder} is a file; --report takes a folder")
    with suppress(OSError, ValueError, TypeError):
        if {"categories", "mean"} <= set(json.loads((folder / "figures.json").read_bytes())):
            return
    check_unclaimed(folder, ["report.md", "figures.json", "gallery.png"])
