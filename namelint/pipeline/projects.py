"""Gives each file of a run its text and its project: from disk, from git, or not yet saved."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from namelint.errors import UnreadableSourceError
from namelint.project.files import Files, Folder, Overlay
from namelint.project.index import Project
from namelint.project.roots import MarkedRoots, package_of, plain_root
from namelint.rules.finding import Finding, Place
from namelint.sources.text import normalise, read_source
from namelint.sources.walk import SourceFile, relative

if TYPE_CHECKING:
    from namelint.pipeline.diff import Diff
    from namelint.sources.git import Repository

Folders = Callable[[Path], Files]


class Origin(NamedTuple):
    """Enough for any process to open the same project."""

    root: Path
    tip: str | None = None  # as a comparison's: a commit, the index, or None for the disk
    unsaved: tuple[tuple[str, bytes], ...] = ()


class SharedProject(Project):
    """Travels to a worker as its origin, and is opened there once."""

    def __init__(
        self, origin: Origin, repository: "Repository | None" = None, folders: Folders = Folder
    ) -> None:
        self.origin = origin
        files = folders(origin.root)
        if origin.tip:
            from namelint.project.git_files import GitFiles
            from namelint.sources.git import Repository

            commit = None if origin.tip == "--cached" else origin.tip
            files = GitFiles(repository or Repository(), commit)
        super().__init__(Overlay(files, dict(origin.unsaved)) if origin.unsaved else files)

    def __reduce__(self) -> tuple[Any, ...]:
        return _opened_in_worker, (self.origin,)


@lru_cache(maxsize=8)
def _opened_in_worker(origin: Origin) -> Project:
    """A worker ends with its run, so this never outlives the files that it has seen."""
    return SharedProject(origin)


class Input(NamedTuple):
    project: SharedProject
    path: str  # from the project's root
    source: bytes
    earlier: tuple[bytes, ...] | None


class Projects:
    def __init__(
        self, diff: "Diff | None", unsaved: Mapping[str, bytes], folders: Folders = Folder
    ) -> None:
        """`unsaved` is by location."""
        self._diff = diff
        self._unsaved = unsaved
        self._folders = folders
        self._here = Path.cwd().resolve()
        self._marked_root = cache(MarkedRoots().around)
        self._place = cache(self._find_place)
        self._project = cache(self._open)

    def read(self, file: SourceFile) -> Input:
        if self._diff:
            source, earlier = self._diff.versions(file.path)
            if file.location in self._unsaved:  # a fix in the making
                source = normalise(self._unsaved[file.location])
            if file.path in self._diff.changes:
                project = self._project(self._diff.root, self._diff.comparison.tip)
                return Input(project, file.path, source, earlier)
        elif file.location in self._unsaved:
            source, earlier = normalise(self._unsaved[file.location]), None
        else:
            source, earlier = read_source(file.location), None
        return Input(*self.place(file, source), source, earlier)

    def place(self, file: SourceFile, source: bytes | None = None) -> tuple[SharedProject, str]:
        """Its project on disk, and its path there. It is read only if nothing marks the root."""
        folder, name = os.path.split(file.location)
        package = ""
        if not self._marked_root(folder):
            package = package_of(read_source(file.location) if source is None else source)
        project, inside = self._place(folder, package)
        return project, inside + name

    def _find_place(self, folder: str, package: str) -> tuple[SharedProject, str]:
        root = self._marked_root(folder) or plain_root(Path(folder), package, self._here)
        return self._project(root, None), relative(folder, root, "/")

    def _open(self, root: Path, tip: str | None) -> SharedProject:
        unsaved = []
        for location, content in self._unsaved.items():
            if Path(location).is_relative_to(root):
                with suppress(UnreadableSourceError):  # reported if that file is checked
                    unsaved.append((relative(location, root), normalise(content)))
        repository = self._diff.comparison.repository if self._diff else None
        return SharedProject(Origin(root, tip, tuple(unsaved)), repository, self._folders)


def as_reported(finding: Finding, file: SourceFile) -> Finding:
    """With paths that start where the report's do, which need not be at the project's root."""
    if finding.path == file.path:
        return finding
    above = Path(file.location).parents
    root = above[finding.path.count("/")]
    is_outside = file.path.startswith("../") or Path(file.path).is_absolute()
    start = Path.cwd().resolve() if is_outside else above[file.path.count("/")]
    moved: dict[str, Any] = {
        name: replace(place, path=relative(root / place.path, start))
        for name, place in vars(finding).items()
        if isinstance(place, Place) and place.path
    }
    return replace(finding, path=file.path, **moved)
