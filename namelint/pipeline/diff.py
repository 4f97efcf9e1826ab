"""The diff modes: which files to check, and which findings belong to the change."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from namelint.errors import NamelintError, UnreadableSourceError
from namelint.java.changes import unmatched
from namelint.java.methods import JavaFile, Method
from namelint.rules.finding import Finding, Place
from namelint.sources.git import Change, Comparison
from namelint.sources.settings import SettingsFinder
from namelint.sources.walk import Selection, SourceFile, existing, relative


class Diff:
    def __init__(self, comparison: Comparison) -> None:
        self.comparison = comparison
        self.changes = {change.path: change for change in comparison.changes}

    def select(self, paths: Sequence[str | Path], finder: SettingsFinder) -> Selection:
        root = self.comparison.repository.root
        # A file of the index or of a commit need not be in the working tree.
        existing(p for p in paths if relative(os.path.realpath(p), root) not in self.changes)
        wanted = {Path(os.path.realpath(path)) for path in paths}
        for path in wanted:
            if not path.is_relative_to(root) and not root.is_relative_to(path):
                raise NamelintError(f"{path} is outside the repository at {root}")
        selection = Selection()
        for change in self.changes.values():
            location = root / change.path
            if not change.is_deleted and not wanted.isdisjoint([location, *location.parents]):
                settings = finder.for_folder(location.parent)
                selection.offer(SourceFile(str(location), change.path, settings, True), change.path)
        return selection

    def attribute(self, findings: list[Finding]) -> list[Finding]:
        """Drop the findings that only moved between files; anchor the rest on a changed line."""
        gone = list(self._gone({finding.name for finding in findings}))
        edited = {(path, method.signature) for path, method in gone}
        removed = Counter(method.fingerprint for _, method in gone)
        arrived: Counter[tuple[str, str]] = Counter()
        kept = []
        lines: dict[str, tuple[list[range], list[str]]] = {}
        for finding in findings:
            if (finding.path, finding.signature) not in edited:
                arrived[finding.fingerprint, finding.rule] += 1
                if arrived[finding.fingerprint, finding.rule] <= removed[finding.fingerprint]:
                    continue
            change = self.changes[finding.path]
            if change.old_blob and change.path not in lines:
                source = self.comparison.new_source(change).decode().split("\n")
                lines[change.path] = self.comparison.added_lines(change), source
            kept.append(_anchored(finding, *lines[change.path]) if change.old_blob else finding)
        return kept

    def _gone(self, names: set[str]) -> Iterator[tuple[str, Method]]:
        """The methods that were removed or edited, in the files that had one of these names."""
        for change in self.changes.values() if names else ():
            old = self.comparison.old_sources(change)[0]
            if any(name.encode() in old for name in names):
                _, gone = unmatched(JavaFile(self._new(change)).methods, JavaFile(old).methods)
                yield from ((change.path, method) for method in gone)

    def _new(self, change: Change) -> bytes:
        try:
            return b"" if change.is_deleted else self.comparison.new_source(change)
        except UnreadableSourceError:
            return b""


def _anchored(finding: Finding, added: list[range], source: list[str]) -> Finding:
    """Reviews show a finding only on a line that the change touches."""
    first, last = finding.lines
    inside = [
        line
        for hunk in added
        for line in range(max(hunk.start, first), min(hunk.stop, last + 1, len(source) + 1))
        if source[line - 1].strip()
    ]
    if not inside or finding.place.line in inside:
        return finding
    line = min(inside, key=lambda line: abs(line - finding.place.line))
    text = source[line - 1]
    place = Place(line, len(text) - len(text.lstrip()), len(text.rstrip()), text)
    return replace(finding, changed_place=place)
