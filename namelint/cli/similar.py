import json

import click

from namelint.cli import options
from namelint.cli.terminal import emit
from namelint.model.vectors import Neighbour
from namelint.naming import name_vectors


@click.command("similar")
@click.argument("names", nargs=-1, required=True)
@options.top(10)
@options.text_or_json
@options.model
def command(names: tuple[str, ...], top: int, output_format: str, model: str | None) -> None:
    """List the names that are used most like NAMES."""
    show(name_vectors(model).similar(names, top), output_format)


def show(neighbours: list[Neighbour], output_format: str) -> None:
    if output_format == "json":
        emit(json.dumps([neighbour._asdict() for neighbour in neighbours]) + "\n")
    else:
        emit("".join(f"{similarity:.3f}  {name}\n" for name, similarity in neighbours))
