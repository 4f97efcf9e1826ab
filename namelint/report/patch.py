"""What `--dry-run` prints: a patch that `git apply` takes, whatever the files' encodings."""

import difflib
import io
import os
import re
from collections.abc import Mapping

from namelint.fix.drafts import Change

HEADING = b"Fixes by namelint. Apply them with `git apply`.\n\n"
_UNUSUAL = re.compile(rb'[\x00-\x1f"\\\x7f]')


def patch_of(changes: Mapping[str, Change]) -> bytes:
    """`changes` are by path, as findings spell it."""
    lines = []
    for path, change in sorted(changes.items()):
        old, new = (_quoted(os.fsencode(f"{side}/{path}")) for side in "ab")
        before, after = (io.BytesIO(content).readlines() for content in change[1:])
        lines.append(b"diff --git %s %s\n" % (old, new))
        for line in difflib.diff_bytes(difflib.unified_diff, before, after, old, new):
            is_ended = line.endswith(b"\n")
            lines.append(line if is_ended else line + b"\n\\ No newline at end of file\n")
    return b"".join([HEADING, *lines]) if lines else b""


def _quoted(name: bytes) -> bytes:
    escaped = _UNUSUAL.sub(lambda match: b"\\%03o" % match[0][0], name)
    return b'"%s"' % escaped if escaped != name or b" " in name else name
