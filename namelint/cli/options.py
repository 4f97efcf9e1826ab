"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from namelint.model.devices import DEVICES
from namelint.pipeline.workers import usable_cores

model = click.option("--model", metavar="DIR", help="A model folder.  [default: the shipped one]")
device = click.option(
    "--device",
    type=click.Choice(DEVICES),
    default="auto",
    show_default=True,
    help="Where the model runs; cuda and mps need the torch extra.",
)
jobs = click.option(
    "--jobs",
    type=click.IntRange(min=1),
    default=usable_cores,
    metavar="N",
    help="Cores to use.  [default: all]",
)
output_file = click.option(
    "--output-file",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write here, not to stdout.",
)
text_or_json = click.option(
    "--output-format", type=click.Choice(["text", "json"]), default="text", show_default=True
)
corpus = click.option(
    "--corpus",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A table of repositories, with the columns repo, commit and licence.",
)
clones = click.option(
    "--clones",
    metavar="PATTERN",
    default="{owner}/{name}",
    show_default=True,
    help="Where the table's repositories are cloned.",
)


def top(default: int) -> Callable[[Any], Any]:
    return click.option(
        "--top",
        type=click.IntRange(1, 100),
        default=default,
        metavar="N",
        show_default=True,
        help="How many to list.",
    )
