"""The editor's open files, and places in them as the editor counts."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from lsprotocol import types
from propcache.api import cached_property

from namelint.java.methods import JavaFile
from namelint.rules.finding import Place, Position
from namelint.sources.text import normalise

CODECS = {"utf-8": "utf-8", "utf-16": "utf-16-le", "utf-32": "utf-32-le"}
# Not `str.splitlines`, which also breaks at a form feed and other characters that Java may hold.
_LINE_END = re.compile(r"\r\n?|\n")
_BYTE_ORDER_MARK = "\ufeff"


def width(text: str, codec: str) -> int:
    return len(text.encode(codec, "replace")) // len("x".encode(codec))


@dataclass(frozen=True, eq=False)
class Document:
    """One version of a file. It never changes, so the worker thread can read it."""

    uri: str
    path: Path  # as the editor spells it
    version: int | None  # None if it is not open
    text: str
    codec: str  # whose code units the editor counts

    @cached_property
    def location(self) -> Path:
        return Path(os.path.realpath(self.path))

    @cached_property
    def source(self) -> bytes:
        return self._unmarked.encode("utf-8", "replace")

    @cached_property
    def lines(self) -> list[str]:
        return _LINE_END.split(self._unmarked)

    @property
    def line_end(self) -> str:
        return found[0] if (found := _LINE_END.search(self.text)) else "\n"

    @property
    def _unmarked(self) -> str:
        """An editor that sends a byte-order mark counts it, so spaces take its place."""
        if not self.text.startswith(_BYTE_ORDER_MARK):
            return self.text
        return " " * width(_BYTE_ORDER_MARK, self.codec) + self.text[1:]

    def parse(self) -> JavaFile:
        return JavaFile(normalise(self.source))

    def position(self, at: Position) -> types.Position:
        before = self.lines[at.line - 1][: at.column]
        return types.Position(at.line - 1, width(before, self.codec))

    def range_of(self, place: Place) -> types.Range:
        """The place may be in any file."""
        start, end = (types.Position(place.line - 1, c - 1) for c in place.columns(self.codec))
        return types.Range(start, end)

    def range_of_line(self, line: int) -> types.Range:
        line = min(max(line, 1), len(self.lines))
        text = self.lines[line - 1]
        start, end = len(text) - len(text.lstrip()), len(text)
        return types.Range(self.position(Position(line, start)), self.position(Position(line, end)))


class Snapshot(NamedTuple):
    """The editor at one moment, seen from one of its files."""

    document: Document
    opened: Mapping[Path, Document]  # by location
    folder: Path  # stands for the command line's working folder

    @property
    def unsaved(self) -> dict[str, bytes]:
        return {str(location): document.source for location, document in self.opened.items()}

    def uri_of(self, location: Path) -> str:
        """Through the links by which the editor came, or it would open a file a second time."""
        if location in self.opened:
            return self.opened[location].uri
        way = os.path.relpath(location, self.document.location)
        spelt = Path(os.path.normpath(self.document.path / way))
        return (spelt if Path(os.path.realpath(spelt)) == location else location).as_uri()
