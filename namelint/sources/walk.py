"""Finds the Java files under the paths that a user gave."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from namelint.errors import NamelintError
from namelint.sources.checkout import repository_root as repository_root
from namelint.sources.kinds import is_build_output, is_test
from namelint.sources.settings import Settings, SettingsFinder

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

# A .gitignore's patterns, with the folder that they start from.
_Ignores = tuple[tuple[str, "GitIgnoreSpec"], ...]


class SourceFile(NamedTuple):
    location: str  # absolute
    path: str  # as reported: from the repository's root, or from the working folder
    settings: Settings
    is_named: bool  # so a failure to check it fails the run


class Problem(NamedTuple):
    """A file, or a part of one, that could not be checked."""

    path: str
    cause: str
    is_total: bool = True
    is_fatal: bool = False


def syntax_problem(file: SourceFile, line: int, is_total: bool) -> Problem:
    is_fatal = is_total and (file.is_named or file.settings.strict)
    return Problem(file.path, f"syntax error at line {line}", is_total, is_fatal)


@dataclass
class Selection:
    files: dict[str, SourceFile] = field(default_factory=dict)  # by location
    skipped: Counter[str] = field(default_factory=Counter)  # files, by reason
    problems: list[Problem] = field(default_factory=list)

    def offer(self, file: SourceFile, project_path: str, *, skips: bool = True) -> None:
        if (skips or not file.is_named) and _is_excluded(file):
            self.skipped["excluded"] += 1
        elif skips and is_build_output(project_path):
            self.skipped["build output"] += 1
        elif skips and is_test(project_path) and not file.settings.include_tests:
            self.skipped["tests"] += 1
        elif file.is_named or file.location not in self.files:
            self.files[file.location] = file

    def in_order(self) -> list[SourceFile]:
        return sorted(self.files.values(), key=lambda file: file.path)


def existing(paths: Iterable[str | Path]) -> list[Path]:
    resolved = []
    for path in paths:
        if not os.path.lexists(path):
            raise NamelintError(f"{path}: no such file or folder")
        resolved.append(Path(os.path.realpath(path)))
    return resolved


def select_files(
    paths: Sequence[str | Path], finder: SettingsFinder, *, skips: bool = True
) -> Selection:
    """Without `skips`, tests, build output and every named file are selected too."""
    selection, here = Selection(), Path.cwd().resolve()
    home = repository_root(here)
    for path in existing(paths):
        is_folder = path.is_dir()
        folder = path if is_folder else path.parent
        repository = home if home and path.is_relative_to(home) else repository_root(folder)
        root = repository or here
        # Folders above the project do not make it a test or build output.
        project = root if path.is_relative_to(root) else folder
        if is_folder:
            found = _walk(path, _ignores_above(path, repository), selection.problems)
        elif path.suffix == ".java":
            found = iter([(str(folder), [path.name])])
        else:
            raise NamelintError(f"{path.name}: not a .java file")
        for parent, names in found:
            settings = finder.for_folder(Path(parent))
            shown, inside = (relative(parent, start, "/") for start in (root, project))
            for name in names:
                file = SourceFile(f"{parent}{os.sep}{name}", shown + name, settings, not is_folder)
                selection.offer(file, inside + name, skips=skips)
    return selection


def relative(location: str | Path, start: Path, suffix: str = "") -> str:
    try:
        path = os.path.relpath(location, start).replace(os.sep, "/")
    except ValueError:  # on another Windows drive
        path = Path(location).as_posix()
    return "" if path == "." else path + suffix


def _walk(top: Path, ignores: _Ignores, problems: list[Problem]) -> Iterator[tuple[str, list[str]]]:
    """Each folder with its Java files. Links to folders are not followed, so none can loop."""
    stack = [(str(top), ignores)]
    while stack:
        folder, ignores = stack.pop()
        try:
            entries = list(os.scandir(folder))
        except OSError as error:
            problems.append(Problem(folder, error.strerror or "", is_fatal=folder == str(top)))
            continue
        if any(entry.name == ".gitignore" for entry in entries):
            ignores += _read_ignores(Path(folder))
        names = []
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                if entry.name != ".git" and not _is_closed(entry.path, ignores):
                    stack.append((entry.path, ignores))
            elif (
                entry.name.endswith(".java")
                and not _is_ignored(entry.path, ignores)
                and not (entry.is_symlink() and _is_second_way_in(Path(entry.path), top))
            ):
                names.append(entry.name)
        if names:
            yield folder, names


def _is_second_way_in(link: Path, top: Path) -> bool:
    target = Path(os.path.realpath(link))
    is_walked = target.suffix == ".java" and target.is_relative_to(top) and target.is_file()
    return is_walked or target.is_dir()


def _ignores_above(folder: Path, repository: Path | None) -> _Ignores:
    """A folder that is itself ignored was asked for by name, and so is checked."""
    ignores: _Ignores = ()
    for parent in reversed(folder.parents):
        if repository and parent.is_relative_to(repository):
            ignores += _read_ignores(parent)
    return () if _is_ignored(f"{folder}/Any.java", ignores) else ignores


def _read_ignores(folder: Path) -> _Ignores:
    if not (file := folder / ".gitignore").is_file():
        return ()
    lines = file.read_text("utf-8-sig", "replace").splitlines()
    return ((str(folder).rstrip(os.sep), _patterns(tuple(lines))),)


@lru_cache(maxsize=256)
def _patterns(lines: tuple[str, ...]) -> "GitIgnoreSpec":
    from pathspec import GitIgnoreSpec

    try:
        return GitIgnoreSpec.from_lines(lines)
    except ValueError:  # to git, a malformed pattern matches nothing
        valid = [_patterns((line,)).patterns for line in lines] if len(lines) > 1 else []
        return GitIgnoreSpec([pattern for patterns in valid for pattern in patterns])


def _is_closed(folder: str, ignores: _Ignores) -> bool:
    """Whether all in the folder is ignored. With a `!` pattern about, only its files can tell."""
    may_reopen = any(p.include is False for _, patterns in ignores for p in patterns.patterns)
    return not may_reopen and _is_ignored(folder + "/", ignores)


def _is_ignored(location: str, ignores: _Ignores) -> bool:
    for folder, patterns in reversed(ignores):
        if (verdict := patterns.check_file(location[len(folder) + 1 :]).include) is not None:
            return verdict
    return False


def _is_excluded(file: SourceFile) -> bool:
    by_folder: dict[Path, tuple[str, ...]] = {}
    for folder, pattern in file.settings.exclude:
        # A path from here, or one that a shell has made absolute, is anchored here.
        anchored = re.sub(rf"^(?:\.|{re.escape(folder.as_posix())})/", "/", pattern)
        by_folder[folder] = (*by_folder.get(folder, ()), anchored)
    return any(
        _patterns(patterns).match_file(relative(file.location, folder.resolve()))
        for folder, patterns in by_folder.items()
    )
