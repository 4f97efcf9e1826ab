"""From a file's bytes to the UTF-8, LF-only source that the rest of namelint reads."""

import io
import os
import stat
from pathlib import Path

from namelint.errors import UnreadableSourceError

MAX_FILE_BYTES = 10 * 1024 * 1024


def read_source(path: str | Path) -> bytes:
    try:
        status = os.stat(path)  # noqa: PTH116 (a Path a file is slow in bulk)
        refuse_oversized(status.st_size)
        if not stat.S_ISREG(status.st_mode):  # reading a pipe would hang
            raise UnreadableSourceError("not a regular file")
        with io.FileIO(path) as file:
            return normalise(file.readall())
    except OSError as error:
        raise UnreadableSourceError(error.strerror or str(error)) from error


def refuse_oversized(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise UnreadableSourceError(f"larger than the limit of {MAX_FILE_BYTES >> 20} MiB")


def normalise(content: bytes) -> bytes:
    refuse_oversized(len(content))
    if b"\0" in content[:1024]:
        raise UnreadableSourceError("holds NUL bytes, so it is UTF-16 or binary; save it as UTF-8")
    if content.isascii() and b"\r" not in content and not content.endswith(b"\x1a"):
        return content
    text = io.TextIOWrapper(io.BytesIO(content), "utf-8-sig", "replace").read()
    return text.removesuffix("\x1a").encode()  # Java allows a DOS end-of-file mark
