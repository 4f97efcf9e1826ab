import click

from namelint.cli import options
from namelint.cli.similar import show
from namelint.naming import name_vectors


@click.command("analogy")
@click.argument("a")
@click.argument("b")
@click.argument("c")
@options.top(10)
@options.text_or_json
@options.model
def command(a: str, b: str, c: str, top: int, output_format: str, model: str | None) -> None:
    """Complete the analogy: A is to B as C is to what?"""
    show(name_vectors(model).analogy(a, b, c, top), output_format)
