import signal

import click


@click.command("server", short_help="Show findings in an editor, as a language server.")
# Some clients add this unasked.
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)
def command() -> int:
    """Serve an editor, by the Language Server Protocol on stdin and stdout."""
    from namelint.server.protocol import serve  # here, since `namelint --help` loads every command

    # There is nothing to save, and the thread that reads stdin would hold up a gentler end.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return serve()
