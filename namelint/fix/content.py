"""Makes edits in a file's own bytes, so that all else stays: encoding, marks and line ends."""

import codecs
from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate

from namelint.rules.finding import Edit, Position


def edited(content: bytes, edits: Iterable[Edit]) -> bytes:
    mark = codecs.BOM_UTF8 * content.startswith(codecs.BOM_UTF8)
    lines = content[len(mark) :].splitlines(keepends=True)  # at CR, LF and CRLF, as Java does
    starts = list(accumulate(map(len, lines), initial=len(mark)))

    def offset(position: Position) -> int:
        return starts[position.line - 1] + _bytes_before(lines[position.line - 1], position.column)

    pieces, done = [], 0
    for edit in sorted(edits):
        pieces += [content[done : offset(edit.start)], edit.text.encode()]
        done = offset(edit.end)
    return b"".join([*pieces, content[done:]])


def _bytes_before(line: bytes, column: int) -> int:
    """Bytes that are not UTF-8 count as they did when the file was read."""
    if line.isascii():
        return column
    ends = range(len(line) + 1)
    return bisect_right(ends, column, key=lambda end: len(line[:end].decode(errors="replace"))) - 1
