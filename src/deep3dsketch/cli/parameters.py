"""The options that several commands share."""

from pathlib import Path

import click

PATH = click.Path(readable=False, path_type=Path)  # the readers have better messages, and go on to the next file

weights_option = click.option(
    "--weights", default="default", show_default=True, metavar="default|paper|PATH", help="The weights to use."
)
finish_option = click.option(
    "--finish",
    default="auto",
    show_default=True,
    metavar="auto|clean|freeform",
    help="A fitted design, or a free surface.",
)
minutes_option = click.option("--minutes", type=float, metavar="N", help="Fit a run into this much more time.")
steps_option = click.option("--steps", type=click.IntRange(1), metavar="N", help="Fit a run into N steps in all.")
views_option = click.option(
    "--views",
    type=click.IntRange(1, 100),
    default=4,
    show_default=True,
    metavar="N",
    help="Sketches to score of each shape.",
)
