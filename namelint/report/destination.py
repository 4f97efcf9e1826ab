"""Puts a command's output where the user asked, and never over what namelint did not write."""

import os
import re
from contextlib import suppress
from pathlib import Path

from namelint.errors import NamelintError
from namelint.files import write_atomically, writing
from namelint.sources.checkout import refuse_link_out

# How each output begins. A new format adds its row.
_OPENINGS = {
    "nothing": rb"\s*\Z",
    "full, concise": rb"(?:.*:\d+:\d+: )?(?:error|warning|note)\[[a-z]+(?:-[a-z]+)+\]",
    "json": rb'\{\s+"version": \d+,\s+"findings": \[',
    "sarif": rb'\{\s+"runs": \[\s+\{\s+"tool": \{\s+"driver": \{\s+"name": "namelint"',
    "github": rb"::\w+ .*title=namelint",
    "gitlab": rb'\[\]\n\Z|\[\s+\{\s+"description": .*\s+"check_name": "[a-z-]+",\s+"fingerprint"',
    "checkstyle": rb'<\?xml.*\n<checkstyle version="8.0"(?: />|>\n.*\n.*source="namelint\.)',
    "rdjson": rb'\{\s+"source": \{\s+"name": "namelint"',
    "patch": rb"Fixes by namelint\.",
    "html": rb"<!doctype html>(?s:.*?)<title>namelint",
    "vectors as lines": rb'\{"path": .*, "line": \d+, "name": .*, "vector": \[',
    "vectors as arrays": rb"PK\x03\x04(?s:.{26})paths\.npy",
}
_OPENING_BYTES = 16_384


def write_output(path: Path, content: bytes) -> None:
    with writing(path):
        refuse_link_out(path)
        if (descriptor := _descriptor_of(path)) is not None:
            # Opened anew, as /dev/stdout would be, a log would be written from its start.
            with os.fdopen(descriptor, "wb", closefd=False) as stream:
                stream.write(content)
        elif path.exists() and not path.is_file():  # a device or pipe cannot be replaced
            path.write_bytes(content)
        elif path.exists() and not _is_own(path):
            raise NamelintError(
                f"{path} exists and is not namelint's output; name another file, or delete it"
            )
        else:
            write_atomically(path, content)


def _descriptor_of(path: Path) -> int | None:
    """The number under which the shell has already opened this file for namelint."""
    numbered = [int(path.name)] if path.parent.name == "fd" and path.name.isdecimal() else []
    for descriptor in (*numbered, 1, 2):
        with suppress(OSError):
            # Windows gives every pipe and device the same, empty identity.
            if (status := path.stat()).st_ino and os.path.samestat(status, os.fstat(descriptor)):
                return descriptor
    return None


def _is_own(path: Path) -> bool:
    with path.open("rb") as file:
        opening = file.read(_OPENING_BYTES).replace(b"\r\n", b"\n")
    # Sent to stdout, the same output may have been coloured.
    plain = re.sub(rb"\x1b\[[\d;]*m", b"", opening)
    return any(re.match(pattern, plain) for pattern in _OPENINGS.values())
