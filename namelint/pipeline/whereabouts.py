"""Where the methods that a baseline accepts are now."""

import os
import re
from collections import Counter
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path

from propcache.api import cached_property

from namelint.errors import UnreadableSourceError
from namelint.report.baseline import Entry
from namelint.sources.checkout import repository_root
from namelint.sources.settings import SettingsFinder
from namelint.sources.text import read_source
from namelint.sources.walk import relative, select_files

# How often a file has each signature and fingerprint.
_Methods = Counter[tuple[str, str]]
_CALL_OR_DECLARATION = re.compile(r"(?<![\w$])([\w$]+)\s*\(")


class Whereabouts:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._methods = cache(self._read_methods)

    def copies_in_place(self, entry: Entry) -> int | None:
        """How often the entry's file has its method, unchanged. None if that cannot be seen."""
        methods = self._methods(entry.path)
        return None if methods is None else methods[entry.method, entry.fingerprint]

    def has_file(self, entry: Entry) -> bool:
        return os.path.lexists(self._root / entry.path)

    def search(self, entries: Collection[Entry]) -> Iterator[tuple[str, str, str]]:
        """The path, signature and fingerprint of the methods in each file with such a name."""
        names = {name for entry in entries for name in _CALL_OR_DECLARATION.findall(entry.method)}
        files = select_files([self._root] if names else [], SettingsFinder({}), skips=False)
        for file in files.in_order():
            try:
                source = read_source(file.location).decode()
            except UnreadableSourceError:
                continue
            if not names.isdisjoint(_CALL_OR_DECLARATION.findall(source)):
                path = relative(file.location, self._root)
                yield from ((path, *method) for method in self._methods(path) or ())

    @cached_property
    def withheld(self) -> set[str]:
        """The tracked files and submodules that this checkout leaves out."""
        if repository_root(self._root) != self._root:
            return set()
        from namelint.sources.git import withheld_paths

        return set(withheld_paths(self._root))

    def _read_methods(self, path: str) -> _Methods | None:
        from namelint.java.methods import JavaFile

        if not os.path.lexists(self._root / path):
            ways = (way.as_posix() for way in (Path(path), *Path(path).parents))
            return Counter() if self.withheld.isdisjoint(ways) else None
        try:
            file = JavaFile(read_source(self._root / path))
        except UnreadableSourceError:
            return None
        methods = Counter((each.signature, each.fingerprint) for each in file.declared_methods)
        return None if file.error_line else methods
