import click

from namelint.cli.terminal import emit
from namelint.rules.registry import page_of, summary_of
from namelint.sources.settings import RULES


@click.command("rule")
@click.argument("name", type=click.Choice(RULES), required=False, metavar="[NAME]")
def command(name: str | None) -> None:
    """Describe a rule, or list them all."""
    emit(page_of(name) if name else "".join(f"{rule:18}{summary_of(rule)}\n" for rule in RULES))
