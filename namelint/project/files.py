"""Where a project's files come from. Paths start at its root and have forward slashes."""

import os
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from typing import Protocol

from propcache.api import cached_property

from namelint.errors import UnreadableSourceError
from namelint.sources.kinds import is_build_output
from namelint.sources.text import read_source

# Smaller than a set and a list, and the garbage collector passes over both.
_Listed = tuple[dict[str, None], tuple[str, ...]]


class Files(Protocol):
    def read(self, path: str) -> bytes | None:
        """Normalised text, or None if there is none to be had."""

    def in_folder(self, folder: str) -> Collection[str]:
        """The paths of the Java files in a folder, which is empty or ends with a slash."""

    def named(self, name: str) -> Sequence[str]:
        """The paths of every `name.java`, sorted. This may have to list the whole project."""

    def paths(self) -> Iterable[str]:
        """Of all Java files, but perhaps not those in folders that are not searched."""


def folder_of(path: str) -> str:
    return path[: path.rfind("/") + 1]


def digest_of(source: bytes) -> str:
    return sha256(source).hexdigest()[:24]


def is_searched(folder: str) -> bool:
    """Hidden folders and build output hold copies, which a clean checkout would not have."""
    return "/." not in f"/{folder}" and not is_build_output(folder)


class Listing:
    """Answers from a list of paths, which a subclass gives when it is first needed."""

    def paths(self) -> Iterable[str]:
        raise NotImplementedError

    def in_folder(self, folder: str) -> Collection[str]:
        return self._by_folder.get(folder, ())

    def named(self, name: str) -> Sequence[str]:
        found = self._by_name.get(f"{name}.java", ())
        return sorted(path for path in found if is_searched(folder_of(path)))

    @cached_property
    def _by_folder(self) -> dict[str, set[str]]:
        by_folder: dict[str, set[str]] = {}
        for path in self.paths():
            by_folder.setdefault(folder_of(path), set()).add(path)
        return by_folder

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        by_name: dict[str, list[str]] = {}
        for path in self.paths():
            by_name.setdefault(path.rpartition("/")[2], []).append(path)
        return by_name


class Sources(Listing):
    """Text in any mapping, which is asked for a value only when that file is needed."""

    def __init__(self, sources: Mapping[str, bytes]) -> None:
        self._sources = sources

    def paths(self) -> Iterable[str]:
        return (path for path in self._sources if path.endswith(".java"))

    def read(self, path: str) -> bytes | None:
        return self._sources.get(path)


class Folder(Listing):
    """Files on disk. No folder is listed twice, so make a new one when files come or go."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._listed: dict[str, _Listed] = {}

    def read(self, path: str) -> bytes | None:
        try:
            return read_source(f"{self.root}/{path}")
        except UnreadableSourceError:
            return None

    def in_folder(self, folder: str) -> Collection[str]:
        return self._list(folder)[0]

    def paths(self) -> Iterator[str]:
        folders = [""]
        while folders:
            folder = folders.pop()
            files, inner = self._list(folder)
            if not folder or f"{folder}.git/" not in inner:  # another repository is another project
                yield from files
                # A folder called `build` may be a module.
                folders += [f for f in inner if is_searched(f) or is_searched(f"{f}src/")]

    def _list(self, folder: str) -> _Listed:
        """Its Java files and its folders. Links are left out, as git does not follow them."""
        if folder not in self._listed:
            files, inner = [], []
            try:
                entries = list(os.scandir(f"{self.root}/{folder}"))
            except OSError:
                entries = []
            for entry in entries:
                if entry.name.endswith(".java") and entry.is_file(follow_symlinks=False):
                    files.append(folder + entry.name)
                elif entry.is_dir(follow_symlinks=False) or entry.name == ".git":
                    inner.append(f"{folder}{entry.name}/")
            self._listed[folder] = dict.fromkeys(files), tuple(inner)
        return self._listed[folder]


class Overlay:
    """Unsaved text, normalised, over other files."""

    def __init__(self, below: Files, unsaved: Mapping[str, bytes]) -> None:
        self._below = below
        self._above = Sources(dict(unsaved))

    def read(self, path: str) -> bytes | None:
        source = self._above.read(path)
        return self._below.read(path) if source is None else source

    def in_folder(self, folder: str) -> Collection[str]:
        below, above = self._below.in_folder(folder), self._above.in_folder(folder)
        return below if all(path in below for path in above) else {*below, *above}

    def named(self, name: str) -> Sequence[str]:
        return sorted({*self._below.named(name), *self._above.named(name)})

    def paths(self) -> Iterable[str]:
        return {*self._below.paths(), *self._above.paths()}
