"""The paper's Tables 1 to 3, from the scores of the trials."""

import csv
import io
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from deep3dsketch.evaluation.report import GALLERY, markdown
from deep3dsketch.experiments.trials import Scores, Trial
from deep3dsketch.files import write_bytes
from deep3dsketch.render.panels import stacked, write_picture

_LABELS = {
    "retrieval": "Retrieval",
    "auto-encoder": "Auto-encoder",
    "sketch2model": "Sketch2Model",
    "sketch2model-da": "Sketch2Model + DA",
    "deep3dsketch": "Deep3DSketch",
    "deep3dsketch-da": "Deep3DSketch + DA",
    "ablation-neither": "Neither random poses nor convolutional critic",
    "ablation-poses": "Random poses",
}
SYSTEMS = list(_LABELS)  # the ablation's third row is Deep3DSketch itself
_WITHOUT_VIEWS = "retrieval", "auto-encoder"
_IOU = {"iou_true_view": "true view", "iou_predicted_view": "predicted view"}


class _Table(NamedTuple):
    name: str
    title: str
    systems: list[str]
    scored_on: str
    figures: dict[str, str]


_TABLES = [
    _Table("table1", "Table 1: voxel IoU on clean sketches", [*SYSTEMS[:3], "deep3dsketch"], "clean", _IOU),
    _Table("table2", "Table 2: voxel IoU on unsteady or people's sketches", SYSTEMS[:6], "unsteady", _IOU),
    _Table("table2-stroke-fit", "Table 2: stroke fit on people's drawings", SYSTEMS[:6], "people", {"stroke_fit": ""}),
    _Table("table3", "Table 3: ablation, voxel IoU on clean sketches", [*SYSTEMS[6:], "deep3dsketch"], "clean", _IOU),
]


def write_tables(folder: Path, results: dict[Trial, Scores], pictures: list[Path]) -> None:
    categories = list(dict.fromkeys(trial.category for trial in results))
    seeds = sorted({trial.seed for trial in results})
    page = f"Each cell is the mean over {len(seeds)} seed(s), ± half the range between them.\n"
    for table in _TABLES:
        rows = _rows(table, results, categories, seeds)
        if not rows:
            continue
        columns = [*categories, "mean"]
        shown = [[label, *(f"{cell[0]:.3f} ± {cell[1]:.3f}" if cell else "" for cell in row)] for label, row in rows]
        page += f"\n## {table.title}\n\n{markdown([['System', *columns], *shown])}"
        writer = csv.writer(text := io.StringIO())
        writer.writerow(["system", *(name + ending for name in columns for ending in ("", " spread"))])
        for label, row in rows:
            writer.writerow([label, *(value for cell in row for value in cell or ("", ""))])
        write_bytes(folder / f"{table.name}.csv", text.getvalue().encode(errors="replace"))
    write_bytes(folder / "tables.md", f"{page}\n## Gallery\n\n{GALLERY}".encode(errors="replace"))
    write_picture(folder / "gallery.png", stacked([Image.open(io.BytesIO(path.read_bytes())) for path in pictures], 1))


def _rows(
    table: _Table, results: dict[Trial, Scores], categories: list[str], seeds: list[int]
) -> list[tuple[str, list[tuple[float, float] | None]]]:
    """Each row's label, and the mean and spread of its cells. A row that lacks a category has no mean."""
    rows = []
    for system in table.systems:
        for figure, ending in table.figures.items():
            if system in _WITHOUT_VIEWS and figure == "iou_true_view":
                continue
            found = [[results.get(Trial(system, name, seed), {}) for seed in seeds] for name in categories]
            values = np.array([[s.get(table.scored_on, {}).get(figure, np.nan) for s in row] for row in found])
            cells = [
                None if np.isnan(row).any() else (round(float(row.mean()), 4), round(float(np.ptp(row)) / 2, 4))
                for row in (*values, values.mean(axis=0))
            ]
            if any(cells):
                detail = f" ({ending})" if ending and system not in _WITHOUT_VIEWS else ""
                rows.append((_LABELS[system] + detail, cells))
    return rows
