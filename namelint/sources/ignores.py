"""Patterns as in .gitignore, and what git itself would leave out by them."""

import os
import re
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from propcache.api import cached_property

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

# In a hook these describe one repository, and a walk may enter others.
_HOOK_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_LITERAL_PATHSPECS")


class _Index:
    def __init__(self, repository: Path | None) -> None:
        self._repository = repository

    @cached_property
    def tracked(self) -> set[str] | None:
        """The Java files that git tracks, and their folders. None if there is no git to ask."""
        if self._repository is None:
            return None
        import subprocess  # GitPython takes longer to import than a small check takes

        try:
            listing = subprocess.run(
                ["git", "-c", "core.fsmonitor=", "ls-files", "-z", "--", "*.java"],
                cwd=self._repository,
                env={k: value for k, value in os.environ.items() if k not in _HOOK_VARIABLES},
                capture_output=True,
                check=True,
            ).stdout
        except (OSError, subprocess.CalledProcessError):
            return None
        tracked: set[str] = set()
        for path in os.fsdecode(listing).split("\0"):
            while path and (location := f"{self._repository}/{path}") not in tracked:
                tracked.add(location)
                path = path.rpartition("/")[0]
        return {os.path.normpath(location) for location in tracked}


class Ignores(NamedTuple):
    """The .gitignore files that hold in a folder, each with the folder that it starts from."""

    git: _Index
    files: tuple[tuple[str, "GitIgnoreSpec"], ...] = ()

    @classmethod
    def above(cls, folder: Path, repository: Path | None) -> "Ignores":
        """A folder that is itself ignored was asked for by name, and so is checked."""
        ignores = none = cls(_Index(repository))
        for parent in reversed(folder.parents):
            if repository and parent.is_relative_to(repository):
                ignores = ignores.inside(parent)
        return none if ignores.matches(f"{folder}/Any.java") else ignores

    def inside(self, folder: Path) -> "Ignores":
        if not (file := folder / ".gitignore").is_file():
            return self
        patterns = _patterns(tuple(file.read_text("utf-8-sig", "replace").splitlines()))
        return self._replace(files=(*self.files, (str(folder).rstrip(os.sep), patterns)))

    def matches(self, location: str) -> bool:
        for folder, patterns in reversed(self.files):
            if (verdict := patterns.check_file(location[len(folder) + 1 :]).include) is not None:
                return verdict
        return False

    def hides(self, file: str) -> bool:
        return self.matches(file) and file not in (self.git.tracked or ())

    def closes(self, folder: str) -> bool:
        """Whether all in the folder is hidden. With a `!` pattern about, only its files tell."""
        may_reopen = any(p.include is False for _, spec in self.files for p in spec.patterns)
        if may_reopen or not self.matches(folder + "/"):
            return False
        return self.git.tracked is not None and folder not in self.git.tracked


def matches_setting(patterns: tuple[tuple[Path, str], ...], location: str) -> bool:
    """Each pattern comes with the folder that it starts from."""
    return bool(patterns) and any(
        spec.match_file(os.path.relpath(location, folder))
        for folder, spec in _by_folder(patterns)
        if os.path.splitdrive(location)[0] == folder.drive
    )


@lru_cache(maxsize=256)
def _by_folder(patterns: tuple[tuple[Path, str], ...]) -> list[tuple[Path, "GitIgnoreSpec"]]:
    by_folder: dict[Path, list[str]] = {}
    for folder, pattern in patterns:
        # A path from here, or one that a shell has made absolute, is anchored here.
        anchored = re.sub(rf"^(?:\.|{re.escape(folder.as_posix())})/", "/", pattern)
        by_folder.setdefault(folder, []).append(anchored)
    return [(folder.resolve(), _patterns(tuple(lines))) for folder, lines in by_folder.items()]


@lru_cache(maxsize=256)
def _patterns(lines: tuple[str, ...]) -> "GitIgnoreSpec":
    from pathspec import GitIgnoreSpec

    try:
        return GitIgnoreSpec.from_lines(lines)
    except ValueError:  # to git, a malformed pattern matches nothing
        valid = [_patterns((line,)).patterns for line in lines] if len(lines) > 1 else []
        return GitIgnoreSpec([pattern for patterns in valid for pattern in patterns])
