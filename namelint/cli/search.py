import json
from typing import Any

import click

from namelint.cli import options
from namelint.cli.terminal import emit, progress_line, warn_of
from namelint.naming import Options, search
from namelint.report.wording import printable


@click.command("search")
@click.argument("target", metavar="FILE:LINE")
@click.argument("paths", nargs=-1)
@options.top(10)
@options.text_or_json
@options.jobs
@options.model
@options.device
def command(target: str, paths: tuple[str, ...], top: int, output_format: str, **how: Any) -> int:
    """List the methods in PATHS most like a given one."""
    with progress_line() as progress:
        survey = search(target, paths or ".", top, Options(progress=progress, **how))
    if output_format == "json":
        emit(json.dumps([match._asdict() for match in survey.methods]) + "\n")
    else:
        lines = (f"{m.similarity:.3f}  {m.path}:{m.line}: {m.name}" for m in survey.methods)
        emit("".join(printable(line) + "\n" for line in lines))
    return max(warn_of(survey.problems), 2 * survey.failed)
