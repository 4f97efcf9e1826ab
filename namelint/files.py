"""Writes a file whole or not at all."""

import os
from pathlib import Path

from namelint.errors import NamelintError


def write_atomically(path: Path, content: bytes) -> None:
    try:
        if path.exists() and not path.is_file():  # a device or pipe cannot be replaced
            path.write_bytes(content)
            return
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{target.name}.{os.urandom(4).hex()}.tmp")
        try:
            draft.write_bytes(content)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise NamelintError(f"cannot write {path}: {error.strerror}") from error
