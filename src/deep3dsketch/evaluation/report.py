"""A table of the figures and a gallery, as files."""

import json
from pathlib import Path
from typing import Any

import numpy as np

from deep3dsketch.evaluation.scoring import Case
from deep3dsketch.files import atomic_write, write_bytes
from deep3dsketch.render.panels import panels, stacked
from deep3dsketch.sketch.framing import framed

_CASES_A_CATEGORY, _PANEL = 4, 160
_HEADINGS = {
    "sketches": ("Sketches", "d"),
    "iou_predicted_view": ("IoU, predicted view", ".3f"),
    "iou_true_view": ("IoU, true view", ".3f"),
    "f_score": ("F-score", ".3f"),
    "view_error": ("View error (°)", ".0f"),
    "category_accuracy": ("Category right", ".0%"),
    "clean_finish": ("Clean finish", ".0%"),
    "stroke_fit": ("Stroke fit", ".3f"),
}


def table(summary: dict[str, Any]) -> list[list[str]]:
    """Rows of cells, headings first."""
    shown = {key: column for key, column in _HEADINGS.items() if key in summary["mean"]}
    rows = [["Category", *(heading for heading, _ in shown.values())]]
    for name, figures in [*summary["categories"].items(), ("mean", summary["mean"])]:
        rows.append(
            [
                name,
                *(format(figures[key], style) if key in figures else "" for key, (_, style) in shown.items()),
            ]
        )
    return rows


def write_report(folder: Path, summary: dict[str, Any], cases: list[Case]) -> None:
    headings, *rows = table(summary)
    lines = [f"| {' | '.join(row)} |" for row in (headings, ["---"] * len(headings), *rows)]
    lines += [
        "",
        "Each case: the sketch, the mesh as drawn, and the mesh from another side.",
        "",
        "![](gallery.png)\n",
    ]
    write_bytes(folder / "report.md", "\n".join(lines).encode(errors="replace"))
    write_bytes(folder / "figures.json", json.dumps(summary, indent=2).encode())
    strips = []
    for name in summary["categories"]:
        own = [case for case in cases if case.category == name]
        # Evenly spaced, not the best.
        for index in np.unique(np.linspace(0, len(own) - 1, _CASES_A_CATEGORY).astype(int)):
            _, ink, prediction, _ = own[index]
            caption = name if prediction.category == name else f"{name}, read as {prediction.category}"
            strips.append(panels(framed(ink, _PANEL, 0.005), prediction.mesh, prediction.view, caption))
    with atomic_write(folder / "gallery.png") as stream:
        stacked(strips, _CASES_A_CATEGORY).save(stream, "PNG")
