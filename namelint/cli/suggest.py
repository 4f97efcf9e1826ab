import json
from pathlib import Path
from typing import Any

import click

from namelint.cli import options
from namelint.cli.terminal import emit, progress_line, warn_of
from namelint.naming import Naming, Options, suggest_as
from namelint.report.wording import percentage, printable


@click.command("suggest")
@click.argument("targets", nargs=-1, metavar="[PATH[:LINE]]...")
@options.top(5)
@options.text_or_json
@options.output_file
@options.jobs
@options.model
@options.device
def command(
    targets: tuple[str, ...], top: int, output_format: str, output_file: Path | None, **how: Any
) -> int:
    """List the names that the model would give each method."""
    show = _json if output_format == "json" else _text
    with progress_line() as progress:
        survey = suggest_as(show, targets or ".", top, Options(progress=progress, **how))
    if output_format == "json":
        emit(f"[{', '.join(survey.methods)}]\n", output_file)
    else:
        emit("".join(survey.methods), output_file)
    return max(warn_of(survey.problems), 2 * survey.failed)


def _json(method: Naming) -> str:
    return json.dumps(method._asdict() | {"suggestions": [s._asdict() for s in method.suggestions]})


def _text(method: Naming) -> str:
    title = f"{method.path}:{method.line}: {method.name} ({percentage(method.probability)})"
    # A suggestion is a legal name, so it needs no escaping.
    lines = [f"  {percentage(chance):>11}  {name}\n" for name, chance in method.suggestions]
    return printable(title) + "\n" + "".join(lines)
