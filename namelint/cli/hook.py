import os
from typing import Any

import click

from namelint.cli import check
from namelint.sources.hook import comparison_for_hook

# The hook chooses what to compare itself.
_CHOSEN = ("diff", "staged", "stdin_filename")
_OPTIONS = [option for option in check.command.params if option.name not in _CHOSEN]


@click.command("hook", params=_OPTIONS)
@click.pass_context
def command(context: click.Context, /, **arguments: Any) -> Any:
    """`check`, as pre-commit runs it: on what is being committed, pushed or asked for."""
    diff = comparison_for_hook(arguments["paths"], os.environ)
    fixed = {"diff": diff, "quiet": True, "is_batch": True}
    return context.invoke(check.command, **arguments | fixed)
