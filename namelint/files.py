"""Writes a file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from namelint.errors import NamelintError


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns the system's refusal into one line that names the file."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise NamelintError(f"cannot write {path}: {error.strerror}") from error


def write_atomically(path: Path, content: bytes) -> None:
    """Replaces whatever is there: the caller has made sure that namelint wrote it."""
    with writing(path):
        target = Path(os.path.realpath(path))
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{target.name}.{os.urandom(4).hex()}.tmp")
        try:
            draft.touch(target.stat().st_mode & 0o777 if target.exists() else 0o666)
            draft.write_bytes(content)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
