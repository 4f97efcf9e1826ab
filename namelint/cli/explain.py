from pathlib import Path

import click

from namelint.cli import options
from namelint.cli.terminal import emit
from namelint.explain import explain
from namelint.report.explanation import render_text
from namelint.report.page import render_page


@click.command("explain")
@click.argument("target", metavar="FILE:LINE")
@click.option(
    "--html",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write it as a page with diagrams.",
)
@options.top(5)
@options.model
@options.device
def command(target: str, html: Path | None, top: int, model: str | None, device: str) -> None:
    """Show why a method was or was not reported."""
    explanation = explain(target, top, model, device)
    if html:
        emit(render_page(explanation), html)
    emit(render_text(explanation))
