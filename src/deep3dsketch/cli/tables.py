"""`deep3dsketch tables`"""

from pathlib import Path
from typing import Annotated

import typer

from deep3dsketch.cli.terminal import complain, printable, report_skip
from deep3dsketch.cli.train import MinutesOption, StepsOption, training_progress
from deep3dsketch.extras import needing


def tables(
    train: Annotated[list[Path], typer.Argument(metavar="DATA...", help="Shapes, and drawings to adapt to.")],
    test: Annotated[Path, typer.Option(metavar="DATA", help="Shapes to score on.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FOLDER", help="For the runs and the tables.")],
    sketches: Annotated[
        Path | None, typer.Option(metavar="DATA", help="People's drawings, or ShapeNet-Sketch, to score on.")
    ] = None,
    category: Annotated[list[str] | None, typer.Option(metavar="NAME", help="May be repeated. Default: all.")] = None,
    seeds: Annotated[int, typer.Option(min=1, max=100, metavar="N", help="Runs of each system and category.")] = 2,
    minutes: MinutesOption = None,
    steps: StepsOption = None,
    views: Annotated[int, typer.Option(min=1, max=100, help="Sketches to score of each shape.")] = 4,
    published_size: Annotated[
        bool, typer.Option("--published-size", help="Train the published recipes, not those for two cores.")
    ] = False,
) -> None:
    """Train and score the systems of the paper's Tables 1 to 3. Run it again to go on where it stopped."""
    with needing("train"):
        from deep3dsketch.experiments.tables import SYSTEMS, write_tables
        from deep3dsketch.experiments.trials import PICTURE, Study

    study = Study(output, train, test, sketches, not published_size, minutes, steps, views, report_skip)
    trials, results = list(study.trials(SYSTEMS, study.categories(category or []), seeds)), {}
    for number, trial in enumerate(trials, 1):
        complain(f"{number} of {len(trials)}: {trial.system}, {trial.category}, seed {trial.seed}")
        results[trial] = study.scores(trial, training_progress)
    write_tables(output, results, [study.folder_of(trial) / PICTURE for trial in trials if trial.seed == 0])
    print(printable(f"tables: {output / 'tables.md'}"))
