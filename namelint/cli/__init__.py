"""The command line. A command's module is imported only when it runs."""

import gc
import os
import sys
from importlib import import_module
from typing import NoReturn

import click

from namelint import __version__
from namelint.errors import NamelintError

_COMMANDS = (
    "check", "server", "suggest", "explain", "rule", "similar", "analogy", "embed", "search",
    "train", "evaluate",
)  # fmt: skip
_INTERRUPTED, _PIPE_CLOSED = 130, 141


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in (*_COMMANDS, "hook"):
            return None
        command: click.Command = import_module(f"namelint.cli.{cmd_name}").command
        return command


def _show_version(context: click.Context, _: click.Parameter, is_asked: bool) -> None:
    if is_asked:
        from namelint.model.folder import ModelFolder

        click.echo(f"namelint {__version__} (model {ModelFolder().identity})")
        context.exit()


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_show_version,
    help="Show the version and exit.",
)
def cli() -> None:
    """Report Java methods whose name contradicts their body."""


def main() -> NoReturn:
    # Parallel work is done by processes; numpy's own threads would only slow its import.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A short run is mostly imports, whose objects live to the end: scanning them is wasted time.
    gc.set_threshold(100_000)
    code = _run()
    gc.freeze()
    sys.exit(code)


def _run() -> int:
    try:
        with cli.make_context("namelint", sys.argv[1:]) as context:
            return int(cli.invoke(context) or 0)
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return 2
    except click.ClickException as error:
        return _fail(" ".join(error.format_message().split()))
    except KeyboardInterrupt:
        _fail("interrupted")
        return _INTERRUPTED
    except BrokenPipeError:
        return _PIPE_CLOSED
    except (NamelintError, OSError) as error:
        return _fail(str(error))
    except Exception as error:
        if os.environ.get("NAMELINT_DEBUG"):
            raise
        return _fail(f"internal error: {error!r}; set NAMELINT_DEBUG=1 for the traceback")


def _fail(message: str) -> int:
    from namelint.cli.terminal import note

    note(f"namelint: error: {message}")
    return 2
