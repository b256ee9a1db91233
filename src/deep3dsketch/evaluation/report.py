"""A table of the figures and a gallery, as files."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from deep3dsketch.evaluation.scoring import Case
from deep3dsketch.files import write_bytes
from deep3dsketch.render.panels import panels, stacked, write_picture
from deep3dsketch.sketch.framing import framed

GALLERY = "Each case: the sketch, the mesh as drawn, and the mesh from another side.\n\n![](gallery.png)\n"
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
    "line_fit": ("Line fit", ".3f"),
    "stands": ("Stands", ".0%"),
}


def table(summary: dict[str, Any]) -> list[list[str]]:
    """Rows of cells, headings first."""
    shown = {key: column for key, column in _HEADINGS.items() if key in summary["mean"]}
    rows = [["Category", *(heading for heading, _ in shown.values())]]
    for name, figures in [*summary["categories"].items(), ("mean", summary["mean"])]:
        cells = (format(figures[key], style) if key in figures else "" for key, (_, style) in shown.items())
        rows.append([name, *cells])
    return rows


def markdown(rows: list[list[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in (rows[0], ["---"] * len(rows[0]), *rows[1:]))


def strips(cases: list[Case], count: int, caption: str) -> list[Image.Image]:
    """Pictures of up to `count` cases: evenly spaced, not the best."""
    pictures = []
    for index in np.unique(np.linspace(0, len(cases) - 1, count).astype(int)):
        category, ink, found, _ = cases[index]
        label = caption if found.category == category else f"{caption}, read as {found.category}"
        pictures.append(panels(framed(ink, _PANEL, 0.005), found.mesh, found.view, label))
    return pictures


def write_report(folder: Path, summary: dict[str, Any], cases: list[Case]) -> None:
    write_bytes(folder / "report.md", f"{markdown(table(summary))}\n{GALLERY}".encode(errors="replace"))
    write_bytes(folder / "figures.json", json.dumps(summary, indent=2).encode())
    shown = [
        strip
        for name in summary["categories"]
        for strip in strips([case for case in cases if case.category == name], _CASES_A_CATEGORY, name)
    ]
    write_picture(folder / "gallery.png", stacked(shown, _CASES_A_CATEGORY))
