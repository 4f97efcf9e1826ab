"""Where training code comes from: folders, git repositories, and tables of them."""

import csv
import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

import git

from namelint.errors import NamelintError, UnreadableSourceError
from namelint.sources.git import Blobs
from namelint.sources.kinds import is_build_output, is_generated, is_test
from namelint.sources.text import read_source

_OPEN_SPLITS = ("train", "validation", "test")
_LICENCE_PHRASES = {
    "Apache License": "Apache-2.0",
    "Permission is hereby granted, free of charge": "MIT",
    "Redistribution and use in source and binary forms": "BSD",
}


@dataclass(frozen=True)
class Repository:
    name: str
    location: Path
    commit: str | None  # None reads the folder as it is
    licence: str
    split: str = "train"

    @contextmanager
    def open(self) -> Iterator[git.Git]:
        try:
            yield git.Git(self.location)
        except git.GitCommandError as error:
            raise NamelintError(f"{self.name}: {' '.join(error.stderr.split())}") from error

    def production_files(self) -> Iterator[tuple[str, bytes]]:
        for path, source in self.files(is_production):
            if not is_generated(source):
                yield path, source

    def files(self, is_wanted: Callable[[str], bool]) -> Iterator[tuple[str, bytes]]:
        if self.commit is None:
            for file in sorted(self.location.rglob("*.java")):
                if is_wanted(path := file.relative_to(self.location).as_posix()):
                    with suppress(UnreadableSourceError):
                        yield path, read_source(file)
            return
        with self.open() as repo, closing(Blobs(repo)) as blobs:
            for entry in repo.ls_tree("-r", "-z", self.commit).split("\0"):
                header, _, path = entry.partition("\t")
                if is_wanted(path):
                    # A partial clone lacks some blobs.
                    with suppress(UnreadableSourceError):
                        yield path, blobs.source(header.split()[2])

    def read(self, commit: str, path: str) -> bytes:
        with self.open() as repo, closing(Blobs(repo)) as blobs:
            return blobs.source(f"{commit}:{path}")


def is_production(path: str) -> bool:
    return path.endswith(".java") and not is_test(path) and not is_build_output(path)


def split_of(name: str) -> str:
    digit = hashlib.sha256(name.lower().encode()).hexdigest()[0]
    return {"d": "validation", "e": "test", "f": "reserved"}.get(digit, "train")


def half_of(name: str) -> str:
    return "second" if hashlib.sha256(name.lower().encode()).digest()[-1] % 2 else "first"


def from_path(path: Path) -> Repository:
    """A repository's root stands for its last commit, any other folder for its files."""
    if not path.is_dir():
        raise NamelintError(f"{path}: no such folder")
    try:
        # `git.Repo` reads commits in a way that needs git 2.42.
        *way_up, last = git.Git(path).rev_parse("--show-cdup", "HEAD").split()
        commit = None if way_up else last
    except git.GitError:
        commit = None
    notices = " ".join(
        " ".join(file.read_text("utf-8", "replace").split())
        for file in sorted(path.glob("LICEN[CS]E*"))
        if file.is_file()
    )
    licence = next((name for text, name in _LICENCE_PHRASES.items() if text in notices), "unknown")
    return Repository(path.resolve().name, path.resolve(), commit, licence)


def from_table(table: Path, clones: str, splits: Sequence[str] = _OPEN_SPLITS) -> list[Repository]:
    """Read the columns repo, commit and licence. `clones` is a pattern with {owner} and {name}."""
    repositories = []
    with table.open(encoding="utf-8-sig", newline="") as lines:
        rows = csv.DictReader(lines, delimiter="\t")
        if not {"repo", "commit", "licence"} <= set(rows.fieldnames or ()):
            raise NamelintError(f"{table}: needs the tab-separated columns repo, commit, licence")
        for row in rows:
            if row["repo"] and split_of(row["repo"]) in splits:
                repositories.append(cloned(row["repo"], clones, row["commit"], row["licence"]))
    return repositories


def cloned(repo: str, clones: str, commit: str = "HEAD", licence: str = "unknown") -> Repository:
    owner, _, name = repo.partition("/")
    location = Path(clones.replace("{owner}", owner).replace("{name}", name)).expanduser()
    if not location.is_dir():
        raise NamelintError(f"{repo}: no clone at {location}")
    return Repository(repo, location.resolve(), commit, licence, split_of(repo))


def gather(
    paths: Sequence[Path], table: Path | None, clones: str, split: str | None = None
) -> list[Repository]:
    """The table's repositories, or those of one split, and then the paths, with distinct names."""
    found = from_table(table, clones, [split] if split else _OPEN_SPLITS) if table else []
    for path in dict.fromkeys(paths):
        repository = from_path(path)
        if any(other.name == repository.name for other in found):
            repository = replace(repository, name=f"{repository.name}-{len(found) + 1}")
        found.append(repository)
    return found
