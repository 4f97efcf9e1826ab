"""Finds the Java files under the paths that a user gave."""

import os
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from namelint.errors import NamelintError, UnreadableSourceError
from namelint.sources.checkout import repository_root as repository_root
from namelint.sources.ignores import Ignores, matches_setting
from namelint.sources.kinds import (
    has_signs_of_a_test,
    is_build_output,
    is_fixture,
    is_in_tests,
    is_test,
)
from namelint.sources.settings import TEST_RULE, Settings, SettingsFinder
from namelint.sources.text import read_source

CHANGED_SUBMODULE = "changed submodule"
IGNORED = "ignored by git"
IGNORED_FOLDER = "ignored folder"
LINKED_FOLDER = "linked folder"
TESTS = "tests"
_OTHER_LANGUAGES = {"kt": "Kotlin", "scala": "Scala", "groovy": "Groovy"}
SOURCE_SUFFIXES = tuple(f".{suffix}" for suffix in ("java", *_OTHER_LANGUAGES))

# Names in a folder, each with what the walk itself has against it.
_Entries = list[tuple[str, str | None]]


class SourceFile(NamedTuple):
    location: str  # absolute
    path: str  # as reported: from the repository's root, or from the working folder
    settings: Settings
    is_named: bool  # so a failure to check it fails the run
    is_forced: bool = False  # by `force-include`
    is_tests_only: bool = False  # every rule but the one for tests skips it


Reader = Callable[[SourceFile], bytes]


class Problem(NamedTuple):
    """A file, or a part of one, that could not be checked."""

    path: str
    cause: str
    is_total: bool = True
    is_fatal: bool = False
    line: int = 0  # of a syntax error


def syntax_problem(file: SourceFile, line: int, is_total: bool) -> Problem:
    is_fatal = file.settings.strict or (is_total and file.is_named)
    return Problem(file.path, f"syntax error at line {line}", is_total, is_fatal, line)


@dataclass
class Selection:
    read: Reader  # for the few files whose path does not settle what they are
    files: dict[str, SourceFile] = field(default_factory=dict)  # by location
    skipped: dict[str, str] = field(default_factory=dict)  # the reason, by reported path
    problems: list[Problem] = field(default_factory=list)
    tests: dict[str, SourceFile] = field(default_factory=dict)  # of the skipped, by location

    def offer(
        self, file: SourceFile, project_path: str, reason: str | None = None, *, skips: bool = True
    ) -> None:
        if not file.path.endswith(".java"):
            self.skipped[file.path] = reason or _OTHER_LANGUAGES[file.path.rpartition(".")[2]]
            return
        if matches_setting(file.settings.force_include, file.location):
            file, reason = file._replace(is_forced=True), None
        else:
            reason = reason or reason_to_skip(file, project_path, self.read, skips)
        if not reason and (file.is_named or file.location not in self.files):
            self.files[file.location] = file
            self.skipped.pop(file.path, None)
        elif reason and file.location not in self.files:
            self.skipped[file.path] = reason
            if (
                reason == TESTS
                and TEST_RULE in file.settings.rules
                and not is_fixture(project_path)
            ):
                settings = _for_tests(file.settings)
                self.tests[file.location] = file._replace(settings=settings, is_tests_only=True)

    def in_order(self, *, with_tests: bool = False) -> list[SourceFile]:
        files = self.tests | self.files if with_tests else self.files
        return sorted(files.values(), key=lambda file: file.path)


@lru_cache(maxsize=256)
def _for_tests(settings: Settings) -> Settings:
    return replace(settings, select=(TEST_RULE,))


def reason_to_skip(
    file: SourceFile, project_path: str, read: Reader, skips: bool = True
) -> str | None:
    if (skips or not file.is_named) and matches_setting(file.settings.exclude, file.location):
        return "excluded"
    if skips and is_build_output(project_path):
        return "build output"
    if skips and is_test(project_path) and not file.settings.include_tests:
        return TESTS if is_in_tests(project_path) or _reads_as_test(file, read) else None
    return None


def _reads_as_test(file: SourceFile, read: Reader) -> bool:
    try:
        return has_signs_of_a_test(read(file))
    except UnreadableSourceError:  # said when its tests are checked
        return True


