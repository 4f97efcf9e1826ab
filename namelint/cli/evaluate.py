import json
from pathlib import Path
from typing import Any

import click

from namelint.cli import options
from namelint.cli.terminal import emit, progress_line


@click.command("evaluate")
@click.argument("sources", nargs=-1, type=click.Path(path_type=Path))
@options.corpus
@options.clones
@click.option(
    "--split",
    type=click.Choice(["validation", "test"]),
    default="validation",
    show_default=True,
    help="Of --corpus and --real.",
)
@click.option(
    "--real",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="JSON Lines of faults that were later fixed, to count those it catches.",
)
@options.text_or_json
@options.jobs
@options.model
@options.device
def command(
    sources: tuple[Path, ...],
    corpus: Path | None,
    clones: str,
    split: str,
    real: Path | None,
    output_format: str,
    **how: Any,
) -> None:
    """Measure how well a model names methods.

    f1 says how far its names share words with the real ones, from 0 to 100.

    SOURCES (default: the working folder) are folders and git repositories.
    """
    from namelint.naming import Options
    from namelint.training.evaluation import on_fixed_faults, on_untouched_code
    from namelint.training.repositories import gather

    chosen = gather(sources or ([] if corpus or real else [Path()]), corpus, clones, split)
    with progress_line() as progress:
        shared = Options(progress=progress, **how)
        figures = on_untouched_code(chosen, shared) if chosen or not real else {}
        figures |= on_fixed_faults(real, clones, split, shared) if real else {}
    if output_format == "json":
        emit(json.dumps(figures) + "\n")
    else:
        emit("".join(f"{key.replace('_', ' '):24}{value}\n" for key, value in figures.items()))
