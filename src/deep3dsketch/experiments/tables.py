"""The paper's Tables 1 to 3 and the verdicts on its claims, from the scores of the trials."""

import csv
import io
from pathlib import Path
from typing import NamedTuple

import numpy as np

from deep3dsketch.evaluation.report import markdown
from deep3dsketch.experiments import gallery
from deep3dsketch.experiments.claims import LEAST_SHIFT, Claim, counts, critic_learned, gain
from deep3dsketch.experiments.probes import CHANCE, WRONG_DEGREES
from deep3dsketch.experiments.trials import ABLATION, GALLERY, SYSTEMS, TABLES, Scores, Study, Trial
from deep3dsketch.files import write_bytes
from deep3dsketch.render.panels import write_picture

type Results = dict[Trial, Scores]
type Row = tuple[str, float]  # a system, and its weight on the random view

_VIEWS = {"predicted": "Predicted view", "true": "True", "wrong": f"{WRONG_DEGREES}° wrong", "random": "Random"}
_CLAIMS = {
    "Random poses beat the vertex critic": Claim("ablation-poses", "ablation-neither"),
    "The convolutional critic adds to that": Claim("deep3dsketch", "ablation-poses"),
    "Both beat the vertex critic": Claim("deep3dsketch", "ablation-neither"),
    "Both beat no critic": Claim("deep3dsketch", "ablation-no-critic"),
    "Deep3DSketch beats Sketch2Model": Claim("deep3dsketch", "sketch2model"),
    "Deep3DSketch beats the auto-encoder": Claim("deep3dsketch", "auto-encoder"),
    "Deep3DSketch beats retrieval": Claim("deep3dsketch", "retrieval"),
    "DA helps Deep3DSketch": Claim("deep3dsketch-da", "deep3dsketch", "unsteady"),
    "DA helps Sketch2Model": Claim("sketch2model-da", "sketch2model", "unsteady"),
}


class _Table(NamedTuple):
    title: str
    systems: tuple[str, ...]
    scored_on: str
    every_weight: bool = False


_COMPARED = "retrieval", "auto-encoder", "sketch2model", "deep3dsketch"
_TABLES = [
    _Table("voxel IoU on clean sketches", _COMPARED, "clean"),
    _Table(
        "voxel IoU on unsteady or people's sketches", (*_COMPARED, "sketch2model-da", "deep3dsketch-da"), "unsteady"
    ),
    _Table("ablation, voxel IoU on clean sketches", ("ablation-no-critic", *ABLATION), "clean", every_weight=True),
]


def write_tables(folder: Path, results: Results) -> None:
    rows = _rows(results)
    page = f"## Claims\n\n{markdown(_claims(results))}\n## Critics\n\n"
    page += f"A run counts with a loss under {CHANCE:.3f} and a vertex shift of {LEAST_SHIFT:.0%} or more.\n\n"
    page += markdown(_critics(results))
    for number, table in enumerate(_TABLES, 1):
        shown = [row for row in rows if row[0] in table.systems and (table.every_weight or row[1] == rows[0][1])]
        cells = _cells(table, shown, results)
        page += f"\n## Table {number}: {table.title}\n\n{markdown(cells)}"
        csv.writer(text := io.StringIO()).writerows(cells)
        write_bytes(folder / f"table{number}.csv", text.getvalue().encode(errors="replace"))
    write_bytes(folder / TABLES, f"{page}\n## Gallery\n\n![]({GALLERY})\n".encode(errors="replace"))


def write_gallery(study: Study, results: Results) -> None:
    categories = list(dict.fromkeys(trial.category for trial in results))
    rows = {
        f"{SYSTEMS[system]}\nweight {weight:g}": [study.shown_meshes(Trial(system, weight, c, 0)) for c in categories]
        for system, weight in _rows(results)
    }
    write_picture(study.folder / GALLERY, gallery.sheet([study.shown_shapes(name) for name in categories], rows))


def _rows(results: Results) -> list[Row]:
    found = {(trial.system, trial.weight) for trial in results}
    return sorted(found, key=lambda row: (-row[1], list(SYSTEMS).index(row[0])))


def _runs(results: Results, row: Row, category: str | None = None) -> list[Scores]:
    return [scores for trial, scores in results.items() if trial[:2] == row and category in (None, trial.category)]


def _mean(runs: list[Scores], scored_on: str, figure: str, style: str = ".3f") -> str:
    values = [scores[scored_on][figure] for scores in runs if figure in scores.get(scored_on, {})]
    return format(np.mean(values), style) if values else ""


def _claims(results: Results) -> list[list[str]]:
    """The verdict is for the predicted view, as the paper's figures are."""
    counted = {trial: scores for trial, scores in results.items() if counts(scores)}
    lines = [["Claim", "Weight", "Pairs that count", *_VIEWS.values(), "Verdict", "All pairs"]]
    for weight in dict.fromkeys(weight for _, weight in _rows(results)):
        for text, claim in _CLAIMS.items():
            if overall := gain(results, claim, weight, "predicted"):
                fair, *others = (gain(counted, claim, weight, view) for view in _VIEWS)
                pairs = f"{fair.pairs if fair else 'under 2'} of {overall.pairs}"
                gains = (str(each or "") for each in (fair, *others))
                lines.append([text, f"{weight:g}", pairs, *gains, fair.verdict if fair else "untested", str(overall)])
    return lines


def _critics(results: Results) -> list[list[str]]:
    lines = [["System", "Weight", "Critic's loss", "Vertex shift", "Runs that count"]]
    for system, weight in _rows(results):
        if shift := _mean(runs := _runs(results, (system, weight)), "clean", "vertex_shift", ".1%"):
            counted = f"{sum(map(critic_learned, runs))} of {len(runs)}" if "critic" in runs[0] else ""
            lines.append([SYSTEMS[system], f"{weight:g}", _mean(runs, "critic", "loss"), shift, counted])
    return lines


def _cells(table: _Table, rows: list[Row], results: Results) -> list[list[str]]:
    """Each category from the predicted view, then the mean of all runs from each view."""
    categories = list(dict.fromkeys(trial.category for trial in results))
    figures = {title: (table.scored_on, view) for view, title in _VIEWS.items()}
    if table.scored_on == "unsteady":
        figures["Stroke fit"] = "people", "stroke_fit"
    lines = [["System", "Weight", *categories, *figures]]
    for row in rows:
        each = [_mean(_runs(results, row, name), table.scored_on, "predicted") for name in categories]
        # A mean over fewer categories could not be compared with the others.
        means = [_mean(_runs(results, row) if all(each) else [], *figure) for figure in figures.values()]
        lines.append([SYSTEMS[row[0]], f"{row[1]:g}", *each, *means])
    return lines
