"""The mismatches in real, planted and written tests, with their features."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple
from zlib import crc32

from namelint.features import Features
from namelint.java.methods import JavaFile
from namelint.project.index import Project
from namelint.project.view import View
from namelint.sources.kinds import is_fixture, is_generated, may_hold_tests
from namelint.testcases.cases import Case, Suite
from namelint.testcases.mismatch import Mismatch
from namelint.testcases.review import Review, complete
from research.corpus import PROJECT, read_table
from research.testcases.planting import planted

_MARKER = re.compile(rb" *// expect .*")

Screen = Callable[[Mismatch], bool]


class Row(NamedTuple):
    repo: str
    path: str
    line: int
    source: str  # real, written, renamed, or how it was planted
    is_fault: bool | None  # None without a label
    cheap: Features
    full: Features | None  # None if the screen stops it
    kind: str
    claim: str
    twin_line: int


def sample(tree: Path) -> list[str]:
    """A repository's test files, in a seeded order."""
    paths = (file.relative_to(tree).as_posix() for file in tree.rglob("*Test*.java"))
    return sorted(paths, key=lambda path: crc32(path.encode()))


def views(tree: Path, paths: Iterable[str]) -> Iterator[View]:
    project = Project.of_folder(tree)
    for path in sorted(paths):
        source = project.read(path)
        if source and may_hold_tests(source) and not is_fixture(path) and not is_generated(source):
            yield project.view(path, JavaFile(source))


def real_rows(repo: str, view: View, screen: Screen) -> Iterator[Row]:
    review = Review(view)
    for case in review.suite.cases:
        for found in review.mismatches(case):
            yield _row(repo, view, found, "real", None, screen)


def planted_rows(repo: str, view: View, screen: Screen) -> Iterator[Row]:
    if not (suite := Suite(view.file)).cases:
        return
    source, plants = planted(suite, Random(view.path))
    if not plants:
        return
    review = Review(changed := view.project.view(view.path, JavaFile(source)))
    for case in review.suite.cases:
        if plant := plants.get(case.method.name):
            for found in review.mismatches(case):
                if plant.body or _is_near_change(found, plant.case):
                    yield _row(repo, changed, found, plant.how, True, screen)


def _is_near_change(found: Mismatch, before: Case) -> bool:
    """A word that the body lacked before the name was changed shows nothing."""
    return found.kind != "word" or found.case.stems[found.at] not in before.stems


def written_rows(folder: Path) -> Iterator[Row]:
    """Of a project whose faults are marked `// expect`, and of its tests under other names."""
    project = Project.of_folder(folder)
    for file in sorted(folder.rglob("*.java")):
        marked, path = file.read_bytes(), file.relative_to(folder).as_posix()
        source, lines = _MARKER.sub(b"", marked), marked.split(b"\n")
        for case in Suite(JavaFile(source)).cases:
            method, (start, end) = case.method, case.method.name_node.byte_range
            names = {method.name: bool(_MARKER.search(lines[method.line - 1]))}
            for name, is_fault in (
                _other_names().get((folder.name, method.name), {}) | names
            ).items():
                view = project.view(path, JavaFile(source[:start] + name.encode() + source[end:]))
                review = Review(view)
                for found in review.mismatches(review.suite.cases[case.index]):
                    origin = "written" if name == method.name else "renamed"
                    row = _row(folder.name, view, found, origin, is_fault, lambda _: True)
                    yield row._replace(path=f"{path}:{name}")


@cache
def _other_names() -> dict[tuple[str, str], dict[str, bool]]:
    return {
        (row["project"], row["test"]): {
            name: column == "false_names"
            for column in ("false_names", "sound_names")
            for name in row[column].split()
            if name != "-"
        }
        for row in read_table(PROJECT / "research" / "labels" / "test-names.tsv")
    }


def _row(
    repo: str, view: View, found: Mismatch, source: str, is_fault: bool | None, screen: Screen
) -> Row:
    cheap, full = {name: float(value) for name, value in found.features.items() if value}, None
    if screen(found):
        complete(found)
        full = {name: float(value) for name, value in found.features.items() if value}
    place = repo, view.path, found.case.method.line
    twin_line = found.twin.line if found.twin else 0
    return Row(*place, source, is_fault, cheap, full, found.kind, found.claim, twin_line)
