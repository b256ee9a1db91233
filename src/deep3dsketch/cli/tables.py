"""`deep3dsketch tables`"""

from pathlib import Path

import click

from deep3dsketch.cli.parameters import PATH, minutes_option, steps_option, views_option
from deep3dsketch.cli.terminal import complain, printable, report_skip
from deep3dsketch.cli.train import training_progress
from deep3dsketch.extras import needing


@click.command()
@click.argument("data", type=PATH, nargs=-1, required=True)
@click.option("--test", type=PATH, required=True, metavar="DATA", help="Shapes to score on.")
@click.option("--output", "-o", type=PATH, required=True, metavar="FOLDER", help="For the runs and the tables.")
@click.option("--sketches", type=PATH, metavar="DATA", help="People's drawings, or ShapeNet-Sketch, to score on.")
@click.option("--category", multiple=True, metavar="NAME", help="May be repeated. Default: all.")
@click.option(
    "--seeds", type=click.IntRange(1, 100), default=3, show_default=True, metavar="N", help="Runs of each system."
)
@minutes_option
@steps_option
@views_option
@click.option("--published-size", is_flag=True, help="Train the published recipes, not those for two cores.")
def tables(
    data: tuple[Path, ...],
    test: Path,
    output: Path,
    sketches: Path | None,
    category: tuple[str, ...],
    seeds: int,
    minutes: float | None,
    steps: int | None,
    views: int,
    published_size: bool,
) -> None:
    """Make the paper's Tables 1 to 3.

    DATA are shapes to train on, and drawings to adapt to. Run it again to go on where it stopped.
    """
    with needing("train"):
        from deep3dsketch.experiments.tables import write_gallery, write_tables
        from deep3dsketch.experiments.trials import SCORES, TABLES, Study, read_scores
        from deep3dsketch.training.memory import keep_freed_memory

    keep_freed_memory()
    study = Study(output, list(data), test, sketches, not published_size, minutes, steps, views, report_skip)
    trials = list(study.trials(study.categories(list(category)), seeds))
    study.begin()
    done = read_scores(output / SCORES)
    for group in study.groups([trial for trial in trials if trial not in done]):
        for trial in group:
            system, weight, name, seed = trial
            complain(f"{trials.index(trial) + 1} of {len(trials)}: {system}, weight {weight:g}, {name}, seed {seed}")
        study.carry_out(group, training_progress)
    scored = read_scores(output / SCORES)
    results = {trial: scored[trial] for trial in trials}
    write_tables(output, results)
    write_gallery(study, results)
    print(printable(f"tables: {output / TABLES}"))
