"""The diff modes: which files to check, and which findings belong to the change."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from propcache.api import cached_property

from namelint.errors import NamelintError, UnreadableSourceError
from namelint.java.changes import unmatched
from namelint.java.methods import JavaFile, Method
from namelint.report.result import Notice
from namelint.rules.finding import Finding
from namelint.rules.places import place_at
from namelint.rules.suppressions import Cover, Suppressions
from namelint.sources.checkout import holds
from namelint.sources.git import Change, Comparison
from namelint.sources.ignores import matches_setting
from namelint.sources.settings import SettingsFinder
from namelint.sources.text import normalise, read_source
from namelint.sources.walk import (
    CHANGED_SUBMODULE,
    SOURCE_SUFFIXES,
    Selection,
    SourceFile,
    existing,
    reason_to_skip,
    relative,
    repository_root,
    select_files,
)

_NAMES = "diff", "--name-only", "-z", "--no-renames", "--no-relative", "--ignore-submodules=all"
_FILES = "ls-files", "-z", "--full-name", "--exclude-standard", "--others"


class Diff:
    def __init__(self, comparison: Comparison) -> None:
        self.comparison = comparison
        self.root = comparison.repository.root
        self.changes = {change.path: change for change in comparison.changes}

    @cached_property
    def other_paths(self) -> list[str]:
        """The changed files that are not Java, deleted ones included."""
        comparison, others = self.comparison, ("--", ":/", ":(top,exclude)*.java")
        changed = set.intersection(
            *(
                self._listed(*_NAMES, *filter(None, (parent, comparison.tip)), *others)
                for parent in (comparison.base, *comparison.other_parents)
            )
        )
        return sorted(changed if comparison.tip else changed | self._listed(*_FILES, *others))

    def _listed(self, *arguments: str) -> set[str]:
        return set(self.comparison.repository.ask(*arguments).split("\0")[:-1])

    def select(self, paths: Sequence[str | Path], finder: SettingsFinder) -> Selection:
        root, changed = self.root, {*self.changes, *self.other_paths}
        # A file of the index or of a commit need not be in the working tree.
        unchanged = existing(p for p in paths if relative(os.path.realpath(p), root) not in changed)
        wanted = {Path(os.path.realpath(path)) for path in paths}
        for path in wanted:
            if not path.is_relative_to(root) and not root.is_relative_to(path):
                raise NamelintError(f"{path} is outside the repository at {root}")
        unseen = self._unseen(unchanged)
        selection = select_files(unseen, finder)
        selection.read = lambda file: self.versions(file.path)[0]
        selection.skipped |= dict.fromkeys(self._closed(wanted, unseen, finder), CHANGED_SUBMODULE)
        sources = [change.path for change in self.changes.values() if not change.is_deleted]
        sources += [
            p for p in self.other_paths if p.endswith(SOURCE_SUFFIXES) and (root / p).exists()
        ]
        for source in sources:
            location = root / source
            if not wanted.isdisjoint([location, *location.parents]):
                settings = finder.for_folder(location.parent)
                selection.offer(SourceFile(str(location), source, settings, True), source)
        return selection

    def _closed(
        self, wanted: set[Path], opened: list[Path], finder: SettingsFinder
    ) -> Iterator[str]:
        """The changed repositories inside this one that the run covers and does not enter."""
        untracked = [path for path in self.other_paths if path.endswith("/")]
        for folder in (*(f"{path}/" for path in self.comparison.submodules), *untracked):
            location = self.root / folder
            around = {location, *location.parents}
            is_opened = holds(location, ".git") and not around.isdisjoint(opened)
            patterns = finder.for_folder(location.parent).exclude
            is_excluded = matches_setting(patterns, str(location / "*.java"))
            if around & wanted and not (is_opened or is_excluded):
                yield folder

    def _unseen(self, named: list[Path]) -> list[Path]:
        """Those that git's comparison passes over: ignored, or in a submodule."""
        named = [p for p in named if self.root in p.parents and (p.suffix == ".java" or p.is_dir())]
        if not named:
            return []
        known = self._listed(*_FILES, "--cached", "--", ":/*.java")
        folders = {path.rpartition("/")[0] for path in known}
        known |= folders | {up.as_posix() for folder in folders for up in Path(folder).parents}
        return [path for path in named if relative(path, self.root) not in known]

    def versions(self, path: str) -> tuple[bytes, tuple[bytes, ...]]:
        """A selected file as it is now, and in each parent."""
        if change := self.changes.get(path):
            return self.comparison.new_source(change), self.comparison.old_sources(change)
        return read_source(self.root / path), (self._in_submodule(self.root / path),)

    def _in_submodule(self, file: Path) -> bytes:
        """The file at the commit that the base records. Empty if there is none: all is new."""
        module, git = repository_root(file.parent) or self.root, self.comparison.repository
        base = self.comparison.base or "HEAD"
        missing, commit, _ = git.run("rev-parse", f"{base}:{relative(module, self.root)}")
        if module == self.root or missing:
            return b""
        name = f"{commit.decode()}:{relative(file, module)}"
        return normalise(git.run(f"--git-dir={module / '.git'}", "cat-file", "blob", name)[1])

    def base_version(self, path: str) -> bytes | None:
        name = f"{self.comparison.base or 'HEAD'}:{path}"
        missing, content, _ = self.comparison.repository.run("cat-file", "blob", name)
        return None if missing else content

    def moved_out_of_sight(self, selection: Selection, finder: SettingsFinder) -> Iterator[Notice]:
        for path, reason in selection.skipped.items():
            if (change := self.changes.get(path)) and change.old_path != path:
                old = self.root / change.old_path
                file = SourceFile(str(old), change.old_path, finder.for_folder(old.parent), True)
                source = self.comparison.old_sources(change)[0]
                if not reason_to_skip(file, file.path, {file: source}.__getitem__):
                    yield Notice(path, 0, f"moved from {file.path}, and now skipped ({reason})")

    def attribute(self, findings: list[Finding]) -> list[Finding]:
        """Drop the findings that only moved between files; anchor the rest on a changed line."""
        gone = list(self._gone({finding.name for finding in findings}))
        edited = {(path, method.signature) for path, method, _ in gone}
        rules = {finding.rule for finding in findings}
        # A finding that was suppressed where its method came from has not merely moved.
        removed = Counter(
            (method.fingerprint, rule)
            for _, method, cover in gone
            for rule in rules.difference(r for r, _ in cover)
        )
        kept = []
        lines: dict[str, tuple[list[range], list[bytes]]] = {}
        for finding in findings:
            if (finding.path, finding.signature) not in edited:
                removed[finding.fingerprint, finding.rule] -= 1
                if removed[finding.fingerprint, finding.rule] >= 0:
                    continue
            change = self.changes.get(finding.path)
            if change and change.old_blob and change.path not in lines:
                source = self.comparison.new_source(change).split(b"\n")
                lines[change.path] = self.comparison.added_lines(change), source
            is_edit = finding.path in lines
            kept.append(_anchored(finding, *lines[finding.path]) if is_edit else finding)
        return kept

    def _gone(self, names: set[str]) -> Iterator[tuple[str, Method, Cover]]:
        """The methods that were removed or edited, in the files that had one of these names."""
        for change in self.changes.values() if names else ():
            old = self.comparison.old_sources(change)[0]
            if any(name.encode() in old for name in names):
                file = JavaFile(old)
                new = JavaFile(self._new(change)).declared_methods
                _, gone = unmatched(new, file.declared_methods)
                cover = Suppressions(file).cover
                yield from ((change.path, method, cover(method.node)) for method in gone)

    def _new(self, change: Change) -> bytes:
        try:
            return b"" if change.is_deleted else self.comparison.new_source(change)
        except UnreadableSourceError:
            return b""


def _anchored(finding: Finding, added: list[range], source: list[bytes]) -> Finding:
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
    indent = len(text) - len(text.lstrip())
    place = place_at(text, line, indent, (indent, len(text.rstrip())))
    return replace(finding, changed_place=place)
