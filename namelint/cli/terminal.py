"""Results go to stdout or a file, and all else to stderr."""

import os
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

import click

from namelint.errors import NamelintError
from namelint.pipeline.runner import Progress
from namelint.report.destination import write_output
from namelint.report.result import describe
from namelint.report.wording import printable
from namelint.sources.walk import Problem

_QUIET_SECONDS = 0.5


def note(line: str) -> None:
    """A full or closed stderr must not change the exit code."""
    try:
        click.echo(printable(line), err=True)
    except OSError:
        _abandon(sys.stderr)


def _abandon(stream: TextIO) -> None:
    """Or Python would try the rest of the buffer again as it ends, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def emit(text: str, file: Path | None = None) -> None:
    """Always UTF-8, since Windows gives a pipe a code page that lacks most letters."""
    if file is not None or sys.stdout is None or not _wants_colour():
        text = click.unstyle(text)
    _send(text.encode("utf-8", "backslashreplace"), file)


def emit_exactly(content: bytes, file: Path | None = None) -> None:
    """A patch or a source file. Only a terminal, which it could steer, gets it escaped."""
    if file is None and sys.stdout and sys.stdout.isatty():
        lines = (printable(line.decode(errors="replace")) for line in content.splitlines())
        content = "".join(f"{line}\n" for line in lines).encode()
    _send(content, file)


def _send(content: bytes, file: Path | None) -> None:
    if file is not None:
        write_output(file, content)
        return
    if sys.stdout is None:
        raise NamelintError("cannot write to stdout: it is closed")
    try:
        rest = memoryview(content)
        while rest:  # unbuffered, stdout takes what fits on the disk, and fails only the next write
            rest = rest[sys.stdout.buffer.write(rest) :]
        sys.stdout.buffer.flush()
    except OSError as error:
        _abandon(sys.stdout)
        if isinstance(error, BrokenPipeError):
            raise
        raise NamelintError(f"cannot write to stdout: {error.strerror}") from error


def _wants_colour() -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    return bool(os.environ.get("FORCE_COLOR")) or sys.stdout.isatty()


def warn_of(problems: Iterable[Problem]) -> int:
    """Returns the exit code that the problems call for."""
    code = 0
    for problem in problems:
        note(f"namelint: {'error' if problem.is_fatal else 'warning'}: {describe(problem)}")
        code = max(code, 2 * problem.is_fatal)
    return code


@contextmanager
def progress_line() -> Iterator[Progress]:
    """Counts files, on a terminal, once a run has lasted long enough to need it."""
    due, shown, is_terminal = (
        time.monotonic() + _QUIET_SECONDS,
        "",
        sys.stderr and sys.stderr.isatty(),
    )

    def show(done: int, total: int) -> None:
        nonlocal due, shown
        if is_terminal and time.monotonic() >= due:
            due, shown = time.monotonic() + 0.1, f"{done:,} of {total:,} files"
            click.echo(f"\r{shown}", nl=False, err=True)

    try:
        yield show
    finally:
        if shown:
            click.echo(f"\r{' ' * len(shown)}\r", nl=False, err=True)