def existing(paths: Iterable[str | Path], unsaved: Container[str] = ()) -> list[Path]:
    resolved = []
    for path in paths:
        if not os.path.lexists(path) and os.path.realpath(path) not in unsaved:
            raise NamelintError(f"{path}: no such file or folder")
        resolved.append(Path(os.path.realpath(path)))
    return resolved


def select_files(
    paths: Sequence[str | Path],
    finder: SettingsFinder,
    *,
    skips: bool = True,
    unsaved: Mapping[str, bytes] = {},
) -> Selection:
    """Without `skips`, tests, build output and every named file are selected too."""

    def read(file: SourceFile) -> bytes:
        return unsaved[file.location] if file.location in unsaved else read_source(file.location)

    selection, here = Selection(read), Path.cwd().resolve()
    home = repository_root(here)
    for path in existing(paths, unsaved):
        is_folder = path.is_dir()
        folder = path if is_folder else path.parent
        repository = home if home and path.is_relative_to(home) else repository_root(folder)
        root = repository or here
        # Folders above the project do not make it a test or build output.
        project = root if path.is_relative_to(root) else folder
        if is_folder:
            found = _walk(path, Ignores.above(path, repository), finder, selection.problems)
        elif path.suffix == ".java":
            found = iter([(str(folder), [(path.name, None)])])
        else:
            raise NamelintError(f"{path.name}: not a .java file")
        for parent, names in found:
            settings = finder.for_folder(parent)
            shown, inside = (relative(parent, start, "/") for start in (root, project))
            for name, reason in names:
                file = SourceFile(f"{parent}{os.sep}{name}", shown + name, settings, not is_folder)
                selection.offer(file, inside + name, reason, skips=skips)
    return selection


def relative(location: str | Path, start: Path, suffix: str = "") -> str:
    path = str(location).removeprefix(f"{start}{os.sep}")
    try:
        if path == str(location) or ".." in path:  # what is plainly inside needs no slow `relpath`
            path = os.path.relpath(location, start)
        path = path.replace(os.sep, "/")
    except ValueError:  # on another Windows drive
        path = Path(location).as_posix()
    return "" if path == "." else path + suffix


def _walk(
    top: Path, ignores: Ignores, finder: SettingsFinder, problems: list[Problem]
) -> Iterator[tuple[str, _Entries]]:
    """Each folder with its sources. Links to folders are not followed, so none can loop."""
    stack = [(str(top), ignores)]
    while stack:
        folder, ignores = stack.pop()
        try:
            entries = list(os.scandir(folder))
        except OSError as error:
            problems.append(Problem(folder, error.strerror or "", is_fatal=folder == str(top)))
            continue
        names = {entry.name for entry in entries}
        if ".git" in names and folder != str(top) and not ignores.matches(folder + "/"):
            ignores = Ignores.above(Path(folder), Path(folder))  # a submodule has its own
        if ".gitignore" in names:
            ignores = ignores.inside(Path(folder))
        found: _Entries = []
        for entry in entries:
            if entry.name == ".git":
                continue
            if entry.is_dir(follow_symlinks=False):
                if ignores.closes(entry.path) and not finder.for_folder(folder).force_include:
                    found.append((entry.name + "/", IGNORED_FOLDER))
                else:
                    stack.append((entry.path, ignores))
            elif entry.is_symlink() and _is_second_way_in(Path(entry.path), top):
                continue
            elif entry.is_symlink() and os.path.isdir(entry.path):  # noqa: PTH112 (never raises)
                reason = IGNORED_FOLDER if ignores.matches(entry.path) else LINKED_FOLDER
                found.append((entry.name + "/", reason))
            elif entry.name.endswith(SOURCE_SUFFIXES):
                found.append((entry.name, IGNORED if ignores.hides(entry.path) else None))
        if found:
            yield folder, found


def _is_second_way_in(link: Path, top: Path) -> bool:
    target = Path(os.path.realpath(link))
    is_java = target.suffix == ".java" and os.path.isfile(target)  # noqa: PTH113 (never raises)
    return target.is_relative_to(top) and (is_java or os.path.isdir(target))  # noqa: PTH112
