"""From a stretch of source to a `Place`, at a cost that does not grow with its line."""

from functools import lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING

from namelint.rules.finding import Place

if TYPE_CHECKING:
    from tree_sitter import Node

_MARGIN = 500  # bytes of the line that are kept on either side
_MAX_MARKED = 1000
_BLOCK = 4096
_CONTINUATIONS = bytes(range(0x80, 0xC0))
_BELOW_SURROGATE_PAIRS = bytes(range(0xF0))


def place_of(source: bytes, node: "Node", label: str = "", path: str = "") -> Place:
    """The node, up to the end of its first line."""
    row, column = node.start_point
    return place_at(source, row + 1, column, node.byte_range, label, path)


def place_at(
    source: bytes, line: int, column: int, span: tuple[int, int], label: str = "", path: str = ""
) -> Place:
    """`span` counts bytes of `source`, and `column` those of the line that come before it."""
    start, line_start = span[0], span[0] - column
    end = _boundary(source, min(span[1], start + _MAX_MARKED))
    first = _boundary(source, max(line_start, start - _MARGIN))
    kept = source[first : _boundary(source, end + _MARGIN)].partition(b"\n")[0]
    begins, ends = (len(kept[: at - first].decode()) for at in (start, end))
    omitted = (0, 0, 0)
    if first > line_start:
        upto_line, upto_text = _lengths_upto(source, line_start), _lengths_upto(source, first)
        omitted = first - line_start, upto_text[0] - upto_line[0], upto_text[1] - upto_line[1]
    return Place(line, begins, ends, kept.decode(), label, path, omitted)


def _boundary(source: bytes, at: int) -> int:
    """The start of the character that holds this byte."""
    while at < len(source) and source[at] in _CONTINUATIONS:
        at -= 1
    return at


def _lengths_upto(source: bytes, at: int) -> tuple[int, int]:
    return _extended(_lengths_by_block(source)[at // _BLOCK], source[at - at % _BLOCK : at])


@lru_cache(maxsize=4)
def _lengths_by_block(source: bytes) -> list[tuple[int, int]]:
    blocks = (source[at : at + _BLOCK] for at in range(0, len(source), _BLOCK))
    return list(accumulate(blocks, _extended, initial=(0, 0)))


def _extended(lengths: tuple[int, int], utf8: bytes) -> tuple[int, int]:
    """`lengths` are in UTF-16 units and in characters."""
    characters = len(utf8.translate(None, _CONTINUATIONS))
    pairs = len(utf8.translate(None, _BELOW_SURROGATE_PAIRS))
    return lengths[0] + characters + pairs, lengths[1] + characters


def place_in_line(text: str, line: int, start: int, end: int, label: str, path: str) -> Place:
    """`start` and `end` count characters of the line's text."""
    first, last = (len(text[:at].encode()) for at in (start, end))
    return place_at(text.encode(), line, first, (first, last), label, path)
