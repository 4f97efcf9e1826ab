from pathlib import Path
from typing import Any

import click

from namelint.cli import options
from namelint.cli.terminal import emit, progress_line, warn_of
from namelint.naming import Options, Survey, embed, embed_as
from namelint.report.destination import write_output
from namelint.report.embeddings import as_json_line, as_npz


@click.command("embed")
@click.argument("targets", nargs=-1, metavar="[PATH[:LINE]]...")
@options.output_file
@options.jobs
@options.model
@options.device
def command(targets: tuple[str, ...], output_file: Path | None, **how: Any) -> int:
    """Write each method as a vector of numbers.

    Methods that do alike get like vectors. They are written as JSON Lines, or as numpy arrays if
    the output file ends in .npz.
    """
    survey: Survey[Any]
    if output_file and output_file.suffix.lower() == ".npz":
        with progress_line() as progress:
            survey = embed(targets or ".", Options(progress=progress, **how))
        write_output(output_file, as_npz(survey.methods))
    else:
        with progress_line() as progress:
            survey = embed_as(as_json_line, targets or ".", Options(progress=progress, **how))
        emit("".join(survey.methods), output_file)
    return max(warn_of(survey.problems), 2 * survey.failed)
